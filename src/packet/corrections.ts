// A prompt labels the items that may be corrected, and a receipt names them by label. A constraint has no label.

import { hasWords, isPlaceholder } from "../text/phrases.js";
import { collapseSpace } from "./model.js";
import { namesItem } from "./waivers.js";

export const LABEL_LETTERS = { conclusions: "F", ruled_out: "R", to_verify: "V" } as const;
export type Correctable = keyof typeof LABEL_LETTERS;
export const CORRECTABLE = Object.keys(LABEL_LETTERS) as Correctable[];

/** The text of each item that one prompt labels, by label. */
export type Labels = Record<string, string>;

/** As it is stored. Without `field` and `text` it named nothing that can be corrected, and changes nothing. */
export type Correction = {
  /** As the agent wrote it. A label means something only in that agent's prompt. */
  item: string;
  finding: string;
  field?: string;
  text?: string;
};

/** An agent may give the label, the item's text as a waiver would quote it, or both. */
export function resolveCorrections(corrections: Correction[], labels: Labels = {}): Correction[] {
  return corrections.map(({ item, finding }) => {
    const label = hasWords(finding) && !isPlaceholder(finding) ? findLabel(item, labels) : undefined;
    const field = label && fieldOf(label);
    return field ? { item, finding, field, text: labels[label] } : { item, finding };
  });
}

function fieldOf(label: string): Correctable | undefined {
  return CORRECTABLE.find((name) => label.startsWith(LABEL_LETTERS[name]));
}

/** A label that begins a sentence may be a name, as in "R2 buckets stay private", so it needs a mark or its own text after it. */
function findLabel(item: string, labels: Labels): string | undefined {
  const quote = collapseSpace(item);
  const exact = Object.keys(labels).filter((label) => collapseSpace(labels[label] ?? "") === quote);
  if (exact.length === 1) return exact[0];
  const isQuoted = (label: string, words: string): boolean =>
    namesItem(fieldOf(label) ?? "constraints", words, collapseSpace(labels[label] ?? ""));
  const [, written, rest = ""] =
    /^[-\s[(（【`*]*([A-ZＡ-Ｚ][\d０-９]+)[\s\])）】`*.]*(.*)$/iu.exec(quote) ?? [];
  const label = written?.normalize("NFKC").toUpperCase();
  const isSetOff = /^(?:$|[:：]|(?:[—–(（[]|- )(?! ?[FRV]\d))/.test(rest);
  if (label && label in labels && (isSetOff || isQuoted(label, rest))) return label;
  const named = Object.keys(labels).filter((each) => isQuoted(each, quote));
  return named.length === 1 ? named[0] : undefined;
}

/** The item that a correction is aimed at, if it found one. */
export function correctedItem({ field, text }: Correction): { field: Correctable; text: string } | undefined {
  const known = CORRECTABLE.find((name) => name === field);
  return known && text !== undefined ? { field: known, text } : undefined;
}
