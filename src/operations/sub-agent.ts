// A packet that a sub-agent takes from inside Claude Code or Codex, where a hook receives and reports for it.
import { type DispatchRun, dispatch } from "../dispatch/dispatch.js";
import { receiptWords } from "../dispatch/messages/lifecycle.js";
import type { Received } from "../dispatch/receive.js";
import { answerForLog, type Report, type ReportResult } from "../dispatch/report.js";
import { changedPaths } from "../git/snapshot.js";
import type { Attempt } from "../ledger/record.js";
import { mayReport } from "../ledger/transitions.js";
import { readReceipt } from "../packet/receipt.js";
import type { Verification } from "../packet/verification.js";
import { forSubAgent } from "../prompt/sub-agent.js";
import type { Text } from "../text/text.js";
import { explainOverruling } from "../verify/messages.js";
import { findForeignChanges, type ReadActivity } from "../verify/shared-tree.js";
import { disownChanges, endWork, findWork, startWork } from "../verify/started-work.js";
import { receivePacket, reportReceipt } from "./lifecycle.js";
import type { RunRepository } from "./run-repository.js";
import { verifyReport } from "./verification.js";

/** Claims a `local_only` packet, and starts no program. Without an `attempt` that may be received, the run says why. */
export async function claimForSubAgent(
  repository: RunRepository,
  id: string,
): Promise<{ run: DispatchRun; attempt?: Attempt }> {
  const run = await dispatch(repository, { only: [id], target: "outbox" });
  const isFree = run.statuses.some(({ state }) => state === "dispatched");
  return { run, attempt: isFree ? (await repository.ledger.read()).lastAttempt(id) : undefined };
}

export async function receiveForSubAgent(repository: RunRepository, id: string): Promise<Received> {
  const received = await receivePacket(repository, { id });
  return { ...received, prompt: forSubAgent(received.prompt, received.id) };
}

/** Verifies and stores an answer. With an `objection` it is only logged, and the sub-agent goes back to work. */
export async function reportForSubAgent(
  repository: RunRepository,
  report: Report & { id: string },
  { readActivity, maySendBack }: { readActivity: ReadActivity; maySendBack: boolean },
): Promise<{ objection: Text } | { stored: ReportResult }> {
  const { git, ledger } = repository;
  const { id, lease, answer } = report;
  const last = (await ledger.read()).lastAttempt(id);
  const isCurrent = last !== undefined && mayReport(last, lease);
  const verification = report.verification ?? (await verifyReport(repository, report, readActivity));
  const objection = isCurrent && maySendBack && findObjection(last, answer, verification);
  const work = isCurrent ? findWork(git, id) : undefined;

  if (objection) {
    const logged = { detail: objection.en, kept: answerForLog(report) };
    await ledger.update((transaction) => void transaction.change(id, "receipt-refused", last.number, logged));
    // As for a retry: what the checks have just written is not the sub-agent's.
    if (work?.end)
      startWork(git, { id, claim: work.claim, requires: work.requires, packets: work.packets }, true);
    return { objection };
  }
  const final = { ...report, verification, final: true };
  const { stored } = await reportReceipt(repository, final, { dispatchReleased: false });
  if (work && stored.state !== "done") {
    const ended = work.end ? { ...work, end: work.end } : endWork(git, work);
    disownChanges(git, ended, findForeignChanges(changedPaths(git, ended.start, ended.end), readActivity()));
  }
  return { stored };
}

function findObjection(attempt: Attempt, answer: string, verification?: Verification): Text | undefined {
  const { receipt, problems } = readReceipt(answer, attempt.criteria);
  if (!receipt) return receiptWords.refused(problems);
  const isOverruled = attempt.requires && receipt.status === "done" && verification?.passed === false;
  return isOverruled ? explainOverruling(verification) : undefined;
}
