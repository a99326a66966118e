import { type Attempt, digest, type PacketRecord } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { recordKey } from "../ledger/view.js";
import type { ReceiptStatus } from "../packet/receipt.js";
import type { Tip } from "./ports.js";

/** What the ledger keeps of the tip's version of a packet. The caller gives it a number when it is sent. */
export function unsentAttempt(
  id: string,
  tip: Tip,
  { now, nonce }: Pick<Transaction, "now" | "nonce">,
): Attempt {
  const [path = ""] = tip.project.pathsOf(id);
  const packet = tip.project.find(id);
  return {
    number: 0,
    state: "claimed",
    claim: digest(`${nonce} ${id}`),
    claimed_at: now.toISOString(),
    path,
    commit: tip.commit,
    blob: path && tip.blobOf(path),
    to: packet?.contract.to ?? "",
    task: packet?.contract.task_summary ?? "",
    constraints: packet?.lists.constraints.items.map((item) => item.text) ?? [],
    criteria: packet?.lists.acceptance_criteria.items.length ?? 0,
    idempotent: packet?.contract.idempotency.idempotent ?? false,
    max_retries: packet?.contract.idempotency.max_retries ?? 0,
  };
}

/** For a record that is known to have one. */
export function lastAttempt(record: PacketRecord): Attempt {
  return record.attempts.at(-1) as Attempt;
}

export function settle(
  transaction: Transaction,
  record: PacketRecord,
  state: ReceiptStatus,
  by: Attempt["settled_by"],
): Attempt {
  // A retry that was asked for while the outcome was in doubt is not wanted once the work is known to be over.
  if (by === "person" || state === "done" || state === "cancelled") record.retry_asked_after = undefined;
  transaction.setPrompt(record.id, undefined);
  return Object.assign(lastAttempt(record), {
    state,
    settled_by: by,
    settled_at: transaction.now.toISOString(),
  });
}

/** A lease names its record, so that a report needs nothing else. */
export function newLease(id: string, { nonce }: Transaction): string {
  return `${recordKey(id)}-${nonce}`;
}

export function parseLeaseKey(lease: string): string {
  return lease.split("-")[0] ?? "";
}
