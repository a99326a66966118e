import { linkedIds } from "../../check/learned.js";
import type { Project } from "../../check/project.js";
import { findProse } from "../../ledger/prose.js";
import type { LedgerView } from "../../ledger/view.js";
import { neededIds } from "../../packet/contract.js";
import { fold, type Packet } from "../../packet/model.js";
import type { PromptInput } from "../../prompt/prompt.js";
import { asSent, type Upstream } from "../../prompt/upstream.js";

/** The results one hop away: of each dependency that is done, and of the parent if it has a receipt. */
export function gatherUpstream(project: Project, packet: Packet, view: LedgerView): Upstream[] {
  const ids = [...new Map(linkedIds(packet).map((id) => [fold(id), id])).values()];
  const awaited = new Set(neededIds(packet.contract).map(fold));
  view.preload(ids);
  const own = view.record(packet.id)?.attempts ?? [];
  const { built_on = [] } = own.findLast(({ state }) => state === "done") ?? own.at(-1) ?? {};
  return ids.flatMap((id) => {
    const last = view.lastAttempt(id);
    if (!last || (awaited.has(fold(id)) ? last.state !== "done" : !last.receipt)) return [];
    const file = project.find(id);
    return {
      id,
      agent: last.to,
      // A person may have overruled the receipt's own status.
      receipt: last.receipt && { ...last.receipt, status: last.state },
      issue: last.issue,
      reference: view.reference(id),
      asked:
        file && asSent(file.contract.waives.length > 0 ? project.lineageInForce(file).packet : file, last),
      prose: findProse(view.record(id), last.number),
      isNewer: built_on.some((basis) => fold(basis.id) === fold(id) && basis.attempt !== last.number),
      verification: last.verification,
      sentAs: last.path && last.commit ? `${last.path}@${last.commit}` : undefined,
    };
  });
}

/** The packets further upstream whose agents wrote more than a receipt. */
export function findFarReports({ known }: PromptInput, near: Upstream[], view: LedgerView): string[] {
  const shown = new Set(near.map(({ id }) => fold(id)));
  return known.order.slice(0, -1).filter((id) => {
    const last = view.lastAttempt(id);
    return last && !shown.has(fold(id)) && findProse(view.record(id), last.number) !== undefined;
  });
}
