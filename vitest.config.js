import { defineConfig } from "vitest/config";

export default defineConfig({
  // The limit only catches a hang: most tests start the bundle and git many times over.
  test: { include: ["test/**/*.test.ts"], testTimeout: 180_000, hookTimeout: 180_000 },
});
