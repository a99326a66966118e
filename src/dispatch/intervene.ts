import { check } from "../check/check.js";
import { packetFailures } from "../check/messages/refusals.js";
import { ledgerFailures } from "../ledger/messages.js";
import { type Attempt, isRetryAsked } from "../ledger/record.js";
import { stillStands } from "../ledger/stale.js";
import type { Transaction } from "../ledger/transaction.js";
import { askRetry, settle } from "../ledger/transitions.js";
import { idFromPath, type Packet } from "../packet/model.js";
import { bareReceipt, type ReceiptStatus } from "../packet/receipt.js";
import type { Reply } from "../prompt/replies.js";
import { maskSecrets } from "../text/secrets.js";
import { Failure } from "../text/text.js";
import { findCollision } from "./conflict.js";
import { type DispatchRun, dispatch } from "./dispatch.js";
import { lifecycleFailures } from "./messages/lifecycle.js";
import { replyFailures } from "./messages/replies.js";
import type { DispatchPorts, Tip } from "./ports.js";
import { prepare, unsentAttempt } from "./prepare/prepare.js";
import { logReply } from "./replies.js";
import { sentPackets } from "./sent.js";

// What a person can do to the ledger. Between them, these give every state a way out.

/** Asks for the tip's version to be sent, and sends it if this sender serves its agent. */
export async function retry(
  ports: DispatchPorts,
  id: string,
  force: boolean,
  note?: string,
): Promise<DispatchRun> {
  await askToSend(ports, id, force, note === undefined ? undefined : { kind: "note", text: note });
  return dispatch(ports, { only: [id] });
}

/** Stores the answer to a blocked packet, which the next dispatch then sends. Gives its id as its file spells it. */
export function answer(ports: DispatchPorts, id: string, text: string): Promise<string> {
  return askToSend(ports, id, true, { kind: "answer", text });
}

function askToSend(ports: DispatchPorts, id: string, force: boolean, reply?: Reply): Promise<string> {
  return intervene(ports, (transaction) => {
    const { project } = ports.tip();
    const [path] = project.findPaths(id);
    if (path === undefined) throw packetFailures.unknownPacket(id);
    const verdict =
      findCollision(id, ports.tip(), transaction.view) ??
      check(project, path, { ...sentPackets(transaction.view), has: () => false });
    if (!verdict.packet || !verdict.valid || verdict.draft) throw packetFailures.notSendable(verdict);
    if (reply) logReply(transaction, verdict.id, reply);
    const known = transaction.record(id);
    const last = known?.attempts.at(-1);
    if (!known || !isRetryAsked(known)) {
      if (last && !last.idempotent && !force) throw lifecycleFailures.needsForce(verdict.id, last.state);
      const detail = force && reply?.kind !== "answer" ? "--force" : undefined;
      askRetry(transaction.change(verdict.id, "retry-asked", last?.number ?? 0, { detail }));
    }
    if (reply) requireRoom(ports, transaction, verdict.packet, (last?.number ?? 0) + 1);
    return verdict.id;
  });
}

/** A reply cannot be taken back, so one that would keep its packet from going out is refused. */
function requireRoom(ports: DispatchPorts, transaction: Transaction, packet: Packet, attempt: number): void {
  const view = transaction.result().at(transaction.view.version);
  const { policy, usualTarget } = ports;
  const target =
    policy.redirect ?? policy.chooseTarget(packet.contract.to, ports.tip().project.config, usualTarget);
  const { now, nonce } = transaction;
  const prepared = prepare(ports, { packet, target, attempt }, { view, now, nonce });
  if (prepared.kind === "refusal" && prepared.lasting)
    throw replyFailures.unsendable(packet.id, prepared.why);
}

/** Settles a packet in any state, sent or not. Gives its id as the ledger spells it. */
export function resolve(
  ports: DispatchPorts,
  id: string,
  state: ReceiptStatus,
  reason: string,
): Promise<string> {
  return intervene(ports, (transaction) => {
    const known = transaction.record(id);
    const last = known?.attempts.at(-1);
    const [path] = last ? [last.path] : ports.tip().project.findPaths(id);
    if (path === undefined) throw packetFailures.unknownPacket(id);
    const tip = findTip(ports);
    const collision = tip && findCollision(id, tip, transaction.view);
    if (collision) throw packetFailures.notSendable(collision);
    const record = transaction.change(known?.id ?? idFromPath(path), "resolved", last?.number ?? 0, {
      detail: `${state}: ${reason}`,
      // A receipt that the person overrules would otherwise be lost.
      kept: last?.receipt && last.receipt.status !== state ? JSON.stringify(last.receipt) : undefined,
    });
    const attempt = last ?? unsentAttempt(id, ports.tip(), transaction);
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
  });
}

function toAccepted(
  { blob, task, constraints, must_not_edit, version }: Attempt,
  sent: Attempt,
): Attempt["accepted"] {
  return task && blob !== sent.blob ? { task, constraints, must_not_edit, version } : undefined;
}

/** Starts a ledger. `adopt` records every packet as done, but for drafts and those with a result file; otherwise the next dispatch sends them. */
export function startLedger(
  ports: DispatchPorts,
  choice: "adopt" | "send" | undefined,
): Promise<{ adopted: string[] }> {
  return ports.ledger.update(
    (transaction) => {
      if (transaction.view.exists) throw ledgerFailures.exists();
      const tip = ports.tip();
      const { project } = tip;
      if (!choice && project.paths.length > 0) throw ledgerFailures.missing();
      if (choice !== "adopt") return { adopted: [] };
      project.preload(project.paths);
      const ids = [...project.ids.values()].map(([path = ""]) => idFromPath(path));
      const adopted = ids.filter(
        (id) => !project.find(id)?.contract.draft && !transaction.view.hasResultFile(id),
      );
      for (const id of adopted) {
        const record = transaction.change(id, "adopted", 0);
        settle(transaction, record, "done", "adoption", { unsent: unsentAttempt(id, tip, transaction) });
      }
      return { adopted };
    },
    { mayStart: () => true },
  );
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

/** A person may act before the first dispatch, and then starts the ledger as that dispatch would have. */
function intervene<T>(ports: DispatchPorts, decide: (transaction: Transaction) => T): Promise<T> {
  return ports.ledger.update(decide, { mayStart: () => ports.isFirstUse() });
}
