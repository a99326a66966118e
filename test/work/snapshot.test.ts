import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compare, differsOutside, pathsOf } from "../../src/work/tree/compare.js";
import { takeSnapshot, takeSnapshotSince, withObjectsIn } from "../../src/work/tree/snapshot.js";
import { tree } from "./tree.js";

const PROTECTED = { must_not_edit: ["nothing"] };

/** The user has uncommitted work of every kind. */
function scene() {
  const made = tree(
    {
      "config/a": "old",
      "src/a": "old",
      dirty: "old",
      staged: "old",
      ".gitignore": "build\n",
      "src/.gitignore": "*.o\r\n!keep.o\n/gen\n",
    },
    {
      dirty: "the user's",
      staged: "the user's",
      untracked: "the user's",
      "own/.gitignore": "*",
      "own/a": "a",
    },
  );
  made.repo.git("add", "staged");
  return made;
}

test("a snapshot leaves the index, HEAD and the files alone, and a temporary one leaves no object", () => {
  const { root, git, sh } = scene();
  const state = () => [
    readFileSync(join(root, ".git/index")),
    sh("git --no-optional-locks status --porcelain=2 --branch"),
  ];
  const [before, objects] = [state(), sh("git count-objects")];
  mkdirSync(join(root, ".git/elsewhere"));
  const temporary = takeSnapshot(withObjectsIn(git, join(root, ".git/elsewhere")));
  expect(sh("git count-objects")).toBe(objects);
  expect(takeSnapshot(git)).toEqual(temporary);
  expect(state()).toEqual(before);
});

test.each([
  ["mkdir build src/gen; touch build/a src/a.o src/gen/a own/b", []],
  ["mkdir -p src/x/gen; touch a.o src/x/keep.o src/x/gen/a", ["a.o", "src/x/gen/a", "src/x/keep.o"]],
  ["git add --all; git commit -qm x", []],
  ["echo new > dirty", ["dirty"]],
  ["rm untracked; mkdir 配置; touch '配置/a b'", ["untracked", "配置/a b"]],
  ["chmod +x config/a", ["config/a"]],
  ["git mv config/a src/b; git commit -qm x", ["config/a", "src/b"]],
  ["echo new > config/a; git commit -qm x config/a; printf old > config/a", ["config/a"]],
  ["git update-index --assume-unchanged config/a; echo new > config/a", ["config/a"]],
  ["git update-index --skip-worktree config/a; echo new > config/a", ["config/a"]],
  ["echo untracked >> .gitignore", [".gitignore"]],
  ["touch hidden; echo hidden >> .gitignore", [".gitignore", "hidden"]],
  ["touch hidden; mkdir -p .git/info; echo hidden > .git/info/exclude", ["hidden"]],
  ["mkdir x; echo '*' > x/.gitignore; touch x/a", ["x/.gitignore", "x/a"]],
  ["mkdir .pytest_cache; cd .pytest_cache; echo '*' > .gitignore; touch CACHEDIR.TAG a", []],
  ["echo new > untracked; git gc --quiet --prune=now", ["untracked"]],
  [
    "rm -r config; ln -s src config; rm dirty; mkdir dirty; touch dirty/a",
    ["config", "config/a", "dirty", "dirty/a"],
  ],
  ["git init -q inner; touch inner/a b", ["b", "inner", "inner/a"]],
  ["git worktree add -q --detach .claude/worktrees/a", []],
])("after `%s` the changed paths are %j", async (script, expected) => {
  const { verification } = await scene().attempt(script, PROTECTED);
  expect(verification).toMatchObject({ passed: true, changed: expected });
});

test("an uncommitted change inside a submodule is seen", async () => {
  const library = tree({ "lib.txt": "old" });
  const { sh, attempt, git } = tree();
  sh(`git -c protocol.file.allow=always submodule -q add '${library.root}' vendor; git commit -qm x`);
  expect(differsOutside(git, "HEAD", "packets")).toBe(false);
  const { verification } = await attempt("echo new > vendor/lib.txt", { must_not_edit: ["vendor"] });
  expect(verification?.forbidden).toEqual([{ path: "vendor/lib.txt", glob: "vendor" }]);
  expect(differsOutside(git, "HEAD", "packets")).toBe(true);
});

test("the cache's look at the tree sees a file that git is told to skip", () => {
  const { git, sh } = tree({}, { "packets/a.md": "a" });
  expect(differsOutside(git, "HEAD", "packets")).toBe(false);
  sh("git update-index --skip-worktree README.md; echo new > README.md");
  expect(differsOutside(git, "HEAD", "packets")).toBe(true);
});

test("against a commit, a file is left out only if it was ignored and still is", () => {
  const { git, sh } = tree({ ".gitignore": "was\nstill\nforced\n" });
  sh("printf 'now\\nstill\\nforced\\n' > .gitignore; touch was now still forced; git add -f forced");
  const committed = git.text(["rev-parse", "HEAD^{tree}"]);
  const changes = compare(git, { files: committed, committed }, takeSnapshotSince(git, "HEAD"));
  expect(pathsOf(changes)).toEqual([".gitignore", "forced", "now", "was"]);
});

test("a retry answers for the edits of every attempt, and for nobody else's", async () => {
  const { sh, attempt, begin } = scene();
  const limits = { must_not_edit: ["config"], checks: [{ name: "tests", command: ["test", "-e", "fixed"] }] };
  const changed = async (script: string, isRetry = true) =>
    (await attempt(script, { ...limits, isRetry })).verification?.changed;
  expect(await changed("echo new > config/a; touch src/b src/mended", false)).toEqual([
    "config/a",
    "src/b",
    "src/mended",
  ]);
  sh("touch config/by-someone-else; echo by-the-user > src/mended");
  expect(await changed("touch src/c")).toEqual(["config/a", "src/b", "src/c"]);
  await begin({ ...limits, isRetry: true });
  sh("touch src/before-a-crash");
  expect(await changed("printf old > config/a; touch fixed")).toEqual([
    "fixed",
    "src/b",
    "src/before-a-crash",
    "src/c",
  ]);
  expect(await changed("true", false)).toEqual([]);
});

test("a forbidden edit that may date from after a crash is in doubt", async () => {
  const { sh, attempt, begin } = scene();
  await begin({ must_not_edit: ["config"] });
  sh("echo new > config/a");
  expect(await attempt("true", { must_not_edit: ["config"], isRetry: true })).toMatchObject({
    state: "blocked",
  });
});

test("a tree that git cannot read leaves the work unverified", async () => {
  const { root, begin } = scene();
  const { finish } = await begin(PROTECTED);
  writeFileSync(join(root, "b"), "");
  writeFileSync(join(root, ".git/index"), "damaged");
  expect(await finish()).toMatchObject({ state: "blocked", why: expect.stringContaining("index") });
});
