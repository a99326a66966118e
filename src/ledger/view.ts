import { fold } from "../packet/model.js";
import type { Text } from "../text/text.js";
import {
  type Files,
  type LedgerVersion,
  laterFormat,
  ledgerPath,
  MANIFEST,
  type Manifest,
  parseManifest,
  parseStored,
  recordKey,
  SHARDS,
  shardSchema,
} from "./layout.js";
import { ledgerFailures } from "./messages.js";
import {
  type Attempt,
  type IndexEntry,
  LEDGER_FORMAT,
  type Outcome,
  outcomeSchema,
  type PacketRecord,
  recordSchema,
  refuseLaterState,
  toIndexEntry,
} from "./record.js";
import { LEDGER, RUNS } from "./refs.js";
import type { ResultFiles } from "./results/files.js";

/** What a view consults besides its own records. */
export interface OtherSources {
  /** The shared ledger, for the ids that the run ledger lacks. It is never written. */
  fallback?: LedgerView;
  /** Asked at each look-up, since the tip may move while the ledger stays as it is. */
  findResults?(): ResultFiles | undefined;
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
    private readonly sources: OtherSources = {},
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

  /** The same view, with more to consult. `entries` still lists only its own. */
  withSources(sources: OtherSources): LedgerView {
    const { version, manifest, entries, shards, records } = this;
    return new LedgerView(version, manifest, entries, shards, records, { ...this.sources, ...sources });
  }

  get exists(): boolean {
    return this.manifest !== undefined;
  }

  get fallback(): LedgerView | undefined {
    return this.sources.fallback;
  }

  get results(): ResultFiles | undefined {
    return this.sources.findResults?.();
  }

  entry(id: string): IndexEntry | undefined {
    const filed = this.findFiled(id);
    return filed ? toIndexEntry(filed) : (this.entries.get(fold(id)) ?? this.fallback?.entry(id));
  }

  /** Those of the fallback, of the result files and its own. */
  allIds(): string[] {
    const own = [...this.entries.values()].map(({ id }) => id);
    const ids = [...(this.fallback?.allIds() ?? []), ...(this.results?.ids ?? []), ...own];
    return [...new Map(ids.map((id) => [fold(id), id])).values()];
  }

  /** Whether the packet has a result file, and dispatch has not sent it. No file is opened. */
  hasResultFile(id: string): boolean {
    return !(this.fallback ?? this).entries.get(fold(id))?.last && this.results?.has(id) === true;
  }

  /** Where a packet's record comes from. */
  sourceOf(id: string): "file" | "run" | "shared" {
    if (this.findFiled(id)) return "file";
    return this.fallback && this.entries.has(fold(id)) ? "run" : "shared";
  }

  /** Why the packet's result file keeps it, and so its dependants, from going on. */
  findResultHold(id: string): Text | undefined {
    return this.hasResultFile(id) ? this.results?.findHold(id, this.findOwn(id)?.attempts.at(-1)) : undefined;
  }

  /** Where a packet's record can be read. */
  reference(id: string): string {
    const source = this.sourceOf(id);
    if (source === "file") return this.results?.pathOf(id) ?? id;
    const { branch } = source === "run" ? RUNS : LEDGER;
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
    const filed = ids.filter((id) => this.hasResultFile(id));
    if (filed.length > 0) this.results?.preload(filed);
    this.preloadOwn(ids);
  }

  private preloadOwn(ids: string[]): void {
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
    return this.findFiled(id) ?? this.findOwn(id) ?? this.fallback?.record(id);
  }

  private findOwn(id: string): PacketRecord | undefined {
    this.preloadOwn([id]);
    return this.records.get(fold(id));
  }

  private findFiled(id: string): PacketRecord | undefined {
    return this.hasResultFile(id) ? this.results?.overrule(id, this.findOwn(id)) : undefined;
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

  /** What came of the comments and reviews with these keys. Undefined for one that no run has handled. */
  findOutcomes(keys: string[]): (Outcome | undefined)[] {
    const paths = keys.map(ledgerPath.outcome);
    const texts = this.version?.read(paths) ?? [];
    return paths.map((path, index) =>
      texts[index] === undefined
        ? undefined
        : (parseStored(outcomeSchema, texts[index]) ?? refuseFile(path, texts[index])),
    );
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
      at: (version) => new LedgerView(version, manifest, entries, shards, records, this.sources),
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
