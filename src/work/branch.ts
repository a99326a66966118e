// A packet's branch: where an attempt starts, how its edits are added, and which of the changes are the agent's.
// All of it happens in the object store, so nothing on the branch can run.
import type { Git } from "../git/git.js";
import { gitFailures } from "../git/messages.js";
import { isAncestor, readParents } from "../git/objects.js";
import type { RefHost } from "../git/origin.js";
import { commitPatch, commitTree, replayCommit } from "./commits.js";
import { type Change, diff, pathsOf } from "./tree/compare.js";

const DEPTHS = [2, 64, 1024, 2 ** 31 - 1];
const MERGE_MESSAGE = "Merge the default branch";

export interface Merged {
  commit: string;
  /** The commit has these with conflict markers, where a file can hold them. */
  conflicts: string[];
}

/** It ends the message of each commit that holds an agent's edits, and outlasts a rebase. */
export const claimTrailer = (claim: string): string => `Handoff-Claim: ${claim}`;

/** Deepens a shallow clone until it has every commit that `heads` add to `base`. */
export async function fetchSince(git: Git, host: RefHost, base: string, heads: string[]): Promise<void> {
  // A commit whose parents are cut off looks like a root.
  const isWhole = (): boolean => git.maybe(["rev-list", "--max-parents=0", ...heads, `^${base}`]) === "";
  await host.fetch([base], 1);
  for (const depth of DEPTHS) if (!isWhole()) await host.fetch([base, ...heads], depth);
}

export function mergeCommits(git: Git, ours: string, theirs: string, message = MERGE_MESSAGE): Merged {
  if (isAncestor(git, theirs, ours)) return { commit: ours, conflicts: [] };
  if (isAncestor(git, ours, theirs)) return { commit: theirs, conflicts: [] };
  const options = ["--write-tree", "--name-only", "--no-messages", "-z", "--allow-unrelated-histories"];
  const { status, stdout, error } = git.tryRun(["merge-tree", ...options, ours, theirs]);
  const [tree, ...conflicts] = stdout.toString().split("\0").filter(Boolean);
  if (!tree || (status !== 0 && status !== 1)) throw gitFailures.merge(error);
  return { commit: commitTree(git, tree, [ours, theirs], message), conflicts };
}

/** The files that the commit changes since `base`, and in which a conflict of `mergeCommits` is still marked. */
export function findUnresolved(git: Git, base: string, commit: string): string[] {
  const changed = diff(git, base, commit);
  const isMarked = ({ after }: Change): boolean =>
    after.startsWith("100") && /^<{7} [\da-f]{40}/m.test(git.text(["cat-file", "blob", after.slice(7)]));
  const picked = git.records(["diff-tree", "-r", "-z", "--name-only", "-G^<{7} ", base, commit]);
  return pathsOf(changed.filter((change) => picked.includes(change.path) && isMarked(change)));
}

export interface BranchState {
  /** What the agent's patch was made from. */
  start: Merged;
  /** The branch's head at that time. */
  given: string | undefined;
  /** The branch and the default branch as they are now. */
  head: string | undefined;
  tip: string;
  /** The head with which the branch's last pull request was merged. */
  merged: string | undefined;
}

/**
 * Commits a patch as a descendant of the branch's head, and of the default branch's tip unless they conflict: GitHub
 * refuses a workflow's push of older workflow files. Undefined when there is nothing to add. `isApart`: it conflicts
 * with what was pushed to the branch while the agent worked, and so does not descend from it.
 */
export function addToBranch(
  git: Git,
  { start, given, head, tip, merged }: BranchState,
  patch: Buffer,
  message: string,
): { commit: string; isApart: boolean } | undefined {
  // After a squash or a rebase, only the pull request knows that those commits are merged.
  const pastMerge = (commit: string): string =>
    merged && !isAncestor(git, merged, commit)
      ? commitTree(git, `${commit}^{tree}`, [commit, merged], "Go on from the merged pull request")
      : commit;
  const hasConflicts = start.conflicts.length > 0;
  if (patch.length === 0 && (!hasConflicts || findUnresolved(git, tip, start.commit).length > 0))
    return undefined;
  let commit = patch.length > 0 ? commitPatch(git, patch, start.commit, message) : start.commit;

  if (hasConflicts) {
    // The edits are the merge's resolution, so that no commit holds the markers.
    commit = commitTree(git, `${commit}^{tree}`, readParents(git, start.commit), message);
  } else {
    const base = mergeCommits(git, head ?? tip, pastMerge(tip));
    const replayed = base.conflicts.length > 0 ? "conflict" : replayCommit(git, commit, base.commit, message);
    if (replayed === "empty") return undefined;
    if (replayed !== "conflict") return { commit: replayed.commit, isApart: false };
  }
  // A merge would bring back the commits that a person's force-push has removed.
  if (given && head && !isAncestor(git, given, head)) return { commit, isApart: true };
  const withHead = mergeCommits(git, pastMerge(commit), head ?? commit, message);
  if (withHead.conflicts.length > 0) return { commit, isApart: true };
  const withTip = mergeCommits(git, withHead.commit, tip, message);
  return { commit: (withTip.conflicts.length > 0 ? withHead : withTip).commit, isApart: false };
}

export function mergeBase(git: Git, one: string, other: string): string {
  return git.text(["merge-base", one, other]);
}

/** An attempt, and the paths that its verdict held against it. */
export interface Author {
  claim: string;
  forbidden: string[];
}

/** A squash may drop an attempt's trailer, and its forbidden edits must not pass for a person's then. */
function findSquashed(git: Git, commit: string, tip: string, authors: Author[]): string[] {
  const isGone = ({ claim }: Author): boolean =>
    git.text(["rev-list", "-1", "-F", `--grep=${claimTrailer(claim)}`, commit, `^${tip}`]) === "";
  return authors.flatMap((author, at) => {
    const earlier = authors.slice(0, at).flatMap(({ forbidden }) => forbidden);
    const added = author.forbidden.filter((path) => !earlier.includes(path));
    return added.length > 0 && isGone(author) ? added : [];
  });
}

/**
 * What these attempts have changed, and `commit` still has. A file is compared with the default branch
 * at `tip`, or with a person's version of it where the agent changed that.
 */
export function findOwnChanges(git: Git, commit: string, tip: string, authors: Author[]): Change[] {
  const marks = authors.map(({ claim }) => `--grep=${claimTrailer(claim)}`);
  const own = git.text(["rev-list", "--reverse", "--topo-order", "-F", ...marks, commit, `^${tip}`]);
  const changedIn = (from: string, to: string): Set<string> => new Set(pathsOf(diff(git, from, to)));
  /** By path, the commit that has the person's version, or "" for the default branch's. */
  const originals = new Map(findSquashed(git, commit, tip, authors).map((path) => [path, ""]));
  const compare = (base: string, to: string): Change[] =>
    [...new Set(originals.values())].flatMap((original) =>
      diff(git, original || base, to).filter(({ path }) => originals.get(path) === original),
    );

  for (const each of own.split("\n").filter(Boolean)) {
    const [first = "", second = first] = readParents(git, each);
    const [before, base] = [mergeCommits(git, first, second).commit, mergeBase(git, tip, each)];
    const byOthers = changedIn(base, before);
    for (const path of changedIn(before, each))
      if (!originals.has(path)) originals.set(path, byOthers.has(path) ? before : "");
    // An edit that is undone is forgotten, so that a person may edit the file afterwards.
    const standing = new Set(pathsOf(compare(base, each)));
    for (const path of originals.keys()) if (!standing.has(path)) originals.delete(path);
  }
  return compare(mergeBase(git, tip, commit), commit).sort((a, b) => (a.path < b.path ? -1 : 1));
}
