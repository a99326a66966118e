import { dispatch } from "../../src/dispatch/dispatch.js";
import type { Pointer } from "../../src/dispatch/pointer.js";
import type { DispatchPorts, SendRequest } from "../../src/dispatch/ports.js";
import { type Received, receive, renderReceived } from "../../src/dispatch/receive.js";
import { storeReport } from "../../src/dispatch/report.js";
import type { CheckOutcome, Verification } from "../../src/packet/verification.js";
import { judgeWork } from "../../src/work/verdict/judge.js";
import { receipt } from "../support/packets.js";
import { CHECK } from "./branch.js";
import type { Step } from "./scheduler.js";
import type { Stage } from "./stage.js";
import type { Deed } from "./witness.js";

const REQUIRES = { checks: [{ name: "tests", command: [CHECK] }], must_not_edit: ["config/**"] };

interface Answer {
  answer: string;
  failure?: string;
  verification?: Verification;
  /** What no other answer says. */
  words: string;
  /** Present when it says that the work is done, or sends other work back. */
  deed?: Deed;
}

/** The workflow runs that an event starts: none, one, or more than one. */
export function startJobs(stage: Stage, pointer: Pointer): void {
  const { chance } = stage;
  if (chance.fires("delivery lost", 0.1)) return;
  startJob(stage, pointer);
  if (chance.fires("delivery duplicated", 0.25)) startJob(stage, pointer);
}

function startJob(stage: Stage, pointer: Pointer): void {
  const run = stage.unique();
  const arrival = (attempt: number) => ({ id: pointer.id, pointer, run: `${run}/${attempt}` });
  stage.launch("action", async (world, step) => {
    const received = await receive(world.ledger, arrival(1));
    if (stage.chance.fires("job re-run", 0.15)) {
      const start = stage.chance.pick([receive, renderReceived]);
      stage.launch("action", async (rerun, its) =>
        work(stage, rerun, its, await start(rerun.ledger, arrival(2))),
      );
    }
    const inOwnJob = stage.chance.odds(0.3);
    await work(stage, world, step, inOwnJob ? await renderReceived(world.ledger, arrival(1)) : received);
  });
}

/** `handoff receive`, with no pointer, in a race with the workflow. */
export function takeAtTerminal(stage: Stage, id: string): void {
  stage.launch("cli", async (world, step) => {
    const received = await receive(world.ledger, { id });
    stage.chance.count("taken at a terminal");
    await work(stage, world, step, received);
  });
}

export function closeIssue(stage: Stage, { pointer: { id, claim }, prompt }: SendRequest): void {
  stage.scheduler.spawn(async (step) => {
    await step("during the work");
    const outcome = stage.chance.odds(0.8) ? "done" : "cancelled";
    if (outcome === "done") stage.witness.begins({ id, kind: "done", prompt });
    Object.assign(stage.issues.get(claim) ?? {}, { outcome });
  });
}

async function work(stage: Stage, world: DispatchPorts, step: Step, received: Received): Promise<void> {
  const { chance, witness } = stage;
  const { id, attempt, lease, prompt } = received;
  witness.works(id, attempt, prompt);
  await step("during the work");
  // A workflow reports once, as the agent ends. Someone at a terminal can mend a receipt.
  const final = world.policy.onRunner;
  do {
    const { answer, failure, verification, words, deed } = answerTo(stage, id, attempt);
    const report = { id: chance.odds(0.5) ? id : undefined, lease, answer, failure, verification, final };
    const { refusal } = await world.ledger.update((transaction) => storeReport(transaction, report));
    witness.receipts.push({ id, words });
    if (!refusal) witness.results.accept(words);
    if (deed && refusal) {
      deed.withdrawn = true;
      chance.count("receipt late");
    }
    // Each report is a run of its own.
    stage.sentInRun.delete(step);
    if (!refusal && chance.odds(0.7)) await dispatch(world);
  } while (chance.fires("receipt repeated", 0.15));
}

export function answerTo(stage: Stage, id: string, attempt: number): Answer {
  const { chance, witness } = stage;
  const words = `Answer number ${stage.unique()}.`;
  if (chance.fires("receipt invalid", 0.1)) {
    witness.ends(id, attempt, "blocked");
    return { words, answer: chance.pick([words, receipt({ summary: words, criteria: [] })]) };
  }
  if (chance.fires("agent died", 0.08)) {
    witness.ends(id, attempt, "failed");
    return { words, answer: receipt({ summary: words }), failure: "It ran out of memory." };
  }
  const reviewer = stage.authors.reviewers.find((each) => each.id === id);
  if (reviewer?.reviews && chance.odds(0.6)) {
    chance.count("reviewer requested changes");
    witness.ends(id, attempt, "blocked");
    const deed = witness.begins({ id: reviewer.reviews, kind: "objection", reviewer });
    return {
      words,
      answer: receipt({ status: "blocked", summary: words, changes_requested: [words] }),
      deed,
    };
  }
  const status = chance.pick([
    "done",
    "done",
    "done",
    "done",
    "failed",
    "failed",
    "failed",
    "blocked",
  ] as const);
  if (status !== "done") {
    witness.ends(id, attempt, status);
    return { words, answer: receipt({ status, summary: words }) };
  }
  const prompt = witness.findPrompt(id, attempt) ?? "";
  const { flaw, verification } = prompt.includes(CHECK) || reviewer ? verify(stage) : {};
  if (flaw) {
    witness.ends(id, attempt, flaw);
    return { words, answer: receipt({ summary: words }), verification };
  }
  witness.results.add(words, id, attempt, prompt);
  // A run leaves its work in the tree.
  const pull = chance.odds(0.4) && !stage.inWorkingTree && !reviewer ? openPull(stage) : undefined;
  const deed = witness.begins({ id, kind: "done", pull, prompt });
  return { words, answer: receipt({ summary: words, pull_request: pull ?? null }), verification, deed };
}

/** Work that is called done, and the product's verdict on it. `flaw` is what must become of work that is not. */
function verify({ chance }: Stage): { flaw?: "failed" | "blocked"; verification?: Verification } {
  const judge = (outcome: CheckOutcome, path: string): Verification =>
    judgeWork(REQUIRES, [path], [{ name: "tests", outcome }]);
  if (chance.fires("check failed", 0.2)) return { flaw: "failed", verification: judge("failed", "src/a.ts") };
  if (chance.fires("forbidden edit", 0.2))
    return { flaw: "failed", verification: judge("passed", "config/a.yml") };
  if (chance.fires("check could not start", 0.2))
    return { flaw: "blocked", verification: judge("not-started", "src/a.ts") };
  if (chance.fires("done reported unverified", 0.2)) return { flaw: "blocked" };
  return { verification: judge("passed", "src/a.ts") };
}

function openPull(stage: Stage): number {
  const number = stage.unique();
  stage.pulls.set(number, "open");
  stage.scheduler.spawn(async () => {
    const isClosed = stage.chance.fires("pull request closed unmerged", 0.2);
    stage.pulls.set(number, isClosed ? "closed" : "merged");
    if (!isClosed) stage.witness.merged.add(number);
  }, 1);
  return number;
}
