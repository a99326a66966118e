import { type DispatchRun, dispatch } from "../dispatch/dispatch.js";
import type { RunRepository } from "./run-repository.js";

/** Runs those of these packets that have not run, each after its dependencies. They must be `local_only`. */
export function runPackets(repository: RunRepository, ids: string[], jobs?: number): Promise<DispatchRun> {
  return dispatch(repository, { only: ids, jobs });
}
