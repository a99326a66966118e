// A person's request, from a terminal, a form, a comment or a review, takes effect here.
import type { Outcome } from "../../ledger/record.js";
import type { Transaction } from "../../ledger/transaction.js";
import { Failure } from "../../text/text.js";
import { storeKeptAnswers } from "../answers.js";
import type { DispatchPorts } from "../ports.js";
import { askToSend } from "./ask.js";
import type { Acted, Origin, Request } from "./request.js";
import { cancel, resolve } from "./settle.js";

export interface Handled extends Acted {
  /** An earlier write handled it, and this is what came of it then. */
  isRepeat: boolean;
}

/** The failures that are about the request. Any other may pass, and leaves the request to a later run. */
const REFUSALS = [
  "usage",
  "packet-unknown",
  "packet-invalid",
  "reply-refused",
  "not-dispatched",
  "not-blocked",
  "attempt-open",
  "needs-force",
  "request-overtaken",
];

/** One write, and no send. A person may act before the first dispatch, and starts the ledger as that would have. */
export async function handleRequest(
  ports: DispatchPorts,
  request: Request,
  origin?: Origin,
): Promise<Handled> {
  // The person acts on what `status` showed, which includes how a run that was cut off ended.
  if (!ports.policy.onRunner) await storeKeptAnswers(ports, await ports.ledger.read(), false);
  return ports.ledger.update((transaction) => applyRequest(ports, transaction, request, origin), {
    mayStart: () => ports.isFirstUse(),
  });
}

/**
 * Needs a transaction to itself. Without an `origin`, a refusal is thrown. With one, it is stored like any outcome, so
 * that a request which was refused cannot act when its event comes again.
 */
export function applyRequest(
  ports: DispatchPorts,
  transaction: Transaction,
  request: Request,
  origin?: Origin,
): Handled {
  if (!origin) return { ...act(ports, transaction, request), isRepeat: false };
  const [earlier] = transaction.view.findOutcomes([origin.key]);
  if (earlier) return { ...earlier, isRepeat: true };
  transaction.origin = origin;
  let outcome: Outcome;
  try {
    outcome = act(ports, transaction, request);
  } catch (error) {
    if (!(error instanceof Failure && REFUSALS.includes(error.code))) throw error;
    transaction.discardChanges();
    outcome = { ok: false, words: error.text, ids: [], pulls: [] };
  }
  transaction.setOutcome(origin.key, outcome);
  return { ...outcome, isRepeat: false };
}

function act(ports: DispatchPorts, transaction: Transaction, request: Request): Acted {
  if (request.kind === "other") return { ok: request.ok, words: request.words, ids: [], pulls: [] };
  if (request.kind === "cancel") return cancel(ports, transaction, request);
  if (request.kind === "resolve") return resolve(ports, transaction, request);
  return askToSend(ports, transaction, request);
}
