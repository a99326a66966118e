import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { isRunning } from "../../src/system/process-tree.js";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { writeFiles } from "../support/git/files.js";
import { packet, receipt } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";
import {
  answer,
  CLIENTS,
  type Client,
  createRig,
  HANG,
  inTurn,
  say,
  shell,
  tool,
  write,
} from "./rig/index.js";

// What `init --hooks` writes, as each program loads it.

const PROGRAMS = {
  claude: ["claude", "-p"],
  // Unless it is required, Codex does not wait for a server, and the script is quicker than a model.
  codex: "codex exec --sandbox workspace-write --config mcp_servers.handoff.required=true".split(" "),
};

/** A repository after `init --hooks`, which a person has told the program to trust. */
async function setUp(client: Client, lang: string) {
  const rig = await createRig(inTurn());
  const repo = rig.hub.repo({
    "CLAUDE.md": "Be brief.\n",
    ".claude/settings.json": '{ "permissions": { "allow": ["Bash(ls)"] } }\n',
    ".codex/config.toml": 'model_reasoning_effort = "low"\n',
  });
  await rig.person(repo).run("init", "--local", "--hooks", client, "--lang", lang);
  const projects = { [repo.dir]: { hasTrustDialogAccepted: true } };
  writeFiles(rig.hub.home, { ".claude.json": JSON.stringify({ projects }) });
  appendFileSync(
    join(rig.hub.home, ".codex/config.toml"),
    `[projects."${repo.dir}"]\ntrust_level = "trusted"\n`,
  );
  return { rig, repo };
}

it.each([
  ["claude", "codex", "en", "- handoff: Hand work to a later session", "Handing work to another agent"],
  ["codex", "claude", "zh", "- handoff: ", "## 把工作交给另一个智能体"],
] as const)(
  "%s lists the skill, and has %s do a packet through the tools",
  async (client, to, lang, skill, notes) => {
    const { rig, repo } = await setUp(client, lang);
    const caller = inTurn(
      client === "claude"
        ? { tool: "Skill", input: { skill: "handoff" } }
        : shell("cat .agents/skills/handoff/SKILL.md"),
      tool("write", { id: "greet", content: packet({ to, may_edit: ["a.txt"], ...NOT_IDEMPOTENT }) }),
      tool("run", { id: "greet" }),
      tool("recall", { query: "greeting" }),
      say("Done."),
    );
    const worker = inTurn(
      write("a.txt", "Hello\n"),
      answer(receipt({ conclusions: ["The greeting is in a.txt."] })),
    );
    rig.model.script = (request) => (request.client === client ? caller : worker)(request);
    const { stderr } = await rig.start(repo, PROGRAMS[client], "Hand this over.");

    const asked = rig.model.requests.filter((request) => request.client === client);
    expect(asked[0]?.raw, stderr).toContain(skill);
    expect(asked[0]?.raw).toContain(notes);
    // Codex shows neither these nor a skill's description at first, which is why AGENTS.md names the skill.
    if (client === "claude") expect(asked.at(-1)?.raw).toContain("load this server's tools");
    expect(asked.at(-1)?.raw).toContain("`handoff: ID`");
    const [, , ran, recalled] = asked.at(-1)?.results ?? [];
    expect(await rig.person(repo).states(), ran).toEqual({ greet: "done" });
    expect(ran).toMatch(/verified\W+true/);
    expect(recalled).toContain("The greeting is in a.txt.");
    expect(repo.read("a.txt")).toBe("Hello\n");
  },
);

it.each(CLIENTS)(
  "a packet run from %s inherits from its caller, and ends when the caller is interrupted",
  async (client) => {
    const { rig, repo } = await setUp(client, "en");
    const command = ["sh", "-c", "cat > .git/prompt; echo $$ > .git/pid; exec sleep 120"];
    repo.commit(config({ agents: { worker: { target: "command", command } } }));
    repo.write({
      ...packets({
        outer: { to: "worker", constraints: ["Keep the old key."] },
        inner: { to: "worker", ...NOT_IDEMPOTENT },
      }),
      ".git/pid": "",
    });
    rig.model.script = inTurn(tool("run", { id: "inner" }), HANG);
    const caller = rig.start(repo, PROGRAMS[client], "Hand this over.", { HANDOFF_ID: "outer" });
    await expect.poll(() => repo.read(".git/pid"), { timeout: 60_000 }).toMatch(/\n/);
    expect(repo.read(".git/prompt")).toContain("Keep the old key.");

    caller.child.kill("SIGINT");
    await caller;
    await expect.poll(() => isRunning(Number(repo.read(".git/pid"))), { timeout: 15_000 }).toBe(false);
    expect((await rig.person(repo).run("run", "inner")).json.results).toMatchObject([
      { state: "blocked", attempt: 1 },
    ]);
  },
);

it.each(["README.md", "README.zh.md"])("the commands at the top of %s work, in their order", async (page) => {
  const rig = await createRig(inTurn(write("a.txt", "Hello\n"), answer(receipt({ criteria: [] }))));
  const readme = readFileSync(join(projectRoot(), page), "utf8");
  const script = [...readme.matchAll(/```sh\n(handoff .*?)```/gs)].map(([, block]) => block).join("");
  const repo = rig.hub.repo();
  const { code, stdout, stderr } = await rig.start(repo, ["sh", "-ec", script]);
  expect(code, stdout + stderr).toBe(0);
  expect(repo.read("a.txt")).toBe("Hello\n");
});
