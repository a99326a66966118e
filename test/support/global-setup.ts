import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { install, projectRoot } from "./runner/install.js";

/** One copy of a fresh bundle serves every test, so that from Node 22 on it is compiled only once. */
export default function setUp(): () => void {
  execFileSync(process.execPath, [join(projectRoot(), "scripts/bundle.js"), "--if-stale"], {
    stdio: "inherit",
  });
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "handoff-tests-")));
  process.env.TEST_PRODUCT = install(projectRoot(), join(dir, "product"));
  process.env.TEST_COMPILE_CACHE = join(dir, "compiled");
  return () => rmSync(dir, { recursive: true, force: true });
}
