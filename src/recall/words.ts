import MiniSearch from "minisearch";
import { stemmer } from "stemmer";

/** A run of Chinese characters, or a word in any other script. */
const RUN = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu;
const CHINESE = /\p{sc=Han}/u;

/** Left out of a query that has other words. */
const COMMON_WORDS = new Set(
  "a an and are as at be by can do does for from how i in is it of on or that the to was we what when which why with".split(
    " ",
  ),
);

/** How well each text matches the query's words, by BM25. A text that shares none scores 0. */
export function scoreByWords(query: string, texts: readonly string[]): number[] {
  const terms = findTerms(query);

  // The index serves one query, so it holds that query's terms alone. A full one takes far longer to build or load.
  const wanted = new Map<string, string | false>();
  const index = new MiniSearch({
    fields: ["text"],
    tokenize: (text) =>
      splitWords(text, (run) => [...run.filter((character) => terms.has(character)), ...pairs(run)]),
    processTerm: (word) => {
      let term = wanted.get(word);
      if (term === undefined) {
        term = terms.has(stemmer(word)) && stemmer(word);
        wanted.set(word, term);
      }
      return term;
    },
  });
  for (const [id, text] of texts.entries()) index.add({ id, text });

  const scores = texts.map(() => 0);
  for (const { id, score } of index.search(query, {
    tokenize: () => [...terms],
    processTerm: (term) => term,
  }))
    scores[id] = score;
  return scores;
}

/** The stems of a text's words, less the common ones if it has others. */
export function findTerms(text: string): Set<string> {
  const words = splitWords(text, (run) => (run.length === 1 ? run : pairs(run)));
  const telling = words.filter((word) => !COMMON_WORDS.has(word));
  return new Set((telling.length > 0 ? telling : words).map(stemmer));
}

function splitWords(text: string, splitChinese: (characters: string[]) => string[]): string[] {
  const plain = text.normalize("NFKC").toLowerCase();
  const runs = plain.match(RUN) ?? [];
  return CHINESE.test(plain)
    ? runs.flatMap((run) => (CHINESE.test(run) ? splitChinese([...run]) : run))
    : runs;
}

/** Chinese has no spaces. Overlapping pairs find a word wherever it stands, even one that no dictionary knows. */
function pairs(characters: string[]): string[] {
  return characters.slice(1).map((second, index) => characters[index] + second);
}
