import { fold } from "../packet/model.js";
import type { Project } from "../rules/project.js";
import type { SentPackets } from "../rules/sent.js";
import { lastOf } from "./attempt.js";
import { taskKey } from "./ledger/record.js";
import type { Transaction } from "./ledger/transaction.js";
import type { LedgerView } from "./ledger/view.js";
import type { Standing } from "./standing.js";
import type { Tip } from "./world.js";

/** The ledger as the rules see it. */
export function sentPackets(view: LedgerView): SentPackets {
  const departed = new WeakMap<Project, Map<string, string>>();
  const departedFrom = (project: Project): Map<string, string> => {
    const byTask = departed.get(project) ?? new Map<string, string>();
    if (!departed.has(project)) {
      for (const [key, { id, last }] of view.entries) {
        if (last && !project.ids.has(key)) for (const task of last.task_keys) byTask.set(task, id);
      }
      departed.set(project, byTask);
    }
    return byTask;
  };
  return {
    has: (id) => view.entries.get(fold(id))?.last !== undefined,
    versionOf: (id) => view.record(id)?.attempts.at(-1),
    renamedFrom: ({ id, contract }, project) =>
      view.entry(id)?.rename_of ?? departedFrom(project).get(taskKey(contract.to, contract.task_summary)),
  };
}

/** Records each edit to a packet in the ledger once, with any new receiver or task. Gives those that had been sent. */
export function noteEdits(transaction: Transaction, { project, blobOf }: Tip): string[] {
  const edited = [...transaction.view.entries].flatMap(([key, { id, last }]) => {
    const [path, twin] = project.ids.get(key) ?? [];
    if (!last || !path || twin) return [];
    const blob = blobOf(path);
    const isKnown = [last.blob, last.edited_blob].some((known) => known && blob.startsWith(known));
    return isKnown ? [] : { id, last, path, blob };
  });
  project.preload(edited.map(({ path }) => path));
  transaction.view.preload(edited.map(({ id }) => id));
  for (const { id, last, path, blob } of edited) {
    const record = transaction.change(id, "edited", last.number, { detail: path });
    lastOf(record).edited_blob = blob;
    const { to, task_summary } = project.reading(path).packet?.contract ?? {};
    const key = to && task_summary ? taskKey(to, task_summary) : undefined;
    if (key && !last.task_keys.includes(key)) record.edited_keys = [...(record.edited_keys ?? []), key];
  }
  return edited.filter(({ last }) => last.number > 0).map(({ id }) => id);
}

/** Records each packet that is newly held as a rename, so that no later change to the tree lets it go. */
export function noteRenames(transaction: Transaction, standings: Standing[]): boolean {
  for (const { id, waits } of standings) {
    const earlier = waits.find((wait) => wait.kind === "renamed")?.earlier;
    if (earlier === undefined || transaction.view.entry(id)?.rename_of !== undefined) continue;
    transaction.change(id, "held", 0, { detail: earlier }).rename_of = earlier;
  }
  return !transaction.isEmpty;
}
