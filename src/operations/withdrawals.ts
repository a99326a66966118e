import { LINK_KEY, linkedIds, upstreamIds } from "../check/learned.js";
import type { Project } from "../check/project.js";
import type { LedgerView } from "../ledger/view.js";
import { collapseSpace, fold, idFromPath, type Packet } from "../packet/model.js";
import { waivedTexts } from "../prompt/inheritance.js";

/** A waiver that a change adds to a packet, too late for those that have gone out. */
export interface Withdrawal {
  id: string;
  constraint: string;
  sentUnder: string[];
}

/** For the packets that a change touches. Other files are read only if one of these gains a waiver. */
export function findWithdrawals(touched: Packet[], base: Project, view: LedgerView): Withdrawal[] {
  const added = touched.flatMap((packet) => {
    const texts = new Set(waivedTexts(packet));
    const before = texts.size > 0 ? base.find(packet.id) : undefined;
    if (!before) return [];
    return [...texts].filter((text) => !waivedTexts(before).includes(text)).map((text) => ({ before, text }));
  });
  if (added.length === 0) return [];
  const followers = groupFollowers(base);
  return added.map(({ before, text }) => ({
    id: before.id,
    constraint: text,
    sentUnder: findSentUnder(before, text, { base, view, followers }),
  }));
}

/** The packets that link to each folded id. */
function groupFollowers(project: Project): Map<string, Packet[]> {
  const followers = new Map<string, Packet[]>();
  for (const path of project.preloadMatching(project.paths, LINK_KEY)) {
    const packet = project.find(idFromPath(path));
    if (!packet) continue;
    for (const id of linkedIds(packet).map(fold)) {
      if (!followers.has(id)) followers.set(id, []);
      followers.get(id)?.push(packet);
    }
  }
  return followers;
}

/** A written constraint went to the packet and its descendants. A learned one went to all that followed its receipt. */
function findSentUnder(
  start: Packet,
  text: string,
  { base, view, followers }: { base: Project; view: LedgerView; followers: Map<string, Packet[]> },
): string[] {
  const isWritten = [...base.lineage(start).ancestors, start].some(({ lists }) =>
    lists.constraints.items.some((item) => collapseSpace(item.text) === text),
  );
  const reached = new Set([start]);
  for (const { id } of reached) {
    for (const next of followers.get(fold(id)) ?? []) {
      const isChild = fold(next.contract.parent ?? "") === fold(id);
      if ((isChild || !isWritten) && !waivedTexts(next).includes(text)) reached.add(next);
    }
  }
  const ids = [...reached].map(({ id }) => id).filter((id) => (view.entry(id)?.last?.number ?? 0) > 0);
  if (isWritten) return ids;
  view.preload(ids);
  const since = upstreamIds(base, start)
    .flatMap((id) => view.record(id)?.attempts ?? [])
    .filter(({ receipt }) => receipt?.constraints.some((each) => collapseSpace(each) === text))
    .map(({ settled_at = "" }) => settled_at)
    .sort()[0];
  return since === undefined ? [] : ids.filter((id) => (view.lastAttempt(id)?.claimed_at ?? "") >= since);
}
