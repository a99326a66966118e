// A packet that a sub-agent takes from inside Claude Code or Codex, where a hook reports for it.
import { receiptWords } from "../../dispatch/messages/lifecycle.js";
import { answerForLog, type Report, type ReportResult } from "../../dispatch/report.js";
import type { Attempt } from "../../ledger/record.js";
import { mayReport } from "../../ledger/transitions.js";
import { readReceipt } from "../../packet/receipt.js";
import type { Verification } from "../../packet/verification.js";
import type { Text } from "../../text/text.js";
import { Work } from "../../work/record.js";
import { explainOverruling } from "../../work/verdict/messages.js";
import { reportReceipt } from "../lifecycle.js";
import type { RunRepository } from "../run-repository.js";
import { finishReceivedWork } from "./received-work.js";

/** Verifies and stores an answer. With an `objection` it is only logged, and the sub-agent goes back to work. */
export async function reportForSubAgent(
  repository: RunRepository,
  report: Report & { id: string },
  { maySendBack }: { maySendBack: boolean },
): Promise<{ objection: Text } | { stored: ReportResult }> {
  const { ledger, workplace } = repository;
  const { id, lease, answer } = report;
  const last = (await ledger.read()).lastAttempt(id);
  const isCurrent = last !== undefined && mayReport(last, lease);
  const judged = await finishReceivedWork(repository, { ...report, final: true });
  const verification = report.verification ?? judged.verification;
  const objection = isCurrent && maySendBack && findObjection(last, answer, verification);

  if (objection) {
    const logged = { detail: objection.en, kept: answerForLog(report) };
    await ledger.update((transaction) => void transaction.change(id, "receipt-refused", last.number, logged));
    Work.find(workplace.git, last.claim)?.save({ end: undefined });
    return { objection };
  }
  const final = { ...report, ...judged, verification, final: true };
  const { stored } = await reportReceipt(repository, final, { dispatchReleased: false, isJudged: true });
  return { stored };
}

function findObjection(attempt: Attempt, answer: string, verification?: Verification): Text | undefined {
  const { receipt, problems } = readReceipt(answer, attempt.criteria);
  if (!receipt) return receiptWords.refused(problems);
  const isOverruled = receipt.status === "done" && verification?.passed === false;
  return isOverruled ? explainOverruling(verification) : undefined;
}
