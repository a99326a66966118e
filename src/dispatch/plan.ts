import { agentNamed, type TargetName } from "../config/config.js";
import { isInFlight, isRetryAsked } from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, idFromPath, type Packet } from "../packet/model.js";
import type { Text } from "../text/text.js";
import { hasUnclearedEdit, isEdited } from "./conflict.js";
import type { Sender, Tip } from "./ports.js";
import { sentPackets } from "./sent.js";
import {
  currentAttempt,
  type PacketStatus,
  packetStatus,
  recordedStatus,
  type Scene,
  type State,
  type Wait,
} from "./status.js";

export interface PlanInput {
  tip: Tip;
  view: LedgerView;
  now: Date;
  /** Absent for an onlooker, who is shown what any sender would send. */
  sender?: Sender;
  usualTarget: TargetName;
  /** How many packets this run has already tried to send. */
  sentSoFar?: number;
  /** Plan for these files, and not for every unsettled one. */
  only?: readonly string[];
  /** Folded ids that this run has given up on. */
  skip?: ReadonlySet<string>;
  /** Why a send would be refused in every run. A run finds that out by trying, so only an onlooker needs this. */
  findRefusal?(send: PlannedSend): Text | undefined;
}

export interface PlannedSend {
  packet: Packet;
  target: TargetName;
  attempt: number;
}

export interface Plan {
  standings: PacketStatus[];
  /** What may go now, in order. */
  sends: PlannedSend[];
}

/** Packets, ledger and clock in; what to send and why the rest waits out. It changes nothing. */
export function plan(situation: PlanInput): Plan {
  const { tip, view, now, sender, skip, sentSoFar = 0 } = situation;
  const { config } = tip.project;
  const scene: Scene = { tip, view, now, sent: sentPackets(view) };
  const running = runningByAgent(view, now);
  const paths = situation.only ?? unsettledPaths(tip, view);
  const edited = paths.filter((path) => isEdited(view.entry(idFromPath(path)), path, tip));
  tip.project.preload([...edited, ...paths.filter((path) => !scene.sent.has(idFromPath(path)))]);
  view.preload(edited.map(idFromPath));
  const standings = paths.map((path) => packetStatus(path, scene));

  const sends: PlannedSend[] = [];
  for (const standing of readyInTurn(standings, view)) {
    const packet = standing.verdict?.packet;
    if (!packet) continue;
    const agent = agentNamed(config, standing.to);
    const target =
      sender === "rehearsal" ? "outbox" : (agent?.target ?? config.default_target ?? situation.usualTarget);
    standing.target = target;
    if (skip?.has(fold(standing.id))) continue;
    const send = { packet, target, attempt: standing.attempt + 1 };
    const why = situation.findRefusal?.(send);
    if (why) {
      standing.state = "waiting";
      standing.waits.push({ kind: "unsendable", why });
      continue;
    }

    const served = agent?.runs_in ?? (target === "command" || target === "outbox" ? "cli" : "action");
    const busy = running.get(fold(standing.to)) ?? 0;
    if (sender && sender !== "rehearsal" && sender !== served) {
      standing.waits.push({ kind: "other-sender", sender: served, target });
    } else if (agent?.max_running !== undefined && busy >= agent.max_running) {
      standing.waits.push({ kind: "max-running", limit: agent.max_running });
    } else if (sentSoFar + sends.length >= config.max_per_run) {
      standing.waits.push({ kind: "max-per-run", limit: config.max_per_run });
    } else {
      running.set(fold(standing.to), busy + 1);
      sends.push(send);
    }
  }
  markStuck(standings, view);
  return { standings, sends };
}

/** Every packet in the tree or the ledger, by id. */
export function allStatuses(situation: PlanInput): PacketStatus[] {
  const { tip, view, now } = situation;
  const scene: Scene = { tip, view, now, sent: sentPackets(view) };
  const departed = [...view.entries]
    .filter(([key, entry]) => entry.last && !tip.project.ids.has(key))
    .map(([, entry]) => recordedStatus(entry, undefined, scene));
  const { standings } = plan({ ...situation, only: tip.project.paths });
  return [...standings, ...departed].sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
}

/** Settled packets are passed over by the index alone, which is what keeps a run's cost flat. */
function unsettledPaths(tip: Tip, view: LedgerView): string[] {
  const unsettled: string[] = [];
  for (const [key, paths] of tip.project.ids) {
    const entry = view.entries.get(key);
    const [path = "", twin] = paths;
    // A second file, or other work, under a sent id must not pass for sent.
    if (!entry?.last || entry.open || twin || hasUnclearedEdit(entry, path, tip)) unsettled.push(...paths);
  }
  return unsettled.sort();
}

/** Those refused least often go first, so that a target that always refuses cannot use up every run's limit. */
function readyInTurn(standings: PacketStatus[], view: LedgerView): PacketStatus[] {
  const ready = standings.filter(({ state }) => state === "ready");
  view.preload(ready.map(({ id }) => id));
  const countRefusals = ({ id }: PacketStatus): number =>
    view.record(id)?.log.filter(({ event }) => event === "released").length ?? 0;
  const refusals = new Map(ready.map((standing) => [standing, countRefusals(standing)]));
  return ready.sort((a, b) => (refusals.get(a) ?? 0) - (refusals.get(b) ?? 0));
}

function runningByAgent(view: LedgerView, now: Date): Map<string, number> {
  const running = new Map<string, number>();
  for (const record of view.openRecords()) {
    const [attempt] = record.attempts.slice(-1).map((last) => currentAttempt(last, now));
    // An attempt that a person has asked to replace would otherwise keep its own retry out.
    const replaced = isRetryAsked(record);
    if (!attempt || !isInFlight(attempt) || attempt.timed_out || replaced) continue;
    running.set(fold(attempt.to), (running.get(fold(attempt.to)) ?? 0) + 1);
  }
  return running;
}

const DEAD_ENDS: readonly State[] = ["failed", "blocked", "cancelled", "invalid", "draft"];

/** Tells each dependant when what it waits for will never come by itself, however far up the cause is. */
function markStuck(standings: PacketStatus[], view: LedgerView): void {
  const byId = new Map(standings.map((standing) => [fold(standing.id), standing]));
  const waiting = new Map<string, { standing: PacketStatus; wait: Wait & { kind: "dependency" } }[]>();
  for (const standing of standings) {
    for (const wait of standing.waits) {
      if (wait.kind !== "dependency") continue;
      const others = waiting.get(fold(wait.id)) ?? [];
      others.push({ standing, wait });
      waiting.set(fold(wait.id), others);
    }
  }

  const stuck = new Map<string, { id: string; state: State }>();
  for (const [key, [first]] of waiting) {
    const standing = byId.get(key);
    const entry = view.entries.get(key);
    const state = standing?.state ?? (entry?.open ? undefined : entry?.last?.state);
    const held = standing?.waits.some(
      (wait) =>
        ["renamed", "ancestor", "unsendable"].includes(wait.kind) || ("closed" in wait && wait.closed),
    );
    if (first && state && (held || DEAD_ENDS.includes(state))) stuck.set(key, { id: first.wait.id, state });
  }
  for (const [key, cause] of stuck) {
    for (const { standing, wait } of waiting.get(key) ?? []) {
      wait.stuck = cause;
      if (!stuck.has(fold(standing.id))) stuck.set(fold(standing.id), cause);
    }
  }
}
