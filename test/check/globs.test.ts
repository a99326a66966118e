import { expect, test } from "vitest";
import { createHub } from "../support/index.js";
import { packet } from "../support/packets.js";
import { verdictOn } from "./project.js";

const PATHS =
  "config/cache.yml .github/CODEOWNERS app/[user-id]/page.tsx src/cache.ts src/list/a.ts src/db/schema.sql api/v1/a.ts src/vendor/a.c .env.example";
const FILES = {
  ...Object.fromEntries(PATHS.split(" ").map((path) => [path, ""])),
  ".gitignore": "# built\r\ndist/\r\n/vendor\r\n",
};
const findings = (keys: object) => verdictOn("task", { ...FILES, task: packet(keys) }).findings;

test.each([
  ["must_not_edit", "configs/**", "config/**"],
  ["must_not_edit", "./Config/", "config"],
  ["must_not_edit", "github/**", ".github/**"],
  ["must_not_edit", "config/cache.yaml", "config/cache.yml"],
  ["must_not_edit", "config/*.yaml", "config/*.yml"],
  ["must_not_edit", "*.sql", "**/*.sql"],
  ["must_not_edit", "db/**", "**/db/**"],
  ["must_not_edit", "app/[userid]/**", "app/[user-id]/**"],
  ["may_edit", "scr/**", "src/**"],
  ["may_edit", "src/Cache.ts", "src/cache.ts"],
])("%s: %s is taken for %s, which has no finding", (key, glob, similar) => {
  expect(findings({ [key]: [glob] })).toMatchObject([
    { code: "glob-unmatched", severity: "warning", message: expect.stringContaining(`\`${similar}\``) },
  ]);
  expect(findings({ [key]: [similar] })).toEqual([]);
});

test.each([
  ["must_not_edit", ".env"],
  ["must_not_edit", "src/dist/**"],
  ["must_not_edit", "vendor/**"],
  ["must_not_edit", "migrations/**"],
  ["must_not_edit", "{config,api}/**"],
  ["may_edit", "src/caches.ts"],
  ["may_edit", "api/v2/**"],
  ["may_edit", "db/**"],
])("%s: %s matches, is ignored, or may be yet to come", (key, glob) => {
  expect(findings({ [key]: [glob] })).toEqual([]);
});

test("a path that the task names is taken as meant", () => {
  expect(findings({ may_edit: ["configs/**"], task_summary: "Move the settings to configs/." })).toEqual([]);
});

test("a working tree and a commit give the same findings", async () => {
  const hub = await createHub();
  const repo = hub.repo(FILES);
  repo.git("checkout", "--quiet", "-b", "topic");
  repo.commit({ "packets/task.md": packet({ must_not_edit: ["configs/**", "*.sql", "vendor/**"] }) });
  const run = async (...args: string[]) =>
    (await hub.cli(repo, ["check", "--format", "json", ...args])).json.findings;
  expect(await run()).toHaveLength(2);
  expect(await run("--base", "main")).toEqual(await run());
});
