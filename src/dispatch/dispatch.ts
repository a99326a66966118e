import { ledgerFailures } from "../messages/ledger.js";
import { asFailure, Failure, joinTexts, type Text } from "../messages/text.js";
import { unrecordedWords } from "../messages/unrecorded.js";
import type { TargetName } from "../packet/config.js";
import { fold, type Language } from "../packet/model.js";
import { readReceipt } from "../packet/receipt.js";
import { type Batch, type Claim, claimBatch, expireOverdue, recordDelivery } from "./claim.js";
import type { Transaction } from "./ledger/transaction.js";
import type { LedgerView } from "./ledger/view.js";
import { observe } from "./observe.js";
import { prepare } from "./parcel.js";
import { plan, type Situation, survey } from "./plan.js";
import type { Standing, State } from "./standing.js";
import type { Delivery, World } from "./world.js";

export interface Sent {
  id: string;
  path: string;
  to: string;
  target: TargetName;
  attempt: number;
  model: string | undefined;
  language: Language;
  /** Where the attempt stood once the send was recorded; `ready` in a dry run. */
  state: State;
  /** Why it is in doubt, or why its receipt was refused. */
  trouble?: Text;
  file?: string;
  issue?: number;
}

export interface Dispatched extends Pick<Batch, "reused" | "refused"> {
  commit: string;
  dryRun: boolean;
  /** In a dry run, what would be sent. */
  sent: Sent[];
  /** The packets that are not settled, after the run. */
  standings: Standing[];
  notices: Text[];
  /** The ledger after the run. */
  view: LedgerView;
}

type Progress = Pick<Dispatched, "sent" | "reused" | "refused">;

export interface DispatchOptions {
  dryRun?: boolean;
  /** Send this packet and no other. */
  only?: string;
}

/** Compares the tip with the ledger, and claims, sends and records until nothing more can go. */
export async function dispatch(
  world: World,
  { dryRun = false, only }: DispatchOptions = {},
): Promise<Dispatched> {
  const { ledger } = world;
  const run: Progress = { sent: [], reused: [], refused: [] };
  const situation = (view: LedgerView): Situation => ({
    ...situationOf(world, view),
    sender: world.sender,
    sentSoFar: dryRun ? 0 : run.sent.length,
    skip: new Set(run.refused.map(({ id }) => fold(id))),
    only: only === undefined ? undefined : world.tip().project.pathsOf(only),
  });

  let view = await ledger.read();
  if (!view.exists && !(await world.isFirstUse())) throw ledgerFailures.missing();
  const { apply, notices } = await observe(world.tracker, view, plan(situation(view)).standings);
  const observed = ledger.preview(view, apply);

  if (dryRun) {
    view = observed;
    rehearse(world, situation(view), run);
  } else {
    if (observed !== view) await ledger.update(apply);
    for (let more = true; more; ) {
      const batch = await ledger.update(
        (transaction) => {
          view = transaction.view;
          // A retry's prompt tells of the timeout before it, so that is recorded first.
          return expireOverdue(transaction)
            ? undefined
            : claimBatch(world, transaction, plan(situation(view)).sends);
        },
        { mayStart: () => world.isFirstUse() },
      );
      if (!batch) continue;
      run.reused.push(...batch.reused);
      run.refused.push(...batch.refused);
      if (batch.claims.length > 0) await sendAll(world, batch.claims, run);
      more = batch.claims.length + batch.reused.length + batch.refused.length > 0;
    }
  }
  return {
    ...run,
    dryRun,
    notices,
    view,
    commit: world.tip().commit,
    standings: plan(situation(view)).standings,
  };
}

/** Where every packet stands, with what GitHub knows that the ledger does not yet. Nothing is written. */
export async function status(
  world: World,
): Promise<{ standings: Standing[]; notices: Text[]; view: LedgerView }> {
  const view = await world.ledger.read();
  const { apply, notices } = await observe(world.tracker, view, plan(situationOf(world, view)).standings);
  return { standings: survey(situationOf(world, world.ledger.preview(view, apply))), notices, view };
}

/** Whether every send that was tried went well. */
export function allWent({ sent, refused }: Dispatched): boolean {
  return refused.length === 0 && sent.every(({ trouble }) => !trouble);
}

export function isClean(run: Dispatched): boolean {
  return allWent(run) && run.standings.every(({ state }) => state !== "invalid");
}

/** Whatever in a run has a language of its own. */
export function subjectsOf({ sent, standings }: Dispatched): ({ language: Language } | undefined)[] {
  return [...sent, ...standings.map(({ verdict }) => verdict?.packet)];
}

export function situationOf(world: World, view: LedgerView): Situation {
  return { tip: world.tip(), view, now: world.ledger.clock.now(), usualTarget: world.usualTarget };
}

async function sendAll(world: World, claims: Claim[], run: Progress): Promise<void> {
  const deliveries: [Claim, Delivery][] = [];
  for (const claim of claims) {
    world.onSend?.(claim.parcel);
    // A target that throws has not said that nothing arrived.
    const delivery = await claim.target
      .send(claim.parcel)
      .catch((error): Delivery => ({ kind: "unknown", why: asFailure(error).text }));
    deliveries.push([claim, delivery]);
  }
  const record = (transaction: Transaction) =>
    deliveries.map(([claim, delivery]) => {
      const trouble = recordDelivery(transaction, claim, delivery);
      const own = transaction
        .record(claim.parcel.packet.id)
        ?.attempts.find((each) => each.claim === claim.attempt.claim);
      return { claim, delivery, trouble, state: own?.state ?? "unknown" };
    });
  const recorded = await world.ledger.update(record).catch((error) => {
    throw unrecorded(asFailure(error), deliveries);
  });
  for (const { claim, delivery, trouble, state } of recorded) {
    if (delivery.kind === "refused") run.refused.push({ id: claim.parcel.packet.id, why: delivery.why });
    else
      run.sent.push({
        ...sentOf(claim, state),
        trouble,
        ...(delivery.kind === "accepted" && { file: delivery.file, issue: delivery.issue }),
      });
  }
}

/** This process alone knows how the sends went, and holds the only copy of a command's answer. */
function unrecorded({ code, text, status }: Failure, deliveries: [Claim, Delivery][]): Failure {
  const accounts = deliveries.map(([{ parcel, attempt }, delivery]) => {
    const { id } = parcel.packet;
    if (delivery.kind === "refused") return unrecordedWords.refusal(id, delivery.why);
    if (delivery.kind !== "answered") return unrecordedWords.send(id);
    const { receipt } = readReceipt(delivery.answer, attempt.criteria);
    const answer = receipt ? JSON.stringify(receipt) : delivery.answer;
    return unrecordedWords.answer(id, attempt.lease ?? "", answer, delivery.failure);
  });
  return new Failure(code, joinTexts([text, ...accounts]), status);
}

function rehearse(world: World, situation: Situation, run: Progress): void {
  for (const send of plan(situation).sends) {
    const prepared = prepare(world, send, { ...situation, nonce: "dry-run" });
    const { id } = send.packet;
    if (prepared.kind === "refusal") run.refused.push({ id, why: prepared.why });
    else if (prepared.kind === "reuse") run.reused.push({ id, from: prepared.donor.id });
    else run.sent.push(sentOf(prepared, "ready"));
  }
}

function sentOf({ parcel, attempt: { path, to, target, number, model } }: Claim, state: State): Sent {
  return {
    id: parcel.packet.id,
    path,
    to,
    target: target as TargetName,
    attempt: number,
    model,
    state,
    language: parcel.packet.language,
  };
}
