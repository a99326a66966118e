// An attempt's files, from start to verdict: begin, finish or abandon, and settle. Start reading here.

import { existsSync } from "node:fs";
import type { Git } from "../git/git.js";
import { fold } from "../packet/model.js";
import type { Setup, Verification } from "../packet/verification.js";
import { haltIfInterrupted } from "../system/interrupt.js";
import { asFailure, joinTexts, type Text } from "../text/text.js";
import { deliver } from "./copy/deliver.js";
import { beginInCopy, closeCopy, endInCopy, FILES, findEarlierPatch, type Kept } from "./copy/in-copy.js";
import { recoverLanding } from "./copy/lock.js";
import { describeEdits } from "./diff.js";
import type { IsClaimed } from "./evidence.js";
import { stillHolds } from "./hold.js";
import { beginInPlace, endInPlace, judgeInPlace } from "./in-place.js";
import { workWords } from "./messages.js";
import { Work } from "./record.js";
import { listTouched } from "./touched.js";
import { fingerprintIn, removePath } from "./tree/files.js";
import { unverified } from "./verdict/judge.js";
import { verifyWords } from "./verdict/messages.js";

export interface Beginning {
  attempt: number;
  /** The attempt before left the work unfinished, with its edits in the tree or in `keptEdits`. */
  isRetry: boolean;
  keptEdits?: string;
  /** Other agents run at the same time, so this one needs a copy. */
  inParallel?: boolean;
  setup?: Setup;
  /** The packets whose agents started this one. */
  callers?: string[];
  isClaimed: IsClaimed;
}

export interface Outcome extends Kept {
  verification?: Verification;
  diff?: string;
}

/** Call it just before the agent starts in `work.directory`. Gives a note for the end of its prompt, if there is one. */
export async function beginWork(work: Work, beginning: Beginning): Promise<Text | undefined> {
  const { home, record } = work;
  const { attempt, isRetry, keptEdits, inParallel, setup = {}, callers = [], isClaimed } = beginning;
  const earlier = otherAttempts(work).filter(
    (other) => !other.record.copy && (other.record.start || other.record.left),
  );
  for (const other of earlier) if (other.isGoing) endInPlace(other, isClaimed, true);
  const left = isRetry ? earlier.flatMap((other) => other.record.left ?? []) : [];
  // A file that has changed since is the user's again.
  record.owed = left.filter(({ path, print }) => fingerprintIn(record.root, path) === print);

  const patch = findEarlierPatch(home.directory, keptEdits);
  const touched = listTouched(work, isRetry ? earlier : [], patch);
  const notes = touched.length > 0 ? [workWords.touched(touched)] : [];
  if (inParallel || patch) notes.push(...[(await beginInCopy(work, attempt, setup, patch)) ?? []].flat());
  else beginInPlace(work, callers);
  return notes.length > 0 ? joinTexts(notes) : undefined;
}

/**
 * Call it when the agent has stopped. If it says that it is done, the work is judged and, from a copy, lands. This never
 * throws, since the agent's answer must be stored whatever state the tree is in.
 */
export async function finishWork(
  work: Work,
  saysDone: boolean,
  isClaimed: IsClaimed,
  isCancelled?: () => Promise<boolean>,
): Promise<Outcome> {
  const { copy, requires, language } = work.record;
  try {
    if (!copy) {
      endInPlace(work, isClaimed);
      return saysDone ? { verification: await judgeInPlace(work, isClaimed), diff: describeEdits(work) } : {};
    }
    endInCopy(work);
    const verification = saysDone ? await deliver(work, isClaimed, isCancelled) : undefined;
    return {
      diff: describeEdits(work),
      ...closeCopy(work),
      verification: requires || !verification?.passed ? verification : undefined,
    };
  } catch (error) {
    // Ctrl-C reaches git too, and may be what made it fail.
    await haltIfInterrupted();
    const why = asFailure(error).text;
    if (!copy) return saysDone ? { verification: unverified(why[language]) } : {};
    return existsSync(work.file(FILES.landed))
      ? abandonWork(work, isClaimed)
      : { notApplied: why, ...closeCopy(work) };
  }
}

/**
 * For work that was cut off: keeps its edits, and runs no check. Its verification is what a `done` would get.
 * `isLate`: it was cut off some time ago.
 */
export function abandonWork(work: Work, isClaimed: IsClaimed, isLate = false): Outcome {
  const { root, copy, requires, language } = work.record;
  const cutOff = unverified(verifyWords.cutOff[language]);
  if (!existsSync(root))
    return { keptEdits: copy && existsSync(copy.folder) ? copy.folder : undefined, verification: cutOff };
  if (copy) {
    recoverLanding(root);
    const hasLanded = existsSync(work.file(FILES.landed));
    return { ...closeCopy(work), verification: hasLanded ? requires && work.record.verification : cutOff };
  }
  if (work.isGoing) endInPlace(work, isClaimed, isLate);
  return { verification: requires || work.record.held.length > 0 ? cutOff : undefined };
}

/** What the ledger has made of an attempt. `open`: its receipt may yet be corrected. `resolved`: by a person. */
export type Standing = "done" | "open" | "closed" | "resolved" | "released";

/** Call it once the ledger has the attempt's end. Only what a later verdict needs is kept. */
export function settleWork(work: Work, standing: Standing): void {
  const { copy, start, left, command } = work.record;
  // Only work in place leaves edits in the tree, and what it leaves includes what earlier attempts did.
  const isInPlace = standing !== "released" && !copy && Boolean(start || left);
  if (isInPlace || standing === "done")
    for (const other of otherAttempts(work)) if (!other.record.command && !other.isGoing) other.remove();
  if (!isInPlace || standing === "done") {
    work.remove();
    return;
  }
  if (command?.scratch) removePath(command.scratch);
  for (const name of ["stdin", "stdout", "stderr"]) removePath(work.file(name));
  work.save({
    command: undefined,
    ...(standing !== "open" && { start: undefined, end: undefined }),
    ...(standing === "resolved" && { held: [] }),
  });
  if (standing !== "open") removePath(work.file(FILES.index));
}

/** Why nothing may run in this working tree, if an attempt there has changed what judges work. */
export function findHold(git: Git): Text | undefined {
  for (const work of Work.all(git).filter(
    ({ record }) => record.root === git.directory && record.held.length > 0,
  )) {
    const held = work.record.held.filter((hold) => stillHolds(git, hold));
    if (held.length > 0)
      return verifyWords.held(
        work.record.id,
        held.map(({ path }) => path),
      );
    // What the person changes from now on is their own.
    work.save({ held: [] });
  }
  return undefined;
}

/** At the same packet, in the same working tree. */
function otherAttempts({ home, record }: Work): Work[] {
  return Work.all(home).filter(
    ({ record: other }) =>
      fold(other.id) === fold(record.id) && other.root === record.root && other.claim !== record.claim,
  );
}
