// What a person does to one packet, through the form.
import * as core from "@actions/core";
import { receiptWords } from "../dispatch/messages/lifecycle.js";
import { answerStored } from "../dispatch/messages/replies.js";
import {
  answerPacket,
  type FollowUp,
  failedFollowUp,
  readLog,
  resolvePacket,
  retryPacket,
} from "../operations/lifecycle.js";
import { RECEIPT_STATUSES } from "../packet/receipt.js";
import { fenced } from "../text/markdown.js";
import { t } from "../text/text.js";
import { logText } from "../views/dispatch.js";
import { type ActionContext, chosenInput, flagInput, type ModeResult, requiredInput } from "./context.js";
import { showRun } from "./dispatch.js";
import { actionFailures } from "./messages.js";
import { announceResults } from "./notify.js";

export async function retryMode(context: ActionContext): Promise<ModeResult> {
  refuseRerun(context);
  const options = {
    force: flagInput("force"),
    note: core.getInput("note") || undefined,
    to: core.getInput("to") || undefined,
  };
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

export async function showFollowUp(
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
