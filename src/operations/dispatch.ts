import { rmSync } from "node:fs";
import { checkSkipped } from "../check/skipped.js";
import type { Finding } from "../check/verdict.js";
import { type DispatchRun, dispatch, isClean } from "../dispatch/dispatch.js";
import { sentPackets } from "../dispatch/sent.js";
import { deleteRef } from "../git/clone.js";
import { REHEARSAL } from "../ledger/refs.js";
import type { Repository } from "./repository.js";

/** Sends every ready packet. `skipped` has the findings on files in the packets folder that are not packets. */
export async function dispatchPackets(
  repository: Repository,
  options: { dryRun?: boolean; jobs?: number },
): Promise<{ ok: boolean; run: DispatchRun; skipped: Finding[] }> {
  const run = await dispatch(repository, options);
  const { project } = repository.tip();
  return {
    ok: isClean(run),
    run,
    skipped: checkSkipped(project, project.skipped, sentPackets(run.view).has),
  };
}

export function forgetRehearsal({ git, outboxFolder }: Repository): void {
  for (const ref of Object.values(REHEARSAL)) deleteRef(git, ref);
  rmSync(outboxFolder, { recursive: true, force: true });
}
