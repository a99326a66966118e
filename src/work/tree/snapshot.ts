// The one way to record a working tree. It goes through a temporary index, so the user's own is never touched.
import { cpSync, existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import type { Git } from "../../git/git.js";
import { readObjects } from "../../git/objects.js";
import {
  fingerprintIn,
  foldersAbove,
  isCache,
  listFiles,
  look,
  readIfPresent,
  withScratchFolder,
} from "./files.js";
import { IGNORE_FILE, joinIgnoreRules, listIgnored } from "./ignore-rules.js";
import { fingerprintNested, fingerprintWatched, type Watch } from "./watched.js";

export const snapshotSchema = z.object({
  /** The git tree of every file that is not ignored, tracked or not. Absent if only watched files were looked at. */
  files: z.string().optional(),
  /** The git tree of HEAD. */
  committed: z.string(),
  /** What was ignored. */
  rules: z.string().optional(),
  /** Fingerprints by path. */
  watched: z.record(z.string(), z.string()).optional(),
  /** Repositories inside this one, whose files the tree leaves out. */
  nested: z.array(z.string()).optional(),
});

/** A working tree at one moment. */
export type TreeSnapshot = z.output<typeof snapshotSchema>;
export type WholeSnapshot = TreeSnapshot & { files: string };

export interface SnapshotOptions {
  watch?: Watch;
  /** An earlier snapshot, whose files and ignore rules decide what is in sight. */
  since?: TreeSnapshot;
  /** An index that knows which files are unchanged since then, which saves reading them all. */
  index?: string;
  /** Where to leave such an index for later. */
  saveIndex?: string;
  /** Stands for HEAD's tree, where commits do not count. */
  committed?: string;
}

/** Each of these settings lets git skip a file, refuse one, or write beside the user's index. */
const PLAIN_INDEX = ["fsmonitor", "ignoreStat", "splitIndex", "safecrlf"].flatMap((key) => [
  "-c",
  `core.${key}=false`,
]);

/** `git` is at the root of a working tree. */
export function takeSnapshot(
  git: Git,
  { watch, since, index, saveIndex, committed: given }: SnapshotOptions = {},
): WholeSnapshot {
  const isSaved = index !== undefined && existsSync(index);
  const { ownIndex, committed } = isSaved && given ? { ownIndex: index, committed: given } : readHead(git);
  return withTemporaryIndex(git, (indexed, path) => {
    const seed = isSaved ? index : ownIndex;
    if (existsSync(seed)) cpSync(seed, path, { preserveTimestamps: true });
    if (since?.files && !isSaved)
      indexed.text([...PLAIN_INDEX, "read-tree", "--reset", "--no-recurse-submodules", since.files]);
    const rules = isSaved && since?.rules !== undefined ? since.rules : prepareIndex(indexed, since?.rules);

    indexed.text([...PLAIN_INDEX, "add", "--update", "--sparse"]);
    const untracked = listUntracked(indexed, rules);
    updateIndex(
      indexed,
      ["--add", "--replace", "--remove"],
      untracked.filter((each) => !each.endsWith("/")),
    );
    const files = indexed.text([...PLAIN_INDEX, "write-tree"]);
    if (saveIndex) cpSync(path, saveIndex, { preserveTimestamps: true });

    const repositories = untracked
      .filter((each) => each.endsWith("/"))
      .map((each) => toUtf8(each.slice(0, -1)));
    const submodules = listSubmodules(git);
    // A linked worktree, such as Claude Code makes for a sub-agent, is a place to work and not a result.
    const counted = [
      ...submodules,
      ...repositories.filter((each) => look(join(git.directory, each, ".git"))?.isDirectory()),
    ];
    // To check out a submodule at the commit that the tree names is no edit.
    const pinned = submodules.length > 0 ? git.records(["ls-tree", "-z", files, "--", ...submodules]) : [];
    const watched = [
      ...counted
        .flatMap((folder) => fingerprintNested(git, folder))
        .filter(([path, print]) => !pinned.includes(`${print.replace(":", " commit ")}\t${path}`)),
      ...(watch ? fingerprintWatched(indexed, watch) : []),
    ];
    return {
      files,
      committed: given ?? committed,
      rules,
      watched: Object.fromEntries(watched),
      nested: [...repositories, ...submodules],
    };
  });
}

/** Only the watched paths and HEAD, which is enough for work that has no limits. */
export function takeNarrowSnapshot(git: Git, paths: string[]): TreeSnapshot {
  const watched = Object.fromEntries(fingerprintWatched(git, { paths, globs: [] }));
  return { committed: readHead(git).committed, watched };
}

/** The paths at which a snapshot may differ from HEAD. Nothing is stored, so it takes a third of a snapshot's time. */
export function listDirty(git: Git): string[] {
  const { ownIndex } = readHead(git);
  return withTemporaryIndex(git, (indexed, path) => {
    if (existsSync(ownIndex)) cpSync(ownIndex, path, { preserveTimestamps: true });
    clearMarks(indexed);
    // As a setting, it reaches submodules too.
    const settings = [...PLAIN_INDEX, "-c", "status.showUntrackedFiles=all", "--no-optional-locks"];
    const status = ["status", "--porcelain", "-z", "--no-renames", "--ignore-submodules=none"];
    return indexed.records([...settings, ...status]).map((entry) => entry.slice(3));
  });
}

/** A clean checkout of the commit. */
export function snapshotOfCommit(git: Git, commit: string): WholeSnapshot {
  const tree = git.text(["rev-parse", `${commit}^{tree}`]);
  return { files: tree, committed: tree };
}

/** The working tree as work on a clean checkout of the commit. A file is left out only if it was and is ignored. */
export function takeSnapshotSince(git: Git, commit: string): WholeSnapshot {
  const paths = readList(git, ["ls-tree", "-r", "-z", "--name-only", commit]).filter((path) =>
    IGNORE_FILE.test(path),
  );
  const texts = readObjects(
    git,
    paths.map((path) => `${commit}:${toUtf8(path)}`),
  );
  const rules = joinIgnoreRules(git, new Map(paths.map((path, at) => [path, Buffer.from(texts[at] ?? "")])));
  return withScratchFolder((folder) => {
    const index = join(folder, "index");
    return takeSnapshot(git, { index, since: { ...takeSnapshot(git, { saveIndex: index }), rules } });
  });
}

/** What the snapshot leaves out of the working tree: ignored paths, and folders that hold no file. */
export function listLeftOut(
  git: Git,
  { files, rules = "" }: WholeSnapshot,
): Record<"ignored" | "empty", string[]> {
  return withTemporaryIndex(git, (indexed) => {
    indexed.text([...PLAIN_INDEX, "read-tree", files]);
    const folders = indexed
      .records(["ls-files", "-z", "--others", "--directory"])
      .filter((path) => path.endsWith("/"));
    const empty = folders
      .map((path) => path.slice(0, -1))
      .filter((path) => !isCache(join(git.directory, path)) && listFiles(git.directory, path).length === 0);
    return { ignored: withRules(rules, (option) => listIgnored(indexed, option)), empty };
  });
}

/** Writes those of the paths that a tree holds into a folder, as a checkout would. */
export function unpack(git: Git, tree: string, paths: string[], folder: string): void {
  if (paths.length === 0) return;
  withTemporaryIndex(git, (indexed) => {
    indexed.text([...PLAIN_INDEX, "read-tree", tree]);
    indexed.text(["checkout-index", "--force", `--prefix=${folder}/`, "-z", "--stdin"], paths.join("\0"));
  });
}

/** The fingerprints that a snapshot would give these files. They are of what git stores, which is not always the bytes. */
export function storedPrints(git: Git, paths: string[]): string[] {
  const prints = paths.map((path) => fingerprintIn(git.directory, path));
  const files = paths.filter((_, at) => prints[at]?.startsWith("100"));
  const quoted = files
    .map((path) => `"${path.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"\n`)
    .join("");
  const blobs =
    files.length > 0
      ? git
          .text([...PLAIN_INDEX, "hash-object", "--stdin-paths"], quoted)
          .split("\n")
          .reverse()
      : [];
  return prints.map((print) => (print.startsWith("100") ? `${print.slice(0, 7)}${blobs.pop()}` : print));
}

export function withTemporaryIndex<T>(git: Git, use: (indexed: Git, path: string) => T): T {
  return withScratchFolder((folder) =>
    use(git.with({ GIT_INDEX_FILE: join(folder, "index") }), join(folder, "index")),
  );
}

/** For snapshots that are not kept. It writes nothing under `.git`, which an agent's sandbox may make read-only. */
export function withObjectsIn(git: Git, folder: string): Git {
  const own = git.text(["rev-parse", "--path-format=absolute", "--git-path", "objects"]);
  // Quoted, since the variable is a list and a path may hold its separator.
  return git.with({ GIT_OBJECT_DIRECTORY: folder, GIT_ALTERNATE_OBJECT_DIRECTORIES: JSON.stringify(own) });
}

function readHead(git: Git): { ownIndex: string; committed: string } {
  const locate = ["rev-parse", "--path-format=absolute", "--git-path", "index"];
  // One process gives both, unless there is no commit yet.
  const both = git.maybe([...locate, "--verify", "--quiet", "HEAD^{tree}"])?.split(/\n(?=\w+$)/);
  const [ownIndex = git.text(locate), committed = git.text(["mktree"], "")] = both ?? [];
  return { ownIndex, committed };
}

/** Makes the index ready for a snapshot. Gives the ignore rules: the known ones, or those on the disk. */
function prepareIndex(indexed: Git, known: string | undefined): string {
  const ignoreFiles = known === undefined ? ["--others", "--exclude-standard", "--exclude=!.gitignore"] : [];
  const paths = clearMarks(indexed, ignoreFiles).filter((path) => IGNORE_FILE.test(path));
  const read = (path: string): [string, Buffer] => [
    path,
    readIfPresent(join(indexed.directory, toUtf8(path))),
  ];
  return known ?? joinIgnoreRules(indexed, new Map(paths.map(read)));
}

/** Clears the marks that make git pass over a file. Gives the index's paths, and those that `alsoList` asks for. */
function clearMarks(indexed: Git, alsoList: string[] = []): string[] {
  const entries = readList(indexed, ["ls-files", "-v", "-z", "--cached", ...alsoList]);
  const tagged = (tag: RegExp): string[] =>
    entries.filter((entry) => tag.test(entry)).map((entry) => entry.slice(2));
  updateIndex(indexed, ["--no-assume-unchanged"], tagged(/^[hs] /));
  // In a sparse checkout the mark means that the file is absent, and git itself clears it when one appears.
  const skipped = tagged(/^s /i);
  if (skipped.length > 0 && indexed.maybe(["config", "--type=bool", "core.sparseCheckout"]) !== "true")
    updateIndex(indexed, ["--no-skip-worktree"], skipped);
  return entries.map((entry) => entry.slice(2));
}

/** A nested repository ends in `/`. */
function listUntracked(indexed: Git, rules: string): string[] {
  const list = (option: string): string[] => readList(indexed, ["ls-files", "-z", "--others", option]);
  const paths = withRules(rules, list);
  const caches = new Set(
    [...new Set(paths.flatMap(foldersAbove))].filter((folder) =>
      isCache(join(indexed.directory, toUtf8(folder))),
    ),
  );
  if (caches.size === 0) return paths;
  // A tool such as pytest ignores its own cache as it makes it, and that hides no work.
  const visible = new Set(list("--exclude-standard"));
  return paths.filter(
    (path) => visible.has(path) || !foldersAbove(path).some((folder) => caches.has(folder)),
  );
}

function listSubmodules(git: Git): string[] {
  if (!existsSync(join(git.directory, ".gitmodules"))) return [];
  const listed = git.maybe([
    "config",
    "-z",
    "--file",
    ".gitmodules",
    "--get-regexp",
    "^submodule\\..*\\.path$",
  ]);
  return [...(listed ?? "").matchAll(/\n([^\0]+)/g)]
    .map(([, path = ""]) => path)
    .filter((path) => !path.split("/").includes(".."));
}

function withRules<T>(rules: string, use: (option: string) => T): T {
  return withScratchFolder((folder) => {
    writeFileSync(join(folder, "rules"), rules, "latin1");
    return use(`--exclude-from=${join(folder, "rules")}`);
  });
}

// Paths pass between gits in Latin-1, which gives every byte back whatever a name's encoding.

const toUtf8 = (path: string): string => Buffer.from(path, "latin1").toString();

function readList(git: Git, args: string[]): string[] {
  return git.bytes(args).toString("latin1").split("\0").filter(Boolean);
}

function updateIndex(indexed: Git, flags: string[], paths: string[]): void {
  if (paths.length > 0)
    indexed.text(
      [...PLAIN_INDEX, "update-index", ...flags, "-z", "--stdin"],
      Buffer.from(paths.join("\0"), "latin1"),
    );
}
