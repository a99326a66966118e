import type { Correction } from "../packet/corrections.js";
import type { Receipt } from "../packet/receipt.js";
import { fieldTitle } from "../packet/titles.js";
import { fenced } from "../text/markdown.js";
import type { Language } from "../text/text.js";
import { prompt as words } from "./messages.js";

/** A later release may have stored a status that this one does not know, and an earlier one stored no corrections. */
export type StoredReceipt = Omit<Receipt, "status" | "corrections"> & {
  status: string;
  corrections?: Correction[];
};

/** An earlier attempt at this same packet. One that timed out has no receipt. */
export interface EarlierAttempt {
  number: number;
  model: string | null;
  receipt: StoredReceipt | undefined;
  /** Where the whole receipt can be read. Without it the receipt is never shortened. */
  reference?: string;
}

/** The parts of a receipt to empty, in stages, when a prompt is too long. Constraints are never cut. */
export const RECEIPT_CUTS: Partial<Receipt>[] = [
  { criteria: [] },
  { criteria: [], summary: "", conclusions: [], to_verify: [] },
  { criteria: [], summary: "", conclusions: [], to_verify: [], ruled_out: [] },
];

/** A receipt in a code fence. `cut` applies only if the result, with its reference, is shorter than the whole. */
export function quoteReceipt(
  receipt: StoredReceipt,
  reference: string | undefined,
  cut: Partial<Receipt> | undefined,
  language: Language,
): { text: string; shrunk: string[] } {
  const whole = { text: fenced(receiptText(receipt, language)), shrunk: [] };
  if (!reference || !cut) return whole;
  const rest = receiptText({ ...receipt, ...cut }, language).trim();
  const text = [...(rest ? [fenced(rest)] : []), words.shortened(reference)[language]].join("\n\n");
  return text.length < whole.text.length ? { text, shrunk: [reference] } : whole;
}

export function pathText({ text, reason }: Receipt["ruled_out"][number]): string {
  return `${text} — ${reason}`;
}

export function listLines(title: string, items: string[]): string[] {
  return items.length > 0 ? [`${title}:`, ...items.map((item) => `- ${item}`)] : [];
}

export function receiptText(receipt: StoredReceipt, language: Language): string {
  const criteria = receipt.criteria.map(
    ({ id, met, evidence }) => words.criterion(id, met, evidence)[language],
  );
  const paths = receipt.ruled_out.map(pathText);
  return [
    ...(receipt.summary ? [receipt.summary] : []),
    ...(receipt.pull_request === null ? [] : [words.pullRequest(receipt.pull_request)[language]]),
    ...listLines(fieldTitle("acceptance_criteria")[language], criteria),
    ...listLines(fieldTitle("conclusions")[language], receipt.conclusions),
    ...listLines(fieldTitle("constraints")[language], receipt.constraints),
    ...listLines(fieldTitle("ruled_out")[language], paths),
    ...listLines(fieldTitle("to_verify")[language], receipt.to_verify),
  ].join("\n");
}
