// Work on a runner, which is a clean checkout of a commit, and leaves it as a commit on that one.
import type { Git } from "../git/git.js";
import type { RefHost } from "../git/origin.js";
import { type CheckResult, NO_LIMITS, type Requirements, type Verification } from "../packet/verification.js";
import type { Language } from "../text/text.js";
import { type Author, fetchSince, findOwnChanges, mergeBase } from "./branch.js";
import { checkOut } from "./commits.js";
import {
  evidenceOfStart,
  type IsClaimed,
  judgeEditsAmong,
  lookAgain,
  type Terms,
  watchFor,
} from "./evidence.js";
import { type Change, compare, pathsOf } from "./tree/compare.js";
import { snapshotOfCommit, type TreeSnapshot, takeSnapshot } from "./tree/snapshot.js";
import { runChecks, runSetup } from "./verdict/checks.js";
import { judgeWork } from "./verdict/judge.js";
import { verifyWords } from "./verdict/messages.js";
import { inDoubt, reachVerdict } from "./verdict/verdict.js";

/** Work as commits. */
export interface Saved {
  commit: string;
  /** Where its branch left the default branch. */
  base: string;
  /** The agent's, and not a person's. */
  changes: Change[];
}

/** `tips` are commits of the default branch, latest first. The work is measured from the first that has not merged it. */
export async function fetchSaved(
  git: Git,
  host: RefHost,
  commit: string,
  tips: string[],
  authors: Author[],
): Promise<Saved> {
  for (const tip of tips) {
    await fetchSince(git, host, tip, [commit]);
    const base = mergeBase(git, tip, commit);
    if (base !== commit) return { commit, base, changes: findOwnChanges(git, commit, tip, authors) };
  }
  return { commit, base: commit, changes: [] };
}

/** Checks the work out, and runs its checks. Without `saved`, the agent changed nothing. */
export async function verifySaved(
  git: Git,
  saved: Saved | undefined,
  requires: Requirements,
  language: Language,
): Promise<Verification> {
  if (saved) checkOut(git, saved.commit);
  const changes = saved?.changes ?? [];
  const failed = await runSetup(requires, git.directory);
  if (failed) return judgeWork(requires, pathsOf(changes), [failed], language);
  return verifyCheckout(git, snapshotOfCommit(git, saved?.base ?? "HEAD"), changes, requires, language);
}

/** The verdict on changes that are in the working tree of `git`, where nobody else works. */
export async function verifyCheckout(
  git: Git,
  start: TreeSnapshot,
  changes: Change[],
  requires: Requirements,
  language: Language,
): Promise<Verification> {
  const terms = { requires, language };
  const { verification } = await reachVerdict(changes, {
    ...terms,
    ...evidenceOfStart(git, start, requires),
    attribute: (own) => ({ own, others: [], unknown: [] }),
    async runChecks() {
      const before = takeSnapshot(git, { watch: watchFor(terms, git.directory) });
      const checks = await runChecks(requires.checks, git.directory);
      return { checks, changes: compare(git, before, lookAgain(git, terms, before)) };
    },
  });
  return verification;
}

/** For a job that runs none of the work, and is told how its checks went. Undefined where there is nothing to say. */
export function judgeSaved(
  git: Git,
  changes: Change[],
  checks: CheckResult[],
  terms: Terms,
  isClaimed: IsClaimed,
): Verification | undefined {
  const { requires, language } = terms;
  const verification = judgeWork(requires ?? NO_LIMITS, pathsOf(changes), checks, language);
  const judgeEdits = pathsOf(judgeEditsAmong(git, changes, terms, isClaimed));
  if (judgeEdits.length > 0) return inDoubt(verification, verifyWords.changedJudge(judgeEdits), language);
  return requires && verification;
}
