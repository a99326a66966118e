import type { Git } from "../git/git.js";
import type { Snapshot } from "../git/snapshot.js";
import type { Requirements, Verification } from "../packet/verification.js";
import { asFailure, type Language } from "../text/text.js";
import { runChecks } from "./checks.js";
import { judgeWork, unverified } from "./judge.js";
import { editedPaths } from "./own-packets.js";
import { endWork, type StartedWork } from "./started-work.js";

/** Runs the checks in a folder that is already set up, and judges them together with the caller's changed paths. */
export async function verifyChanges(
  requires: Requirements,
  changed: string[],
  folder: string,
  language: Language,
): Promise<Verification> {
  return judgeWork(requires, changed, await runChecks({ checks: requires.checks }, folder), language);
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
  taken?: Snapshot,
): Promise<Verification | undefined> {
  try {
    const { requires, start, end, packets } = endWork(git, work, taken);
    if (!saysDone) return undefined;
    return await verifyChanges(requires, editedPaths(git, start, end, packets), git.directory, language);
  } catch (error) {
    return saysDone ? unverified(asFailure(error).text[language]) : undefined;
  }
}
