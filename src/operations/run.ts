import { isEdited } from "../dispatch/conflict.js";
import { type DispatchRun, dispatch } from "../dispatch/dispatch.js";
import { packetVersion } from "../ledger/packet-version.js";
import type { LedgerView } from "../ledger/view.js";
import type { RunRepository } from "./run-repository.js";

/**
 * Runs those of these packets that have not run, each after its dependencies. They must be `local_only`.
 * `changed` has the ids whose result is for an earlier version of the packet.
 */
export async function runPackets(
  repository: RunRepository,
  ids: string[],
  jobs?: number,
): Promise<DispatchRun & { changed: string[] }> {
  const run = await dispatch(repository, { only: ids, jobs });
  const { view, sent } = run;
  // A file may be missing after a crash, or because an earlier release ran the packet.
  const earlier = ids.filter(
    (id) => view.sourceOf(id) === "run" && !view.findResultHold(id) && !sent.some((each) => each.id === id),
  );
  repository.afterWrite(earlier.flatMap((id) => view.record(id) ?? []));
  return { ...run, changed: ids.filter((id) => hasChanged(repository, view, id)) };
}

function hasChanged(repository: RunRepository, view: LedgerView, id: string): boolean {
  const tip = repository.tip();
  const [packet, last] = [tip.project.find(id), view.lastAttempt(id)];
  if (!packet || last?.state !== "done" || !isEdited(view.entry(id), packet.path, tip)) return false;
  return packetVersion(packet) !== (last.accepted ?? last).version;
}
