/** Every way in which a schedule can go wrong. A run counts those that really fired. */
export const FAULTS = [
  "crash before a read",
  "crash before a write",
  "crash after a write",
  "crash before a send",
  "crash after a send",
  "crash during the work",
  "read failed",
  "write lost a race",
  "write refused",
  "write landed but reported failure",
  "write landed late",
  "send refused",
  "send arrived but answered 5xx",
  "send lost and answered 5xx",
  "send threw",
  "delivery lost",
  "delivery duplicated",
  "job re-run",
  "taken at a terminal",
  "receipt late",
  "receipt invalid",
  "receipt repeated",
  "agent died",
  "check failed",
  "forbidden edit",
  "check could not start",
  "done reported unverified",
  "provider outage",
  "attempt timed out",
  "command timed out",
  "tracker failed",
  "pull request closed unmerged",
  "packet merged",
  "packet edited",
  "packet renamed",
  "packet deleted",
  "packet duplicated",
  "packet invalid",
  "packet draft",
  "id reused",
  "packet repeated",
  "packet reversed",
  "result reused",
  "answer could not be kept",
  "answer stored by another run",
  "person retried",
  "person forced a retry",
  "person resolved",
  "person answered",
  "answer turned down",
  "person sent work back",
  "result left stale",
  "packet held by a stale result",
  "comment's event lost",
  "comment's event repeated",
  "comments out of order",
  "comment overtaken",
  "lost comment picked up",
  "review sent work back",
  "review came during the work",
  "cancel took what waited",
  "reviewer requested changes",
  "reviewer ran out of rounds",
] as const;

export type Fault = (typeof FAULTS)[number];
export type Counts = Record<Fault, number>;

export function noFaults(): Counts {
  return Object.fromEntries(FAULTS.map((fault) => [fault, 0])) as Counts;
}

/** The one source of chance in a schedule, so that its seed replays it. */
export class Chance {
  readonly counts = noFaults();
  /** Scales the odds of every fault. At 0 none fires. */
  storm = 1;

  constructor(private state: number) {}

  /** In [0, 1), by Mulberry32. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  odds(odds: number): boolean {
    return this.next() < odds;
  }

  /** For a fault that is counted later, once it has had its effect. */
  threatens(odds: number): boolean {
    return this.odds(odds * this.storm);
  }

  fires(fault: Fault, odds: number): boolean {
    const fired = this.threatens(odds);
    if (fired) this.count(fault);
    return fired;
  }

  count(fault: Fault): void {
    this.counts[fault]++;
  }
}
