import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export function projectRoot(): string {
  return fileURLToPath(new URL("../../..", import.meta.url));
}

/** Copies the product away from node_modules, where a bundle that is not self-contained would still run. */
export function install(project: string, dir: string): string {
  if (!existsSync(join(project, "dist"))) throw new Error("dist/ is missing. Run: npm run bundle");
  const filter = (path: string) => path !== join(project, "dist", "types");
  for (const name of ["dist", "action.yml", "package.json"]) {
    cpSync(join(project, name), join(dir, name), { recursive: true, filter });
  }
  return dir;
}
