// A person may have the checks run again on the branch as it stands, with no agent.
import { type Attempt, isRetryAsked, type PacketRecord } from "../../ledger/record.js";
import type { Transaction } from "../../ledger/transaction.js";
import { annotate, settle } from "../../ledger/transitions.js";
import { findOpenPull } from "../../ledger/work.js";
import type { Verification } from "../../packet/verification.js";
import { withoutOverruling } from "../../work/verdict/messages.js";
import { applyVerification } from "../report.js";

/** The last attempt, if its agent reported `done` and the work is still open to a new verdict. */
export function findVerifiable(record: PacketRecord | undefined): Attempt | undefined {
  const last = record?.attempts.at(-1);
  if (!record || isRetryAsked(record) || !findOpenPull(record)) return undefined;
  return last?.settled_by === "receipt" && last.verification && last.edits ? last : undefined;
}

/** Replaces the attempt's verdict. Says whether it still could. */
export function storeVerdict(
  transaction: Transaction,
  { id, claim, commit }: { id: string; claim: string; commit: string },
  given: Verification | undefined,
): boolean {
  const last = findVerifiable(transaction.record(id));
  if (last?.claim !== claim || !last.receipt || !last.edits) return false;
  const said = { status: "done", summary: withoutOverruling(last.receipt.summary) } as const;
  const { verification, status, summary } = applyVerification(last, said, given);
  const record = transaction.change(id, "verified", last.number, {
    detail: `${status} ${commit}`,
    kept: JSON.stringify(last.verification),
  });
  // Nobody has asked for an agent, so a failure starts none.
  const ending = {
    receipt: { ...last.receipt, status, summary },
    verification,
    stalled: status === "failed",
  };
  const facts = { edits: { ...last.edits, commit }, seen_head: commit };
  annotate(settle(transaction, record, status, "receipt", ending), facts);
  return true;
}
