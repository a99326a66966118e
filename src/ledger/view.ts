import * as z from "zod";
import { fold } from "../packet/model.js";
import { ledgerFailures } from "./messages.js";
import {
  type Attempt,
  digest,
  entrySchema,
  type IndexEntry,
  LEDGER_FORMAT,
  type PacketRecord,
  recordSchema,
  refuseLaterState,
  toIndexEntry,
} from "./record.js";
import { LEDGER, RUNS } from "./refs.js";

/** One version of the ledger's files. */
export interface LedgerVersion {
  readonly commit: string;
  read(paths: string[]): (string | undefined)[];
}

/** Text by path. Undefined deletes the file. */
export type Files = Map<string, string | undefined>;

export const MANIFEST = "ledger.json";

const manifestSchema = z.looseObject({
  format: z.literal(LEDGER_FORMAT),
  /** Tells this ledger from one started in its place. */
  id: z.string(),
  /** Counts writes, so that a rewind shows even in a shallow clone. */
  sequence: z.int(),
  /** Counts records, so that a lost index file shows. */
  packets: z.int(),
});
export type Manifest = z.output<typeof manifestSchema>;

const laterManifestSchema = z.object({ format: z.number().gt(LEDGER_FORMAT) });
const shardSchema = z.array(entrySchema);

/** Ids may be long, Chinese or differ only in case, so files are named by a hash. */
export function recordKey(id: string): string {
  return digest(fold(id));
}

export const ledgerPath = {
  // Not `packets/`: git would search the default branch's folder of that name once for every record it sends.
  record: (key: string): string => `records/${key.slice(0, 2)}/${key}.json`,
  prompt: (key: string): string => `prompts/${key.slice(0, 2)}/${key}.md`,
  shard: (key: string): string => `index/${key.slice(0, 2)}.json`,
};

/** Whether this release writes such a file. A later one may add others. */
export function isKnownPath(path: string): boolean {
  return (
    path === MANIFEST ||
    /^(index\/\w\w\.json|records\/\w\w\/\w{32}\.json|prompts\/\w\w\/\w{32}\.md)$/.test(path)
  );
}

const SHARDS = Array.from({ length: 256 }, (_, shard) =>
  ledgerPath.shard(shard.toString(16).padStart(2, "0")),
);

/** The value, or nothing when the text is absent, not JSON, or not of this shape. */
export function parseStored<T>(schema: z.ZodType<T>, text: string | undefined): T | undefined {
  try {
    return schema.safeParse(JSON.parse(text ?? "")).data;
  } catch {
    return undefined;
  }
}

export function parseManifest(text: string | undefined): Manifest | undefined {
  return parseStored(manifestSchema, text);
}

export function laterFormat(manifest: string | undefined): number | undefined {
  return parseStored(laterManifestSchema, manifest)?.format;
}

/** The ledger at one version. The index is read whole; a record is read when it is asked for. */
export class LedgerView {
  private idsByTask: Map<string, string[]> | undefined;

  private constructor(
    readonly version: LedgerVersion | undefined,
    readonly manifest: Manifest | undefined,
    /** By folded id. */
    readonly entries: ReadonlyMap<string, IndexEntry>,
    private readonly shards: ReadonlyMap<string, IndexEntry[]>,
    private readonly records: Map<string, PacketRecord>,
    readonly fallback?: LedgerView,
  ) {}

  /** The view where there is no ledger. `exists` tells it from an empty one. */
  static absent(): LedgerView {
    return new LedgerView(undefined, undefined, new Map(), new Map(), new Map());
  }

  static open(version: LedgerVersion): LedgerView {
    const [head, ...texts] = version.read([MANIFEST, ...SHARDS]);
    const manifest = parseManifest(head);
    if (!manifest) {
      const format = laterFormat(head);
      throw format ? ledgerFailures.laterFormat(format) : ledgerFailures.corrupt(MANIFEST);
    }

    const shards = new Map<string, IndexEntry[]>();
    const entries = new Map<string, IndexEntry>();
    for (const [index, text] of texts.entries()) {
      if (text === undefined) continue;
      const path = SHARDS[index] as string;
      const shard = parseStored(shardSchema, text);
      if (!shard) refuseFile(path, text);
      shards.set(path, shard);
      for (const entry of shard) entries.set(fold(entry.id), entry);
    }
    if (entries.size !== manifest.packets) throw ledgerFailures.corrupt("index/");
    return new LedgerView(version, manifest, entries, shards, new Map());
  }

  /** The same view, in which an id that it lacks is looked up in another. `entries` lists only its own. */
  withFallback(fallback: LedgerView | undefined): LedgerView {
    return new LedgerView(this.version, this.manifest, this.entries, this.shards, this.records, fallback);
  }

  get exists(): boolean {
    return this.manifest !== undefined;
  }

  entry(id: string): IndexEntry | undefined {
    return this.entries.get(fold(id)) ?? this.fallback?.entry(id);
  }

  /** Its own, and those that only the fallback has. */
  allIds(): string[] {
    const others = this.fallback?.allIds().filter((id) => !this.entries.has(fold(id))) ?? [];
    return [...others, ...[...this.entries.values()].map(({ id }) => id)];
  }

  /** Where git holds a packet's record. Only the run ledger has a fallback. */
  reference(id: string): string {
    const { branch } = this.fallback && this.entries.has(fold(id)) ? RUNS : LEDGER;
    return `${ledgerPath.record(recordKey(id))}@${branch.replace("refs/heads/", "")}`;
  }

  findIdByLease(lease: string): string | undefined {
    const [key = ""] = lease.split("-");
    return this.shards.get(ledgerPath.shard(key))?.find((entry) => recordKey(entry.id) === key)?.id;
  }

  /** The packets that were sent with this `taskKey`, or edited to it since. */
  findIdsByTask(taskKey: string): string[] {
    this.idsByTask ??= groupByTask(this.entries.values());
    return [...(this.fallback?.findIdsByTask(taskKey) ?? []), ...(this.idsByTask.get(taskKey) ?? [])];
  }

  /** Reads many records in one call, ahead of `record`. */
  preload(ids: string[]): void {
    this.fallback?.preload(ids);
    const unread = ids.filter((id) => this.entries.has(fold(id)) && !this.records.has(fold(id)));
    if (unread.length === 0) return;
    const paths = unread.map((id) => ledgerPath.record(recordKey(id)));
    for (const [index, text] of (this.version?.read(paths) ?? []).entries()) {
      const record = parseStored(recordSchema, text);
      if (!record || fold(record.id) !== fold(unread[index] as string))
        refuseFile(paths[index] as string, text);
      this.records.set(fold(record.id), record);
    }
  }

  record(id: string): PacketRecord | undefined {
    this.preload([id]);
    return this.records.get(fold(id)) ?? this.fallback?.record(id);
  }

  lastAttempt(id: string): Attempt | undefined {
    return this.record(id)?.attempts.at(-1);
  }

  /** The records of the packets that are not settled. */
  openRecords(): PacketRecord[] {
    const ids = [...this.entries.values()].filter((entry) => entry.open).map((entry) => entry.id);
    this.preload(ids);
    return ids.map((id) => this.record(id) as PacketRecord);
  }

  findPrompt(id: string): string | undefined {
    return this.version?.read([ledgerPath.prompt(recordKey(id))])[0];
  }

  /** For an attempt that can be received, which always has one. */
  prompt(id: string): string {
    const text = this.findPrompt(id);
    if (text === undefined) throw ledgerFailures.corrupt(ledgerPath.prompt(recordKey(id)));
    return text;
  }

  /** The files that store these records, and the view that they make once they are written. */
  with(
    changed: PacketRecord[],
    start: Pick<Manifest, "id" | "sequence"> & Partial<Manifest>,
  ): { files: Files; at(version: LedgerVersion | undefined): LedgerView } {
    const files: Files = new Map();
    const [entries, shards, records] = [new Map(this.entries), new Map(this.shards), new Map(this.records)];
    const touched = new Set<string>();
    for (const record of changed) {
      const [id, key, entry] = [fold(record.id), recordKey(record.id), toIndexEntry(record)];
      const others = shards.get(ledgerPath.shard(key))?.filter((each) => each !== entries.get(id)) ?? [];
      shards.set(ledgerPath.shard(key), [...others, entry]);
      touched.add(ledgerPath.shard(key));
      entries.set(id, entry);
      records.set(id, record);
      files.set(ledgerPath.record(key), `${JSON.stringify(record, undefined, 2)}\n`);
    }
    for (const path of touched) {
      const lines = shards.get(path)?.map((entry) => JSON.stringify(entry)) ?? [];
      files.set(path, `[\n${lines.sort().join(",\n")}\n]\n`);
    }
    const before = this.manifest ?? { format: LEDGER_FORMAT, ...start };
    const manifest: Manifest = { ...before, sequence: before.sequence + 1, packets: entries.size };
    files.set(MANIFEST, `${JSON.stringify(manifest, undefined, 2)}\n`);
    return {
      files,
      at: (version) => new LedgerView(version, manifest, entries, shards, records, this.fallback),
    };
  }
}

function refuseFile(path: string, text: string | undefined): never {
  refuseLaterState(text);
  throw ledgerFailures.corrupt(path);
}

function groupByTask(entries: Iterable<IndexEntry>): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const { id, last } of entries) {
    for (const key of last?.task_keys ?? []) {
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(id);
    }
  }
  return groups;
}
