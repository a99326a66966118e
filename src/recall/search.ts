import { findReason } from "../text/phrases.js";
import { maskSecrets, maskTexts } from "../text/secrets.js";
import { type Embeddings, scoreByEmbeddings } from "./embeddings.js";
import type { Entry, Hit } from "./entries.js";
import { findTerms, scoreByWords } from "./words.js";

/** The entries that match best, best first. Without `embeddings` it searches words, and sends nothing. */
export async function search(
  query: string,
  entries: readonly Entry[],
  limit: number,
  embeddings?: Embeddings,
): Promise<Hit[]> {
  const texts = entries.map(({ text, revisions = [] }) =>
    [text, ...revisions.map(({ finding }) => finding)].join("\n"),
  );
  const scores = embeddings ? await scoreByEmbeddings(query, texts, embeddings) : scoreByWords(query, texts);
  return entries
    .map((entry, index) => ({ entry, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ entry, score }) => ({ ...masked(entry), score }));
}

const DEAD_ENDS_SHOWN = 3;

/**
 * The ruled-out paths that a task names: it has at least half of a path's words, and two of them unless the path is one
 * word. The reason is left out, since a task would not repeat that.
 */
export function matchDeadEnds(task: string, entries: readonly Entry[]): Entry[] {
  const wanted = findTerms(task);
  const share = ({ text }: Entry): number => {
    const terms = [
      ...findTerms(text.replace(findReason(text) ?? "", "").replace(/because\s*$|因为\s*$/, "")),
    ];
    const shared = terms.filter((term) => wanted.has(term)).length;
    return shared >= Math.min(2, terms.length) ? shared / terms.length : 0;
  };
  const paths = new Map(
    entries.filter(({ field }) => field === "ruled_out").map((entry) => [entry.text, entry]),
  );
  return [...paths.values()]
    .map((entry) => ({ entry, score: share(entry) }))
    .filter(({ score }) => score >= 0.5)
    .sort((a, b) => b.score - a.score)
    .slice(0, DEAD_ENDS_SHOWN)
    .map(({ entry }) => masked(entry));
}

function masked(entry: Entry): Entry {
  return {
    ...entry,
    text: maskSecrets(entry.text),
    revisions: entry.revisions && maskTexts(entry.revisions),
  };
}
