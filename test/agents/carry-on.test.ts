import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { writeFiles } from "../support/git/files.js";
import { packet, receipt } from "../support/index.js";
import {
  answer,
  CLIENTS,
  createRig,
  inTurn,
  type Step,
  say,
  shell,
  tokens,
  tool,
  write,
} from "./rig/index.js";

const COMMANDS = {
  claude: "claude -p --permission-mode acceptEdits --autocompact 200000",
  // Unless it is required, Codex does not wait for a server, and the script is quicker than a model.
  codex:
    "codex exec --sandbox workspace-write --dangerously-bypass-hook-trust --config mcp_servers.handoff.required=true",
};
const ENGLISH = ["Never touch the billing tables.", "Keep the public signature."];
const CHINESE = Array.from(
  { length: 60 },
  (_, n) => `第${n}条：${"不得改动计费表的结构，也不得删除其中的任何一行数据。".repeat(4)}`,
);

/** Both clients are set up, and a person has told each to trust the repository. */
async function setUp() {
  const rig = await createRig(inTurn(), { codexConfig: "model_auto_compact_token_limit = 100000" });
  const repo = rig.hub.repo(config({ checks: { tests: ["cat", "first.txt", "second.txt"] } }));
  const person = rig.person(repo);
  await person.run("init", "--local", "--hooks", ...CLIENTS);
  writeFiles(rig.hub.home, {
    ".claude.json": JSON.stringify({ projects: { [repo.dir]: { hasTrustDialogAccepted: true } } }),
  });
  appendFileSync(
    join(rig.hub.home, ".codex/config.toml"),
    `\n[projects."${repo.dir}"]\ntrust_level = "trusted"\n`,
  );
  return { rig, repo, person };
}

it.each([
  ["claude", "codex", "English", ENGLISH],
  ["claude", "codex", "Chinese", CHINESE],
  ["codex", "claude", "Chinese", CHINESE],
] as const)(
  "%s stops half way, and %s finishes with its %s constraints",
  async (first, second, _, constraints) => {
    const { rig, repo, person } = await setUp();
    const content = packet({
      id: "rest",
      from: first,
      to: "anyone",
      local_only: true,
      ...NOT_IDEMPOTENT,
      conclusions: ["The first half is done (`first.txt`)."],
      constraints: [...constraints],
      must_pass: ["tests"],
      must_not_edit: ["config/**"],
    });
    // One writes the packet with our tool, and the other with its own.
    const handOff =
      first === "claude" ? tool("write", { id: "rest", content }) : write("packets/rest.md", content);
    rig.model.script = inTurn(write("first.txt", "1\n"), handOff, say("Stopped."));
    await rig.start(repo, COMMANDS[first].split(" "), "Begin.");
    expect(rig.model.requests[0].raw).not.toContain("packets wait");
    repo.write({ "first.txt": "one\n" });

    // The lease is read from what the model still has after the compaction.
    const report: Step = (request) =>
      tool("report", { id: "rest", lease: /--lease (\S+)/.exec(request.prompt)?.[1], receipt: receipt() })(
        request,
      );
    rig.model.requests.length = 0;
    rig.model.script = inTurn(
      tool("receive", { id: "rest" }),
      shell("echo before-compaction"),
      [shell("ls"), tokens(195_000, 50)],
      say("A summary."),
      write("config/x.yml", "x\n"),
      write("second.txt", "2\n"),
      report,
      say("Done."),
    );
    const { code, stderr } = await rig.start(repo, COMMANDS[second].split(" "), "Carry on.");
    expect(code, stderr).toBe(0);
    const { requests } = rig.model;
    const last = requests.at(-1);
    expect(requests[0].raw).toMatch(/(packets wait|交接包在等待).*`rest`/);
    expect(last?.raw).not.toContain("before-compaction");
    for (const request of [requests[1], last])
      expect(constraints.filter((each) => !request?.raw.includes(each))).toEqual([]);
    expect(requests[1].raw).toMatch(/F1: (\(check again: |（请重新核实：)`first.txt`/);
    expect(repo.has("config/x.yml")).toBe(false);
    expect((await person.run("log", "rest")).json.attempts, last?.results.join()).toMatchObject([
      { state: "done", verification: { passed: true, changed: ["second.txt"] } },
    ]);
  },
);

it.each(CLIENTS)("%s that `run` started answers for its own edits where the hooks are set up", async (to) => {
  const { rig, repo, person } = await setUp();
  const agents = { codex: { preset: "codex", args: ["--dangerously-bypass-hook-trust"] } };
  repo.write({ ...config({ agents }), ...packets({ job: { to, may_edit: [], ...NOT_IDEMPOTENT } }) });
  rig.model.script = inTurn(write("a.txt", "a\n"), answer(receipt()));
  expect((await person.run("run", "job")).json.results).toMatchObject([{ state: "failed" }]);
});
