import { dispatch, status } from "../../src/dispatch/dispatch.js";
import { resolve, retry } from "../../src/dispatch/intervene.js";
import type { PacketStatus } from "../../src/dispatch/status.js";
import { RECEIPT_STATUSES } from "../../src/packet/receipt.js";
import { Failure } from "../../src/text/text.js";
import { takeAtTerminal } from "./agents.js";
import { isSound } from "./branch.js";
import { type Counts, FAULTS, noFaults } from "./chance.js";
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
export async function simulate(first: number, count: number, safeguards: Safeguards = {}): Promise<Tally> {
  const tally: Tally = { steps: 0, sends: 0, receipts: 0, faults: noFaults(), breaches: [] };
  for (let seed = first; seed < first + count; seed++) {
    const stage = new Stage(seed, safeguards);
    const { chance, scheduler, witness } = stage;
    try {
      await storm(stage);
      const wasQuiet = chance.storm === 0;
      await calm(stage, wasQuiet);
      // Most work is done by now, which is when an old receipt can pass for a new one.
      if (chance.odds(0.5)) {
        chance.pick([reuseId, repeat, repeat])(stage);
        await calm(stage, wasQuiet);
      }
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
  take,
];

/** Events come at their own pace, whatever is under way. */
function storm(stage: Stage): Promise<void> {
  const { chance, scheduler } = stage;
  chance.storm = chance.pick([0, 0.5, 1, 1, 2]);
  scheduler.spawn(
    async (step) => {
      runs(stage);
      for (let events = 4 + chance.below(8); events > 0; events--) {
        await step();
        chance.pick(EVENTS)(stage);
      }
    },
    chance.pick([2, 8]),
  );
  return scheduler.run();
}

function runs(stage: Stage): void {
  for (let racers = 1 + stage.chance.below(3); racers > 0; racers--)
    stage.launch(stage.chance.pick(["action", "action", "cli"]), (world) => dispatch(world));
}

function merge(stage: Stage): void {
  stage.authors.merge();
  stage.launch("action", (world) => dispatch(world));
}

function reuseId(stage: Stage): void {
  stage.authors.reuseId();
  stage.launch("action", (world) => dispatch(world));
}

function repeat(stage: Stage): void {
  const sent = [...stage.witness.arrived.values()].filter(({ spec }) => spec.idempotent);
  if (sent.length === 0) return;
  stage.authors.repeat(stage.chance.pick(sent).spec);
  stage.launch("action", (world) => dispatch(world));
}

function wait(stage: Stage): void {
  stage.minutes += stage.chance.pick([10, 45, 90]);
}

function take(stage: Stage): void {
  takeAtTerminal(stage, stage.authors.anyId());
}

function askRetry(stage: Stage): void {
  const { chance, witness } = stage;
  const [id, force] = [stage.authors.anyId(), chance.odds(0.5)];
  stage.launch(chance.pick(["action", "cli"]), async (world) => {
    const deed = witness.begins({ id, kind: force ? "forced retry" : "retry" });
    try {
      await retry(world, id, force);
      chance.count(force ? "person forced a retry" : "person retried");
    } catch (error) {
      deed.withdrawn = error instanceof Failure && error.code === "needs-force";
      throw error;
    }
  });
}

function askResolve(stage: Stage): void {
  const [id, outcome] = [stage.authors.anyId(), stage.chance.pick(RECEIPT_STATUSES)];
  stage.launch("cli", async (world) => {
    if (outcome === "done") stage.witness.begins({ id, kind: "done" });
    await resolve(world, id, outcome, "Looked into it by hand.");
    stage.chance.count("person resolved");
  });
}

/** With no more faults, runs until one sends nothing, and then judges what is left. */
async function calm(stage: Stage, wasQuiet: boolean): Promise<void> {
  const { chance, scheduler, witness } = stage;
  chance.storm = 0;
  let before: unknown;
  do {
    before = stage.remote.head;
    for (const sender of ["action", "cli"] as const) stage.launch(sender, (world) => dispatch(world));
    await scheduler.run();
  } while (stage.remote.head !== before);

  stage.launch("cli", async (world) => {
    const { statuses, view } = await status(world);
    judgeEnd(stage, statuses, wasQuiet);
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
  { authors: { tip }, pulls, witness, hasLocalChanges }: Stage,
  statuses: PacketStatus[],
  wasQuiet: boolean,
): void {
  const stateOf = (id: string) => statuses.find((standing) => standing.id === id)?.state;
  for (const id of [...tip.specs.values(), ...witness.arrived.values()].map((each) => each.id))
    witness.expect(stateOf(id), "left unexplained", `${id} is not listed`);

  for (const { id, path, state, waits, reused } of statuses) {
    const spec = tip.specs.get(path ?? "");
    if (spec && state === "done") witness.judgeDone(spec, reused);
    const isBlind = reused !== undefined && spec?.to === "local" && hasLocalChanges;
    witness.expect(!isBlind, "wrong result reused", `${id}, despite uncommitted edits`);
    const reasons = waits.map((wait) => {
      if (wait.kind === "dependency") return stateOf(wait.id) !== "done";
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
