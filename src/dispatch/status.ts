import { check, findBlockingAncestor } from "../check/check.js";
import type { Verdict } from "../check/verdict.js";
import type { TargetName } from "../config/schema.js";
import {
  type Attempt,
  type IndexEntry,
  isElsewhere,
  isInFlight,
  isRetryAsked,
  isUnverified,
  type StoredState,
} from "../ledger/record.js";
import { findStaleBasis } from "../ledger/stale.js";
import { currentAttempt, mayRetryUnasked, maySendAgain } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, idFromPath, type Packet } from "../packet/model.js";
import type { Text } from "../text/text.js";
import { findReviewers, isReviewOutdated } from "./attempts/reviews.js";
import { findCollision, findConflict, isEdited } from "./conflict.js";
import type { Policy } from "./policy.js";
import type { DispatchPorts, Tip } from "./ports.js";
import { sentPackets } from "./sent.js";

export type State = StoredState | "draft" | "invalid" | "waiting" | "ready";

/** What keeps a dependency from releasing anything without a person. */
export type StuckState = State | "stale" | "local-only" | "unverified" | "elsewhere";

/** Why a packet stands where it does. */
export type Wait =
  /** `stuck` names the dependency, direct or not, that cannot move without a person. */
  | { kind: "dependency"; id: string; stuck?: { id: string; state: StuckState } }
  | { kind: "pull-request"; id: string; number: number; closed: boolean }
  | { kind: "ancestor"; id: string; draft: boolean }
  | { kind: "renamed"; earlier: string }
  /** Its file is not the packet that went out under its id. */
  | { kind: "changed" }
  | { kind: "local-only" }
  /** The default branch lacks it. `mayRun`: `handoff run` would take it as it is. */
  | { kind: "unmerged"; mayRun: boolean }
  /** `handoff run` ran it, and its file has since lost `local_only`. */
  | { kind: "ran-here" }
  | { kind: "unsendable"; why: Text }
  | { kind: "max-per-run"; limit: number }
  | { kind: "max-running"; limit: number }
  | { kind: "other-sender"; sender: "action" | "cli"; target: TargetName }
  | { kind: "send" | "receiver" | "receipt"; since: string }
  | { kind: "issue"; number: number }
  /** `gone`: there is no file to retry. `asked`: a retry goes out if the file returns. `objectsTo`: the work that it cannot send back. */
  | {
      kind: "person";
      changed: boolean;
      cause?: "outage" | "timeout";
      objectsTo?: string;
      gone?: { asked: boolean };
    };

export interface PacketStatus {
  id: string;
  /** Absent once the file has left the tree. */
  path: string | undefined;
  to: string;
  state: State;
  /** The number of the last attempt; 0 before the first. */
  attempt: number;
  waits: Wait[];
  /** Present when the file was checked: it is next to be sent, or conflicts with what was sent. */
  verdict?: Verdict;
  /** Where a `ready` packet goes. */
  target?: TargetName;
  /** The packet whose receipt it reused. */
  reused?: string;
  /** Its file is no longer what was sent. */
  edited?: boolean;
  /** It ran on a result of the packet `on` that has since been sent back, replaced or become stale itself. */
  stale?: { on: string };
}

/** Everything that a plan or a status is computed from. */
export interface PlanInput {
  tip: Tip;
  view: LedgerView;
  now: Date;
  policy: Policy;
  usualTarget: TargetName;
  ranHere?: DispatchPorts["ranHere"];
  /** Takes the place of each agent's own target. */
  target?: TargetName;
  /** How many packets this run has already tried to send. */
  sentSoFar?: number;
  /** Plan for these files, and not for every unsettled one. */
  only?: readonly string[];
  /** Folded ids that this run has given up on. */
  skip?: ReadonlySet<string>;
  /** Folded ids whose commands this run has going. They are running, whatever their timeouts say. */
  going?: ReadonlySet<string>;
  /** Folded names of the agents that met an outage in this run, and get nothing more in it. */
  unavailable?: ReadonlySet<string>;
  /** Why a send would be refused in every run. Only `status` needs it, since a run finds out by trying. */
  findRefusal?(send: PlannedSend): Text | undefined;
}

export interface PlannedSend {
  packet: Packet;
  target: TargetName;
  attempt: number;
  /** No earlier result may be reused for it. */
  mustRun?: boolean;
}

/** Where one file stands, by itself. Limits that packets share are the planner's. */
export function packetStatus(path: string, input: PlanInput): PacketStatus {
  const { tip, view } = input;
  const id = idFromPath(path);
  const entry = view.entry(id);
  const why = view.findResultHold(id);
  if (why) {
    const { to = tip.project.find(id)?.contract.to ?? "", number: attempt = 0 } = entry?.last ?? {};
    return { id, path, to, attempt, state: "waiting", waits: [{ kind: "unsendable", why }] };
  }
  if (!entry?.last || tip.project.findPaths(id).length > 1) return statusToSend(path, entry, input);
  const verdict = findConflict(id, tip, view);
  if (verdict) {
    const { to, number: attempt } = entry.last;
    const waits: Wait[] = findCollision(id, tip, view) ? [] : [{ kind: "changed" }];
    return { id, path, to, attempt, verdict, state: verdict.valid ? "draft" : "invalid", waits };
  }
  const record = entry.open ? view.record(id) : undefined;
  // Only `handoff run` tries again what it has run.
  const isOwn = input.policy.inWorkingTree || !view.hasResultFile(id);
  const hasNewWork = isReviewOutdated(view, entry.last) && !isEdited(entry, path, tip);
  const due = isOwn && (hasNewWork || (record && maySendAgain(record, tip.blobId(path), input.now)));
  return due ? statusToSend(path, entry, input) : recordedStatus(entry, path, input);
}

/** Where a packet stands by the ledger alone. */
export function recordedStatus(
  entry: IndexEntry,
  path: string | undefined,
  { tip, view, now }: PlanInput,
): PacketStatus {
  const { state: indexed = "ready", number = 0, to = "", reused } = entry.last ?? {};
  const edited = number > 0 && path !== undefined && isEdited(entry, path, tip);
  const record = entry.open ? view.record(entry.id) : undefined;
  const [last] = record?.attempts.slice(-1).map((stored) => currentAttempt(stored, now)) ?? [];
  const state = last?.state ?? indexed;
  const asked = record !== undefined && isRetryAsked(record);
  const person: Wait = {
    kind: "person",
    changed: last !== undefined && (mayRetryUnasked(last) || (asked && path !== undefined)),
    ...(state === "blocked" &&
      entry.last?.reviews &&
      view.lastAttempt(entry.id)?.sent_back !== undefined && { objectsTo: entry.last.reviews }),
    ...(path === undefined && { gone: { asked } }),
  };
  const waits = needsPerson(state) || asked ? [person] : last ? waitsInFlight(last) : [];
  const on = findStaleBasis(view, entry.id);
  const stale = on === undefined ? undefined : { on };
  return { id: entry.id, path, to, attempt: number, reused, edited, stale, state, waits };
}

function needsPerson(state: State): boolean {
  return state === "failed" || state === "blocked" || state === "unknown";
}

function waitsInFlight(attempt: Attempt): Wait[] {
  const { state, issue, claimed_at: since } = attempt;
  if (!isInFlight(attempt)) return [];
  if (issue !== undefined) return [{ kind: "issue", number: issue }];
  return [{ kind: state === "claimed" ? "send" : state === "running" ? "receipt" : "receiver", since }];
}

/** The status of a file that is next to go, if it passes its check and waits for nothing. */
function statusToSend(path: string, entry: IndexEntry | undefined, input: PlanInput): PacketStatus {
  const sent = sentPackets(input.view);
  // It is about to go, even if it has gone before, so the rules for unsent packets apply.
  const verdict = check(input.tip.project, path, { ...sent, has: () => false });
  const { id, packet } = verdict;
  const status = { id, path, to: packet?.contract.to ?? "", attempt: entry?.last?.number ?? 0, verdict };
  // Dispatch is not held up by the faults of a packet that is not its own.
  if (packet?.contract.local_only && !input.policy.inWorkingTree)
    return {
      ...status,
      verdict: { ...verdict, findings: [] },
      state: "waiting",
      waits: [{ kind: "local-only" }],
    };
  if (!packet || !verdict.valid) return { ...status, state: "invalid", waits: [] };
  if (verdict.draft) return { ...status, state: "draft", waits: [] };

  const ancestor =
    findBlockingAncestor(input.tip.project, packet, sent) ?? findChangedAncestor(packet, input);
  const earlier = entry?.open || entry?.last ? undefined : sent.renamedFrom(packet, input.tip.project);
  const waits: Wait[] = [
    ...(ancestor ? [{ kind: "ancestor" as const, id: ancestor.id, draft: ancestor.draft }] : []),
    ...(earlier === undefined ? [] : [{ kind: "renamed" as const, earlier }]),
    ...(!entry?.last && input.ranHere?.(id) ? [{ kind: "ran-here" as const }] : []),
    ...dependencyWaits(packet, input),
  ];
  return { ...status, state: waits.length > 0 ? "waiting" : "ready", waits };
}

function findChangedAncestor(packet: Packet, { tip, view }: PlanInput): Verdict | undefined {
  const changed = tip.project.lineage(packet).ancestors.findLast(({ id }) => findConflict(id, tip, view));
  return changed && findConflict(changed.id, tip, view);
}

export function awaitedBy(packet: Packet, { tip, view }: PlanInput): string[] {
  return tip.project.findAwaited(packet, (id) => findReviewers(tip, view, id));
}

function dependencyWaits(packet: Packet, input: PlanInput): Wait[] {
  const { tip, view, policy } = input;
  const awaited = awaitedBy(packet, input);
  // In one call, since a packet may wait for hundreds. A record is needed only for one that is done.
  view.preload(awaited.filter((id) => view.entry(id)?.last?.state === "done"));
  return awaited.flatMap((id): Wait[] => {
    const entry = view.entry(id);
    if (view.findResultHold(id)) return [{ kind: "dependency", id, stuck: { id, state: "invalid" } }];
    if (!policy.inWorkingTree && !entry?.last && tip.project.find(id)?.contract.local_only)
      return [{ kind: "dependency", id, stuck: { id, state: "local-only" } }];
    if (entry?.last?.state !== "done" || entry.open || findStaleBasis(view, id))
      return [{ kind: "dependency", id }];
    // The receipt may be for other work than the dependant's author meant by this id.
    if (tip.project.findPaths(id).length > 1 || findConflict(id, tip, view))
      return [{ kind: "dependency", id, stuck: { id, state: "invalid" } }];
    // A run leaves its work in the tree that has its result, so there is no merge to wait for.
    const last = view.lastAttempt(id);
    if (view.sourceOf(id) !== "shared")
      return last && isElsewhere(last, tip.root) && !view.results?.isDone(id)
        ? [{ kind: "dependency", id, stuck: { id, state: "elsewhere" } }]
        : [];
    if (last && isUnverified(last)) return [{ kind: "dependency", id, stuck: { id, state: "unverified" } }];
    // A review comes before the merge.
    if (fold(id) === fold(packet.contract.reviews ?? "")) return [];
    const { receipt, pull } = last ?? {};
    if (!receipt?.pull_request || pull === "merged" || pull === "waived") return [];
    return [{ kind: "pull-request", id, number: receipt.pull_request, closed: pull === "closed" }];
  });
}
