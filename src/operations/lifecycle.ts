// What a receiver or a person does to one packet. Where the CLI, the Action and MCP differ, an option says how.

import { packetFailures } from "../check/messages/refusals.js";
import { storeKeptAnswers } from "../dispatch/answers.js";
import { allSendsSucceeded, type DispatchRun, dispatch } from "../dispatch/dispatch.js";
import { answer, resolve, retry } from "../dispatch/intervene.js";
import { lifecycleFailures } from "../dispatch/messages/lifecycle.js";
import { dispatchWords } from "../dispatch/messages/run.js";
import { type Received, type ReceiveRequest, receive } from "../dispatch/receive.js";
import { type Report, type ReportResult, storeReport } from "../dispatch/report.js";
import type { PacketRecord } from "../ledger/record.js";
import type { ReceiptStatus } from "../packet/receipt.js";
import { asFailure, Failure } from "../text/text.js";
import type { Repository } from "./repository.js";
import { passToAction } from "./start-run.js";
import { finishReceivedWork, type Holder, receiveWork } from "./taken/received-work.js";

interface SettleOptions<Stored> {
  /** Also send the packets that this releases. A push to the ledger starts no workflow that would. */
  dispatchReleased: boolean;
  /** Called before anything is sent, so that a run that dies later has said what it stored. */
  onStored?(stored: Stored): void | Promise<void>;
}

/** The dispatch after a packet was settled. Its failure is returned and not thrown, since what was stored stands. */
export interface FollowUp {
  ok: boolean;
  run?: DispatchRun;
  failure?: Failure;
}

/** `holder` is the sub-agent that takes it, if one does. */
export function receivePacket(
  repository: Repository,
  arrival: ReceiveRequest,
  holder?: Holder,
): Promise<Received> {
  // The Action's `receive` and `report` hold a token that can write, so its checks run in a job of their own.
  return repository.policy.onRunner
    ? receive(repository.ledger, arrival)
    : receiveWork(repository, arrival, holder);
}

/** Stores a receipt. One that is refused is kept in the log, and releases nothing. */
export async function reportReceipt(
  repository: Repository,
  report: Report,
  {
    dispatchReleased,
    onStored,
    isJudged = repository.policy.onRunner,
  }: SettleOptions<ReportResult> & { isJudged?: boolean },
): Promise<FollowUp & { stored: ReportResult }> {
  const judged = isJudged ? report : { ...report, ...(await finishReceivedWork(repository, report)) };
  const stored = await repository.ledger.update((transaction) => storeReport(transaction, judged));
  repository.answers.followLedger();
  await onStored?.(stored);
  if (stored.refusal) return { stored, ok: false };
  return { stored, ...(dispatchReleased ? await followUp(repository) : { ok: true }) };
}

/** Settles a packet by hand. The id that comes back is spelt as in the ledger. */
export async function resolvePacket(
  repository: Repository,
  asked: { id: string; state: ReceiptStatus; reason: string },
  { dispatchReleased, onStored }: SettleOptions<string>,
): Promise<FollowUp & { id: string }> {
  const id = await resolve(repository, asked.id, asked.state, asked.reason);
  repository.answers.followLedger();
  await onStored?.(id);
  return { id, ...(dispatchReleased ? await followUp(repository) : { ok: true }) };
}

export async function retryPacket(
  repository: Repository,
  id: string,
  { force = false, note, to }: { force?: boolean; note?: string; to?: string },
): Promise<{ ok: boolean; run: DispatchRun }> {
  const run = await retry(repository, id, force, note, to);
  await passToAction(repository, run);
  return { ok: allSendsSucceeded(run), run };
}

/** Answers a blocked packet. What that releases is the packet itself. */
export async function answerPacket(
  repository: Repository,
  asked: { id: string; text: string },
  { dispatchReleased, onStored }: SettleOptions<string>,
): Promise<FollowUp & { id: string }> {
  const {
    ids: [id = asked.id],
    remarks = [],
  } = await answer(repository, asked.id, asked.text);
  await onStored?.(id);
  const followed = dispatchReleased ? await followUp(repository, [id]) : { ok: true };
  followed.run?.notices.unshift(...remarks);
  if (followed.run) await passToAction(repository, followed.run);
  return { id, ...followed };
}

/** With `allowUnsent`, a packet that exists and has no record gives an empty one instead of a failure. */
export async function readLog(
  repository: Repository,
  id: string,
  { allowUnsent }: { allowUnsent: boolean },
): Promise<PacketRecord> {
  const { view } = await storeKeptAnswers(repository, await repository.ledger.read(), true);
  const record = view.record(id);
  if (record) return record;
  if (!allowUnsent) throw lifecycleFailures.neverSent(id);
  if (repository.tip().project.findPaths(id).length === 0) throw packetFailures.unknownPacket(id);
  return { id, attempts: [], log: [] };
}

export function failedFollowUp(error: unknown): FollowUp {
  const { code, text } = asFailure(error);
  return { ok: false, failure: new Failure(code, dispatchWords.notFollowedUp(text)) };
}

export function followUp(repository: Repository, only?: string[]): Promise<FollowUp> {
  return dispatch(repository, { only }).then((run) => ({ ok: allSendsSucceeded(run), run }), failedFollowUp);
}
