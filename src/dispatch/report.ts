import { lifecycleFailures, receiptWords } from "../messages/lifecycle.js";
import type { Text } from "../messages/text.js";
import { bareReceipt, MAX_RECEIPT_BYTES, type Receipt, readReceipt } from "../packet/receipt.js";
import { maskSecrets } from "../packet/secrets.js";
import { keyInLease, settle } from "./attempt.js";
import { isInFlight, type StoredState } from "./ledger/record.js";
import type { Transaction } from "./ledger/transaction.js";
import type { Answer } from "./world.js";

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
}

export interface Reported {
  id: string;
  attempt: number;
  state: StoredState;
  /** Why the receipt released nothing. It is in the log all the same. */
  refusal?: Text;
}

export function storeReport(transaction: Transaction, report: Report): Reported {
  const id = report.id ?? transaction.view.idOfKey(keyInLease(report.lease));
  if (id === undefined) throw lifecycleFailures.unknownLease();
  const { attempts = [] } = transaction.record(id) ?? {};
  const last = attempts.at(-1);
  if (!last) throw lifecycleFailures.neverSent(id);
  const own = attempts.find(({ lease }) => lease === report.lease);
  const kept = keptOf(report);

  if (own !== last || !(isInFlight(last) || last.settled_by === "no-receipt")) {
    const refusal = own ? receiptWords.late(own.number, last.state) : receiptWords.wrongLease;
    transaction.change(id, own ? "receipt-late" : "receipt-refused", own?.number ?? 0, {
      detail: refusal.en,
      kept,
    });
    return { id, attempt: own?.number ?? last.number, state: last.state, refusal };
  }

  const { receipt: read, problems } = readReceipt(report.answer, last.criteria);
  const receipt =
    report.failure !== undefined && (!read || read.status === "done") ? failed(report.failure) : read;
  if (!receipt) {
    const refusal = receiptWords.refused(problems);
    const record = transaction.change(id, "receipt-refused", last.number, { detail: refusal.en, kept });
    const { state } = report.final ? settle(transaction, record, "blocked", "no-receipt") : last;
    return { id, attempt: last.number, state, refusal };
  }

  const record = transaction.change(id, "reported", last.number, {
    detail: receipt.status,
    kept: receipt === read ? undefined : kept,
  });
  const pull_request = report.pullRequest ?? receipt.pull_request;
  settle(transaction, record, receipt.status, "receipt").receipt = { ...receipt, pull_request };
  return { id, attempt: last.number, state: receipt.status };
}

/** An answer for the log. It is masked before it is cut, since the mask would not know half a credential. */
export function keptOf({ answer, output }: Answer): string {
  return maskSecrets(output ? `${output}\n${answer}` : answer).slice(-4 * MAX_RECEIPT_BYTES);
}

function failed(how: string): Receipt {
  return bareReceipt("failed", maskSecrets(how));
}
