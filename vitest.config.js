import { configDefaults, defineConfig } from "vitest/config";

export default defineConfig({
  // The limit only catches a hang: most tests start the bundle and git many times over.
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    // These need more than Node and git, so .ci/workflows and .ci/agents run them.
    exclude: [...configDefaults.exclude, "test/workflows/**", "test/agents/**"],
    // Vitest would leave a core free, though a worker here mostly waits for the programs that it starts.
    maxWorkers: "100%",
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
