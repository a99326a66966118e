import { expect, test } from "vitest";
import { createHub, packet } from "../support/index.js";
import { annotated, bad, checkPull, hubThatSent, lineOf, sentIds, sticky } from "./runs.js";

const PATH = "packets/quota.md";

test("a packet goes from a failing pull request to exactly one pointer", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ [PATH]: bad("quota") });
  pull.labels.push("research");

  const failed = await checkPull(hub, pull);
  const line = lineOf(bad("quota"), "Redis");
  expect(failed.code).toBe(1);
  expect(failed.outputs).toEqual({ ok: "false", ready: "[]", dispatched: "[]", count: "0" });
  expect(failed.annotations).toMatchObject([{ level: "error", title: "reason-missing", file: PATH, line }]);
  expect(failed.summary).toContain("reason-missing");
  expect(pull.comments).toHaveLength(1);
  expect(sticky(pull)).toContain(`/blob/${pull.headSha}/${PATH}?plain=1#L${line})`);
  expect(pull.labels).toEqual(["research", "handoff:invalid"]);
  const commentId = pull.comments[0]?.id;

  const good = packet({ id: "quota" });
  const passed = await checkPull(hub, hub.updatePull(pull, { [PATH]: good }));
  expect(passed.code).toBe(0);
  expect(passed.outputs).toEqual({ ok: "true", ready: '["quota"]', dispatched: "[]", count: "1" });
  expect(pull.comments.map(({ id }) => id)).toEqual([commentId]);
  expect(sticky(pull)).toContain("Goes to `codex` by repository_dispatch.");
  expect(sticky(pull)).not.toContain("reason-missing");
  expect(pull.labels).toEqual(["research", "handoff:ready"]);
  expect((await checkPull(hub, pull)).writes).toEqual([]);
  expect(hub.github.dispatches).toEqual([]);
  expect(hub.origin.sha("handoff-ledger")).toBeUndefined();

  const commit = hub.merge(pull);
  const push = hub.events.push();
  const merged = await hub.action({ event: push });
  expect(merged.code).toBe(0);
  expect(merged.outputs).toMatchObject({ ok: "true", dispatched: '["quota"]', count: "1" });
  const pointer = { format: 1, id: "quota", path: PATH, commit, attempt: 1, to: "codex", model: null };
  expect(hub.github.dispatches).toEqual([
    { kind: "repository_dispatch", eventType: "handoff", payload: { ...pointer, claim: expect.any(String) } },
  ]);
  expect(pull.labels).toEqual(["research", "handoff:dispatched"]);
  expect(pull.comments.map(({ id }) => id)).toEqual([commentId]);
  expect(sticky(pull)).toMatch(/Handoff dispatched.*`quota` \| dispatched.*The check before the merge/s);

  for (const event of [push, hub.events.pullRequest(pull), hub.events.schedule()]) {
    const again = await hub.action({ event, runAttempt: 2 });
    expect([again.code, again.outputs.dispatched, again.writes]).toEqual([0, "[]", []]);
  }

  const edited = `${good}- Whether the cache survives a restart.\n`;
  for (const files of [
    { [PATH]: edited },
    { [PATH]: null, "packets/quota-v2.md": edited },
    { "packets/quota-v2.md": null, "packets/archive/quota.md": good },
  ]) {
    const later = hub.openPull(files);
    hub.merge(later, "squash");
    expect((await hub.action()).code).toBe(0);
    expect([later.labels, later.comments]).toEqual([[], []]);
  }
  expect(sentIds(hub)).toEqual(["quota"]);
});

test("an invalid packet on the default branch stays put and fails the run, while valid ones go", async () => {
  const hub = await createHub();
  hub.commit({ "packets/bad.md": bad(), [PATH]: packet() });
  const run = await hub.action();
  expect(run.code).toBe(1);
  expect(run.outputs).toMatchObject({ ok: "false", dispatched: '["quota"]' });
  expect(annotated(run)).toEqual(["error reason-missing packets/bad.md"]);
  expect(run.summary).toContain("1 invalid packet stayed put");

  hub.commit({ "packets/bad.md": packet({ id: "bad" }) });
  expect((await hub.action()).code).toBe(0);
  expect(sentIds(hub)).toEqual(["quota", "bad"]);
});

test("a pull request with no packet passes in silence", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "src/app.ts": "export {};\n", "packets/README.md": "# Packets\n" });
  const run = await checkPull(hub, pull);
  expect([run.code, run.writes, run.annotations]).toEqual([0, [], []]);
  expect(run.outputs).toEqual({ ok: "true", ready: "[]", dispatched: "[]", count: "0" });
});

test("a pull request that withdraws its packet loses the verdict and the label", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ [PATH]: bad(), "notes.txt": "Notes\n" });
  await checkPull(hub, pull);
  expect((await checkPull(hub, hub.updatePull(pull, { [PATH]: null }))).code).toBe(0);
  expect(pull.labels).toEqual([]);
  expect(pull.comments).toHaveLength(1);
  expect(sticky(pull)).toContain("touches no handoff packet");
});

test("a copy of a repository, with its packets but no ledger, sends nothing", async () => {
  const template = await createHub();
  template.commit({ [PATH]: packet() }, { from: null });
  const fork = await createHub({ files: { [PATH]: packet() } });
  fork.commit({ "packets/own.md": packet({ id: "own" }) });
  for (const hub of [template, fork]) {
    const run = await hub.action();
    expect(run.outputs.ok).toBe("false");
    expect(run.annotations[0]?.message).toMatch(/handoff ledger init --adopt/);
    expect([hub.github.dispatches, hub.origin.sha("handoff-ledger")]).toEqual([[], undefined]);
  }
});

test("each pull request hears of its own packets, also when one goes out in a later run", async () => {
  const hub = await hubThatSent({ ".github/handoff.yml": "max_per_run: 2\n" });
  const first = hub.openPull({ "packets/a.md": packet({ id: "a" }) });
  const second = hub.openPull({ "packets/b.md": packet({ id: "b" }), "packets/c.md": packet({ id: "c" }) });
  hub.merge(first, "squash");
  hub.merge(second);
  await hub.action();
  expect(sticky(first)).toMatch(/`a` \| dispatched/);
  expect(sticky(first)).not.toContain("`b`");
  expect(sticky(second)).toMatch(/`b` \| dispatched.*`c` \| (ready|waiting)/s);

  await hub.action({ event: hub.events.schedule() });
  expect(sticky(second)).toMatch(/`b` \| dispatched.*`c` \| dispatched/s);
  expect([first.comments.length, second.comments.length]).toEqual([1, 1]);
});
