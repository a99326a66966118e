import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { allStatuses, plan } from "../../src/dispatch/plan.js";
import type { PlanInput } from "../../src/dispatch/status.js";
import { ledgerPath, recordKey } from "../../src/ledger/layout.js";
import { type Case, createPlanInput, pathOfCase, type Setting, settings } from "./plan-inputs.js";

/** `holds` gives the number of packets that it had something to say about, so that no property is vacuous. */
function always(holds: (setting: Setting, input: PlanInput, opened: string[]) => number): void {
  let judged = 0;
  const property = fc.property(settings, (setting) => {
    const { input, opened } = createPlanInput(setting);
    judged += holds(setting, input, opened);
  });
  fc.assert(property, { seed: 20300101, numRuns: 150 });
  expect(judged).toBeGreaterThan(20);
}

const named = ({ cases }: Setting, id: string): Case => cases.find((each) => each.id === id) as Case;
const mayRetry = ({ past, retries }: Case): boolean =>
  retries > 0 && (past === "failed" || past === "overdue");
const isDue = (each: Case): boolean => each.past === "unsent" || mayRetry(each);
const isUnderWay = ({ past }: Case): boolean => past === "running" || past === "in doubt";
const isSettled = (each: Case): boolean => !isDue(each) && !isUnderWay(each) && each.past !== "overdue";
const mayGo = (setting: Setting, each: Case): boolean =>
  isDue(each) &&
  !each.flaw &&
  each.needs.every((id) => ["done", "done, pull merged"].includes(named(setting, id).past));
const planned = (input: PlanInput): string[] => plan(input).sends.map(({ packet }) => packet.id);

describe("the planner", () => {
  it("gives the same plan for the same input, and changes nothing in it", () => {
    always((setting, input) => {
      const contents = (): string =>
        JSON.stringify(
          setting.cases.map(({ id }) => [
            input.view.entry(id),
            input.view.record(id),
            input.tip.project.find(id),
            input.tip.project.config,
          ]),
        );
      const before = contents();
      const first = JSON.stringify(plan(input));
      expect(JSON.stringify(plan(input))).toBe(first);
      expect(JSON.stringify(plan(createPlanInput(setting).input))).toBe(first);
      expect(contents()).toBe(before);
      return setting.cases.length;
    });
  });

  it("never plans a packet that is settled, under way, invalid, a draft or ahead of a dependency", () => {
    always((setting, input) => {
      const ids = planned(input);
      expect(ids.filter((id) => !mayGo(setting, named(setting, id)))).toEqual([]);
      expect(new Set(ids).size).toBe(ids.length);
      return ids.length;
    });
  });

  it("stays within max_per_run and max_running, and holds a packet back only for a limit that is reached", () => {
    always((setting, input) => {
      const { cases, maxPerRun, maxRunning = Infinity, sentSoFar, sender } = setting;
      const { statuses, sends } = plan(input);
      const going = sends.map(({ packet }) => named(setting, packet.id));
      const load = (agent: string): number =>
        [...cases.filter(isUnderWay), ...going].filter(({ to }) => to === agent).length;
      expect(sentSoFar + going.length).toBeLessThanOrEqual(maxPerRun);
      for (const { to } of going) expect(load(to)).toBeLessThanOrEqual(maxRunning);

      const held = cases.filter((each) => mayGo(setting, each) && !going.includes(each));
      for (const { id, to } of held) {
        const reasons = [
          sender === (to === "local" ? "action" : "cli") && "other-sender",
          load(to) >= maxRunning && "max-running",
          sentSoFar + going.length >= maxPerRun && "max-per-run",
        ];
        expect(reasons).toContain(statuses.find((each) => each.id === id)?.waits[0]?.kind);
      }
      return held.length;
    });
  });

  it("plans every unsent packet, or says why not", () => {
    always((setting, input) => {
      const ids = planned(input);
      const { statuses } = plan(input);
      const left = setting.cases.filter(({ id, past }) => past === "unsent" && !ids.includes(id));
      for (const { id, flaw } of left) {
        const standing = statuses.find((each) => each.id === id);
        if (flaw) expect(standing?.state).toBe(flaw);
        else expect(standing?.waits.length).toBeGreaterThan(0);
      }
      return left.length;
    });
  });

  it("opens neither the file nor the record of a settled packet, unless one that is due rests on it", () => {
    always((setting, input, opened) => {
      const needed = new Set(setting.cases.filter(isDue));
      for (const { needs } of needed) for (const id of needs) needed.add(named(setting, id));
      const passedOver = setting.cases.filter((each) => isSettled(each) && !needed.has(each));
      plan(input);
      const files = passedOver.flatMap((each) => [pathOfCase(each), ledgerPath.record(recordKey(each.id))]);
      expect(files.filter((file) => opened.includes(file))).toEqual([]);
      return passedOver.length;
    });
  });

  it.each([
    ["a run", (input: PlanInput) => plan(input).statuses],
    ["status", allStatuses],
  ])("tells just the dependants of a dead end so, however far up it is, in %s", (_, listStatuses) => {
    always((setting, input) => {
      const deadEndsAbove = ({ needs }: Case): string[] =>
        needs.flatMap((id) => {
          const each = named(setting, id);
          if (isDue(each)) return each.flaw ? [id] : deadEndsAbove(each);
          return ["failed", "blocked", "cancelled"].includes(each.past) ? [id] : [];
        });
      const statuses = listStatuses(input);
      let stuck = 0;
      for (const each of setting.cases.filter((one) => isDue(one) && !one.flaw)) {
        const waits = statuses.find(({ id }) => id === each.id)?.waits ?? [];
        const told = waits.flatMap((wait) => (wait.kind === "dependency" && wait.stuck ? wait.stuck.id : []));
        const causes = deadEndsAbove(each);
        expect(told.length > 0).toBe(causes.length > 0);
        expect(causes).toEqual(expect.arrayContaining(told));
        stuck += told.length;
      }
      return stuck;
    });
  });
});
