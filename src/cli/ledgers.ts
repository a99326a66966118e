import { type Overview, status } from "../dispatch/dispatch.js";
import type { Repository } from "../operations/repository.js";
import { fold } from "../packet/model.js";
import { Failure } from "../text/text.js";
import { connectLocally, connectToExisting } from "./connect.js";
import type { Workspace } from "./workspace.js";

export interface Part extends Overview {
  repository: Repository;
}

/** With these there is nothing to dispatch from yet, which is no fault where packets are only run. */
const NOT_SET_UP = ["no-commit", "no-origin", "no-default-branch"];

/**
 * Where every packet stands: in dispatch's ledger and then, if anything has run here, in that of `handoff run`. Each
 * packet is in one part. What ran here is given even if dispatch's ledger cannot be read, with that `failure`.
 */
export async function readLedgers(
  workspace: Workspace,
  rehearsal = false,
): Promise<{ parts: Part[]; failure?: Failure }> {
  const read = async (repository: Repository): Promise<Part> => ({
    ...(await status(repository)),
    repository,
  });
  if (rehearsal || !workspace.lastSeenLedger.exists)
    return { parts: [await read(connectToExisting(workspace, rehearsal))] };

  const runs = await read(connectLocally(workspace));
  try {
    const dispatched = await read(connectToExisting(workspace));
    const isRehearsal = dispatched.repository.sender === "rehearsal";
    runs.statuses = runs.statuses.filter(({ id }) => isRehearsal || !dispatched.view.entry(id)?.last);
    const ran = new Set(runs.statuses.map(({ id }) => fold(id)));
    dispatched.statuses = dispatched.statuses.filter(({ id }) => !ran.has(fold(id)));
    return { parts: [dispatched, runs] };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { parts: [runs], failure: NOT_SET_UP.includes(error.code) ? undefined : error };
  }
}
