import { chmodSync, existsSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { SECRET } from "../support/dispatching.js";
import { check, tree } from "./tree.js";

const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
const inCopy = true;

function scene() {
  return tree(
    { ".gitignore": "out\n.env\n*.log\n", "lines.txt": LINES, "lib/a": "a\n", "mine.txt": "committed\n" },
    { "mine.txt": "uncommitted\n", "notes.txt": "untracked\n", ".env": "KEY=1\n" },
  );
}

test("the copy starts clean, with the user's history and settings, and shares no ref or setting", async () => {
  const { attempt, repo, sh } = scene();
  sh(`git config alias.hello '!echo "a \\\\ b"'; git tag v1; git remote add origin "$PWD"`);
  const script = `test -z "$(git status --porcelain)"; git hello > said; git describe --tags --abbrev=0 >> said
    git config user.name Other; git tag v2; ! git push -q origin HEAD:refs/heads/leak`;
  expect((await attempt(script, { inCopy })).state).toBe("done");
  expect(repo.read("said")).toBe(`${sh("git hello")}v1\n`);
  expect(sh("git for-each-ref --format='%(refname)'; git config --local user.name || true")).toBe(
    "refs/heads/main\nrefs/tags/v1\n",
  );
});

test.each(["remote.origin.pushurl", 'url."$PWD".pushInsteadOf'])(
  "a copy of uncommitted work cannot be pushed through %s",
  async (key) => {
    const { attempt, sh } = scene();
    sh(`git remote add origin "$PWD"; git config ${key} "$PWD"`);
    await attempt("git push -q origin HEAD:refs/heads/leak || true", { inCopy });
    expect(sh("git branch --list leak")).toBe("");
  },
);

test.each(["echo b >> lib/a", "rm lib/a"])(
  "`%s` outside a sparse checkout waits until that is widened",
  async (script) => {
    const { attempt, sh } = scene();
    sh("git sparse-checkout set --cone docs");
    const { why, keptEdits } = await attempt(script, { inCopy });
    expect(why).toMatch(/`lib\/a`.*git sparse-checkout add/);
    sh("git sparse-checkout add lib");
    expect((await attempt("true", { inCopy, isRetry: true, keptEdits })).state).toBe("done");
    expect(sh("git diff --name-only -- lib")).toBe("lib/a\n");
  },
);

test("an agent that leaves its first commit does not undo the user's uncommitted work", async () => {
  const { attempt, repo } = scene();
  const outcome = await attempt("git reset -q --hard main; touch b", { inCopy });
  expect(outcome).toMatchObject({
    state: "blocked",
    why: expect.stringContaining("`mine.txt`, `notes.txt`"),
  });
  expect([repo.read("mine.txt"), repo.read("notes.txt")]).toEqual(["uncommitted\n", "untracked\n"]);
});

test("an agent may delete its repository", async () => {
  const { attempt, repo } = scene();
  expect((await attempt("rm -rf .git; echo b > b", { inCopy })).state).toBe("done");
  expect(repo.read("b")).toBe("b\n");
});

test("a result in an ignored folder lands, and what setup made does not", async () => {
  const { attempt, repo } = scene();
  const terms = {
    inCopy,
    checks: [check("test -e out/result")],
    setup: ["sh", "-c", "touch setup.log made"],
    may_edit: [],
  };
  const outcome = await attempt("git clean -qfd; mkdir out; echo 42 > out/result", terms);
  expect(outcome).toMatchObject({ state: "done", keptFiles: undefined });
  expect([repo.read("out/result"), repo.has("setup.log"), repo.has("made")]).toEqual(["42\n", false, false]);
});

test("an empty folder lands too", async () => {
  const { attempt, repo } = scene();
  const outcome = await attempt("mkdir -p out/a cache/b", { inCopy, checks: [check("test -d cache/b")] });
  expect([outcome.state, repo.has("out/a"), repo.has("cache/b")]).toEqual(["done", true, true]);
});

test("what cannot land is kept and named, and no check passes on it", async () => {
  const { attempt, repo } = scene();
  const script =
    "echo KEY=2 > .env; git init -q inner; echo i > inner/i; echo s > lib/a; git stash -q; echo b > b";
  const { state, keptFiles } = await attempt(script, { inCopy });
  expect([state, repo.read("b"), repo.read(".env")]).toEqual(["done", "b\n", "KEY=1\n"]);
  expect([repo.read(`${keptFiles}/.env`), repo.read(`${keptFiles}/inner/i`)]).toEqual(["KEY=2\n", "i\n"]);
  expect(repo.read(`${keptFiles}/other-commits.diff`)).toContain("+s\n");
  const checked = await attempt("echo KEY=2 > .env", { inCopy, checks: [check("grep -q 2 .env")] });
  expect(checked).toMatchObject({
    state: "blocked",
    why: expect.stringContaining("without the agent's `.env`"),
  });
});

test("failed work keeps its ignored files too, and a new credential stays out of its patch", async () => {
  const { attempt, repo } = scene();
  const script = `echo b > b; echo l > a.log; echo ${SECRET} > debug.txt`;
  const { keptEdits, keptFiles } = await attempt(script, { inCopy, saysDone: false });
  expect(repo.read(keptEdits)).toContain("+b\n");
  expect(repo.read(keptEdits)).not.toContain(SECRET);
  expect([repo.read(`${keptFiles}/a.log`), repo.read(`${keptFiles}/debug.txt`)]).toEqual([
    "l\n",
    `${SECRET}\n`,
  ]);
});

test("work in a submodule stays in its copy, which is named", async () => {
  const library = tree({ "lib.txt": "old" });
  const { sh, attempt } = scene();
  sh(`git -c protocol.file.allow=always submodule -q add '${library.root}' vendor; git commit -qm x`);
  const init = "git -c protocol.file.allow=always submodule -q update --init";
  expect((await attempt(`${init}; touch b`, { inCopy })).state).toBe("done");
  const { state, keptEdits } = await attempt(`${init}; echo new > vendor/lib.txt`, { inCopy });
  expect([state, readFileSync(join(keptEdits, "vendor/lib.txt"), "utf8")]).toEqual(["blocked", "new\n"]);
  sh(`rm -rf '${keptEdits}'`);
});

test("a check that needs what the copy lacks blocks the work, and names it", async () => {
  const outcome = await scene().attempt("touch b", { inCopy, checks: [check("test -e .env -a -e b")] });
  expect(outcome).toMatchObject({ state: "blocked", why: expect.stringMatching(/`\.env`.*`setup`/) });
});

test("a forbidden change to the real tree is not verified, and another one is no obstacle", async () => {
  const { attempt, repo } = scene();
  const limits = { inCopy, must_not_edit: ["lib"] };
  expect((await attempt('echo x >> "$REAL/notes.txt"; touch b', limits)).state).toBe("done");
  expect(await attempt('echo x > "$REAL/lib/a"; touch c', limits)).toMatchObject({
    state: "blocked",
    why: expect.stringContaining("`lib/a`"),
  });
  expect(repo.has("c")).toBe(false);
});

test("edits that pass alone and fail together do not land, and the later packet gets the output", async () => {
  const { begin, repo } = tree({ "lib.sh": "old() { :; }\n", "use/a.sh": "old\n" });
  const terms = { inCopy, checks: [check("cat lib.sh use/*.sh | sh -e")], may_edit: ["lib.sh", "use"] };
  const [renames, calls] = [await begin({ id: "a", ...terms }), await begin({ id: "b", ...terms })];
  await renames.act("sed -i s/old/new/ lib.sh use/a.sh");
  await calls.act("echo old > use/b.sh");
  expect((await renames.finish()).state).toBe("done");
  const { state, verification, keptEdits } = await calls.finish();
  expect([state, repo.has("use/b.sh")]).toEqual(["failed", false]);
  expect(verification?.checks).toMatchObject([
    { merged: true, at_start: "passed", output: expect.stringContaining("old") },
  ]);
  expect(repo.read(keptEdits)).toContain("+old");
});

test("a file keeps its mode, its line ends and the bytes that a filter holds back", async () => {
  const { attempt, repo, sh, root } = tree({
    ".gitattributes": "*.nb filter=strip\n*.txt text\n",
    "a.nb": LINES,
    "a.txt": LINES,
    key: "1\n",
  });
  sh("git config filter.strip.clean 'sed /^local/d'; echo local >> a.nb; sed -i 's/$/\\r/' a.txt");
  chmodSync(join(root, "key"), 0o600);
  const script = "sed -i s/1/one/ a.nb a.txt key; chmod +x key; printf 'x\\nlocal x\\n' > b.nb";
  expect((await attempt(script, { inCopy })).state).toBe("done");
  const edited = LINES.replace("1", "one");
  expect(["a.nb", "a.txt", "b.nb"].map((path) => repo.read(path))).toEqual([
    `${edited}local\n`,
    edited.replaceAll("\n", "\r\n"),
    "x\nlocal x\n",
  ]);
  expect(statSync(join(root, "key")).mode & 0o777).toBe(0o700);
  expect((await attempt("rm a.nb", { inCopy })).state).toBe("blocked");
});

test("a folder becomes a file only if nothing of the user's is in it", async () => {
  const { attempt, repo, root } = scene();
  const script = "rm -r lib; echo file > lib; echo more >> mine.txt";
  repo.write({ "lib/debug.log": "mine\n" });
  const { state, keptEdits } = await attempt(script, { inCopy });
  expect([state, repo.read("lib/a"), repo.read("mine.txt")]).toEqual(["blocked", "a\n", "uncommitted\n"]);
  repo.write({ "lib/debug.log": null });
  expect((await attempt("true", { inCopy, isRetry: true, keptEdits })).state).toBe("done");
  expect([repo.read("lib"), existsSync(join(root, ".git/handoff-landing"))]).toEqual(["file\n", false]);
});

test.each(["cd lib && cat ../../BESIDE/data", "sh read.sh", "test -e linked/data"])(
  "the check `%s` needs a folder beside the repository, and leaves the work in doubt",
  async (script) => {
    const other = tree({ data: "1\n" });
    const fill = (text: string) => text.replace("BESIDE", basename(other.root));
    const { attempt, sh } = tree({
      "lib/a": "",
      "read.sh": fill('test -f "$(dirname "$PWD")/BESIDE/data"\n'),
    });
    sh(fill("ln -s ../BESIDE linked; git add -A; git commit -qm link"));
    expect(await attempt("touch b", { inCopy, checks: [check(fill(script))] })).toMatchObject({
      state: "blocked",
      why: expect.stringContaining("`../`"),
    });
    const own = check(fill("echo linked ../BESIDE; false"));
    expect((await attempt("touch b", { inCopy, checks: [own] })).state).toBe("failed");
    expect(other.repo.read("data")).toBe("1\n");
  },
);
