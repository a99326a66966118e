import { POLICIES } from "../../src/dispatch/policy.js";
import type { DispatchPorts, KeptAnswer, KeptAnswers } from "../../src/dispatch/ports.js";
import { Ledger } from "../../src/ledger/ledger.js";
import { LedgerView } from "../../src/ledger/view.js";
import { Failure } from "../../src/text/text.js";
import { Authors } from "./authors.js";
import { Chance } from "./chance.js";
import type { Comment } from "./comments.js";
import { Remote } from "./remote.js";
import { Scheduler, type Step } from "./scheduler.js";
import { targetsFor, trackerFor } from "./targets.js";
import { type Start, Witness, type Words } from "./witness.js";

/** The safeguards that can be taken away, to see whether the simulation notices. */
export interface Safeguards {
  nonce?: false;
  compareAndSwap?: false;
  sentPacketChanged?: false;
  keptAnswers?: false;
  localChanges?: false;
  answersOnlyBlocked?: false;
  requestKeys?: false;
  /** Replaces this text in whatever is written to the ledger, as if the code did not store it. */
  unstored?: readonly [text: string, replacement: string];
}

/** What a process may be told in the ordinary course of things. Any other error is a bug. */
const REFUSALS = [
  "unreachable",
  "ledger-unwritable",
  "attempt-taken",
  "attempt-superseded",
  "not-dispatched",
  "needs-force",
  "not-blocked",
  "attempt-open",
  "packet-unknown",
  "packet-invalid",
];

type Sender = "action" | "cli";

const DAWN = Date.UTC(2030, 0, 1);

/** Everything that the processes of one schedule share. */
export class Stage {
  readonly chance: Chance;
  readonly scheduler: Scheduler;
  readonly remote: Remote;
  readonly authors: Authors;
  readonly witness: Witness;
  readonly issues = new Map<string, { number: number; outcome?: "done" | "cancelled" }>();
  readonly comments: Comment[] = [];
  readonly pulls = new Map<number, "open" | "merged" | "closed">();
  /** How many sends each process has made in its current run. */
  readonly sentInRun = new Map<Step, number>();
  /** By claim, in the one clone where commands run. */
  readonly kept = new Map<string, KeptAnswer>();
  /** Whether that clone has edits that were never committed. */
  readonly hasLocalChanges: boolean;
  minutes = 0;
  private serial = 0;

  constructor(
    seed: number,
    readonly safeguards: Safeguards,
    /** Every process is `handoff run` or a command after it, in one clone. */
    readonly inWorkingTree: boolean,
  ) {
    this.chance = new Chance(seed);
    this.scheduler = new Scheduler(this.chance, (error) => {
      const isRefusal = error instanceof Failure && REFUSALS.includes(error.code);
      this.witness.expect(isRefusal, "unexpected error", isRefusal ? "" : String(error));
    });
    this.remote = new Remote(this.chance, this.scheduler, safeguards);
    this.authors = new Authors(
      this.chance,
      safeguards.sentPacketChanged === false ? { "sent-packet-changed": "off" } : {},
      inWorkingTree,
    );
    this.hasLocalChanges = this.chance.odds(0.5);
    this.witness = new Witness(this.authors.commits);
  }

  now(): Date {
    return new Date(DAWN + this.minutes * 60_000);
  }

  unique(): number {
    return ++this.serial;
  }

  /** Starts a process with a clone of its own. */
  launch(sender: Sender, body: (world: DispatchPorts, step: Step, start: Start) => Promise<unknown>): void {
    this.scheduler.spawn(async (step) => {
      const answers: Words[] = [];
      const { replies, results } = this.witness;
      const start = {
        tip: this.authors.tip,
        minutes: this.minutes,
        replies: [...replies],
        sentBack: results.sentBack.length,
      };
      try {
        await body(this.worldFor(sender, step, start, answers), step, start);
      } catch (error) {
        // A run that can neither keep nor store what its command answered must at least show it.
        this.witness.receipts.push(
          ...answers.filter(({ words }) => !(error as Error).message.includes(words)),
        );
        throw error;
      }
      this.witness.receipts.push(...answers);
    });
  }

  private worldFor(sender: Sender, step: Step, start: Start, answers: Words[]): DispatchPorts {
    let { tip } = this.authors;
    const store = this.remote.connect(step, () => {
      tip = this.authors.tip;
    });
    const ledger = new Ledger(
      store,
      {
        now: () => this.now(),
        nonce: () => (this.safeguards.nonce === false ? "same" : `n${this.unique()}`),
        backOff: () => step(),
      },
      { open: this.remote.open, sources: { fallback: this.inWorkingTree ? LedgerView.absent() : undefined } },
    );
    const isDiskFull = this.chance.threatens(0.1);
    // An answer must outlive its process, unless there was no room to keep it.
    const onAnswer = (answer: Words) => (isDiskFull ? answers : this.witness.receipts).push(answer);
    return {
      ledger,
      tip: () => tip,
      isFirstUse: async () => true,
      configPath: ".github/handoff.yml",
      policy: POLICIES[this.inWorkingTree ? "run" : sender],
      usualTarget: "repository_dispatch",
      targets: targetsFor(this, step, start, onAnswer),
      tracker: trackerFor(this, step),
      answers:
        (sender === "cli" || this.inWorkingTree) && this.safeguards.keptAnswers !== false
          ? this.openKept(step, isDiskFull)
          : undefined,
      hasLocalChanges: () => this.safeguards.localChanges ?? this.hasLocalChanges,
    };
  }

  private openKept(step: Step, isDiskFull: boolean): KeptAnswers {
    const { chance, kept } = this;
    const own = new Set<string>();
    return {
      async keep(answer) {
        if (isDiskFull) {
          chance.count("answer could not be kept");
          throw new Error("ENOSPC");
        }
        own.add(answer.claim);
        kept.set(answer.claim, answer);
      },
      list: async () => [...kept.values()],
      async drop(claim) {
        await step("after a write");
        if (kept.delete(claim) && !own.has(claim)) chance.count("answer stored by another run");
      },
    };
  }
}
