// A prompt labels the items that may be corrected, and a receipt names them by label. A constraint has no label.

import { hasWords, isPlaceholder } from "../text/phrases.js";
import { collapseSpace } from "./model.js";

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

/** An agent may give the label, the item's text, or both. */
export function resolveCorrections(corrections: Correction[], labels: Labels = {}): Correction[] {
  return corrections.map(({ item, finding }) => {
    const label = hasWords(finding) && !isPlaceholder(finding) ? findLabel(item, labels) : undefined;
    const field = CORRECTABLE.find((name) => label?.startsWith(LABEL_LETTERS[name]));
    return label && field ? { item, finding, field, text: labels[label] } : { item, finding };
  });
}

function findLabel(item: string, labels: Labels): string | undefined {
  const quoted = Object.entries(labels).filter(([, text]) => collapseSpace(text) === collapseSpace(item));
  if (quoted.length === 1) return quoted[0]?.[0];
  const written = /^[\s[(`*]*([A-Z]\d+)[\s\])`*.]*(?::|$)/.exec(item.normalize("NFKC").toUpperCase())?.[1];
  return written !== undefined && written in labels ? written : undefined;
}

/** The item that a correction is aimed at, if it found one. */
export function correctedItem({ field, text }: Correction): { field: Correctable; text: string } | undefined {
  const known = CORRECTABLE.find((name) => name === field);
  return known && text !== undefined ? { field: known, text } : undefined;
}
