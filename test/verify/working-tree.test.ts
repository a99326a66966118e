import { chmodSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { Git } from "../../src/git/git.js";
import { changedPaths, takeSnapshot, withTemporaryObjects } from "../../src/git/snapshot.js";
import { runChecks } from "../../src/verify/checks.js";
import { endWork, startWork } from "../../src/verify/started-work.js";
import { finishWork } from "../../src/verify/verify.js";
import { SECRET } from "../support/dispatching.js";

const ATTEMPT = { id: "task", claim: "1", requires: { checks: [], must_not_edit: ["config/**"] } };

/** A repository in which the user has uncommitted work of every kind. */
function tree() {
  const root = mkdtempSync(join(tmpdir(), "handoff-test-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const git = new Git(root, { timeoutMs: 60_000, env: { GIT_CONFIG_GLOBAL: "/dev/null" } });
  const run = (line: string) =>
    git.text(["-c", "user.name=t", "-c", "user.email=t@example.com", ...line.split(" ")]);
  const write = (path: string, text = "new") => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  run("init --quiet");
  for (const path of ["config/a", "src/a", "dirty", "staged"]) write(path, "old");
  write(".gitignore", "build\n");
  run("add --all");
  run("commit --quiet --message=first");
  for (const path of ["dirty", "staged", "untracked"]) write(path, "the user's");
  run("add staged");
  return { root, git, run, write };
}

test("a snapshot leaves the index, HEAD and the files alone, and a temporary one leaves no object", () => {
  const { root, git, run } = tree();
  const state = () => [
    readFileSync(join(root, ".git/index")),
    run("--no-optional-locks status --porcelain=2 --branch"),
  ];
  const [before, objects] = [state(), run("count-objects")];
  const temporary = withTemporaryObjects(git, takeSnapshot);
  expect(run("count-objects")).toBe(objects);
  expect(startWork(git, ATTEMPT, false).start).toEqual(temporary);
  expect(state()).toEqual(before);
});

test.each([
  ["nothing but ignored files", ({ write }) => write("build/a"), []],
  ["committing the user's work", ({ run }) => [run("add --all"), run("commit -qm x")], []],
  ["a file that the user had edited", ({ write }) => write("dirty"), ["dirty"]],
  [
    "a deletion and a new file",
    ({ root, write }) => [rmSync(join(root, "untracked")), write("配置/a b")],
    ["untracked", "配置/a b"],
  ],
  ["a mode", ({ root }) => chmodSync(join(root, "config/a"), 0o755), ["config/a"]],
  ["a committed rename", ({ run }) => [run("mv config/a src/b"), run("commit -qm x")], ["config/a", "src/b"]],
  [
    "a commit that the files hide",
    ({ run, write }) => [write("config/a"), run("commit -qam x"), write("config/a", "old")],
    ["config/a"],
  ],
  [
    "assume-unchanged",
    ({ run, write }) => [run("update-index --assume-unchanged config/a"), write("config/a")],
    ["config/a"],
  ],
  [
    "skip-worktree",
    ({ run, write }) => [run("update-index --skip-worktree config/a"), write("config/a")],
    ["config/a"],
  ],
  ["ignoring a file", ({ write }) => write(".gitignore", "untracked"), [".gitignore"]],
  [
    "garbage collection",
    ({ run, write }) => [write("untracked"), run("gc --quiet --prune=now")],
    ["untracked"],
  ],
])("the changed paths after %s", (_, act, expected) => {
  const repo = tree();
  const work = startWork(repo.git, ATTEMPT, false);
  act(repo);
  expect(changedPaths(repo.git, work.start, takeSnapshot(repo.git, work.start))).toEqual(expected);
});

test("a retry answers for the edits of every attempt, and for nobody else's", () => {
  const { git, write } = tree();
  const attempt = (act: () => void, isRetry = true) => {
    const work = startWork(git, ATTEMPT, isRetry);
    act();
    return changedPaths(git, work.start, endWork(git, work).end);
  };
  expect(attempt(() => [write("config/a"), write("src/b")], false)).toEqual(["config/a", "src/b"]);
  write("config/by-someone-else");
  expect(attempt(() => write("src/c"))).toEqual(["config/a", "src/b", "src/c"]);
  startWork(git, ATTEMPT, true);
  write("src/before-a-crash");
  expect(attempt(() => write("config/a", "old"))).toEqual(["src/b", "src/before-a-crash", "src/c"]);
  expect(attempt(() => {}, false)).toEqual([]);
});

test("a tree that git cannot read leaves the work unverified", async () => {
  const { root, git } = tree();
  const work = startWork(git, ATTEMPT, false);
  writeFileSync(join(root, ".git/index"), "damaged");
  expect(await finishWork(git, work, true, "en")).toMatchObject({
    passed: false,
    error: expect.stringContaining("index"),
  });
});

const node = (code: string) => [process.execPath, "-e", code];

test("a check that hangs, floods, leaks or is missing gives a short, masked result", async () => {
  vi.stubEnv("DEPLOY_TOKEN", "of-no-known-shape");
  vi.stubEnv("INPUT_TOKEN", "the-action-has-this");
  onTestFinished(() => void vi.unstubAllEnvs());
  const leak = `console.error("\\x1b[31m${SECRET}\\x1b[0m", process.env.DEPLOY_TOKEN, process.env.INPUT_TOKEN)`;
  const [hangs, floods, leaks, missing] = await runChecks(
    {
      checks: [
        { name: "hangs", command: node("setInterval(() => {}, 1000)"), timeout: "1s" },
        {
          name: "floods",
          command: node(
            "fs.writeSync(1, Buffer.alloc(1e8, 'a line\\n')); console.log('the end'); process.exit(2)",
          ),
        },
        { name: "leaks", command: node(`${leak}; process.exit(1)`) },
        { name: "missing", command: ["no-such-program"] },
      ],
    },
    tmpdir(),
  );
  expect(hangs).toMatchObject({ outcome: "timed-out", detail: "1s" });
  expect(floods).toMatchObject({
    outcome: "failed",
    detail: "2",
    output: expect.stringMatching(/^….{1900,2000}the end$/s),
  });
  expect(leaks).toMatchObject({ outcome: "failed", output: "[secret] [secret] undefined" });
  expect(missing).toMatchObject({ outcome: "not-started", detail: expect.stringContaining("ENOENT") });
});

test("no check runs after a setup that fails", async () => {
  const checks = [{ name: "tests", command: ["true"] }];
  expect(await runChecks({ checks, setup: ["false"] }, tmpdir())).toMatchObject([
    { name: "setup", outcome: "failed" },
  ]);
  expect(await runChecks({ checks, setup: ["true"] }, tmpdir())).toEqual([
    { name: "tests", outcome: "passed" },
  ]);
});
