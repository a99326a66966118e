import { type DispatchRun, dispatch } from "../dispatch/dispatch.js";
import type { Received } from "../dispatch/receive.js";
import { receivePacket } from "./lifecycle.js";
import type { LocalRepository } from "./local-repository.js";

/** Runs those of these packets that have not run, each after its dependencies. They must be `local_only`. */
export function runPackets(repository: LocalRepository, ids: string[], jobs?: number): Promise<DispatchRun> {
  return dispatch(repository, { only: ids, jobs });
}

/** Claims a `local_only` packet for the caller to work on, and starts no program. The run says why if it cannot. */
export async function takePacket(
  repository: LocalRepository,
  id: string,
): Promise<{ run: DispatchRun; received?: Received }> {
  const run = await dispatch(repository, { only: [id], target: "outbox" });
  const mayReceive = run.statuses.some(({ state }) => state === "dispatched");
  return { run, received: mayReceive ? await receivePacket(repository, { id }) : undefined };
}
