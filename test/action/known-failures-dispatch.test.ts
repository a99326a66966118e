// Ways in which other actions have lost or repeated work. Each test shows that one does not happen here.
import { expect, test } from "vitest";
import { createHub, packet, ZERO_SHA } from "../support/index.js";
import { CONFIG, checkPull, hubThatSent, sentIds } from "./runs.js";

const A = { "packets/a.md": packet({ id: "a" }) };
const B = { "packets/b.md": packet({ id: "b" }) };

test("the default branch's first push is dispatched, although its `before` is all zeros", async () => {
  const hub = await createHub();
  hub.commit(A);
  await hub.action({ event: hub.events.push({ before: ZERO_SHA }) });
  expect(sentIds(hub)).toEqual(["a"]);
});

test("a force push neither loses nor repeats a packet", async () => {
  const hub = await hubThatSent(A);
  const before = hub.origin.tip();
  hub.commit({ ...A, ...B }, { from: null });
  expect((await hub.action({ event: hub.events.push({ before, forced: true }) })).code).toBe(0);
  expect(sentIds(hub)).toEqual(["a", "b"]);
});

test("a long packet fits in a payload, and a payload that is too large is never claimed or sent", async () => {
  const hub = await createHub();
  hub.commit({
    [CONFIG]: `agents: { codex: {}, wordy: { models: [${"模".repeat(22_000)}] } }\n`,
    "packets/long.md": packet({ id: "long", body: `## Log\n\n${"A line of the log.\n".repeat(5000)}` }),
    "packets/oversize.md": packet({ id: "oversize", to: "wordy" }),
  });
  const run = await hub.action();
  expect(run.calls("repositoryDispatch")).toMatchObject([{ status: 204 }]);
  expect([run.code, sentIds(hub)]).toEqual([1, ["long"]]);
  expect(
    hub.origin
      .files("handoff-ledger")
      .map((path) => hub.origin.read("handoff-ledger", path))
      .join(),
  ).not.toContain("oversize");
});

test("a dispatch that was accepted but answered 500 is not sent again", async () => {
  const hub = await createHub();
  hub.commit(A);
  hub.github.fault("repositoryDispatch", { status: 500, after: true });
  const run = await hub.action();
  expect(run.code).toBe(1);
  expect(run.summary).toContain("`a` | unknown");
  await hub.action({ runAttempt: 2 });
  expect(hub.github.calls("repositoryDispatch")).toHaveLength(1);
});

test("a merge that starts no run is dispatched by the next run", async () => {
  const hub = await hubThatSent(A);
  const pull = hub.openPull(B);
  hub.merge(pull);
  hub.commit({ "app.ts": "\n" });
  await hub.action({ event: hub.events.schedule() });
  expect([sentIds(hub), pull.labels]).toEqual([["a", "b"], ["handoff:dispatched"]]);
});

test("a pull request that GitHub is slow to link to its commit still gets its label", async () => {
  const hub = await createHub();
  const late = hub.openPull(A);
  hub.merge(late);
  hub.github.commitPullsLag = 1;
  await hub.action();
  expect(late.labels).toEqual(["handoff:dispatched"]);

  const never = hub.openPull(B);
  hub.merge(never);
  hub.github.commitPullsLag = Infinity;
  expect([(await hub.action()).code, never.labels]).toEqual([0, []]);
  hub.github.commitPullsLag = 0;
  await hub.action({ runAttempt: 2 });
  expect([sentIds(hub), never.labels]).toEqual([["a", "b"], ["handoff:dispatched"]]);
});

test("the ledger's refs share no history with the default branch, and hold no workflows", async () => {
  const hub = await hubThatSent({ ...A, ".github/workflows/ci.yml": "on: push\n" });
  const ours = Object.keys(hub.origin.refs()).filter((ref) => ref !== "refs/heads/main");
  expect(ours).toContain("refs/heads/handoff-ledger");
  for (const ref of ours) {
    expect(hub.origin.git("rev-list", ref)).toBe(hub.origin.git("rev-list", ref, "--not", "main"));
    expect(hub.origin.files(ref).join()).not.toContain(".github");
  }
});

test("outputs hold no packet prose, which the runner could drop as a secret", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/a.md": packet({ task_summary: "Send the bearer token header." }) });
  const checked = await checkPull(hub, pull);
  hub.merge(pull);
  expect([checked.outputs, (await hub.action()).outputs]).toEqual([
    { ok: "true", ready: '["a"]', dispatched: "[]", count: "1" },
    { ok: "true", ready: "[]", dispatched: '["a"]', count: "1" },
  ]);
});

test("assigning Copilot with an installation token is refused before any write, and works with a personal one", async () => {
  const hub = await createHub();
  hub.commit({
    ...A,
    [CONFIG]: 'agents: { codex: { target: issue, assignees: ["copilot-swe-agent[bot]"] } }\n',
  });
  const run = await hub.action({ token: "app" });
  expect([run.code, run.writes]).toEqual([1, []]);
  expect(run.annotations[0]?.message).toMatch(/Copilot.*token/s);
  await hub.action({ token: "personal" });
  expect(hub.github.issues).toHaveLength(1);
});
