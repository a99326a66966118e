import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import * as core from "@actions/core";
import { lifecycleFailures, receiptWords } from "../dispatch/messages/lifecycle.js";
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
import { decodeText } from "../packet/decode.js";
import { RECEIPT_STATUSES, receiptJsonSchema } from "../packet/receipt.js";
import { writeAtomically } from "../system/atomic-write.js";
import { fenced } from "../text/markdown.js";
import { t } from "../text/text.js";
import { logText } from "../views/dispatch.js";
import { showRun } from "./dispatch.js";
import { editsBranch } from "./edits.js";
import { offeredPointer } from "./event.js";
import { chosenInput, flagInput, type Job, type ModeResult, requiredInput } from "./job.js";
import { actionFailures, actionWords } from "./messages.js";
import { announceResults } from "./notify.js";

const JOB_RESULTS = ["success", "failure", "cancelled", "skipped"] as const;
type JobResult = (typeof JOB_RESULTS)[number];

export async function receiveMode(job: Job): Promise<ModeResult> {
  return outputPrompt(job, await receivePacket(job.repository, readArrival(job)));
}

export async function renderMode(job: Job): Promise<ModeResult> {
  return outputPrompt(job, await renderReceived(job.repository.ledger, readArrival(job)));
}

export async function reportMode(job: Job): Promise<ModeResult> {
  const outcome = chosenInput("outcome", JOB_RESULTS);
  const saveOutcome = core.getInput("save-outcome") ? chosenInput("save-outcome", JOB_RESULTS) : undefined;
  const pull = core.getInput("pull-request");
  if (!/^([1-9]\d*)?$/.test(pull)) throw actionFailures.notANumber("pull-request", pull);
  const report = {
    lease: requiredInput("lease"),
    id: parsePointer(offeredPointer(job.event))?.id,
    answer: core.getInput("receipt") || readReceiptFile(job),
    failure: outcome === "success" ? undefined : actionWords.agentEnded(outcome).en,
    pullRequest: pull ? Number(pull) : undefined,
    hold: reasonToHold(job, outcome, saveOutcome),
    saved: saveOutcome === "success" || pull !== "",
    final: true,
  };
  const onStored = async ({ id, state, refusal }: ReportResult): Promise<void> => {
    job.useLanguageOf(id);
    await job.summarise([(refusal ?? receiptWords.stored(id, state))[job.language]]);
    if (refusal) job.error(refusal);
    else job.say(receiptWords.stored(id, state));
  };
  const reported = await reportReceipt(job.repository, report, { dispatchReleased: true, onStored });
  return showFollowUp(job, reported, reported.stored.id);
}

export async function retryMode(job: Job): Promise<ModeResult> {
  refuseRerun(job);
  const options = { force: flagInput("force"), note: core.getInput("note") || undefined };
  const { ok, run } = await retryPacket(job.repository, requiredInput("id"), options);
  return { ok, outputs: await showRun(job, run) };
}

export async function answerMode(job: Job): Promise<ModeResult> {
  refuseRerun(job);
  const asked = { id: requiredInput("id"), text: requiredInput("answer") };
  const onStored = (id: string): void => {
    job.useLanguageOf(id);
    job.say(answerStored(id));
  };
  const answered = await answerPacket(job.repository, asked, { dispatchReleased: true, onStored });
  return showFollowUp(job, answered, answered.id);
}

export async function resolveMode(job: Job): Promise<ModeResult> {
  refuseRerun(job);
  requiredInput("as");
  const state = chosenInput("as", RECEIPT_STATUSES);
  const asked = { id: requiredInput("id"), state, reason: requiredInput("reason") };
  const onStored = (id: string): void => {
    job.useLanguageOf(id);
    job.say(receiptWords.resolved(id, state));
  };
  const resolved = await resolvePacket(job.repository, asked, { dispatchReleased: true, onStored });
  return showFollowUp(job, resolved, resolved.id);
}

export async function logMode(job: Job): Promise<ModeResult> {
  const log = logText(await readLog(job.repository, requiredInput("id"), { allowUnsent: false }));
  job.say(t(log, log));
  await job.summarise([fenced(log)]);
  return { ok: true };
}

/** Why to block the attempt: `done` with unsaved edits would release dependants, and `failed` after a cancel would retry. */
function reasonToHold({ event }: Job, agent: JobResult, save: JobResult = "success"): string | undefined {
  // The agent's job is skipped when the cancel comes before it starts.
  if (agent === "cancelled" || agent === "skipped") return actionWords.runCancelled.en;
  return agent === "success" && save !== "success" ? actionWords.unsaved(editsBranch(event)).en : undefined;
}

function readArrival({ event }: Job): Required<ReceiveRequest> {
  const pointer = parsePointer(offeredPointer(event));
  if (!pointer) throw lifecycleFailures.forged();
  return { id: pointer.id, pointer, run: `${event.run.id}/${event.run.attempt}` };
}

function outputPrompt(job: Job, { id, attempt, lease, model = "", prompt }: Received): ModeResult {
  // Outside the workspace, so that these files do not end up among the agent's edits.
  const folder = mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), "handoff-"));
  const write = (name: string, text: string): string => {
    writeAtomically(join(folder, name), text);
    return join(folder, name);
  };
  const schema = JSON.stringify(receiptJsonSchema());
  job.useLanguageOf(id);
  job.say(receiptWords.received(id, attempt));
  // Once an agent prints this line, the runner obeys no command in the rest of that step's output.
  const guard = `::stop-commands::${randomUUID()}\n${actionWords.logGuard[job.language]}`;
  const outputs = {
    lease,
    model,
    prompt,
    "prompt-file": write("prompt.md", prompt),
    "log-safe-prompt-file": write("log-safe-prompt.md", `${guard}\n\n${prompt}`),
    "receipt-schema": schema,
    "receipt-schema-file": write("receipt-schema.json", schema),
  };
  return { ok: true, outputs };
}

/** An agent that died leaves no file, and that has to be reported too. */
function readReceiptFile({ repository }: Job): string {
  const path = core.getInput("receipt-file");
  try {
    const bytes = readFileSync(resolve(repository.git.directory, path));
    return decodeText(bytes) ?? bytes.toString();
  } catch {
    return "";
  }
}

async function showFollowUp(job: Job, { ok, run, failure }: FollowUp, id: string): Promise<ModeResult> {
  if (failure) job.error(failure.text);
  if (!run) await job.bestEffort(() => announceResults(job, [id]));
  try {
    return { ok, outputs: run && (await showRun(job, run, [id])) };
  } catch (error) {
    return showFollowUp(job, failedFollowUp(error), id);
  }
}

function refuseRerun({ event }: Job): void {
  if (event.run.attempt > 1) throw actionFailures.rerun();
}
