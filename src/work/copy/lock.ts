// One landing at a time in a working tree, across processes. Whoever finds the lock of a dead one undoes its landing.
import { existsSync, statSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeAtomically } from "../../system/atomic-write.js";
import { onInterrupt } from "../../system/interrupt.js";
import { isAlive, THIS_PROCESS } from "../../system/process-tree.js";
import { gitFolderOf } from "../places.js";
import { look, readIfPresent, removePath } from "../tree/files.js";
import { settleLanding } from "./land.js";

const POLL_MS = 25;
/** A lock that has an owner is empty only between its making and its first write. */
const EMPTY_MS = 2000;

const lockOf = (root: string): string => join(gitFolderOf(root), "handoff-landing.lock");

/** Files can be renamed only within one disk, and a linked worktree may be on another than its git directory. */
function journalOf(root: string): string {
  const own = gitFolderOf(root);
  return statSync(own).dev === statSync(root).dev
    ? join(own, "handoff-landing")
    : join(root, ".handoff-landing");
}

/** `use` gets the folder for the landing's journal. */
export async function withLandingLock<T>(root: string, use: (journal: string) => Promise<T>): Promise<T> {
  while (!tryLock(root)) {
    recoverLanding(root);
    await sleep(POLL_MS);
  }
  const stopWatching = onInterrupt({ save: () => unlock(root) });
  try {
    return await use(journalOf(root));
  } finally {
    stopWatching();
    unlock(root);
  }
}

/** Every command calls this first. */
export function recoverLanding(root: string): void {
  const lock = lockOf(root);
  if (!existsSync(lock)) return;
  const owner = readIfPresent(lock).toString();
  const isNew = Date.now() - (look(lock)?.mtimeMs ?? Infinity) < EMPTY_MS;
  if (owner === "" ? isNew : isAlive(owner)) return;
  writeAtomically(lock, THIS_PROCESS);
  unlock(root);
}

function tryLock(root: string): boolean {
  if (existsSync(lockOf(root))) return false;
  try {
    writeFileSync(lockOf(root), THIS_PROCESS, { flag: "wx" });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    removePath(lockOf(root));
    throw error;
  }
}

/** The lock outlasts a landing that could not be undone, but loses its owner, so that whoever comes next tries again. */
function unlock(root: string): void {
  const lock = lockOf(root);
  try {
    settleLanding(root, journalOf(root));
    removePath(lock);
  } catch (error) {
    // Neither call needs room on the disk.
    truncateSync(lock);
    utimesSync(lock, 0, 0);
    throw error;
  }
}
