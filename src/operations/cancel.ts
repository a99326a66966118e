import { Project } from "../check/project.js";
import { lifecycleFailures } from "../dispatch/messages/lifecycle.js";
import { handleRequest } from "../dispatch/requests/handle.js";
import { findTip } from "../dispatch/requests/settle.js";
import { Failure, type Text } from "../text/text.js";
import { type Ledgers, NOT_SET_UP } from "./ledgers.js";
import type { Repository } from "./repository.js";
import { startActionRun } from "./start-run.js";
import type { Workspace } from "./workspace/workspace.js";

/** Each packet is cancelled in the ledger that holds it, or that would. */
export async function cancelPackets(
  workspace: Workspace,
  ledgers: Ledgers,
  { ids, reason, rehearse }: { ids: string[]; reason?: string; rehearse?: boolean },
): Promise<{ ok: boolean; cancelled: string[]; said: Text[] }> {
  const byLedger = new Map<string, { repository: Repository; ids: string[] }>();
  for (const id of ids) {
    const isUnsent = !rehearse && !workspace.lastSeenLedger.entry(id)?.last;
    const isForRun = isUnsent && new Project(workspace.tree, workspace.config).find(id)?.contract.local_only;
    const repository = isForRun ? ledgers.openForRun() : ledgers.openHolding(id);
    const group = byLedger.get(repository.policy.ledger) ?? { repository, ids: [] };
    byLedger.set(repository.policy.ledger, { ...group, ids: [...group.ids, id] });
  }
  const result = { ok: true, cancelled: [] as string[], said: [] as Text[] };
  for (const { repository, ids } of byLedger.values()) {
    const outcome = await handleRequest(repository, { kind: "cancel", ids, reason }).catch((error) => {
      if (!(error instanceof Failure && ["packet-unknown", ...NOT_SET_UP].includes(error.code))) throw error;
      const project = new Project(workspace.tree, workspace.config);
      const isMerged = (id: string): boolean => findTip(repository)?.project.find(id) !== undefined;
      const [path] = ids.filter((id) => !isMerged(id)).flatMap((id) => project.findPaths(id));
      throw path ? lifecycleFailures.onlyInWorkingTree(path) : error;
    });
    repository.answers.followLedger();
    result.ok &&= outcome.ok;
    result.cancelled.push(...outcome.ids);
    result.said.push(outcome.words);
    if (outcome.pulls.length > 0 && repository.policy.ledger === "shared")
      result.said.push(await startActionRun(repository, "close"));
  }
  return result;
}
