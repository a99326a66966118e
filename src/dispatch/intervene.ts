import { check } from "../check/check.js";
import { packetFailures } from "../check/messages/refusals.js";
import { ledgerFailures } from "../ledger/messages.js";
import { isRetryAsked } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { idFromPath } from "../packet/model.js";
import { bareReceipt, type ReceiptStatus } from "../packet/receipt.js";
import { maskSecrets } from "../text/secrets.js";
import { Failure } from "../text/text.js";
import { settle, unsentAttempt } from "./attempt.js";
import { findCollision } from "./conflict.js";
import { type DispatchRun, dispatch } from "./dispatch.js";
import { lifecycleFailures } from "./messages/lifecycle.js";
import type { DispatchPorts, Tip } from "./ports.js";

// What a person can do to the ledger. Between them, these give every state a way out.

/** Asks for the tip's version to be sent, and sends it if this sender serves its agent. */
export async function retry(world: DispatchPorts, id: string, force: boolean): Promise<DispatchRun> {
  await intervene(world, (transaction) => {
    const { project } = world.tip();
    const [path] = project.pathsOf(id);
    if (path === undefined) throw packetFailures.unknownPacket(id);
    const verdict = findCollision(id, world.tip(), transaction.view) ?? check(project, path);
    if (!verdict.valid || verdict.draft) throw packetFailures.notSendable(verdict);
    const known = transaction.record(id);
    if (known && isRetryAsked(known)) return;
    const last = known?.attempts.at(-1);
    if (last && !last.idempotent && !force) throw lifecycleFailures.needsForce(verdict.id, last.state);
    const record = transaction.change(verdict.id, "retry-asked", last?.number ?? 0, {
      detail: force ? "--force" : undefined,
    });
    record.retry_asked_after = record.attempts.length;
  });
  return dispatch(world, { only: id });
}

/** Settles a packet in any state, sent or not. Gives its id as the ledger spells it. */
export function resolve(
  world: DispatchPorts,
  id: string,
  state: ReceiptStatus,
  reason: string,
): Promise<string> {
  return intervene(world, (transaction) => {
    const known = transaction.record(id);
    const last = known?.attempts.at(-1);
    const [path] = last ? [last.path] : world.tip().project.pathsOf(id);
    if (path === undefined) throw packetFailures.unknownPacket(id);
    const tip = findTip(world);
    const collision = tip && findCollision(id, tip, transaction.view);
    if (collision) throw packetFailures.notSendable(collision);
    const record = transaction.change(known?.id ?? idFromPath(path), "resolved", last?.number ?? 0, {
      detail: `${state}: ${reason}`,
      // A receipt that the person overrules would otherwise be lost.
      kept: last?.receipt && last.receipt.status !== state ? JSON.stringify(last.receipt) : undefined,
    });
    if (!last) record.attempts.push(unsentAttempt(id, world.tip(), transaction));
    const attempt = settle(transaction, record, state, "person");
    // The person speaks of the file as it is now.
    const current = tip && unsentAttempt(id, tip, transaction);
    if (current?.task && current.blob !== attempt.blob)
      attempt.accepted = { task: current.task, constraints: current.constraints };
    if (attempt.receipt?.status !== state) attempt.receipt = bareReceipt(state, maskSecrets(reason));
    if (attempt.pull !== "merged") attempt.pull = "waived";
    return record.id;
  });
}

/** Starts a ledger. `adopt` records every packet but the drafts as done; otherwise the next dispatch sends them. */
export function startLedger(
  world: DispatchPorts,
  choice: "adopt" | "send" | undefined,
): Promise<{ adopted: string[] }> {
  return world.ledger.update(
    (transaction) => {
      if (transaction.view.exists) throw ledgerFailures.exists();
      const tip = world.tip();
      const { project } = tip;
      if (!choice && project.paths.length > 0) throw ledgerFailures.missing();
      if (choice !== "adopt") return { adopted: [] };
      project.preload(project.paths);
      const ids = [...project.ids.values()].map(([path = ""]) => idFromPath(path));
      const adopted = ids.filter((id) => !project.find(id)?.contract.draft);
      for (const id of adopted) {
        const record = transaction.change(id, "adopted", 0);
        record.attempts.push(unsentAttempt(id, tip, transaction));
        settle(transaction, record, "done", "adoption");
      }
      return { adopted };
    },
    { mayStart: () => true },
  );
}

/** Nothing while the config is broken, which must not keep a person from recalling a sent packet. */
function findTip(world: DispatchPorts): Tip | undefined {
  try {
    return world.tip();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** A person may get there before the first dispatch, and may start the ledger wherever that would have. */
function intervene<T>(world: DispatchPorts, decide: (transaction: Transaction) => T): Promise<T> {
  return world.ledger.update(decide, { mayStart: () => world.isFirstUse() });
}
