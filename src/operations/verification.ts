// Verification for an agent that takes its packet with `receive` and answers with `report`, in this clone.
import type { Report } from "../dispatch/report.js";
import { isUnfinished } from "../ledger/record.js";
import { mayReceive, mayReport } from "../ledger/transitions.js";
import { readReceipt } from "../packet/receipt.js";
import type { Verification } from "../packet/verification.js";
import { languageOf } from "../reader/read.js";
import { asFailure, Failure } from "../text/text.js";
import { unverified } from "../verify/judge.js";
import { verifyWords } from "../verify/messages.js";
import type { ReadActivity } from "../verify/shared-tree.js";
import { findWork, startWork } from "../verify/started-work.js";
import { finishWork } from "../verify/verify.js";
import type { Repository } from "./repository.js";

/** The Action's `receive` and `report` hold a token that can write, so its checks run in a job of their own. */
export function verifiesHere({ policy }: Repository): boolean {
  return !policy.onRunner;
}

/** Comes before the lease is taken, so that a failure leaves the packet free to be received. */
export async function noteStart(repository: Repository, id: string): Promise<void> {
  const { git, ledger } = repository;
  const attempts = (await ledger.read()).record(id)?.attempts ?? [];
  const last = attempts.at(-1);
  if (!last?.requires || !mayReceive(last)) return;
  try {
    const { packets } = repository.tip().project.config;
    startWork(
      git,
      { id, claim: last.claim, requires: last.requires, packets },
      isUnfinished(attempts.at(-2)),
    );
  } catch (error) {
    const { code, text } = asFailure(error);
    throw new Failure(code, verifyWords.noSnapshot(text));
  }
}

/** Undefined where there is nothing to verify. No check runs for a receipt that will be refused. */
export async function verifyReport(
  { git, ledger }: Repository,
  report: Report,
  readActivity?: ReadActivity,
): Promise<Verification | undefined> {
  const view = await ledger.read();
  const id = report.id ?? view.findIdByLease(report.lease) ?? "";
  const last = view.lastAttempt(id);
  if (!last?.requires || !mayReport(last, report.lease)) return undefined;
  const { receipt } = readReceipt(report.answer, last.criteria);
  if (!receipt) return undefined;
  const language = languageOf(last.task);
  const work = findWork(git, id);
  if (work?.claim !== last.claim) return unverified(verifyWords.receivedElsewhere[language]);
  // The agent could have rewritten the clone's copy of the requirements.
  return finishWork(git, { ...work, requires: last.requires }, receipt.status === "done", language, {
    readActivity,
  });
}
