import { defineConfig } from "vitest/config";

// These need Claude Code, Codex and a network namespace. Start them with .ci/agents.
export default defineConfig({
  test: {
    include: ["test/agents/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    testTimeout: 120_000,
  },
});
