// A packet that went out as an issue gets its receipt in a comment there.
import { digest, isInFlight, watchesIssue } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { leaseForComment, noteStoredAnswer, recordIssue, settle } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { readReceipt } from "../packet/receipt.js";
import { languageOf } from "../reader/read.js";
import { receiptWords } from "./messages/lifecycle.js";
import type { IssueQuery, SeenIssue, Tracker } from "./ports.js";
import { storeReport } from "./report.js";

export function issueQueries(view: LedgerView): IssueQuery[] {
  return view.openRecords().flatMap((record) => {
    const last = record.attempts.at(-1);
    if (!last || !watchesIssue(record)) return [];
    return { id: record.id, claim: last.claim, number: last.issue, since: last.claimed_at };
  });
}

/** A receipt settles its packet whether or not the issue is closed. Without one, closing the issue does. */
export function recordSeenIssue(transaction: Transaction, issue: SeenIssue): void {
  const { id, claim, number, outcome, comment } = issue;
  const record = transaction.record(id);
  const last = record?.attempts.at(-1);
  if (!record || last?.claim !== claim || !watchesIssue(record)) return;
  // An invalid receipt on an open issue can still be corrected.
  if (!comment || (!outcome && !readReceipt(comment.text, last.criteria).receipt)) {
    recordIssue(transaction, issue);
    return;
  }
  const fingerprint = digest(JSON.stringify([claim, comment.id, comment.text, outcome]), 16);
  if (!isInFlight(last) && record.stored_answers?.includes(fingerprint)) return;

  const leased = leaseForComment(transaction, id, number, comment.author);
  storeReport(transaction, { id, lease: leased.lease, answer: comment.text, final: true });
  noteStoredAnswer(leased.record, fingerprint);
  if (outcome === "cancelled") {
    const closed = transaction.change(id, "issue-closed", last.number, { detail: `#${number}` });
    settle(transaction, closed, "cancelled", "issue");
  }
}

/** Tells the author of an invalid receipt what to mend, once for each version of it. */
export async function replyIfInvalid(tracker: Tracker, view: LedgerView, issue: SeenIssue): Promise<void> {
  const { id, number, comment } = issue;
  const last = view.lastAttempt(id);
  if (!comment || !last) return;
  const { problems } = readReceipt(comment.text, last.criteria);
  if (problems.length === 0) return;
  const reply = receiptWords.commentRefused(comment.author, problems)[languageOf(last.task)];
  await tracker.replyOnce(number, `receipt ${comment.id} ${digest(comment.text, 16)}`, reply);
}
