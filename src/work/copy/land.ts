// Edits land whole or not at all. Every new file is written beforehand, and the tree changes only by renames: the old
// files move aside and the new ones move in. Undoing that needs no free space, and gives back the very same files.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import * as z from "zod";
import { writeAtomically } from "../../system/atomic-write.js";
import { workFailures } from "../messages.js";
import { ABSENT, fingerprint, fingerprintIn, foldersAbove, look, removePath } from "../tree/files.js";

const stepSchema = z.object({ path: z.string(), before: z.string(), after: z.string() });
const planSchema = z.object({
  steps: z.array(stepSchema),
  /** The folders that the steps add, outermost first. */
  folders: z.array(z.string()),
  /** The landing counts from the moment that this file exists. It is relative to the journal. */
  proof: z.string(),
});

/** One path's fingerprints. */
export type Step = z.output<typeof stepSchema>;
type Plan = z.output<typeof planSchema>;

const PLAN = "plan.json";

/** Where `land` expects each step's new file, under the step's index. */
export const stagingOf = (journal: string): string => join(journal, "new");

/**
 * `journal` is a folder on the same disk as `root`. This is synchronous, so a signal that has a listener waits for its
 * end. If it throws, the tree is as it was.
 */
export function land(root: string, steps: Step[], journal: string, proof: string): void {
  const above = new Set(steps.flatMap(({ path, after }) => (after === ABSENT ? [] : foldersAbove(path))));
  const folders = [...above].filter((folder) => !look(join(root, folder))?.isDirectory());
  const plan = { steps, folders, proof: relative(journal, proof) };
  try {
    mkdirSync(join(journal, "old"), { recursive: true });
    writeAtomically(join(journal, PLAN), JSON.stringify(plan));
    moveFiles(root, steps, journal);
    writeAtomically(proof, "");
  } finally {
    settleLanding(root, journal);
  }
}

function moveFiles(root: string, steps: Step[], journal: string): void {
  for (const [index, { path, before }] of steps.entries()) {
    if (before === ABSENT) continue;
    const old = join(journal, "old", String(index));
    renameSync(join(root, path), old);
    if (fingerprint(old) !== before) throw workFailures.collided([path]);
  }
  for (const [index, { path, after }] of steps.entries()) {
    if (after === ABSENT) continue;
    if (!makeRoom(join(root, path))) throw workFailures.collided([path]);
    renameSync(join(stagingOf(journal), String(index)), join(root, path));
  }
}

/** Tidies up after a landing that is complete, and undoes one that is not. It may be stopped and called again. */
export function settleLanding(root: string, journal: string): void {
  if (existsSync(join(journal, PLAN))) {
    const plan = planSchema.parse(JSON.parse(readFileSync(join(journal, PLAN), "utf8")));
    if (!existsSync(resolve(journal, plan.proof))) undo(root, plan, journal);
    else {
      const emptied = plan.steps.flatMap(({ path, after }) => (after === ABSENT ? foldersAbove(path) : []));
      removeEmpty(root, emptied);
    }
    removePath(join(journal, PLAN));
  }
  removePath(journal);
}

function undo(root: string, { steps, folders }: Plan, journal: string): void {
  for (const [index, { path, after }] of steps.entries()) {
    const staged = join(stagingOf(journal), String(index));
    if (after !== ABSENT && !look(staged) && fingerprintIn(root, path) === after)
      renameSync(join(root, path), staged);
  }
  removeEmpty(root, folders);
  // Someone may have written to a path since a kill. Then both versions stay, side by side.
  const displaced = steps.flatMap(({ path }, index) => {
    const old = join(journal, "old", String(index));
    if (!look(old)) return [];
    const place = makeRoom(join(root, path)) ? path : `${path}.before-handoff`;
    renameSync(old, join(root, place));
    return place === path ? [] : place;
  });
  if (displaced.length > 0) throw workFailures.displaced(displaced);
}

/** Says whether a file can now be moved to the path without replacing anything. Empty folders give way. */
function makeRoom(path: string): boolean {
  mkdirSync(dirname(path), { recursive: true });
  const clear = (folder: string): boolean => {
    const entries = readdirSync(folder, { withFileTypes: true });
    if (!entries.every((entry) => entry.isDirectory() && clear(join(folder, entry.name)))) return false;
    rmdirSync(folder);
    return true;
  };
  const stats = look(path);
  return !stats || (stats.isDirectory() && clear(path));
}

function removeEmpty(root: string, folders: string[]): void {
  for (const folder of [...new Set(folders)].sort().reverse()) {
    const path = join(root, folder);
    if (look(path)?.isDirectory() && readdirSync(path).length === 0) rmdirSync(path);
  }
}
