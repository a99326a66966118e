import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { CONFIG, promptOf, verdictOn } from "../check/project.js";
import { isolatedEnv } from "../support/environment.js";
import { createHub, light, packet, receipt } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";

describe("the prompt says how the work and the receipt leave", () => {
  test.each([
    ["repository_dispatch", "do not push: the workflow opens the pull request", "不要推送"],
    ["workflow_dispatch, workflow: a.yml", "do not push: the workflow opens the pull request", "不要推送"],
    ["command, command: [agent]", "read from your output", "从你的输出中读取"],
    ["issue", "a comment on this issue", "此 issue"],
    ["outbox", "`handoff receive a`", "`handoff receive a`"],
  ])("by %s", (target, english, chinese) => {
    const files = { [CONFIG]: `agents: { codex: { target: ${target} } }` };
    expect(promptOf("a", { ...files, a: light() })).toContain(english);
    expect(promptOf("a", { ...files, a: light({ task_summary: "改正安装指南里的错别字。" }) })).toContain(
      chinese,
    );
  });
});

test("an outbox agent that pastes the commands it is given gets its receipt stored", async () => {
  const hub = await createHub();
  const repo = hub.repo({ "packets/修 错字.md": packet(), "team.yml": "default_target: outbox\n" });
  const cli = `handoff() { "${process.execPath}" "${join(hub.product, "dist/cli.js")}" "$@"; }`;
  const paste = (line: string | undefined) =>
    hub.processes.start("sh", ["-c", `${cli}; ${line}`], { cwd: repo.dir, env: isolatedEnv(hub.home) });

  await paste("handoff dispatch --config team.yml");
  const receive = /`(handoff receive .*?)`/.exec(repo.read(".git/handoff/outbox/修 错字.md"))?.[1];
  const report = /handoff report .*/.exec((await paste(`${receive} --config team.yml`)).stderr)?.[0];
  expect(report).toMatch(/ --config team\.yml$/);
  repo.write({ "receipt.json": receipt() });
  expect(await paste(report)).toMatchObject({ code: 0, stdout: expect.stringContaining("is `done`") });
});

test("every config with agents that the manual shows is valid", () => {
  const folder = join(projectRoot(), "docs");
  const pages = readdirSync(folder).filter((name) => name.endsWith(".md"));
  const configs = pages
    .flatMap((name) => [...readFileSync(join(folder, name), "utf8").matchAll(/```yaml\n(.*?)```/gs)])
    .map(([, text = ""]) => text)
    .filter((text) => /^agents:/m.test(text));
  expect(configs.length).toBeGreaterThan(2);
  for (const config of configs) {
    const to = /^agents:\n +(\w+)/m.exec(config)?.[1];
    expect(verdictOn("a", { [CONFIG]: config, a: light({ to }) }).findings).toEqual([]);
  }
});
