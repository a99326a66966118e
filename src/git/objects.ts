import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";
import { fetchMissingFiles } from "./partial-clone.js";

export interface ListedObject {
  mode: string;
  object: string;
  path: string;
}

export interface ChangedFile {
  path: string;
  before: string | undefined;
  after: string | undefined;
}

const COMMITTER = "handoff <handoff@invalid>";

/**
 * Objects by id or by `commit:path`, in one process. An absent one is undefined. A partial clone first fetches all
 * the files of each commit that is named.
 */
export function readObjects(git: Git, names: string[]): (Buffer | undefined)[] {
  if (names.length === 0) return [];
  fetchMissingFiles(
    git,
    names.flatMap((name) => /^\w+(?=:)/.exec(name) ?? []),
  );
  const output = git.bytes(["cat-file", "--batch", "--buffer"], `${names.join("\n")}\n`);
  let offset = 0;
  return names.map(() => {
    const end = output.indexOf(10, offset);
    const size = /^[\da-f]+ \w+ (\d+)$/.exec(output.toString("utf8", offset, end))?.[1];
    offset = end + 1;
    if (size === undefined) return undefined;
    const content = output.subarray(offset, offset + Number(size));
    offset += content.length + 1;
    return content;
  });
}

/** In bytes. An absent object has 0. */
export function readSizes(git: Git, names: string[]): number[] {
  if (names.length === 0) return [];
  const lines = git.text(["cat-file", "--batch-check=%(objectsize)", "--buffer"], `${names.join("\n")}\n`);
  return lines.split("\n").map((line) => Number(line) || 0);
}

/** Like `readObjects`, for many files of one commit. Git walks the trees again for each path, so one listing is quicker. */
export function readManyFiles(git: Git, commit: string, paths: string[]): (Buffer | undefined)[] {
  fetchMissingFiles(git, [commit]);
  const listed = listObjects(git, commit, "", { recursive: true });
  const objects = new Map(listed.map(({ path, object }) => [path, object]));
  return readObjects(
    git,
    paths.map((path) => objects.get(path) ?? `${commit}:${path}`),
  );
}

/** `path` ends in a slash to list a folder's content. */
export function listObjects(
  git: Git,
  commit: string,
  path: string,
  { recursive = false } = {},
): ListedObject[] {
  const args = [
    "ls-tree",
    "-z",
    "--full-tree",
    ...(recursive ? ["-r"] : []),
    commit,
    ...(path ? ["--", path] : []),
  ];
  return git.records(args).map((record) => {
    const tab = record.indexOf("\t");
    return {
      mode: record.slice(0, 6),
      object: record.slice(record.indexOf(" ", 7) + 1, tab),
      path: record.slice(tab + 1),
    };
  });
}

/** From the commit itself, since a shallow clone hides parents from every other command. */
export function readParents(git: Git, commit: string): string[] {
  const [header = ""] = git.text(["cat-file", "commit", commit]).split("\n\n");
  return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent]) => parent as string);
}

export function isAncestor(git: Git, ancestor: string, commit: string): boolean {
  return git.tryRun(["merge-base", "--is-ancestor", ancestor, commit]).ok;
}

/** False when a shallow clone has cut the commit's history off. */
export function hasWholeHistory(git: Git, commit: string): boolean {
  const roots = git.text(["rev-list", "--max-parents=0", commit]).split("\n");
  return roots.every((root) => readParents(git, root).length === 0);
}

/**
 * Whether a commit is here with all that it refers to. A fetch stores objects one by one, so a fetch that
 * was killed, or is still going in another process, leaves a commit that lacks some of its files.
 */
export function isComplete(git: Git, commit: string): boolean {
  return git.tryRun([
    "rev-list",
    "--objects",
    "--quiet",
    "--missing=allow-promisor",
    // From git 2.45 on, a bare id that is absent counts as allowed too. Asking for its type fails on every version.
    `${commit}^{commit}`,
    "--not",
    "--all",
  ]).ok;
}

/** The commits that changed a path, newest first. */
export function commitsTouching(git: Git, heads: string[], path: string): string[] {
  return git
    .text(["rev-list", "--full-history", ...heads, "--", path])
    .split("\n")
    .filter(Boolean);
}

/** Every file that a folder has held in the history of these commits. */
export function listHistoricalPaths(git: Git, heads: string[], folder: string): string[] {
  const commits = git.bytes(["rev-list", ...heads]);
  const options = ["--stdin", "--root", "-m", "-r", "-z", "--no-commit-id", "--no-renames", "--name-only"];
  const paths = git
    .bytes(["diff-tree", ...options, "--", folder], commits)
    .toString()
    .split("\0");
  return [...new Set(paths)].filter(Boolean);
}

export function changedFiles(git: Git, from: string, to: string): ChangedFile[] {
  const records = git.records(["diff-tree", "-r", "-z", "--no-renames", from, to]);
  const present = (object = ""): string | undefined => (/^0+$/.test(object) ? undefined : object);
  return records.flatMap((record, index) => {
    if (index % 2 === 1) return [];
    const [, , before, after] = record.split(" ");
    return { path: records[index + 1] as string, before: present(before), after: present(after) };
  });
}

/** The line ranges of `to`'s version that a diff with the usual three lines of context shows. */
export function diffHunks(git: Git, from: string, to: string, path: string): [first: number, last: number][] {
  const diff = git.text([
    "diff-tree",
    "-p",
    "-U3",
    "--inter-hunk-context=0",
    "--no-renames",
    from,
    to,
    "--",
    path,
  ]);
  return [...diff.matchAll(/(?<=\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, count = "1"]) => [
    Number(start),
    Number(start) + Number(count) - 1,
  ]);
}

/** The paths that git, like GitHub, takes for renamed between two trees. */
export function renamedPaths(git: Git, from: string, to: string): string[] {
  return git.records(["diff-tree", "-r", "-z", "-M", "--diff-filter=R", "--name-only", from, to]);
}

export interface NewCommit {
  /** The first gives the tree to start from, unless `fresh`. */
  parents: string[];
  fresh?: boolean;
  message: string;
  at: Date;
  /** Undefined deletes. */
  files: ReadonlyMap<string, string | Uint8Array | undefined>;
}

/** Writes a commit in one process, without touching the index, the working tree or any ref. */
export function writeCommit(git: Git, { parents, fresh, message, at, files }: NewCommit): string {
  const data = (content: string | Uint8Array): (string | Uint8Array)[] => [
    `data ${Buffer.byteLength(content)}`,
    content,
  ];
  const quoted = (path: string): string => `"${path.replace(/["\\]/g, "\\$&")}"`;
  const script = [
    "commit refs/handoff/unwritten",
    "mark :1",
    `committer ${COMMITTER} ${Math.floor(at.getTime() / 1000)} +0000`,
    ...data(`${message}\n`),
    ...parents.map((parent, index) => `${index === 0 ? "from" : "merge"} ${parent}`),
    ...(fresh ? ["deleteall"] : []),
    ...[...files].flatMap(([path, content]) =>
      content === undefined ? `D ${quoted(path)}` : [`M 100644 inline ${quoted(path)}`, ...data(content)],
    ),
    "",
    "get-mark :1",
    // A branch that ends the stream empty is not written.
    "reset refs/handoff/unwritten",
    "",
  ];
  const input = Buffer.concat(script.flatMap((line) => [Buffer.from(line), Buffer.from("\n")]));
  const commit = git.text(["fast-import", "--quiet"], input);
  if (!/^[\da-f]{40,}$/.test(commit)) throw gitFailures.failed("fast-import", commit);
  return commit;
}
