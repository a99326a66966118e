import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cloneWithUpstream } from "../bench/chains.js";
import { createHub } from "../support/index.js";

test.each(["chain", "fan-in"] as const)(
  "a %s of 150 is read whole, in far fewer than 150 calls to git",
  async (shape) => {
    const hub = await createHub();
    const clone = cloneWithUpstream(hub, shape, 150);
    const trace = join(hub.home, "git.log");
    const { json } = await hub.cli(clone, ["dispatch", "--format", "json"], { env: { GIT_TRACE: trace } });
    expect(readFileSync(json.sent[0].file, "utf8").match(/in one go/g)).toHaveLength(150);
    const calls = readFileSync(trace, "utf8").match(/built-in: git cat-file/g)?.length;
    expect(calls).toBeLessThan(75);
  },
);
