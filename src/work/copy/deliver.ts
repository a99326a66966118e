// Judges the work in a copy, and lands it. The verdict is about the tree that the user gets.

import { join } from "node:path";
import type { Git } from "../../git/git.js";
import { NO_LIMITS, type Verification } from "../../packet/verification.js";
import { haltIfInterrupted } from "../../system/interrupt.js";
import type { Text } from "../../text/text.js";
import { evidenceOfStart, type IsClaimed, judgeEditsAmong, lookAgain } from "../evidence.js";
import { workFailures } from "../messages.js";
import { noteOwnWrites, type Work } from "../record.js";
import { type Change, compare, diff, joinChanges, pathsOf } from "../tree/compare.js";
import { ABSENT, copyPath, findObstacle, fingerprintIn, removePath } from "../tree/files.js";
import { storedPrints, type TreeSnapshot, unpack, type WholeSnapshot } from "../tree/snapshot.js";
import { withoutOwnWrites } from "../verdict/attribution.js";
import { runChecks, runSetup } from "../verdict/checks.js";
import { findForbiddenEdits, hasPassed, judgeWork } from "../verdict/judge.js";
import { verifyWords } from "../verdict/messages.js";
import { inDoubt, reachVerdict } from "../verdict/verdict.js";
import { copyOf, FILES, snapshotCopy } from "./in-copy.js";
import { land, stagingOf } from "./land.js";
import { withLandingLock } from "./lock.js";
import { type Edits, planMerge } from "./merge.js";
import { lendMissingFiles, lendNeighbours, listMissing } from "./repository.js";

/** For work that has ended with a `done`. It lands only if the verdict passes and nobody has cancelled it, and throws if it then cannot. */
export async function deliver(
  work: Work,
  isClaimed: IsClaimed,
  isCancelled?: () => Promise<boolean>,
): Promise<Verification> {
  const { home, record } = work;
  const { requires = NO_LIMITS, language } = record;
  const [start, end] = [record.start, record.end] as [WholeSnapshot, WholeSnapshot];
  const copy = copyOf(work);
  const copied = copy.home as TreeSnapshot;
  const changes = withoutOwnWrites(compare(home, start, end), work.activity(), copy.folder);
  const first = await judge(work, changes, { start: { ...copied, files: start.files }, end }, isClaimed);
  if (!first.passed) return first;

  const stored = diff(home, start.files, end.files);
  refuseToUndo(work, stored);
  const edits = stageEdits(work, stored);
  refuseOutsideCheckout(home, edits.paths);
  return withLandingLock(record.root, async (journal) => {
    const now = lookAgain(home, record, copied, work.file(FILES.homeIndex));
    const moved = compare(home, copied, now);
    const foreign = withoutOwnWrites(moved, work.activity(), record.root);
    const forbidden = [
      ...findForbiddenEdits(requires, pathsOf(foreign)),
      ...judgeEditsAmong(home, foreign, record, isClaimed),
    ];
    if (forbidden.length > 0)
      return inDoubt(
        first,
        verifyWords.changedOutside([...new Set(forbidden.map(({ path }) => path))]),
        language,
      );

    let verification = first;
    const matters = pathsOf(moved).filter((path) => !path.startsWith(`${record.guards?.packets}/`));
    if (requires.checks.length > 0 && matters.length > 0) {
      verification = await judgeMerged(work, changes, { now, moved: matters, edits }, isClaimed);
      if (!verification.passed) return verification;
    }
    if (await isCancelled?.()) return verification;
    await haltIfInterrupted();
    const { steps, collisions } = planMerge(home, edits, stagingOf(journal));
    if (collisions.length > 0) throw workFailures.collided(collisions);
    work.save({ verification });
    const before = storedPrints(home, pathsOf(steps));
    land(record.root, steps, journal, work.file(FILES.landed));
    for (const path of copy.folders ?? [])
      if (findObstacle(record.root, `${path}/`) === undefined)
        copyPath(join(edits.after, path), join(record.root, path));
    const landed = storedPrints(home, pathsOf(steps)).map((after, at) => ({
      ...(steps[at] as Change),
      before: before[at] ?? "",
      after,
    }));
    noteOwnWrites(home, [...steps, ...landed]);
    return verification;
  });
}

async function judge(
  work: Work,
  changes: Change[],
  { start, end }: { start: TreeSnapshot; end: WholeSnapshot },
  isClaimed: IsClaimed,
): Promise<Verification> {
  const { home, record } = work;
  const { requires = NO_LIMITS, language } = record;
  const { folder, setAside = [] } = copyOf(work);
  const all = joinChanges(record.owed, changes);
  const judgeEdits = judgeEditsAmong(home, changes, record, isClaimed);
  if (judgeEdits.length > 0)
    return inDoubt(
      judgeWork({ ...requires, checks: [] }, pathsOf(all), []),
      verifyWords.changedJudge(pathsOf(judgeEdits)),
      language,
    );

  const { verification } = await reachVerdict(all, {
    ...evidenceOfStart(home, start, requires),
    requires,
    language,
    attribute: (some) => ({ own: some, others: [], unknown: [] }),
    async runChecks() {
      const before = setAside.length > 0 ? snapshotCopy(work, end) : end;
      const checks = await runChecks(requires.checks, folder);
      return { checks, changes: compare(home, before, snapshotCopy(work, end)) };
    },
    async findFaultOfPlace(): Promise<Text | undefined> {
      const lent = lendMissingFiles(home, folder, listMissing(home, start));
      if (lendNeighbours(home, folder)) lent.push("../");
      if (lent.length > 0 && (await runChecks(requires.checks, folder)).every(hasPassed))
        return verifyWords.copyLacks(lent);
      return setAside.length > 0 ? verifyWords.setAside(setAside) : undefined;
    },
  });
  return verification;
}

/** Brings what has changed in the user's tree into the copy, and judges the result. */
async function judgeMerged(
  work: Work,
  changes: Change[],
  { now, moved, edits }: { now: TreeSnapshot; moved: string[]; edits: Edits },
  isClaimed: IsClaimed,
): Promise<Verification> {
  const { home, record } = work;
  const { folder } = copyOf(work);
  const requires = record.requires ?? NO_LIMITS;
  const journal = work.file("merging");
  const isMoved = new Set(moved);
  const passes = [
    { paths: moved, before: folder, after: record.root },
    { ...edits, paths: edits.paths.filter((path) => isMoved.has(path)) },
  ];
  for (const pass of passes) {
    const { steps, collisions } = planMerge(home.at(folder), pass, stagingOf(journal));
    if (collisions.length > 0) throw workFailures.collided(collisions);
    land(folder, steps, journal, `${journal}.done`);
    removePath(`${journal}.done`);
  }
  const failed = await runSetup(requires, folder);
  const verification = failed
    ? judgeWork(requires, pathsOf(changes), [failed], record.language)
    : await judge(
        work,
        changes,
        { start: now, end: snapshotCopy(work, record.end as WholeSnapshot) },
        isClaimed,
      );
  return {
    ...verification,
    checks: verification.checks.map((check) => (hasPassed(check) ? check : { ...check, merged: true })),
  };
}

function stageEdits(work: Work, changes: Change[]): Edits {
  const start = work.record.start as WholeSnapshot;
  const before = work.file("unedited");
  unpack(work.home, start.files, pathsOf(changes.filter((change) => change.before !== ABSENT)), before);
  return {
    paths: [...pathsOf(changes), ...(copyOf(work).ignored ?? [])],
    before,
    after: work.file(FILES.edited),
  };
}

/** A copy has every file, and a sparse checkout has no place for an edit to one that it leaves out. */
function refuseOutsideCheckout(home: Git, paths: string[]): void {
  if (home.maybe(["config", "--type=bool", "core.sparseCheckout"]) !== "true") return;
  const tagged = new Set(home.records(["ls-files", "-t", "-z"]));
  const outside = paths.filter(
    (path) => tagged.has(`S ${path}`) && fingerprintIn(home.directory, path) === ABSENT,
  );
  if (outside.length > 0) throw workFailures.outsideCheckout(outside);
}

/** The copy's first commit holds the user's uncommitted work, so an agent that leaves it seems to delete that work. */
function refuseToUndo(work: Work, changes: Change[]): void {
  const { home, record } = work;
  const { folder, commit = "" } = copyOf(work);
  const start = record.start as WholeSnapshot;
  const uncommitted = new Set(pathsOf(diff(home, start.committed, start.files)));
  const edited = pathsOf(changes).filter((path) => uncommitted.has(path));
  if (edited.length === 0 || home.at(folder).tryRun(["merge-base", "--is-ancestor", commit, "HEAD"]).ok)
    return;
  throw workFailures.undoesUncommitted(edited);
}
