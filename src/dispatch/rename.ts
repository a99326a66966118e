import type { Project } from "../check/project.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, type Packet } from "../packet/model.js";

// Holding a new packet by mistake costs a `retry`. Missing a rename repeats the work.

/** Of the words in two tasks, the share that both must have. */
const MIN_SHARED = 0.75;
/** However short a task is, it may gain or lose this many words. A Chinese character counts as one. */
const MAX_ADDED = 3;

interface Departed {
  id: string;
  to: string;
  words: ReadonlySet<string>;
}

const departedByView = new WeakMap<LedgerView, { project: Project; departed: Departed[] }>();

/** A sent packet that has left the tree, and that asked this packet's agent for nearly the same. */
export function findNearlySame({ contract }: Packet, project: Project, view: LedgerView): string | undefined {
  const known = departedByView.get(view);
  const departed = known?.project === project ? known.departed : listDeparted(project, view);
  departedByView.set(view, { project, departed });
  const [to, words] = [fold(contract.to), wordsOf(contract.task_summary)];
  return departed.findLast((each) => each.to === to && isNearlySame(each.words, words))?.id;
}

function listDeparted(project: Project, view: LedgerView): Departed[] {
  const keys = [view.entries.keys(), view.fallback?.entries.keys() ?? [], view.results?.ids.map(fold) ?? []];
  const gone = keys.flatMap((each) => [...each].filter((key) => !project.ids.has(key)));
  view.preload(gone);
  return gone.flatMap((key) => {
    const record = view.record(key);
    const last = record?.attempts.at(-1);
    // One that was run from outside the packets folder, or under another config, has not left.
    const isElsewhere =
      last && !last.path.startsWith(`${project.config.packets}/`) && project.tree.kindOf(last.path);
    if (!record || !last || isElsewhere) return [];
    return {
      id: record.id,
      to: fold(last.in_place_of ?? last.to),
      words: wordsOf((last.accepted ?? last).task),
    };
  });
}

function isNearlySame(one: ReadonlySet<string>, other: ReadonlySet<string>): boolean {
  const [lost, gained] = [
    [...one].filter((word) => !other.has(word)),
    [...other].filter((word) => !one.has(word)),
  ];
  const shared = one.size - lost.length;
  // "Invoice 41" and "invoice 42" are two of a series.
  if (shared === 0 || [lost, gained].every((words) => words.some((word) => /\d/.test(word)))) return false;
  const onlyAdds = lost.length * gained.length === 0 && lost.length + gained.length <= MAX_ADDED;
  return onlyAdds || (2 * shared) / (one.size + other.size) >= MIN_SHARED;
}

function wordsOf(task: string): Set<string> {
  return new Set(
    fold(task.normalize("NFKC")).match(/\d+(?:[.:/-]\d+)*|\p{sc=Han}|(?:(?!\p{sc=Han})\p{L})+/gu),
  );
}
