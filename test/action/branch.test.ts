import { join } from "node:path";
import { expect, test } from "vitest";
import { workBranch } from "../../src/ledger/work.js";
import { config, packets } from "../support/dispatching.js";
import { createHub } from "../support/index.js";
import { attemptsOf, deliveryOf, lastComment, pullOf, say, startAgent, work } from "./receiver.js";
import { sentIds } from "./runs.js";

const BRANCH = "handoff-work/first";

async function sent(first = {}, files = {}) {
  const hub = await createHub({ files: { "a.txt": "0\n", "config/app.yml": "ttl: 15\n", ...files } });
  hub.commit(config({ checks: { tests: ["test", "!", "-e", "broken"] } }));
  const plan = hub.openPull(
    packets({ first: { idempotency: false, ...first }, second: { depends_on: ["first"] } }),
  );
  hub.merge(plan);
  // Nothing is force-pushed.
  hub.origin.git("config", "receive.denyNonFastForwards", "true");
  await hub.action();
  return { hub, plan };
}

const writes = (files) => (workspace) => workspace.write(files);

test("every id has a branch of its own that git accepts", async () => {
  const { origin } = await createHub();
  const ids = ["a b", "a-b", "a..b", ".a", "a.lock", "a.", "@{1}~^:?*[\\", "字".repeat(90), "字".repeat(91)];
  for (const id of ids) origin.git("branch", workBranch(id));
  expect([Object.keys(origin.refs()).length, workBranch("缓存-v1.2")]).toEqual([
    10,
    "handoff-work/缓存-v1.2",
  ]);
});

test("a revision adds to the branch, and a person's commits are kept and are not the agent's edits", async () => {
  const { hub } = await sent({ task_summary: "Raise the limit.", must_not_edit: ["config/**"] });
  await work(hub, "first", writes({ "a.txt": "1\n" }), { to_verify: ["Whether 1 is enough."] });
  const pull = pullOf(hub, "first");
  expect(pull.title).toBe("Raise the limit.");
  for (const part of ["Done, and verified", pull.headSha.slice(0, 12), "Whether 1 is enough.", "Conclusions"])
    expect(pull.body).toContain(part);

  pull.body = `Mine.\r\n\r\n${pull.body.replaceAll("\n", "\r\n")}`;
  const { headSha: byPerson } = hub.updatePull(pull, { "config/app.yml": "ttl: 5\n" });
  await hub.action({ event: hub.events.pullRequest(pull, "synchronize") });
  await hub.action();
  expect(pull.body.match(/has moved on/g)).toHaveLength(1);

  for (let count = 0; count < 70; count++) hub.commit({ "other.txt": `${count}\n` });
  await say(hub, pull, "/handoff retry Make it 2.");
  await work(hub, "first", (workspace) => {
    expect(["a.txt", "config/app.yml", "other.txt"].map((path) => workspace.read(path))).toEqual([
      "1\n",
      "ttl: 5\n",
      "69\n",
    ]);
    workspace.write({ "a.txt": "2\n" });
    hub.updatePull(pull, { "meanwhile.txt": "A person's.\n" });
  });
  expect((await attemptsOf(hub, "first"))[1]).toMatchObject({
    state: "done",
    verification: { changed: ["a.txt"] },
  });
  expect(hub.github.pulls).toHaveLength(2);
  expect(hub.origin.git("rev-list", BRANCH)).toContain(byPerson);
  expect([hub.origin.read(BRANCH, "a.txt"), hub.origin.read(BRANCH, "meanwhile.txt")]).toEqual([
    "2\n",
    "A person's.\n",
  ]);
  expect(pull.body).toMatch(/^Mine\..*attempt 2/s);
  expect(pull.body).not.toContain("moved on");
  expect(lastComment(pull)).toMatch(/Done, and verified.*attempt 2/s);

  // To take back what a person wrote is an edit, although the pull request then no longer shows the file.
  await say(hub, pull, "/handoff retry");
  await work(hub, "first", writes({ "config/app.yml": "ttl: 15\n" }));
  expect((await attemptsOf(hub, "first"))[2].verification.forbidden).toMatchObject([
    { path: "config/app.yml" },
  ]);
  expect(lastComment(pull)).toContain("`first` failed");
});

test("a conflict goes to the agent, and a done that leaves it fails", async () => {
  const { hub } = await sent();
  await work(hub, "first", writes({ "a.txt": "agent\n" }));
  const pull = pullOf(hub, "first");
  const before = hub.origin.tip(BRANCH);
  hub.commit({ "a.txt": "person\n" });
  await say(hub, pull, "/handoff retry");
  expect((await work(hub, "first")).prompt).toContain("conflicts in `a.txt`");
  expect(hub.origin.tip(BRANCH)).toBe(before);
  await say(hub, pull, "/handoff retry");
  await work(hub, "first", writes({ "b.txt": "Something else.\n" }));
  await say(hub, pull, "/handoff retry");
  await work(hub, "first", (workspace, prompt) => {
    expect(prompt).toContain("conflicts in `a.txt`");
    expect(workspace.read("a.txt")).toMatch(/^<{7} .*\nagent\n={7}\nperson\n>{7}/);
    workspace.write({ "a.txt": "both\n" });
  });
  const unresolved = { state: "failed", receipt: { summary: expect.stringContaining("not resolved") } };
  expect(await attemptsOf(hub, "first")).toMatchObject([{}, unresolved, unresolved, { state: "done" }]);
  hub.merge(pull);
  await hub.action();
  expect([hub.origin.read("main", "a.txt"), sentIds(hub).at(-1)]).toEqual(["both\n", "second"]);
});

test("edits that conflict with a push made meanwhile are kept on a branch of their own", async () => {
  const { hub } = await sent();
  await work(hub, "first", writes({ "a.txt": "1\n" }));
  await say(hub, pullOf(hub, "first"), "/handoff retry");
  const finish = await startAgent(hub, "first", writes({ "a.txt": "agent\n" }));
  hub.updatePull(pullOf(hub, "first"), { "a.txt": "person\n" });
  expect((await finish()).saved.stdout).toContain("handoff-kept/first-2");
  expect([BRANCH, "handoff-kept/first-2"].map((branch) => hub.origin.read(branch, "a.txt"))).toEqual([
    "person\n",
    "agent\n",
  ]);
  expect(lastComment(pullOf(hub, "first"))).toMatch(/is blocked.*handoff-kept\/first-2/s);
  expect((await attemptsOf(hub, "first"))[1].state).toBe("blocked");
});

test("what a force-push removes while the agent works does not come back", async () => {
  const { hub } = await sent();
  await work(hub, "first", writes({ "a.txt": "1\n" }));
  const pull = pullOf(hub, "first");
  const before = pull.headSha;
  hub.updatePull(pull, { "private.txt": "Pushed by mistake.\n", "b.txt": "1\n" });
  await say(hub, pull, "/handoff retry");
  const finish = await startAgent(hub, "first", writes({ "b.txt": "2\n" }));
  hub.origin.git("update-ref", `refs/heads/${BRANCH}`, before);
  await finish();
  expect([hub.origin.tip(BRANCH), hub.origin.read("handoff-kept/first-2", "b.txt")]).toEqual([before, "2\n"]);
});

test("a forbidden edit stays the agent's after a person squashes the branch", async () => {
  const { hub } = await sent({ must_not_edit: ["config/**"] });
  const edits = { "config/app.yml": "ttl: 5\n" };
  await work(hub, "first", writes(edits));
  const pull = pullOf(hub, "first");
  hub.commit(edits, { branch: "squashed", from: "main" });
  hub.origin.git("update-ref", `refs/heads/${BRANCH}`, "squashed");
  for (const files of [{ "a.txt": "1\n" }, { "config/app.yml": "ttl: 15\n" }]) {
    await say(hub, pull, "/handoff retry");
    await work(hub, "first", writes(files));
  }
  expect((await attemptsOf(hub, "first")).map(({ state }) => state)).toEqual(["failed", "failed", "done"]);
});

test("the plan's comment and status follow a push after the verdict, and the merge", async () => {
  const { hub, plan } = await sent({ must_pass: ["tests"] });
  await say(hub, plan, "/handoff cancel second");
  await work(hub, "first", writes({ "a.txt": "1\n" }));
  const board = () => plan.comments[0].body;
  expect(board()).toMatch(/done · verified.*is not merged/s);
  hub.updatePull(pullOf(hub, "first"), { broken: "" });
  hub.merge(pullOf(hub, "first"));
  await hub.action();
  expect(board()).toContain("done · changed since verified");
  expect(board()).not.toContain("is not merged");
  expect((await hub.cli(hub.clone(), ["status"])).stdout).toContain("changed since verified");
});

test("a cancel between receive and render gives no prompt, and ends green", async () => {
  const { hub, plan } = await sent({ must_pass: ["tests"] });
  const run = { event: deliveryOf(hub, "first"), runId: hub.github.nextId() };
  const { lease } = (await hub.action(run)).outputs;
  await say(hub, plan, "/handoff cancel first");
  const folder = hub.tempDir("artifact");
  const files = { "patch-file": join(folder, "patch"), "result-file": join(folder, "result") };
  for (const inputs of [
    { mode: "render", "skip-cancelled": true },
    { mode: "save" },
    { mode: "verify" },
    { mode: "report", lease, outcome: "success", "save-outcome": "success", "verify-outcome": "success" },
  ]) {
    const { code, outputs, stdout } = await hub.action({ ...run, inputs: { ...inputs, ...files } });
    expect([code, outputs.lease, outputs.prompt], stdout).toEqual([0, undefined, undefined]);
    expect(stdout).not.toContain("::error");
  }
  await say(hub, plan, "/handoff retry first");
  expect(sentIds(hub)).toEqual(["first", "first"]);
});

test.each(["merge", "squash"] as const)("after a %s, a revision gets a new pull request", async (method) => {
  const { hub } = await sent({ may_edit: ["*.txt"] });
  await work(hub, "first", writes({ "a.txt": "1\n" }));
  const first = pullOf(hub, "first");
  hub.merge(first, method);
  hub.commit({ "a.txt": "later\n" });
  await hub.action();
  await say(hub, first, "/handoff retry Add b.");
  expect((await work(hub, "first", writes({ "b.txt": "b\n" }))).prompt).not.toContain("conflicts");
  const second = pullOf(hub, "first");
  expect([second.number, second.state]).toEqual([first.number + 1, "open"]);
  expect(hub.origin.git("diff", "--name-only", `main...${BRANCH}`)).toBe("b.txt");
  expect((await attemptsOf(hub, "first"))[1].verification.changed).toEqual(["b.txt"]);
});

test("after its branch is deleted, work starts afresh and the agent is told", async () => {
  const { hub } = await sent();
  await work(hub, "first", writes({ "a.txt": "1\n" }));
  const first = pullOf(hub, "first");
  hub.origin.git("branch", "--delete", "--force", BRANCH);
  await say(hub, first, "/handoff retry");
  await work(hub, "first", (workspace, prompt) => {
    expect([workspace.read("a.txt"), prompt]).toEqual(["0\n", expect.stringContaining("branch was deleted")]);
    workspace.write({ "a.txt": "2\n" });
  });
  expect(hub.github.pulls.slice(1).map(({ state }) => state)).toEqual(["closed", "open"]);
});

test("a cancelled attempt ends green, keeps its edits and has no open pull request, until a retry", async () => {
  const { hub, plan } = await sent({ must_pass: ["tests"] });
  const finish = await startAgent(hub, "first", writes({ broken: "" }));
  await say(hub, plan, "/handoff cancel first");
  const { saved, verified, reported } = await finish();
  expect([saved.code, verified?.code, reported.code]).toEqual([0, 0, 0]);
  expect([hub.github.pulls.length, hub.origin.read(BRANCH, "broken")]).toEqual([1, ""]);

  await say(hub, plan, "/handoff retry first");
  await work(hub, "first", (workspace) => workspace.git("mv", "broken", "mended"));
  const pull = pullOf(hub, "first");
  await say(hub, pull, "/handoff retry");
  await say(hub, pull, "/handoff cancel");
  expect([pull.state, lastComment(pull)]).toEqual(["closed", expect.stringContaining(BRANCH)]);
  const late = { event: deliveryOf(hub, "first") };
  expect((await hub.action(late)).code).toBe(1);
  const skipped = await hub.action({ ...late, inputs: { "skip-cancelled": true } });
  expect([skipped.code, skipped.outputs.lease]).toEqual([0, undefined]);

  await say(hub, pull, "/handoff retry");
  await work(hub, "first");
  expect([hub.github.pulls.length, pull.state]).toEqual([2, "open"]);
});
