import { ledgerFailures } from "../ledger/messages.js";
import type { LedgerView } from "../ledger/view.js";
import { fold } from "../packet/model.js";
import type { Language } from "../text/text.js";
import { Failure, joinTexts, type Text } from "../text/text.js";
import { storeKeptAnswers } from "./answers.js";
import { type Batch, claimBatch, expireOverdue } from "./claim.js";
import { dispatchWords } from "./messages/run.js";
import { unrecordedWords } from "./messages/unrecorded.js";
import { observe } from "./observe.js";
import { allStatuses, type PlanInput, plan } from "./plan.js";
import type { DispatchPorts } from "./ports.js";
import { findLastingRefusal, prepare } from "./prepare.js";
import { type SendResult, sendAll, toSendResult } from "./send.js";
import { noteEdits, noteRenames } from "./sent.js";
import type { PacketStatus } from "./status.js";

export interface DispatchRun extends Pick<Batch, "reused" | "refused"> {
  commit: string;
  dryRun: boolean;
  /** In a dry run, what would be sent. */
  sent: SendResult[];
  /** The packets that are not settled, after the run. */
  standings: PacketStatus[];
  notices: Text[];
  /** The ledger after the run. */
  view: LedgerView;
  /** The remote could no longer be read after some sends, so more may be waiting to go. */
  cutShort?: true;
}

type Progress = Pick<DispatchRun, "sent" | "reused" | "refused" | "cutShort">;

export interface DispatchOptions {
  dryRun?: boolean;
  /** Send this packet and no other. */
  only?: string;
}

/** Compares the tip with the ledger, and claims, sends and records until nothing more can go. */
export async function dispatch(
  world: DispatchPorts,
  { dryRun = false, only }: DispatchOptions = {},
): Promise<DispatchRun> {
  const { ledger } = world;
  const run: Progress = { sent: [], reused: [], refused: [] };
  // A send that is refused has cost its request and its two writes all the same.
  let claimed = 0;
  const situation = (view: LedgerView): PlanInput => ({
    ...planInput(world, view),
    sender: world.sender,
    sentSoFar: claimed,
    skip: new Set(run.refused.map(({ id }) => fold(id))),
    only: only === undefined ? undefined : world.tip().project.pathsOf(only),
  });

  let view = await ledger.read();
  if (!view.exists && !(await world.isFirstUse())) throw ledgerFailures.missing();
  // Before any timeout is recorded, so that finished work is not sent again.
  const kept = await storeKeptAnswers(world, view, dryRun);
  view = kept.view;
  const { apply, notices } = await observe(world.tracker, view, plan(situation(view)).standings);
  notices.unshift(...kept.notices);
  const observed = ledger.preview(view, apply);
  const edited = new Set<string>();

  if (dryRun) {
    view = observed;
    rehearse(world, situation(view), run);
  } else {
    if (observed !== view) await ledger.update(apply);
    for (let more = true; more; ) {
      const batch = await ledger
        .update(
          (transaction) => {
            view = transaction.view;
            // The plan is made from the ledger, so what has happened since is recorded first.
            if (expireOverdue(transaction)) return undefined;
            for (const id of noteEdits(transaction, world.tip())) edited.add(id);
            if (!transaction.isEmpty) return undefined;
            const { standings, sends } = plan(situation(view));
            return noteRenames(transaction, standings) ? undefined : claimBatch(world, transaction, sends);
          },
          { mayStart: () => world.isFirstUse() },
        )
        .catch((error) => {
          const unreadable = error instanceof Failure && error.code === "git-failed";
          if (!unreadable || run.sent.length === 0) throw addEarlierSends(error, run);
          run.cutShort = true;
          notices.push(unrecordedWords.cutShort(error.text));
          view = ledger.lastKnown;
        });
      if (run.cutShort) break;
      if (!batch) continue;
      claimed += batch.claims.length;
      run.reused.push(...batch.reused);
      run.refused.push(...batch.refused);
      const { sent, refused } = await sendAll(world, batch.claims).catch((error) =>
        Promise.reject(addEarlierSends(error, run)),
      );
      run.sent.push(...sent);
      run.refused.push(...refused);
      more = batch.claims.length + batch.reused.length + batch.refused.length > 0;
    }
  }
  // A retry in this same run has sent the edit after all.
  for (const { id } of run.sent) edited.delete(id);
  if (edited.size > 0) notices.push(dispatchWords.editedAfterSending([...edited]));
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
  world: DispatchPorts,
): Promise<{ standings: PacketStatus[]; notices: Text[]; view: LedgerView }> {
  const view = await world.ledger.read();
  const { apply, notices } = await observe(world.tracker, view, plan(planInput(world, view)).standings);
  const observed = world.ledger.preview(view, apply);
  const standings = allStatuses({
    ...planInput(world, observed),
    findRefusal: (send) => findLastingRefusal(world, send, observed),
  });
  return { standings, notices, view };
}

/** Whether the run came to its end, and every send that it tried went well. */
export function allSendsSucceeded({ sent, refused, cutShort }: DispatchRun): boolean {
  return !cutShort && refused.length === 0 && sent.every(({ trouble }) => !trouble);
}

export function isClean(run: DispatchRun): boolean {
  return allSendsSucceeded(run) && run.standings.every(({ state }) => state !== "invalid");
}

/** Whatever in a run has a language of its own. */
export function subjectsOf({ sent, standings }: DispatchRun): ({ language: Language } | undefined)[] {
  return [...sent, ...standings.map(({ verdict }) => verdict?.packet)];
}

export function planInput(world: DispatchPorts, view: LedgerView): PlanInput {
  return { tip: world.tip(), view, now: world.ledger.clock.now(), usualTarget: world.usualTarget };
}

/** A run that fails still says what it has sent. */
function addEarlierSends(error: unknown, { sent }: Progress): unknown {
  if (!(error instanceof Failure) || sent.length === 0) return error;
  const earlier = unrecordedWords.earlierSends(sent.map(({ id }) => id));
  return new Failure(error.code, joinTexts([error.text, earlier]), error.status);
}

function rehearse(world: DispatchPorts, situation: PlanInput, run: Progress): void {
  for (const send of plan(situation).sends) {
    const prepared = prepare(world, send, { ...situation, nonce: "dry-run" });
    const { id } = send.packet;
    if (prepared.kind === "refusal") run.refused.push({ id, why: prepared.why });
    else if (prepared.kind === "reuse") run.reused.push({ id, from: prepared.donor.id });
    else run.sent.push(toSendResult(prepared, "ready"));
  }
}
