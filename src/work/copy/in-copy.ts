// Work in a private copy. The copy is removed only when all that the agent made has landed, or is kept and named.
import { cpSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import type { Setup } from "../../packet/verification.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { asFailure, Failure, type Text } from "../../text/text.js";
import { diffTrees, restoreEdits } from "../commits.js";
import { needsWholeTree, watchFor } from "../evidence.js";
import { workFailures, workWords } from "../messages.js";
import { addsCredential, findFilters } from "../patch-limits.js";
import { stateFolderOf } from "../places.js";
import type { Work, WorkRecord } from "../record.js";
import { diff, pathsOf } from "../tree/compare.js";
import { ABSENT, copyPath, look, readIfPresent } from "../tree/files.js";
import { takeSnapshot, type WholeSnapshot } from "../tree/snapshot.js";
import { activitySchema } from "../verdict/attribution.js";
import { runSetup } from "../verdict/checks.js";
import { explainCheck } from "../verdict/messages.js";
import { isSubmodule, keepStrandedCommits, sortLeftovers } from "./leftovers.js";
import {
  checkOutInCopy,
  createCopy,
  forbidPushes,
  makeCopyFolder,
  removeCopy,
  seenFromHome,
} from "./repository.js";

export type Copy = NonNullable<WorkRecord["copy"]>;

/** Where edits are that did not reach the working tree. Paths are relative to it, but for a copy's. */
export interface Kept {
  /** A patch or, failing that, the copy. */
  keptEdits?: string;
  /** A folder of what no patch can hold. */
  keptFiles?: string;
  /** Why the edits could not land. */
  notApplied?: Text;
}

/** In an attempt's folder: indexes for snapshots, the edited files as the agent left them, and the proof of a landing. */
export const FILES = { index: "index", homeIndex: "home-index", edited: "edited", landed: "landed" };

export const copyOf = ({ record }: Work): Copy => record.copy as Copy;
const asideOf = ({ patch }: Copy): string => patch.replace(/\.patch$/, ".files");
/** Beside a patch: which of its edits `handoff` itself made, as when the agent ran another packet. */
const ownWritesOf = (patch: string): string => patch.replace(/\.patch$/, ".json");
const ownWritesSchema = activitySchema.array();
const patchFolder = (root: string): string => join(stateFolderOf(root), "patches");

/** The patch that an earlier attempt left in this clone. Only the name is taken from the ledger, which others write. */
export function findEarlierPatch(root: string, keptEdits: string | undefined): string | undefined {
  const patch = keptEdits?.endsWith(".patch") ? join(patchFolder(root), basename(keptEdits)) : undefined;
  return patch && existsSync(patch) ? patch : undefined;
}

/** Copies the working tree, and runs `setup`. Gives a note for the prompt if only part of `earlier` could be restored. */
export async function beginInCopy(
  work: Work,
  attempt: number,
  setup: Setup,
  earlier?: string,
): Promise<Text | undefined> {
  const { home, record } = work;
  const folder = makeCopyFolder();
  const patch = join(patchFolder(record.root), `${record.id}-${attempt}-${record.claim.slice(0, 6)}.patch`);
  work.save({ copy: { folder, patch, earlier } });
  const copied = takeSnapshot(home, {
    watch: watchFor(record, record.root),
    saveIndex: work.file(FILES.homeIndex),
  });
  createCopy(home, folder);
  const isPublic = ({ path }: { path: string }): boolean => path.startsWith(`${record.guards?.packets}/`);
  if (!diff(home, copied.committed, copied.files).every(isPublic)) forbidPushes(home.at(folder));
  let commit = checkOutInCopy(home, folder, copied.files, home.commitAt("HEAD"));
  const index = work.file(FILES.index);
  if (existsSync(join(folder, ".git/index")))
    cpSync(join(folder, ".git/index"), index, { preserveTimestamps: true });

  const failed = await runSetup(setup, folder);
  if (failed) throw new Failure("setup-failed", explainCheck(failed));
  const began = Date.now();
  const start = snapshotCopy(work, copied, index);
  // What `setup` made is part of the clean start, and not the agent's.
  if (start.files !== copied.files) commit = checkOutInCopy(home, folder, start.files, commit);
  const isWhole = !earlier || restoreEdits(home.at(folder), readFileSync(earlier));
  for (const writes of earlier
    ? ownWritesSchema.parse(JSON.parse(readIfPresent(ownWritesOf(earlier)).toString() || "[]"))
    : [])
    if (writes.kind === "handoff") work.note({ ...writes, folder });
  // Without the whole tree's snapshot to compare with, the user's tree is not read again for nothing.
  const seen = needsWholeTree(record) ? copied : { ...copied, files: undefined };
  work.save({ start, copy: { ...copyOf(work), home: seen, commit, began } });
  return isWhole ? undefined : workWords.partlyRestored(earlier);
}

/** Commits in a copy do not land, so only its files count. */
export function snapshotCopy(work: Work, since: WholeSnapshot, saveIndex?: string): WholeSnapshot {
  const { folder } = copyOf(work);
  const options = { watch: watchFor(work.record, folder), since, index: work.file(FILES.index), saveIndex };
  return takeSnapshot(seenFromHome(work.home, folder), { ...options, committed: since.committed });
}

/** Call it when the agent has stopped, and before any check runs: what is judged is exactly what lands. */
export function endInCopy(work: Work): void {
  const { home, record } = work;
  const copy = copyOf(work);
  const { folder, began, commit } = copy;
  if (record.end) return;
  if (!existsSync(folder)) throw new Failure("edits-not-applied", workWords.copyGone(folder));
  const [start, view] = [record.start as WholeSnapshot, seenFromHome(home, folder)];
  const end = snapshotCopy(work, start);
  const changes = diff(home, start.files, end.files);
  const odd = changes.find(({ path }) => path.includes("\ufffd") && !look(join(folder, path)));
  if (odd) throw workFailures.oddName(odd.path);
  const isNewInside = (path: string): boolean =>
    Object.entries(end.watched ?? {}).some(
      ([inner, print]) => inner.startsWith(`${path}/`) && start.watched?.[inner] !== print,
    );
  const movesSubmodule = changes.some(({ before, after }) =>
    [before, after].some((print) => print.startsWith("160000")),
  );
  if (movesSubmodule || end.nested?.some((path) => isNewInside(path) && isSubmodule(home, end, path)))
    throw workFailures.inSubmodule();

  const leftovers = sortLeftovers(home, view, end, began ?? 0, asideOf(copy));
  if (commit) keepStrandedCommits(home, folder, commit, join(asideOf(copy), "other-commits.diff"));
  for (const path of [
    ...pathsOf(changes.filter(({ after }) => after !== ABSENT)),
    ...leftovers.ignored,
    ...leftovers.folders,
  ])
    copyPath(join(folder, path), join(work.file(FILES.edited), path));
  work.save({ end, copy: { ...copy, ...leftovers } });
}

/** Removes the copy, having kept whatever has not landed. If that fails, the copy is the place of the edits. */
export function closeCopy(work: Work): Kept {
  const { root, start } = work.record;
  const copy = copyOf(work);
  const named = (path: string | undefined): string | undefined =>
    path && existsSync(path) ? relative(root, path) : undefined;
  const hasLanded = existsSync(work.file(FILES.landed));
  try {
    if (start && !hasLanded) {
      endInCopy(work);
      keepEdits(work);
    }
  } catch (error) {
    const keptEdits = existsSync(copy.folder) ? copy.folder : named(copy.earlier);
    return { keptEdits, keptFiles: named(asideOf(copy)), notApplied: asFailure(error).text };
  }
  try {
    removeCopy(copy.folder);
    // Release 0.1 used a linked worktree, which git still lists.
    if (!copy.home) work.home.tryRun(["worktree", "remove", "--force", "--force", copy.folder]);
  } catch {
    // It holds nothing that is needed, and the answer must not be lost over it.
  }
  return {
    keptEdits: hasLanded ? undefined : named(start ? copy.patch : copy.earlier),
    keptFiles: named(asideOf(copy)),
  };
}

function keepEdits(work: Work): void {
  const { home, record } = work;
  const copy = copyOf(work);
  const [from, to] = [record.start, record.end].map((snapshot) => snapshot?.files ?? "") as [string, string];
  const edited = (path: string): string => join(work.file(FILES.edited), path);
  const changes = diff(home, from, to);
  const present = pathsOf(changes).filter((path) => look(edited(path))?.isFile());
  const secret = changes.filter((change) => addsCredential(home, change, work.file(FILES.edited)));
  for (const path of [...(copy.ignored ?? []), ...findFilters(home, present).keys(), ...pathsOf(secret)])
    copyPath(edited(path), join(asideOf(copy), path));

  const patch = changes.length > 0 ? diffTrees(home, from, to, secret) : Buffer.alloc(0);
  if (patch.length === 0) return;
  mkdirSync(dirname(copy.patch), { recursive: true });
  const ownWrites = work.activity().filter((each) => each.kind === "handoff" && each.folder === copy.folder);
  if (ownWrites.length > 0) writeAtomically(ownWritesOf(copy.patch), JSON.stringify(ownWrites));
  writeAtomically(copy.patch, patch);
}
