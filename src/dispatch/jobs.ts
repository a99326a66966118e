import { fold } from "../packet/model.js";
import type { Claim } from "./claim.js";
import type { DispatchPorts } from "./ports.js";
import { type Delivered, deliver, recordSends, type Sends } from "./send.js";

/** The commands that one run has going side by side. They never write the ledger, so the run cannot race with itself. */
export class RunningAgents {
  private readonly running = new Map<string, Promise<void>>();
  private readonly ended = new Map<string, Delivered>();

  constructor(
    private readonly ports: DispatchPorts,
    readonly limit: number,
  ) {}

  /** Folded ids, from their start until their end is recorded. */
  get ids(): ReadonlySet<string> {
    return new Set(this.running.keys());
  }

  get isFull(): boolean {
    return this.running.size >= this.limit;
  }

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  start(claim: Claim): void {
    const id = fold(claim.request.packet.id);
    const delivered = deliver(this.ports, { ...claim, request: { ...claim.request, inParallel: true } });
    this.running.set(
      id,
      delivered.then((each) => void this.ended.set(id, each)),
    );
  }

  /** Waits until one has ended, and records all that have in one write. */
  async recordNext(): Promise<Sends> {
    await Promise.race(this.running.values());
    const ended = [...this.ended.values()];
    for (const id of this.ended.keys()) this.running.delete(id);
    this.ended.clear();
    return recordSends(this.ports, ended);
  }
}
