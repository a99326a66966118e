import { expect, test } from "vitest";
import { Git } from "../../src/git/git.js";
import { protectSnapshots } from "../../src/work/tree/protect.js";
import { takeSnapshot } from "../../src/work/tree/snapshot.js";
import { createHub } from "../support/index.js";

test("a snapshot outlasts garbage collection until it is released, and no ref leads to its uncommitted files", async () => {
  const repo = (await createHub()).repo({ "old/a.txt": "committed\n" });
  const git = new Git(repo.dir, { timeoutMs: 60_000 });
  const snapshots = ["first", "second"].map((text) => {
    repo.write({ "new/private.txt": text });
    return takeSnapshot(git);
  });
  protectSnapshots(git, "claim", snapshots.slice(0, 1));
  protectSnapshots(git, "claim", snapshots);
  expect(repo.git("rev-list", "--all", "--objects")).not.toContain("private.txt");

  const collect = () => {
    repo.git("reflog", "expire", "--expire=now", "--all");
    repo.git("gc", "--quiet", "--prune=now");
  };
  repo.git("reset", "--quiet", "--hard", "HEAD^");
  collect();
  const read = (path: string) => snapshots.map(({ files }) => git.maybe(["show", `${files}:${path}`]));
  expect([read("new/private.txt"), read("old/a.txt")]).toEqual([
    ["first", "second"],
    ["committed", "committed"],
  ]);

  protectSnapshots(git, "claim", []);
  collect();
  expect(read("new/private.txt")).toEqual([undefined, undefined]);
});
