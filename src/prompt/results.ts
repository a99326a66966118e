import { type Correction, correctedItem } from "../packet/corrections.js";
import { FIELDS, type FieldName } from "../packet/model.js";
import type { Receipt } from "../packet/receipt.js";
import { fieldTitle } from "../packet/titles.js";
import { fenced } from "../text/markdown.js";
import { type Language, quote, type Text, t } from "../text/text.js";
import type { IsCut, Stage } from "./budget.js";
import { listWords } from "./list-messages.js";
import { prompt as words } from "./messages.js";

/** A later release may have stored a status that this one does not know, and an earlier one stored no corrections. */
export type StoredReceipt = Omit<Receipt, "status" | "corrections" | "changes_requested"> & {
  status: string;
  corrections?: Correction[];
  changes_requested?: string[];
};

/** What an attempt came back with. One that timed out has no receipt. */
export interface Result {
  receipt: StoredReceipt | undefined;
  /** What the agent wrote outside its receipt. */
  prose?: string;
  /** Where the whole of both can be read. */
  reference: string;
}

/** An earlier attempt at this same packet. */
export interface EarlierAttempt extends Result {
  number: number;
  model: string | null;
}

/** Prose may be a program's whole output, in which the answer comes last. */
const MAX_PROSE = 20_000;

/**
 * A result in a code fence, as a whole, without its evidence, and as a pointer. Its items are not among these: they are
 * in the prompt's lists.
 */
export function resultForms(
  { receipt, prose = "", reference }: Result & { receipt: StoredReceipt },
  language: Language,
  more: string[] = [],
): { whole: string[]; evidence: string[]; summary: string[] } {
  const quoted = (lines: string[]): string[] => (lines.length > 0 ? [fenced(lines.join("\n"))] : []);
  const pointer = words.shortened(reference)[language];
  const unmatched = (receipt.corrections ?? []).filter((each) => !correctedItem(each));
  const isLong = prose.length > MAX_PROSE;
  const text = isLong ? `…${prose.slice(-MAX_PROSE).replace(/^[\udc00-\udfff]/, "")}` : prose.trim();
  return {
    whole: [
      ...quoted([
        ...outcomeLines(receipt, language),
        ...criteriaLines(receipt, language),
        ...correctionLines(unmatched, language),
        ...more,
        ...(text ? [words.prose[language], text] : []),
      ]),
      ...(isLong ? [pointer] : []),
    ],
    evidence: [...quoted(outcomeLines(receipt, language)), pointer],
    summary: [...quoted(outcomeLines({ ...receipt, summary: "" }, language)), pointer],
  };
}

/** Offers each shorter form of one result in turn, and gives the last that is taken. */
export function chooseForm(
  { whole, ...shorter }: { whole: string[] } & Partial<Record<Stage, string[]>>,
  source: { name: string; reference: string },
  isCut: IsCut,
): string[] {
  let [chosen, before] = [whole, whole.join("\n\n")];
  for (const [stage, blocks] of Object.entries(shorter) as [Stage, string[]][]) {
    const short = blocks.join("\n\n");
    if (short.length >= before.length) continue;
    if (isCut({ ...source, stage, whole: before, short, priority: short.length - before.length }))
      chosen = blocks;
    before = short;
  }
  return chosen;
}

/** A receipt's items of one field, as a packet would have them. */
export function reportedItems(receipt: StoredReceipt, field: FieldName): string[] {
  return field === "ruled_out"
    ? receipt.ruled_out.map(({ text, reason }) => `${text} — ${reason}`)
    : receipt[field];
}

export function listLines(title: string, items: string[]): string[] {
  return items.length > 0 ? [`${title}:`, ...items.map((item) => `- ${item}`)] : [];
}

export function receiptText(receipt: StoredReceipt, language: Language): string {
  return [
    ...outcomeLines(receipt, language),
    ...criteriaLines(receipt, language),
    ...FIELDS.flatMap((field) => listLines(fieldTitle(field)[language], reportedItems(receipt, field))),
    ...correctionLines(receipt.corrections ?? [], language),
  ].join("\n");
}

/** Both sides of a correction, on one line that is safe to print. */
export function describeCorrection(correction: Correction): Text {
  const [item, finding] = [correctedItem(correction), quote(correction.finding, 1000)];
  if (!item) return words.unmatched(quote(correction.item, 300), finding);
  const { en, zh } = listWords.was[item.field];
  const text = quote(item.text, 300);
  return t(`${en}${text} → ${finding}`, `${zh}${text} → ${finding}`);
}

export const CHANGES_TITLE = t("Changes requested", "要求的修改");

function outcomeLines(
  { summary, pull_request, changes_requested = [] }: StoredReceipt,
  language: Language,
): string[] {
  return [
    ...(summary ? [summary, ...listLines(CHANGES_TITLE[language], changes_requested)] : []),
    ...(pull_request === null ? [] : [words.pullRequest(pull_request)[language]]),
  ];
}

function criteriaLines({ criteria }: StoredReceipt, language: Language): string[] {
  const lines = criteria.map(({ id, met, evidence }) => words.criterion(id, met, evidence)[language]);
  return listLines(fieldTitle("acceptance_criteria")[language], lines);
}

function correctionLines(corrections: Correction[], language: Language): string[] {
  const lines = corrections.map((each) => describeCorrection(each)[language]);
  return listLines(words.correctionsTitle[language], lines);
}
