import { expect, test } from "vitest";
import { MERGES, SKILL_PATHS, upgradeHooks } from "../../src/authoring/setup/clients.js";
import { HOOK_SETTINGS } from "../../src/authoring/setup/hooks.js";
import { skillText } from "../../src/authoring/setup/skill.js";
import type { Repo } from "../support/git/repo.js";
import { createHub, type Hub } from "../support/index.js";

const init = async (hub: Hub, repo: Repo, ...args: string[]) =>
  (await hub.cli(repo, ["init", "--format", "json", ...args])).json;
const codes = (result: { todo: { code: string }[] }) => result.todo.map(({ code }) => code);
const merge = (path: string, text: string) => ({ ...MERGES.claude, ...MERGES.codex })[path]({ path, text });

const SETTINGS = ".claude/settings.json";
const RECORD = ".github/handoff-setup.json";
const TOML = ".codex/config.toml";
const OWN_HOOK = { matcher: "Bash", hooks: [{ type: "command", command: "./audit.sh" }] };

test("--local --hooks sets up both clients and no workflow, and a second run changes nothing", async () => {
  const hub = await createHub();
  const repo = hub.repo({ "CLAUDE.md": "Be brief.\n", ".mcp.json": '\uFEFF{"mcpServers": {}}' });
  const first = await init(hub, repo, "--local", "--hooks", "claude", "codex");
  expect(first).toMatchObject({ appended: ["CLAUDE.md"], merged: [".mcp.json"], kept: [] });
  expect([...first.written].sort()).toEqual([
    SKILL_PATHS.codex,
    SETTINGS,
    SKILL_PATHS.claude,
    TOML,
    ".codex/hooks.json",
    ".github/handoff-setup.json",
    ".github/handoff.yml",
    "AGENTS.md",
    "packets/_template.md",
  ]);
  expect(codes(first)).toEqual(["path", "trust-claude", "trust-codex", "sandbox", "packet"]);
  expect(repo.read("CLAUDE.md")).toBe(`Be brief.\n\n${repo.read("AGENTS.md")}`);
  expect(JSON.parse(repo.read(".codex/hooks.json"))).toEqual(HOOK_SETTINGS.codex);
  expect(repo.read(".mcp.json")).toMatch(/^\uFEFF\{.*--allow-run/s);

  repo.commit();
  await init(hub, repo, "--hooks", "codex", "--hooks", "claude");
  expect(await init(hub, repo, "--upgrade")).toMatchObject({ ok: true, written: [], replaced: [] });
  expect(repo.git("status", "--porcelain")).toBe("");
  expect((await init(hub, repo)).written).toContain(".github/workflows/handoff-dispatch.yml");
});

test("a file that cannot be merged stops everything, and a server of one's own is kept", async () => {
  const hub = await createHub();
  const repo = hub.repo({ [TOML]: "model = \n", ".mcp.json": { symlink: "elsewhere.json" } });
  const { code, stderr } = await hub.cli(repo, ["init", "--hooks", "codex", "--lang", "zh"]);
  expect([code, stderr]).toEqual([1, expect.stringContaining("第 1 行不是有效的 TOML")]);
  expect((await init(hub, repo, "--hooks", "claude")).error.message).toContain("It is a link");
  expect((await init(hub, repo, "--hooks", "claude", "--config", "c.yml")).error.code).toBe("usage");
  expect(repo.git("status", "--porcelain")).toBe("");

  repo.commit({ [TOML]: '[mcp_servers."handoff"]\ncommand = "mine"\n' });
  const result = await init(hub, repo, "--hooks", "codex");
  expect(result.kept).toEqual([TOML]);
  expect(codes(result)).toEqual(expect.arrayContaining(["allow-run", "required-check"]));
});

test("a CLAUDE.md that imports AGENTS.md or links to it gets no second block", async () => {
  const hub = await createHub();
  for (const file of ["See @AGENTS.md\n", { symlink: "AGENTS.md" }]) {
    const repo = hub.repo({ "AGENTS.md": "Mine.\n", "CLAUDE.md": file });
    expect(codes(await init(hub, repo, "--local"))).toEqual(["packet"]);
    expect(repo.git("diff", "--name-only")).toBe("AGENTS.md");
  }
});

test("a merge keeps every line that is there, with its indent and line ends", () => {
  const own = { model: "opus", hooks: { PreToolUse: [OWN_HOOK] }, permissions: { allow: ["mcp__handoffs"] } };
  const text = JSON.stringify({ big: 1, ...own }, null, "\t")
    .replace("1", "12345678901234567890")
    .replaceAll("\n", "\r\n");
  const merged = merge(SETTINGS, text);
  expect(JSON.parse(merged)).toMatchObject({
    model: "opus",
    hooks: {
      ...HOOK_SETTINGS.claude.hooks,
      PreToolUse: [OWN_HOOK, ...HOOK_SETTINGS.claude.hooks.PreToolUse],
    },
    permissions: { allow: ["mcp__handoffs", "mcp__handoff"] },
  });
  expect(merged).toContain("12345678901234567890");
  expect(merged).not.toMatch(/[^\r]\n|\n\t* /);
  expect(merge(SETTINGS, merged)).toBe(merged);

  const toml = '# mine\r\nbig = 9007199254740993\r\n[mcp_servers.docs]\r\ncommand = "docs" # why';
  expect(merge(TOML, toml).startsWith(`${toml}\r\n\r\n[mcp_servers.handoff]\r\n`)).toBe(true);
});

test("a narrower rule, a disabled server and a hook through npx are the user's choices", () => {
  const text = merge(SETTINGS, "")
    .replaceAll("handoff hook", "npx handoff hook")
    .replace("mcp__handoff", "mcp__handoff__check")
    .replace("enabledMcp", "disabledMcp");
  expect(merge(SETTINGS, text)).toBe(text);
  expect(upgradeHooks("claude", { path: SETTINGS, text })).toBe(text);
});

test.each([
  [SETTINGS, '{\n  "a": 1,\n}', "Line 3 is not valid JSON"],
  [SETTINGS, "// note\n{}", "Line 1 is not valid JSON"],
  [SETTINGS, '{"hooks": {},\n"hooks": {}}', "Line 2 repeats the key `hooks`"],
  [SETTINGS, "[]", "one JSON object"],
  [SETTINGS, '{"hooks": {"PreToolUse": {}}}', "`hooks.PreToolUse` is"],
  [SETTINGS, '{"permissions": {"allow": null}}', "`permissions.allow` is"],
  [".mcp.json", '{"mcpServers": []}', "`mcpServers` is"],
  [TOML, 'a = 1\nb = "', "Line 2 is not valid TOML"],
  [TOML, 'mcp_servers = { docs = { command = "docs" } }', "[mcp_servers.NAME]"],
])("%s is refused when it holds %j", (path, text, cause) => {
  expect(() => merge(path, text)).toThrow(cause);
});

test("--upgrade renews the skill and our hooks alone, once they are committed", async () => {
  const hub = await createHub();
  const repo = hub.repo({ [SKILL_PATHS.claude]: "Someone else's.\n" });
  await init(hub, repo, "--local", "--hooks", "codex", "--lang", "zh");
  const skill = repo.read(SKILL_PATHS.codex);
  const old = { matcher: "old", hooks: [{ type: "command", command: "handoff hook" }] };
  const slow = [{ hooks: [{ ...HOOK_SETTINGS.codex.hooks.SubagentStop[0].hooks[0], timeout: 99_999 }] }];
  const record = JSON.parse(repo.read(RECORD));
  record.written[SKILL_PATHS.codex] = skill.slice(0, 400);
  repo.write({
    [RECORD]: JSON.stringify(record),
    [SKILL_PATHS.codex]: skill.slice(0, 400),
    ".codex/hooks.json": JSON.stringify({ hooks: { PreToolUse: [old, OWN_HOOK], SubagentStop: slow } }),
    [TOML]: "# The server was removed.\n",
  });
  expect((await init(hub, repo, "--upgrade")).error.code).toBe("uncommitted");
  repo.commit();
  const result = await init(hub, repo, "--upgrade");
  expect(result).toMatchObject({ written: [], replaced: [SKILL_PATHS.codex, ".codex/hooks.json", RECORD] });
  expect(codes(result)).toEqual(["trust-codex", "review"]);
  expect(repo.read(SKILL_PATHS.codex)).toBe(skill);
  const { hooks } = HOOK_SETTINGS.codex;
  expect(JSON.parse(repo.read(".codex/hooks.json")).hooks).toEqual({
    ...hooks,
    PreToolUse: [...hooks.PreToolUse, OWN_HOOK],
    SubagentStop: slow,
  });
});

test.each(["en", "zh"] as const)("the packet in the %s skill has no findings", async (language) => {
  const hub = await createHub();
  const input = /```markdown\n(.*?)```/s.exec(skillText({ packets: "packets", language }))?.[1];
  const { json } = await hub.cli(hub.folder(), ["check", "-", "--format", "json"], { input });
  expect(json).toMatchObject({ ok: true, findings: [] });
});
