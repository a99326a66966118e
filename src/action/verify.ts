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
import { editsBranch } from "./edits.js";
import { requiredPointer } from "./event.js";
import { readInputJson, writeInputFile } from "./files.js";
import type { Job, JobResult, ModeResult } from "./job.js";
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

export async function verifyMode(job: Job): Promise<ModeResult> {
  const { git, ledger } = job.repository;
  const pointer = requiredPointer(job.event);
  const { requires } = findAttempt(await ledger.read(), { id: pointer.id, pointer });
  job.useLanguageOf(pointer.id);
  if (!requires) {
    job.say(actionWords.nothingToVerify);
    return { ok: true };
  }
  const commit = commitInput();
  const changed = await readChangedPaths(job, commit);
  // This Action is one file and is already loaded, so a copy of it among the edits does not run.
  if (commit) checkOut(git, commit);

  const checks = await runChecks(requires, git.directory);
  writeInputFile(job, "checks-file", JSON.stringify(checks));
  const verification = judgeWork(requires, changed, checks, job.language);
  for (const check of checks.filter(({ outcome }) => outcome === "passed")) job.say(describeCheck(check));
  await showVerification(job, verification);
  return { ok: verification.passed };
}

export async function showVerification(job: Job, verification: Verification | undefined): Promise<void> {
  if (!verification || verification.passed) return;
  const why = explainVerification(verification);
  job.error(why);
  await job.summarise([fenced(escapeControls(why[job.language]))]);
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

export async function judgeSavedWork(job: Job, jobs: EarlierJobs): Promise<SavedWork> {
  const { lease, saveOutcome, verifyOutcome, hasPull } = jobs;
  const commit = commitInput();
  const view = await job.repository.ledger.read();
  const id = view.findIdByLease(lease) ?? "";
  const requires = view.record(id)?.attempts.find((attempt) => attempt.lease === lease)?.requires;
  job.useLanguageOf(id);
  const unjudged = (why: Text): Verification => unverified(why[job.language]);
  if (!verifyOutcome || !saveOutcome || (hasPull && !commit))
    return { verification: unjudged(actionWords.cannotVerify) };
  if (saveOutcome !== "success") return { verification: unjudged(actionWords.jobEnded("save", saveOutcome)) };

  const edits = commit ? { branch: editsBranch(job.event), commit } : null;
  try {
    const changed = await readChangedPaths(job, commit);
    return { edits, changed, verification: requires && judgeOutcome(job, requires, changed, verifyOutcome) };
  } catch (error) {
    return { edits, verification: unjudged(asFailure(error).text) };
  }
}

function judgeOutcome(job: Job, requires: Requirements, changed: string[], outcome: JobResult): Verification {
  const passed = requires.checks.map(({ name }) => ({ name, outcome: "passed" }));
  const checks = outcome === "success" ? passed : outcome === "failure" ? readResults(job, requires) : [];
  const verification = judgeWork(requires, changed, checks, job.language);
  if (outcome === "success" || requires.checks.length === 0) return verification;
  // The file may explain a failure, and can never undo one.
  const isExplained = verification.forbidden_count > 0 || checks.some((check) => check.outcome !== "passed");
  return isExplained ? verification : unverified(actionWords.jobEnded("verify", outcome)[job.language]);
}

/** Empty when there were no edits. */
function commitInput(): string {
  const commit = core.getInput("commit");
  if (!/^([\da-f]{40}|[\da-f]{64})?$/.test(commit)) throw actionFailures.notACommit(commit);
  return commit;
}

/** Both sides of a rename are listed. */
async function readChangedPaths({ repository }: Job, commit: string): Promise<string[]> {
  if (!commit) return [];
  await repository.host.fetch([commit], 2);
  return changedFiles(repository.git, `${commit}^`, commit).map(({ path }) => path);
}

function readResults(job: Job, { checks }: Requirements): CheckResult[] {
  const results = resultsSchema.safeParse(readInputJson(job, "checks-file")).data ?? [];
  const names = new Set(["setup", ...checks.map(({ name }) => name)]);
  return [...names].flatMap((name) => results.find((result) => result.name === name) ?? []);
}
