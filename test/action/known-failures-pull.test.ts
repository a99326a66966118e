// Ways in which other actions have failed on a pull request. Each test shows that one does not happen here.
import { expect, test } from "vitest";
import { createHub, packet, ZERO_SHA } from "../support/index.js";
import { nodesOf } from "./markdown.js";
import { annotated, bad, checkPull, lineOf, MARKER, sticky } from "./runs.js";

const PATH = "packets/bad.md";
const BAD = [`error reason-missing ${PATH}`];

async function badPull(options = {}) {
  const hub = await createHub();
  return { hub, pull: hub.openPull({ [PATH]: bad() }, options) };
}

test("a person's comment with the marker is not taken for the action's own", async () => {
  const { hub, pull } = await badPull();
  const theirs = hub.github.comment(pull, `${MARKER}\nMine`);
  for (let count = 0; count < 120; count++) hub.github.comment(pull, "Another remark");
  await checkPull(hub, pull);
  await checkPull(hub, hub.updatePull(pull, { [PATH]: packet() }));
  expect([theirs.body, pull.comments.length]).toEqual([`${MARKER}\nMine`, 122]);
  expect(sticky(pull)).toContain("check passed");
});

test("a fork's read-only token does not change the verdict", async () => {
  const { hub, pull } = await badPull({ fork: true });
  const failed = await checkPull(hub, pull, { http: true });
  expect([failed.code, annotated(failed), failed.annotations.length]).toEqual([1, BAD, 1]);
  expect(failed.summary).toContain("reason-missing");
  expect(failed.writes.map(({ status }) => status)).toEqual([403]);
  const passed = await checkPull(hub, hub.updatePull(pull, { [PATH]: packet() }), { http: true });
  expect([passed.code, passed.annotations, pull.comments]).toEqual([0, [], []]);
});

test.each([
  ["actions", 403],
  ["personal", 200],
])("there is still one comment when the identity lookup is refused: %s", async (token, status) => {
  const { hub, pull } = await badPull();
  hub.github.fault("graphql", { status: 403, times: Infinity });
  await checkPull(hub, pull, { token });
  const second = await checkPull(hub, hub.updatePull(pull, { [PATH]: packet() }), { token });
  expect(second.calls("getUser")).toMatchObject([{ status }]);
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining("check passed") }]);
});

test.each(["app", "personal"])("there is still one comment under a token of the kind %s", async (token) => {
  const { hub, pull } = await badPull();
  await checkPull(hub, pull, { token });
  await checkPull(hub, hub.updatePull(pull, { "app.ts": "\n" }), { token });
  expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 1]);
  expect(pull.comments[0]?.body).toContain(pull.headSha);
});

test("a label added during the run is kept", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ [PATH]: packet() });
  pull.labels.push("handoff:invalid");
  hub.github.fault("removeLabel", { run: () => pull.labels.push("urgent") });
  const run = await checkPull(hub, pull);
  expect(pull.labels).toEqual(["urgent", "handoff:ready"]);
  expect(run.writes.map(({ method }) => method)).not.toContain("PUT");
});

test("a packet is found in a pull request too large for the API to list", async () => {
  const hub = await createHub();
  const filler = Array.from({ length: 3100 }, (_, index) => [`data/${index}.txt`, `${index}\n`.repeat(8)]);
  const run = await checkPull(hub, hub.openPull({ ...Object.fromEntries(filler), [PATH]: bad() }));
  expect(annotated(run)).toEqual(BAD);
  expect(run.requests.length).toBeLessThanOrEqual(12);
});

test("backticks do not close a suggestion early", async () => {
  const hub = await createHub();
  const summary = "``` and ```` both close a fence";
  const pull = hub.openPull({ [PATH]: packet().replace(/^task_summary: .*/m, `task_summary: ${summary}`) });
  await checkPull(hub, pull);
  expect(nodesOf(pull.reviewComments[0]?.body ?? "").filter(({ type }) => type === "code")).toMatchObject([
    { lang: "suggestion", value: expect.stringContaining(summary) },
  ]);
});

test("a review that was stored but answered 502 is not posted again", async () => {
  const { hub, pull } = await badPull();
  hub.github.fault("createComment", { status: 502, after: true });
  hub.github.fault("createReview", { status: 502, after: true });
  for (const runAttempt of [1, 2]) expect((await checkPull(hub, pull, { runAttempt })).code).toBe(1);
  expect([hub.github.calls("createReview").length, pull.reviewComments.length]).toEqual([1, 1]);
  expect([pull.comments.length, pull.labels]).toEqual([1, ["handoff:invalid"]]);
});

test("a finding outside the diff goes in the comment, and the review is still posted", async () => {
  const hub = await createHub({ files: { [PATH]: bad() } });
  const edited = bad().replace("to: codex", "to: codex\nowner: mona");
  const pull = hub.openPull({ [PATH]: edited });
  const run = await checkPull(hub, pull);
  expect(run.calls("createReview")).toMatchObject([{ status: 200 }]);
  expect(pull.reviewComments.map(({ line }) => line)).toEqual([lineOf(edited, "owner")]);
  expect(sticky(pull)).toContain("`reason-missing`");
});

test("a branch's first push is checked, although its `before` is all zeros", async () => {
  const hub = await createHub();
  hub.commit({ [PATH]: bad() }, { branch: "topic" });
  const run = await hub.action({ event: hub.events.push({ branch: "topic", before: ZERO_SHA }) });
  expect([run.code, annotated(run)]).toEqual([1, BAD]);
});

test("a base that cannot be read fails the run", async () => {
  const { hub, pull } = await badPull();
  hub.github.fault("gitFetch", { status: 500, times: Infinity });
  const run = await checkPull(hub, pull, { http: true });
  expect([run.code, run.outputs.ok, run.writes]).toEqual([2, "false", []]);
  expect(run.annotations[0]?.message).toContain("cannot be fetched");
});

test("accents, spaces and quotes in a path come out as written", async () => {
  const hub = await createHub();
  const id = `café "au lait" l'été [1]*`;
  const pull = hub.openPull({ [`packets/a b/${id}.md`]: bad() });
  expect(annotated(await checkPull(hub, pull))).toEqual([`error reason-missing packets/a b/${id}.md`]);
  expect(pull.reviewComments).toMatchObject([{ path: `packets/a b/${id}.md` }]);
  hub.merge(hub.updatePull(pull, { [`packets/a b/${id}.md`]: packet() }));
  expect(JSON.parse((await hub.action()).outputs.dispatched ?? "")).toEqual([id]);
  expect(pull.labels).toEqual(["handoff:dispatched"]);
});

test("a report over 65,536 characters is shortened to fit", async () => {
  const hub = await createHub();
  const ruled_out = Array.from({ length: 600 }, (_, index) => `Option${index}`);
  const pull = hub.openPull({
    [PATH]: packet({ id: "bad", ruled_out }),
    "packets/long.md": packet({ body: `## Log\n\n${"很长的一行记录。\n".repeat(4000)}` }),
  });
  await checkPull(hub, pull);
  expect(sticky(pull)).toMatch(new RegExp(`^${MARKER}\n.*check failed.*Option0.*Shortened to fit`, "s"));
  hub.merge(pull);
  await hub.action();
  expect(pull.comments).toMatchObject([{ body: expect.stringContaining("Handoff dispatched") }]);
});
