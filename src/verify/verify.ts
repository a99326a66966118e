import type { Git } from "../git/git.js";
import type { Snapshot } from "../git/snapshot.js";
import type { Requirements, Verification } from "../packet/verification.js";
import { asFailure, type Language } from "../text/text.js";
import { runChecks } from "./checks.js";
import { unverified } from "./judge.js";
import { editedPaths } from "./own-packets.js";
import { judgeSharedWork, type ReadActivity } from "./shared-tree.js";
import { endWork, type StartedWork } from "./started-work.js";

/** Runs the checks in a folder that is already set up, and judges them together with the caller's changed paths. */
export async function verifyChanges(
  requires: Requirements,
  changed: string[],
  folder: string,
  language: Language,
  readActivity?: ReadActivity,
): Promise<Verification> {
  const checks = await runChecks({ checks: requires.checks }, folder);
  return judgeSharedWork(requires, changed, checks, readActivity?.() ?? [], language);
}

/**
 * Ends an attempt in the working tree of `git`, and verifies it if its agent says that it is done. It never throws,
 * since the agent's answer must be stored whatever state the tree is in.
 */
export async function finishWork(
  git: Git,
  work: StartedWork,
  saysDone: boolean,
  language: Language,
  { taken, readActivity }: { taken?: Snapshot; readActivity?: ReadActivity } = {},
): Promise<Verification | undefined> {
  try {
    const { requires, start, end, packets } = endWork(git, work, taken);
    if (!saysDone) return undefined;
    const changed = editedPaths(git, start, end, packets);
    return await verifyChanges(requires, changed, git.directory, language, readActivity);
  } catch (error) {
    return saysDone ? unverified(asFailure(error).text[language]) : undefined;
  }
}
