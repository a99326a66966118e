import { expect, test } from "vitest";
import { createHub, packet, ZERO_SHA } from "../support/index.js";
import { annotated, bad, CONFIG, checkPull, sentIds, sticky } from "./runs.js";

const BAD = ["error reason-missing packets/bad.md"];

test("a merge group fails for pull requests that are sound only apart, and writes nothing", async () => {
  const hub = await createHub({ files: { "packets/root.md": packet({ id: "root" }) } });
  const adds = hub.openPull({ "packets/child.md": packet({ parent: "root" }) });
  const deletes = hub.openPull({ "packets/root.md": null });
  const alone = await hub.action({ event: hub.events.mergeGroup(adds) });
  expect([alone.code, alone.outputs.ready]).toEqual([0, '["child"]']);
  const together = await hub.action({ event: hub.events.mergeGroup(adds, deletes) });
  expect(annotated(together)).toEqual(["error reference-unknown packets/child.md"]);
  expect([together.code, alone.writes, together.writes]).toEqual([1, [], []]);
});

test("a push to another branch is checked whole against the default branch, and never dispatched", async () => {
  const hub = await createHub();
  hub.commit({ "packets/bad.md": bad() }, { branch: "topic" });
  hub.commit({ "packets/good.md": packet() }, { branch: "topic" });
  hub.commit({ "app.ts": "\n" });
  const event = hub.events.push({ branch: "topic" });
  const run = await hub.action({ event });
  expect([run.code, annotated(run), run.outputs.ready, run.writes]).toEqual([1, BAD, '["good"]', []]);
  await hub.action({ event, inputs: { mode: "dispatch" } });
  const stacked = hub.openPull({ "packets/other.md": packet({ id: "other" }) }, { base: "topic" });
  hub.merge(stacked);
  await checkPull(hub, stacked);
  expect(hub.github.dispatches).toEqual([]);
});

test("tags, deleted branches, the ledger's branch and unmerged pull requests need nothing", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/bad.md": bad() });
  hub.github.closeIssue(pull);
  hub.commit({ "packets/a.md": packet() }, { branch: "refs/tags/v1" });
  hub.commit({ "packets/bad.md": bad() }, { branch: "handoff-ledger" });
  for (const event of [
    hub.events.pullRequest(pull),
    hub.events.push({ branch: "refs/tags/v1" }),
    hub.events.push({ branch: "handoff-ledger" }),
    hub.events.push({ branch: "gone", before: pull.headSha, after: ZERO_SHA }),
  ]) {
    const run = await hub.action({ event });
    expect([run.code, run.outputs.ok, run.requests]).toEqual([0, "true", []]);
  }
});

test("a merged pull request and a manual run dispatch, but a fork's merge is left to the push", async () => {
  const hub = await createHub();
  const own = hub.openPull({ "packets/own.md": packet({ id: "own" }) });
  hub.merge(own);
  await checkPull(hub, own);
  expect([sentIds(hub), own.labels]).toEqual([["own"], ["handoff:dispatched"]]);

  const fork = hub.openPull({ "packets/fork.md": packet({ id: "fork" }) }, { fork: true });
  hub.merge(fork);
  expect([(await checkPull(hub, fork)).code, sentIds(hub)]).toEqual([0, ["own"]]);
  await hub.action({ event: hub.events.workflowDispatch() });
  expect([sentIds(hub), fork.labels]).toEqual([["own", "fork"], ["handoff:dispatched"]]);
});

test("pull_request_target reviews a fork without checking it out, by the base branch as it is now", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/bad.md": bad() }, { fork: true });
  hub.commit({ [CONFIG]: "labels: { invalid: needs work }\n" });
  const run = await hub.action({ event: hub.events.pullRequestTarget(pull), http: true });
  expect([run.code, annotated(run), pull.labels]).toEqual([1, BAD, ["needs work"]]);
  expect(pull.reviewComments).toHaveLength(1);
  expect(run.job.workspace.has("packets")).toBe(false);
  expect(run.job.workspace.git("status", "--porcelain")).toBe("");
});

test("a packet that conflicts with the base fails as a conflict", async () => {
  const hub = await createHub({ files: { "packets/a.md": packet() } });
  const pull = hub.openPull({ "packets/a.md": packet({ to: "claude" }) });
  hub.commit({ "packets/a.md": packet({ to: "gemini" }) });
  const run = await hub.action({ event: hub.events.pullRequestTarget(hub.updatePull(pull)) });
  expect([annotated(run), pull.reviews]).toEqual([["error merge-conflict packets/a.md"], []]);
});

test.each([1, 0])("a checkout of the head at depth %i is judged as it would be merged", async (depth) => {
  const hub = await createHub({ files: { "packets/root.md": packet({ id: "root" }) } });
  const pull = hub.openPull({ "packets/child.md": packet({ parent: "root" }) });
  hub.commit({ "packets/root.md": null, "packets/bad.md": bad() });
  hub.commit({ "app.ts": "\n" });
  const event = hub.events.pullRequest(pull);
  const run = await hub.action({
    event: { ...event, sha: pull.headSha },
    env: { GITHUB_SHA: event.sha },
    depth,
  });
  expect(annotated(run)).toEqual(["error reference-unknown packets/child.md"]);
  expect(run.job.workspace.git("rev-parse", "HEAD")).toBe(pull.headSha);
});

test("a full clone stays full when the run must fetch", async () => {
  const hub = await createHub();
  const { job } = await hub.action({ depth: 0 });
  hub.commit({ "app.ts": "\n" });
  hub.commit({ "packets/a.md": packet() });
  expect((await hub.action({ job })).outputs.dispatched).toBe('["a"]');
  expect(job.workspace.git("rev-parse", "--is-shallow-repository")).toBe("false");
  expect(job.workspace.git("status", "--porcelain")).toBe("");
});

test("a run for a head that is no longer current writes nothing, even if overtaken midway", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/bad.md": bad() });
  const event = hub.events.pullRequest(pull);
  hub.github.fault("listComments", { run: () => hub.updatePull(pull, { "packets/bad.md": packet() }) });
  expect((await hub.action({ event })).writes).toEqual([]);

  const current = hub.events.pullRequest(pull);
  await hub.action({ event: current });
  const stale = await hub.action({ event, runAttempt: 2 });
  expect([stale.code, stale.writes, pull.labels]).toEqual([1, [], ["handoff:ready"]]);

  hub.merge(pull);
  await hub.action();
  expect((await hub.action({ event: current, runAttempt: 2 })).writes).toEqual([]);
  expect(sticky(pull)).toContain("Handoff dispatched");
});

test("a dry run reports, and writes and sends nothing", async () => {
  const hub = await createHub();
  const inputs = { "dry-run": "true" };
  const pull = hub.openPull({ "packets/a.md": packet() });
  const checked = await checkPull(hub, pull, { inputs });
  hub.merge(pull);
  const refs = hub.origin.refs();
  const dispatched = await hub.action({ inputs });
  for (const run of [checked, dispatched]) {
    expect(run.outputs).toEqual({ ok: "true", ready: '["a"]', dispatched: "[]", count: "1" });
    expect(run.writes).toEqual([]);
  }
  expect(dispatched.summary).toContain("Would send `a`");
  expect(hub.origin.refs()).toEqual(refs);
});

test("mode: check on the default branch checks the pushed commit and sends nothing", async () => {
  const hub = await createHub();
  hub.commit({ "packets/bad.md": bad(), "packets/good.md": packet() });
  const run = await hub.action({ inputs: { mode: "check" } });
  expect([annotated(run), run.writes]).toEqual([BAD, []]);
});

test("wrong usage fails with its cause in an annotation and the summary", async () => {
  const hub = await createHub();
  for (const [options, cause] of [
    [{ inputs: { mode: "send" } }, "`mode` cannot be `send`"],
    [{ inputs: { "dry-run": "yes" } }, "`dry-run` cannot be `yes`"],
    [{ event: { ...hub.events.push(), name: "release" } }, "Set `mode`"],
    [{ checkout: false }, "actions/checkout"],
  ] as const) {
    const run = await hub.action(options);
    expect([run.code, run.outputs.ok, run.outputs.dispatched]).toEqual([2, "false", "[]"]);
    expect(run.annotations).toMatchObject([{ level: "error", message: expect.stringContaining(cause) }]);
    expect(run.summary).toContain(cause);
  }
});
