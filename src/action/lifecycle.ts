import { randomUUID } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { receiptWords } from "../dispatch/messages/lifecycle.js";
import { answerStored } from "../dispatch/messages/replies.js";
import { parsePointer } from "../dispatch/pointer.js";
import { type Received, type ReceiveRequest, renderReceived } from "../dispatch/receive.js";
import type { ReportResult } from "../dispatch/report.js";
import {
  answerPacket,
  type FollowUp,
  failedFollowUp,
  readLog,
  receivePacket,
  reportReceipt,
  resolvePacket,
  retryPacket,
} from "../operations/lifecycle.js";
import { RECEIPT_STATUSES, receiptJsonSchema } from "../packet/receipt.js";
import { usageSchema } from "../packet/usage.js";
import { writeAtomically } from "../system/atomic-write.js";
import { fenced } from "../text/markdown.js";
import { t } from "../text/text.js";
import { logText } from "../views/dispatch.js";
import {
  type ActionContext,
  chosenInput,
  flagInput,
  type JobResult,
  type ModeResult,
  requiredInput,
  resultInput,
} from "./context.js";
import { showRun } from "./dispatch.js";
import { restoreEarlierEdits } from "./earlier-edits.js";
import { editsBranch } from "./edits.js";
import { offeredPointer, requiredPointer } from "./event.js";
import { readInputFile, readInputJson } from "./files.js";
import { actionFailures, actionWords } from "./messages.js";
import { announceResults } from "./notify.js";
import { judgeSavedWork, showVerification } from "./verify.js";
import { commentOnWork } from "./work-comment.js";

export async function receiveMode(context: ActionContext): Promise<ModeResult> {
  return outputPrompt(context, await receivePacket(context.repository, readArrival(context)));
}

export async function renderMode(context: ActionContext): Promise<ModeResult> {
  const result = outputPrompt(context, await renderReceived(context.repository.ledger, readArrival(context)));
  await restoreEarlierEdits(context);
  return result;
}

export async function reportMode(context: ActionContext): Promise<ModeResult> {
  const outcome = resultInput("outcome") ?? "success";
  const [saveOutcome, verifyOutcome] = [resultInput("save-outcome"), resultInput("verify-outcome")];
  const pull = core.getInput("pull-request");
  if (!/^([1-9]\d*)?$/.test(pull)) throw actionFailures.notANumber("pull-request", pull);
  const lease = requiredInput("lease");
  const work = await judgeSavedWork(context, { lease, saveOutcome, verifyOutcome, hasPull: pull !== "" });
  const report = {
    lease,
    id: parsePointer(offeredPointer(context.event))?.id,
    answer: core.getInput("receipt") || readInputFile(context, "receipt-file"),
    usage: usageSchema.safeParse(readInputJson(context, "usage-file")).data,
    verification: work.verification,
    edits: work.edits,
    failure: outcome === "success" ? undefined : actionWords.agentEnded(outcome).en,
    pullRequest: pull ? Number(pull) : undefined,
    hold: reasonToHold(context, outcome, saveOutcome, verifyOutcome),
    saved: saveOutcome === "success" || pull !== "",
    final: true,
  };
  const onStored = async ({ id, state, refusal, verification }: ReportResult): Promise<void> => {
    context.useLanguageOf(id);
    await context.summarise([(refusal ?? receiptWords.stored(id, state))[context.language]]);
    if (refusal) context.error(refusal);
    else context.say(receiptWords.stored(id, state));
    await showVerification(context, verification);
    if (pull)
      await context.bestEffort(() =>
        commentOnWork(context, { id, lease, pull: Number(pull), changed: work.changed }),
      );
  };
  const reported = await reportReceipt(context.repository, report, { dispatchReleased: true, onStored });
  // Work that could not be verified fails the job, so that “Re-run failed jobs” can try again.
  const ok = reported.ok && reported.stored.verification?.error === undefined;
  return showFollowUp(context, { ...reported, ok }, reported.stored.id);
}

export async function retryMode(context: ActionContext): Promise<ModeResult> {
  refuseRerun(context);
  const options = { force: flagInput("force"), note: core.getInput("note") || undefined };
  const { ok, run } = await retryPacket(context.repository, requiredInput("id"), options);
  return { ok, outputs: await showRun(context, run) };
}

export async function answerMode(context: ActionContext): Promise<ModeResult> {
  refuseRerun(context);
  const asked = { id: requiredInput("id"), text: requiredInput("answer") };
  const onStored = (id: string): void => {
    context.useLanguageOf(id);
    context.say(answerStored(id));
  };
  const answered = await answerPacket(context.repository, asked, { dispatchReleased: true, onStored });
  return showFollowUp(context, answered, answered.id);
}

export async function resolveMode(context: ActionContext): Promise<ModeResult> {
  refuseRerun(context);
  requiredInput("as");
  const state = chosenInput("as", RECEIPT_STATUSES);
  const asked = { id: requiredInput("id"), state, reason: requiredInput("reason") };
  const onStored = (id: string): void => {
    context.useLanguageOf(id);
    context.say(receiptWords.resolved(id, state));
  };
  const resolved = await resolvePacket(context.repository, asked, { dispatchReleased: true, onStored });
  return showFollowUp(context, resolved, resolved.id);
}

export async function logMode(context: ActionContext): Promise<ModeResult> {
  const log = logText(await readLog(context.repository, requiredInput("id"), { allowUnsent: false }));
  context.say(t(log, log));
  await context.summarise([fenced(log)]);
  return { ok: true };
}

/** Why to block the attempt: `done` with unsaved edits would release dependants, and `failed` after a cancel would retry. */
function reasonToHold(
  { event }: ActionContext,
  agent: JobResult,
  save: JobResult = "success",
  verify?: JobResult,
): string | undefined {
  // The agent's job is skipped when the cancel comes before it starts.
  if (agent === "cancelled" || agent === "skipped" || verify === "cancelled")
    return actionWords.runCancelled.en;
  return agent === "success" && save !== "success" ? actionWords.unsaved(editsBranch(event)).en : undefined;
}

function readArrival({ event }: ActionContext): Required<ReceiveRequest> {
  const pointer = requiredPointer(event);
  return { id: pointer.id, pointer, run: `${event.run.id}/${event.run.attempt}` };
}

function outputPrompt(
  context: ActionContext,
  { id, attempt, lease, model = "", prompt, requires }: Received,
): ModeResult {
  // Outside the workspace, so that these files do not end up among the agent's edits.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "handoff-"));
  const write = (name: string, text: string): string => {
    writeAtomically(join(folder, name), text);
    return join(folder, name);
  };
  const schema = JSON.stringify(receiptJsonSchema());
  context.useLanguageOf(id);
  context.say(receiptWords.received(id, attempt));
  // Once an agent prints this line, the runner obeys no command in the rest of that step's output.
  const guard = `::stop-commands::${randomUUID()}\n${actionWords.logGuard[context.language]}`;
  const outputs = {
    lease,
    model,
    checks: requires?.checks.length ?? 0,
    prompt,
    "prompt-file": write("prompt.md", prompt),
    "log-safe-prompt-file": write("log-safe-prompt.md", `${guard}\n\n${prompt}`),
    "receipt-schema": schema,
    "receipt-schema-file": write("receipt-schema.json", schema),
  };
  return { ok: true, outputs };
}

async function showFollowUp(
  context: ActionContext,
  { ok, run, failure }: FollowUp,
  id: string,
): Promise<ModeResult> {
  if (failure) context.error(failure.text);
  if (!run) await context.bestEffort(() => announceResults(context, [id]));
  try {
    return { ok, outputs: run && (await showRun(context, run, [id])) };
  } catch (error) {
    return showFollowUp(context, failedFollowUp(error), id);
  }
}

function refuseRerun({ event }: ActionContext): void {
  if (event.run.attempt > 1) throw actionFailures.rerun();
}
