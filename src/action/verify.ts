// The checks run the agent's code, which can write any file or output of their job. So `verify` has a job to itself,
// and `report` believes only how that job ended. It works out the changed paths again, from the saved commit.
import * as core from "@actions/core";
import * as z from "zod";
import { findAttempt } from "../dispatch/receive.js";
import type { Report } from "../dispatch/report.js";
import { changedFiles } from "../git/objects.js";
import { checkOut } from "../git/patch.js";
import type { CheckResult, Requirements, Verification } from "../packet/verification.js";
import { fenced } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { escapeControls } from "../text/terminal.js";
import { asFailure, type Text } from "../text/text.js";
import { runChecks } from "../verify/checks.js";
import { judgeWork, unverified } from "../verify/judge.js";
import { describeCheck, explainVerification } from "../verify/messages.js";
import type { ActionContext, JobResult, ModeResult } from "./context.js";
import { editsBranch } from "./edits.js";
import { requiredPointer } from "./event.js";
import { readInputJson, writeInputFile } from "./files.js";
import { actionFailures, actionWords } from "./messages.js";

/** How many characters of each text in `checks-file` are kept. */
const MAX_TEXT = 8000;

const untrustedText = z.string().transform((text) => maskSecrets(text).slice(-MAX_TEXT));
const resultsSchema = z.array(
  z.object({
    name: z.string(),
    outcome: z.enum(["passed", "failed", "timed-out", "too-much-output", "not-started"]),
    detail: untrustedText.optional(),
    output: untrustedText.optional(),
  }),
);

export async function verifyMode(context: ActionContext): Promise<ModeResult> {
  const { git, ledger } = context.repository;
  const pointer = requiredPointer(context.event);
  const { requires } = findAttempt(await ledger.read(), { id: pointer.id, pointer });
  context.useLanguageOf(pointer.id);
  if (!requires) {
    context.say(actionWords.nothingToVerify);
    return { ok: true };
  }
  const commit = commitInput();
  const changed = await readChangedPaths(context, commit);
  // This Action is one file and is already loaded, so a copy of it among the edits does not run.
  if (commit) checkOut(git, commit);

  const checks = await runChecks(requires, git.directory);
  writeInputFile(context, "checks-file", JSON.stringify(checks));
  const verification = judgeWork(requires, changed, checks, context.language);
  for (const check of checks.filter(({ outcome }) => outcome === "passed")) context.say(describeCheck(check));
  await showVerification(context, verification);
  return { ok: verification.passed };
}

export async function showVerification(
  context: ActionContext,
  verification: Verification | undefined,
): Promise<void> {
  if (!verification || verification.passed) return;
  const why = explainVerification(verification);
  context.error(why);
  await context.summarise([fenced(escapeControls(why[context.language]))]);
}

interface EarlierJobs {
  lease: string;
  saveOutcome: JobResult | undefined;
  /** A workflow that has no such job gives none. */
  verifyOutcome: JobResult | undefined;
  hasPull: boolean;
}

/** What `report` knows of the work, apart from the agent's word. Whatever is absent is unknown. */
interface SavedWork extends Pick<Report, "edits" | "verification"> {
  changed?: string[];
}

export async function judgeSavedWork(context: ActionContext, jobs: EarlierJobs): Promise<SavedWork> {
  const { lease, saveOutcome, verifyOutcome, hasPull } = jobs;
  const commit = commitInput();
  const view = await context.repository.ledger.read();
  const id = view.findIdByLease(lease) ?? "";
  const requires = view.record(id)?.attempts.find((attempt) => attempt.lease === lease)?.requires;
  context.useLanguageOf(id);
  const unjudged = (why: Text): Verification => unverified(why[context.language]);
  if (!verifyOutcome || !saveOutcome || (hasPull && !commit))
    return { verification: unjudged(actionWords.cannotVerify) };
  if (saveOutcome !== "success") return { verification: unjudged(actionWords.jobEnded("save", saveOutcome)) };

  const edits = commit ? { branch: editsBranch(context.event), commit } : null;
  try {
    const changed = await readChangedPaths(context, commit);
    return {
      edits,
      changed,
      verification: requires && judgeOutcome(context, requires, changed, verifyOutcome),
    };
  } catch (error) {
    return { edits, verification: unjudged(asFailure(error).text) };
  }
}

function judgeOutcome(
  context: ActionContext,
  requires: Requirements,
  changed: string[],
  outcome: JobResult,
): Verification {
  const passed = requires.checks.map(({ name }) => ({ name, outcome: "passed" }));
  const checks = outcome === "success" ? passed : outcome === "failure" ? readResults(context, requires) : [];
  const verification = judgeWork(requires, changed, checks, context.language);
  if (outcome === "success" || requires.checks.length === 0) return verification;
  // The file may explain a failure, and can never undo one.
  const isExplained = verification.forbidden_count > 0 || checks.some((check) => check.outcome !== "passed");
  return isExplained ? verification : unverified(actionWords.jobEnded("verify", outcome)[context.language]);
}

/** Empty when there were no edits. */
function commitInput(): string {
  const commit = core.getInput("commit");
  if (!/^([\da-f]{40}|[\da-f]{64})?$/.test(commit)) throw actionFailures.notACommit(commit);
  return commit;
}

/** Both sides of a rename are listed. */
async function readChangedPaths({ repository }: ActionContext, commit: string): Promise<string[]> {
  if (!commit) return [];
  await repository.host.fetch([commit], 2);
  return changedFiles(repository.git, `${commit}^`, commit).map(({ path }) => path);
}

function readResults(context: ActionContext, { checks }: Requirements): CheckResult[] {
  const results = resultsSchema.safeParse(readInputJson(context, "checks-file")).data ?? [];
  const names = new Set(["setup", ...checks.map(({ name }) => name)]);
  return [...names].flatMap((name) => results.find((result) => result.name === name) ?? []);
}
