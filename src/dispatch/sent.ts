import { fold } from "../packet/model.js";
import type { Project } from "../rules/project.js";
import type { SentPackets } from "../rules/sent.js";
import { taskKey } from "./ledger/record.js";
import type { LedgerView } from "./ledger/view.js";

/** The ledger as the rules see it. */
export function sentPackets(view: LedgerView): SentPackets {
  const departed = new WeakMap<Project, Map<string, string>>();
  const departedFrom = (project: Project): Map<string, string> => {
    const byTask = departed.get(project) ?? new Map<string, string>();
    if (!departed.has(project)) {
      for (const [key, { id, last }] of view.entries)
        if (last && !project.ids.has(key)) byTask.set(last.task_key, id);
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
