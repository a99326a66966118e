// Work as patches and commits: how it is kept, how it leaves a runner, and how a retry gets it back.
import type { Git } from "../git/git.js";
import { gitFailures } from "../git/messages.js";
import { type Change, diff, pathsOf } from "./tree/compare.js";
import { withTemporaryIndex } from "./tree/snapshot.js";

const BOT = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };

/** A patch of all the changes between two trees but those in `except`. */
export function diffTrees(git: Git, from: string, to: string, except: Change[] = [], binary = true): Buffer {
  const end = except.length > 0 ? undoChanges(git, to, except) : to;
  return git.bytes([
    "diff-tree",
    "-r",
    "--patch",
    ...(binary ? ["--binary"] : []),
    "--ignore-submodules=none",
    from,
    end,
  ]);
}

export function undoChanges(git: Git, tree: string, changes: Change[]): string {
  // Mode 0 removes a path.
  const lines = changes.map(
    ({ path, before, after }) => `${before.replace(":", " ") || `0 ${after.slice(7)}`}\t${path}\0`,
  );
  return withTemporaryIndex(git, (indexed) => {
    indexed.text(["read-tree", tree]);
    indexed.text(["update-index", "-z", "--index-info"], lines.join(""));
    return indexed.text(["write-tree"]);
  });
}

/** Leaves a patch's edits uncommitted in each file that it still fits. Says whether that was all of them. */
export function restoreEdits(git: Git, patch: Buffer): boolean {
  const apply = (part: Buffer): boolean =>
    git.tryRun(["apply", "--whitespace=nowarn", "--no-ignore-whitespace", "--allow-empty"], part).ok;
  if (apply(patch)) return true;
  // Latin-1 gives every byte back.
  for (const part of patch.toString("latin1").split(/(?<=\n)(?=diff --git )/))
    apply(Buffer.from(part, "latin1"));
  return false;
}

/** Commits a patch on the commit that it was made from. The working tree is left alone, so nothing in the patch can run. */
export function commitPatch(git: Git, patch: Buffer, base: string, message: string): string {
  const tree = withTemporaryIndex(git, (indexed) => {
    indexed.text(["read-tree", base]);
    const { ok, error } = indexed.tryRun(["apply", "--cached", "--whitespace=nowarn"], patch);
    if (!ok) throw gitFailures.patchRefused(base, error);
    return indexed.text(["write-tree"]);
  });
  return commitTree(git, tree, [base], message);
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
  const sibling = commitTree(git, tipTree, [`${commit}^`], "The tip");
  const { ok, status, stdout, error } = git.tryRun(["merge-tree", "--write-tree", sibling, commit]);
  if (status === 1) return "conflict";
  if (!ok) throw gitFailures.merge(error);
  const tree = stdout.toString().trim();
  return tree === tipTree ? "empty" : { commit: commitTree(git, tree, [tip], message) };
}

/** The latest commit at or before `head` whose message holds the text. */
export function findCommit(git: Git, head: string, text: string): string | undefined {
  return git.text(["rev-list", "--max-count=1", "--fixed-strings", `--grep=${text}`, head]) || undefined;
}

/** Moves HEAD to a commit, and rewrites only the files that differ there. Any other file keeps its edits. */
export function moveTo(git: Git, commit: string): void {
  const paths = pathsOf(diff(git, "HEAD", commit)).join("\0");
  const options = ["--staged", "--worktree", "--pathspec-from-file=-", "--pathspec-file-nul"];
  if (paths) git.text(["restore", `--source=${commit}`, ...options], paths);
  git.text(["update-ref", "--no-deref", "HEAD", commit]);
}

export function checkOut(git: Git, commit: string): void {
  git.text(["checkout", "--quiet", "--force", "--detach", commit]);
}

export function commitTree(git: Git, tree: string, parents: string[], message: string): string {
  return git
    .with({
      GIT_AUTHOR_NAME: BOT.name,
      GIT_AUTHOR_EMAIL: BOT.email,
      GIT_COMMITTER_NAME: BOT.name,
      GIT_COMMITTER_EMAIL: BOT.email,
    })
    .text([
      "commit-tree",
      "--no-gpg-sign",
      ...parents.flatMap((parent) => ["-p", parent]),
      "-m",
      message,
      tree,
    ]);
}
