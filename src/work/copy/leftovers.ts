// What an agent made in its copy that a snapshot does not hold. It lands with the edits, or is set aside and named.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Git } from "../../git/git.js";
import { writeAtomically } from "../../system/atomic-write.js";
import {
  ABSENT,
  copyPath,
  fingerprintIn,
  isCache,
  isToolData,
  listFiles,
  look,
  removePath,
} from "../tree/files.js";
import { listLeftOut, type WholeSnapshot } from "../tree/snapshot.js";
import { lendMissingFiles } from "./repository.js";

export interface Leftovers {
  /** Ignored files that the user's tree has room for. */
  ignored: string[];
  /** Empty folders, which git does not see. */
  folders: string[];
  setAside: string[];
}

/** `began` is when `setup` had ended. What is set aside leaves the copy, so that no check passes on it. */
export function sortLeftovers(
  home: Git,
  copy: Git,
  end: WholeSnapshot,
  began: number,
  aside: string,
): Leftovers {
  const folder = copy.directory;
  const isAgents = (path: string): boolean => (look(join(folder, path))?.ctimeMs ?? 0) > began;
  const { ignored, empty } = listLeftOut(copy, end);
  const leftovers: Leftovers = { ignored: [], folders: empty.filter(isAgents), setAside: [] };
  const setAside = (path: string, files: string[]): void => {
    for (const file of files) copyPath(join(folder, file), join(aside, file));
    for (const file of files) removePath(join(folder, file));
    leftovers.setAside.push(path);
  };

  const repositories = (end.nested ?? []).filter(
    (path) => look(join(folder, path, ".git")) && isAgents(`${path}/.git`),
  );
  for (const path of repositories.filter((each) => !isSubmodule(copy, end, each))) setAside(path, [path]);
  for (const path of ignored) {
    if (isCache(join(folder, path)) || path.endsWith(".DS_Store")) continue;
    const made = listFiles(
      folder,
      path,
      (entry, inner) => entry.name !== ".git" && isToolData(folder)(entry, inner),
    ).filter(
      (file) =>
        isAgents(file) &&
        ![ABSENT, fingerprintIn(home.directory, file)].includes(fingerprintIn(folder, file)),
    );
    // Half of one build beside half of another would be of use to nobody.
    if (made.some((file) => fingerprintIn(home.directory, file) !== ABSENT)) setAside(path, made);
    else leftovers.ignored.push(...made);
  }
  if (leftovers.setAside.length > 0) lendMissingFiles(home, folder, leftovers.setAside);
  return leftovers;
}

export function isSubmodule(git: Git, { files }: WholeSnapshot, path: string): boolean {
  return git.text(["ls-tree", files, "--", path]).startsWith("160000");
}

/** Writes the commits and stashes that the agent made and then left, as patches. Says whether there were any. */
export function keepStrandedCommits(home: Git, folder: string, first: string, file: string): boolean {
  // An agent that committed or stashed anything has made objects of its own.
  if (listFiles(folder, ".git/objects", ({ name }) => name === "info").length === 0) return false;
  const copy = home.at(folder);
  const stashes = copy.maybe(["rev-list", "--walk-reflogs", "refs/stash", "--"])?.split("\n") ?? [];
  const known = home.text(["for-each-ref", "--format=^%(objectname)", "refs/heads", "refs/tags"]);
  const log = [
    "log",
    "--ignore-missing",
    "--stdin",
    "--patch",
    "--binary",
    "--root",
    "--diff-merges=first-parent",
  ];
  const plain = ["--no-color", "--no-ext-diff", "--no-textconv", "--no-show-signature"];
  const { stdout } = copy.tryRun(
    [...log, ...plain, "--branches", ...stashes, "--not", "HEAD", first, "--remotes", "--"],
    known,
  );
  if (stdout.length === 0) return false;
  mkdirSync(dirname(file), { recursive: true });
  writeAtomically(file, stdout);
  return true;
}
