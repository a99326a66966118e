import type { TargetName } from "../config/config.js";
import type { Transaction } from "../ledger/transaction.js";
import { readReceipt } from "../packet/receipt.js";
import type { Language } from "../text/text.js";
import { asFailure, Failure, joinTexts, type Text } from "../text/text.js";
import { dropAnswers, keepAnswer, recordAnswer } from "./answers.js";
import { lastAttempt } from "./attempt.js";
import type { Batch, Claim } from "./claim.js";
import { unrecordedWords } from "./messages/unrecorded.js";
import type { Delivery, DispatchPorts } from "./ports.js";
import type { State } from "./status.js";

export interface SendResult {
  id: string;
  path: string;
  to: string;
  target: TargetName;
  attempt: number;
  model: string | undefined;
  language: Language;
  /** Where the attempt stood once the send was recorded; `ready` in a dry run. */
  state: State;
  /** Why it is in doubt, or why its receipt was refused. */
  trouble?: Text;
  file?: string;
  issue?: number;
}

interface Sends {
  sent: SendResult[];
  refused: Batch["refused"];
}

/** Sends each claim once, and then records how they all went in one write. */
export async function sendAll(world: DispatchPorts, claims: Claim[]): Promise<Sends> {
  if (claims.length === 0) return { sent: [], refused: [] };
  const deliveries: [Claim, Delivery][] = [];
  const kept = new Set<Claim>();
  for (const claim of claims) {
    world.onSend?.(claim.parcel);
    // A target that throws has not said that nothing arrived.
    const delivery = await claim.target
      .send(claim.parcel)
      .catch((error): Delivery => ({ kind: "unknown", why: asFailure(error).text }));
    deliveries.push([claim, delivery]);
    if (!("answer" in delivery)) continue;
    const answer = { id: claim.parcel.packet.id, claim: claim.attempt.claim, delivery };
    // A runner's clone is usually thrown away, and what it kept goes with it.
    if ((await keepAnswer(world, answer)) && world.sender !== "action") kept.add(claim);
  }
  const sends = await world.ledger
    .update((transaction) => recordAll(transaction, deliveries))
    .catch((error) => Promise.reject(unrecorded(asFailure(error), deliveries, kept)));
  // After an unknown delivery the command may still be running, and its answer is yet to be collected.
  const over = deliveries.filter(([{ target }, { kind }]) => target.receives && kind !== "unknown");
  await dropAnswers(
    world,
    over.map(([{ attempt }]) => attempt.claim),
  );
  return sends;
}

export function toSendResult(
  { parcel, attempt: { path, to, target, number, model } }: Claim,
  state: State,
): SendResult {
  return {
    id: parcel.packet.id,
    path,
    to,
    target: target as TargetName,
    attempt: number,
    model,
    state,
    language: parcel.packet.language,
  };
}

function recordAll(transaction: Transaction, deliveries: [Claim, Delivery][]): Sends {
  const sends: Sends = { sent: [], refused: [] };
  for (const [claim, delivery] of deliveries) {
    const { id } = claim.parcel.packet;
    const trouble = recordDelivery(transaction, claim, delivery);
    const own = transaction.record(id)?.attempts.find((each) => each.claim === claim.attempt.claim);
    const where = delivery.kind === "accepted" ? { file: delivery.file, issue: delivery.issue } : {};
    if (delivery.kind === "refused") sends.refused.push({ id, why: delivery.why });
    else sends.sent.push({ ...toSendResult(claim, own?.state ?? "unknown"), ...where, trouble });
  }
  return sends;
}

/** Records how a send went, without ever overwriting what a fast receiver or a person has done since. */
function recordDelivery(
  transaction: Transaction,
  { parcel, attempt, replacedPrompt }: Claim,
  delivery: Delivery,
): Text | undefined {
  const { id } = parcel.packet;
  if ("answer" in delivery) return recordAnswer(transaction, { id, claim: attempt.claim, delivery });
  const stored = transaction.record(id)?.attempts.at(-1);
  const untouched = stored?.claim === attempt.claim && stored.state === attempt.state;
  if (delivery.kind === "refused") {
    const record = transaction.change(id, "released", attempt.number, { detail: delivery.why.en });
    if (untouched) {
      record.attempts.pop();
      // A retry asked for meanwhile has nothing left to replace.
      if ((record.retry_asked_after ?? 0) > record.attempts.length)
        record.retry_asked_after = record.attempts.length;
      transaction.setPrompt(id, replacedPrompt);
    }
    return delivery.why;
  }
  const accepted = delivery.kind === "accepted";
  const state = accepted ? "dispatched" : "unknown";
  const record = transaction.change(id, state, attempt.number, {
    detail: accepted ? undefined : delivery.why.en,
  });
  if (untouched) lastAttempt(record).state = state;
  const own = record.attempts.find(({ claim }) => claim === attempt.claim);
  if (own && accepted) own.issue = delivery.issue;
  return accepted ? undefined : delivery.why;
}

/** This process alone knows how the sends went, and may hold the only copy of a command's answer. */
function unrecorded(
  { code, text, status }: Failure,
  deliveries: [Claim, Delivery][],
  kept: Set<Claim>,
): Failure {
  const accounts = deliveries.map(([claim, delivery]) => {
    const { parcel, attempt } = claim;
    const { id } = parcel.packet;
    if (delivery.kind === "refused") return unrecordedWords.refusal(id, delivery.why);
    if (!("answer" in delivery)) return unrecordedWords.send(id);
    const { receipt } = readReceipt(delivery.answer, attempt.criteria);
    const answer = receipt ? JSON.stringify(receipt) : delivery.answer;
    if (kept.has(claim)) return unrecordedWords.kept(id, answer);
    const failure = delivery.kind === "answered" ? delivery.failure : `timeout: ${attempt.timeout}`;
    return unrecordedWords.answer(id, attempt.lease ?? "", answer, failure);
  });
  return new Failure(code, joinTexts([text, ...accounts]), status);
}
