// Which files the earlier attempts at a packet changed, for the next agent's prompt. No verdict rests on this.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { listUncommitted } from "../git/clone.js";
import { writeAtomically } from "../system/atomic-write.js";
import { needsWholeTree } from "./evidence.js";
import type { Work } from "./record.js";
import { pathsOf } from "./tree/compare.js";
import { look } from "./tree/files.js";

/** Holds the time at which the first of the unfinished attempts began. */
const BEGAN = "began";

/**
 * Call it as `work` begins. `earlier` are the unfinished attempts in the same tree, and `patch` holds the edits of one
 * that worked in a copy.
 */
export function listTouched(work: Work, earlier: Work[], patch: string | undefined): string[] {
  const { home, record } = work;
  const counts = (patch && home.maybe(["apply", "--numstat", "-z", patch])) || "";
  const inPatch = counts.split("\0").flatMap((line) => /^[\d-]+\t[\d-]+\t(.+)/s.exec(line)?.[1] ?? []);
  const inPlace = needsWholeTree(record) ? [] : listNewer(work, earlier);
  return [...new Set([...pathsOf(record.owed), ...inPatch, ...inPlace])].sort();
}

/** Work with no limits has no snapshot of the tree. The files' times stand in for one, since they cost nothing to keep. */
function listNewer(work: Work, earlier: Work[]): string[] {
  const { root, guards } = work.record;
  const kept = earlier.map((other) => other.file(BEGAN)).find((file) => existsSync(file));
  const began = kept ? Number(readFileSync(kept, "utf8")) : Date.now();
  writeAtomically(work.file(BEGAN), String(began));
  // A deletion shows in the time of the nearest folder that is left.
  const changedAt = (path: string): number => look(path)?.ctimeMs ?? changedAt(dirname(path));
  return (kept ? listUncommitted(work.home) : []).filter(
    (path) => !path.startsWith(`${guards?.packets}/`) && changedAt(join(root, path)) >= began,
  );
}
