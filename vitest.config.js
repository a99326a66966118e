import { configDefaults, defineConfig } from "vitest/config";
import manifest from "./package.json" with { type: "json" };

/** What `npm run test:versions` repeats with another git and Node. There each command has a process of its own. */
const DEPEND_ON_VERSIONS = [
  "test/{git,system,work}/**/*.test.ts",
  "test/action/{edits,flow,git-credentials}.test.ts",
  "test/cli/{full-disk,install,mcp-run}.test.ts",
  "test/ledger/{clone,format-1}.test.ts",
  "test/reader/{limits,properties}.test.ts",
  "test/authoring/upgrade.test.ts",
];

/** `npm run test:fast` leaves these out, and every test that asks for a hub. */
const SLOW_WITHOUT_A_HUB = [
  "test/simulation/simulation.test.ts",
  "test/{system,work}/**",
  "test/reader/limits.test.ts",
];

/** These need more than Node and git, so .ci/workflows and .ci/agents run them. */
const NEED_OTHER_PROGRAMS = ["test/workflows/**", "test/agents/**"];

export default defineConfig(({ mode }) => ({
  // The bundler fills these in too.
  define: { VERSION: JSON.stringify(manifest.version), BUILD_ID: JSON.stringify(`${Date.now()}`) },
  test: {
    include: mode === "versions" ? DEPEND_ON_VERSIONS : ["test/**/*.test.ts"],
    exclude: [
      ...configDefaults.exclude,
      ...NEED_OTHER_PROGRAMS,
      ...(mode === "fast" ? SLOW_WITHOUT_A_HUB : []),
    ],
    globalSetup: mode === "fast" ? [] : "test/support/global-setup.ts",
    env: { TEST_MODE: mode },
    // No test mocks a module, so the files of one worker can share what it has loaded.
    isolate: false,
    unstubEnvs: true,
    // Vitest would leave a core free, though a worker here mostly waits for the programs that it starts.
    maxWorkers: "100%",
    // The limit only catches a hang.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));
