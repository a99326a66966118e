import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";

const BOT = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };

/** Every difference between a commit and the working tree, committed or not, but for ignored files. */
export function diffWorkingTree(git: Git, base: string): Buffer {
  const ownIndex = git.text(["rev-parse", "--path-format=absolute", "--git-path", "index"]);
  return withTemporaryIndex(git, (indexed, path) => {
    // A copy of the index keeps files that were added by force, and avoids any lock that a killed git left behind.
    cpSync(ownIndex, path, { preserveTimestamps: true });
    indexed.text(["add", "--all"]);
    return indexed.bytes(["diff-index", "--cached", "--patch", "--binary", base]);
  });
}

/** Commits a patch on the commit that it was made from. The working tree is left alone, so nothing in the patch can run. */
export function commitPatch(git: Git, patch: Buffer, base: string, message: string): string {
  const tree = withTemporaryIndex(git, (indexed) => {
    indexed.text(["read-tree", base]);
    const { ok, error } = indexed.tryRun(["apply", "--cached", "--whitespace=nowarn"], patch);
    if (!ok) throw gitFailures.patchRefused(base, error);
    return indexed.text(["write-tree"]);
  });
  return commitTree(git, tree, base, message);
}

/** Makes a commit's change again on `tip`, as cherry-pick would, with no working tree and no history between the two. */
export function replayCommit(
  git: Git,
  commit: string,
  tip: string,
  message: string,
): { commit: string } | "conflict" | "empty" {
  const tipTree = git.text(["rev-parse", `${tip}^{tree}`]);
  // With the same parent, that parent is the merge base. git 2.38 has no option to name one.
  const sibling = commitTree(git, tipTree, `${commit}^`, "The tip");
  const { ok, status, stdout, error } = git.tryRun(["merge-tree", "--write-tree", sibling, commit]);
  if (status === 1) return "conflict";
  if (!ok) throw gitFailures.merge(error);
  const tree = stdout.toString().trim();
  return tree === tipTree ? "empty" : { commit: commitTree(git, tree, tip, message) };
}

/** Brings a commit's files into the index and the working tree, as edits that are not committed. */
export function restoreEdits(git: Git, commit: string): void {
  git.tryRun(["update-index", "-q", "--refresh"]);
  git.text(["read-tree", "-m", "-u", "HEAD", commit]);
}

/** The latest commit at or before `head` whose message holds the text. */
export function findCommit(git: Git, head: string, text: string): string | undefined {
  return git.text(["rev-list", "--max-count=1", "--fixed-strings", `--grep=${text}`, head]) || undefined;
}

export function checkOut(git: Git, commit: string): void {
  git.text(["checkout", "--quiet", "--force", "--detach", commit]);
}

function commitTree(git: Git, tree: string, parent: string, message: string): string {
  return git
    .with({
      GIT_AUTHOR_NAME: BOT.name,
      GIT_AUTHOR_EMAIL: BOT.email,
      GIT_COMMITTER_NAME: BOT.name,
      GIT_COMMITTER_EMAIL: BOT.email,
    })
    .text(["commit-tree", "--no-gpg-sign", "-p", parent, "-m", message, tree]);
}

export function withTemporaryIndex<T>(git: Git, use: (indexed: Git, path: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "handoff-index-"));
  const path = join(folder, "index");
  try {
    return use(git.with({ GIT_INDEX_FILE: path }), path);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
