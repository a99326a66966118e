import fc from "fast-check";
import { ANY_SENDER, POLICIES } from "../../src/dispatch/policy.js";
import { unsentAttempt } from "../../src/dispatch/prepare/prepare.js";
import type { PlanInput } from "../../src/dispatch/status.js";
import type { Attempt, PacketRecord } from "../../src/ledger/record.js";
import { LedgerView } from "../../src/ledger/view.js";
import { bareReceipt } from "../../src/packet/receipt.js";
import { type Commit, commitOf, configWith, type Spec, TIMEOUT_MINUTES } from "../simulation/branch.js";

const NOW = new Date(Date.UTC(2030, 0, 1));
const LONG_AGO = new Date(NOW.getTime() - 2 * TIMEOUT_MINUTES * 60_000).toISOString();
const WITH_PULL = { ...bareReceipt("done", "It is in the pull request."), pull_request: 7 };

/** What can have become of a packet's one attempt. */
const PASTS = {
  unsent: undefined,
  running: { state: "running" },
  "in doubt": { state: "unknown" },
  overdue: { state: "dispatched", timeout: `${TIMEOUT_MINUTES}m`, claimed_at: LONG_AGO },
  done: { state: "done", settled_by: "receipt" },
  "done, pull open": { state: "done", settled_by: "receipt", receipt: WITH_PULL },
  "done, pull merged": { state: "done", settled_by: "receipt", receipt: WITH_PULL, pull: "merged" },
  failed: { state: "failed", settled_by: "receipt" },
  blocked: { state: "blocked", settled_by: "receipt" },
  cancelled: { state: "cancelled", settled_by: "person" },
} satisfies Record<string, Partial<Attempt> | undefined>;

export type Case = Spec & { past: keyof typeof PASTS };

export interface Setting {
  cases: Case[];
  maxPerRun: number;
  maxRunning: number | undefined;
  sentSoFar: number;
  sender: "action" | "cli" | undefined;
}

const sketch = fc.record({
  to: fc.constantFrom("event" as const, "local" as const),
  retries: fc.constantFrom(0, 1),
  flaw: fc.constantFrom(undefined, undefined, undefined, undefined, "invalid" as const, "draft" as const),
  /** How far back each dependency is. */
  back: fc.constantFrom([], [], [1], [1], [1, 2]),
  past: fc.oneof(fc.constant("unsent" as const), fc.constantFrom(...(Object.keys(PASTS) as Case["past"][]))),
});

export const settings: fc.Arbitrary<Setting> = fc.record({
  cases: fc.array(sketch, { minLength: 1, maxLength: 8, size: "max" }).map((sketches) =>
    sketches.map(({ back, ...rest }, task) => ({
      ...rest,
      id: `p${task}`,
      task,
      idempotent: rest.retries > 0,
      timeout: false,
      needs: back.filter((distance) => distance <= task).map((distance) => `p${task - distance}`),
      revision: 0,
    })),
  ),
  maxPerRun: fc.constantFrom(1, 2, 20),
  maxRunning: fc.constantFrom(undefined, 1, 2),
  sentSoFar: fc.constantFrom(0, 0, 1),
  sender: fc.constantFrom("action" as const, "cli" as const, undefined),
});

export const pathOfCase = ({ id }: Case): string => `packets/${id}.md`;

/** An input in which nothing has been read yet, and the files that are opened from then on. */
export function createPlanInput(setting: Setting): { input: PlanInput; opened: string[] } {
  const { cases, maxPerRun, maxRunning, sentSoFar, sender } = setting;
  const checkOut = (): Commit =>
    commitOf("0", new Map(cases.map((each) => [pathOfCase(each), each])), configWith(maxPerRun, maxRunning));
  const earlier = checkOut();
  const records = cases.flatMap(({ id, past }): PacketRecord[] => {
    const attempt = { ...unsentAttempt(id, earlier, { now: NOW, nonce: "n" }), number: 1, ...PASTS[past] };
    return past === "unsent" ? [] : [{ id, attempts: [attempt], log: [] }];
  });
  const { files } = LedgerView.absent().with(records, { id: "n", sequence: 0 });

  const opened: string[] = [];
  const noting =
    <T>(read: (paths: string[]) => T) =>
    (paths: string[]): T => {
      opened.push(...paths);
      return read(paths);
    };
  const view = LedgerView.open({
    commit: "1",
    read: noting((paths) => paths.map((path) => files.get(path))),
  });
  const tip = checkOut();
  tip.project.tree.read = noting(tip.project.tree.read);
  return {
    input: {
      tip,
      view,
      now: NOW,
      policy: sender ? POLICIES[sender] : ANY_SENDER,
      sentSoFar,
      usualTarget: "repository_dispatch",
    },
    opened,
  };
}
