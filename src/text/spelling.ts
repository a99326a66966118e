import { distance } from "fastest-levenshtein";

/** `Task-Summary`, `taskSummary` and `task summary` are all `task_summary`. */
export function canonicalKey(key: string): string {
  return key
    .trim()
    .replace(/([a-z])([A-Z])/g, "$1_$2")
    .toLowerCase()
    .replace(/[-\s]+/g, "_");
}

/** The closest candidate, if `word` is near enough to be a typo for it. */
export function nearMiss(word: string, candidates: Iterable<string>, maxTypos?: number): string | undefined {
  let best: { candidate: string; typos: number } | undefined;
  for (const candidate of candidates) {
    const allowed = maxTypos ?? Math.max(1, Math.floor(Math.min(word.length, candidate.length) / 4));
    if (Math.abs(word.length - candidate.length) > allowed || word.length > 500) continue;
    const typos = isSwap(word, candidate) ? 1 : distance(word, candidate);
    if (typos <= allowed && typos < (best?.typos ?? Infinity)) best = { candidate, typos };
  }
  return best?.candidate;
}

/**
 * Whether `word` can only be a typo for `meant`. One changed letter in a short word, or two in a longer one, often
 * make another word: `drift` and `draft`, `inclusions` and `conclusions`.
 */
export function isSureSlip(word: string, meant: string): boolean {
  const undoubled = (text: string): string => text.replace(/(.)\1/g, "$1");
  if (isSwap(word, meant) || undoubled(word) === undoubled(meant)) return true;
  if (word[0] !== meant[0] || word === "waves") return false;
  const dropsLetter = word.length === meant.length - 1;
  return distance(word, meant) <= (Math.floor(meant.length / 8) || Number(dropsLetter));
}

/** Two neighbouring letters changed places, as in `form` for `from`. */
function isSwap(word: string, candidate: string): boolean {
  const at = word.split("").findIndex((letter, index) => letter !== candidate[index]);
  return at >= 0 && `${word.slice(0, at)}${word[at + 1]}${word[at]}${word.slice(at + 2)}` === candidate;
}
