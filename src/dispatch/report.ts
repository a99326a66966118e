import type { Attempt, PacketRecord, StoredState } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { annotate, mayReport, noteWork, settle } from "../ledger/transitions.js";
import { resolveCorrections } from "../packet/corrections.js";
import {
  bareReceipt,
  MAX_RECEIPT_BYTES,
  type Receipt,
  readReceipt,
  stripReceipt,
} from "../packet/receipt.js";
import { sumUsage } from "../packet/usage.js";
import { leftFailureUnchanged, type Verification } from "../packet/verification.js";
import { languageOf } from "../reader/read.js";
import { hasWords } from "../text/phrases.js";
import { maskSecrets } from "../text/secrets.js";
import type { Text } from "../text/text.js";
import { unverified } from "../work/verdict/judge.js";
import { verifyWords } from "../work/verdict/messages.js";
import { sendBack } from "./attempts/reviews.js";
import { lifecycleFailures, receiptWords } from "./messages/lifecycle.js";
import { dispatchWords } from "./messages/run.js";
import type { Answer, DispatchPorts } from "./ports.js";

/** How many characters of an answer the log keeps. */
const MAX_KEPT = 4 * MAX_RECEIPT_BYTES;
/** And of a diff, for a reviewer. */
const MAX_DIFF = 60_000;

export interface Report extends Answer {
  /** Needed only when the lease does not say whose it is. */
  id?: string;
  lease: string;
  /** How the agent died, if it did. That fails the attempt whatever the answer claims. */
  failure?: string;
  /** The agent has gone, so no corrected receipt is coming. */
  final?: boolean;
  /** The pull request that holds the work, when the workflow opened it after the agent had answered. */
  pullRequest?: number;
  /** Why a person must act whatever the receipt says. The attempt is then `blocked`. */
  hold?: string;
  /** The edits are saved, so this may replace a `blocked` that the same lease reported when they were not. */
  saved?: boolean;
  /** Where the edits are, for a retry to start from. */
  edits?: Attempt["edits"];
}

export interface ReportResult {
  id: string;
  attempt: number;
  state: StoredState;
  /** Why the receipt was not accepted. It is in the log all the same. */
  refusal?: Text;
  verification?: Verification;
}

export function storeReport(transaction: Transaction, report: Report): ReportResult {
  const result = storeReceipt(transaction, report);
  // Work costs the same when its receipt is late or refused. What was measured outranks what the answer says.
  const usage = sumUsage([report.usage]) ?? sumUsage([readReceipt(report.answer, 0).usage]);
  const record = transaction.record(result.id);
  const own = record?.attempts.find(({ lease }) => lease === report.lease);
  annotate(own, { usage, edits: report.edits });
  if (record && own?.start && report.edits && report.pullRequest)
    noteWork(record, report.edits.branch, report.pullRequest);
  return result;
}

/** Always logs an event, so the transaction then holds a record that may be changed. */
function storeReceipt(transaction: Transaction, report: Report): ReportResult {
  const id = report.id ?? transaction.view.findIdByLease(report.lease);
  if (id === undefined) throw lifecycleFailures.unknownLease();
  const { attempts = [] } = transaction.record(id) ?? {};
  const last = attempts.at(-1);
  if (!last) throw lifecycleFailures.neverSent(id);
  const own = attempts.find(({ lease }) => lease === report.lease);
  const kept = answerForLog(report);

  if (!mayReport(last, report.lease, report.saved)) {
    const refusal = own ? receiptWords.late(own.number, last.state) : receiptWords.wrongLease;
    transaction.change(id, own ? "receipt-late" : "receipt-refused", own?.number ?? 0, {
      detail: [refusal.en, report.failure].filter(Boolean).join("\n"),
      kept,
    });
    // Nothing has gone wrong when an agent reports on work that a person has cancelled meanwhile.
    const isCancelled = own === last && last.state === "cancelled" && last.settled_by === "person";
    return { id, attempt: own?.number ?? last.number, state: last.state, ...(!isCancelled && { refusal }) };
  }

  const { receipt: read, problems } = readReceipt(report.answer, last.criteria);
  const failed =
    report.failure === undefined ? undefined : bareReceipt("failed", maskSecrets(report.failure));
  const receipt = failed && (!read || read.status === "done") ? failed : read;
  if (!receipt) {
    const refusal = receiptWords.refused(problems);
    const record = transaction.change(id, "receipt-refused", last.number, { detail: refusal.en, kept });
    const { state } = report.final ? settle(transaction, record, "blocked", "no-receipt") : last;
    return { id, attempt: last.number, state, refusal };
  }

  // Edits that could not be applied may not have been judged either, and the first is the reason to give.
  const { verification, ...judged } =
    report.notApplied && !report.verification
      ? { ...receipt, verification: undefined }
      : applyVerification(last, receipt, report.verification);
  const hold = report.hold ?? (judged.status === "done" ? explainUnapplied(id, last, report) : undefined);
  const findings = receipt.changes_requested.filter((finding) => hasWords(finding));
  // Whatever status a reviewer gives, work that needs changes is not approved.
  const objects =
    last.reviews !== undefined && findings.length > 0 && hold === undefined && receipt.status !== "cancelled";
  const status = hold === undefined && !objects ? judged.status : "blocked";
  const summary = hold === undefined ? judged.summary : `${hold} ${judged.summary}`;
  // A `blocked` receipt may be corrected under its lease, and would then be lost.
  if (last.receipt)
    transaction.change(id, "receipt-replaced", last.number, { kept: JSON.stringify(last.receipt) });
  const record = transaction.change(id, "reported", last.number, {
    detail: status,
    kept: receipt === read ? answerForLog({ ...report, answer: stripReceipt(report.answer) }) : kept,
  });
  // The pull request that a reviewer names is not its own.
  const pull_request = last.reviews === undefined ? (report.pullRequest ?? receipt.pull_request) : null;
  if (report.diff && last.guards?.reviewed && status === "done")
    transaction.change(id, "changed", last.number, { kept: shortenDiff(report.diff) });
  const corrections = resolveCorrections(receipt.corrections, last.labels);
  settle(transaction, record, status, "receipt", {
    receipt: {
      ...receipt,
      status,
      summary,
      pull_request,
      corrections,
      changes_requested: findings,
    },
    sent_back: objects ? sendBack(transaction, id, last, findings) : undefined,
    verification,
    stalled: [verification, attempts.at(-2)?.verification].every(leftFailureUnchanged) || undefined,
    // The key describes the files before the work, so wherever it matches, the edits are missing.
    cache_key: report.changedFiles && !pull_request ? undefined : last.cache_key,
  });
  return { id, attempt: last.number, state: status, verification };
}

/** Dependants would start without these edits, even if the receipt is corrected later. */
function explainUnapplied(id: string, last: Attempt, { keptEdits, notApplied }: Report): string | undefined {
  if (!(keptEdits ?? last.kept_edits ?? notApplied)) return undefined;
  return dispatchWords.doneButNotApplied(id, notApplied)[languageOf(last.task)];
}

/** A `done` that fails its verification is `failed`. One that could not be verified waits for a person. */
export function applyVerification(
  { requires, task }: Attempt,
  { status, summary }: Pick<Receipt, "status" | "summary">,
  given: Verification | undefined,
): Pick<Receipt, "status" | "summary"> & { verification?: Verification } {
  if (!(requires || given) || status !== "done") return { status, summary };
  const language = languageOf(task);
  const verification = given ?? unverified(verifyWords.notGiven[language]);
  if (verification.passed) return { status, summary, verification };
  return {
    status: verification.error === undefined ? "failed" : "blocked",
    summary: verifyWords.overruled(verification, summary)[language],
    verification,
  };
}

/** For a `done` whose work was in the working tree, which was clean at the claim if the attempt has a cache key. */
export function changedFiles(
  ports: DispatchPorts,
  { cache_key }: Attempt,
  verification?: Verification,
): boolean | undefined {
  if (cache_key === undefined) return undefined;
  return verification ? verification.changed_count > 0 : ports.hasLocalChanges?.();
}

/** An answer for the log. It is masked before it is cut, since the mask would not know half a credential. */
export function answerForLog({ answer, output }: Answer): string {
  const text = maskSecrets([output, answer].filter((part) => part?.trim()).join("\n"));
  return text.length > MAX_KEPT ? `[The start is cut off.]\n${text.slice(-MAX_KEPT)}` : text;
}

function shortenDiff(diff: string): string {
  const text = maskSecrets(diff);
  const end = text.lastIndexOf("\n", MAX_DIFF) + 1;
  return text.length > MAX_DIFF
    ? `${text.slice(0, end)}[The rest is cut off. Read the files themselves.]`
    : text;
}

/** The lease under which a refused receipt can still be corrected. */
export function leaseToCorrect({ attempts, log }: PacketRecord): string | undefined {
  const last = attempts.at(-1);
  if (!last || !mayReport(last, last.lease)) return undefined;
  const refused = log.some(({ event, attempt }) => event === "receipt-refused" && attempt === last.number);
  return refused ? last.lease : undefined;
}
