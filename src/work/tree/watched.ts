// Files that count although a git tree would not show them.
import { join } from "node:path";
import type { Git } from "../../git/git.js";
import { globMatcher, plainGlob } from "../../packet/globs.js";
import { fingerprint, isToolData, listFiles, look } from "./files.js";

export interface Watch {
  /** Files and folders whose exact bytes are noted, whatever git makes of them. */
  paths: string[];
  /** Ignored files that match are noted too. */
  globs: string[];
}

/** `indexed` has an index of the files that the snapshot's tree holds. */
export function fingerprintWatched(indexed: Git, { paths, globs }: Watch): [string, string][] {
  const root = indexed.directory;
  const list = (path: string): string[] => listFiles(root, path, isToolData(root));
  const inTree = new Set(globs.length > 0 ? indexed.records(["ls-files", "-z"]) : []);
  const ignored = globs.flatMap((glob) => {
    const fixedPart = plainGlob(glob).replace(/(^|\/)[^/]*[*?[{].*|^\.$/s, "");
    return list(fixedPart)
      .filter((path) => !inTree.has(path))
      .filter(globMatcher(glob));
  });
  return [...paths.flatMap(list), ...ignored].map((path) => [path, fingerprint(join(root, path))]);
}

/** A submodule or a nested repository: its commit, and each file that differs from that. */
export function fingerprintNested(git: Git, folder: string): [string, string][] {
  const inner = git.at(join(git.directory, folder));
  if (!look(join(inner.directory, ".git"))) return [];
  const status = [
    "--no-optional-locks",
    "status",
    "--porcelain",
    "-z",
    "--untracked-files=all",
    "--no-renames",
  ];
  const paths = inner
    .tryRun(status)
    .stdout.toString()
    .split("\0")
    .filter(Boolean)
    .map((line) => line.slice(3));
  return [
    [folder, `160000:${inner.commitAt("HEAD") ?? ""}`],
    ...paths.map((path): [string, string] => [
      `${folder}/${path.replace(/\/$/, "")}`,
      fingerprint(join(inner.directory, path)) || "no file",
    ]),
  ];
}
