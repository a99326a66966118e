import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  LEDGER_FORMAT,
  digest,
  entrySchema,
  ledgerFailures,
  recordSchema,
  refuseLaterState,
  toIndexEntry
} from "./chunk-ledger-messages.shared.js";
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

// src/ledger/refs.ts
var LEDGER = {
  branch: "refs/heads/handoff-ledger",
  mirror: "refs/handoff/ledger",
  seen: "refs/handoff/seen"
};
var REHEARSAL = {
  branch: "refs/handoff/rehearsal/branch",
  mirror: "refs/handoff/rehearsal/mirror",
  seen: "refs/handoff/rehearsal/seen"
};
var RUNS = {
  branch: "refs/handoff/run/branch",
  mirror: "refs/handoff/run/mirror",
  seen: "refs/handoff/run/seen"
};

// src/ledger/view.ts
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
var LedgerView = class _LedgerView {
  constructor(version, manifest, entries, shards, records, fallback) {
    this.version = version;
    this.manifest = manifest;
    this.entries = entries;
    this.shards = shards;
    this.records = records;
    this.fallback = fallback;
  }
  version;
  manifest;
  entries;
  shards;
  records;
  fallback;
  idsByTask;
  /** The view where there is no ledger. `exists` tells it from an empty one. */
  static absent() {
    return new _LedgerView(void 0, void 0, /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map(), /* @__PURE__ */ new Map());
  }
  static open(version) {
    const [head, ...texts] = version.read([MANIFEST, ...SHARDS]);
    const manifest = parseManifest(head);
    if (!manifest) {
      const format = laterFormat(head);
      throw format ? ledgerFailures.laterFormat(format) : ledgerFailures.corrupt(MANIFEST);
    }
    const shards = /* @__PURE__ */ new Map();
    const entries = /* @__PURE__ */ new Map();
    for (const [index, text] of texts.entries()) {
      if (text === void 0) continue;
      const path = SHARDS[index];
      const shard = parseStored(shardSchema, text);
      if (!shard) refuseFile(path, text);
      shards.set(path, shard);
      for (const entry of shard) entries.set(fold(entry.id), entry);
    }
    if (entries.size !== manifest.packets) throw ledgerFailures.corrupt("index/");
    return new _LedgerView(version, manifest, entries, shards, /* @__PURE__ */ new Map());
  }
  /** The same view, in which an id that it lacks is looked up in another. `entries` lists only its own. */
  withFallback(fallback) {
    return new _LedgerView(this.version, this.manifest, this.entries, this.shards, this.records, fallback);
  }
  get exists() {
    return this.manifest !== void 0;
  }
  entry(id) {
    return this.entries.get(fold(id)) ?? this.fallback?.entry(id);
  }
  /** Its own, and those that only the fallback has. */
  allIds() {
    const others = this.fallback?.allIds().filter((id) => !this.entries.has(fold(id))) ?? [];
    return [...others, ...[...this.entries.values()].map(({ id }) => id)];
  }
  /** Where git holds a packet's record. Only the run ledger has a fallback. */
  reference(id) {
    const { branch } = this.fallback && this.entries.has(fold(id)) ? RUNS : LEDGER;
    return `${ledgerPath.record(recordKey(id))}@${branch.replace("refs/heads/", "")}`;
  }
  findIdByLease(lease) {
    const [key = ""] = lease.split("-");
    return this.shards.get(ledgerPath.shard(key))?.find((entry) => recordKey(entry.id) === key)?.id;
  }
  /** The packets that were sent with this `taskKey`, or edited to it since. */
  findIdsByTask(taskKey) {
    this.idsByTask ??= groupByTask(this.entries.values());
    return [...this.fallback?.findIdsByTask(taskKey) ?? [], ...this.idsByTask.get(taskKey) ?? []];
  }
  /** Reads many records in one call, ahead of `record`. */
  preload(ids) {
    this.fallback?.preload(ids);
    const unread = ids.filter((id) => this.entries.has(fold(id)) && !this.records.has(fold(id)));
    if (unread.length === 0) return;
    const paths = unread.map((id) => ledgerPath.record(recordKey(id)));
    for (const [index, text] of (this.version?.read(paths) ?? []).entries()) {
      const record = parseStored(recordSchema, text);
      if (!record || fold(record.id) !== fold(unread[index]))
        refuseFile(paths[index], text);
      this.records.set(fold(record.id), record);
    }
  }
  record(id) {
    this.preload([id]);
    return this.records.get(fold(id)) ?? this.fallback?.record(id);
  }
  lastAttempt(id) {
    return this.record(id)?.attempts.at(-1);
  }
  /** The records of the packets that are not settled. */
  openRecords() {
    const ids = [...this.entries.values()].filter((entry) => entry.open).map((entry) => entry.id);
    this.preload(ids);
    return ids.map((id) => this.record(id));
  }
  findPrompt(id) {
    return this.version?.read([ledgerPath.prompt(recordKey(id))])[0];
  }
  /** For an attempt that can be received, which always has one. */
  prompt(id) {
    const text = this.findPrompt(id);
    if (text === void 0) throw ledgerFailures.corrupt(ledgerPath.prompt(recordKey(id)));
    return text;
  }
  /** The files that store these records, and the view that they make once they are written. */
  with(changed, start) {
    const files = /* @__PURE__ */ new Map();
    const [entries, shards, records] = [new Map(this.entries), new Map(this.shards), new Map(this.records)];
    const touched = /* @__PURE__ */ new Set();
    for (const record of changed) {
      const [id, key, entry] = [fold(record.id), recordKey(record.id), toIndexEntry(record)];
      const others = shards.get(ledgerPath.shard(key))?.filter((each) => each !== entries.get(id)) ?? [];
      shards.set(ledgerPath.shard(key), [...others, entry]);
      touched.add(ledgerPath.shard(key));
      entries.set(id, entry);
      records.set(id, record);
      files.set(ledgerPath.record(key), `${JSON.stringify(record, void 0, 2)}
`);
    }
    for (const path of touched) {
      const lines = shards.get(path)?.map((entry) => JSON.stringify(entry)) ?? [];
      files.set(path, `[
${lines.sort().join(",\n")}
]
`);
    }
    const before = this.manifest ?? { format: LEDGER_FORMAT, ...start };
    const manifest = { ...before, sequence: before.sequence + 1, packets: entries.size };
    files.set(MANIFEST, `${JSON.stringify(manifest, void 0, 2)}
`);
    return {
      files,
      at: (version) => new _LedgerView(version, manifest, entries, shards, records, this.fallback)
    };
  }
};
function refuseFile(path, text) {
  refuseLaterState(text);
  throw ledgerFailures.corrupt(path);
}
function groupByTask(entries) {
  const groups = /* @__PURE__ */ new Map();
  for (const { id, last } of entries) {
    for (const key of last?.task_keys ?? []) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(id);
    }
  }
  return groups;
}

export {
  LEDGER,
  REHEARSAL,
  RUNS,
  MANIFEST,
  recordKey,
  ledgerPath,
  isKnownPath,
  parseStored,
  parseManifest,
  laterFormat,
  LedgerView
};
