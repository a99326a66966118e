import { chmodSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { config, outboxScene, Person, packets } from "../support/dispatching.js";
import { createHub, receipt } from "../support/index.js";

const HOOKS = ["pre-push", "pre-commit", "post-commit", "reference-transaction", "post-index-change"];

test.each([
  ["full", []],
  ["shallow", ["--depth=1"]],
  ["partial", ["--filter=blob:none"]],
])("a %s clone keeps its index, files, branches and depth, and runs no hook", async (kind, flags) => {
  const { hub } = await outboxScene({ first: {} });
  const repo = hub.folder();
  repo.git("clone", "--quiet", ...flags, hub.origin.url, ".");
  repo.write({ "staged.txt": "staged" }).git("add", "staged.txt");
  repo.write({ "README.md": "edited", "untracked.txt": "new" });
  for (const hook of HOOKS) {
    repo.write({ [`.git/hooks/${hook}`]: `#!/bin/sh\ntouch '${repo.path("hook-ran")}'\nexit 1\n` });
    chmodSync(repo.path(`.git/hooks/${hook}`), 0o755);
  }
  const state = () => ({
    index: readFileSync(repo.path(".git/index")).toString("hex"),
    config: repo.read(".git/config"),
    files: repo.git("--no-optional-locks", "status", "--porcelain"),
    branches: repo.git("for-each-ref", "refs/heads", "refs/tags", "refs/remotes/origin/main"),
    history: repo.git("rev-list", "HEAD"),
    shallow: repo.git("rev-parse", "--is-shallow-repository"),
  });
  const before = state();
  expect(before.shallow).toBe(String(kind === "shallow"));

  const person = new Person(hub, repo);
  expect(await person.dispatch()).toEqual(["first"]);
  await new Person(hub).finish("first", receipt());
  hub.commit(packets({ first: { to_verify: ["Whether it still holds."] } }));
  hub.commit(packets({ second: {} }));
  const second = await person.text("dispatch");
  expect(second.stdout).toContain("Sent `second`");
  expect(second.stdout, "a clone that is only behind has no changes of its own").not.toContain("not in");
  expect((await person.run("ledger", "repair")).json).toMatchObject({ records: 2, in_doubt: [] });
  expect(state()).toEqual(before);
  expect(repo.has("hook-ran")).toBe(false);

  rmSync(repo.path(".git/hooks"), { recursive: true });
  repo.pull();
  expect(repo.git("rev-parse", "HEAD")).toBe(hub.origin.tip());
  repo.git("gc", "--quiet", "--prune=now");
  expect(await person.states()).toEqual({ first: "done", second: "dispatched" });
});

test("a fetch that was cut short is finished, and not taken for damage", async () => {
  const { hub, person } = await outboxScene({ first: {} });
  await new Person(hub).dispatch();
  const ledger = hub.origin.tip("handoff-ledger");
  person.repo.git("fetch", "--quiet", "--no-write-fetch-head", "origin", ledger);
  const manifest = hub.origin.git("rev-parse", `${ledger}:ledger.json`);
  rmSync(person.repo.path(`.git/objects/${manifest.slice(0, 2)}/${manifest.slice(2)}`));
  expect(await person.states()).toEqual({ first: "dispatched" });
});

test("only the tip of the remote's default branch goes out", async () => {
  const { hub, person } = await outboxScene({ merged: {} });
  hub.origin.git("branch", "-m", "main", "trunk");
  hub.commit(packets({ "on-a-branch": {} }), { branch: "main", from: "trunk" });
  person.repo.commit(packets({ unpushed: {} }));
  person.repo.write(packets({ uncommitted: {} }));

  const { stdout } = await person.text("dispatch");
  expect(stdout).toContain("not in `origin/trunk`");
  expect(await person.states()).toEqual({ merged: "dispatched", uncommitted: "ready", unpushed: "ready" });
});

test("the Action sends the tip's packets, whatever commit its run is for", async () => {
  const hub = await createHub();
  await hub.action({ event: hub.events.schedule() });
  hub.commit(packets({ withdrawn: {} }));
  const stale = hub.events.push();
  hub.commit({ "packets/withdrawn.md": null, ...packets({ current: {} }) });
  hub.commit(packets({ unmerged: {} }), { branch: "feature" });

  expect((await hub.action({ event: stale })).outputs.dispatched).toBe('["current"]');
  const manual = await hub.action({ event: hub.events.workflowDispatch(null, "feature") });
  expect(manual.outputs).toMatchObject({ ok: "true", dispatched: "[]" });
});

test("a dry run says what would go, and writes and sends nothing", async () => {
  const { hub, person } = await outboxScene(
    { first: {}, second: { to: "remote" } },
    {
      agents: { codex: {}, remote: { target: "repository_dispatch" } },
    },
  );
  const refs = () => [hub.origin.refs(), person.repo.git("for-each-ref")];
  const before = refs();
  expect((await person.text("dispatch", "--dry-run")).stdout).toContain("Would send `first`");
  expect((await person.text("dispatch", "--dry-run", "--local")).stdout).toContain("2 packets would go out");
  const action = await hub.action({ inputs: { "dry-run": true } });

  expect(action.stdout).toContain("Would send `second`");
  expect([action.outputs.dispatched, action.writes]).toEqual(["[]", []]);
  expect(refs()).toEqual(before);
  expect(person.repo.has(".git/handoff")).toBe(false);
});

test("a rehearsal takes HEAD, runs no agent and stays in its clone; --fresh starts it over", async () => {
  const { hub, person } = await outboxScene(
    { first: {} },
    {
      agents: { codex: { target: "command", command: ["touch", "agent-ran"] } },
    },
  );
  person.repo.commit(packets({ unpushed: { depends_on: ["first"] } }));
  const before = hub.origin.refs();
  expect(await person.dispatch("--local")).toEqual(["first"]);
  expect(await person.dispatch("--local")).toEqual([]);
  await person.run("resolve", "first", "--as", "done", "--reason", "Pretend.", "--local");
  expect(await person.dispatch("--local")).toEqual(["unpushed"]);
  expect(person.repo.read(".git/handoff/rehearsal/unpushed.md")).toContain("# Handoff: unpushed");

  expect(await person.dispatch("--local", "--fresh")).toEqual(["first"]);
  expect(person.repo.has(".git/handoff/rehearsal/unpushed.md")).toBe(false);
  expect((await person.run("dispatch", "--fresh")).code).toBe(2);
  expect(await person.states()).toEqual({ first: "ready", unpushed: "waiting" });
  expect([hub.origin.refs(), person.repo.git("status", "--porcelain")]).toEqual([before, ""]);
});

test("with no remote, the ledger is a local branch and packets go to the outbox", async () => {
  const hub = await createHub();
  const person = new Person(hub, hub.repo(packets({ 第一步: {}, second: { depends_on: ["第一步"] } })));
  person.repo.git("checkout", "--quiet", "-b", "feature");
  person.repo.commit(packets({ unmerged: {} }));
  const [sent] = (await person.run("dispatch")).json.sent;
  const { lease, prompt } = await person.receive("第一步");
  expect(readFileSync(sent.file, "utf8")).toBe(prompt);
  await person.report("第一步", lease, receipt());
  expect(await person.states()).toEqual({ 第一步: "done", second: "dispatched", unmerged: "ready" });

  person.repo.git("branch", "-D", "handoff-ledger");
  expect((await person.run("dispatch")).json.error.code).toBe("ledger-deleted");
  expect((await person.run("ledger", "repair")).json.in_doubt).toEqual([]);
  expect(await person.dispatch()).toEqual([]);
});

test("a clone whose remote has another name does not start a ledger of its own", async () => {
  const { person } = await outboxScene({ first: {} });
  person.repo.git("remote", "rename", "origin", "upstream");
  const { code, json } = await person.run("dispatch");
  expect([code, json.error.code]).toEqual([2, "no-origin"]);
  expect(await person.dispatch("--local")).toEqual(["first"]);
});

test.each([
  ["--adopt", [], { old: "done", unfinished: "draft" }],
  ["--send", ["old"], { old: "dispatched", unfinished: "draft" }],
])("a copy sends nothing until `ledger init %s`", async (choice, sent, states) => {
  const files = {
    ...config({ default_target: "outbox" }),
    ...packets({ old: {}, unfinished: { draft: true } }),
  };
  const person = new Person(await createHub({ files }));
  for (const args of [["dispatch"], ["ledger", "init"], ["ledger", "repair"], ["retry", "old"]]) {
    const { code, json } = await person.run(...args);
    expect([code, json.error.code]).toEqual([2, "ledger-missing"]);
  }
  expect(Object.keys(person.hub.origin.refs())).toEqual(["refs/heads/main"]);

  expect((await person.run("ledger", "init", choice)).code).toBe(0);
  expect(await person.dispatch()).toEqual(sent);
  expect(await person.states()).toEqual(states);
  expect((await person.run("ledger", "init", "--send")).json.error.code).toBe("ledger-exists");
});
