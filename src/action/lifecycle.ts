import { randomUUID } from "node:crypto";
import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve as resolvePath } from "node:path";
import * as core from "@actions/core";
import { allSendsSucceeded, dispatch } from "../dispatch/dispatch.js";
import { resolve, retry } from "../dispatch/intervene.js";
import { lifecycleFailures, receiptWords } from "../dispatch/messages/lifecycle.js";
import { dispatchWords } from "../dispatch/messages/run.js";
import { readPointer } from "../dispatch/pointer.js";
import { type Arrival, type Received, receive, renderReceived } from "../dispatch/receive.js";
import { storeReport } from "../dispatch/report.js";
import { decodeText } from "../packet/decode.js";
import { RECEIPT_STATUSES, receiptJsonSchema } from "../packet/receipt.js";
import { writeAtomically } from "../system/atomic-write.js";
import { fenced } from "../text/markdown.js";
import { asFailure, t } from "../text/text.js";
import { logText } from "../views/dispatch.js";
import { reportRun } from "./dispatch.js";
import { editsBranch } from "./edits.js";
import { offeredPointer } from "./event.js";
import { chosenInput, flagInput, type Job, type Result, requiredInput } from "./job.js";
import { actionFailures, actionWords } from "./messages.js";

const JOB_RESULTS = ["success", "failure", "cancelled", "skipped"] as const;
type JobResult = (typeof JOB_RESULTS)[number];

export async function receiveMode(job: Job): Promise<Result> {
  return handOver(job, await receive(job.repository.ledger, arrivalOf(job)));
}

export async function renderMode(job: Job): Promise<Result> {
  return handOver(job, await renderReceived(job.repository.ledger, arrivalOf(job)));
}

export async function reportMode(job: Job): Promise<Result> {
  const outcome = chosenInput("outcome", JOB_RESULTS);
  const saveOutcome = core.getInput("save-outcome") ? chosenInput("save-outcome", JOB_RESULTS) : undefined;
  const pull = core.getInput("pull-request");
  if (!/^([1-9]\d*)?$/.test(pull)) throw actionFailures.notANumber("pull-request", pull);
  const report = {
    lease: requiredInput("lease"),
    id: readPointer(offeredPointer(job.event))?.id,
    answer: core.getInput("receipt") || receiptFile(job),
    failure: outcome === "success" ? undefined : actionWords.agentEnded(outcome).en,
    pullRequest: pull ? Number(pull) : undefined,
    hold: reasonToHold(job, outcome, saveOutcome),
    saved: saveOutcome === "success" || pull !== "",
    final: true,
  };
  const { id, state, refusal } = await job.repository.ledger.update((transaction) =>
    storeReport(transaction, report),
  );
  job.useLanguageOf(id);
  await job.summarise([(refusal ?? receiptWords.stored(id, state))[job.language]]);
  if (refusal) {
    job.error(refusal);
    return { ok: false };
  }
  job.say(receiptWords.stored(id, state));
  return followUp(job);
}

export async function retryMode(job: Job): Promise<Result> {
  refuseRerun(job);
  const run = await retry(job.repository, requiredInput("id"), flagInput("force"));
  return { ok: allSendsSucceeded(run), outputs: await reportRun(job, run) };
}

export async function resolveMode(job: Job): Promise<Result> {
  refuseRerun(job);
  requiredInput("as");
  const state = chosenInput("as", RECEIPT_STATUSES);
  const id = await resolve(job.repository, requiredInput("id"), state, requiredInput("reason"));
  job.useLanguageOf(id);
  job.say(receiptWords.resolved(id, state));
  return followUp(job);
}

export async function logMode(job: Job): Promise<Result> {
  const id = requiredInput("id");
  const record = (await job.repository.ledger.read()).record(id);
  if (!record) throw lifecycleFailures.neverSent(id);
  const log = logText(record);
  job.say(t(log, log));
  await job.summarise([fenced(log)]);
  return { ok: true };
}

/** With unsaved edits `done` would release the dependants, and after a cancel `failed` would start the work again. */
function reasonToHold({ event }: Job, agent: JobResult, save: JobResult = "success"): string | undefined {
  // The agent's job is skipped when the cancel comes before it starts.
  if (agent === "cancelled" || agent === "skipped") return actionWords.runCancelled.en;
  return agent === "success" && save !== "success" ? actionWords.unsaved(editsBranch(event)).en : undefined;
}

function arrivalOf({ event }: Job): Required<Arrival> {
  const pointer = readPointer(offeredPointer(event));
  if (!pointer) throw lifecycleFailures.forged();
  return { id: pointer.id, pointer, run: `${event.run.id}/${event.run.attempt}` };
}

function handOver(job: Job, { id, attempt, lease, model = "", prompt }: Received): Result {
  // Outside the workspace, so that the agent's edits do not include them.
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
function receiptFile({ repository }: Job): string {
  const path = core.getInput("receipt-file");
  try {
    const bytes = readFileSync(resolvePath(repository.git.directory, path));
    return decodeText(bytes) ?? bytes.toString();
  } catch {
    return "";
  }
}

/** A push to the ledger starts no workflow, so what it unblocks is sent from here. */
async function followUp(job: Job): Promise<Result> {
  try {
    const run = await dispatch(job.repository);
    return { ok: allSendsSucceeded(run), outputs: await reportRun(job, run) };
  } catch (error) {
    job.error(dispatchWords.notFollowedUp(asFailure(error).text));
    return { ok: false };
  }
}

function refuseRerun({ event }: Job): void {
  if (event.run.attempt > 1) throw actionFailures.rerun();
}
