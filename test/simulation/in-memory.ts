import { POLICIES } from "../../src/dispatch/policy.js";
import type { Delivery, DispatchPorts, SendRequest, Target } from "../../src/dispatch/ports.js";
import { receive } from "../../src/dispatch/receive.js";
import { type Report, type ReportResult, storeReport } from "../../src/dispatch/report.js";
import { Ledger, type LedgerStore } from "../../src/ledger/ledger.js";
import { receipt } from "../support/packets.js";
import { type Commit, commitOf, configWith, type Spec } from "./branch.js";
import { commitOn, type LedgerCommit } from "./remote.js";

export function spec(id: string, more: Partial<Spec> = {}): Spec {
  return {
    id,
    task: 0,
    to: "event",
    idempotent: false,
    retries: 0,
    timeout: false,
    needs: [],
    revision: 0,
    ...more,
  };
}

/** Some packets, a ledger in memory, and targets that do as the test says. */
export class InMemory implements DispatchPorts {
  readonly configPath = ".github/handoff.yml";
  readonly policy;
  readonly usualTarget = "repository_dispatch";
  readonly tracker = undefined;
  readonly targets: DispatchPorts["targets"];
  readonly ledger: Ledger;
  readonly requests: SendRequest[] = [];
  onRequest: (request: SendRequest) => Delivery = () => ({ kind: "accepted" });
  firstUse = true;
  writable = true;
  minutes = 0;
  config = configWith(20, undefined);
  private readonly commits: Commit[] = [];

  constructor(packet: Spec) {
    this.commit(packet);
    this.policy = packet.to === "local" ? POLICIES.cli : POLICIES.action;
    let head: LedgerCommit | undefined;
    let nonces = 0;
    const store: LedgerStore = {
      load: async () => head,
      write: async (...change) => {
        if (!this.writable) return { error: "denied" };
        head = commitOn(...change);
        return head;
      },
    };
    this.ledger = new Ledger(store, {
      now: () => new Date(this.minutes * 60_000),
      nonce: () => `n${++nonces}`,
      backOff: async () => {},
    });
    const target: Target = {
      send: async (request) => {
        this.requests.push(request);
        return this.onRequest(request);
      },
    };
    this.targets = {
      repository_dispatch: target,
      workflow_dispatch: target,
      issue: target,
      outbox: target,
      command: { ...target, receives: true },
    };
  }

  /** Makes these the only packets on the branch. */
  commit(...packets: Spec[]): void {
    const specs = new Map(packets.map((packet) => [`packets/${packet.id}.md`, packet]));
    this.commits.push(commitOf(String(this.commits.length), specs, this.config));
  }

  /** An agent takes the packet's attempt, and reports. */
  async finish(id: string, parts: object = {}, more: Partial<Report> = {}): Promise<ReportResult> {
    const { lease } = await receive(this.ledger, { id });
    const report = { id, lease, answer: receipt(parts), ...more };
    return this.ledger.update((transaction) => storeReport(transaction, report));
  }

  tip(): Commit {
    return this.commits.at(-1) as Commit;
  }

  async isFirstUse(): Promise<boolean> {
    return this.firstUse;
  }
}
