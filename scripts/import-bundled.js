import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Bundled CommonJS still calls `require` for Node's own modules. */
export const REQUIRE_BANNER =
  'const require = process.getBuiltinModule ?? (await import("node:module")).createRequire(import.meta.url);';

/** Imports a TypeScript module of the project, which Node 20 cannot do by itself. */
export async function importBundled(entry) {
  const folder = mkdtempSync(join(tmpdir(), "handoff-script-"));
  const outfile = join(folder, "module.mjs");
  try {
    const banner = { js: REQUIRE_BANNER };
    await build({
      entryPoints: [join(root, entry)],
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
      banner,
    });
    return await import(pathToFileURL(outfile).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
