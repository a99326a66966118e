import type { TargetName } from "../config/schema.js";
import { ledgerFailures } from "../ledger/messages.js";
import type { Transaction } from "../ledger/transaction.js";
import { holdAsRename, isOverdue, timeOut } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { fold } from "../packet/model.js";
import { asFailure, Failure, joinTexts, type Language, type Text } from "../text/text.js";
import { storeKeptAnswers } from "./answers.js";
import { explainTakeovers } from "./attempts/outages.js";
import { type Batch, claimBatch } from "./claim.js";
import { RunningAgents } from "./jobs.js";
import { dispatchWords, keptWords } from "./messages/run.js";
import { unrecordedWords } from "./messages/unrecorded.js";
import { observe } from "./observe.js";
import { allStatuses, plan } from "./plan.js";
import type { DispatchPorts } from "./ports.js";
import { findLastingRefusal, prepare } from "./prepare/prepare.js";
import { type SendResult, type Sends, sendAll, toSendResult } from "./send.js";
import { recordEdits } from "./sent.js";
import type { PacketStatus, PlanInput } from "./status.js";

export interface Overview {
  statuses: PacketStatus[];
  notices: Text[];
  view: LedgerView;
}

/** What a run did, and the ledger and the unsettled packets after it. */
export interface DispatchRun extends Overview, Pick<Batch, "reused" | "refused"> {
  commit: string;
  dryRun: boolean;
  /** In a dry run, what would be sent. */
  sent: SendResult[];
  /** The remote could no longer be read after some sends, so more may be waiting to go. */
  cutShort?: true;
}

export interface DispatchOptions {
  dryRun?: boolean;
  /** Send these packets and no others. */
  only?: readonly string[];
  /** Takes the place of each agent's own target. */
  target?: TargetName;
  /** How many commands may run at once. With more than one, each has a copy of the working tree. */
  jobs?: number;
}

interface Progress
  extends Pick<DispatchRun, "sent" | "reused" | "refused" | "notices" | "view" | "cutShort">,
    Pick<DispatchOptions, "only" | "target"> {
  /** Counts towards `max_per_run`. It includes refused sends, which cost a request and two writes all the same. */
  claimed: number;
  /** Sent packets whose files this run found edited. */
  edited: Set<string>;
  /** Whether the checks passed, for each packet that could reuse a result. */
  rechecked: Map<string, boolean>;
  jobs: RunningAgents;
}

/** Compares the tip with the ledger, and claims, sends and records until nothing more can go. */
export async function dispatch(ports: DispatchPorts, options: DispatchOptions = {}): Promise<DispatchRun> {
  const { policy } = ports;
  const { dryRun = false, only = policy.inWorkingTree ? [] : undefined, target = policy.redirect } = options;
  const stored = await ports.ledger.read();
  if (!stored.exists && !(await ports.isFirstUse())) throw ledgerFailures.missing();
  // Before any timeout is recorded, so that finished work is not sent again.
  const kept = await storeKeptAnswers(ports, stored, dryRun);
  const run: Progress = {
    ...kept,
    only,
    target,
    sent: [],
    reused: [],
    refused: [],
    claimed: 0,
    edited: new Set(),
    rechecked: new Map(),
    jobs: new RunningAgents(ports, options.jobs ?? 1),
  };
  const seen = await observe(
    ports.tracker,
    run.view,
    (change) => plan(nextInput(ports, { ...run, view: ports.ledger.preview(run.view, change) })).statuses,
  );
  if (!dryRun) await seen.reply();
  run.notices.push(...seen.notices);
  const observed = ports.ledger.preview(run.view, seen.apply);

  if (dryRun) {
    run.view = observed;
    previewSends(ports, run);
  } else {
    if (observed !== run.view) await ports.ledger.update(seen.apply);
    await sendBatches(ports, run).catch((error) => finishJobsAndFail(run, error));
  }
  const { sent, refused, notices } = explainTakeovers(ports, run);
  const { reused, cutShort, view, edited } = run;
  // A retry in this same run has sent the edit after all.
  for (const { id } of sent) edited.delete(id);
  if (edited.size > 0) notices.push(dispatchWords.editedAfterSending([...edited]));
  for (const each of new Map(sent.map((last) => [last.id, last])).values())
    notices.push(...keptWords(each.id, each));
  const result = { sent, reused, refused, cutShort, dryRun, notices, view, commit: ports.tip().commit };
  return { ...result, statuses: plan(nextInput(ports, run)).statuses };
}

async function sendBatches(ports: DispatchPorts, run: Progress): Promise<void> {
  const { jobs } = run;
  while (!run.cutShort) {
    await ports.haltIfInterrupted?.();
    const batch = await ports.ledger
      .update((transaction) => recordOrClaim(ports, run, transaction), { mayStart: () => ports.isFirstUse() })
      .catch((error) => stopEarly(ports, run, error));
    if (!batch) continue;
    const { claims, reused, toRecheck, refused } = batch;
    const isEmpty = claims.length + reused.length + toRecheck.length + refused.length === 0;
    if (isEmpty && jobs.isIdle) return;
    run.claimed += claims.length;
    run.reused.push(...reused);
    run.refused.push(...refused);
    // A command is claimed alone.
    if (jobs.limit > 1 && claims[0]?.target.receives) jobs.start(claims[0]);
    else addSends(run, await sendAll(ports, claims));
    for (const { id, requires } of toRecheck)
      run.rechecked.set(id, (await ports.passesChecks?.(requires)) === true);
    if (isEmpty || jobs.isFull) addSends(run, await jobs.recordNext());
  }
  while (!jobs.isIdle) {
    addSends(run, await jobs.recordNext());
    run.view = ports.ledger.lastKnown;
  }
}

function addSends(run: Progress, { sent, refused }: Sends): void {
  run.sent.push(...sent);
  run.refused.push(...refused);
}

/** A run that fails leaves no agent running, and says what became of each. */
async function finishJobsAndFail(run: Progress, error: unknown): Promise<never> {
  const later: Text[] = [];
  while (!run.jobs.isIdle)
    await run.jobs.recordNext().then(
      (sends) => addSends(run, sends),
      (each) => later.push(asFailure(each).text),
    );
  if (!(error instanceof Failure)) throw error;
  const sent = run.sent.length > 0 ? [unrecordedWords.earlierSends(run.sent.map(({ id }) => id))] : [];
  if (later.length + sent.length === 0) throw error;
  throw new Failure(error.code, joinTexts([error.text, ...later, ...sent]), error.status);
}

/** The plan reads only what is written, so timeouts, edits and renames each get a transaction before any claim. */
function recordOrClaim(ports: DispatchPorts, run: Progress, transaction: Transaction): Batch | undefined {
  run.view = transaction.view;
  recordTimeouts(transaction, run.jobs.ids);
  if (!transaction.isEmpty) return undefined;
  for (const id of recordEdits(transaction, ports.tip())) run.edited.add(id);
  if (!transaction.isEmpty) return undefined;
  const planned = plan(nextInput(ports, run));
  recordRenames(transaction, planned.statuses);
  return transaction.isEmpty ? claimBatch(ports, transaction, planned.sends, run.rechecked) : undefined;
}

/** A command that this run has `going` is ended by its own timer, which leaves out `setup` and the checks. */
function recordTimeouts(transaction: Transaction, going: ReadonlySet<string>): void {
  for (const { id, attempts } of transaction.view.openRecords()) {
    const last = attempts.at(-1);
    if (last && !going.has(fold(id)) && isOverdue(last, transaction.now)) timeOut(transaction, id, last);
  }
}

/** Records each packet that is newly held as a rename, so that no later change to the tree lets it go. */
function recordRenames(transaction: Transaction, statuses: PacketStatus[]): void {
  for (const { id, waits } of statuses) {
    const earlier = waits.find((wait) => wait.kind === "renamed")?.earlier;
    if (earlier === undefined || transaction.view.entry(id)?.rename_of !== undefined) continue;
    holdAsRename(transaction, id, earlier);
  }
}

/** Losing the remote after some sends ends the run with a notice. Any other error fails it. */
function stopEarly(ports: DispatchPorts, run: Progress, error: unknown): undefined {
  if (!(error instanceof Failure && error.code === "git-failed") || run.sent.length === 0) throw error;
  run.cutShort = true;
  run.notices.push(unrecordedWords.cutShort(error.text));
  run.view = ports.ledger.lastKnown;
}

function nextInput(
  ports: DispatchPorts,
  { view, only, target, claimed, refused, sent, jobs }: Progress,
): PlanInput {
  const out = [...sent.filter(({ outage }) => outage), ...refused.filter(({ agent }) => agent === "out")];
  const unavailable = new Set(out.map(({ to = "" }) => fold(to)));
  const givenUp = refused.filter(({ agent }) => agent !== "out");
  const skip = new Set([...givenUp.map(({ id }) => fold(id)), ...jobs.ids]);
  return {
    ...planInput(ports, view),
    policy: ports.policy,
    sentSoFar: claimed,
    skip,
    going: jobs.ids,
    unavailable,
    target,
    only: only && [...new Set(only.flatMap((id) => withWorkSentBack(ports, view, id)))],
  };
}

/** The files to plan for when a packet is named. A reviewer brings the work that it has sent back. */
function withWorkSentBack(ports: DispatchPorts, view: LedgerView, id: string): string[] {
  const { reviews, sent_back } = (view.entry(id)?.last?.reviews && view.lastAttempt(id)) || {};
  return [id, (sent_back && reviews) || []].flat().flatMap((each) => ports.tip().project.findPaths(each));
}

/** Where every packet stands, with what GitHub and this machine know that the ledger does not yet. Nothing is written. */
export async function status(ports: DispatchPorts): Promise<Overview> {
  const { view } = await storeKeptAnswers(ports, await ports.ledger.read(), true);
  const { apply, notices } = await observe(
    ports.tracker,
    view,
    (change) => plan(planInput(ports, ports.ledger.preview(view, change))).statuses,
  );
  const observed = ports.ledger.preview(view, apply);
  const findRefusal: PlanInput["findRefusal"] = (send) => findLastingRefusal(ports, send, observed);
  return { statuses: allStatuses({ ...planInput(ports, observed), findRefusal }), notices, view };
}

/** Whether the run came to its end, and every send that it tried went well. */
export function allSendsSucceeded({ sent, refused, cutShort }: DispatchRun): boolean {
  return !cutShort && refused.length === 0 && sent.every(({ trouble }) => !trouble);
}

export function isClean(run: DispatchRun): boolean {
  return allSendsSucceeded(run) && run.statuses.every(({ state }) => state !== "invalid");
}

/** The sends and packets of a run, from which its output's language is chosen. */
export function languageSources(run: DispatchRun): ({ language: Language } | undefined)[] {
  return [...run.sent, ...run.statuses.map(({ verdict }) => verdict?.packet)];
}

/** For a plan that sends nothing, and so shows what is ready for any sender. */
export function planInput(ports: DispatchPorts, view: LedgerView): PlanInput {
  return {
    tip: ports.tip(),
    view,
    now: ports.ledger.clock.now(),
    usualTarget: ports.usualTarget,
    policy: { ...ports.policy, serves: undefined },
    ranHere: ports.ranHere,
  };
}

function previewSends(ports: DispatchPorts, run: Progress): void {
  const input = nextInput(ports, run);
  for (const send of plan(input).sends) {
    const prepared = prepare(ports, send, { ...input, nonce: "dry-run" });
    const { id } = send.packet;
    if (prepared.kind === "refusal") run.refused.push({ id, why: prepared.why });
    else if (prepared.kind === "reuse") run.reused.push({ id, from: prepared.source.id });
    else run.sent.push(toSendResult(prepared, "ready"));
  }
}
