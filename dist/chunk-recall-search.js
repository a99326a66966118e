import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  askModel
} from "./chunk-system-endpoint.shared.js";
import {
  recallFailures
} from "./chunk-recall-messages.shared.js";
import {
  findTerms,
  scoreByWords
} from "./chunk-recall-words.shared.js";
import {
  parseStored
} from "./chunk-ledger-layout.shared.js";
import "./chunk-packet-verification.shared.js";
import {
  array,
  findReason,
  int,
  number,
  object
} from "./chunk-prompt-results.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import {
  maskSecrets,
  maskTexts
} from "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-crypto.shared.js";
import "./chunk-runtime.shared.js";

// src/recall/embeddings.ts
var TEXTS_A_REQUEST = 32;
var PIECE = /.{1,480}/gsu;
var responseSchema = object({
  data: array(object({ index: int().optional(), embedding: array(number()) }))
});
async function scoreByEmbeddings(query, texts, { endpoint, cache }) {
  const [asked] = await embed(endpoint, piecesToSend(query).slice(0, 1));
  const pieces = texts.map(piecesToSend);
  const missing = [...new Set(pieces.flat())].filter((text) => cache.get(text)?.length !== asked.length);
  try {
    for (let start = 0; start < missing.length; start += TEXTS_A_REQUEST) {
      const batch = missing.slice(start, start + TEXTS_A_REQUEST);
      for (const [index, vector] of (await embed(endpoint, batch, asked.length)).entries())
        cache.set(batch[index], vector);
    }
  } finally {
    cache.save();
  }
  return pieces.map((parts) => Math.max(...parts.map((text) => dot(asked, cache.get(text)))));
}
function piecesToSend(text) {
  return maskSecrets(text).trim().match(PIECE) ?? [];
}
function embed(endpoint, input, dimensions) {
  return askModel(endpoint, {
    path: "/embeddings",
    body: { input },
    parse: (response) => parseVectors(response, input.length, dimensions),
    failures: recallFailures
  });
}
function parseVectors(response, count, dimensions) {
  const data = parseStored(responseSchema, response)?.data ?? [];
  const sorted = data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0));
  const vectors = sorted.map(({ embedding }) => {
    const norm = Math.hypot(...embedding);
    return Float32Array.from(embedding, (value) => value / norm);
  });
  const length = dimensions ?? vectors[0]?.length;
  const isSound = data.length === count && sorted.every(({ index }, position) => (index ?? position) === position) && vectors.every((vector) => vector.length === length && dot(vector, vector) > 0);
  return isSound ? vectors : void 0;
}
function dot(a, b) {
  return a.reduce((sum, value, index) => sum + value * b[index], 0);
}

// src/recall/search.ts
async function search(query, entries, limit, embeddings) {
  const texts = entries.map(
    ({ text, revisions = [] }) => [text, ...revisions.map(({ finding }) => finding)].join("\n")
  );
  const scores = embeddings ? await scoreByEmbeddings(query, texts, embeddings) : scoreByWords(query, texts);
  return entries.map((entry, index) => ({ entry, score: scores[index] ?? 0 })).filter(({ score }) => score > 0).sort((a, b) => b.score - a.score).slice(0, limit).map(({ entry, score }) => ({ ...masked(entry), score }));
}
var DEAD_ENDS_SHOWN = 3;
function matchDeadEnds(task, entries) {
  const wanted = findTerms(task);
  const share = ({ text }) => {
    const terms = [
      ...findTerms(text.replace(findReason(text) ?? "", "").replace(/because\s*$|因为\s*$/, ""))
    ];
    const shared = terms.filter((term) => wanted.has(term)).length;
    return shared >= Math.min(2, terms.length) ? shared / terms.length : 0;
  };
  const paths = new Map(
    entries.filter(({ field }) => field === "ruled_out").map((entry) => [entry.text, entry])
  );
  return [...paths.values()].map((entry) => ({ entry, score: share(entry) })).filter(({ score }) => score >= 0.5).sort((a, b) => b.score - a.score).slice(0, DEAD_ENDS_SHOWN).map(({ entry }) => masked(entry));
}
function masked(entry) {
  return {
    ...entry,
    text: maskSecrets(entry.text),
    revisions: entry.revisions && maskTexts(entry.revisions)
  };
}
export {
  matchDeadEnds,
  search
};
