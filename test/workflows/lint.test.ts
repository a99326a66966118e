import { expect, test } from "vitest";
import { isolatedEnv } from "../support/environment.js";
import { createHub, type Hub } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";
import { PUBLISHED_ACTION } from "./act.js";

async function expectClean(hub: Hub, cwd: string): Promise<void> {
  for (const [program = "", ...args] of [
    ["actionlint"],
    ["zizmor", "--offline", "--strict-collection", ".github"],
  ]) {
    const { code, stdout, stderr } = await hub.processes.start(program, args, {
      cwd,
      env: isolatedEnv(hub.home),
    });
    expect(code, `${program}\n${stdout}${stderr}`).toBe(0);
  }
}

test("the project's own workflows pass actionlint and zizmor", async () => {
  await expectClean(await createHub(), projectRoot());
});

const variants = [[], ["--agent", "claude"], ["--agent", "codex"]]
  .flatMap((args) => [args, [...args, "--action", PUBLISHED_ACTION]])
  .flatMap((args) => ["en", "zh"].map((language) => [...args, "--lang", language].join(" ")));

test.each([...variants, "--agent codex --config ci/handoff.yml"])(
  "init %s passes actionlint and zizmor",
  async (args) => {
    const hub = await createHub();
    const repo = hub.repo();
    expect((await hub.cli(repo, ["init", ...args.split(" ")])).code).toBe(0);
    await expectClean(hub, repo.dir);
  },
);
