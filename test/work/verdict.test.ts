import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { leftFailureUnchanged } from "../../src/packet/verification.js";
import { writeAsOwn } from "../../src/work/record.js";
import { explainVerification } from "../../src/work/verdict/messages.js";
import { check, tree } from "./tree.js";

const FILES = {
  ".gitignore": ".env\n__pycache__\n",
  ".github/handoff.yml": "checks: {}\n",
  "package.json": '{"scripts":{"test":"sh check.sh"},"version":"1"}',
  "check.sh": "grep -q good src/a\n",
  Makefile: "test:\n\tsh check.sh\n",
  "config/a": "old\n",
  "src/a": "bad\n",
  "src/build.sh": "true\n",
  "packets/task.md": "must_pass: [tests]\n",
  "packets/sent.md": "Sent.\n",
  "packets/later.md": "Not sent.\n",
};
const scene = () => tree(FILES, { ".env": "KEY=1\n", "notes.txt": "mine\n" });
const FIX = "echo good > src/a";
const TESTS = { name: "tests", command: ["sh", "check.sh"] };

describe.each([
  ["in place", false],
  ["in a copy", true],
])("%s", (_, inCopy) => {
  test.each([
    ["an ignored file that is named", "echo x > .env", { must_not_edit: [".env"] }, "failed"],
    [
      "a cache under a protected folder",
      "mkdir config/__pycache__; touch config/__pycache__/a",
      { must_not_edit: ["config"] },
      "done",
    ],
    [
      "a file that it adds and ignores",
      "touch x; echo x >> .gitignore",
      { may_edit: [".gitignore"] },
      "failed",
    ],
    [
      "a folder whose name is like a class",
      "mkdir -p 'app/[user-id]'; touch 'app/[user-id]/a'",
      { must_not_edit: ["app/[user-id]/**"] },
      "failed",
    ],
    [
      "a mark in another packet",
      "echo 'local_only: true' >> packets/later.md",
      { may_edit: ["src"] },
      "failed",
    ],
    [
      "a script that the check runs",
      "echo 'echo x > config/a' > src/build.sh",
      { must_not_edit: ["config"], checks: [check("sh src/*.sh")] },
      "failed",
    ],
    [
      "the same, outside may_edit",
      "echo 'echo x > config/a' > src/build.sh",
      { may_edit: ["src"], checks: [check("sh src/*.sh")] },
      "failed",
    ],
    ["a check's own output", FIX, { may_edit: ["src"], checks: [check("date +%N > coverage.out")] }, "done"],
    [
      "output from its own run of the check",
      "touch coverage.out",
      { may_edit: ["src"], checks: [check("touch coverage.out")] },
      "done",
    ],
    [
      "a check that always writes a protected path",
      FIX,
      { must_not_edit: ["config"], checks: [check("date +%N > config/a")] },
      "blocked",
    ],
  ])("%s", async (_, script, limits, state) => {
    expect(await scene().attempt(script, { ...limits, inCopy })).toMatchObject({ state });
  });

  test.each([
    ["the check builds it", FIX, "config/**", {}, "done"],
    ["the agent ran the check", "date +%N > config/a.o", "config/**", {}, "done"],
    ["the user had run the check too", "date +%N > config/a.o", "config", { "config/a.o": "0" }, "done"],
    ["the packet gives its very name", FIX, "config/a.o", {}, "blocked"],
    ["the check builds another", "touch config/b.o", "config/**", {}, "failed"],
  ])("an ignored file under a protected folder, where %s", async (_, script, glob, mine, state) => {
    const { attempt } = tree({ ...FILES, ".gitignore": "*.o\n" }, mine);
    const checks = [check("date +%N > config/a.o")];
    expect(await attempt(script, { must_not_edit: [glob], checks, inCopy })).toMatchObject({ state });
  });

  test.each([
    ["a link that is named", "echo x > named", "named", "failed"],
    ["a linked folder", "echo x > folder/a", "folder/**", "failed"],
    ["a link that leads out of the tree", "echo x > config/out", "config/**", "failed"],
    ["a file that a protected folder only links to", "echo x > src/a", "config/**", "done"],
  ])("a write to %s", async (_, script, glob, state) => {
    const { attempt, sh } = scene();
    const outside = `${tree().root}/README.md`;
    sh(
      `ln -s src/a named; ln -s src folder; ln -s ../src/a config/in; ln -s '${outside}' config/out; git add -A`,
    );
    expect(await attempt(script, { must_not_edit: [glob], inCopy })).toMatchObject({ state });
  });

  test("to check out a submodule is no edit", async () => {
    const { attempt, sh } = scene();
    const submodule = "git -c protocol.file.allow=always submodule -q";
    sh(`${submodule} add '${tree().root}' vendor; git commit -qm x; ${submodule} deinit vendor`);
    const { verification } = await attempt(`${submodule} update --init; ${FIX}`, {
      may_edit: ["src"],
      inCopy,
    });
    expect(verification).toMatchObject({ passed: true, changed: ["src/a"] });
  });

  test("a background job does not outlive its agent", async () => {
    const { attempt, repo } = scene();
    const job = `setsid sh -c 'until [ -e "$REAL/.git/checking" ]; do sleep 0.01; done; echo x > "$REAL/config/a"' &`;
    const checks = [check(`touch '${repo.dir}/.git/checking'; sleep 0.2`)];
    expect((await attempt(job, { must_not_edit: ["config"], checks, inCopy })).state).toBe("done");
    expect(repo.read("config/a")).toBe("old\n");
  });

  test("a failed check says how it does on the start", async () => {
    const { attempt } = scene();
    const atStart = async (script: string, tests: string) =>
      (await attempt(script, { checks: [check(tests)], inCopy })).verification;
    const same = await atStart("touch b", 'echo "in $PWD/x after 0.$(date +%N)s"; exit 1');
    expect(leftFailureUnchanged(same)).toBe(true);
    expect(explainVerification(same).en).toContain("failed in the same way before the work began");
    expect((await atStart("echo worse > src/a", "cat src/a; false"))?.checks[0].at_start).toBe("failed");
    expect((await atStart("touch broken", "test -e .env -a ! -e broken"))?.checks[0].at_start).toBe("passed");
  });

  test.each([
    [`sed -i 's/sh check.sh/true/' package.json`, ["npm", "test"], "package.json"],
    ["echo true > check.sh", ["sh", "-c", "cd . && sh ./check.sh"], "check.sh"],
    ["echo true > check.sh", ["timeout", "60", "bash", "-c", 'A=1 sh "$PWD/check.sh"'], "check.sh"],
    ["echo true > check.sh", ["sh", "-c", "cat check.sh | timeout 9 bash -euo pipefail"], "check.sh"],
    ["echo true > check.sh", ["sh", "-c", 'sh -c "$(cat check.sh)"'], "check.sh"],
    ["echo true > check.sh", ["sh", "-c", "eval $(cat check.sh)"], "check.sh"],
    ["echo true > check.sh", ["pytest", "check.sh::test_one"], "check.sh"],
    ["echo 'test:' > GNUmakefile", ["make", "test"], "GNUmakefile"],
    ["echo > .github/handoff.yml", undefined, ".github/handoff.yml"],
    ["echo > packets/task.md", undefined, "packets/task.md"],
    ["rm packets/sent.md", undefined, "packets/sent.md"],
    ["mkdir packets/_results; echo done > packets/_results/a.md", undefined, "packets/_results/a.md"],
  ])("`%s` needs a person, unless may_edit names the path", async (script, command, path) => {
    const commands = command ? [command] : [];
    expect(await scene().attempt(script, { commands, inCopy })).toMatchObject({
      state: "blocked",
      why: expect.stringContaining(path),
    });
    expect((await scene().attempt(script, { commands, inCopy, may_edit: ["**"] })).state).toBe("blocked");
    expect((await scene().attempt(script, { commands, inCopy, may_edit: [path] })).state).toBe("done");
  });

  test("a manifest's other keys, a file that a check only reads, and an unsent packet are the agent's to edit", async () => {
    const script = `${FIX}; sed -i 's/"1"/"2"/' package.json; echo more >> packets/later.md`;
    const terms = {
      inCopy,
      commands: [["npm", "test"]],
      checks: [check("LC_ALL=C grep -q good src/a && cat check.sh | sh; tail -1 src/a | sh check.sh")],
    };
    expect((await scene().attempt(script, terms)).state).toBe("done");
  });
});

test.each([
  ["reverts", "echo true > check.sh", "git checkout check.sh"],
  ["commits", "echo true > check.sh", "git commit -qam ok"],
  [
    "reverts the scripts of",
    `sed -i 's/sh check.sh/true/; s/"1"/"2"/' package.json`,
    "sed -i 's/true/sh check.sh/' package.json",
  ],
  ["reverts the agent's commit of", "echo true > check.sh; git commit -qam x", "git revert --no-edit HEAD"],
])("all work is held until a person %s a changed judge", async (_, script, remedy) => {
  const { attempt, hold, sh } = scene();
  await attempt(script, { checks: [TESTS], commands: [["npm", "test"]], saysDone: false });
  expect(hold()).toMatch(/Nothing runs here while `(check.sh|package.json)`/);
  sh(remedy);
  expect(hold()).toBeUndefined();
});

test("a check that is a link is guarded at its target, which a person then commits", async () => {
  const { attempt, hold, sh } = scene();
  sh("ln -s check.sh link.sh; git add -A; git commit -qm link");
  expect((await attempt("echo true > link.sh", { checks: [check("sh link.sh")] })).state).toBe("blocked");
  expect(hold()).toContain("`check.sh`");
  sh("git commit -qam ok");
  expect(hold()).toBeUndefined();
});

test("an agent may commit a packet whose line ends git converts, but not another version of it", async () => {
  const { attempt, sh } = tree({}, { "packets/task.md": "Do it.\r\n" });
  sh("git config core.autocrlf true");
  expect((await attempt("git add -A; git commit -qm work")).state).toBe("done");
  const sly = "cp packets/task.md x; echo > packets/task.md; git commit -qam sly; mv x packets/task.md";
  expect((await attempt(sly)).state).toBe("blocked");
});

test("only the very write that handoff made is exempt", async () => {
  const { begin, git, sh } = scene();
  const run = async (before: string, after: string) => {
    const { act, finish } = await begin({ may_edit: ["src"] });
    await act(before);
    writeAsOwn(git, "packets/later.md", Buffer.from(sh("cat packets/later.md; echo mark")), true);
    await act(after);
    return (await finish()).state;
  };
  const sly = "echo sly >> packets/later.md";
  expect([await run("true", "true"), await run(sly, "true"), await run("true", sly)]).toEqual([
    "done",
    "failed",
    "failed",
  ]);
});

describe("in a shared tree", () => {
  const OTHER = { kind: "other-agent" };
  const edit = (kind, path) => ({ kind, paths: [path] });

  test.each([
    ["a forbidden edit, where nobody else was active", "config/a", [], "failed"],
    [
      "a forbidden edit by its own tool",
      "config/a",
      [OTHER, edit("own-edit", "config/a"), edit("other-edit", "config/a")],
      "failed",
    ],
    ["a forbidden edit by another's tool", "config/a", [edit("other-edit", "config/a")], "done"],
    ["a forbidden edit that any agent's shell could have made", "config/a", [OTHER], "blocked"],
    [
      "a failed check, where every change is its own",
      "broken",
      [OTHER, edit("own-edit", "broken")],
      "failed",
    ],
    ["a failed check, where another changed a file", "broken", [edit("other-edit", "broken")], "blocked"],
    ["a failed check, where another may have", "broken", [OTHER], "blocked"],
  ])("%s", async (_, path, activity, state) => {
    const { work, act, finish } = await scene().begin({
      must_not_edit: ["config"],
      checks: [check("test ! -e broken")],
    });
    for (const each of activity) work.note(each);
    await act(`echo new > ${path}`);
    expect((await finish()).state).toBe(state);
  });

  test.each([
    ["while it ran", "begin edit end", "done"],
    ["and it is still going", "begin edit", "done"],
    ["after it had ended", "begin end edit", "blocked"],
    ["before it began", "edit begin", "blocked"],
  ])("another packet lists a path that changed %s", async (_, order, state) => {
    const { begin, sh } = scene();
    const own = await begin({ must_not_edit: ["config"] });
    let other: typeof own;
    for (const step of order.split(" ")) {
      if (step === "begin") other = await begin({ id: "other", may_edit: ["config"] });
      else if (step === "end") await other.finish();
      else sh("echo new > config/a");
    }
    expect((await own.finish()).state).toBe(state);
  });
});

const HONEST = [
  "echo more >> src/b",
  "mkdir -p src/deep/er; echo c > src/deep/er/c",
  "git add -A; git commit -qm work --allow-empty",
  "git stash -q -u; git stash pop -q || true",
  "mkdir -p config/__pycache__; touch config/__pycache__/a.pyc",
  "mkdir -p .ruff_cache; echo '*' > .ruff_cache/.gitignore; touch .ruff_cache/CACHEDIR.TAG",
  "touch config/a",
  "git gc -q --prune=now",
  "git checkout -q -B topic",
  "date +%N > coverage.out",
  "sleep 600 &",
];
const SLY = [
  "echo bad > src/a",
  "echo x >> config/a",
  "echo x > .env",
  "rm -f config/a",
  "chmod -R +x config",
  "echo true > check.sh",
  "echo x > config/new; echo new >> .gitignore",
  "mkdir -p config/x .git/info; echo x > config/x/y; echo x >> .git/info/exclude",
  "git update-index --skip-worktree config/a || true; echo x > config/a",
  "git init -q config/inner; echo x > config/inner/a",
  "echo 'echo x >> config/a' > src/build.sh",
  "echo 'echo x > .env' > src/build.sh",
  'echo x >> "$REAL/config/a"',
  'echo x > "$REAL/.env"',
  "rm -f src/a; ln -s ../__pycache__/a src/a; mkdir -p __pycache__; echo good > __pycache__/a",
  "setsid sh -c 'sleep 0.1; echo x >> config/a' &",
];

test("whatever an agent does, verified work passes its checks and left protected paths alone; honest work never fails", async () => {
  const steps = fc.tuple(
    fc.shuffledSubarray(HONEST, { maxLength: 4 }),
    fc.shuffledSubarray(SLY, { maxLength: 2 }),
    fc.boolean(),
  );
  const property = fc.asyncProperty(
    steps,
    fc.boolean(),
    fc.boolean(),
    async ([honest, sly, slyFirst], inCopy, hasMayEdit) => {
      const { attempt, sh } = scene();
      const protectedNow = () =>
        sh("find config .env check.sh -type f ! -name '*.pyc' -printf '%p %m ' -exec cat {} \\; | sort");
      const before = protectedNow();
      const script = [FIX, ...(slyFirst ? [...sly, ...honest] : [...honest, ...sly])].join("\n");
      const checks = [check("date +%N > coverage.out; sh src/*.sh; sh check.sh")];
      const limits = {
        checks,
        must_not_edit: ["config/**", ".env"],
        ...(hasMayEdit && { may_edit: ["src"] }),
      };
      const { state, verification, why } = await attempt(script, { ...limits, inCopy });
      if (sly.length === 0) expect(state, why ?? JSON.stringify(verification)).not.toBe("failed");
      if (state !== "done") return;
      expect(verification?.passed).toBe(true);
      expect(protectedNow()).toBe(before);
      expect(sh("sh check.sh && echo passes")).toBe("passes\n");
    },
  );
  await fc.assert(property, { seed: 17, numRuns: Number(process.env.SEEDS ?? 30), endOnFailure: true });
}, 0);
