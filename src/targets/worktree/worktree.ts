import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, relative } from "node:path";
import type { Answer, SendRequest } from "../../dispatch/ports.js";
import type { Git } from "../../git/git.js";
import { withTemporaryIndex } from "../../git/patch.js";
import { type Snapshot, takeSnapshot } from "../../git/snapshot.js";
import { applyWhatFits, diffTrees, hasNestedWork } from "../../git/worktree.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { asFailure, Failure } from "../../text/text.js";
import { runSetup } from "../../verify/checks.js";
import { explainCheck } from "../../verify/messages.js";
import { endWork, findWork } from "../../verify/started-work.js";
import { checkOutInCopy, createCopy } from "../../work/copy.js";
import { removePath, withScratchFolder } from "../../work/files.js";
import { land, settleLanding, stagingOf } from "../../work/land.js";
import { planMerge } from "../../work/merge.js";
import { workFailures } from "../../work/messages.js";
import { worktreeFailures, worktreeWords } from "./messages.js";

/** What another process needs to save the edits, should the one that made the worktree die. */
interface State {
  id: string;
  claim: string;
  folder: string;
  /** Where its edits are written when its agent has stopped. */
  patch: string;
  /** The patch of the attempt before, from which it starts. */
  earlier?: string;
  /** What its edits are measured from. Absent until the agent is about to start. */
  start?: Snapshot;
  /** As the agent left it. Present once the patch is written. */
  end?: Snapshot;
}

export type Edits = Pick<Answer, "keptEdits" | "notApplied">;

/** The patch that an earlier attempt left in this clone. Only the name is taken from the ledger, which others write. */
export function findEarlierPatch(patches: string, { keptEdits }: SendRequest): string | undefined {
  const patch = keptEdits?.endsWith(".patch") ? join(patches, basename(keptEdits)) : undefined;
  return patch && existsSync(patch) ? patch : undefined;
}

/** One attempt's worktree. It is removed only when its edits are in a patch or in the user's working tree. */
export class Worktree {
  readonly git: Git;

  private constructor(
    private readonly home: Git,
    private readonly stateFile: string,
    private readonly state: State,
  ) {
    const objects = home.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
    this.git = home.at(state.folder).with({ GIT_OBJECT_DIRECTORY: objects });
  }

  /** An empty folder. It is not under `.git`, which an agent's sandbox may make read-only. */
  static create(home: Git, stateFile: string, patches: string, request: SendRequest): Worktree {
    const { id, claim, attempt } = request.pointer;
    const folder = realpathSync(mkdtempSync(join(tmpdir(), "handoff-worktree-")));
    const patch = join(patches, `${id}-${attempt}-${claim.slice(0, 6)}.patch`);
    const earlier = findEarlierPatch(patches, request);
    const worktree = new Worktree(home, stateFile, { id, claim, folder, patch, earlier });
    worktree.save({});
    return worktree;
  }

  static find(home: Git, stateFile: string): Worktree | undefined {
    if (!existsSync(stateFile)) return undefined;
    return new Worktree(home, stateFile, JSON.parse(readFileSync(stateFile, "utf8")) as State);
  }

  get hasStarted(): boolean {
    return this.state.start !== undefined;
  }

  /** Copies the working tree and runs `setup`, whose changes are not the agent's. */
  async prepare(setup: string[] | undefined): Promise<Snapshot> {
    const { files } = takeSnapshot(this.home);
    createCopy(this.home, this.state.folder);
    checkOutInCopy(this.home, this.state.folder, files, this.home.commitAt("HEAD"));
    const copied = { files, committed: files };
    if (!setup) return copied;
    const result = await runSetup(setup, this.state.folder);
    if (result.outcome !== "passed") throw new Failure("setup-failed", explainCheck(result));
    return takeSnapshot(this.git, copied);
  }

  /** Call it just before the agent starts. Gives the earlier attempt's patch if only part of it could be restored. */
  begin(start: Snapshot): string | undefined {
    const { earlier } = this.state;
    const isWhole = !earlier || applyWhatFits(this.git, readFileSync(earlier));
    this.save({ start });
    return isWhole ? undefined : earlier;
  }

  /** Call it when the agent has stopped, and before any check runs. */
  writePatch(): Snapshot | undefined {
    const { start, end: written, patch: path } = this.state;
    if (!start || written) return written;
    const end = takeSnapshot(this.git, start);
    const patch = end.files === start.files ? Buffer.alloc(0) : diffTrees(this.git, start.files, end.files);
    if (hasNestedWork(this.git, patch)) throw worktreeFailures.nestedWork();
    if (patch.length > 0) {
      mkdirSync(dirname(path), { recursive: true });
      writeAtomically(path, patch);
    }
    this.save({ end });
    return end;
  }

  /** Keeps the edits as a patch and removes the worktree, or else leaves the worktree as their place. */
  close(): Edits {
    const { folder, start, end, earlier, patch } = this.state;
    if (start && !end && !existsSync(folder)) {
      this.remove();
      return { ...this.keptIn(earlier), notApplied: worktreeWords.gone(folder) };
    }
    try {
      this.writePatch();
    } catch (error) {
      return { keptEdits: folder, notApplied: asFailure(error).text };
    }
    this.remove();
    return this.keptIn(start ? patch : earlier);
  }

  /** The same for an attempt that was cut off, whose retry must not answer for what others change from now on. */
  abandon(): Edits {
    settleLanding(join(dirname(this.stateFile), "landing"));
    try {
      const work = findWork(this.home, this.state.id);
      if (work?.claim === this.state.claim && !work.end) endWork(this.git, work);
    } catch {
      // The edits matter more, and the retry is only judged more strictly.
    }
    return this.close();
  }

  /** Moves a closed worktree's edits from their patch to the user's working tree: all of them, or none. */
  apply(): Edits {
    const { start, end, patch } = this.state;
    if (!start || !end || end.files === start.files) return {};
    try {
      withScratchFolder((scratch) => this.merge(start.files, end.files, scratch));
    } catch (error) {
      return { ...this.keptIn(patch), notApplied: asFailure(error).text };
    }
    rmSync(patch, { force: true });
    return {};
  }

  private merge(from: string, to: string, scratch: string): void {
    const paths = this.home.records(["diff-tree", "-r", "-z", "--no-renames", "--name-only", from, to]);
    const unpack = (tree: string): string =>
      withTemporaryIndex(this.home, (indexed) => {
        indexed.text(["read-tree", tree]);
        // It fails for the paths that this side lacks, and writes the others.
        indexed.tryRun(["checkout-index", `--prefix=${scratch}/${tree}/`, "-z", "--stdin"], paths.join("\0"));
        return join(scratch, tree);
      });
    const journal = join(dirname(this.stateFile), "landing");
    const edits = { paths, before: unpack(from), after: unpack(to) };
    const { steps, collisions } = planMerge(this.home, edits, stagingOf(journal));
    if (collisions.length > 0) throw workFailures.collided(collisions);
    land(this.home.directory, steps, journal, `${journal}.done`);
  }

  remove(): void {
    try {
      removePath(this.state.folder);
    } catch {
      // It holds nothing that is needed, and the answer must not be lost over it.
    }
  }

  private keptIn(patch: string | undefined): Edits {
    return patch && existsSync(patch) ? { keptEdits: relative(this.home.directory, patch) } : {};
  }

  private save(changes: Partial<State>): void {
    writeAtomically(this.stateFile, JSON.stringify(Object.assign(this.state, changes)));
  }
}
