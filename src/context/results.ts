import { prompt as words } from "../messages/prompt.js";
import { fieldTitle } from "../messages/terms.js";
import type { Language } from "../packet/model.js";
import type { Receipt } from "../packet/receipt.js";

/** A later release may have stored a status that this one does not know. */
export type StoredReceipt = Omit<Receipt, "status"> & { status: string };

/** The result of a packet that this one depends on. One that was adopted has no receipt. */
export interface Upstream {
  id: string;
  agent: string;
  receipt: StoredReceipt | undefined;
  /** The issue that it went out as. */
  issue?: number;
}

/** An earlier attempt at this same packet. One that timed out has no receipt. */
export interface EarlierAttempt {
  number: number;
  model: string | null;
  receipt: StoredReceipt | undefined;
}

export function receiptText(receipt: StoredReceipt, language: Language): string {
  const list = (title: string, items: string[]): string[] =>
    items.length > 0 ? [`${title}:`, ...items.map((item) => `- ${item}`)] : [];
  const criteria = receipt.criteria.map(
    ({ id, met, evidence }) => words.criterion(id, met, evidence)[language],
  );
  const paths = receipt.ruled_out.map(({ text, reason }) => `${text} — ${reason}`);
  return [
    receipt.summary,
    ...(receipt.pull_request === null ? [] : [words.pullRequest(receipt.pull_request)[language]]),
    ...list(fieldTitle("acceptance_criteria")[language], criteria),
    ...list(fieldTitle("conclusions")[language], receipt.conclusions),
    ...list(fieldTitle("constraints")[language], receipt.constraints),
    ...list(fieldTitle("ruled_out")[language], paths),
    ...list(fieldTitle("to_verify")[language], receipt.to_verify),
  ].join("\n");
}
