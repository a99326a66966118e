import { isDeepStrictEqual } from "node:util";
import type { Ledger } from "../ledger/ledger.js";
import { type Attempt, isInFlight } from "../ledger/record.js";
import { annotate, takeLease } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { lifecycleFailures } from "./messages/lifecycle.js";
import { type Pointer, pointerTo } from "./pointer.js";

export interface Received {
  id: string;
  attempt: number;
  lease: string;
  model: string | undefined;
  /** The very bytes that were rendered and checked at the claim. */
  prompt: string;
  requires: Attempt["requires"];
}

export interface ReceiveRequest {
  id: string;
  /** What the event carried. Someone at a terminal has none, and takes the current attempt. */
  pointer?: Pointer;
  /** The workflow run and run attempt. */
  run?: string;
  start?: Attempt["start"];
}

export type Arrival = Required<Omit<ReceiveRequest, "start">>;

/** Takes an attempt, which only one receiver ever can. */
export function receive(ledger: Ledger, arrival: ReceiveRequest): Promise<Received> {
  return ledger.update((transaction) => {
    const { view } = transaction;
    const attempt = findAttempt(view, arrival);
    const taken = takeLease(transaction, arrival.id, arrival.run);
    if (!taken) throw lifecycleFailures.taken(arrival.id, attempt.state);
    annotate(taken, { start: arrival.start });
    return toReceived(view.record(arrival.id)?.id ?? arrival.id, taken, view);
  });
}

/** The prompt again, for another job of the run that received it, and never for a re-run. */
export async function renderReceived(ledger: Ledger, arrival: Arrival): Promise<Received> {
  const view = await ledger.read();
  const attempt = findAttempt(view, arrival);
  if (attempt.run !== arrival.run || !isInFlight(attempt)) throw lifecycleFailures.otherRun(arrival.id);
  return toReceived(arrival.id, attempt, view);
}

export function findAttempt(view: LedgerView, { id, pointer }: ReceiveRequest): Attempt {
  const attempts = view.record(id)?.attempts ?? [];
  const attempt = pointer ? findClaimed(view, pointer) : attempts.at(-1);
  if (!attempt) throw lifecycleFailures.neverSent(id);
  if (attempt !== attempts.at(-1)) throw lifecycleFailures.superseded(id, attempt.number);
  return attempt;
}

/** The attempt that a pointer names, even if a later one has replaced it. */
export function findClaimed(view: LedgerView, pointer: Pointer): Attempt {
  const { attempts = [] } = view.record(pointer.id) ?? {};
  const attempt = attempts.find((each) => isDeepStrictEqual(pointerTo(pointer.id, each), pointer));
  if (!attempt) throw lifecycleFailures.forged();
  return attempt;
}

function toReceived(
  id: string,
  { number, lease = "", model, requires }: Attempt,
  view: LedgerView,
): Received {
  return { id, attempt: number, lease, model, prompt: view.prompt(id), requires };
}
