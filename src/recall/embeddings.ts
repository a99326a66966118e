import * as z from "zod";
import { parseStored } from "../ledger/layout.js";
import { askModel, type Endpoint } from "../system/endpoint.js";
import { maskSecrets } from "../text/secrets.js";
import { recallFailures } from "./messages.js";
import type { VectorCache } from "./vector-cache.js";

const TEXTS_A_REQUEST = 32;

/** Small models read 512 tokens, and a server refuses a longer text. In Chinese that can be as few characters. */
const PIECE = /.{1,480}/gsu;

const responseSchema = z.object({
  data: z.array(z.object({ index: z.int().optional(), embedding: z.array(z.number()) })),
});

export interface Embeddings {
  endpoint: Endpoint;
  cache: VectorCache;
}

/** The cosine of each text with the query. A long text counts by its best piece, and a long query by its first. */
export async function scoreByEmbeddings(
  query: string,
  texts: readonly string[],
  { endpoint, cache }: Embeddings,
): Promise<number[]> {
  const [asked] = (await embed(endpoint, piecesToSend(query).slice(0, 1))) as [Float32Array];
  const pieces = texts.map(piecesToSend);
  // A vector of another length came from another model that was served under the same name.
  const missing = [...new Set(pieces.flat())].filter((text) => cache.get(text)?.length !== asked.length);
  try {
    for (let start = 0; start < missing.length; start += TEXTS_A_REQUEST) {
      const batch = missing.slice(start, start + TEXTS_A_REQUEST);
      for (const [index, vector] of (await embed(endpoint, batch, asked.length)).entries())
        cache.set(batch[index] as string, vector);
    }
  } finally {
    // After a failure too, so that the next run goes on from there.
    cache.save();
  }
  return pieces.map((parts) => Math.max(...parts.map((text) => dot(asked, cache.get(text) as Float32Array))));
}

/** Credentials are masked first, since one that is cut in two would not be recognised. */
function piecesToSend(text: string): string[] {
  return maskSecrets(text).trim().match(PIECE) ?? [];
}

function embed(endpoint: Endpoint, input: string[], dimensions?: number): Promise<Float32Array[]> {
  return askModel(endpoint, {
    path: "/embeddings",
    body: { input },
    parse: (response) => parseVectors(response, input.length, dimensions),
    failures: recallFailures,
  });
}

/** One unit vector for each input, in order and all of one length, or nothing. */
function parseVectors(response: string, count: number, dimensions?: number): Float32Array[] | undefined {
  const data = parseStored(responseSchema, response)?.data ?? [];
  const sorted = data.toSorted((a, b) => (a.index ?? 0) - (b.index ?? 0));
  const vectors = sorted.map(({ embedding }) => {
    const norm = Math.hypot(...embedding);
    return Float32Array.from(embedding, (value) => value / norm);
  });
  const length = dimensions ?? vectors[0]?.length;
  const isSound =
    data.length === count &&
    sorted.every(({ index }, position) => (index ?? position) === position) &&
    vectors.every((vector) => vector.length === length && dot(vector, vector) > 0);
  return isSound ? vectors : undefined;
}

function dot(a: Float32Array, b: Float32Array): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] as number), 0);
}
