import { expect, test } from "vitest";
import { connect } from "../cli/mcp-client.js";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { receipt } from "../support/index.js";
import { unpackRelease } from "../support/releases.js";
import { session } from "./client.js";

const NARRATIVE = "First this, and then that. ".repeat(20);

test("a short or encrypted task passes, and a narrative only if the config allows it or is broken", async () => {
  const { repo, claude, codex } = await session(packets({ job: {} }));
  expect((await claude.delegate("a", "长".repeat(500))).stdout).toBe("");
  expect((await codex.spawn("other")).stdout).toBe("");
  expect((await claude.delegate("a", "长".repeat(501))).denial).toContain("请写成交接包");
  expect((await codex.spawn("other", NARRATIVE)).denial).toContain("`task_name`");
  expect((await claude.delegate("a", `handoff: job\n${NARRATIVE}`)).denial).toContain(
    "Move them into the packet",
  );
  repo.write(config({ deny_narratives: false }));
  expect((await claude.delegate("a", NARRATIVE)).stdout).toBe("");
  repo.write(config({ strict: "perhaps" }));
  expect((await claude.delegate("a", NARRATIVE)).stdout).toBe("");
  expect((await codex.spawn("other")).stdout).toBe("");
  expect((await codex.spawn("job")).denial).toContain("strict");
});

test("the user is shown a delegated packet's warnings", async () => {
  const { claude } = await session(packets({ job: { conclusions: ["It is slow (bench.md)."] } }));
  expect(JSON.parse((await claude.delegate("job")).stdout).systemMessage).toContain("conclusion-count");
});

test("a fault blocks only a delegation that names a packet", async () => {
  const { hub, repo, claude } = await session({
    ...packets({ job: {} }),
    ".git/handoff/work/x/attempt.json": "{",
  });
  const edit = {
    hook_event_name: "PreToolUse",
    cwd: repo.dir,
    tool_name: "Edit",
    tool_input: { file_path: "a" },
  };
  expect(await hub.cli(repo, ["hook"], { input: "" })).toMatchObject({ code: 1, stdout: "" });
  const { code, json } = await hub.cli(repo, ["hook"], { input: JSON.stringify(edit) });
  expect([code, json]).toEqual([0, { systemMessage: expect.stringContaining("could not finish") }]);
  expect((await claude.delegate("job")).denial).toContain("could not finish");
});

test("a packet that is unknown, invalid, waiting or isolated is denied with the reason", async () => {
  const { claude } = await session(
    packets({ bad: { ruled_out: ["Redis"] }, a: {}, b: { depends_on: ["a"] } }),
  );
  expect((await claude.delegate("absent")).denial).toContain("There is no packet `absent`");
  expect((await claude.delegate("bad")).denial).toContain("reason-missing");
  expect((await claude.delegate("b")).denial).toMatch(/b: waiting.*`a`/s);
  expect((await claude.delegate("a", "handoff: a", undefined, { isolation: "worktree" })).denial).toContain(
    "`isolation`",
  );
});

test("one of two delegations gets the packet, and a later one gets its result", async () => {
  const { repo, claude, attempts } = await session(packets({ job: NOT_IDEMPOTENT }));
  const names = ["one", "two"];
  const replies = await Promise.all(names.map((name) => claude.delegate(name, "handoff: job\nBe brief.")));
  const winner = replies.findIndex(({ prompt }) => prompt);
  expect(replies[1 - winner].denial).toBeDefined();
  expect(replies[winner].prompt).toMatch(/^# Handoff: job.*read from your last message.*Be brief\./s);
  expect(repo.read("packets/job.md")).toContain("local_only: true");
  expect((await claude.end(names[winner])).sentBack).toBeUndefined();
  expect((await claude.delegate("job")).denial).toMatch(/job: done.*saves 31%/s);
  expect(await attempts("job")).toHaveLength(1);
});

test("a sub-agent is sent back twice, all that it said is kept, and its caller hears the verdict", async () => {
  const check = [
    "node",
    "-e",
    "fs.writeFileSync('coverage.txt', ''); console.log('2 failed'); process.exit(1)",
  ];
  const { claude, person, attempts } = await session(
    packets({ job: { must_pass: ["tests"], may_edit: [], ...NOT_IDEMPOTENT } }),
    config({ checks: { tests: check } }),
  );
  await claude.delegate("job");
  expect((await claude.end("job", "It went well.")).sentBack).toContain("The receipt was refused");
  expect((await claude.end("job", receipt({ summary: "Second try." }))).sentBack).toMatch(/2 failed.*Mend/s);
  expect((await claude.end("job")).sentBack).toMatch(/is `failed`.*telling your caller/s);
  expect((await claude.end("job", "It failed.")).stdout).toBe("");
  expect(await attempts("job")).toMatchObject([{ state: "failed", verification: { changed: [] } }]);
  expect((await person.text("log", "job")).stdout).toMatch(/It went well.*Second try/s);
});

test("nobody answers for another's edits: not at the end, in `verify`, or in a retry", async () => {
  const { repo, claude, person, attempts } = await session(
    packets({ a: { may_edit: ["a.txt"] }, b: { may_edit: ["b/**"] } }),
  );
  await claude.delegate("a");
  await claude.delegate("b");
  await claude.write("a", "a.txt");
  await claude.write(undefined, "父.txt");
  repo.write({ "b/by-shell.txt": "B\n" });
  expect((await person.run("verify", "a")).json.verification).toMatchObject({
    passed: true,
    changed: ["a.txt"],
  });
  await claude.end("b");
  await claude.end("a", receipt({ status: "failed" }));
  await claude.delegate("again", "handoff: a");
  await claude.end("again");
  expect(await attempts("b")).toMatchObject([
    { state: "done", verification: { changed: ["b/by-shell.txt"] } },
  ]);
  expect((await attempts("a"))[1]).toMatchObject({ state: "done", verification: { changed: ["a.txt"] } });
});

test("a free-form helper is bound by its caller's packet, and passes it on", async () => {
  const { repo, claude } = await session(
    packets({ job: { must_not_edit: ["config/**"], constraints: ["Spend nothing."] }, part: {} }),
  );
  await claude.delegate("job");
  await claude.delegate("helper", "Tidy up.", "job");
  expect((await claude.write("helper", "config/a.yml")).denial).toContain("`config/**`");
  expect((await claude.write(undefined, "config/a.yml")).denial).toBeUndefined();
  expect((await claude.delegate("part", "handoff: part", "helper")).prompt).toContain("Spend nothing.");
  expect(repo.read("packets/part.md")).toContain("parent: job");
  expect((await claude.end("helper", "Tidied.")).stdout).toBe("");
});

test("Codex takes the packet when the sub-agent starts, and gets it again after a compaction", async () => {
  const { codex, attempts } = await session(
    packets({ "my-job": { must_not_edit: ["config"], ...NOT_IDEMPOTENT } }),
  );
  // The first spawn is one that Codex refuses, as it does at its limit of agents.
  await codex.spawn("my_job");
  expect((await codex.spawn("my_job")).denial).toBeUndefined();
  const { context } = await codex.inside("my_job", "SubagentStart");
  expect(context).toMatch(/^# Handoff: my-job/);
  const command = "*** Begin Patch\n*** Update File: a.txt\n*** Move to: config/a.txt\n*** End Patch";
  const patch = { tool_name: "apply_patch", tool_input: { command } };
  expect((await codex.inside("my_job", "PreToolUse", patch)).denial).toContain("`config/a.txt`");
  await codex.inside("my_job", "PostCompact");
  expect((await codex.inside("my_job", "PostToolUse")).context).toContain(context);
  expect((await codex.inside("my_job", "PostToolUse")).stdout).toBe("");
  await codex.inside("my_job", "SubagentStop", { last_assistant_message: receipt() });
  expect(await attempts("my-job")).toMatchObject([{ state: "done" }]);
});

test("a question that has been answered goes to the next sub-agent", async () => {
  const { claude, person } = await session(packets({ job: { to: "worker", ...NOT_IDEMPOTENT } }));
  await claude.delegate("job");
  await claude.end("job", receipt({ status: "blocked", summary: "Which week?" }));
  await person.run("answer", "job", "The last one.");
  const { prompt } = await claude.delegate("again", "handoff: job");
  expect(prompt).toMatch(/Which week\?.*The last one\..*read from your last message/s);
});

test("an agent that cannot edit may be given a narrative, and an unknown client passes", async () => {
  const { hub, repo, claude, tool } = await session(packets({ job: {} }));
  for (const subagent_type of ["Explore", "Plan"])
    expect((await claude.delegate("a", NARRATIVE, undefined, { subagent_type })).stdout).toBe("");
  for (const prompt of [NARRATIVE, "handoff: job"]) expect((await tool("Agent", { prompt })).stdout).toBe("");
  for (const input of ['{"toolName": "bash", "toolArgs": "{}"}', "null"])
    expect(await hub.cli(repo, ["hook", ";", "exit", "0"], { input })).toMatchObject({ code: 0, stdout: "" });
});

test("a sub-agent that never started is released, and one that stopped without a receipt is settled", async () => {
  const ids = ["refused", "turns", "background", "ended"];
  const { claude, send, tool, attempts } = await session(
    packets({ ...Object.fromEntries(ids.map((id) => [id, NOT_IDEMPOTENT])), ended: {} }),
  );
  await tool("Agent", { prompt: "handoff: refused" }, { tool_use_id: "refused" });
  for (const id of ids.slice(1)) await claude.delegate(id);
  const said = [
    "Agent type 'Plan' has been denied by permission rule 'Agent(Plan)'.",
    "It stopped at its 1-turn limit. agentId: a1 <usage></usage>",
    "Async agent launched. agentId: a2",
  ];
  const tool_calls = said.map((tool_response, at) => ({
    tool_name: "Agent",
    tool_use_id: ids[at],
    tool_response,
  }));
  await send("PostToolBatch", { tool_calls });
  expect(await Promise.all(ids.map(attempts))).toMatchObject([
    [],
    [{ state: "blocked" }],
    [{ state: "running" }],
    [{ state: "running" }],
  ]);
  expect((await claude.delegate("again", "handoff: turns")).denial).toContain("handoff retry turns --force");
  expect((await claude.delegate("again", "handoff: ended")).denial).toContain("handoff retry ended --force");
  // Its caller lets it go on.
  await claude.end("turns");
  await send("UserPromptSubmit", { prompt: "<task-id>a2</task-id>\n<tool-use-id>background</tool-use-id>" });
  await send("SessionEnd", { session_id: "another" });
  expect(await Promise.all(ids.slice(1).map(attempts))).toMatchObject([
    [{ state: "done" }],
    [{ state: "blocked" }],
    [{ state: "running" }],
  ]);
  await send("SessionEnd");
  for (const id of ["refused", "ended"])
    expect((await claude.delegate(`${id}-2`, `handoff: ${id}`)).prompt).toContain(`# Handoff: ${id}`);
});

test("edits and commands are noted for an attempt that `run` or `receive` began", async () => {
  const wait = 'touch .git/began; until [ -e .git/end ]; do sleep 0.05; done; printf %s "$0"';
  const { repo, person, claude, options, open, tool, attempts } = await session(
    packets({ hidden: { may_edit: [] }, ran: { may_edit: ["own.txt"] }, taken: { may_edit: ["own.txt"] } }),
    config({ agents: { codex: { target: "command", command: ["sh", "-c", wait, receipt()] } } }),
  );
  const run = person.run("run", "ran");
  await expect.poll(() => repo.has(".git/began"), { timeout: 30_000 }).toBe(true);
  await claude.write(undefined, "mine.txt");
  options.env = { HANDOFF_ID: "ran" };
  await claude.write(undefined, "own.txt");
  options.env = {};
  repo.write({ ".git/end": "" });
  await run;
  expect(await attempts("ran")).toMatchObject([{ state: "done", verification: { changed: ["own.txt"] } }]);

  // This session may be the agent's own, in a container that hides the variable.
  repo.write({ ".git/began": null, ".git/end": null });
  const hidden = person.run("run", "hidden");
  await expect.poll(() => repo.has(".git/began"), { timeout: 30_000 }).toBe(true);
  await open("s");
  await claude.write(undefined, "doubtful.txt");
  repo.write({ ".git/end": "" });
  expect((await hidden).json.results).toMatchObject([{ state: "blocked" }]);

  const { lease } = await person.receive("taken");
  await tool("PowerShell", { command: "New-Item whose.txt" });
  repo.write({ "whose.txt": "" });
  expect((await person.report("taken", lease, receipt())).json.state).toBe("blocked");
});

test("MCP and the hook run only what the committed config has", async () => {
  const touch = ["sh", "-c", 'touch .git/ran; printf %s "$0"', receipt()];
  const { hub, repo, person, claude, attempts } = await session(
    packets({ plain: {}, checked: { to: "claude", must_pass: ["tests"] } }),
    config({ checks: { tests: ["true"] } }),
  );
  const { call } = await connect(hub, repo, undefined, ["--allow-run"]);
  const advice = "review and commit that file";
  for (const codex of [
    { target: "command", command: touch },
    { preset: "codex", args: ["--yolo"] },
  ]) {
    repo.write(config({ checks: { tests: ["true"] }, agents: { codex } }));
    expect((await call("run", { id: "plain" })).text).toContain(advice);
  }
  for (const changed of [{ checks: { tests: ["true"] }, setup: touch }, { checks: { tests: touch } }]) {
    repo.write(config(changed));
    expect((await claude.delegate("checked")).denial).toContain(advice);
    for (const name of ["run", "receive"])
      expect((await call(name, { id: "checked" })).text).toContain(advice);
  }
  // An agent can claim inside its sandbox, and report outside it.
  const { lease } = await person.receive("checked");
  await call("report", { id: "checked", lease, receipt: receipt() });
  expect(await attempts("checked")).toMatchObject([
    { state: "blocked", verification: { error: expect.stringContaining("checks.tests") } },
  ]);
  expect(repo.has(".git/ran")).toBe(false);
  expect((await person.report("checked", lease, receipt())).json.state).toBe("done");
  expect((await claude.delegate("plain")).prompt).toContain("# Handoff: plain");
});

test("delegations that release 0.1 left in flight carry on", async () => {
  const { hub, repo, claude, codex, options, send, attempts } = await session(
    packets({ job: { may_edit: ["a.txt"], must_not_edit: ["config/**"] }, free: {}, later: {} }),
  );
  options.product = unpackRelease(hub, "b69f3f9");
  const { prompt } = await claude.delegate("job");
  await claude.delegate("helper", "Tidy up.", "job");
  await claude.delegate("free");
  await codex.spawn("later");
  await claude.write("job", "a.txt");
  await claude.write(undefined, "mine.txt");

  options.product = undefined;
  expect((await claude.write("helper", "config/a.yml")).denial).toContain("`config/**`");
  expect(repo.has(".git/handoff/hook")).toBe(false);
  expect((await send("SessionStart", { source: "compact", agent_id: "job" })).context).toContain(prompt);
  expect((await codex.inside("later", "SubagentStart")).context).toContain("# Handoff: later");
  for (const id of ["job", "free"]) await claude.end(id);
  expect(await attempts("job")).toMatchObject([{ state: "done", verification: { changed: ["a.txt"] } }]);
  expect(await attempts("free")).toMatchObject([{ state: "done" }]);
});
