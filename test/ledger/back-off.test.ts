import { expect, test } from "vitest";
import { Ledger } from "../../src/ledger/ledger.js";
import { commitOn, type LedgerCommit } from "../simulation/remote.js";

/** A ledger whose writers take time on a clock that the test winds on. */
class TimedHost {
  pushes = 0;
  private now = 0;
  private nonces = 0;
  private head: LedgerCommit | undefined;
  private readonly timers: { at: number; fire(): void }[] = [];

  constructor(private seed: number) {}

  async write(id: string, pushMs: number): Promise<void> {
    const ledger = new Ledger(
      {
        load: async () => {
          const { head } = this;
          await this.wait(100);
          return head;
        },
        write: async (base, ...change) => {
          this.pushes++;
          await this.wait(pushMs);
          if (this.head?.commit !== base?.commit) return { error: "stale info" };
          this.head = commitOn(base, ...change);
          return this.head;
        },
      },
      {
        now: () => new Date(this.now),
        nonce: () => `n${++this.nonces}`,
        backOff: (milliseconds) => this.wait(this.random() * milliseconds),
      },
    );
    await ledger.update((transaction) => transaction.change(id, "reported", 1), { mayStart: () => true });
  }

  /** Gives how each writer ended. */
  async run(writers: Promise<void>[]): Promise<Set<string>> {
    const ends = Promise.allSettled(writers);
    for (;;) {
      await new Promise(setImmediate);
      const timer = this.timers.sort((a, b) => a.at - b.at).shift();
      if (!timer) return new Set((await ends).map(({ status }) => status));
      this.now = timer.at;
      timer.fire();
    }
  }

  private wait(milliseconds: number): Promise<void> {
    return new Promise((fire) => this.timers.push({ at: this.now + milliseconds, fire }));
  }

  private random(): number {
    this.seed = (this.seed * 48_271) % 2_147_483_647;
    return this.seed / 2_147_483_647;
  }
}

test.each([200, 2000, 5000])(
  "50 writers with pushes of %i ms all land, at 5 pushes each or fewer",
  async (ms) => {
    const host = new TimedHost(ms);
    const writers = Array.from({ length: 50 }, (_, n) => host.write(`p${n}`, ms));
    expect(await host.run(writers)).toEqual(new Set(["fulfilled"]));
    expect(host.pushes / 50).toBeLessThanOrEqual(5);
  },
);

test("a slow writer outlasts a fast one that writes without a pause for ten minutes", async () => {
  const host = new TimedHost(1);
  const busy = async () => {
    for (let n = 0; n < 400; n++) await host.write(`sent-${n % 10}`, 1400);
  };
  expect(await host.run([busy(), host.write("slow", 2000)])).toEqual(new Set(["fulfilled"]));
});
