import { expect, test } from "vitest";
import { folder, handoff } from "../support/in-process.js";

test.each([
  ["{claude: {fallback: codex}}", undefined],
  ["{claude: {fallback: kodex}}", "`kodex` is not an agent"],
  ["{claude: {fallback: Claude}}", "lead back to it"],
  ["{a: {fallback: b}, b: {fallback: c}, c: {fallback: b}}", "`b` lead back to it"],
])("the config with agents %s", async (agents, complaint) => {
  const repo = folder({ ".github/handoff.yml": `agents: ${agents}\n` });
  const { code, stderr } = await handoff(repo, "check", ".github/handoff.yml");
  expect([code === 0, stderr]).toEqual(complaint ? [false, expect.stringContaining(complaint)] : [true, ""]);
});
