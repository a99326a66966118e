// The checks run the agent's code, which can write any file or output of their job. So `verify` has a job to itself,
// and `report` believes only how that job ended. It works out the changed paths again, from the saved commit.
import * as core from "@actions/core";
import * as z from "zod";
import { findAttempt } from "../dispatch/receive.js";
import type { Report } from "../dispatch/report.js";
import type { Git } from "../git/git.js";
import type { Attempt, PacketRecord } from "../ledger/record.js";
import { workBranch } from "../ledger/work.js";
import type { CheckResult, Requirements, Verification } from "../packet/verification.js";
import { fenced } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { escapeControls } from "../text/terminal.js";
import { asFailure, type Text } from "../text/text.js";
import { findUnresolved } from "../work/branch.js";
import { diffTrees } from "../work/commits.js";
import { fetchSaved, judgeSaved, type Saved, verifySaved } from "../work/on-runner.js";
import { pathsOf } from "../work/tree/compare.js";
import { hasPassed, unverified } from "../work/verdict/judge.js";
import { describeCheck, explainVerification } from "../work/verdict/messages.js";
import type { ActionContext, JobResult, ModeResult } from "./context.js";
import { findCommitToVerify, requiredPointer } from "./event.js";
import { readInputJson, writeInputFile } from "./files.js";
import { actionFailures, actionWords } from "./messages.js";
import { makeStart } from "./start.js";

/** How many characters of each text in `checks-file` are kept. */
const MAX_TEXT = 8000;

const untrustedText = z.string().transform((text) => maskSecrets(text).slice(-MAX_TEXT));
const resultsSchema = z.array(
  z.object({
    name: z.string(),
    outcome: z.enum(["passed", "failed", "timed-out", "too-much-output", "not-started"]),
    detail: untrustedText.optional(),
    output: untrustedText.optional(),
    withheld: z.array(z.string().max(200)).max(200).optional(),
    at_start: z.enum(["passed", "failed", "same"]).optional(),
  }),
);

export async function verifyMode(context: ActionContext): Promise<ModeResult> {
  const { git, ledger } = context.repository;
  const pointer = requiredPointer(context.event);
  const view = await ledger.read();
  const { requires, state } = findAttempt(view, { id: pointer.id, pointer });
  context.useLanguageOf(pointer.id);
  if (!requires || state === "cancelled") {
    context.say(requires ? actionWords.cancelledFirst(pointer.id) : actionWords.nothingToVerify);
    return { ok: true };
  }
  const saved = await findSaved(context, view.record(pointer.id));
  // This Action is one file and is already loaded, so a copy of it among the edits does not run.
  const verification = await verifySaved(git, saved, requires, context.language);
  const { checks } = verification;
  writeInputFile(context, "checks-file", JSON.stringify(checks));
  for (const check of checks.filter(hasPassed)) context.say(describeCheck(check));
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
  saveOutcome: JobResult | undefined;
  /** A workflow that has no such job gives none. */
  verifyOutcome: JobResult | undefined;
  hasPull: boolean;
}

/** What `report` knows of the work, apart from the agent's word. Whatever is absent is unknown. */
interface SavedWork extends Pick<Report, "edits" | "verification" | "failure" | "diff"> {
  changed?: string[];
}

export async function judgeSavedWork(
  context: ActionContext,
  record: PacketRecord | undefined,
  attempt: Attempt | undefined,
  { saveOutcome, verifyOutcome, hasPull }: EarlierJobs,
): Promise<SavedWork> {
  const commit = commitInput(context);
  const { requires, guards, start } = attempt ?? {};
  const unjudged = (why: Text): Verification | undefined => requires && unverified(why[context.language]);
  if (!verifyOutcome || !saveOutcome || (hasPull && !commit))
    return { verification: unjudged(actionWords.cannotVerify) };
  if (saveOutcome !== "success") return { verification: unjudged(actionWords.jobEnded("save", saveOutcome)) };

  const branch = start?.branch ?? workBranch(record?.id ?? "");
  const edits = commit && !attempt?.reviews ? { branch, commit } : null;
  try {
    const { git, workplace } = context.repository;
    const saved = await findSaved(context, record);
    const changes = saved?.changes ?? [];
    const failure =
      edits && saved && attempt ? await findUnresolvedConflict(context, attempt, saved) : undefined;
    const checks = requires ? findResults(context, requires, verifyOutcome) : [];
    const verification = judgeSaved(
      git,
      changes,
      checks,
      { requires, guards, language: context.language },
      workplace.isClaimed,
    );
    // The file may explain a failure, and can never undo one.
    const isUnexplained =
      verifyOutcome !== "success" &&
      requires?.checks.length &&
      !verification?.forbidden_count &&
      checks.every(hasPassed);
    const why = actionWords.jobEnded("verify", verifyOutcome);
    const diff = saved && guards?.reviewed ? diffForReviewer(git, saved, record) : undefined;
    return {
      edits,
      failure,
      diff,
      changed: pathsOf(changes),
      verification: isUnexplained ? unjudged(why) : verification,
    };
  } catch (error) {
    return { edits, verification: unjudged(asFailure(error).text) };
  }
}

/** All of the work the first time, and after that what the revision added. */
function diffForReviewer(git: Git, { base, commit }: Saved, record: PacketRecord | undefined): string {
  const seen = record?.attempts.findLast(({ state }) => state === "done")?.edits?.commit;
  const from = !seen ? base : seen === commit ? commit : `${commit}^`;
  return diffTrees(git, from, commit, [], false).toString();
}

/** A `done` that leaves a conflict marked is false, whether or not the packet has checks. */
async function findUnresolvedConflict(
  context: ActionContext,
  attempt: Attempt,
  saved: Saved,
): Promise<string | undefined> {
  if (!attempt.start?.commit) return undefined;
  // An agent that changed nothing left the conflict as it was given.
  const { base, commit } =
    saved.commit === attempt.start.commit
      ? { base: context.event.sha, commit: (await makeStart(context, attempt)).commit }
      : saved;
  const paths = findUnresolved(context.repository.git, base, commit);
  return paths.length > 0 ? actionWords.unresolved(paths)[context.language] : undefined;
}

/** Empty when there were no edits. */
function commitInput({ event }: ActionContext): string {
  const commit = findCommitToVerify(event) ?? core.getInput("commit");
  if (!/^([\da-f]{40}|[\da-f]{64})?$/.test(commit)) throw actionFailures.notACommit(commit);
  return commit;
}

async function findSaved(
  context: ActionContext,
  record: PacketRecord | undefined,
): Promise<Saved | undefined> {
  const { event, repository } = context;
  const commit = commitInput(context);
  if (!commit) return undefined;
  const authors = (record?.attempts ?? []).map(({ claim, verification }) => ({
    claim,
    forbidden: verification?.forbidden.map(({ path }) => path) ?? [],
  }));
  return fetchSaved(
    repository.git,
    repository.host,
    commit,
    [repository.defaultBranch().commit, event.sha],
    authors,
  );
}

function findResults(context: ActionContext, { checks }: Requirements, outcome: JobResult): CheckResult[] {
  if (outcome !== "failure")
    return outcome === "success" ? checks.map(({ name }) => ({ name, outcome: "passed" })) : [];
  const results = resultsSchema.safeParse(readInputJson(context, "checks-file")).data ?? [];
  const names = new Set(["setup", ...checks.map(({ name }) => name)]);
  return [...names].flatMap((name) => results.find((result) => result.name === name) ?? []);
}
