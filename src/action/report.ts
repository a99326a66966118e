import * as core from "@actions/core";
import { recordAnswer } from "../dispatch/answers.js";
import { receiptWords } from "../dispatch/messages/lifecycle.js";
import { dispatchWords } from "../dispatch/messages/run.js";
import { parsePointer } from "../dispatch/pointer.js";
import type { CommandEnd } from "../dispatch/ports.js";
import type { ReportResult } from "../dispatch/report.js";
import type { Attempt } from "../ledger/record.js";
import { spareBranch, workBranch } from "../ledger/work.js";
import { reportReceipt } from "../operations/lifecycle.js";
import { usageSchema } from "../packet/usage.js";
import { Failure, joinTexts, type Text } from "../text/text.js";
import {
  type ActionContext,
  type JobResult,
  type ModeResult,
  requiredInput,
  resultInput,
} from "./context.js";
import { findCommitToVerify, offeredPointer, requiredPointer, runKey } from "./event.js";
import { readInputFile, readInputJson } from "./files.js";
import { showFollowUp } from "./lifecycle.js";
import { actionFailures, actionWords } from "./messages.js";
import { type AgentResult, explainNested, explainWithheld, readResult } from "./result.js";
import { judgeSavedWork, showVerification } from "./verify.js";
import { reportVerdict } from "./verify-again.js";
import { showWork } from "./work-pulls.js";

export async function reportMode(context: ActionContext): Promise<ModeResult> {
  const toVerify = findCommitToVerify(context.event);
  if (toVerify) return reportVerdict(context, toVerify);
  const outcome = resultInput("outcome") ?? "success";
  const [saveOutcome, verifyOutcome] = [resultInput("save-outcome"), resultInput("verify-outcome")];
  const pull = core.getInput("pull-request");
  if (!/^([1-9]\d*)?$/.test(pull)) throw actionFailures.notANumber("pull-request", pull);
  const lease = requiredInput("lease");
  const result = readResult(context);
  const view = await context.repository.ledger.read();
  const record = view.record(view.findIdByLease(lease) ?? "");
  const attempt = record?.attempts.find((each) => each.lease === lease);
  const stop = findStop(context, attempt, result);
  if (stop) return reportStop(context, stop);
  context.useLanguageOf(record?.id);
  const work = await judgeSavedWork(context, record, attempt, {
    saveOutcome,
    verifyOutcome,
    hasPull: pull !== "",
  });
  const failure = result?.kind === "answered" ? result.failure : undefined;
  const nested = explainNested(result?.leftOut);
  const withheld = outcome === "success" ? explainWithheld(result?.leftOut) : undefined;
  const report = {
    lease,
    id: parsePointer(offeredPointer(context.event))?.id,
    output: [result?.output, nested?.en].filter(Boolean).join("\n"),
    answer: result?.answer || core.getInput("receipt") || readInputFile(context, "receipt-file"),
    usage: result?.usage ?? usageSchema.safeParse(readInputJson(context, "usage-file")).data,
    verification: work.verification,
    edits: work.edits,
    diff: work.diff,
    failure:
      outcome === "success" ? work.failure : (failure ?? actionWords.agentEnded(outcome)[context.language]),
    pullRequest: pull ? Number(pull) : undefined,
    hold: (reasonToHold(record?.id ?? "", attempt, outcome, saveOutcome, verifyOutcome) ?? withheld)?.[
      context.language
    ],
    saved: saveOutcome === "success" || pull !== "",
    final: true,
  };
  const onStored = async ({ id, state, refusal, verification }: ReportResult): Promise<void> => {
    context.useLanguageOf(id);
    await context.summarise([(refusal ?? receiptWords.stored(id, state))[context.language]]);
    if (refusal) context.error(refusal);
    else context.say(receiptWords.stored(id, state));
    await showVerification(context, verification);
    const shown = { id, claim: attempt?.claim ?? "", pull: report.pullRequest, changed: work.changed };
    await context.bestEffort(() => showWork(context, { ...shown, notes: nested ? [nested] : [] }));
  };
  const reported = await reportReceipt(context.repository, report, { dispatchReleased: true, onStored });
  // Work that could not be verified fails the job, so that “Re-run failed jobs” can try again.
  const ok = reported.ok && reported.stored.verification?.error === undefined;
  return showFollowUp(context, { ...reported, ok }, reported.stored.id);
}

type Stop = Extract<CommandEnd, { why: unknown }>;

/**
 * An attempt that did not start is taken back and sent again. The agent can write `result`, so for work that is not
 * idempotent only the runner's word counts: that `render` gave no prompt. In a re-run it never gives one.
 */
function findStop(
  { event }: ActionContext,
  attempt: Attempt | undefined,
  result: AgentResult | undefined,
): Stop | undefined {
  const claimed = result?.kind === "answered" ? undefined : result;
  const render = resultInput("render-outcome");
  const gotNoPrompt =
    resultInput("outcome") === "failure" &&
    (render === "failure" || render === "skipped") &&
    attempt?.run === runKey(event);
  if (gotNoPrompt) return { kind: "not-started", answer: "", why: claimed?.why ?? actionWords.failedEarly };
  return claimed && !attempt?.idempotent ? { ...claimed, kind: "outage" } : claimed;
}

/**
 * The agent could not start, or lost its provider. Nothing is dispatched after it: this packet would go again at once,
 * and meet the same fault.
 */
async function reportStop(context: ActionContext, delivery: Stop): Promise<ModeResult> {
  const { id, claim } = requiredPointer(context.event);
  const outage = await context.repository.ledger.update((transaction) =>
    recordAnswer(transaction, { id, claim, delivery }),
  );
  context.useLanguageOf(id);
  if (delivery.kind === "not-started")
    throw new Failure("not-started", actionWords.notStarted(id, delivery.why), 1);
  const { idempotent = false } = context.repository.ledger.lastKnown.lastAttempt(id) ?? {};
  context.error(joinTexts([outage ?? delivery.why, dispatchWords.afterOutage(id, idempotent)]));
  return showFollowUp(context, { ok: false }, id);
}

/** Why to block the attempt: `done` with unsaved edits would release dependants, and `failed` after a cancel would retry. */
function reasonToHold(
  id: string,
  attempt: Attempt | undefined,
  agent: JobResult,
  save: JobResult = "success",
  verify?: JobResult,
): Text | undefined {
  // The agent's job is skipped when the cancel comes before it starts.
  if (agent === "cancelled" || agent === "skipped" || verify === "cancelled") return actionWords.runCancelled;
  if (agent !== "success" || save === "success") return undefined;
  return actionWords.unsaved(attempt?.start?.branch ?? workBranch(id), spareBranch(id, attempt?.number ?? 1));
}
