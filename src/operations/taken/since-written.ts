// Where the work stood when a `local_only` packet was written, and what has changed by the time that it is taken.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import * as z from "zod";
import { loadConfig } from "../../check/config.js";
import { Project } from "../../check/project.js";
import type { Git } from "../../git/git.js";
import { digest } from "../../ledger/record.js";
import { fold, idFromPath } from "../../packet/model.js";
import type { SinceWritten } from "../../prompt/since-written.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { gitFolderOf } from "../../work/places.js";
import { type Change, changeSchema, diff, joinChanges, pathsOf } from "../../work/tree/compare.js";
import { readIfPresent, withScratchFolder } from "../../work/tree/files.js";
import { takeSnapshot, withObjectsIn } from "../../work/tree/snapshot.js";
import { FolderTree } from "../workspace/folder-tree.js";
import type { Workspace } from "../workspace/workspace.js";

const noteSchema = z.object({
  branch: z.string().optional(),
  commit: z.string().optional(),
  uncommitted: z.array(changeSchema),
});
type Note = z.output<typeof noteSchema>;

const noteFile = ({ directory }: Git, id: string): string =>
  join(gitFolderOf(directory), "handoff", "written", `${digest(fold(id))}.json`);

const currentBranch = (git: Git): string | undefined =>
  git.maybe(["symbolic-ref", "--quiet", "--short", "HEAD"]);

/** Call it when these files have been written. It passes over any that is not a `local_only` packet. */
export function noteWhereWritten({ git, tree, configPath }: Workspace, paths: string[]): void {
  try {
    const { config } = loadConfig(tree, configPath);
    if (!config) return;
    const project = new Project(new FolderTree(git.directory), config);
    const local = paths.filter(
      (path) => project.paths.includes(path) && project.reading(path).packet?.contract.local_only,
    );
    if (local.length === 0) return;
    const commit = git.commitAt("HEAD");
    const note: Note = { branch: currentBranch(git), commit, uncommitted: changesSince(git, commit) };
    for (const file of local.map((path) => noteFile(git, idFromPath(path)))) {
      mkdirSync(dirname(file), { recursive: true });
      writeAtomically(file, JSON.stringify(note));
    }
  } catch {
    // There may be no repository, or a sandbox may make `.git` read-only. The packet is whole without a note.
  }
}

/** The branch that the packet was written on, if another is checked out now. */
export function findOtherBranch(git: Git, id: string): string | undefined {
  const branch = readNote(git, id)?.branch;
  return branch === currentBranch(git) ? undefined : branch;
}

/** Undefined if nothing says when the packet at `path` was written. Changes in the `packets` folder are left out. */
export function findSinceWritten(git: Git, path: string, packets: string): SinceWritten | undefined {
  const note = readNote(git, idFromPath(path)) ?? noteFromHistory(git, path);
  if (!note) return undefined;
  const { branch, commit, uncommitted } = note;
  const isGone = commit !== undefined && git.commitAt(commit) === undefined;
  const undone = uncommitted.map((change) => ({ ...change, before: change.after, after: change.before }));
  const outside = (changes: Change[]): string[] =>
    pathsOf(changes).filter((each) => !each.startsWith(`${packets}/`));
  return {
    written: { branch, commit },
    now: { branch: currentBranch(git), commit: git.commitAt("HEAD") },
    uncommitted: outside(uncommitted),
    changed: isGone ? undefined : outside(joinChanges(undone, changesSince(git, commit))),
  };
}

function readNote(git: Git, id: string): Note | undefined {
  return noteSchema.safeParse(JSON.parse(readIfPresent(noteFile(git, id)).toString() || "null")).data;
}

/** For a packet that came in a commit, as from another clone. */
function noteFromHistory(git: Git, path: string): Note | undefined {
  const commit = git.maybe(["rev-list", "-1", "HEAD", "--", path]);
  return commit ? { commit, uncommitted: [] } : undefined;
}

/** Without a commit, every file is new. */
function changesSince(git: Git, commit: string | undefined): Change[] {
  return withScratchFolder((objects) => {
    const scratch = withObjectsIn(git, objects);
    return diff(scratch, commit ?? scratch.text(["mktree"], ""), takeSnapshot(scratch).files);
  });
}
