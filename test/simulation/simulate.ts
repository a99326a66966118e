import { dispatch, status } from "../../src/dispatch/dispatch.js";
import type { DispatchPorts } from "../../src/dispatch/ports.js";
import type { PacketStatus } from "../../src/dispatch/status.js";
import { takeAtTerminal } from "./agents.js";
import { isSound } from "./branch.js";
import { type Counts, FAULTS, noFaults } from "./chance.js";
import { judgeComments, sweep, writeComment } from "./comments.js";
import { askResolve, askRetry, giveAnswer, sendBack } from "./people.js";
import { type Safeguards, Stage } from "./stage.js";
import type { Breach } from "./witness.js";

export interface Tally {
  steps: number;
  /** Attempts that reached a target. */
  sends: number;
  /** Reports that returned. */
  receipts: number;
  faults: Counts;
  breaches: { seed: number; breach: Breach; detail: string }[];
}

/** Runs the schedules of `count` seeds, from `first` on. */
export async function simulate(
  first: number,
  count: number,
  safeguards: Safeguards = {},
  policy: "dispatch" | "run" = "dispatch",
): Promise<Tally> {
  const tally: Tally = { steps: 0, sends: 0, receipts: 0, faults: noFaults(), breaches: [] };
  for (let seed = first; seed < first + count; seed++) {
    const stage = new Stage(seed, safeguards, policy === "run");
    const { chance, scheduler, witness } = stage;
    try {
      await storm(stage, EVENTS, chance.pick([0, 0.5, 1, 1, 2]));
      const strength = chance.storm;
      const wasQuiet = strength === 0;
      await calm(stage, wasQuiet);
      // Most work is done by now, which is when an old receipt can pass for a new one.
      if (chance.odds(0.5)) {
        chance.pick([reuseId, repeat, repeat])(stage);
        await calm(stage, wasQuiet);
      }
      // And by now there are results to send back and questions to answer, in a storm of their own.
      if (chance.odds(0.4)) {
        chance.storm = strength;
        chance.pick([giveAnswer, sendBack])(stage);
        runs(stage);
        await scheduler.run();
        await calm(stage, wasQuiet);
      }
      // Last, work is reviewed by agents, and by people in comments.
      stage.authors.addReviews();
      await storm(stage, stage.inWorkingTree ? EVENTS : REVIEW_EVENTS, strength);
      await calm(stage, wasQuiet);
    } catch (error) {
      witness.expect(false, "unexpected error", String(error));
    }
    witness.concludes();
    countEvents(stage);
    tally.steps += scheduler.steps;
    tally.sends += witness.arrived.size;
    tally.receipts += witness.receipts.length;
    for (const fault of FAULTS) tally.faults[fault] += chance.counts[fault];
    tally.breaches.push(...witness.breaches.map((each) => ({ seed, ...each })));
  }
  return tally;
}

const EVENTS = [
  runs,
  runs,
  runs,
  merge,
  merge,
  reuseId,
  repeat,
  wait,
  wait,
  askRetry,
  askRetry,
  askResolve,
  giveAnswer,
  sendBack,
  take,
];

const REVIEW_EVENTS = [
  ...Array(6).fill(writeComment),
  runs,
  runs,
  catchUp,
  merge,
  wait,
  askRetry,
  askResolve,
];

/** Events come at their own pace, whatever is under way. */
function storm(stage: Stage, kinds: ((stage: Stage) => void)[], strength: number): Promise<void> {
  const { chance, scheduler } = stage;
  chance.storm = strength;
  scheduler.spawn(
    async (step) => {
      runs(stage);
      for (let events = 5 + chance.below(8); events > 0; events--) {
        await step();
        chance.pick(kinds)(stage);
      }
    },
    chance.pick([2, 8]),
  );
  return scheduler.run();
}

/** `handoff run` runs only the packets that it is given. */
function sendAll(world: DispatchPorts): Promise<unknown> {
  return dispatch(world, {
    only: world.policy.inWorkingTree ? [...world.tip().project.ids.keys()] : undefined,
  });
}

function runs(stage: Stage): void {
  for (let racers = 1 + stage.chance.below(3); racers > 0; racers--)
    stage.launch(stage.chance.pick(["action", "action", "cli"]), sendAll);
}

function catchUp(stage: Stage): void {
  if (stage.comments.length > 0) stage.launch("action", (world) => sweep(stage, world));
}

function merge(stage: Stage): void {
  stage.authors.merge();
  stage.launch("action", sendAll);
}

function reuseId(stage: Stage): void {
  stage.authors.reuseId();
  stage.launch("action", sendAll);
}

function repeat(stage: Stage): void {
  const sent = [...stage.witness.arrived.values()].filter(({ spec }) => spec.idempotent);
  if (sent.length === 0) return;
  stage.authors.repeat(stage.chance.pick(sent).spec);
  stage.launch("action", sendAll);
}

function wait(stage: Stage): void {
  stage.minutes += stage.chance.pick([10, 45, 90]);
}

function take(stage: Stage): void {
  takeAtTerminal(stage, stage.authors.anyId());
}

/** With no more faults, runs until one sends nothing, and then judges what is left. */
async function calm(stage: Stage, wasQuiet: boolean): Promise<void> {
  const { chance, scheduler, witness } = stage;
  chance.storm = 0;
  let before: unknown;
  do {
    before = stage.remote.head;
    catchUp(stage);
    for (const sender of ["action", "cli"] as const) stage.launch(sender, sendAll);
    await scheduler.run();
  } while (stage.remote.head !== before);

  stage.launch("cli", async (world) => {
    const { statuses, view } = await status(world);
    judgeEnd(stage, statuses, wasQuiet);
    judgeStaleness(stage, statuses);
    judgeComments(stage, statuses, view);
    for (const { id, words } of witness.receipts)
      witness.expect(
        JSON.stringify(view.record(id) ?? "").includes(words),
        "receipt lost",
        `${id}: ${words}`,
      );
    witness.expect(stage.kept.size === 0, "left unexplained", "an answer is still kept");
  });
  await scheduler.run();
}

/** Counts what only the ledger shows. */
function countEvents({ remote: { head }, chance }: Stage): void {
  for (const [path, text] of head?.files ?? []) {
    if (!path.startsWith("records/")) continue;
    for (const { event } of JSON.parse(text).log) {
      if (event === "timed-out") chance.count("attempt timed out");
      if (event === "reused") chance.count("result reused");
    }
  }
}

/** Every packet is settled or shows what it waits for, and what it shows is so. */
function judgeEnd(
  { authors: { tip }, chance, pulls, witness, hasLocalChanges, inWorkingTree }: Stage,
  statuses: PacketStatus[],
  wasQuiet: boolean,
): void {
  const statusOf = (id: string) => statuses.find((each) => each.id === id);
  for (const id of [...tip.specs.values(), ...witness.arrived.values()].map((each) => each.id))
    witness.expect(statusOf(id), "left unexplained", `${id} is not listed`);

  for (const { id, path, state, attempt, waits, reused } of statuses) {
    const spec = tip.specs.get(path ?? "");
    if (spec && state === "done") witness.judgeDone(spec, reused);
    if (path && state === "blocked") witness.judgeBlocked(id, attempt, tip.blobId(path));
    const isBlind = reused !== undefined && (inWorkingTree || spec?.to === "local") && hasLocalChanges;
    witness.expect(!isBlind, "wrong result reused", `${id}, despite uncommitted edits`);
    const reasons = waits.map((wait) => {
      if (wait.kind === "dependency") {
        const needed = statusOf(wait.id);
        return needed?.state !== "done" || needed.stale || needed.waits.some(({ kind }) => kind === "person");
      }
      if (wait.kind === "person" && wait.objectsTo) chance.count("reviewer ran out of rounds");
      if (wait.kind === "pull-request") return pulls.get(wait.number) !== "merged";
      // Where nothing went wrong, nothing is left under way.
      if (["send", "receiver", "receipt", "issue", "max-running"].includes(wait.kind)) return !wasQuiet;
      return wait.kind === "person" || wait.kind === "renamed";
    });
    const isExplained =
      state === "invalid" || state === "draft"
        ? spec && (!isSound(spec, tip) || (spec.reuses && waits[0]?.kind === "changed"))
        : state === "done" || state === "cancelled" || (reasons.length > 0 && reasons.every(Boolean));
    witness.expect(isExplained, "left unexplained", `${id} is ${state}, for ${JSON.stringify(waits)}`);
  }
}

/** A packet is shown as stale just when a result that its prompt quoted no longer stands. */
function judgeStaleness({ witness, chance }: Stage, statuses: PacketStatus[]): void {
  for (const { id, state, attempt, verdict, stale, waits } of statuses) {
    if (stale) chance.count("result left stale");
    if (waits.some((wait) => wait.kind === "dependency" && wait.stuck?.state === "stale"))
      chance.count("packet held by a stale result");
    const prompt = witness.findPrompt(id, attempt);
    // With a verdict, the status is that of the file and not of the last attempt.
    if (prompt === undefined || verdict || state === "cancelled") continue;
    for (const [, used] of witness.results.quotedIn(id, prompt)) {
      const basis = statuses.find((each) => each.id === used.id);
      if (!basis || basis.state === "invalid" || basis.state === "draft") continue;
      const stands =
        basis.state === "done" && basis.attempt === used.attempt && !basis.stale && basis.waits.length === 0;
      const detail = `${id}, on ${used.id} attempt ${used.attempt}`;
      if (stands) witness.expect(stale?.on !== used.id, "marked stale wrongly", detail);
      else witness.expect(stale || witness.results.resolved.has(id), "stale result unmarked", detail);
    }
  }
}
