// The work of an agent that takes its packet with `receive` and answers with `report`, in this clone.
import { changedFiles, type Report } from "../dispatch/report.js";
import { isUnfinished } from "../ledger/record.js";
import { mayReceive, mayReport } from "../ledger/transitions.js";
import { readReceipt } from "../packet/receipt.js";
import { languageOf } from "../reader/read.js";
import { asFailure, Failure } from "../text/text.js";
import { workWords } from "../work/messages.js";
import { Work } from "../work/record.js";
import { migrateReleasedWork } from "../work/released.js";
import { unverified } from "../work/verdict/judge.js";
import { verifyWords } from "../work/verdict/messages.js";
import { beginWork, finishWork } from "../work/work.js";
import type { Repository } from "./repository.js";

/** Comes before the lease is taken, so that a failure leaves the packet free to be received. */
export async function beginReceivedWork(repository: Repository, asked: string): Promise<void> {
  const { id = asked, attempts = [] } = (await repository.ledger.read()).record(asked) ?? {};
  const last = attempts.at(-1);
  if (!last || !mayReceive(last)) return;
  const { git, ledger, isClaimed } = repository.workplace;
  const { claim, requires, guards, number: attempt } = last;
  repository.answers.followLedger();
  const hold = repository.findHold();
  if (hold) throw new Failure("held", hold, 1);
  try {
    const work = Work.create(git, { id, claim, ledger, language: languageOf(last.task), requires, guards });
    await beginWork(work, { attempt, isRetry: isUnfinished(attempts.at(-2)), isClaimed });
  } catch (error) {
    const { code, text } = asFailure(error);
    throw new Failure(code, workWords.notStarted(text));
  }
}

/** Ends the work, and judges it if the receipt says `done`. No check runs for a receipt that will be refused. */
export async function finishReceivedWork(
  repository: Repository,
  report: Report,
): Promise<Pick<Report, "verification" | "diff" | "changedFiles">> {
  const view = await repository.ledger.read();
  const last = view.lastAttempt(report.id ?? view.findIdByLease(report.lease) ?? "");
  if (!last || !mayReport(last, report.lease)) return {};
  const { receipt } = readReceipt(report.answer, last.criteria);
  if (!receipt && !report.final) return {};
  const { git, isClaimed } = repository.workplace;
  const language = languageOf(last.task);
  migrateReleasedWork(git);
  const work = Work.find(git, last.claim);
  if (!work?.record.start || work.record.copy)
    return { verification: last.requires && unverified(verifyWords.receivedElsewhere[language]) };
  // The agent could have rewritten the clone's copy of the terms.
  work.save({ requires: last.requires, guards: last.guards, language });
  const { verification, diff } = await finishWork(
    work,
    receipt?.status === "done" && report.failure === undefined,
    isClaimed,
  );
  return { verification, diff, changedFiles: changedFiles(repository, last, verification) };
}
