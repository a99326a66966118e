// Work in the user's own tree, where the user and other agents may be working too.

import type { Git } from "../git/git.js";
import { NO_LIMITS, type Verification } from "../packet/verification.js";
import {
  evidenceOfStart,
  type IsClaimed,
  judgeEditsAmong,
  lookAgain,
  needsWholeTree,
  watchFor,
} from "./evidence.js";
import { holdFor, stillHolds } from "./hold.js";
import { noteOwnWrites, Work, type WorkRecord } from "./record.js";
import { withoutLineEnds, withoutOwnResult } from "./records-in-tree.js";
import { type Change, compare, joinChanges, pathsOf } from "./tree/compare.js";
import { fingerprintIn } from "./tree/files.js";
import { type TreeSnapshot, takeNarrowSnapshot, takeSnapshot } from "./tree/snapshot.js";
import { type Activity, attribute, listedIn, type Shares, withoutOwnWrites } from "./verdict/attribution.js";
import { runChecks } from "./verdict/checks.js";
import { judgeWork } from "./verdict/judge.js";
import { verifyWords } from "./verdict/messages.js";
import { inDoubt, reachVerdict, type Verdict } from "./verdict/verdict.js";

const INDEX = "index";

/** `callers` are the packets whose agents wait for this one. They answer for its edits, and cast no doubt on it. */
export function beginInPlace(work: Work, callers: string[]): void {
  const { home, record } = work;
  const watch = watchFor(record, home.directory);
  const start = needsWholeTree(record)
    ? takeSnapshot(home, { watch, saveIndex: work.file(INDEX) })
    : takeNarrowSnapshot(home, watch.paths);
  work.save({ start, callers });
  for (const other of neighbours(work).filter((each) => !callers.includes(each.record.id))) {
    other.note({ kind: "other-agent", claim: record.claim });
    work.note({ kind: "other-agent", claim: other.record.claim });
  }
}

/**
 * Call it when the agent has stopped, however it stopped, and before any check runs. It may be called again after more
 * work. `isLate`: the agent stopped some time ago, so a change may be the user's.
 */
export function endInPlace(work: Work, isClaimed: IsClaimed, isLate = false): void {
  const { home, record } = work;
  if (isLate) work.note({ kind: "other-agent" });
  const end = lookAgain(home, record, startOf(work), work.file(INDEX));
  for (const other of neighbours(work))
    if (other.activity().some((each) => each.kind === "other-agent" && each.claim === record.claim))
      other.note({ kind: "other-agent", claim: record.claim, changes: listedSince(work, home, end) });
  work.save({ end, ...whatIsLeft(work, end, isClaimed) });
}

/** For work that has ended. Undefined where there is nothing to say: it has no limits, and left the judge alone. */
export async function judgeInPlace(work: Work, isClaimed: IsClaimed): Promise<Verification | undefined> {
  const { verification, output, late } = await weigh(
    work,
    work.home,
    work.record.end as TreeSnapshot,
    isClaimed,
  );
  noteOwnWrites(work.home, output);
  if (late) work.save(whatIsLeft(work, late, isClaimed));
  return work.record.requires || !verification.passed ? verification : undefined;
}

/** The verdict if the work were to end now. With a `git` whose objects go elsewhere, nothing under `.git` is written. */
export function previewInPlace(work: Work, git: Git, isClaimed: IsClaimed): Promise<Verdict> {
  return weigh(work, git, lookAgain(git, work.record, startOf(work), work.file(INDEX)), isClaimed);
}

async function weigh(
  work: Work,
  git: Git,
  end: TreeSnapshot,
  isClaimed: IsClaimed,
): Promise<Verdict & { late?: TreeSnapshot }> {
  const { record } = work;
  const { requires = NO_LIMITS, language } = record;
  const start = startOf(work);
  const fresh = changesSince(work, git, start, end);
  const changes = joinChanges(record.owed, fresh);
  const needsPerson = (judge: Change[], verification: Verification): Verdict => ({
    verification: inDoubt(verification, verifyWords.changedJudge(pathsOf(judge)), language),
    output: [],
  });
  const judgeEdits = judgeEditsAmong(git, fresh, record, isClaimed);
  // No check is run on a changed judge.
  if (judgeEdits.length > 0)
    return needsPerson(judgeEdits, judgeWork({ ...requires, checks: [] }, pathsOf(changes), []));

  let late: TreeSnapshot | undefined;
  const verdict = await reachVerdict(changes, {
    ...evidenceOfStart(git, start, requires),
    requires,
    language,
    attribute: (some) => shareOut(work, git, some, some === changes ? end : (late ?? end)),
    async runChecks() {
      const checks = await withoutOwnResult(git, record, () => runChecks(requires.checks, git.directory));
      late = lookAgain(git, record, start, work.file(INDEX));
      return { checks, changes: changesSince(work, git, end, late) };
    },
  });
  const lateEdits = late ? judgeEditsAmong(git, changesSince(work, git, end, late), record, isClaimed) : [];
  return lateEdits.length > 0 ? { ...needsPerson(lateEdits, verdict.verification), late } : verdict;
}

/** What a retry will answer for, and what holds up other work. Neither has what is known to be another's. */
function whatIsLeft(work: Work, now: TreeSnapshot, isClaimed: IsClaimed): Pick<WorkRecord, "left" | "held"> {
  const { home, record } = work;
  const { guards, owed } = record;
  const fresh = changesSince(work, home, startOf(work), now);
  const { own, unknown, others } = shareOut(work, home, joinChanges(owed, fresh), now);
  const [isOthers, isUnknown] = [new Set(pathsOf(others)), new Set(unknown)];
  const judgeEdits = judgeEditsAmong(home, fresh, record, isClaimed).filter(
    ({ path }) => !isOthers.has(path),
  );
  // A person may have committed one since this attempt last ended.
  const accepted = new Set(record.held.filter((hold) => !stillHolds(home, hold)).map(({ path }) => path));
  const holds = guards
    ? judgeEdits.map((change) => holdFor(home, guards, change, startOf(work).committed))
    : [];
  return {
    held: holds.filter(({ path, isCommitted }) => !(isCommitted && accepted.has(path))),
    left: [...own, ...unknown].map((change) => ({
      ...change,
      print: fingerprintIn(home.directory, change.path),
      isDoubtful: isUnknown.has(change),
    })),
  };
}

function shareOut(work: Work, git: Git, changes: Change[], now: TreeSnapshot): Shares {
  const activity = work.activity().map((each): Activity => {
    // An agent that is still going can be given only what changed since it began.
    const other =
      each.kind === "other-agent" && each.claim && !each.changes
        ? Work.find(work.home, each.claim)
        : undefined;
    return other?.isGoing ? { kind: "other-agent", changes: listedSince(other, git, now) } : each;
  });
  const shares = attribute(changes, activity);
  const doubtful = new Set(work.record.owed.filter(({ isDoubtful }) => isDoubtful).map(({ path }) => path));
  const own = shares.own.filter(({ path }) => !doubtful.has(path));
  return {
    ...shares,
    own,
    unknown: [...shares.unknown, ...shares.own.filter(({ path }) => doubtful.has(path))],
  };
}

/** What changed in an attempt's time that its `may_edit` lists. */
function listedSince(work: Work, git: Git, now: TreeSnapshot): Change[] {
  const may_edit = work.record.requires?.may_edit;
  // Each attempt watches its own paths, so only the trees can be compared.
  return may_edit ? listedIn(may_edit, compare(git, startOf(work), { ...now, watched: undefined })) : [];
}

function changesSince(work: Work, git: Git, before: TreeSnapshot, after: TreeSnapshot): Change[] {
  const changes = withoutLineEnds(compare(git, before, after), git.directory, work.record);
  return withoutOwnWrites(changes, work.activity(), git.directory);
}

/** The other attempts whose agents may be editing the same tree. */
function neighbours({ home, record }: Work): Work[] {
  return Work.all(home).filter(
    (other) => other.isGoing && other.directory === record.root && other.record.claim !== record.claim,
  );
}

const startOf = ({ record }: Work): TreeSnapshot => record.start as TreeSnapshot;
