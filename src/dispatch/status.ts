import { check, unsoundAncestor } from "../check/check.js";
import type { SentPackets } from "../check/rules/sent.js";
import type { Verdict } from "../check/verdict.js";
import type { TargetName } from "../config/config.js";
import {
  type Attempt,
  type IndexEntry,
  isInFlight,
  isOverdue,
  isRetryAsked,
  mayRetryUnasked,
  type StoredState,
} from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, idFromPath, type Packet } from "../packet/model.js";
import type { Text } from "../text/text.js";
import { findCollision, findConflict, isEdited } from "./conflict.js";
import type { Tip } from "./ports.js";

export type State = StoredState | "draft" | "invalid" | "waiting" | "ready";

/** Why a packet stands where it does. */
export type Wait =
  /** `stuck` names what it rests on that cannot move without a person. */
  | { kind: "dependency"; id: string; stuck?: { id: string; state: State } }
  | { kind: "pull-request"; id: string; number: number; closed: boolean }
  | { kind: "ancestor"; id: string; draft: boolean }
  | { kind: "renamed"; earlier: string }
  /** Its file is not the packet that went out under its id. */
  | { kind: "changed" }
  | { kind: "unsendable"; why: Text }
  | { kind: "max-per-run"; limit: number }
  | { kind: "max-running"; limit: number }
  | { kind: "other-sender"; sender: "action" | "cli"; target: TargetName }
  | { kind: "send" | "receiver" | "receipt"; since: string }
  | { kind: "issue"; number: number }
  /** `gone`: there is no file to retry. `asked`: a retry goes out if the file returns. */
  | { kind: "person"; changed: boolean; gone?: { asked: boolean } };

export interface PacketStatus {
  id: string;
  /** Absent once the file has left the tree. */
  path: string | undefined;
  to: string;
  state: State;
  /** The number of the last attempt; 0 before the first. */
  attempt: number;
  waits: Wait[];
  /** Present when the tip's version was judged, because it is or would be next to go, or is not what went. */
  verdict?: Verdict;
  /** Where a `ready` packet goes. */
  target?: TargetName;
  /** The packet whose receipt it reused. */
  reused?: string;
  /** Its file is no longer what was sent. */
  edited?: boolean;
}

export interface Scene {
  tip: Tip;
  view: LedgerView;
  sent: SentPackets;
  now: Date;
}

/** Where one file stands, by itself. Limits that packets share are the planner's. */
export function packetStatus(path: string, scene: Scene): PacketStatus {
  const { tip, view } = scene;
  const id = idFromPath(path);
  const entry = view.entry(id);
  if (!entry?.last || tip.project.pathsOf(id).length > 1) return judged(path, entry, scene);
  const verdict = findConflict(id, tip, view);
  if (verdict) {
    const { to, number: attempt } = entry.last;
    const waits: Wait[] = findCollision(id, tip, view) ? [] : [{ kind: "changed" }];
    return { id, path, to, attempt, verdict, state: verdict.valid ? "draft" : "invalid", waits };
  }
  if (!entry.open) return recordedStatus(entry, path, scene);
  const record = view.record(id);
  const last = currentAttempt(record?.attempts.at(-1) as Attempt, scene.now);
  const due = (record && isRetryAsked(record)) || (mayRetryUnasked(last) && last.blob === tip.blobOf(path));
  return due ? judged(path, entry, scene) : recordedStatus(entry, path, scene);
}

/** Where a packet stands by the ledger alone. */
export function recordedStatus(
  entry: IndexEntry,
  path: string | undefined,
  { tip, view, now }: Scene,
): PacketStatus {
  const { state: indexed = "ready", number = 0, to = "", reused } = entry.last ?? {};
  const edited = number > 0 && path !== undefined && isEdited(entry, path, tip);
  const record = entry.open ? view.record(entry.id) : undefined;
  const [last] = record?.attempts.slice(-1).map((stored) => currentAttempt(stored, now)) ?? [];
  const state = last?.state ?? indexed;
  const asked = record !== undefined && isRetryAsked(record);
  const person: Wait = {
    kind: "person",
    changed: last !== undefined && mayRetryUnasked(last),
    ...(path === undefined && { gone: { asked } }),
  };
  const waits = needsPerson(state) || asked ? [person] : last ? waitsInFlight(last) : [];
  return { id: entry.id, path, to, attempt: number, reused, edited, state, waits };
}

/** An attempt past its timeout is in doubt, whether or not a run has recorded that yet. */
export function currentAttempt(attempt: Attempt, now: Date): Attempt {
  return isOverdue(attempt, now) ? { ...attempt, state: "unknown", timed_out: true } : attempt;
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

function judged(path: string, entry: IndexEntry | undefined, scene: Scene): PacketStatus {
  const verdict = check(scene.tip.project, path);
  const { id, packet } = verdict;
  const standing = { id, path, to: packet?.contract.to ?? "", attempt: entry?.last?.number ?? 0, verdict };
  if (!packet || !verdict.valid) return { ...standing, state: "invalid", waits: [] };
  if (verdict.draft) return { ...standing, state: "draft", waits: [] };

  const ancestor =
    unsoundAncestor(scene.tip.project, packet, scene.sent.has) ?? findChangedAncestor(packet, scene);
  const earlier = entry?.open || entry?.last ? undefined : scene.sent.renamedFrom(packet, scene.tip.project);
  const waits: Wait[] = [
    ...(ancestor ? [{ kind: "ancestor" as const, id: ancestor.id, draft: ancestor.draft }] : []),
    ...(earlier === undefined ? [] : [{ kind: "renamed" as const, earlier }]),
    ...dependencyWaits(packet, scene),
  ];
  return { ...standing, state: waits.length > 0 ? "waiting" : "ready", waits };
}

function findChangedAncestor(packet: Packet, { tip, view }: Scene): Verdict | undefined {
  const changed = tip.project.lineage(packet).ancestors.findLast(({ id }) => findConflict(id, tip, view));
  return changed && findConflict(changed.id, tip, view);
}

function dependencyWaits({ contract }: Packet, { tip, view }: Scene): Wait[] {
  return [...new Map(contract.depends_on.map((id) => [fold(id), id])).values()].flatMap((id): Wait[] => {
    const entry = view.entry(id);
    if (entry?.last?.state !== "done" || entry.open) return [{ kind: "dependency", id }];
    // The receipt may be for other work than the dependant's author meant by this id.
    if (tip.project.pathsOf(id).length > 1 || findConflict(id, tip, view))
      return [{ kind: "dependency", id, stuck: { id, state: "invalid" } }];
    const { receipt, pull } = view.record(id)?.attempts.at(-1) ?? {};
    if (!receipt?.pull_request || pull === "merged" || pull === "waived") return [];
    return [{ kind: "pull-request", id, number: receipt.pull_request, closed: pull === "closed" }];
  });
}
