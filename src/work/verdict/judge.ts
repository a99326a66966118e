import { globMatcher } from "../../packet/globs.js";
import type { CheckResult, ForbiddenEdit, Requirements, Verification } from "../../packet/verification.js";
import { maskSecrets } from "../../text/secrets.js";
import type { Language } from "../../text/text.js";
import { verifyWords } from "./messages.js";

/** How many paths a verification lists. Every path is judged. */
const PATHS_KEPT = 100;

/**
 * Decides from the changed paths and the checks' results, and touches nothing. A check that has no result, or could
 * not start, leaves the work unverified, unless something else has failed it already.
 */
export function judgeWork(
  requires: Requirements,
  changed: string[],
  checks: CheckResult[],
  language: Language = "en",
): Verification {
  const forbidden = findForbiddenEdits(requires, changed);
  const hasFailed =
    forbidden.length > 0 || checks.some(({ outcome }) => outcome !== "passed" && outcome !== "not-started");
  const notRun =
    checks.find(({ outcome }) => outcome === "not-started") ??
    requires.checks.find(({ name }) => !checks.some((result) => result.name === name));
  return {
    passed: !hasFailed && !notRun,
    checks,
    changed: changed.slice(0, PATHS_KEPT).map((path) => maskSecrets(path)),
    changed_count: changed.length,
    forbidden: forbidden.slice(0, PATHS_KEPT).map((edit) => ({ ...edit, path: maskSecrets(edit.path) })),
    forbidden_count: forbidden.length,
    ...(notRun && !hasFailed && { error: verifyWords.notRun(notRun)[language] }),
  };
}

export const hasPassed = ({ outcome }: CheckResult): boolean => outcome === "passed";

/** Times, addresses and temporary names differ from run to run, and say nothing of the failure. */
export function isSameFailure(a: CheckResult, b: CheckResult): boolean {
  const passing =
    /\d[\d.,]*\s?(m?s|secs?|seconds|m)\b|\d+\.\d{3,}|\d[\dT_:.-]*[:_]\d\d[\d.]*Z?|0x[\da-f]+|(?<![\w.])\/[^\s:'"]*\//gi;
  const essence = ({ outcome, detail, output = "" }: CheckResult): string =>
    `${outcome} ${detail} ${output.replace(passing, "")}`;
  return essence(a) === essence(b);
}

/** For work that could not be looked at. */
export function unverified(why: string): Verification {
  const error = maskSecrets(why);
  return {
    passed: false,
    checks: [],
    changed: [],
    changed_count: 0,
    forbidden: [],
    forbidden_count: 0,
    error,
  };
}

/** Paths are relative to the repository's root, with `/`. `must_not_edit` outranks `may_edit`. */
export function findForbiddenEdits(
  { may_edit, must_not_edit }: Requirements,
  paths: string[],
): ForbiddenEdit[] {
  const allowed = may_edit?.map(globMatcher);
  const denied = must_not_edit.map((glob) => ({ glob, matches: globMatcher(glob) }));
  return paths.flatMap((path) => {
    const glob = denied.find(({ matches }) => matches(path))?.glob;
    if (glob !== undefined) return { path, glob };
    return !allowed || allowed.some((matches) => matches(path)) ? [] : { path };
  });
}
