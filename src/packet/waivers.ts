// How a waiver names what it drops.

import { distance } from "fastest-levenshtein";
import type { Waiver } from "./contract.js";
import { collapseSpace, FIELDS, type FieldName } from "./model.js";

/** The key of a waiver that quotes an item of each field. */
export const WAIVER_KEYS = {
  constraints: "constraint",
  ruled_out: "ruled_out",
  conclusions: "conclusion",
  to_verify: "to_verify",
} as const satisfies Record<FieldName, keyof Waiver>;

export function listQuotes(waiver: Waiver): { field: FieldName; quote: string }[] {
  return FIELDS.flatMap((field) => {
    const quote = waiver[WAIVER_KEYS[field]];
    return quote === undefined ? [] : { field, quote: collapseSpace(quote) };
  });
}

/** What may follow a quote that stops early: a source, a reason, or the end of the sentence. */
const END_OF_CLAUSE =
  /^(?:[.,:;!?](?: |$)|:(?=[^\0-\x7f])| ?[—–→（。，：；！？]| [-|] | [([]| (?:because|since|due to) | ?因[为為]| ?由[于於])/;

/**
 * Whether a quote names an item, both with their space collapsed. It may leave out the item's source or reason,
 * unless the item is a constraint, which its last words can reverse.
 */
export function namesItem(field: FieldName, quote: string, text: string): boolean {
  if (quote === "" || field === "constraints") return quote !== "" && quote === text;
  const start = quote.replace(/(?<=.)[.。]$/, "");
  return text.startsWith(start) && (text === start || END_OF_CLAUSE.test(text.slice(start.length)));
}

/**
 * Whether a quote is plainly a slip for this item: a run of its words, but for case, punctuation, articles and typos.
 * Being merely the nearest is not enough, since whoever follows the hint drops the item.
 */
export function isMisquoteOf(quote: string, text: string): boolean {
  const [quoted, written] = [splitWords(quote), splitWords(text)];
  if (quoted.length === 0 || quoted.length * 4 < written.length) return false;
  return written.some((_, start) => quoted.every((word, index) => isSameWord(word, written[start + index])));
}

function splitWords(text: string): string[] {
  const plain = text.slice(0, 2000).normalize("NFKC").toLowerCase();
  const words = plain.match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}]|[-_./](?=\w))+|[<>=]+/gu) ?? [];
  return words.filter((word) => !/^(?:an?|the)$/.test(word));
}

/** A name or a number that differs by one character is another name or number. */
function isSameWord(a: string, b = ""): boolean {
  return (
    a === b || ([a, b].every((word) => /^[a-z]{5,}$/.test(word)) && a[0] === b[0] && distance(a, b) === 1)
  );
}
