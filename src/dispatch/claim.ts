import { type Attempt, isInFlight, isOverdue, type PacketRecord } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import type { Text } from "../text/text.js";
import { lastAttempt, newLease, settle } from "./attempt.js";
import type { PlannedSend } from "./plan.js";
import type { DispatchPorts } from "./ports.js";
import { type Prepared, prepare } from "./prepare.js";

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
  for (const record of overdue) timeOut(transaction, record.id, lastAttempt(record));
  return overdue.length > 0;
}

/** Claims what can safely be in doubt together: idempotent packets, or one that is not. */
export function claimBatch(world: DispatchPorts, transaction: Transaction, sends: PlannedSend[]): Batch {
  const goesAlone = ({ packet, target }: PlannedSend): boolean =>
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
      if (target.receives) Object.assign(attempt, { state: "running", lease: newLease(id, transaction) });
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

export function timeOut(
  transaction: Transaction,
  id: string,
  { number, timeout }: Attempt,
  kept?: string,
): void {
  Object.assign(lastAttempt(transaction.change(id, "timed-out", number, { detail: timeout, kept })), {
    state: "unknown",
    timed_out: true,
  });
}

function reuse(transaction: Transaction, id: string, attempt: Attempt, donor: PacketRecord): void {
  const { receipt, pull } = lastAttempt(donor);
  const record = transaction.change(id, "reused", 0, { detail: donor.id });
  record.attempts.push({ ...attempt, receipt, pull, reused: donor.id });
  settle(transaction, record, "done", "cache");
}
