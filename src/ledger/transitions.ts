// Only this file changes a record. Everywhere else, records and their attempts are read-only.
//
//          claim           recordSend              takeLease           settle
//   (none) ────▶ claimed ─────────────▶ dispatched ────────▶ running ────────▶ done, failed,
//      ▲            │                   or unknown                             blocked, cancelled
//      └─ release ──┘        `timeOut` and `putInDoubt` lead to unknown. `settle` may follow any state.
//
// Why work that is not idempotent never runs twice unasked:
// 1. A transition counts only if `Ledger.update` writes it onto the very version of the ledger that it read.
// 2. A packet is sent only after its claim is written, once, and by the process that wrote it.
// 3. Only `release` removes an attempt, when it certainly did not arrive. A crash or a doubt leaves it in place.
// 4. A packet that has an attempt is planned, and so claimed, again only if `maySendAgain`, or to review a new result.
// 5. An attempt has one lease, however often its event is delivered (`mayReceive`), and only that lease `mayReport`.

import { TARGETS } from "../config/schema.js";
import { bareReceipt, type ReceiptStatus } from "../packet/receipt.js";
import { milliseconds } from "../packet/scalars.js";
import type { Usage } from "../packet/usage.js";
import { recordKey } from "./layout.js";
import {
  type Attempt,
  findEndOfWork,
  hasRetryLeft,
  isAskedByPerson,
  isInFlight,
  isRetryAsked,
  lastAttempt,
  type PacketRecord,
} from "./record.js";
import type { Transaction } from "./transaction.js";
import { findWork } from "./work.js";

/** `blob` is the file as it is now. An edited file is other work, which only a person may send. */
export function maySendAgain(record: PacketRecord, blob: string, now: Date): boolean {
  const last = currentAttempt(lastAttempt(record), now);
  return isAskedByPerson(record) || ((isRetryAsked(record) || mayRetryUnasked(last)) && last.blob === blob);
}

export function mayRetryUnasked(attempt: Attempt): boolean {
  // What went out by a later release's target is left for that release to retry.
  const isKnownTarget = attempt.target === undefined || TARGETS.some((known) => known === attempt.target);
  return attempt.idempotent && isKnownTarget && hasRetryLeft(attempt);
}

export function mayReceive(last: Attempt): boolean {
  return last.lease === undefined && isInFlight(last);
}

/** A refused receipt may be corrected. So may a `blocked` one, once it is verified or its edits are `saved`. */
export function mayReport(last: Attempt, lease: string | undefined, saved = false): boolean {
  const isUnverified = last.verification?.error !== undefined;
  const liftsHold = (saved || isUnverified) && last.state === "blocked" && last.settled_by === "receipt";
  return (
    last.lease === lease &&
    last.sent_back === undefined &&
    (isInFlight(last) || last.settled_by === "no-receipt" || liftsHold)
  );
}

export function isOverdue(attempt: Attempt, now: Date): boolean {
  const { timeout = "" } = attempt;
  // A timeout in a later release's units would be read as zero.
  if (!isInFlight(attempt) || attempt.timed_out || !/^(\d+[smhd])+$/.test(timeout)) return false;
  return now.getTime() >= Date.parse(attempt.claimed_at) + milliseconds(timeout);
}

export const NEW_ATTEMPT = { number: 0, state: "claimed" } as const;
const TIMED_OUT = { state: "unknown", timed_out: true } as const;

/** An attempt past its timeout is in doubt, whether or not a run has recorded that yet. */
export function currentAttempt(attempt: Attempt, now: Date): Attempt {
  return isOverdue(attempt, now) ? { ...attempt, ...TIMED_OUT } : attempt;
}

/** Stores the prompt for a receiver. With no prompt the sender runs the agent itself, and takes the lease now. */
export function claim(transaction: Transaction, id: string, attempt: Attempt, prompt?: string): Attempt {
  const claimed = { ...attempt };
  if (prompt === undefined) amend(claimed, { state: "running", lease: newLease(transaction, id) });
  else transaction.setPrompt(id, prompt);
  transaction.change(id, "claimed", attempt.number, { detail: attempt.target }).attempts.push(claimed);
  return { ...claimed };
}

/** Takes back a claim whose send was refused. `prompt` is that of the attempt before it. */
export function release(
  transaction: Transaction,
  id: string,
  claimed: Attempt,
  why: string,
  prompt?: string,
): void {
  const record = transaction.change(id, "released", claimed.number, { detail: why });
  if (!isUnchanged(record, claimed)) return;
  record.attempts.pop();
  // A retry that was asked for meanwhile now applies to the attempt before.
  if ((record.retry_asked_after ?? 0) > record.attempts.length) askRetry(record);
  transaction.setPrompt(id, prompt);
}

/** Records that the target accepted a send or, given a `doubt`, that it may have. */
export function recordSend(transaction: Transaction, id: string, claimed: Attempt, doubt?: string): void {
  const state = doubt === undefined ? "dispatched" : "unknown";
  const record = transaction.change(id, state, claimed.number, { detail: doubt });
  if (isUnchanged(record, claimed)) amend(lastAttempt(record), { state });
}

/** An issue that carries the claim proves that the send arrived. Closing it gives the `outcome`. */
export function recordIssue(
  transaction: Transaction,
  { id, claim, number, outcome }: { id: string; claim: string; number: number; outcome?: ReceiptStatus },
): void {
  const last = transaction.lastAttempt(id);
  if (last?.claim !== claim || !isInFlight(last) || (!outcome && last.issue === number)) return;
  const event = outcome ? "issue-closed" : "dispatched";
  const record = transaction.change(id, event, last.number, { detail: `#${number}` });
  amend(lastAttempt(record), { issue: number });
  if (outcome) settle(transaction, record, outcome, "issue");
  else if (!last.timed_out && last.state !== "running") amend(lastAttempt(record), { state: "dispatched" });
}

/** Lets a comment on its issue report on the last attempt, in place of any earlier comment. Nothing is sent again. */
export function leaseForComment(
  transaction: Transaction,
  id: string,
  issue: number,
  author: string,
): { record: PacketRecord; lease: string } {
  const { number = 0, lease = newLease(transaction, id) } = transaction.lastAttempt(id) ?? {};
  const record = transaction.change(id, "received", number, { detail: `#${issue} ${author}` });
  amend(lastAttempt(record), { state: "running", lease, issue });
  return { record, lease };
}

/** Gives the last attempt to a receiver. Undefined if it may not be received. */
export function takeLease(transaction: Transaction, id: string, run?: string): Attempt | undefined {
  const last = transaction.lastAttempt(id);
  if (!last || !mayReceive(last)) return undefined;
  const record = transaction.change(id, "received", last.number, { detail: run });
  // Past its timeout an attempt stays in doubt, and does not count towards `max_running`.
  const state = last.timed_out ? last.state : "running";
  return amend(lastAttempt(record), { state, lease: newLease(transaction, id), run });
}

export function timeOut(transaction: Transaction, id: string, last: Attempt, kept?: string): void {
  const record = transaction.change(id, "timed-out", last.number, { detail: last.timeout, kept });
  amend(lastAttempt(record), TIMED_OUT);
}

/** After a repair that may have lost writes. Only a person, or a receipt under the old lease, moves it on. */
export function putInDoubt(transaction: Transaction, id: string, unsent: () => Attempt): void {
  const record = transaction.change(id, "repaired", transaction.lastAttempt(id)?.number ?? 0);
  const last = record.attempts.pop() ?? unsent();
  const lease = last.lease ?? `lost-${transaction.nonce}`;
  record.attempts.push({ ...last, state: "unknown", lease, timeout: undefined, timed_out: undefined });
  amend(record, { retry_asked_after: undefined });
}

/** What an attempt ends with. A receipt releases nothing while its `pull` is open, or its `built_on` no longer stands. */
type Ending = Pick<
  Attempt,
  | "receipt"
  | "verification"
  | "pull"
  | "outage"
  | "accepted"
  | "built_on"
  | "stalled"
  | "cache_key"
  | "sent_back"
>;

/** Ends the last attempt of a record from `transaction.change`. For a packet that never went, adds `unsent` first. */
export function settle(
  transaction: Transaction,
  record: PacketRecord,
  state: ReceiptStatus,
  settled_by: Attempt["settled_by"],
  { unsent, ...outcome }: Ending & { unsent?: Attempt } = {},
): Attempt {
  if (unsent) record.attempts.push(unsent);
  // A retry that was asked for while the outcome was in doubt is not wanted once the work is known to be over.
  if (settled_by === "person" || state === "done" || state === "cancelled")
    amend(record, { retry_asked_after: undefined });
  transaction.setPrompt(record.id, undefined);
  const last = lastAttempt(record);
  // A review that came while the agent was working has yet to be read.
  const isSentBack = record.log.some(
    ({ event, attempt }) => event === "sent-back" && attempt === last.number,
  );
  if (isSentBack && settled_by !== "person" && state !== "cancelled") askRetry(record);
  // When a person overrules an attempt that has ended, that says nothing of how long it ran.
  const ran_until = settled_by === "person" ? findEndOfWork(last) : undefined;
  // Only a `blocked` attempt may get another receipt.
  const labels = state === "blocked" ? last.labels : undefined;
  const settled_at = transaction.now.toISOString();
  return amend(last, { ...outcome, state, settled_by, settled_at, ran_until, labels });
}

/** The agent's provider stopped serving it. That spends no retry, so idempotent work goes again by itself. */
export function recordOutage(
  transaction: Transaction,
  id: string,
  last: Attempt,
  why: string,
  kept: string,
): void {
  const record = transaction.change(id, "outage", last.number, { detail: why, kept });
  settle(transaction, record, "blocked", "no-receipt", {
    outage: true,
    receipt: bareReceipt("blocked", why),
  });
}

/** What became of the pull request that a receipt names, or that holds the work. A merge releases the dependants, and is final. */
export function recordPull(
  transaction: Transaction,
  { id, number, state }: { id: string; number: number; state: "open" | "merged" | "closed" },
): void {
  const last = transaction.lastAttempt(id);
  const { pull = "open" } = last ?? {};
  const mayChange = pull === "open" || pull === "closed";
  const isNewToAttempt = last?.receipt?.pull_request === number && mayChange && pull !== state;
  const known = transaction.record(id);
  const work = findWork(known);
  const isNewToWork =
    work?.pull === number && known?.work?.state !== state && known?.work?.state !== "merged";
  if (!last || !(isNewToAttempt || isNewToWork)) return;
  const record = transaction.change(id, "pull-request", last.number, { detail: `#${number} ${state}` });
  if (isNewToAttempt) amend(lastAttempt(record), { pull: state });
  if (isNewToWork) amend(record, { work: { ...work, state } });
}

/** Notes, on a record that this transaction has changed, the pull request that a receiver has opened or added to. */
export function noteWork(record: PacketRecord, branch: string, pull: number): void {
  const isMerged = record.work?.pull === pull && record.work.state === "merged";
  if (!isMerged) amend(record, { work: { branch, pull, state: "open" } });
}

/** A sent packet's file was edited. A `blob` clears the edit as harmless, and a `taskKey` lets a rename be noticed. */
export function recordEdit(
  transaction: Transaction,
  id: string,
  { path, blob, taskKey }: { path: string; blob?: string; taskKey?: string },
): void {
  const record = transaction.change(id, "edited", transaction.lastAttempt(id)?.number ?? 0, { detail: path });
  if (blob !== undefined) amend(lastAttempt(record), { edited_blob: blob });
  if (taskKey) amend(record, { edited_keys: [...(record.edited_keys ?? []), taskKey] });
}

/** From now on only a person can send this packet, whatever becomes of the tree. */
export function holdAsRename(transaction: Transaction, id: string, earlier: string): void {
  amend(transaction.change(id, "held", 0, { detail: earlier }), { rename_of: earlier });
}

/** Adds facts to any attempt of a record that this transaction has changed. A fact that is undefined is left as it is. */
export function annotate(
  attempt: Attempt | undefined,
  facts: Pick<Attempt, "start" | "edits" | "seen_head" | "kept_edits" | "kept_files" | "issue"> & {
    usage?: Usage;
  },
): void {
  const known = Object.entries(facts).filter(([, value]) => value !== undefined);
  if (attempt) amend(attempt, structuredClone(Object.fromEntries(known)));
}

/** Notes, on a record that this transaction has changed, that the log holds the answer with this digest. */
export function noteStoredAnswer(record: PacketRecord, digest: string): void {
  amend(record, { stored_answers: [...(record.stored_answers ?? []), digest] });
}

/** A person or a `reviewer` allows one more claim, on a record from `transaction.change`. Adding the attempt uses the request up. */
export function askRetry(record: PacketRecord, reviewer?: string): void {
  amend(record, { retry_asked_by: reviewer, retry_asked_after: record.attempts.length });
}

/** A person says who is to get the packet's next attempts. It allows no claim. */
export function assign(transaction: Transaction, id: string, to: string, in_place_of: string): void {
  const record = transaction.change(id, "assigned", transaction.lastAttempt(id)?.number ?? 0, { detail: to });
  amend(record, { assigned: { to, in_place_of, after: record.attempts.length } });
}

function amend<T extends Attempt | PacketRecord>(stored: T, changes: Partial<T>): T {
  return Object.assign(stored, changes);
}

/** A fast receiver or a person may act between a claim and the record of its send, and is never overwritten. */
function isUnchanged({ attempts }: PacketRecord, { claim, state }: Attempt): boolean {
  return attempts.at(-1)?.claim === claim && attempts.at(-1)?.state === state;
}

/** A lease starts with its record's key, so that a report needs no id. */
function newLease({ nonce }: Transaction, id: string): string {
  return `${recordKey(id)}-${nonce}`;
}
