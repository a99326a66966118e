import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  LEDGER_FORMAT,
  digest,
  entrySchema
} from "./chunk-packet-verification.shared.js";
import {
  array,
  fold,
  int,
  literal,
  looseObject,
  number,
  object,
  string
} from "./chunk-prompt-results.shared.js";

// src/ledger/layout.ts
var MANIFEST = "ledger.json";
var manifestSchema = looseObject({
  format: literal(LEDGER_FORMAT),
  /** Tells this ledger from one started in its place. */
  id: string(),
  /** Counts writes, so that a rewind shows even in a shallow clone. */
  sequence: int(),
  /** Counts records, so that a lost index file shows. */
  packets: int()
});
var laterManifestSchema = object({ format: number().gt(LEDGER_FORMAT) });
var shardSchema = array(entrySchema);
function recordKey(id) {
  return digest(fold(id));
}
var ledgerPath = {
  // Not `packets/`: git would search the default branch's folder of that name once for every record it sends.
  record: (key) => `records/${key.slice(0, 2)}/${key}.json`,
  prompt: (key) => `prompts/${key.slice(0, 2)}/${key}.md`,
  outcome: (origin) => `requests/${digest(origin, 2)}/${digest(origin)}.json`,
  shard: (key) => `index/${key.slice(0, 2)}.json`
};
function isKnownPath(path) {
  return path === MANIFEST || /^(index\/\w\w\.json|records\/\w\w\/\w{32}\.json|prompts\/\w\w\/\w{32}\.md)$/.test(path);
}
var SHARDS = Array.from(
  { length: 256 },
  (_, shard) => ledgerPath.shard(shard.toString(16).padStart(2, "0"))
);
function parseStored(schema, text) {
  try {
    return schema.safeParse(JSON.parse(text ?? "")).data;
  } catch {
    return void 0;
  }
}
function parseManifest(text) {
  return parseStored(manifestSchema, text);
}
function laterFormat(manifest) {
  return parseStored(laterManifestSchema, manifest)?.format;
}

export {
  MANIFEST,
  shardSchema,
  recordKey,
  ledgerPath,
  isKnownPath,
  SHARDS,
  parseStored,
  parseManifest,
  laterFormat
};
