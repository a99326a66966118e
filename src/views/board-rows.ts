// What the board knows of each packet beyond its state: the task, the result, and what the work took.
import { linkedIds } from "../check/learned.js";
import type { Project } from "../check/project.js";
import type { PacketStatus, State } from "../dispatch/status.js";
import { type Attempt, findEndOfWork, isOutage, isUnverified } from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { findPull, hasMovedOn } from "../ledger/work.js";
import type { Correction } from "../packet/corrections.js";
import type { Usage } from "../packet/usage.js";
import { listWaivers, type Revision } from "../recall/revisions.js";

/** What one attempt took. A figure that is absent is unknown. */
export interface Spent extends Usage {
  /** From the claim to the answer. */
  seconds?: number;
}

export interface BoardRow extends PacketStatus {
  task: string | undefined;
  /** The last receipt's summary, which for a blocked packet is its question. */
  summary: string | undefined;
  /** From the receipts of all its attempts. */
  corrections: Correction[];
  /** What it waives of what was reported upstream. Only a plan's rows have these. */
  waivers: Revision[];
  /** It is `blocked` by an outage or for want of a verdict, so its summary is no question. */
  wasStopped: boolean;
  reported: Record<"conclusions" | "to_verify", string[]>;
  /** The changes that its last attempt requested, as a review. */
  findings: string[];
  /** The packets that it comes after, and the one of them that it reviews. */
  follows: string[];
  reviews: string | undefined;
  /** The latest that holds its work. */
  pull: { number: number; state: string } | undefined;
  /** Absent where nothing was verified. */
  verified: boolean | undefined;
  /** Its pull request has been seen at another commit than the one that was verified. */
  hasMoved: boolean;
  /** One for each attempt that has ended. */
  spent: Spent[];
}

export interface Board {
  rows: BoardRow[];
  /** Every packet, with those beyond the limit on rows. */
  statuses: PacketStatus[];
}

/** The order in which a reader should attend to them. */
export const STATE_ORDER: readonly State[] = [
  "invalid",
  "failed",
  "blocked",
  "unknown",
  "running",
  "dispatched",
  "claimed",
  "ready",
  "waiting",
  "draft",
  "done",
  "cancelled",
];

/** Records are read only for the first `limit` rows, which keeps the cost of a step summary flat. */
export function readBoard(statuses: PacketStatus[], view: LedgerView, limit = statuses.length): Board {
  const shown = statuses.toSorted(byState).slice(0, limit);
  view.preload(shown.map(({ id }) => id));
  const rows = shown.map((status): BoardRow => {
    const attempts = view.record(status.id)?.attempts ?? [];
    const last = attempts.at(-1);
    // A packet with a verdict is next to go, so its file says more than the ledger does.
    const task = status.verdict?.packet?.contract.task_summary ?? last?.task;
    const packet = status.verdict?.packet;
    const gather = (field: keyof BoardRow["reported"]): string[] => [
      ...new Set(attempts.flatMap(({ receipt }) => receipt?.[field] ?? [])),
    ];
    const hasMoved = hasMovedOn(last);
    return {
      ...status,
      waits: status.waits.map((wait) =>
        wait.kind === "person" ? { ...wait, cause: causeOfStop(last) } : wait,
      ),
      waivers: [],
      wasStopped: last !== undefined && (isOutage(last) || last.verification?.error !== undefined),
      reported: { conclusions: gather("conclusions"), to_verify: gather("to_verify") },
      findings: (last?.sent_back !== undefined && last.receipt?.changes_requested) || [],
      follows: packet ? linkedIds(packet) : (attempts[0]?.built_on ?? []).map(({ id }) => id),
      reviews: packet?.contract.reviews ?? last?.reviews,
      pull: findPull(view.record(status.id)),
      task: task || undefined,
      summary: last?.receipt?.summary,
      corrections: attempts.flatMap(({ receipt }) => receipt?.corrections ?? []),
      verified: hasMoved || (last && isUnverified(last)) ? false : last?.verification?.passed,
      hasMoved,
      spent: attempts.filter(isEndedWork).map(spentOn),
    };
  });
  return { rows, statuses };
}

/** Adds what only the packets' files say: their links, and their waivers. */
export function asPlan({ rows, statuses }: Board, project: Project, view: LedgerView): Board {
  project.preload(rows.flatMap(({ path }) => path ?? []));
  const complete = (row: BoardRow): BoardRow => {
    const packet = project.find(row.id);
    return packet ? { ...row, follows: linkedIds(packet), waivers: listWaivers(project, packet, view) } : row;
  };
  return { rows: rows.map(complete), statuses };
}

export function joinBoards(boards: Board[]): Board {
  return {
    rows: boards.flatMap(({ rows }) => rows).sort(byState),
    statuses: boards.flatMap(({ statuses }) => statuses),
  };
}

function causeOfStop(last: Attempt | undefined): "outage" | "timeout" | undefined {
  if (last && isOutage(last)) return "outage";
  return last?.state === "unknown" && last.timed_out ? "timeout" : undefined;
}

function byState(a: PacketStatus, b: PacketStatus): number {
  return STATE_ORDER.indexOf(a.state) - STATE_ORDER.indexOf(b.state);
}

function isEndedWork({ number, settled_at, settled_by, timed_out }: Attempt): boolean {
  return number > 0 && settled_by !== "cache" && (settled_at !== undefined || timed_out === true);
}

function spentOn(attempt: Attempt): Spent {
  const { usage, claimed_at } = attempt;
  const ended = findEndOfWork(attempt);
  const seconds = ended === undefined ? undefined : (Date.parse(ended) - Date.parse(claimed_at)) / 1000;
  return { ...usage, seconds };
}
