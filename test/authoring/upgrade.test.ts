import { expect, test } from "vitest";
import { parse } from "yaml";
import type { Repo } from "../support/git/repo.js";
import { createHub, type Hub } from "../support/index.js";

const init = async (hub: Hub, repo: Repo, ...args: string[]) =>
  (await hub.cli(repo, ["init", "--format", "json", ...args])).json;
const workflow = (name: string) => `.github/workflows/handoff-${name}.yml`;
const COPY = ".github/actions/handoff/action.mjs";

/** As 0.1.0 wrote it, less the steps and keys that record no choice. */
const OLD_DISPATCH = `name: Handoff dispatch

on:
  push:
    branches: ["release/c\\\\+\\\\+"]
  schedule:
    - cron: "17 */6 * * *"

jobs:
  dispatch:
    permissions:
      contents: write # 用于账本分支
    steps:
      - id: handoff
        uses: acme/handoff@v1
        with:
          mode: dispatch
          config: ci/rules.yml
`;

test("it restores the Action and the workflows as init chose them, and touches nothing else", async () => {
  const hub = await createHub();
  const repo = hub.repo();
  expect((await init(hub, repo, "--upgrade")).error.code).toBe("usage");
  await init(hub, repo, "--agent", "claude", "--lang", "zh", "--config", "ci/rules.yml");
  await init(hub, repo, "--agent", "codex", "--lang", "en", "--config", "ci/rules.yml", "--action", "a/b@v1");
  repo.commit({ "ci/rules.yml": "# mine\n", "packets/_template.md": "Mine.\n", "AGENTS.md": "Mine.\n" });
  const fresh = repo.git("rev-parse", "HEAD");
  const aged = [workflow("dispatch"), workflow("claude"), workflow("codex"), COPY];
  repo.commit({
    ...Object.fromEntries(aged.map((path) => [path, `${repo.read(path)}# old\n`])),
    [workflow("check")]: null,
  });

  const edit = `${repo.read(workflow("codex"))}# not committed\n`;
  repo.write({ [workflow("codex")]: edit });
  const refused = await hub.cli(repo, ["init", "--upgrade"]);
  expect([refused.code, refused.stderr]).toEqual([1, expect.stringContaining(workflow("codex"))]);
  expect([repo.git("status", "--porcelain").trim(), repo.read(workflow("codex"))]).toEqual([
    `M ${workflow("codex")}`,
    edit,
  ]);

  repo.commit();
  const result = await init(hub, repo, "--upgrade");
  expect([result.written, result.replaced.sort()]).toEqual([[workflow("check")], aged.sort()]);
  expect(await init(hub, repo, "--upgrade")).toMatchObject({ ok: true, written: [], replaced: [] });
  repo.commit();
  expect(repo.git("diff", "--name-only", fresh)).toBe("");
});

test("it reads the choices from an earlier version's workflow, and keeps one that is the user's own", async () => {
  const hub = await createHub();
  const repo = hub.repo({
    [workflow("dispatch")]: OLD_DISPATCH,
    [workflow("check")]: "# mine\n",
    "ci/rules.yml": "",
  });
  const result = await init(hub, repo, "--upgrade");
  expect(result).toMatchObject({
    replaced: [workflow("dispatch")],
    kept: [workflow("check")],
    todo: [
      { code: "action", message: expect.stringContaining("仍在使用 `acme/handoff@v1`") },
      { code: "review" },
    ],
  });
  const { on, jobs } = parse(repo.read(workflow("dispatch")));
  expect([on.push, "issues" in on]).toEqual([parse(OLD_DISPATCH).on.push, false]);
  expect(jobs.dispatch.steps.at(-1)).toEqual(parse(OLD_DISPATCH).jobs.dispatch.steps[0]);
  expect([repo.read(workflow("check")), repo.has(COPY)]).toEqual(["# mine\n", false]);

  repo.commit();
  await init(hub, repo, "--upgrade", "--action", "acme/handoff@v2");
  expect(repo.read(workflow("dispatch"))).toContain("uses: acme/handoff@v2");
});
