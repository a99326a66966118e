import { packetFailures } from "../../check/messages/refusals.js";
import { type Attempt, isRetryAsked, type Outcome } from "../../ledger/record.js";
import { stillStands } from "../../ledger/stale.js";
import type { Transaction } from "../../ledger/transaction.js";
import { settle } from "../../ledger/transitions.js";
import { findPull } from "../../ledger/work.js";
import { fold, idFromPath } from "../../packet/model.js";
import { bareReceipt, type ReceiptStatus } from "../../packet/receipt.js";
import { languageOf } from "../../reader/read.js";
import { maskSecrets } from "../../text/secrets.js";
import { Failure, joinTexts, type Text } from "../../text/text.js";
import { findCollision } from "../conflict.js";
import { planInput } from "../dispatch.js";
import { receiptWords } from "../messages/lifecycle.js";
import { requestWords } from "../messages/replies.js";
import { plan } from "../plan.js";
import type { DispatchPorts, Tip } from "../ports.js";
import { unsentAttempt } from "../prepare/prepare.js";
import { awaitedBy } from "../status.js";
import { refuseIfOvertaken } from "./overtaken.js";
import type { Request } from "./request.js";

/** Settles a packet in any state, sent or not. */
export function resolve(
  ports: DispatchPorts,
  transaction: Transaction,
  request: Request & { kind: "resolve" },
): Outcome {
  refuseIfOvertaken(transaction, request.id, request);
  const id = settleByHand(ports, transaction, request.id, request.state, request.reason);
  return { ok: true, words: receiptWords.resolved(id, request.state), ids: [id], pulls: [] };
}

/** Cancels packets, and whatever waits on them. Finished work stays as it is, since other results may rest on it. */
export function cancel(
  ports: DispatchPorts,
  transaction: Transaction,
  request: Request & { kind: "cancel" },
): Outcome {
  const named = [...new Map(request.ids.map((id) => [fold(id), id])).values()];
  for (const id of named) refuseIfOvertaken(transaction, id, request);
  const finished = named.filter((id) => isFinished(transaction, id));
  const chosen = named.filter((id) => !finished.includes(id));
  const pulls = chosen.flatMap((id) => findUnmergedPull(transaction, id) ?? []);
  const reason = request.reason?.trim() || requestWords.noReason;
  const ids = chosen.map((id) => settleByHand(ports, transaction, id, "cancelled", reason));
  const waiting = findWaiting(ports, transaction, ids);
  pulls.push(...waiting.flatMap((id) => findUnmergedPull(transaction, id) ?? []));
  for (const id of waiting)
    settleByHand(ports, transaction, id, "cancelled", requestWords.cancelledWith(ids, reason));
  const words = joinTexts([
    ...(ids.length > 0 ? [requestWords.cancelled(ids, waiting)] : []),
    ...finished.map(requestWords.finished),
  ]);
  return { ok: finished.length === 0, words, ids: [...ids, ...waiting], pulls };
}

function isFinished(transaction: Transaction, id: string): boolean {
  const record = transaction.record(id);
  return (
    record?.attempts.at(-1)?.state === "done" && !isRetryAsked(record) && !findUnmergedPull(transaction, id)
  );
}

function findUnmergedPull(transaction: Transaction, id: string): number | undefined {
  const pull = findPull(transaction.record(id));
  return pull?.state === "open" ? pull.number : undefined;
}

/** The packets that cannot go without these, at any distance. */
function findWaiting(ports: DispatchPorts, transaction: Transaction, ids: string[]): string[] {
  if (ids.length === 0 || !findTip(ports)) return [];
  const input = planInput(ports, transaction.result().at(transaction.view.version));
  const dependants = new Map<string, string[]>();
  for (const { id, verdict, state } of plan(input).statuses) {
    const packet = verdict?.packet;
    // A packet for `handoff run` and a packet for dispatch have different ledgers.
    if (!packet || Boolean(packet.contract.local_only) !== ports.policy.inWorkingTree) continue;
    if (state !== "waiting" && input.view.entry(id)?.last) continue;
    for (const needed of awaitedBy(packet, input))
      dependants.set(fold(needed), [...(dependants.get(fold(needed)) ?? []), id]);
  }
  // A review that is under way is of no more use.
  for (const { id, attempts } of input.view.openRecords()) {
    const key = fold(attempts.at(-1)?.reviews ?? "");
    dependants.set(key, [...(dependants.get(key) ?? []), id]);
  }
  const found = new Set(ids);
  for (const id of found) for (const each of dependants.get(fold(id)) ?? []) found.add(each);
  return [...found].slice(ids.length);
}

/** Gives the id as the ledger spells it. */
function settleByHand(
  ports: DispatchPorts,
  transaction: Transaction,
  id: string,
  state: ReceiptStatus,
  why: string | Text,
): string {
  const known = transaction.record(id);
  const last = known?.attempts.at(-1);
  const [path] = last ? [last.path] : ports.tip().project.findPaths(id);
  if (path === undefined) throw packetFailures.unknownPacket(id);
  const tip = findTip(ports);
  const collision = tip && findCollision(id, tip, transaction.view);
  if (collision) throw packetFailures.notSendable(collision);
  const attempt = last ?? unsentAttempt(id, ports.tip(), transaction);
  const reason = typeof why === "string" ? why : why[languageOf(attempt.task)];
  const record = transaction.change(known?.id ?? idFromPath(path), "resolved", last?.number ?? 0, {
    detail: `${state}: ${reason}`,
    // A receipt that the person overrules would otherwise be lost.
    kept: last?.receipt && last.receipt.status !== state ? JSON.stringify(last.receipt) : undefined,
  });
  const { receipt, built_on, pull } = attempt;
  settle(transaction, record, state, "person", {
    unsent: last ? undefined : attempt,
    // Resolving also accepts any edit, so the file no longer conflicts with what was sent.
    accepted: (tip && toAccepted(unsentAttempt(id, tip, transaction), attempt)) ?? attempt.accepted,
    receipt: receipt?.status === state ? receipt : bareReceipt(state, maskSecrets(reason)),
    // The person vouches for the result, whatever became of those that it was built on.
    built_on: built_on?.filter((basis) => state !== "done" || stillStands(transaction.view, basis)),
    pull: pull === "merged" ? pull : "waived",
  });
  return record.id;
}

function toAccepted(
  { blob, task, constraints, must_not_edit, sections, version }: Attempt,
  sent: Attempt,
): Attempt["accepted"] {
  return task && blob !== sent.blob ? { task, constraints, must_not_edit, sections, version } : undefined;
}

/** Nothing while the config is broken, which must not keep a person from cancelling a sent packet. */
export function findTip(ports: DispatchPorts): Tip | undefined {
  try {
    return ports.tip();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}
