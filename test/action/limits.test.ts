import { expect, test } from "vitest";
import { createHub, packet } from "../support/index.js";
import { checkPull, sentIds } from "./runs.js";

const A = { "packets/a.md": packet({ id: "a" }) };
const B = { "packets/b.md": packet({ id: "b" }) };
const env = { HANDOFF_TIMEOUT_MS: "4000" };

test.each([403, 429])(
  "a write that is rate limited with %i is repeated after retry-after",
  async (status) => {
    const hub = await createHub();
    const pull = hub.openPull(A);
    hub.github.fault("createComment", { status, retryAfter: 1 });
    const run = await checkPull(hub, pull);
    const [first, second] = run.calls("createComment");
    // A lower bound, which a slow machine cannot break.
    expect(second?.time).toBeGreaterThanOrEqual((first?.time ?? 0) + 1000);
    expect([pull.comments.length, run.annotations]).toEqual([1, []]);
  },
);

test("a limit too long to sit out ends the calls, and leaves the verdict", async () => {
  const hub = await createHub();
  const pull = hub.openPull(A);
  hub.github.limits.requestsPerHour = 2;
  const run = await checkPull(hub, pull);
  expect([run.code, run.requests.map(({ status }) => status)]).toEqual([0, [200, 200, 403]]);
  expect(run.annotations).toMatchObject([
    { level: "warning", message: expect.stringContaining("rate limit") },
  ]);
});

test("rate-limited packets are released, and a later run sends each once", async () => {
  const hub = await createHub();
  hub.commit({ ...A, ...B });
  hub.github.fault("repositoryDispatch", { retryAfter: 3600 });
  const limited = await hub.action();
  expect([limited.code, limited.requests.length]).toEqual([1, 1]);
  expect([(await hub.action()).code, sentIds(hub)]).toEqual([0, ["a", "b"]]);
});

test("a read is repeated after a 5xx or a lost connection", async () => {
  const hub = await createHub();
  const pull = hub.openPull(A);
  hub.github.fault("listComments", { status: 502 });
  hub.github.fault("getPull", { drop: true });
  expect([(await checkPull(hub, pull)).annotations, pull.labels]).toEqual([[], ["handoff:ready"]]);
});

test("a comment that gets no answer times out and leaves the verdict", async () => {
  const hub = await createHub();
  const pull = hub.openPull(A);
  hub.github.fault("createComment", { hang: true });
  const run = await checkPull(hub, pull, { env });
  expect([run.code, run.calls("createComment").length, pull.labels]).toEqual([0, 1, ["handoff:ready"]]);
  expect(run.annotations).toMatchObject([
    { level: "warning", message: expect.stringContaining("no answer") },
  ]);
});

test("a send that gets no answer times out as unknown", async () => {
  const hub = await createHub();
  hub.commit(A);
  hub.github.fault("repositoryDispatch", { hang: true });
  const run = await hub.action({ env });
  expect([run.code, run.calls("repositoryDispatch").length]).toEqual([1, 1]);
  expect(run.summary).toContain("`a` | unknown");
});

test("a git call that gets no answer times out, and nothing is sent", async () => {
  const hub = await createHub();
  hub.commit(A);
  hub.github.fault("gitRefs", { hang: true, times: Infinity });
  const run = await hub.action({ env, http: true });
  expect([run.code, run.writes]).toEqual([2, []]);
  expect(run.annotations[0]?.message).toContain("timed out");
});
