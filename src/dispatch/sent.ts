import type { SentPackets } from "../check/rules/sent.js";
import { taskKey } from "../ledger/record.js";
import type { Transaction } from "../ledger/transaction.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, type Packet } from "../packet/model.js";
import { lastAttempt } from "./attempt.js";
import { findCollision, findConflict, hasUnclearedEdit, toSentVersion } from "./conflict.js";
import type { Tip } from "./ports.js";
import type { PacketStatus } from "./status.js";

/** The ledger as the rules see it. */
export function sentPackets(view: LedgerView): SentPackets {
  let idsByTask: Map<string, string[]> | undefined;
  const findSameTask = ({ contract }: Packet): string[] => {
    idsByTask ??= groupByTask(view);
    return idsByTask.get(taskKey(contract.to, contract.task_summary)) ?? [];
  };
  return {
    has: (id) => view.entries.get(fold(id))?.last !== undefined,
    versionOf: (id) => view.record(id)?.attempts.slice(-1).map(toSentVersion)[0],
    renamedFrom: (packet, project) =>
      view.entry(packet.id)?.rename_of ?? findSameTask(packet).findLast((id) => !project.ids.has(fold(id))),
    copiedFrom: (packet, project) => findSameTask(packet).findLast((id) => project.ids.has(fold(id))),
  };
}

function groupByTask(view: LedgerView): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const { id, last } of view.entries.values()) {
    for (const key of last?.task_keys ?? []) {
      const ids = groups.get(key) ?? [];
      ids.push(id);
      groups.set(key, ids);
    }
  }
  return groups;
}

/**
 * Records each edit to a packet in the ledger once, with any new receiver or task. Gives those that had been sent.
 * An edit that conflicts with what was sent is not cleared, so that every run reports it until it is dealt with.
 */
export function noteEdits(transaction: Transaction, tip: Tip): string[] {
  const { view } = transaction;
  const { project } = tip;
  const edited = [...view.entries].flatMap(([key, entry]) => {
    const [path, twin] = project.ids.get(key) ?? [];
    const { id, last } = entry;
    return last && path && !twin && hasUnclearedEdit(entry, path, tip) ? { id, last, path } : [];
  });
  project.preload(edited.map(({ path }) => path));
  view.preload(edited.map(({ id }) => id));
  const noted: string[] = [];
  for (const { id, last, path } of edited) {
    const { to, task_summary } = project.reading(path).packet?.contract ?? {};
    const key = to && task_summary ? taskKey(to, task_summary) : undefined;
    const isNewTask = key !== undefined && !last.task_keys.includes(key);
    const isHarmless = !findConflict(id, tip, view);
    if (!isHarmless && (!isNewTask || findCollision(id, tip, view))) continue;
    const record = transaction.change(id, "edited", last.number, { detail: path });
    if (isHarmless) lastAttempt(record).edited_blob = tip.blobOf(path);
    if (isNewTask) record.edited_keys = [...(record.edited_keys ?? []), key];
    if (last.number > 0) noted.push(id);
  }
  return noted;
}

/** Records each packet that is newly held as a rename, so that no later change to the tree lets it go. */
export function noteRenames(transaction: Transaction, standings: PacketStatus[]): boolean {
  for (const { id, waits } of standings) {
    const earlier = waits.find((wait) => wait.kind === "renamed")?.earlier;
    if (earlier === undefined || transaction.view.entry(id)?.rename_of !== undefined) continue;
    transaction.change(id, "held", 0, { detail: earlier }).rename_of = earlier;
  }
  return !transaction.isEmpty;
}
