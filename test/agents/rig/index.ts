import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { delimiter, join } from "node:path";
import { onTestFinished } from "vitest";
import { Person } from "../../support/dispatching.js";
import { type Env, isolatedEnv } from "../../support/environment.js";
import { writeFiles } from "../../support/git/files.js";
import type { Repo } from "../../support/git/repo.js";
import { createHub, type Hub } from "../../support/index.js";
import { Model } from "./model.js";
import type { Client, Script } from "./script.js";

export * from "./script.js";

export const CLIENTS: Client[] = ["claude", "codex"];

export interface RigOptions {
  /** More of `~/.codex/config.toml`: top-level keys, and then any tables. */
  codexConfig?: string;
}

/**
 * A machine with `claude`, `codex` and `handoff` on its PATH and a fresh HOME, where both agents talk to a model that
 * follows the script (see script.ts). It closes with the test.
 *
 *   const rig = await createRig(inTurn(write("a.txt", "Hello\n"), answer(receipt())));
 *   const repo = rig.hub.repo(packets({ greet: { to: "claude" } }));
 *   await rig.person(repo).run("dispatch");                     through handoff
 *   await rig.start(repo, ["claude", "-p"], "Say hello.");      or the program itself
 *   expect(rig.model.requests[0].prompt).toContain("…");
 */
export async function createRig(script: Script, options: RigOptions = {}): Promise<Rig> {
  if (Object.keys(networkInterfaces()).join() !== "lo")
    throw new Error("The agents may run only where loopback is the whole network. Use .ci/agents.");
  const model = new Model(script);
  await model.start();
  onTestFinished(() => model.stop());
  return new Rig(await createHub(), model, options);
}

export class Rig {
  /** The whole environment. Both keys are dummies. */
  readonly env: Env;

  constructor(
    readonly hub: Hub,
    readonly model: Model,
    { codexConfig = "" }: RigOptions,
  ) {
    const bin = hub.tempDir("bin");
    const launcher = `#!/bin/sh\nexec "${process.execPath}" "${join(hub.product, "dist/cli.js")}" "$@"\n`;
    writeFileSync(join(bin, "handoff"), launcher, { mode: 0o755 });
    writeFiles(hub.home, { ".codex/config.toml": codexSettings(model.url, codexConfig) });
    this.env = {
      ...isolatedEnv(hub.home),
      PATH: `${bin}${delimiter}${process.env.PATH}`,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      CLAUDE_CODE_MAX_RETRIES: "0",
      SCRIPTED_MODEL_KEY: "dummy",
    };
  }

  /** Someone who runs `handoff` in this repository. */
  person(repo: Repo, env: Env = {}): Person {
    return new Person(this.hub, repo, { env: { ...this.env, ...env } });
  }

  /** Await it for the exit and the output, or use `child` while it runs. */
  start(repo: Repo, [program, ...args]: string[], input = "", env: Env = {}) {
    return this.hub.processes.start(program, args, { cwd: repo.dir, input, env: { ...this.env, ...env } });
  }
}

function codexSettings(url: string, more: string): string {
  return `model_provider = "scripted"
check_for_update_on_startup = false
${more}

[model_providers.scripted]
name = "Scripted"
base_url = "${url}/v1"
env_key = "SCRIPTED_MODEL_KEY"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0

[analytics]
enabled = false

[feedback]
enabled = false
`;
}
