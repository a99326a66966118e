import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { main } from "../../src/cli/command-line.js";
import { isolatedEnv } from "./environment.js";
import type { Files } from "./git/files.js";
import { Repo } from "./git/repo.js";
import { parseJson } from "./runner/cli.js";

/** A folder that goes away with the test. */
export function folder(files: Files = {}): Repo {
  const dir = realpathSync(mkdtempSync(join(tmpdir(), "handoff-folder-")));
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  return new Repo(dir).write(files);
}

/** Runs a command from src/ in this process. For one that needs a remote, an agent or the bundle, use `hub.cli`. */
export async function handoff({ dir }: Repo, ...args: string[]) {
  const env = isolatedEnv(dir);
  for (const name of Object.keys({ ...process.env, ...env }))
    if (!/^(TEST_|VITEST|TMPDIR)/.test(name)) vi.stubEnv(name, env[name]);
  const printed = { stdout: "", stderr: "" };
  const output = (name: keyof typeof printed) => ({
    write(text: string | Uint8Array) {
      printed[name] += Buffer.from(text);
    },
  });
  const code = await main(args, { cwd: () => dir, stdout: output("stdout"), stderr: output("stderr") });
  vi.unstubAllEnvs();
  return { code, ...printed, json: parseJson(printed.stdout) };
}
