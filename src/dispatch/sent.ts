import { fold } from "../packet/model.js";
import type { Project } from "../rules/project.js";
import type { SentPackets } from "../rules/sent.js";
import { taskKey } from "./ledger/record.js";
import type { Transaction } from "./ledger/transaction.js";
import type { LedgerView } from "./ledger/view.js";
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
    renamedFrom: ({ contract }, project) =>
      departedFrom(project).get(taskKey(contract.to, contract.task_summary)),
  };
}

/** Records each new receiver or task that a sent packet's file has been given. Says whether there was any. */
export function noteEdits(transaction: Transaction, { project, blobOf }: Tip): boolean {
  const edited = [...transaction.view.entries].flatMap(([key, { id, last }]) => {
    const [path] = project.ids.get(key) ?? [];
    return last && path && !blobOf(path).startsWith(last.blob) ? { id, last, path } : [];
  });
  project.preload(edited.map(({ path }) => path));
  for (const { id, last, path } of edited) {
    const { to, task_summary } = project.reading(path).packet?.contract ?? {};
    const key = to && task_summary ? taskKey(to, task_summary) : undefined;
    if (key === undefined || last.task_keys.includes(key)) continue;
    const record = transaction.change(id, "edited", last.number);
    record.edited_keys = [...(record.edited_keys ?? []), key];
  }
  return !transaction.isEmpty;
}
