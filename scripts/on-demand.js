import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";

/** Installs packages that only one script needs into a cache, so that they stay out of everyone's install. */
export function installOnDemand(packages) {
  const name = createHash("sha256").update(packages.join()).digest("hex").slice(0, 12);
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "handoff-packets-dev", name);
  const stamp = join(folder, "installed");
  if (!existsSync(stamp)) {
    mkdirSync(folder, { recursive: true });
    const args = ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", ...packages];
    execFileSync("npm", args, { cwd: folder, stdio: ["ignore", 2, 2] });
    writeFileSync(stamp, packages.join("\n"));
  }
  return { folder, require: createRequire(stamp) };
}
