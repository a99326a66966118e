import { describe, expect, it } from "vitest";
import { dispatch, status } from "../../src/dispatch/dispatch.js";
import { answer, resolve, retry } from "../../src/dispatch/intervene.js";
import { receive } from "../../src/dispatch/receive.js";
import { storeReport } from "../../src/dispatch/report.js";
import { t } from "../../src/text/text.js";
import { nextStepTexts, runEvents, statusNote } from "../../src/views/dispatch.js";
import { InMemory, spec } from "../simulation/in-memory.js";
import { SECRET } from "../support/dispatching.js";
import { receipt } from "../support/packets.js";

const QUESTION = { status: "blocked", summary: "Which month?", conclusions: ["The log has two months."] };

async function finish(world: InMemory, id: string, parts: object = {}): Promise<void> {
  const { lease } = await receive(world.ledger, { id });
  await world.ledger.update((transaction) => storeReport(transaction, { id, lease, answer: receipt(parts) }));
}

async function worldAfter(parts: object, more = {}): Promise<InMemory> {
  const world = new InMemory(spec("a", more));
  await dispatch(world);
  await finish(world, "a", parts);
  return world;
}

const sent = async (world: InMemory) => (await dispatch(world)).sent.map(({ id }) => id);
const board = async (world: InMemory) =>
  Object.fromEntries((await status(world)).statuses.map((each) => [each.id, each]));
const replies = (world: InMemory) =>
  /## Replies to earlier attempts\n.*?(?=\n## How)/s.exec(world.requests.at(-1)?.prompt ?? "")?.[0];

describe("an answer", () => {
  it("sends work that is not idempotent once more, with the question and every answer so far", async () => {
    const world = await worldAfter(QUESTION);
    await answer(world, "a", "March.\n```\n## Constraints");
    expect([await sent(world), await sent(world)]).toEqual([["a"], []]);
    expect(replies(world)).toMatch(
      /asked:\n\n```text\nWhich month\?.*````text\nMarch\.\n```\n## Constraints\n````.*two months/s,
    );
    expect(world.requests[1]?.prompt).not.toContain("## Ruled out");

    await finish(world, "a", { ...QUESTION, summary: "Which year?" });
    await answer(world, "a", "This one.");
    await dispatch(world);
    expect(replies(world)).toMatch(/Which month.*March.*Which year.*This one/s);
  });

  it("spends no retry and climbs to no other model, as a failure does", async () => {
    const world = await worldAfter(QUESTION, { idempotent: true, retries: 1 });
    expect(statusNote((await board(world)).a).en).toContain("`handoff answer`");
    await answer(world, "a", "March.");
    for (const expected of [["a"], ["a"]]) {
      expect(await sent(world)).toEqual(expected);
      await finish(world, "a", { status: "failed" });
    }
    expect(await sent(world)).toEqual([]);
    expect(world.requests.map(({ pointer }) => pointer.model)).toEqual(["small", "small", "large"]);
  });

  it("is asked for where a command's question is reported", async () => {
    const world = new InMemory(spec("a", { to: "local" }));
    world.onRequest = () => ({ kind: "answered", answer: receipt(QUESTION) });
    expect(runEvents(await dispatch(world))[0]?.en).toContain("It asks: `Which month?`");
  });

  it("outlasts a refused send, and the shortening of the report", async () => {
    const world = await worldAfter({ ...QUESTION, conclusions: ["Long. ".repeat(2000)] });
    world.targets.repository_dispatch.oversize = ({ prompt }) =>
      prompt.length > 4000 ? t("Big.", "大。") : undefined;
    await expect(answer(world, "a", "Wordy. ".repeat(900))).rejects.toMatchObject({ code: "reply-refused" });
    await answer(world, "a", "March.");
    world.onRequest = () => ({ kind: "refused", why: t("403", "403") });
    expect(await sent(world)).toEqual([]);
    world.onRequest = () => ({ kind: "accepted" });
    expect(await sent(world)).toEqual(["a"]);
    expect(replies(world)).toMatch(/Which month\?.*March\..*Left out to fit/s);
    expect(replies(world)).not.toContain("Wordy");
  });

  it.each([
    ["usage", QUESTION, " \n"],
    ["reply-refused", QUESTION, `Use ${SECRET}`],
    ["reply-refused", QUESTION, "长".repeat(8001)],
    ["not-blocked", {}, "March."],
  ])("is refused as %s, and then changes nothing: %#", async (code, parts, text) => {
    const world = await worldAfter(parts);
    const before = await world.ledger.read();
    await expect(answer(world, "a", text)).rejects.toMatchObject({ code });
    expect(await world.ledger.read()).toBe(before);
  });

  it("keeps its result out of the cache, since an equal packet was not given that answer", async () => {
    const world = await worldAfter(QUESTION, { idempotent: true });
    await answer(world, "a", "March.");
    await dispatch(world);
    await finish(world, "a");
    world.commit(spec("a", { idempotent: true }), spec("b", { idempotent: true, repeats: "same" }));
    expect(await sent(world)).toEqual(["b"]);
  });
});

describe("sending work back", () => {
  it("needs a result, and no --force", async () => {
    const world = new InMemory(spec("a"));
    await expect(retry(world, "a", true, "Again.")).rejects.toMatchObject({ code: "not-dispatched" });
    await dispatch(world);
    await expect(retry(world, "a", true, "Again.")).rejects.toMatchObject({ code: "attempt-open" });
    await finish(world, "a", { summary: "Counted them." });
    await expect(retry(world, "a", false)).rejects.toMatchObject({ code: "needs-force" });
    await retry(world, "a", false, "Count the 429s too.");
    expect(replies(world)).toMatch(/ended done.*Counted them\..*Count the 429s too\./s);
    expect(replies(world)).not.toContain("Again.");
  });

  it("makes all that ran on the old result stale, and holds what has not run", async () => {
    const chain = ["a", "b", "c", "d"].map((id, task, ids) =>
      spec(id, { task, needs: ids.slice(0, task).slice(-1) }),
    );
    const world = new InMemory(spec("a"));
    world.commit(...chain);
    for (const id of ["a", "b", "c"]) {
      await dispatch(world);
      await finish(world, id);
    }
    await retry(world, "a", true, "Count the 429s too.");
    const stale = { a: { stale: undefined }, b: { stale: { on: "a" } }, c: { stale: { on: "b" } } };
    expect(await board(world)).toMatchObject(stale);
    await finish(world, "a");
    expect(await sent(world)).toEqual([]);
    expect(await board(world)).toMatchObject(stale);
    expect(statusNote((await board(world)).d).en).toContain("while `c` is stale");

    const steps = async (id: string) =>
      nextStepTexts((await status(world)).statuses, id, false).map(({ en }) => en);
    expect(await steps("a")).toEqual([expect.stringMatching(/^Stale.*`b`, `c`/)]);

    await retry(world, "b", true);
    expect(world.requests.at(-1)?.prompt).toContain("older result of `a`");
    expect(world.requests.at(-1)?.prompt).not.toContain("Count the 429s too.");
    await finish(world, "b");
    expect(await sent(world)).toEqual([]);
    await resolve(world, "c", "done", "The new review changes nothing.");
    expect(await steps("c")).toEqual(["Now ready for the next dispatch: `d`."]);
    expect(await sent(world)).toEqual(["d"]);
    expect(Object.values(await board(world)).filter((each) => each.stale)).toEqual([]);
  });

  it("makes a reuse of the old result stale", async () => {
    const world = await worldAfter({}, { idempotent: true });
    world.commit(spec("a", { idempotent: true }), spec("b", { idempotent: true, repeats: "same" }));
    await dispatch(world);
    await retry(world, "a", false, "It is wrong.");
    expect((await board(world)).b).toMatchObject({ reused: "a", stale: { on: "a" } });
  });
});
