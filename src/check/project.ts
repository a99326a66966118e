import { type Config, findAgent } from "../config/schema.js";
import { decodeText } from "../packet/decode.js";
import { fault, type Problem } from "../packet/fault.js";
import {
  fold,
  idFromPath,
  isMarkdown,
  isResultPath,
  isSkippedPath,
  type Packet,
  type Reading,
} from "../packet/model.js";
import type { Tree, TreeEntry } from "../packet/tree.js";
import { readArtifacts } from "../prompt/artifacts.js";
import { applyOwnWaivers } from "../prompt/inheritance.js";
import type { PromptInput } from "../prompt/prompt.js";
import { gatherRequirements } from "../prompt/requirements.js";
import { PacketReader, type ReadOptions } from "../reader/read.js";
import { TooLarge } from "../text/input.js";
import { Cycles } from "./cycles.js";
import { collectKnowledge } from "./knowledge.js";
import type { FindReceipts } from "./learned.js";

export type Read = (path: string, bytes: Uint8Array) => Reading;

export interface ProjectOptions {
  /** Replaces the default reader, for example with one that caches. */
  read?: Read;
  /** Files to treat as packets wherever they are. One from elsewhere takes the place of any packet with its id. */
  extra?: string[];
}

/** Bounds the bytes held at once. */
const READ_BATCH = 500;

export function readOptions({ aliases, limits, rules }: Config): ReadOptions {
  return { aliases, limits, keepSecrets: (rules.secret ?? "error") !== "error" };
}

export function createReader(config: Config): Read {
  const reader = new PacketReader(readOptions(config));
  return (path, bytes) => reader.read(path, bytes);
}

/** The packets of one tree. Ids come from the listing, so a file is opened only when something needs it. */
export class Project {
  /** The path of every packet, in order. */
  readonly paths: string[];
  /** The other files in the packets folder, less the results, in order. */
  readonly skipped: string[];
  readonly cycles = {
    depends_on: new Cycles((id) => this.existingIds(this.find(id)?.contract.depends_on ?? [])),
    reviews: new Cycles((id) => {
      const packet = this.find(id);
      return this.existingIds(packet ? this.findAwaited(packet, (each) => this.allReviewersOf(each)) : []);
    }),
    parent: new Cycles((id) => this.existingIds([this.find(id)?.contract.parent ?? ""])),
  };
  private readonly byId = new Map<string, string[]>();
  private readonly readings = new Map<string, Reading>();
  private readonly read: Read;
  /** The files that have been searched for `reviews`. */
  private readonly searched = new Set<string>();
  private reviewers: Map<string, string[]> | undefined;

  constructor(
    readonly tree: Tree,
    readonly config: Config,
    { read = createReader(config), extra = [] }: ProjectOptions = {},
  ) {
    this.read = read;
    const all = tree.list(config.packets);
    const listed = all.filter((entry) => this.isPacketEntry(entry));
    const extraPaths = new Set(extra);
    if (extra.length > 0) for (const { path } of listed) extraPaths.delete(path);
    const replaced = new Set([...extraPaths].map((path) => fold(idFromPath(path))));
    const entries = [
      ...(replaced.size > 0 ? listed.filter(({ path }) => !replaced.has(fold(idFromPath(path)))) : listed),
      ...[...extraPaths].map((path) => ({ path, kind: tree.kindOf(path) ?? "file" })),
    ];
    this.skipped = all
      .filter((entry) => entry.kind === "file" && !this.isPacketEntry(entry) && !extraPaths.has(entry.path))
      .map(({ path }) => path)
      .filter((path) => !isResultPath(config.packets, path))
      .sort();
    this.paths = entries.map((entry) => entry.path).sort();
    for (const { path, kind } of entries) {
      const id = fold(idFromPath(path));
      this.byId.set(id, [...(this.byId.get(id) ?? []), path]);
      if (kind !== "file") this.readings.set(path, { faults: [fault(1, { kind: "unreadable/link" })] });
    }
  }

  /** The files of each case-folded id. More than one is an error. */
  get ids(): ReadonlyMap<string, readonly string[]> {
    return this.byId;
  }

  findPaths(id: string): readonly string[] {
    return this.byId.get(fold(id)) ?? [];
  }

  has(path: string): boolean {
    return this.findPaths(idFromPath(path)).includes(path);
  }

  /** Reads many files in few calls, ahead of `reading`. */
  preload(paths: readonly string[]): void {
    for (const [path, content] of this.unreadContents(paths)) this.remember(path, content);
  }

  /** Preloads only the files whose text matches, which is far quicker where few do. Gives all that are loaded. */
  preloadMatching(paths: readonly string[], pattern: RegExp): string[] {
    for (const [path, content] of this.unreadContents(paths)) {
      if (content instanceof Error || pattern.test(decodeText(content) ?? "")) this.remember(path, content);
    }
    return paths.filter((path) => this.readings.has(path));
  }

  reading(path: string): Reading {
    this.preload([path]);
    return this.readings.get(path) as Reading;
  }

  /** Every packet that can be read, one at a time. None is kept, so a pass over them all needs little memory. */
  *eachPacket(): Generator<Packet> {
    for (const path of this.paths) {
      const wasKept = this.readings.has(path);
      const { packet } = this.reading(path);
      if (!wasKept) this.readings.delete(path);
      if (packet) yield packet;
    }
  }

  find(id: string): Packet | undefined {
    const [path] = this.findPaths(id);
    return path === undefined ? undefined : this.reading(path).packet;
  }

  /** The reviewers among these files, by the folded id of what they review. */
  findReviewers(paths: readonly string[]): Map<string, string[]> {
    const reviewers = new Map<string, string[]>();
    const unseen = paths.filter((path) => !this.searched.has(path));
    this.preloadMatching(unseen, /reviews["']?\s*[:：]/i);
    for (const path of unseen) this.searched.add(path);
    for (const path of paths) {
      const reviewed = this.readings.get(path)?.packet?.contract.reviews;
      if (reviewed !== undefined)
        reviewers.set(fold(reviewed), [...(reviewers.get(fold(reviewed)) ?? []), idFromPath(path)]);
    }
    return reviewers;
  }

  /** All that must be done before a packet goes. To depend on some work, or on a review of it, is to wait for the work and every review. */
  findAwaited(
    { contract: { depends_on, reviews } }: Packet,
    reviewersOf: (id: string) => string[],
  ): string[] {
    this.preload(depends_on.flatMap((id) => this.findPaths(id)));
    const works = depends_on
      .map((id) => this.find(id)?.contract.reviews ?? id)
      .filter((id) => fold(id) !== fold(reviews ?? ""));
    const all = [...depends_on, ...works, ...works.flatMap(reviewersOf), reviews ?? []].flat();
    return [...new Map(all.map((id) => [fold(id), id])).values()];
  }

  /** Root first. Where the chain breaks or loops, `brokenAt` is the id that could not be followed. */
  lineage(packet: Packet): { ancestors: Packet[]; brokenAt?: string } {
    const chain = new Set([packet]);
    const ancestors = (): Packet[] => [...chain].slice(1).reverse();
    for (let id = packet.contract.parent; id !== undefined; ) {
      const parent = this.find(id);
      if (!parent || chain.has(parent)) return { ancestors: ancestors(), brokenAt: id };
      chain.add(parent);
      id = parent.contract.parent;
    }
    return { ancestors: ancestors() };
  }

  /** A packet and its ancestors, each without the constraints that it has withdrawn. */
  lineageInForce(packet: Packet): { packet: Packet; ancestors: Packet[] } {
    const ancestors = applyOwnWaivers([...this.lineage(packet).ancestors, packet]);
    return { packet: ancestors.pop() as Packet, ancestors };
  }

  /**
   * Computes a value for a packet from its parent's value. `known` caches the results, so that each chain is walked
   * once. `above` is undefined where the chain starts, breaks or loops.
   */
  deriveFromParent<T>(packet: Packet, known: Map<Packet, T>, derive: (packet: Packet, above?: T) => T): T {
    const pending = new Set<Packet>();
    let next: Packet | undefined = packet;
    while (next && !known.has(next) && !pending.has(next)) {
      pending.add(next);
      next = next.contract.parent === undefined ? undefined : this.find(next.contract.parent);
    }
    let value = next && known.get(next);
    for (const each of [...pending].reverse()) {
      value = derive(each, value);
      known.set(each, value);
    }
    return value as T;
  }

  /** What the tree, and the receipts if there are any, contribute to a packet's prompt. */
  promptInput(packet: Packet, commit: string, findReceipts: FindReceipts = () => []): PromptInput {
    const artifacts = readArtifacts(packet, this.tree).filter((artifact) => "text" in artifact);
    const { config } = this;
    const target =
      findAgent(config, packet.contract.to)?.target ?? config.default_target ?? "repository_dispatch";
    const inForce = this.lineageInForce(packet);
    const requires = gatherRequirements(packet, inForce.ancestors, config);
    const known = collectKnowledge(this, packet, findReceipts);
    return { ...inForce, commit, artifacts, target, requires, known };
  }

  private allReviewersOf(id: string): string[] {
    this.reviewers ??= this.findReviewers(this.paths);
    return this.reviewers.get(fold(id)) ?? [];
  }

  private *unreadContents(paths: readonly string[]): Generator<[path: string, content: Uint8Array | Error]> {
    const unread = paths.filter((path) => !this.readings.has(path));
    for (let start = 0; start < unread.length; start += READ_BATCH) {
      const batch = unread.slice(start, start + READ_BATCH);
      for (const [index, content] of this.tree.read(batch).entries()) yield [batch[index] as string, content];
    }
  }

  private remember(path: string, content: Uint8Array | Error): void {
    const refusal = (error: Error): Problem =>
      error instanceof TooLarge
        ? { kind: "too-large/file", bytes: error.bytes, limit: this.config.limits.file_bytes }
        : { kind: "unreadable/file", detail: error.message };
    const reading =
      content instanceof Error ? { faults: [fault(1, refusal(content))] } : this.read(path, content);
    this.readings.set(path, reading);
  }

  /** Their files are read in one call, since each is about to be followed. */
  private existingIds(ids: string[]): string[] {
    this.preload(ids.flatMap((id) => this.findPaths(id)));
    return ids.map(fold).filter((id) => this.byId.has(id));
  }

  /** A link or a submodule of any name may hide packets, so it is reported and not passed over. */
  private isPacketEntry({ path, kind }: TreeEntry): boolean {
    return (
      !isSkippedPath(path.slice(this.config.packets.length + 1)) && (kind !== "file" || isMarkdown(path))
    );
  }
}
