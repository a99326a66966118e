// Files that count although a git tree would not show them.
import { accessSync, constants, type Dirent } from "node:fs";
import { join, posix, sep } from "node:path";
import { listUncommitted } from "../../git/clone.js";
import type { Git } from "../../git/git.js";
import { globMatcher, plainGlob } from "../../packet/globs.js";
import { fingerprint, followLinks, isToolData, listFiles, look } from "./files.js";

export interface Watch {
  /** Files and folders whose exact bytes are noted, whatever git makes of them. */
  paths: string[];
  /** Ignored files that match are noted too. */
  globs: string[];
}

/** `indexed` has an index of the files that the snapshot's tree holds. */
export function fingerprintWatched(indexed: Git, { paths, globs }: Watch): [string, string][] {
  const root = indexed.directory;
  const inTree = new Set(globs.length > 0 ? indexed.records(["ls-files", "-z"]) : []);
  const matched = globs.flatMap((glob) => {
    const fixedPart = plainGlob(glob).replace(/(^|\/)[^/]*[*?[{].*|^\.$/s, "");
    const matches = globMatcher(glob);
    return locateFiles(root, fixedPart).filter(
      ([path, place]) => matches(path) && !(inTree.has(path) && place === join(root, path)),
    );
  });
  return [...paths.flatMap((path) => locateFiles(root, path)), ...matched].map(([path, place]) => [
    path,
    isReadable(place) ? fingerprint(place) : "unreadable",
  ]);
}

/**
 * The files at or under a path, each with the place that a write to it would change. A link below the path is followed
 * only out of the tree: a file inside it is judged under its own name.
 */
function locateFiles(root: string, named: string): [path: string, place: string][] {
  const start = join(root, named);
  const top = look(start)?.isSymbolicLink() ? followLinks(start) : start;
  const inside = `${followLinks(root)}${sep}`;
  const isSkipped = (entry: Dirent, path: string): boolean =>
    isToolData(top)(entry, path) || (entry.isDirectory() && !isReadable(join(top, path)));
  return listFiles(top, "", isSkipped).map((inner) => {
    const place = join(top, inner);
    const target = look(place)?.isSymbolicLink() ? followLinks(place) : place;
    return [posix.join(named, inner), !target.startsWith(inside) && look(target)?.isFile() ? target : place];
  });
}

/** What another user keeps closed, such as a container's data, is closed to the agent too. */
function isReadable(path: string): boolean {
  try {
    accessSync(path, constants.R_OK);
    return true;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "EACCES";
  }
}

/** A submodule or a nested repository: its commit, and each file that differs from that. */
export function fingerprintNested(git: Git, folder: string): [string, string][] {
  const inner = git.at(join(git.directory, folder));
  if (!look(inner.directory)?.isDirectory() || !look(join(inner.directory, ".git"))) return [];
  return [
    [folder, `160000:${inner.commitAt("HEAD") ?? ""}`],
    ...listUncommitted(inner).flatMap((path): [string, string][] => {
      const whole = `${folder}/${path.replace(/\/$/, "")}`;
      return [
        [whole, fingerprint(join(git.directory, whole)) || "no file"],
        ...fingerprintNested(git, whole),
      ];
    }),
  ];
}
