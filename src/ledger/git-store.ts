import { setTimeout as sleep } from "node:timers/promises";
import { deleteRef, moveRef } from "../git/clone.js";
import type { Git } from "../git/git.js";
import { type NewCommit, readManyFiles, readObjects, writeCommit } from "../git/objects.js";
import { type Advertisement, Origin, type RefHost } from "../git/origin.js";
import { OwnRefs } from "../git/own-refs.js";
import { pushesElsewhere } from "../git/remote-url.js";
import type { Failure } from "../text/text.js";
import { type Files, type LedgerVersion, MANIFEST, parseManifest } from "./layout.js";
import type { LedgerStore } from "./ledger.js";
import { ledgerFailures } from "./messages.js";
import type { LedgerRefs } from "./refs.js";
import { LedgerView } from "./view.js";

/**
 * For a host that refuses the mirror: while this branch exists, the mirror is neither read nor written. It is a ref
 * and not a setting, because a writer that went on using the mirror would take the others' writes for damage.
 */
const NO_MIRROR = "refs/heads/handoff-no-mirror";

/** A host that has one of these is someone's working clone, or was overwritten with one by `git push --mirror`. */
const CLONE_REFS = ["HEAD", "main", "master", "handoff-ledger"].map((name) => `refs/remotes/origin/${name}`);

export interface Heads {
  branch: string | undefined;
  mirror: string | undefined;
  /** The last version that this clone saw. It outlives both remote refs. */
  seen: string | undefined;
  /** The host is a working clone, so its mirror may be only the last version that it saw. */
  hostIsClone: boolean;
}

/** Refs are listed one after another, so a listing made during a push can look like damage. */
const REREAD_WAITS_MS = [50, 250, 700];

/** From this many on, listing the whole ledger costs less than looking each path up. */
const MANY_FILES = 500;

export function versionAt(git: Git, commit: string): LedgerVersion {
  const read = (paths: string[]): (string | undefined)[] =>
    paths.length < MANY_FILES
      ? readTexts(git, [commit], paths)
      : readManyFiles(git, commit, paths).map((content) => content?.toString());
  return { commit, read };
}

/** Each path at each commit, grouped by path. */
export function readTexts(git: Git, commits: string[], paths: string[]): (string | undefined)[] {
  const names = paths.flatMap((path) => commits.map((commit) => `${commit}:${path}`));
  return readObjects(git, names).map((content) => content?.toString());
}

export class GitStore implements LedgerStore {
  private heads: Heads = { branch: undefined, mirror: undefined, seen: undefined, hostIsClone: false };
  private usesMirror = true;
  private pushesElsewhere: boolean | undefined;

  constructor(
    readonly git: Git,
    readonly host: RefHost,
    private readonly refs: LedgerRefs,
    /** Lists the given refs on the host. The caller may list refs of its own in the same request. */
    private readonly advertise: (refs: string[]) => Promise<Advertisement>,
  ) {}

  async load(): Promise<LedgerVersion | undefined> {
    for (let tries = 0; ; tries++) {
      const { branch, mirror, seen } = await this.readHeads();
      if (branch) await this.host.fetch([branch], 1);
      const damage = this.findDamage();
      if (!damage) {
        if (branch && branch !== seen) this.remember(branch, seen);
        return branch === undefined ? undefined : versionAt(this.git, branch);
      }
      const wait = REREAD_WAITS_MS[tries];
      if (wait !== undefined) {
        await sleep(wait);
        continue;
      }
      // Throws for corrupt content, which is a more useful error than that the refs differ.
      if (branch && branch !== mirror) LedgerView.open(versionAt(this.git, branch));
      throw damage;
    }
  }

  write(
    base: LedgerVersion | undefined,
    files: Files,
    message: string,
    at: Date,
  ): Promise<LedgerVersion | { error: string }> {
    const parents = base ? [base.commit] : [];
    return this.publish({ parents, files, message, at }, base?.commit);
  }

  /** Puts a commit in the place of `expected`, and of the mirror as it was last read. */
  async publish(
    content: NewCommit,
    expected: string | undefined,
  ): Promise<LedgerVersion | { error: string }> {
    this.pushesElsewhere ??= this.host instanceof Origin && pushesElsewhere(this.git);
    if (this.pushesElsewhere) throw ledgerFailures.pushesElsewhere();
    // The marker keeps services that build every branch from building this one.
    const commit = writeCommit(this.git, { ...content, message: `${content.message} [skip ci]` });
    const updates = [
      { ref: this.refs.branch, expected },
      ...(this.usesMirror ? [{ ref: this.refs.mirror, expected: this.heads.mirror }] : []),
    ];
    const error = await this.host.swap(updates, commit);
    if (error !== undefined) return { error };
    this.remember(commit, this.heads.seen);
    return versionAt(this.git, commit);
  }

  async readHeads(): Promise<Heads> {
    // Before the host is asked, so that what another process sees meanwhile cannot look like a rewind.
    const seen = this.readSeen();
    const { refs } = await this.advertise([this.refs.branch, this.refs.mirror, NO_MIRROR, ...CLONE_REFS]);
    this.usesMirror = !(this.host instanceof Origin && refs.has(NO_MIRROR));
    const mirror = this.usesMirror ? refs.get(this.refs.mirror) : undefined;
    const hostIsClone = this.host instanceof Origin && CLONE_REFS.some((ref) => refs.has(ref));
    this.heads = { branch: refs.get(this.refs.branch), mirror, seen, hostIsClone };
    return this.heads;
  }

  /** As of the latest look at the host. */
  get hostIsClone(): boolean {
    return this.heads.hostIsClone;
  }

  /** For starting over, when the host has no trace of a ledger that this clone remembers. */
  forget(): void {
    deleteRef(this.git, this.refs.seen);
  }

  /** The first release stored `seen` under the mirror's name. Such a ref is renamed, so as not to pass for a mirror. */
  private readSeen(): string | undefined {
    const names = [this.refs.branch, this.refs.mirror, this.refs.seen];
    const { refs } = new OwnRefs(this.git).list(names);
    const [branch, mirror, seen] = names.map((name) => refs.get(name));
    const isOwnMirror = !(this.host instanceof Origin) && (branch ?? seen) !== undefined;
    if (!mirror || isOwnMirror) return seen;
    const move = `update ${this.refs.seen} ${mirror}\ndelete ${this.refs.mirror} ${mirror}\n`;
    this.git.tryRun(["update-ref", "--stdin"], move);
    return mirror;
  }

  private findDamage(): Failure | undefined {
    const { branch, mirror, seen, hostIsClone } = this.heads;
    const mirrored = mirror !== undefined && !hostIsClone;
    if (!branch) return mirrored || seen ? ledgerFailures.deleted(mirrored) : undefined;
    // A fork or a migration brings the branch alone. The next write restores the mirror.
    if (mirror && mirror !== branch) return ledgerFailures.moved();
    if (!seen || seen === branch) return undefined;
    const [now, before] = readTexts(this.git, [branch, seen], [MANIFEST]).map(parseManifest);
    const isRewound = now && before && now.id === before.id && now.sequence <= before.sequence;
    return isRewound ? ledgerFailures.moved() : undefined;
  }

  /** Losing this race to another process is harmless: it has seen a version at least as new. */
  private remember(commit: string, previous: string | undefined): void {
    if (moveRef(this.git, this.refs.seen, commit, previous)) this.heads.seen = commit;
  }
}
