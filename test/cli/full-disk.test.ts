import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isolatedEnv } from "../support/environment.js";
import type { Repo } from "../support/git/repo.js";
import { createHub, type Hub, packet } from "../support/index.js";

const constraints = Array.from(
  { length: 50 },
  (_, index) => `Leave the table number ${index} exactly as it is.`,
);
const LONG = packet({ id: "long", constraints });

/** No file may grow past so many blocks, so a longer write stops part of the way. */
function withLittleRoom(hub: Hub, repo: Repo, blocks: number, ...args: string[]) {
  const command = [process.execPath, join(hub.product, "dist/cli.js"), ...args];
  return hub.processes.start("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", ...command], {
    cwd: repo.dir,
    // Node itself would be stopped by the limit while it saves its compile cache.
    env: { ...isolatedEnv(hub.home), NODE_DISABLE_COMPILE_CACHE: "1" },
  });
}

test.each([
  ["route long --write", LONG],
  ["check --fix", LONG.replace("from: ", "from：")],
])("`%s` leaves a packet whole when the disk fills", async (command, text) => {
  const hub = await createHub();
  const repo = hub.folder({ "packets/long.md": text });
  const { code, stderr } = await withLittleRoom(hub, repo, 2, ...command.split(" "));
  expect([code, stderr]).toEqual([2, expect.stringContaining("EFBIG")]);
  expect(repo.read("packets/long.md")).toBe(text);
  expect(readdirSync(repo.path("packets"))).toEqual(["long.md"]);
});

test("no part of a prompt is left in the outbox when the disk fills", async () => {
  const hub = await createHub();
  // The ledger's copy of the prompt fits, since git compresses it.
  const repo = hub.repo({
    "packets/long.md": packet({ include_contents: ["log.txt"] }),
    "log.txt": "A line of the log.\n".repeat(2000),
  });
  const { code, stdout } = await withLittleRoom(hub, repo, 16, "dispatch", "--local");
  expect([code, stdout]).toEqual([1, expect.stringContaining("The outbox cannot be written")]);
  expect(readdirSync(repo.path(".git/handoff/rehearsal"))).toEqual([]);
});
