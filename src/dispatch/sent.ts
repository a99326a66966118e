import type { SentPackets } from "../check/rules/sent.js";
import { taskKey } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import { recordEdit } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, type Packet } from "../packet/model.js";
import { findCollision, findConflict, hasUnclearedEdit, toSentVersion } from "./conflict.js";
import type { Tip } from "./ports.js";
import { findNearlySame } from "./rename.js";

/** The ledger as the rules see it. */
export function sentPackets(view: LedgerView): SentPackets {
  const findSameTask = ({ contract }: Packet): string[] =>
    view.findIdsByTask(taskKey(contract.to, contract.task_summary));
  return {
    has: (id) => view.entry(id)?.last !== undefined,
    receipts: (ids) => {
      view.preload(ids);
      return ids.map((id) =>
        (view.record(id)?.attempts ?? []).flatMap(({ to, receipt }) =>
          receipt ? { agent: to, receipt } : [],
        ),
      );
    },
    // A packet that arrives with its result file is the record of a run, and no edit of anything that was sent.
    findVersion: (id) =>
      view.hasResultFile(id) ? undefined : view.record(id)?.attempts.slice(-1).map(toSentVersion)[0],
    renamedFrom: (packet, project) =>
      view.hasResultFile(packet.id)
        ? undefined
        : (view.entry(packet.id)?.rename_of ??
          findSameTask(packet).findLast((id) => !project.ids.has(fold(id))) ??
          findNearlySame(packet, project, view)),
    copiedFrom: (packet, project) => findSameTask(packet).findLast((id) => project.ids.has(fold(id))),
  };
}

/**
 * Records each edit to a packet in the ledger once, with any new receiver or task. Gives those that had been sent.
 * An edit that conflicts with what was sent is not cleared, so that every run reports it until it is dealt with.
 */
export function recordEdits(transaction: Transaction, tip: Tip): string[] {
  const { view } = transaction;
  const { project } = tip;
  const edited = [...view.entries].flatMap(([key, entry]) => {
    const [path, duplicate] = project.ids.get(key) ?? [];
    const { id, last } = entry;
    return last && path && !duplicate && hasUnclearedEdit(entry, path, tip) && view.sourceOf(id) !== "file"
      ? { id, last, path }
      : [];
  });
  project.preload(edited.map(({ path }) => path));
  view.preload(edited.map(({ id }) => id));
  const alreadySent: string[] = [];
  for (const { id, last, path } of edited) {
    const { to, task_summary } = project.reading(path).packet?.contract ?? {};
    const key = to && task_summary ? taskKey(to, task_summary) : undefined;
    const isNewTask = key !== undefined && !last.task_keys.includes(key);
    const isHarmless = !findConflict(id, tip, view);
    if (!isHarmless && (!isNewTask || findCollision(id, tip, view))) continue;
    const blob = isHarmless ? tip.blobId(path) : undefined;
    recordEdit(transaction, id, { path, blob, taskKey: isNewTask ? key : undefined });
    if (last.number > 0) alreadySent.push(id);
  }
  return alreadySent;
}
