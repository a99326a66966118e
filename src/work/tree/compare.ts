// The one way to tell what changed between two snapshots.
import * as z from "zod";
import type { Git } from "../../git/git.js";
import { ABSENT } from "./files.js";
import { listDirty, storedPrints, type TreeSnapshot } from "./snapshot.js";

export const changeSchema = z.object({ path: z.string(), before: z.string(), after: z.string() });

/** One path's fingerprints. A rename is two changes. */
export type Change = z.output<typeof changeSchema>;

/** What was added, changed or deleted, in the files or in a commit. Sorted by path. */
export function compare(git: Git, before: TreeSnapshot, after: TreeSnapshot): Change[] {
  const committed = diff(git, before.committed, after.committed);
  // To commit what was already in the working tree changes nothing.
  const uncommitted = committed.length > 0 && before.files && diff(git, before.files, after.committed);
  const isNew = new Set(pathsOf(uncommitted || committed));
  const watched = committed.filter(({ path }) => before.watched?.[path] !== undefined);
  // A watched file that has changed on the disk is listed below.
  for (const [at, stored] of storedPrints(git, pathsOf(watched)).entries())
    if (stored.slice(7) === watched[at]?.after.slice(7)) isNew.delete(watched[at].path);
  const changes = [
    ...committed.filter(({ path }) => isNew.has(path)),
    ...(before.files && after.files ? diff(git, before.files, after.files) : []),
    ...(before.watched && after.watched ? diffWatched(before.watched, after.watched) : []),
  ];
  return sortByPath([...new Map(changes.map((change) => [change.path, change])).values()]);
}

/** Two runs of changes as one. A path that is back where it began has not changed. */
export function joinChanges(earlier: Change[], later: Change[]): Change[] {
  const joined = new Map(earlier.map((change) => [change.path, change]));
  for (const change of later)
    joined.set(change.path, { ...change, before: (joined.get(change.path) ?? change).before });
  return sortByPath([...joined.values()].filter(({ before, after }) => before !== after));
}

/** Whether the working tree may differ from a commit anywhere outside one folder. */
export function differsOutside(git: Git, commit: string, folder: string): boolean {
  const changed = [...pathsOf(diff(git, commit, "HEAD")), ...listDirty(git)];
  return changed.some((path) => !path.startsWith(`${folder}/`));
}

export const pathsOf = (changes: Change[]): string[] => changes.map(({ path }) => path);

/** Between two git trees. */
export function diff(git: Git, from: string, to: string): Change[] {
  if (from === to) return [];
  const listing = listDifferences(git, from, to);
  const print = (mode = "", blob = ""): string => (Number(mode) === 0 ? ABSENT : `${mode}:${blob}`);
  return [...listing.matchAll(/:(\d+) (\d+) (\w+) (\w+) \w+\0([^\0]+)\0/g)].map(
    ([, modeA, modeB, blobA, blobB, path = ""]) => ({
      path,
      before: print(modeA, blobA),
      after: print(modeB, blobB),
    }),
  );
}

/** The steps of a verdict ask about the same few pairs of trees, and between two ids the answer never changes. */
const recentListings = new Map<string, string>();
const LISTINGS_KEPT = 8;

function listDifferences(git: Git, from: string, to: string): string {
  const pair = `${from} ${to}`;
  const listing =
    recentListings.get(pair) ??
    git.text(["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none", from, to]);
  if (recentListings.size === LISTINGS_KEPT) recentListings.clear();
  if (/^[\da-f]{40,} [\da-f]{40,}$/.test(pair)) recentListings.set(pair, listing);
  return listing;
}

function diffWatched(before: Record<string, string>, after: Record<string, string>): Change[] {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...old.keys(), ...now.keys()])]
    .map((path) => ({ path, before: old.get(path) ?? ABSENT, after: now.get(path) ?? ABSENT }))
    .filter((change) => change.before !== change.after);
}

function sortByPath(changes: Change[]): Change[] {
  return changes.sort((a, b) => (a.path < b.path ? -1 : 1));
}
