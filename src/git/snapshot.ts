// Snapshots go through a temporary index, so the user's index, HEAD and files are never touched.
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Git } from "./git.js";
import { withTemporaryIndex } from "./patch.js";

/** A working tree at one moment, as the ids of two git trees. */
export interface Snapshot {
  /** Every file that is not ignored, tracked or not. */
  files: string;
  /** What HEAD held. */
  committed: string;
}

/** Each of these settings lets git skip a file, refuse one, or write beside the user's index. */
const PLAIN_INDEX = ["fsmonitor", "ignoreStat", "splitIndex", "safecrlf"].flatMap((key) => [
  "-c",
  `core.${key}=false`,
]);

/** `git` is at the root of a working tree. A file that `earlier` holds stays in sight, even if it is now ignored. */
export function takeSnapshot(git: Git, earlier?: Snapshot): Snapshot {
  const locate = ["rev-parse", "--path-format=absolute", "--git-path", "index"];
  // One process gives both, unless there is no commit yet.
  const both = git.maybe([...locate, "--verify", "--quiet", "HEAD^{tree}"])?.split(/\n(?=\w+$)/);
  const [ownIndex = git.text(locate), committed = git.text(["mktree"], "")] = both ?? [];
  const files = withTemporaryIndex(git, (indexed, path) => {
    // The copy knows which files are unchanged, which saves reading them all.
    if (existsSync(ownIndex)) cpSync(ownIndex, path, { preserveTimestamps: true });
    if (earlier)
      indexed.text([...PLAIN_INDEX, "read-tree", "--reset", "--no-recurse-submodules", earlier.files]);
    revealHiddenFiles(indexed);
    indexed.text([...PLAIN_INDEX, "add", "--all", "--sparse"]);
    return indexed.text([...PLAIN_INDEX, "write-tree"]);
  });
  return { files, committed };
}

/** A clean checkout of the commit. */
export function snapshotOfCommit(git: Git, commit: string): Snapshot {
  const tree = git.text(["rev-parse", `${commit}^{tree}`]);
  return { files: tree, committed: tree };
}

/** What was added, changed or deleted, in the files or in a commit, with both sides of a rename. Sorted. */
export function changedPaths(git: Git, before: Snapshot, after: Snapshot): string[] {
  const differing = (from: string, to: string): string[] =>
    from === to ? [] : git.records([...DIFF, "--name-only", from, to]);
  // To commit what was already in the working tree changes nothing.
  const moved = differing(before.committed, after.committed);
  const isNew = new Set(moved.length > 0 ? differing(before.files, after.committed) : []);
  return [
    ...new Set([...differing(before.files, after.files), ...moved.filter((path) => isNew.has(path))]),
  ].sort();
}

/** What `now` would be if every path that changed between `start` and `end`, or `only` these, were as at `start`. */
export function withoutChanges(
  git: Git,
  now: Snapshot,
  start: Snapshot,
  end: Snapshot,
  only?: string[],
): Snapshot {
  const chosen = only && new Set(only.map((path) => Buffer.from(path).toString("latin1")));
  const undo = (part: keyof Snapshot): string =>
    withTemporaryIndex(git, (indexed) => {
      // Latin-1 gives every byte back, whatever a file name's encoding.
      const entries = git
        .bytes([...DIFF, "--raw", end[part], start[part]])
        .toString("latin1")
        .replace(/:\d+ (\d+) \w+ (\w+) \w+\0([^\0]+)\0/g, (_, mode, blob, path) =>
          !chosen || chosen.has(path) ? `${mode} ${blob}\t${path}\0` : "",
        );
      indexed.text([...PLAIN_INDEX, "read-tree", now[part]]);
      indexed.text([...PLAIN_INDEX, "update-index", "-z", "--index-info"], Buffer.from(entries, "latin1"));
      return indexed.text([...PLAIN_INDEX, "write-tree"]);
    });
  return { files: undo("files"), committed: undo("committed") };
}

/** For snapshots that are not kept. It writes nothing under `.git`, which an agent's sandbox may make read-only. */
export function withTemporaryObjects<T>(git: Git, use: (git: Git) => T): T {
  const own = git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  const folder = mkdtempSync(join(tmpdir(), "handoff-objects-"));
  try {
    // Quoted, since the variable is a list and a path may hold its separator.
    return use(
      git.with({ GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(own) }),
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const DIFF = ["diff-tree", "-r", "-z", "--no-renames", "--ignore-submodules=none"];

/** `git add` passes over a file that is marked `assume-unchanged` or `skip-worktree`. */
function revealHiddenFiles(indexed: Git): void {
  const entries = indexed.bytes(["ls-files", "-v", "-z"]).toString("latin1").split("\0");
  const clear = (flag: string, tag: RegExp): void => {
    const paths = entries.filter((entry) => tag.test(entry)).map((entry) => `${entry.slice(2)}\0`);
    if (paths.length > 0)
      indexed.text(
        [...PLAIN_INDEX, "update-index", flag, "-z", "--stdin"],
        Buffer.from(paths.join(""), "latin1"),
      );
  };
  clear("--no-assume-unchanged", /^[hs] /);
  // In a sparse checkout the mark means that the file is absent, and git itself clears it when one appears.
  const hasMark = entries.some((entry) => /^s /i.test(entry));
  if (hasMark && indexed.maybe(["config", "--type=bool", "core.sparseCheckout"]) !== "true")
    clear("--no-skip-worktree", /^s /i);
}
