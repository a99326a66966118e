// A worktree that copies a working tree, and the way back for its edits. The user's index and HEAD are never touched.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";
import { type Snapshot, takeSnapshot } from "./snapshot.js";

const IDENTITY = {
  GIT_AUTHOR_NAME: "handoff",
  GIT_AUTHOR_EMAIL: "handoff@invalid",
  GIT_COMMITTER_NAME: "handoff",
  GIT_COMMITTER_EMAIL: "handoff@invalid",
};
const APPLY = ["apply", "--whitespace=nowarn", "--no-ignore-whitespace"];

/** Fills an empty folder with the working tree as it is. What is uncommitted here is uncommitted there. */
export function addWorktree(git: Git, folder: string): Snapshot {
  const snapshot = takeSnapshot(git);
  const head = git.commitAt("HEAD") ?? commit(git, snapshot.committed);
  git.text(["worktree", "add", "--quiet", "--detach", "--no-checkout", folder, head]);
  const worktree = git.at(folder);
  worktree.text(["read-tree", "--reset", "-u", "--no-recurse-submodules", snapshot.files]);
  if (snapshot.files !== snapshot.committed)
    worktree.text(["read-tree", "--reset", "--no-recurse-submodules", head]);
  return snapshot;
}

export function removeWorktree(git: Git, folder: string): void {
  // git would be stopped at its time limit in a large `node_modules`.
  rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  git.tryRun(["worktree", "remove", "--force", "--force", folder]);
}

export function diffTrees(git: Git, from: string, to: string): Buffer {
  return git.bytes(["diff-tree", "--patch", "--binary", "--ignore-submodules=none", from, to]);
}

/** Whether there is work in a submodule or another repository inside this one, which the patch does not hold. */
export function hasNestedWork(git: Git, patch: Buffer): boolean {
  if (/^(new file mode|index \S+) 160000$/m.test(patch.toString("latin1"))) return true;
  const status = ["submodule", "--quiet", "foreach", "--recursive", "git status --porcelain"];
  return existsSync(join(git.directory, ".gitmodules")) && git.text(status) !== "";
}

/** Merges the change between two trees into the working tree. If any paths collide, gives them and changes nothing. */
export function mergeIntoWorkingTree(git: Git, from: string, to: string): string[] {
  const now = takeSnapshot(git).files;
  let merged = to;
  if (now !== from) {
    // git 2.38 has no option to name a merge base.
    const base = commit(git, from);
    const sides = [now, to].map((tree) => commit(git, tree, base));
    const options = ["--write-tree", "--name-only", "--no-messages", "-z"];
    const { ok, status, stdout, error } = git.tryRun(["merge-tree", ...options, ...sides]);
    const [tree = "", ...collisions] = stdout.toString().split("\0").filter(Boolean);
    if (status === 1 && collisions.length > 0) return collisions;
    if (!ok) throw gitFailures.failed("merge-tree", error);
    merged = tree;
  }
  if (merged !== now) git.text(APPLY, diffTrees(git, now, merged));
  return [];
}

/** Applies a patch to each file that it still fits. Says whether that was all of them. */
export function applyWhatFits(git: Git, patch: Buffer): boolean {
  if (git.tryRun(APPLY, patch).ok) return true;
  // Latin-1 gives every byte back.
  for (const part of patch.toString("latin1").split(/(?<=\n)(?=diff --git )/))
    git.tryRun(APPLY, Buffer.from(part, "latin1"));
  return false;
}

function commit(git: Git, tree: string, parent?: string): string {
  const parents = parent ? ["-p", parent] : [];
  return git.with(IDENTITY).text(["commit-tree", "--no-gpg-sign", ...parents, "-m", "handoff", tree]);
}
