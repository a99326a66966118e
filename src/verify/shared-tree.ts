// Judges a sub-agent's work in a tree where others work too. A snapshot shows what changed, and not who changed it.
import type { CheckResult, Requirements, Verification } from "../packet/verification.js";
import { maskSecrets } from "../text/secrets.js";
import type { Language } from "../text/text.js";
import { findForbiddenEdits, judgeWork } from "./judge.js";
import { verifyWords } from "./messages.js";

/** What the hook saw in the tree while a sub-agent worked. */
export type Activity =
  /** By a tool that names its files. */
  | { kind: "own-edit" | "other-edit"; paths: string[] }
  /** Another agent could have edited unseen, through a shell or an MCP tool. `may_edit` is from its packet. */
  | { kind: "other-agent"; may_edit?: string[] };

/** Called last, since the others go on working while the checks run. */
export type ReadActivity = () => Activity[];

/** Fails only what is certainly the sub-agent's own doing. A fault that may be another's leaves the work unverified. */
export function judgeSharedWork(
  requires: Requirements,
  changed: string[],
  checks: CheckResult[],
  activity: Activity[],
  language: Language,
): Verification {
  const { own, others, unknown } = attribute(changed, activity);
  const doubtful = findForbiddenEdits(requires, unknown).map(({ path }) => path);
  const counted = [...own, ...unknown.filter((path) => !doubtful.includes(path))].sort();
  const verification = judgeWork(requires, counted, checks, language);
  if (verification.forbidden_count > 0 || verification.error !== undefined) return verification;
  const isInDoubt = verification.passed ? doubtful.length > 0 : others.length + unknown.length > 0;
  if (!isInDoubt) return verification;
  const error = verifyWords.sharedTree(verification, doubtful)[language];
  return { ...verification, passed: false, error: maskSecrets(error) };
}

/** The changed paths that are not certainly the sub-agent's own. */
export function findForeignChanges(changed: string[], activity: Activity[]): string[] {
  const own = new Set(attribute(changed, activity).own);
  return changed.filter((path) => !own.has(path));
}

function attribute(changed: string[], activity: Activity[]): Record<"own" | "others" | "unknown", string[]> {
  const named = (kind: Activity["kind"]): Set<string> =>
    new Set(activity.flatMap((each) => (each.kind === kind && "paths" in each ? each.paths : [])));
  const [ownEdits, otherEdits] = [named("own-edit"), named("other-edit")];
  const agents = activity.filter((each) => each.kind === "other-agent");
  const may_edit = [...new Set(agents.flatMap((agent) => agent.may_edit ?? []))];
  const notGranted = new Set(
    findForbiddenEdits({ checks: [], may_edit, must_not_edit: [] }, changed).map(({ path }) => path),
  );

  const shares = { own: [] as string[], others: [] as string[], unknown: [] as string[] };
  for (const path of changed) {
    if (ownEdits.has(path)) shares.own.push(path);
    else if (otherEdits.has(path) || !notGranted.has(path)) shares.others.push(path);
    else shares[agents.length > 0 ? "unknown" : "own"].push(path);
  }
  return shares;
}
