import { describe, expect, it } from "vitest";
import { FAULTS } from "./chance.js";
import { simulate } from "./simulate.js";

describe("the planner and the lifecycle, under races and crashes", () => {
  it("keep every invariant, while every kind of fault fires", async () => {
    const { breaches, faults, sends, receipts } = await simulate(1, 300);
    expect(breaches).toEqual([]);
    expect(FAULTS.filter((fault) => faults[fault] === 0)).toEqual([]);
    expect(Math.min(sends, receipts)).toBeGreaterThan(300);
  });

  it("keep them under the policy of `handoff run`", async () => {
    const { breaches, sends, receipts } = await simulate(1, 100, {}, "run");
    expect(breaches).toEqual([]);
    expect(Math.min(sends, receipts)).toBeGreaterThan(100);
  });

  it("keep them where an unverified receipt is reported again, and both reports dispatch", async () => {
    expect((await simulate(27_937, 1)).breaches).toEqual([]);
  });

  it("take the same course for the same seed", async () => {
    expect(await simulate(7, 10)).toEqual(await simulate(7, 10));
  });
});

describe("the simulation", () => {
  it.each([
    ["the nonce", { nonce: false }],
    ["the compare-and-swap", { compareAndSwap: false }],
  ] as const)("catches a double send without %s", async (_, safeguards) => {
    const { breaches } = await simulate(1, 40, safeguards);
    expect(breaches.map(({ breach }) => breach)).toContain("sent twice");
  });

  it.each([
    ["sent ahead of a dependency", { sentPacketChanged: false }],
    ["receipt lost", { keptAnswers: false }],
    ["wrong result reused", { localChanges: false }],
    ["done without the work", { unstored: ['"requires":', '"unread":'] }],
    ["sent again unasked", { answersOnlyBlocked: false }],
    ["reply left out", { unstored: ['"answered"', '"unread"'] }],
    ["reply left out", { unstored: ['"sent-back"', '"unread"'] }],
    ["stale result unmarked", { unstored: ['"built_on":', '"unread":'] }],
    ["sent on a result that was sent back", { unstored: ['"built_on":', '"unread":'] }],
    ["comment acted twice", { requestKeys: false }],
    ["sent again unasked", { unstored: ['"rounds_left": 0', '"rounds_left": 1'] }],
    ["sent ahead of a review", { unstored: ['"reviews":', '"unread":'] }],
    ["outage counted as a failure", { unstored: ['"outage": true', '"unread": true'] }],
  ] as const)("catches '%s' with %j", async (breach, safeguards) => {
    const found = [];
    for (let seed = 1; seed <= 300 && !found.includes(breach); seed++)
      found.push(...(await simulate(seed, 1, safeguards)).breaches.map((each) => each.breach));
    expect(found).toContain(breach);
  });
});
