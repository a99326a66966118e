import type { Chance } from "./chance.js";

type Point =
  "before a read" | "before a write" | "after a write" | "before a send" | "after a send" | "during the work";

/** Hands control back to the scheduler. At a named point the process may die, and then this never returns. */
export type Step = (point?: Point) => Promise<void>;

/** Some processes are far slower than others, which is what makes a write or a receipt very late. */
const SPEEDS = [1, 8, 8, 40];
const CRASH_ODDS = 0.02;
const MAX_STEPS = 20_000;

/** Runs one process at a time, from one step to its next, in an order that only the seed decides. */
export class Scheduler {
  steps = 0;
  private readonly paused: { speed: number; resume(): void }[] = [];
  private yielded = (): void => {};

  constructor(
    private readonly chance: Chance,
    private readonly onError: (error: unknown) => void,
  ) {}

  spawn(body: (step: Step) => Promise<unknown>, speed = this.chance.pick(SPEEDS)): void {
    const step: Step = (point) =>
      new Promise((resume) => {
        if (!point || !this.chance.fires(`crash ${point}`, CRASH_ODDS)) this.paused.push({ speed, resume });
        this.yielded();
      });
    const start = (): void => {
      body(step)
        .catch(this.onError)
        .then(() => this.yielded());
    };
    this.paused.push({ speed, resume: start });
  }

  /** Until every process has ended or died. */
  async run(): Promise<void> {
    while (this.paused.length > 0) {
      if (++this.steps > MAX_STEPS) throw new Error("The schedule does not end.");
      let ticket = this.chance.below(this.paused.reduce((sum, { speed }) => sum + speed, 0));
      const index = this.paused.findIndex(({ speed }) => {
        ticket -= speed;
        return ticket < 0;
      });
      const [next] = this.paused.splice(index, 1);
      await new Promise<void>((resolve) => {
        this.yielded = resolve;
        next?.resume();
      });
    }
  }
}
