// `/handoff verify` starts the receiver's workflow with an event of its own, for which only `verify` and `report` run.

import { VERIFY_EVENT } from "../authoring/setup/receiver.js";
import { findVerifiable, storeVerdict } from "../dispatch/attempts/verify-again.js";
import { type Pointer, pointerTo } from "../dispatch/pointer.js";
import type { Request } from "../dispatch/requests/request.js";
import type { GitHub } from "../github/client.js";
import { PullRequest } from "../github/pull-request.js";
import { findOpenPull } from "../ledger/work.js";
import { followUp } from "../operations/lifecycle.js";
import { asFailure, Failure, type Text } from "../text/text.js";
import { type ActionContext, type ModeResult, resultInput } from "./context.js";
import { requiredPointer } from "./event.js";
import { showFollowUp } from "./lifecycle.js";
import { refusal } from "./requests/command.js";
import { commandWords } from "./requests/messages.js";
import { judgeSavedWork, showVerification } from "./verify.js";
import { showWork } from "./work-pulls.js";

type Payload = Pointer & { verify: string };

/** What to store as the command's outcome and, unless it is refused, the event to send. */
export async function planVerify(
  { repository }: ActionContext,
  github: GitHub,
  id: string,
): Promise<{ request: Request; payload?: Payload }> {
  const record = repository.ledger.lastKnown.record(id);
  const [attempt, pull] = [findVerifiable(record), findOpenPull(record)];
  if (!record || !attempt || !pull) return { request: refusal(commandWords.nothingToVerify(id)) };
  const { tree } = repository.tip().project;
  const folder = ".github/workflows";
  const workflows = tree.read(tree.children(folder).map(({ path }) => path));
  if (!workflows.some((bytes) => bytes instanceof Uint8Array && Buffer.from(bytes).includes(VERIFY_EVENT)))
    return { request: refusal(commandWords.cannotVerify) };
  const { head } = await new PullRequest(github, pull).current();
  return {
    request: { kind: "other", ok: true, words: commandWords.verifying(record.id, head) },
    payload: { ...pointerTo(record.id, attempt), verify: head },
  };
}

/** Gives the reason if it may not have started. */
export function startVerify(github: GitHub, client_payload: Payload): Promise<Text | undefined> {
  const event = { ...github.repository, event_type: VERIFY_EVENT, client_payload };
  return github
    .write(({ rest }) => rest.repos.createDispatchEvent(event))
    .then(
      () => undefined,
      (error: unknown) => commandWords.notStarted(asFailure(error).text),
    );
}

export async function reportVerdict(context: ActionContext, commit: string): Promise<ModeResult> {
  const { ledger } = context.repository;
  const { id, claim } = requiredPointer(context.event);
  const record = (await ledger.read()).record(id);
  context.useLanguageOf(id);
  const attempt = record?.attempts.find((each) => each.claim === claim);
  const jobs = {
    saveOutcome: "success",
    verifyOutcome: resultInput("verify-outcome"),
    hasPull: true,
  } as const;
  const { verification, changed } = await judgeSavedWork(context, record, attempt, jobs);
  await showVerification(context, verification);
  // A job that died says nothing against the verdict that stands.
  if (verification?.error !== undefined && attempt?.verification?.passed && verification.checks.length === 0)
    return { ok: false };
  if (!(await ledger.update((transaction) => storeVerdict(transaction, { id, claim, commit }, verification))))
    throw new Failure("attempt-taken", commandWords.nothingToVerify(id), 1);
  const shown = { id, claim, pull: findOpenPull(record), changed, isRecheck: true };
  await context.bestEffort(() => showWork(context, shown));
  return showFollowUp(context, await followUp(context.repository), id);
}
