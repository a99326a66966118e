// Which files the earlier attempts at a packet changed, for the next agent's prompt. No verdict rests on this.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { listUncommitted } from "../git/clone.js";
import type { Git } from "../git/git.js";
import { writeAtomically } from "../system/atomic-write.js";
import { needsWholeTree } from "./evidence.js";
import type { Work } from "./record.js";
import { pathsOf } from "./tree/compare.js";
import { look } from "./tree/files.js";

const STAMPS = "uncommitted.json";

/**
 * Call it as `work` begins. `earlier` are the unfinished attempts in the same tree, and `patch` holds the edits of one
 * that worked in a copy.
 */
export function listTouched(work: Work, earlier: Work[], patch: string | undefined): string[] {
  const { home, record } = work;
  const counts = (patch && home.maybe(["apply", "--numstat", "-z", patch])) || "";
  const inPatch = counts.split("\0").flatMap((line) => /^[\d-]+\t[\d-]+\t(.+)/s.exec(line)?.[1] ?? []);
  const inPlace = needsWholeTree(record) ? [] : compareStamps(work, earlier);
  return [...new Set([...pathsOf(record.owed), ...inPatch, ...inPlace])].sort();
}

/** Work with no limits has no snapshot of the tree. Sizes and times stand in for one, since they cost no reading. */
function compareStamps(work: Work, earlier: Work[]): string[] {
  const kept = earlier.map((other) => other.file(STAMPS)).find((file) => existsSync(file));
  const now = stampUncommitted(work.home);
  const first: string[] = kept ? JSON.parse(readFileSync(kept, "utf8")) : now;
  writeAtomically(work.file(STAMPS), JSON.stringify(first));
  const before = new Set(first);
  const packets = `${work.record.guards?.packets}/`;
  return now
    .filter((stamp) => !before.has(stamp))
    .map((stamp) => stamp.slice(stamp.indexOf(" ") + 1))
    .filter((path) => !path.startsWith(packets));
}

function stampUncommitted(git: Git): string[] {
  return listUncommitted(git).map((path) => {
    const { size, mtimeMs } = look(join(git.directory, path)) ?? {};
    return `${size}:${mtimeMs} ${path}`;
  });
}
