// Most sessions start where no packet waits. Once that is known, it holds until one of the files that decide it changes.
import { lstatSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gitFolderOf, stateFolderOf } from "../work/places.js";
import { readIfPresent } from "../work/tree/files.js";

const fileOf = (root: string): string => join(gitFolderOf(root), "handoff", "nothing-waits");

export function isQuiet(root: string): boolean {
  const [stamp, ...paths] = readIfPresent(fileOf(root)).toString().split("\n");
  return paths.length > 0 && stamp === takeStamp(root, paths);
}

/** Call it before the packets are read, and what it gives if none waits. `paths` are the config and the packets folder. */
export function watchQuiet(root: string, paths: string[]): () => void {
  const stamp = takeStamp(root, paths);
  return () => {
    mkdirSync(dirname(fileOf(root)), { recursive: true });
    writeFileSync(fileOf(root), [stamp, ...paths].join("\n"));
  };
}

function takeStamp(root: string, paths: string[]): string {
  // Git replaces a ref by a rename, which changes its folder.
  const ledger = ["refs/handoff/run", "reftable"].map((path) => join(stateFolderOf(root), "..", path));
  let [count, latest] = [0, 0];
  const visit = (path: string, isDeep: boolean): void => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return;
    [count, latest] = [count + 1, Math.max(latest, stats.ctimeMs)];
    if (!isDeep || !stats.isDirectory()) return;
    for (const name of readdirSync(path)) visit(`${path}/${name}`, !name.startsWith("_"));
  };
  for (const path of ledger) visit(path, false);
  for (const path of paths) visit(join(root, path), true);
  return `${count} ${latest}`;
}
