import { expect, it } from "vitest";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { receipt } from "../support/index.js";
import {
  CLIENTS,
  type Client,
  createRig,
  delegate,
  HANG,
  inTurn,
  type ModelRequest,
  type Script,
  say,
  shell,
  tokens,
  WAIT_FOR_SUB_AGENT,
  write,
} from "./rig/index.js";

const COMMANDS = {
  claude: "claude -p --permission-mode acceptEdits --autocompact 200000",
  codex: "codex exec --sandbox workspace-write --trust --dangerously-bypass-hook-trust",
};
const INHERITED = "Never touch the billing tables.";
const SUMMARY = JSON.parse(receipt()).summary;
const LEAD = { constraints: [INHERITED], must_not_edit: ["config/**"] };

/** Delegates, and in Codex waits until that many sub-agents have ended. */
function parent(client: Client, ...ids: string[]): Script {
  const calls = ids.map((id) =>
    // Codex's real service encrypts the message.
    client === "claude" ? delegate(id, `handoff: ${id}`) : delegate(id.replaceAll("-", "_"), "gAAAAABo-_x=="),
  );
  const haveEnded = ({ raw }: ModelRequest) => raw.split(SUMMARY).length > ids.length;
  const first = inTurn(calls, say("Done."));
  let hasDelegated = false;
  return (request) => {
    if (client === "codex" && hasDelegated && !haveEnded(request)) return WAIT_FOR_SUB_AGENT;
    hasDelegated = true;
    return first(request);
  };
}

async function work(client: Client, files: object, main: Script, child: Script) {
  const rig = await createRig((request) => (request.subAgent ? child : main)(request), {
    codexConfig: "model_auto_compact_token_limit = 100000",
  });
  const repo = rig.hub.repo(config({ checks: { tests: ["node", "-e", ""] } }));
  const person = rig.person(repo);
  expect((await person.run("init", "--local", "--hooks", client)).code).toBe(0);
  repo.write({ ...files });
  const { code, stderr } = await rig.start(repo, COMMANDS[client].split(" "), "Go.");
  expect(code, stderr).toBe(0);
  const { requests } = rig.model;
  return { repo, person, requests, heard: requests.filter(({ subAgent }) => subAgent) };
}

it.each(CLIENTS)("%s: parallel sub-agents get their own packets, and mend a bad receipt", async (client) => {
  const ids = ["left-half", "right-half"];
  const half = (id: string) => ({
    parent: "lead",
    may_edit: [`${id}.txt`],
    must_pass: ["tests"],
    ...NOT_IDEMPOTENT,
  });
  const scripts = [
    inTurn(write("config/x.yml", "x\n"), write("left-half.txt", "L\n"), say("All done."), say(receipt())),
    inTurn(write("right-half.txt", "R\n"), say(receipt())),
  ];
  const idOf = ({ prompt }: ModelRequest) => /# Handoff: (\S+)/.exec(prompt)?.[1] ?? "";
  const started = new Set<string>();
  let release = () => {};
  const bothStarted = new Promise<void>((resolve) => {
    release = resolve;
  });
  const { repo, person, heard } = await work(
    client,
    packets({ lead: LEAD, ...Object.fromEntries(ids.map((id) => [id, half(id)])) }),
    parent(client, ...ids),
    async (request) => {
      if (started.add(idOf(request)).size === 2) release();
      await bothStarted;
      return scripts[ids.indexOf(idOf(request))](request);
    },
  );

  for (const [id, other] of [ids, ids.toReversed()]) {
    const first = heard.find((request) => idOf(request) === id);
    expect(first?.prompt).toContain(INHERITED);
    expect(first?.prompt).not.toContain(`# Handoff: ${other}`);
    expect(first?.prompt).not.toContain("handoff report");
    const { attempts } = (await person.run("log", id)).json;
    expect(attempts).toMatchObject([
      { state: "done", verification: { passed: true, changed: [`${id}.txt`] } },
    ]);
  }
  const last = heard.findLast((request) => idOf(request) === "left-half");
  expect(last?.results.join()).toContain("forbids editing `config/x.yml`");
  expect(last?.prompt).toContain("The receipt was refused");
  expect(repo.git("status", "--porcelain", "config")).toBe("");
});

it.each(CLIENTS)("%s: the constraints survive a compaction", async (client) => {
  const { person, heard } = await work(
    client,
    packets({ lead: LEAD, job: { parent: "lead", body: `## Notes\n\n${"很长的说明。".repeat(3000)}` } }),
    parent(client, "job"),
    inTurn(
      shell("echo before-compaction"),
      [shell("ls"), tokens(195_000, 50)],
      say("A summary."),
      shell("ls"),
      shell("ls"),
      say(receipt()),
    ),
  );
  const last = heard.at(-1)?.raw;
  expect(last).not.toContain("before-compaction");
  expect(last).toMatch(/Your context was compacted.*Never touch the billing tables.*The report gives quota/);
  expect(last).not.toContain("Output too large");
  expect(await person.states()).toMatchObject({ job: "done" });
});

it.each(CLIENTS)("%s: a sub-agent that delegates passes its constraints on", async (client) => {
  const [outer, inner] = [parent(client, "inner"), inTurn(say(receipt()))];
  const { repo, person, heard } = await work(
    client,
    packets({ outer: LEAD, inner: {} }),
    parent(client, "outer"),
    async (request) => {
      if (request.prompt.includes("# Handoff: inner")) return inner(request);
      return request.raw.includes(SUMMARY) ? say(receipt()) : outer(request);
    },
  );
  expect(heard.find(({ prompt }) => prompt.includes("# Handoff: inner"))?.prompt).toContain("- [outer] ");
  expect(repo.read("packets/inner.md")).toContain("parent: outer");
  expect(await person.states()).toEqual({ outer: "done", inner: "done" });
});

it("Claude Code is denied a long narrative, and not a short task", async () => {
  const { requests, heard } = await work(
    "claude",
    {},
    inTurn(
      delegate("long", "First this, and then that. ".repeat(30)),
      delegate("short", "List the files."),
      say("Done."),
    ),
    inTurn(say("Two files.")),
  );
  expect(requests.at(-1)?.results).toEqual([
    expect.stringContaining("handoff new"),
    expect.stringContaining("Two files."),
  ]);
  expect(heard).toHaveLength(1);
});

it("Claude Code attaches no file that a packet mentions, in the background either", async () => {
  const { person, requests, heard } = await work(
    "claude",
    {
      ...packets({ job: { constraints: ["Keep to @private.txt at all times."] } }),
      "private.txt": "UNCHECKED",
    },
    inTurn({ tool: "Agent", input: { description: "job", prompt: "handoff: job" } }, say("Done.")),
    inTurn(
      shell("ls"),
      [shell("ls"), tokens(195_000, 50)],
      say("A summary."),
      say("No receipt."),
      say("None."),
      say(receipt()),
    ),
  );
  expect(heard[0].prompt).toContain("Keep to @private.txt");
  expect(heard.at(-1)?.raw).toMatch(/was compacted.*Keep to @private.txt/);
  expect(requests.filter(({ raw }) => raw.includes("UNCHECKED"))).toEqual([]);
  expect(await person.states()).toEqual({ job: "done" });
});

it("Claude Code leaves no attempt running when the sub-agent cannot start, loses its model or runs out of turns", async () => {
  const call = (id: string, more = {}) => ({
    tool: "Agent",
    input: { description: id, prompt: `handoff: ${id}`, run_in_background: false, ...more },
  });
  const ids = ["unknown", "refused", "lost", "turns", "background"];
  const { person } = await work(
    "claude",
    {
      ...packets(Object.fromEntries(ids.map((id) => [id, NOT_IDEMPOTENT]))),
      ".claude/agents/brief.md": "---\nname: brief\ndescription: Brief\nmaxTurns: 1\n---\nBe brief.\n",
      ".claude/settings.local.json": JSON.stringify({ permissions: { deny: ["Agent(Plan)"] } }),
    },
    inTurn(
      call("unknown", { subagent_type: "nobody" }),
      call("refused", { subagent_type: "Plan" }),
      call("lost"),
      call("turns", { subagent_type: "brief" }),
      call("background", { subagent_type: "brief", run_in_background: true }),
      say("Done."),
    ),
    ({ prompt }) =>
      prompt.includes("# Handoff: lost")
        ? { status: 400, type: "invalid_request_error", message: "No." }
        : shell("ls"),
  );
  expect(await person.states()).toEqual({
    unknown: "ready",
    refused: "ready",
    lost: "failed",
    turns: "blocked",
    background: "blocked",
  });
});

it("Codex settles the sub-agent that it cuts off by ending", async () => {
  let started = () => {};
  const hasStarted = new Promise<void>((resolve) => {
    started = resolve;
  });
  const first = inTurn(delegate("job", "gAAAAABo-_x=="), say("Done."));
  const { person } = await work(
    "codex",
    packets({ job: NOT_IDEMPOTENT }),
    async (request) => {
      if (request.results.length > 0) await hasStarted;
      return first(request);
    },
    () => {
      started();
      return HANG;
    },
  );
  // On a slow machine Codex stops the hook early, and whoever comes next finishes its work.
  expect((await person.run("receive", "job")).json.error.message).toContain("It was cut off");
});
