import { truncateSync } from "node:fs";
import { expect, test } from "vitest";
import { CommitTree } from "../../src/git/commit-tree.js";
import { Git } from "../../src/git/git.js";
import { MAX_INPUT_BYTES, TooLarge } from "../../src/text/input.js";
import { folder, handoff } from "../support/in-process.js";
import { createHub, packet } from "../support/index.js";

/** More than Node can read into one buffer. The file is sparse, so it takes no space. */
const HUGE = 3 * 2 ** 30;

function withHugeFile(path: string) {
  const place = folder({ "packets/small.md": packet({ id: "small" }), [path]: "" });
  truncateSync(place.path(path), HUGE);
  place.git("init", "--quiet");
  return place;
}

test.each(["packets/huge.md", ".github/handoff.yml"])(
  "a huge %s is not read, and its limit is named",
  async (path) => {
    const { stdout, stderr } = await handoff(withHugeFile(path), "check", "--fix");
    expect(stdout + stderr).toContain(`${path}:1:1`);
    expect(stdout + stderr).toContain(`The file has ${HUGE} bytes; the limit is 131072.`);
  },
);

test.each([["run"], ["import"], ["report", "small", "--lease", "x", "--file"]])(
  "%s refuses a huge file",
  async (...args) => {
    const place = withHugeFile("huge.md");
    const { code, stderr } = await handoff(place, ...args, place.path("huge.md"));
    expect([code, stderr]).toEqual([1, expect.stringContaining("is over 32 MiB")]);
  },
);

test("a huge file in a commit is not read, and its neighbours are", () => {
  const place = folder();
  place.git("init", "--quiet");
  const commit = place.commit({ a: "a", huge: Buffer.alloc(MAX_INPUT_BYTES + 1), z: "z" });
  const tree = new CommitTree(new Git(place.dir, { timeoutMs: 60_000 }), commit);
  expect(tree.read(["a", "huge", "z"])).toEqual([Buffer.from("a"), expect.any(TooLarge), Buffer.from("z")]);
});

test.each([["run", "-"], ["hook"]])("%s stops reading a standard input that never ends", async (...args) => {
  const hub = await createHub();
  const running = hub.cli(hub.repo(), args, { input: null });
  running.child.stdin?.write(Buffer.alloc(MAX_INPUT_BYTES + 1));
  expect(await running).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Standard input is over 32 MiB"),
  });
});
