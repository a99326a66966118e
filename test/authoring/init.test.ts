import { linkSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import type { Repo } from "../support/git/repo.js";
import { createHub, type Hub, packet } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";

const init = async (hub: Hub, repo: Repo | string, ...args: string[]) =>
  (await hub.cli(repo, ["init", "--format", "json", ...args])).json;
const workflow = (repo: Repo, name: string) => parse(repo.read(`.github/workflows/handoff-${name}.yml`));
const codes = (result: { todo: { code: string }[] }) => result.todo.map(({ code }) => code);

test("with no agent, packets go out as issues, and a second run changes nothing", async () => {
  const hub = await createHub({ files: { ".gitignore": "dist\nnode_modules\n" } });
  const repo = hub.clone();
  const first = await init(hub, repo.path("."));
  expect(codes(first)).toEqual(["merge", "required-check", "pin", "packet"]);
  expect(parse(repo.read(".github/handoff.yml"))).toMatchObject({ default_target: "issue" });
  expect(workflow(repo, "check").on).toEqual({ pull_request: null, merge_group: null });
  expect(workflow(repo, "dispatch")).toMatchObject({
    on: { push: { branches: ["main"] }, issues: { types: ["closed"] }, workflow_dispatch: null },
    jobs: { dispatch: { permissions: { issues: "write" } } },
  });
  repo.commit();
  expect(repo.git("diff", "--name-only", "HEAD^").split("\n").sort()).toEqual([...first.written].sort());

  expect(await init(hub, repo.path("packets"))).toMatchObject({
    written: [],
    appended: [],
    kept: first.written,
  });
  expect(repo.git("status", "--porcelain")).toBe("");
});

test("the copy of the Action runs beside a CommonJS package.json, and passes the pull request that adds it", async () => {
  const hub = await createHub({ files: { "package.json": '{ "type": "commonjs" }' } });
  const repo = hub.clone();
  repo.git("switch", "--quiet", "--create", "set-up");
  await init(hub, repo, "--agent", "claude");
  repo.commit();
  repo.push();
  const event = hub.events.pullRequest(hub.openPull({}, { branch: "set-up" }));
  expect((await hub.action({ event })).code).toBe(0);

  const main = `.github/actions/handoff/${parse(repo.read(".github/actions/handoff/action.yml")).runs.main}`;
  const env = { PATH: process.env.PATH, INPUT_MODE: "no-such-mode" };
  const { stdout, stderr } = await hub.processes.start(process.execPath, [main], { cwd: repo.dir, env });
  expect({ stdout, stderr }).toEqual({ stdout: expect.stringContaining("no-such-mode"), stderr: "" });
  expect(repo.read(".github/actions/handoff/licenses.txt")).toContain("@actions/core");
});

test.each([
  ["claude", "ANTHROPIC_API_KEY"],
  ["codex", "OPENAI_API_KEY"],
])(
  "the %s receiver gives the agent no write access, and keeps text out of scripts",
  async (agent, secret) => {
    const hub = await createHub();
    const repo = hub.repo();
    const result = await init(hub, repo, "--agent", agent, "--action", "acme/handoff@v1");
    expect(codes(result).slice(0, 2)).toEqual(["secret", "pull-requests"]);
    expect(result.todo[0].message).toContain(secret);
    expect(repo.has(".github/actions")).toBe(false);
    expect(Object.keys(parse(repo.read(".github/handoff.yml")).agents)).toEqual([agent]);
    expect(workflow(repo, "dispatch").on).not.toHaveProperty("issues");

    const { permissions, jobs } = workflow(repo, agent);
    expect(permissions).toEqual({});
    expect(jobs.agent.permissions).toEqual({ contents: "read" });
    expect(jobs.agent.steps[1]).toMatchObject({ uses: "acme/handoff@v1", with: { mode: "render" } });
    const all = Object.values<{ steps: { run?: string }[]; outputs?: object }>(jobs);
    expect(all.flatMap(({ outputs = {} }) => Object.keys(outputs))).toEqual([
      "lease",
      "checks",
      "render-outcome",
      "pull-request",
      "commit",
    ]);
    expect(all.flatMap(({ steps }) => steps.map(({ run }) => run)).join("\n")).not.toContain("${{");
    expect(all.filter((job) => JSON.stringify(job).includes("secrets."))).toEqual([jobs.agent]);
  },
);

test("the dispatch workflow follows the default branch, not the current one", async () => {
  const hub = await createHub();
  hub.commit({}, { branch: "release/c++" });
  hub.origin.git("symbolic-ref", "HEAD", "refs/heads/release/c++");
  const [cloned, alone] = [hub.clone(), hub.repo()];
  alone.git("branch", "--move", "master");
  const branches = [];
  for (const repo of [cloned, alone]) {
    repo.git("switch", "--quiet", "--create", "topic");
    await init(hub, repo);
    branches.push(...workflow(repo, "dispatch").on.push.branches);
  }
  expect(branches).toEqual(["release/c\\+\\+", "master"]);
});

test("it keeps what exists, follows a kept config, and says what that leaves to do", async () => {
  const hub = await createHub();
  const config = "packets: 交接\ndefault_target: issue\n";
  const notes = "# Rules\r\n\r\nBe brief.";
  const repo = hub.repo({
    ".github/handoff.yml": config,
    ".github/workflows/handoff-check.yml": "# mine\n",
    ".gitignore": "*.mjs\n",
    "zizmor.yml": "rules: {}\n",
    "AGENTS.md": notes,
    "交接/old.md": packet(),
  });
  // A second name for the old file shows whether it was replaced whole or written in place.
  const second = hub.folder().path("notes.md");
  linkSync(repo.path("AGENTS.md"), second);
  const result = await init(hub, repo, "--agent", "codex");
  expect(readFileSync(second, "utf8")).toBe(notes);
  expect(result).toMatchObject({
    kept: [".github/handoff.yml", ".github/workflows/handoff-check.yml"],
    appended: ["AGENTS.md"],
  });
  expect(codes(result)).toEqual(expect.arrayContaining(["ignored", "agent", "ledger"]));
  expect(result.todo[0].message).toContain(".github/actions/handoff/action.mjs");
  expect(repo.git("diff", "--name-only")).toBe("AGENTS.md");
  expect([repo.has("交接/_template.md"), repo.has(".github/zizmor.yml")]).toEqual([true, false]);
  expect(workflow(repo, "codex").jobs.report.permissions.issues).toBe("write");

  const appended = repo.read("AGENTS.md");
  expect(appended.startsWith(`${notes}\r\n\r\n<!-- handoff:start -->\r\n`)).toBe(true);
  expect(appended).toContain("`交接/_template.md`");
  expect(appended).not.toMatch(/[^\r]\n/);
  await hub.cli(repo, ["ledger", "init", "--adopt"]);
  expect(codes(await init(hub, repo))).not.toContain("ledger");
  expect(repo.read("AGENTS.md")).toBe(appended);
});

test("--lang zh writes Chinese files, and later packets are Chinese too", async () => {
  const hub = await createHub();
  const repo = hub.folder();
  const { stdout } = await hub.cli(repo, ["init", "--lang", "zh"]);
  expect(stdout).toContain("已写入 `AGENTS.md`");
  expect(stdout).toContain("1. 运行 `git init`");
  expect(repo.read("AGENTS.md")).toContain("把工作交给另一个智能体");
  await hub.cli(repo, ["new", "配额", "--from", "a", "--to", "b"]);
  expect(repo.read("packets/配额.md")).toContain("## 已排除");
});

test("it writes through no link, and nothing at all after a refusal", async () => {
  const hub = await createHub();
  const outside = hub.folder({ "notes.md": "Mine.\n" });
  const repo = hub.repo({
    packets: { symlink: outside.dir },
    "AGENTS.md": { symlink: outside.path("notes.md") },
  });
  expect((await init(hub, repo)).error.code).toBe("unreadable");
  repo.commit({ packets: null });
  for (const args of [
    ["--action", "acme/handoff"],
    ["--action", "a/b@v1\nrun: x"],
    ["--agent", "x"],
    ["--config", "../c.yml"],
  ])
    expect((await init(hub, repo, ...args)).error.code).toBe("usage");
  expect(repo.git("status", "--porcelain")).toBe("");

  expect(codes(await init(hub, repo))).toContain("notes");
  expect([outside.read("notes.md"), outside.has("_template.md")]).toEqual(["Mine.\n", false]);
});

test("docs/agents.md shows the block that init writes", async () => {
  const hub = await createHub();
  const repo = hub.repo();
  await init(hub, repo);
  expect(readFileSync(join(projectRoot(), "docs/agents.md"), "utf8")).toContain(repo.read("AGENTS.md"));
});
