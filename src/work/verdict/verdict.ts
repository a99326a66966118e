// The one verdict on work, wherever it was done: in place, in a copy, beside other agents, or on a runner.
import { plainGlob } from "../../packet/globs.js";
import type { CheckResult, ForbiddenEdit, Requirements, Verification } from "../../packet/verification.js";
import { maskSecrets } from "../../text/secrets.js";
import { joinTexts, type Language, type Text } from "../../text/text.js";
import { type Change, pathsOf } from "../tree/compare.js";
import { ABSENT } from "../tree/files.js";
import type { Shares } from "./attribution.js";
import { findForbiddenEdits, hasPassed, isSameFailure, judgeWork } from "./judge.js";
import { explainVerification, verifyWords } from "./messages.js";

/** What a place of work supplies. The dearer questions are asked only when the answer would change the verdict. */
export interface Evidence {
  requires: Requirements;
  language: Language;
  /** Says whose each change is. Others go on working while the checks run, so it is asked last. */
  attribute(changes: Change[]): Shares;
  /** Runs the checks on the work, and gives what changed in the tree meanwhile. */
  runChecks(): Promise<{ checks: CheckResult[]; changes: Change[] }>;
  /**
   * Runs them on the start, in a copy, and says which of these paths they wrote. Those that are ignored, and that they
   * made from nothing, are `built`. Undefined if that cannot be done.
   */
  tryOnStart(
    paths: string[],
  ): Promise<{ checks: CheckResult[]; written: string[]; built: string[] } | undefined>;
  /** Those of the paths that the start's commit holds. */
  findCommitted(paths: string[]): string[];
  /** For failed checks: why the place, and not the work, may be at fault. */
  findFaultOfPlace?(): Promise<Text | undefined>;
}

export interface Verdict {
  verification: Verification;
  /** What the checks wrote in the ordinary way. It is nobody's edit. */
  output: Change[];
}

/** Beyond this many, forbidden edits are not a check's stray output. */
const MAX_STRAY = 200;

/** Fails only what is certainly the agent's doing. A fault that may be anyone else's leaves the work unverified. */
export async function reachVerdict(changes: Change[], evidence: Evidence): Promise<Verdict> {
  const { requires, language } = evidence;
  const ran = requires.checks.length > 0 ? await evidence.runChecks() : { checks: [], changes: [] };
  const [early, late] = [evidence.attribute(changes), evidence.attribute(ran.changes)];
  const forbiddenAmong = (some: Change[]) => findForbiddenEdits(requires, pathsOf(some));

  // A check may leave new files wherever nothing is protected.
  const added = new Set(pathsOf(ran.changes.filter(({ before }) => before === ABSENT)));
  const lateEdits = forbiddenAmong([...late.own, ...late.unknown]).filter(
    ({ path, glob }) => glob || !added.has(path),
  );
  // The agent may have run a check itself, and got its output that way.
  const strays = requires.checks.length > 0 ? forbiddenAmong([...early.own, ...early.unknown]) : [];
  const candidates = [...lateEdits, ...strays].slice(0, MAX_STRAY);
  const committed = new Set(evidence.findCommitted(candidates.map(({ path }) => path)));
  const suspects = candidates
    .filter((edit) => lateEdits.includes(edit) || !committed.has(edit.path))
    .map(({ path }) => path);
  const hasFailed = ran.checks.some(({ outcome }) => outcome === "failed" || outcome === "timed-out");
  const fault = hasFailed ? await evidence.findFaultOfPlace?.() : undefined;
  const trial =
    (hasFailed && !fault) || suspects.length > 0 ? await evidence.tryOnStart(suspects) : undefined;
  const written = new Set(trial?.written);
  // Under `must_not_edit`, only what the checks build is theirs, and not even that if the packet gives its very name.
  const named = new Set(requires.must_not_edit.map(plainGlob));
  const isChecks = ({ path, glob }: ForbiddenEdit): boolean =>
    glob ? trial?.built.includes(path) === true && !named.has(path) : written.has(path);

  const rewritten = new Set(pathsOf(ran.changes));
  const isOutput = ({ path }: Change): boolean =>
    !committed.has(path) && strays.some((stray) => stray.path === path && isChecks(stray));
  // The checks did not replace the agent's version, so they may have relied on it.
  const isReliedOn = (change: Change): boolean =>
    change.before !== ABSENT && !rewritten.has(change.path) && Boolean(forbiddenAmong([change])[0]?.glob);
  const all = [...early.own, ...early.unknown];
  const counted = new Set(pathsOf(all.filter((change) => !isOutput(change))));
  const unsure = [
    ...early.unknown.filter((change) => !isOutput(change)),
    ...all.filter(isOutput).filter(isReliedOn),
  ];
  const doubtful = new Set(forbiddenAmong(unsure).map(({ path }) => path));
  const isLateOwn = new Set(pathsOf(late.own));
  for (const { path, glob } of lateEdits) {
    if (counted.has(path) || isChecks({ path, glob })) continue;
    const isCertain = trial && isLateOwn.has(path) && !written.has(path) && (glob || committed.has(path));
    (isCertain ? counted : doubtful).add(path);
  }

  const checks = ran.checks.map((check) => withTrial(check, trial?.checks));
  const verification = judgeWork(
    requires,
    [...counted].filter((path) => !doubtful.has(path)).sort(),
    checks,
    language,
  );
  const output = ran.changes.filter(({ path }) => !counted.has(path) && !doubtful.has(path));
  if (verification.forbidden_count > 0 || verification.error !== undefined) return { verification, output };
  const isShared = early.others.length + early.unknown.length > 0;
  const doubts = [
    ...(doubtful.size > 0 && verification.passed ? [verifyWords.whoseEdits([...doubtful])] : []),
    ...(verification.passed ? [] : fault ? [fault] : isShared ? [verifyWords.sharedTree] : []),
  ];
  return {
    verification: doubts.length > 0 ? inDoubt(verification, joinTexts(doubts), language) : verification,
    output,
  };
}

/** The work has then neither passed nor failed. */
export function inDoubt(verification: Verification, why: Text, language: Language): Verification {
  const found = explainVerification({ ...verification, error: undefined })[language];
  return {
    ...verification,
    passed: false,
    error: maskSecrets([found, why[language]].filter(Boolean).join("\n")),
  };
}

function withTrial(check: CheckResult, trial: CheckResult[] = []): CheckResult {
  const start = trial.find(({ name, outcome }) => name === check.name && outcome !== "not-started");
  if (!start || hasPassed(check)) return check;
  return {
    ...check,
    at_start: hasPassed(start) ? "passed" : isSameFailure(check, start) ? "same" : "failed",
  };
}
