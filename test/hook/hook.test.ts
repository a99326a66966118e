import { join } from "node:path";
import { expect, test } from "vitest";
import { config, NOT_IDEMPOTENT, Person, packets } from "../support/dispatching.js";
import { writeFiles } from "../support/git/files.js";
import { createHub, receipt } from "../support/index.js";

const NARRATIVE = "First this, and then that. ".repeat(20);

/** Plays a client: it sends the events, and keeps the files that lead from a sub-agent to its call. */
async function session(files: object, committed: object = {}) {
  const hub = await createHub();
  const repo = hub.repo({ "README.md": "# App\n", ...committed });
  repo.write({ ...files });
  const home = hub.tempDir("client");
  const send = async (hook_event_name: string, more: object) => {
    const event = { hook_event_name, session_id: "s", cwd: repo.dir, transcript_path: join(home, "s.jsonl") };
    const run = await hub.cli(repo, ["hook"], { input: JSON.stringify({ ...event, ...more }) });
    expect([run.code, run.stderr]).toEqual([0, ""]);
    const { hookSpecificOutput: specific, reason: sentBack } = run.json ?? {};
    const { permissionDecisionReason: denial, updatedInput, additionalContext: context } = specific ?? {};
    return { denial, sentBack, context, prompt: updatedInput?.prompt, stdout: run.stdout };
  };
  const tool = (tool_name: string, tool_input: object, more = {}) =>
    send("PreToolUse", { tool_name, tool_input, ...more });
  const claude = {
    delegate(name: string, prompt = `handoff: ${name}`, by?: string, more = {}) {
      writeFiles(home, { [`s/subagents/agent-${name}.meta.json`]: JSON.stringify({ toolUseId: name }) });
      return tool("Agent", { prompt, ...more }, { tool_use_id: name, agent_id: by });
    },
    async write(agent_id: string | undefined, path: string) {
      const reply = await tool("Write", { file_path: join(repo.dir, path) }, { agent_id });
      if (!reply.denial) repo.write({ [path]: "Edited\n" });
      return reply;
    },
    end: (agent_id: string, answer = receipt()) =>
      send("SubagentStop", { agent_id, last_assistant_message: answer }),
  };
  const codex = {
    spawn: (task_name: string, message = `gAAAAA${"B-_x".repeat(200)}==`) =>
      tool("collaborationspawn_agent", { task_name, message }, { turn_id: "t" }),
    inside(name: string, event: string, more = {}) {
      const payload = { parent_thread_id: "s", agent_path: `/root/${name}` };
      writeFiles(home, { [`${name}.jsonl`]: `${JSON.stringify({ payload })}\n{}\n` });
      return send(event, {
        turn_id: "t",
        agent_id: name,
        transcript_path: join(home, `${name}.jsonl`),
        ...more,
      });
    },
  };
  const person = new Person(hub, repo);
  const attempts = async (id: string) => (await person.run("log", id)).json.attempts;
  return { hub, repo, person, claude, codex, tool, attempts };
}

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
  const { hub, repo, claude } = await session({ ...packets({ job: {} }), ".git/handoff/hook/x.json": "{" });
  const edit = {
    hook_event_name: "PreToolUse",
    cwd: repo.dir,
    tool_name: "Edit",
    tool_input: { file_path: "a" },
  };
  for (const input of ["", JSON.stringify(edit)])
    expect(await hub.cli(repo, ["hook"], { input })).toMatchObject({ code: 1, stdout: "" });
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
  const { claude, person, attempts } = await session({
    ...config({ checks: { tests: check } }),
    ...packets({ job: { must_pass: ["tests"], may_edit: [], ...NOT_IDEMPOTENT } }),
  });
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
