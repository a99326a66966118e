import type { Text } from "../messages/text.js";
import { lastOf, leaseFor, settle } from "./attempt.js";
import { type Attempt, isInFlight, isOverdue, type PacketRecord } from "./ledger/record.js";
import type { Transaction } from "./ledger/transaction.js";
import { type Prepared, prepare } from "./parcel.js";
import type { Send } from "./plan.js";
import { storeReport } from "./report.js";
import type { Delivery, World } from "./world.js";

export type Claim = Prepared & {
  kind: "parcel";
  /** The prompt of the attempt that this one replaces, which is current again if this send is refused. */
  replacedPrompt?: string;
};

export interface Batch {
  claims: Claim[];
  reused: { id: string; from: string }[];
  refused: { id: string; why: Text }[];
}

/** Records that attempts have outlived their timeouts. Says whether any had. */
export function expireOverdue(transaction: Transaction): boolean {
  const overdue = transaction.view
    .openRecords()
    .filter(({ attempts }) => attempts.slice(-1).some((last) => isOverdue(last, transaction.now)));
  for (const record of overdue) timeOut(transaction, record.id, lastOf(record));
  return overdue.length > 0;
}

/** Claims what can safely be in doubt together: idempotent packets, or one that is not. */
export function claimBatch(world: World, transaction: Transaction, sends: Send[]): Batch {
  const goesAlone = ({ packet, target }: Send): boolean =>
    !packet.contract.idempotency.idempotent || world.targets[target].receives === true;
  const batch: Batch = { claims: [], reused: [], refused: [] };
  for (const send of sends) {
    if (batch.claims.length > 0 && goesAlone(send)) continue;
    const { id } = send.packet;
    const prepared = prepare(world, send, transaction);
    if (prepared.kind === "refusal") {
      batch.refused.push({ id, why: prepared.why });
    } else if (prepared.kind === "reuse") {
      reuse(transaction, id, prepared.attempt, prepared.donor);
      batch.reused.push({ id, from: prepared.donor.id });
    } else {
      const { attempt, parcel, target } = prepared;
      const replaced = transaction.record(id)?.attempts.at(-1);
      const replacedPrompt = replaced && isInFlight(replaced) ? transaction.view.findPrompt(id) : undefined;
      if (target.receives) Object.assign(attempt, { state: "running", lease: leaseFor(id, transaction) });
      else transaction.setPrompt(id, parcel.prompt);
      transaction
        .change(id, "claimed", attempt.number, { detail: attempt.target })
        .attempts.push({ ...attempt });
      batch.claims.push({ ...prepared, replacedPrompt });
      if (goesAlone(send)) break;
    }
  }
  return batch;
}

/** Records how a send went, without ever overwriting what a fast receiver or a person has done since. */
export function recordDelivery(
  transaction: Transaction,
  { parcel, attempt, replacedPrompt }: Claim,
  delivery: Delivery,
): Text | undefined {
  const { id } = parcel.packet;
  if (delivery.kind === "answered") {
    const { answer, failure } = delivery;
    return storeReport(transaction, { id, lease: attempt.lease ?? "", answer, failure, final: true }).refusal;
  }
  const stored = transaction.record(id)?.attempts.at(-1);
  const untouched = stored?.claim === attempt.claim && stored.state === attempt.state;
  if (delivery.kind === "timed-out") {
    if (untouched) timeOut(transaction, id, attempt);
    return undefined;
  }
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
  if (untouched) lastOf(record).state = state;
  const own = record.attempts.find(({ claim }) => claim === attempt.claim);
  if (own && accepted) own.issue = delivery.issue;
  return accepted ? undefined : delivery.why;
}

function timeOut(transaction: Transaction, id: string, { number, timeout }: Attempt): void {
  Object.assign(lastOf(transaction.change(id, "timed-out", number, { detail: timeout })), {
    state: "unknown",
    timed_out: true,
  });
}

function reuse(transaction: Transaction, id: string, attempt: Attempt, donor: PacketRecord): void {
  const { receipt, pull } = lastOf(donor);
  const record = transaction.change(id, "reused", 0, { detail: donor.id });
  record.attempts.push({ ...attempt, receipt, pull, reused: donor.id });
  settle(transaction, record, "done", "cache");
}
