import { describe, expect, it } from "vitest";
import { dispatch } from "../../src/dispatch/dispatch.js";
import { receive } from "../../src/dispatch/receive.js";
import { storeReport } from "../../src/dispatch/report.js";
import { handleRequest } from "../../src/dispatch/requests/handle.js";
import type { Request } from "../../src/dispatch/requests/request.js";
import { InMemory, spec } from "../simulation/in-memory.js";
import { SECRET } from "../support/dispatching.js";
import { receipt } from "../support/packets.js";

const QUESTION = { status: "blocked", summary: "Which month?" };
const sent = async (world: InMemory) => (await dispatch(world)).sent.map(({ id }) => id);
const prompt = (world: InMemory) => world.requests.at(-1)?.prompt;
const thread = (path: string, text: string) => ({ path, line: 7, comments: [{ author: "lead", text }] });

function write(world: InMemory, key: string, request: Request, minutes = world.minutes) {
  return handleRequest(world, request, { key, author: "lead", at: new Date(minutes * 60_000).toISOString() });
}

async function worldAfter(parts: object): Promise<InMemory> {
  const world = new InMemory(spec("a"));
  await dispatch(world);
  await world.finish("a", parts);
  return world;
}

describe("a comment", () => {
  it("acts once, and gives the same words each time", async () => {
    const world = await worldAfter(QUESTION);
    const first = await write(world, "c1", { kind: "answer", id: "a", text: "March." });
    expect([first.ok, await sent(world)]).toEqual([true, ["a"]]);
    await world.finish("a", QUESTION);
    const again = await write(world, "c1", { kind: "answer", id: "a", text: "March." });
    expect([again, await sent(world)]).toMatchObject([{ ok: true, words: first.words, isRepeat: true }, []]);
  });

  it.each([
    [{ kind: "answer", id: "a", text: "March." }, "no open question"],
    [{ kind: "retry", id: "a" }, "may still be at work"],
    [{ kind: "retry", id: "a", text: `Use ${SECRET}` }, "credential"],
    [{ kind: "cancel", ids: ["a", "b"] }, "no packet `b`"],
  ] as [Request, string][])("that was refused never acts later: %j", async (request, why) => {
    const world = new InMemory(spec("a"));
    await dispatch(world);
    expect(await write(world, "c1", request)).toMatchObject({ words: { en: expect.stringContaining(why) } });
    await world.finish("a", QUESTION);
    world.commit(spec("a"), spec("b", { flaw: "draft" }));
    expect(await write(world, "c1", request)).toMatchObject({ ok: false, isRepeat: true });
    expect([await sent(world), world.ledger.lastKnown.lastAttempt("a")?.state]).toEqual([[], "blocked"]);
  });

  it("that comes late neither answers a later question nor undoes a later cancel", async () => {
    const world = await worldAfter(QUESTION);
    await write(world, "c1", { kind: "answer", id: "a", text: "March." });
    world.minutes = 10;
    await dispatch(world);
    await world.finish("a", QUESTION);
    expect((await write(world, "c2", { kind: "answer", id: "a", text: "April." }, 1)).ok).toBe(false);
    world.minutes = 60;
    expect((await write(world, "c4", { kind: "cancel", ids: ["a"] }, 30)).ok).toBe(true);
    expect((await write(world, "c3", { kind: "retry", id: "a", text: "Again." }, 20)).ok).toBe(false);
    expect((await write(world, "c5", { kind: "retry", id: "a" }, 40)).ok).toBe(true);
  });
});

describe("a review", () => {
  it("that comes during an attempt sends the work back when that ends", async () => {
    const world = new InMemory(spec("a"));
    await dispatch(world);
    await write(world, "r1", { kind: "review", id: "a", text: "", threads: [thread("a.ts", "Rename it.")] });
    expect(await sent(world)).toEqual([]);
    await world.finish("a");
    expect(await sent(world)).toEqual(["a"]);
    expect(prompt(world)).toContain("a.ts:7\n  lead: Rename it.");
    await world.finish("a");
    expect(await sent(world)).toEqual([]);
  });

  it("of 500 threads fits round after round, and says what it left out", async () => {
    const world = await worldAfter({});
    const threads = Array.from({ length: 500 }, (_, n) => thread(`f${n % 3}.ts`, `${n}${"改".repeat(200)}`));
    for (let round = 0; round < 5; round++) {
      const review = { text: `Round ${round}, ${SECRET}`, threads, url: "https://example.com/pull/1" };
      const { words } = await write(world, `r${round}`, { kind: "review", id: "a", ...review });
      expect(words.en).toMatch(/gets 91 threads.*409 more.*credential/s);
      expect(await sent(world)).toEqual(["a"]);
      await world.finish("a");
    }
    expect(prompt(world)).toMatch(/Round 0.*Round 4.*\+409: f1\.ts \(137\).*example\.com/s);
    expect(prompt(world)).not.toContain(SECRET);
  });
});

describe("cancel", () => {
  it("takes whatever waits, leaves finished work, and names the open pull requests", async () => {
    const world = await worldAfter({ pull_request: 4 });
    const needs = (id: string, needed: string) => spec(id, { needs: [needed] });
    world.commit(spec("a"), needs("b", "a"), needs("c", "b"), spec("d"));
    await dispatch(world);
    await world.finish("d");
    const outcome = await handleRequest(world, { kind: "cancel", ids: ["A", "d"] });
    expect(outcome).toMatchObject({ ok: false, ids: ["a", "b", "c"], pulls: [4] });
    expect(world.ledger.lastKnown.lastAttempt("d")?.state).toBe("done");
  });

  it("lets a running agent end without fault, and keeps what it said", async () => {
    const world = new InMemory(spec("a"));
    await dispatch(world);
    const { lease } = await receive(world.ledger, { id: "a" });
    await handleRequest(world, { kind: "cancel", ids: ["a"] });
    const again = { kind: "retry", id: "a", text: "After all." } as const;
    await expect(handleRequest(world, again)).rejects.toMatchObject({ code: "needs-force" });
    const answer = receipt({ summary: "Half of it." });
    const stored = await world.ledger.update((transaction) => storeReport(transaction, { lease, answer }));
    expect(stored).toEqual({ id: "a", attempt: 1, state: "cancelled" });
    expect(JSON.stringify(world.ledger.lastKnown.record("a"))).toContain("Half of it.");
    expect((await handleRequest(world, again)).ok).toBe(true);
  });
});
