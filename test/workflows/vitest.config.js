import { defineConfig } from "vitest/config";

// These need act, actionlint and zizmor, and a network namespace. Start them with .ci/workflows.
export default defineConfig({
  test: { include: ["test/workflows/*.test.ts"], testTimeout: 600_000 },
});
