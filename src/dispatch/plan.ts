import { findAgent } from "../config/schema.js";
import { isInFlight, isRetryAsked } from "../ledger/record.js";
import { findStaleBasis } from "../ledger/stale.js";
import { currentAttempt } from "../ledger/transitions.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, idFromPath } from "../packet/model.js";
import { isReviewOutdated } from "./attempts/reviews.js";
import { readdress } from "./attempts/takeover.js";
import { hasUnclearedEdit, isEdited } from "./conflict.js";
import type { Tip } from "./ports.js";
import {
  type PacketStatus,
  type PlanInput,
  type PlannedSend,
  packetStatus,
  recordedStatus,
  type State,
  type StuckState,
  type Wait,
} from "./status.js";

export interface Plan {
  statuses: PacketStatus[];
  /** What may go now, in order. */
  sends: PlannedSend[];
}

/** Decides what to send now, and why each other packet waits. It changes nothing. */
export function plan(input: PlanInput): Plan {
  const { tip, view, policy, skip, sentSoFar = 0 } = input;
  const { config } = tip.project;
  const running = countRunningByAgent(input);
  const paths = input.only ?? unsettledPaths(tip, view);
  view.preload(paths.map(idFromPath).filter((id) => view.hasResultFile(id)));
  const edited = paths.filter((path) => isEdited(view.entry(idFromPath(path)), path, tip));
  tip.project.preload([...edited, ...paths.filter((path) => !view.entry(idFromPath(path))?.last)]);
  view.preload(edited.map(idFromPath));
  const statuses = paths.map((path) => packetStatus(path, input));

  const sends: PlannedSend[] = [];
  for (const status of readyInSendOrder(statuses, view)) {
    if (!status.verdict?.packet) continue;
    const packet = readdress(status.verdict.packet, input);
    status.to = packet.contract.to;
    const agent = findAgent(config, status.to);
    const target = input.target ?? policy.chooseTarget(status.to, config, input.usualTarget);
    status.target = target;
    if (skip?.has(fold(status.id)) || input.unavailable?.has(fold(status.to))) continue;
    const send = { packet, target, attempt: status.attempt + 1 };
    const why = input.findRefusal?.(send);
    if (why) {
      status.state = "waiting";
      status.waits.push({ kind: "unsendable", why });
      continue;
    }

    const servedBy = agent?.runs_in ?? (target === "command" || target === "outbox" ? "cli" : "action");
    const busy = running.get(fold(status.to)) ?? 0;
    if (policy.serves && policy.serves !== servedBy) {
      status.waits.push({ kind: "other-sender", sender: servedBy, target });
    } else if (agent?.max_running !== undefined && busy >= agent.max_running) {
      status.waits.push({ kind: "max-running", limit: agent.max_running });
    } else if (sentSoFar + sends.length >= policy.sendLimit(config)) {
      status.waits.push({ kind: "max-per-run", limit: policy.sendLimit(config) });
    } else {
      running.set(fold(status.to), busy + 1);
      sends.push(send);
    }
  }
  markStuck(statuses, view);
  return { statuses, sends };
}

/** Every packet in the tree or the ledger, by id. */
export function allStatuses(input: PlanInput): PacketStatus[] {
  const { tip, view, policy } = input;
  // A job's summary leaves out what `handoff run` has run, so that it need not open every result file.
  const isListed = (id: string): boolean => !(policy.onRunner && view.hasResultFile(id));
  const known = new Set([...view.entries.keys(), ...(view.results?.ids.map(fold) ?? [])]);
  const deleted = [...known]
    .filter((key) => !tip.project.ids.has(key) && isListed(key))
    .flatMap((key) => view.entry(key) ?? [])
    .filter(({ last }) => last)
    .map((entry) => recordedStatus(entry, undefined, input));
  const paths = policy.inWorkingTree ? runPaths(tip, view) : tip.project.paths;
  const { statuses } = plan({ ...input, only: paths.filter((path) => isListed(idFromPath(path))) });
  return [...statuses, ...deleted].sort((a, b) => (a.id < b.id ? -1 : Number(a.id > b.id)));
}

/** The packets that have run here, or that only `handoff run` can run. */
function runPaths({ project }: Tip, view: LedgerView): string[] {
  const parsed = new Set(project.preloadMatching(project.paths, /local.?only/i));
  return project.paths.filter(
    (path) =>
      view.entries.has(fold(idFromPath(path))) ||
      view.hasResultFile(idFromPath(path)) ||
      (parsed.has(path) &&
        project.reading(path).packet?.contract.local_only &&
        !view.entry(idFromPath(path))),
  );
}

/** Settled packets are passed over by the index and the listing of results, which is what keeps a run's cost flat. */
function unsettledPaths(tip: Tip, view: LedgerView): string[] {
  const unsettled: string[] = [];
  for (const [key, paths] of tip.project.ids) {
    const entry = view.entries.get(key);
    const [path = "", duplicate] = paths;
    if (!entry?.last && !duplicate && view.hasResultFile(key)) continue;
    // A second file, or other work, under a sent id must not pass for sent.
    if (
      !entry?.last ||
      entry.open ||
      duplicate ||
      hasUnclearedEdit(entry, path, tip) ||
      isReviewOutdated(view, entry.last)
    )
      unsettled.push(...paths);
  }
  return unsettled.sort();
}

/** Those refused least often go first, so that a target that always refuses cannot use up every run's limit. */
function readyInSendOrder(statuses: PacketStatus[], view: LedgerView): PacketStatus[] {
  const ready = statuses.filter(({ state }) => state === "ready");
  view.preload(ready.map(({ id }) => id));
  const countRefusals = ({ id }: PacketStatus): number =>
    view.record(id)?.log.filter(({ event }) => event === "released").length ?? 0;
  const refusals = new Map(ready.map((status) => [status, countRefusals(status)]));
  return ready.sort((a, b) => (refusals.get(a) ?? 0) - (refusals.get(b) ?? 0));
}

function countRunningByAgent({ view, now, going }: PlanInput): Map<string, number> {
  const running = new Map<string, number>();
  for (const record of view.openRecords()) {
    const [attempt] = record.attempts.slice(-1).map((last) => currentAttempt(last, now));
    // An attempt that a person has asked to replace must not count against its own retry.
    const replaced = isRetryAsked(record);
    if (!attempt) continue;
    if (!going?.has(fold(record.id)) && (!isInFlight(attempt) || attempt.timed_out || replaced)) continue;
    running.set(fold(attempt.to), (running.get(fold(attempt.to)) ?? 0) + 1);
  }
  return running;
}

const NEEDS_A_PERSON: readonly State[] = ["failed", "blocked", "cancelled", "invalid", "draft"];

/** Tells each dependant when what it waits for will never come by itself, however far up the cause is. */
function markStuck(statuses: PacketStatus[], view: LedgerView): void {
  const byId = new Map(statuses.map((status) => [fold(status.id), status]));
  const waiting = new Map<string, { status: PacketStatus; wait: Wait & { kind: "dependency" } }[]>();
  for (const status of statuses) {
    for (const wait of status.waits) {
      if (wait.kind !== "dependency") continue;
      const others = waiting.get(fold(wait.id)) ?? [];
      others.push({ status, wait });
      waiting.set(fold(wait.id), others);
    }
  }

  const stuck = new Map<string, { id: string; state: StuckState }>();
  for (const [key, [first]] of waiting) {
    const status = byId.get(key);
    const entry = view.entry(key);
    const state = status?.state ?? (entry?.open ? undefined : entry?.last?.state);
    const held = status?.waits.some(
      (wait) =>
        ["renamed", "ran-here", "ancestor", "unsendable"].includes(wait.kind) ||
        ("closed" in wait && wait.closed),
    );
    if (first && state && (held || NEEDS_A_PERSON.includes(state)))
      stuck.set(key, { id: first.wait.id, state });
    else if (first && state === "done" && findStaleBasis(view, key))
      stuck.set(key, { id: first.wait.id, state: "stale" });
    else if (first?.wait.stuck) stuck.set(key, first.wait.stuck);
  }
  for (const [key, cause] of stuck) {
    for (const { status, wait } of waiting.get(key) ?? []) {
      wait.stuck = cause;
      if (!stuck.has(fold(status.id))) stuck.set(fold(status.id), cause);
    }
  }
}
