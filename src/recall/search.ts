import { maskSecrets } from "../text/secrets.js";
import { type Embeddings, scoreByEmbeddings } from "./embeddings.js";
import type { Entry, Hit } from "./entries.js";
import { scoreByWords } from "./words.js";

/** The entries that match best, best first. Without `embeddings` it searches words, and sends nothing. */
export async function search(
  query: string,
  entries: readonly Entry[],
  limit: number,
  embeddings?: Embeddings,
): Promise<Hit[]> {
  const texts = entries.map(({ text }) => text);
  const scores = embeddings ? await scoreByEmbeddings(query, texts, embeddings) : scoreByWords(query, texts);
  return entries
    .map((entry, index) => ({ entry, score: scores[index] ?? 0 }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
    .map(({ entry, score }) => ({ ...entry, text: maskSecrets(entry.text), score }));
}
