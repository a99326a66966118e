import type { Git } from "../git/git.js";
import {
  commitsTouching,
  hasWholeHistory,
  isAncestor,
  listHistoricalPaths,
  listObjects,
} from "../git/objects.js";
import { type Heads, readTexts } from "./git-store.js";
import {
  type Files,
  isKnownPath,
  laterFormat,
  ledgerPath,
  MANIFEST,
  type Manifest,
  parseManifest,
  parseStored,
  recordKey,
} from "./layout.js";
import { ledgerFailures } from "./messages.js";
import { type LogEvent, type PacketRecord, recordSchema, refuseLaterState } from "./record.js";

export interface Salvaged {
  key: string;
  /** Absent when no version of it can be read. */
  record: PacketRecord | undefined;
  /** It comes from the history, so something has happened to the packet since. */
  outdated: boolean;
}

/** What survives of a damaged ledger, on the host and in this clone. It only reads. */
export class Salvage {
  /** The mirror comes first and wins ties, since only this program writes it. */
  private readonly heads: string[];
  /** The latest version here is one that some clone saw, so there may have been later ones. */
  readonly mayLackWrites: boolean;

  constructor(
    private readonly git: Git,
    { mirror, branch, seen, hostIsClone }: Heads,
  ) {
    if (hostIsClone && !branch && !seen) throw ledgerFailures.missing();
    const hosted = [...new Set([mirror, branch])].filter((head) => head !== undefined);
    const [before] = this.manifestsAt(seen ? [seen] : []);
    // What this clone remembers of an earlier ledger says nothing about one that was started in its place.
    const replaced = before !== undefined && this.manifestsAt(hosted).some(({ id }) => id !== before.id);
    const remembered = seen && !replaced && !hosted.some((head) => isAncestor(git, seen, head)) ? [seen] : [];
    this.heads = [...hosted, ...remembered];
    this.mayLackWrites = remembered.length > 0 || (hostIsClone && mirror !== undefined && mirror !== branch);
    if (this.heads.length === 0) throw ledgerFailures.missing();
  }

  /** The commits to build on. A host refuses a parent whose history is cut off by a shallow clone. */
  parents(): string[] {
    return this.heads.filter((head) => hasWholeHistory(this.git, head));
  }

  /** The ledger's manifest, with the highest count of writes that any clone may have seen. */
  identity(): Manifest {
    const format = laterFormat(this.read(this.heads, MANIFEST)[0]);
    if (format) throw ledgerFailures.laterFormat(format);
    const manifests = this.manifestsAt(this.readableVersions());
    const [first] = manifests;
    if (!first) throw ledgerFailures.beyondRepair();
    return { ...first, sequence: manifests.reduce((most, { sequence }) => Math.max(most, sequence), 0) };
  }

  /** The outcomes of requests, and the files that a later release has added. */
  otherFiles(): Files {
    const [commit] = this.readableVersions();
    if (!commit) return new Map();
    const paths = listObjects(this.git, commit, "", { recursive: true })
      .map(({ path }) => path)
      .filter((path) => !isKnownPath(path));
    const texts = readTexts(this.git, [commit], paths);
    return new Map(paths.map((path, index) => [path, texts[index]]));
  }

  /** Every record that the ledger ever held. */
  records(): Salvaged[] {
    const keys = listHistoricalPaths(this.git, this.heads, "records").flatMap(
      (path) => /^records\/\w\w\/(\w{32})\.json$/.exec(path)?.[1] ?? [],
    );
    const texts = this.readAtHeads(keys.map(ledgerPath.record));
    return keys.map((key, index) => {
      const [trusted] = texts[index] ?? [];
      if (!parseStored(recordSchema, trusted)) refuseLaterState(trusted);
      const current = latestVersion(key, texts[index] ?? []);
      if (current) return { key, record: current, outdated: false };
      const path = ledgerPath.record(key);
      const record = latestVersion(key, this.read(commitsTouching(this.git, this.heads, path), path));
      return { key, record, outdated: true };
    });
  }

  /** The prompt of a record's last attempt. Another head may hold that of an earlier one. */
  findPrompt({ id, attempts }: PacketRecord): string | undefined {
    const key = recordKey(id);
    const [records = [], prompts = []] = this.readAtHeads([ledgerPath.record(key), ledgerPath.prompt(key)]);
    const parseClaim = (text: string | undefined): string | undefined =>
      parseStored(recordSchema, text)?.attempts.at(-1)?.claim;
    return prompts.find((prompt, head) => prompt && parseClaim(records[head]) === attempts.at(-1)?.claim);
  }

  /** The heads that have a manifest, or else the commits in their history that do. */
  private readableVersions(): string[] {
    const readable = (commits: string[]): string[] => {
      const manifests = this.read(commits, MANIFEST);
      return commits.filter((_, index) => parseManifest(manifests[index]));
    };
    const current = readable(this.heads);
    return current.length > 0 ? current : readable(commitsTouching(this.git, this.heads, MANIFEST));
  }

  private manifestsAt(commits: string[]): Manifest[] {
    return this.read(commits, MANIFEST).flatMap((text) => parseManifest(text) ?? []);
  }

  /** For each path, its text at each head. */
  private readAtHeads(paths: string[]): (string | undefined)[][] {
    const texts = readTexts(this.git, this.heads, paths);
    const count = this.heads.length;
    return paths.map((_, index) => texts.slice(index * count, (index + 1) * count));
  }

  private read(commits: string[], path: string): (string | undefined)[] {
    return readTexts(this.git, commits, [path]);
  }
}

/**
 * Every change adds to a record's log, so the longest log is the latest version. Versions fork where a clone that
 * had missed some writes made a repair. The one with more attempts or events then wins, and the log keeps the events of all.
 */
function latestVersion(key: string, texts: (string | undefined)[]): PacketRecord | undefined {
  const known = ({ log }: PacketRecord): number => log.filter(({ event }) => event !== "repaired").length;
  const [best, ...others] = texts
    .flatMap((text) => parseStored(recordSchema, text) ?? [])
    .filter(({ id }) => recordKey(id) === key)
    .sort(
      (a, b) => b.attempts.length - a.attempts.length || known(b) - known(a) || b.log.length - a.log.length,
    );
  return best && { ...best, log: others.map(({ log }) => log).reduce(joinLogs, best.log) };
}

function joinLogs(log: LogEvent[], other: LogEvent[]): LogEvent[] {
  const writes = new Set(log.map(({ nonce }) => nonce));
  const missed = other.filter(({ nonce }) => !writes.has(nonce));
  return missed.length === 0 ? log : [...log, ...missed].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}
