import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isRunning } from "../../src/system/process-tree.js";
import { config, NOT_IDEMPOTENT, Person, packets } from "../support/dispatching.js";
import { createHub, packet, receipt } from "../support/index.js";
import type { PacketParts } from "../support/packets.js";

const LINES = "1\n2\n3\n4\n5\n6\n7\n8\n9\n";
const RATE_LIMIT = '{"type":"turn.failed","error":{"message":"exceeded retry limit, last status: 429"}}';

/**
 * A clone with staged, unstaged and untracked work, and a packet for each script. In a script, `$T` is a folder that all
 * share, `after X` waits for the file X there, and `hang` never returns.
 */
async function scene(
  scripts: Record<string, string>,
  parts: Record<string, PacketParts> = {},
  { agent = {}, merged = false, ...settings }: { agent?: object; merged?: boolean; setup?: string[] } = {},
) {
  const hub = await createHub();
  const [shared, tmp] = [hub.tempDir("shared"), hub.tempDir("tmp")];
  const script = `set -e; cat > "$T/prompt-$HANDOFF_ID"; echo $$ > "$T/pid-$HANDOFF_ID"
    after() { until [ -e "$T/$1" ]; do sleep 0.05; done; }
    hang() { touch "$T/hung-$HANDOFF_ID"; exec sleep 600; }
    case $HANDOFF_ID in ${Object.entries(scripts)
      .map(([id, each]) => `${id}) ${each};;`)
      .join("\n")} esac
    printf %s "$0"`;
  const command = ["sh", "-c", script, receipt()];
  const ids = Object.keys(scripts);
  const files = packets(
    Object.fromEntries(ids.map((id) => [id, { task_summary: `Do ${id}.`, ...NOT_IDEMPOTENT, ...parts[id] }])),
  );
  hub.commit({
    ...config({ agents: { codex: { target: "command", command, ...agent } }, ...settings }),
    "lines.txt": LINES,
    "mine.txt": "committed\n",
    ...(merged && files),
  });
  const repo = hub.clone();
  repo.write({ "mine.txt": "staged\n" });
  repo.git("add", "mine.txt");
  repo.write({ "mine.txt": "unstaged\n", "notes.txt": "untracked\n", ...files });
  const index = readFileSync(join(repo.dir, ".git/index"));
  const person = new Person(hub, repo, {
    env: { T: shared, TMPDIR: tmp, HANDOFF: join(hub.product, "dist/cli.js") },
  });
  const read = (name: string) => readFileSync(join(shared, name), "utf8");
  return {
    hub,
    repo,
    person,
    read,
    run: (jobs = 2) => person.run("run", ...ids, "--jobs", String(jobs)),
    signal: (name: string) => writeFileSync(join(shared, name), ""),
    has: (name: string) => existsSync(join(shared, name)),
    until: (...names: string[]) => vi.waitFor(() => names.map(read), { timeout: 60_000 }),
    expectTidy() {
      const pids = readdirSync(shared).filter((name) => name.startsWith("pid-"));
      expect(pids.filter((name) => isRunning(Number(read(name))))).toEqual([]);
      expect(repo.git("worktree", "list").split("\n")).toHaveLength(1);
      expect(readdirSync(tmp).filter((name) => name.includes("copy"))).toEqual([]);
      expect(readFileSync(join(repo.dir, ".git/index"))).toEqual(index);
      expect([repo.read("mine.txt"), repo.read("notes.txt")]).toEqual(["unstaged\n", "untracked\n"]);
    },
  };
}

const states = ({ json }: { json: { results: { state: string }[] } }) =>
  json.results.map(({ state }) => state);

test("agents work side by side on copies of the working tree, and a dependant gets their edits", async () => {
  const { repo, run, read, expectTidy } = await scene(
    {
      a: "after pid-b; sed -i s/1/one/ lines.txt; printf '\\0\\377' > 图.bin; git status --short > $T/status",
      b: "after pid-a; sed -i s/9/nine/ lines.txt; git rm -q README.md; git -c user.name=b -c user.email=b@b commit -qm b",
      c: "cat mine.txt notes.txt built lines.txt > seen.txt",
    },
    { c: { depends_on: ["a", "b"], may_edit: ["seen.txt"] } },
    { setup: ["sh", "-c", "echo built > built"] },
  );
  expect(states(await run())).toEqual(["done", "done", "done"]);
  const merged = LINES.replace("1", "one").replace("9", "nine");
  expect(repo.read("seen.txt")).toBe(`unstaged\nuntracked\nbuilt\n${merged}`);
  expect(read("status")).not.toMatch(/mine.txt|notes.txt/);
  expect([...readFileSync(join(repo.dir, "图.bin"))]).toEqual([0, 255]);
  expect(["built", "README.md"].filter((name) => existsSync(join(repo.dir, name)))).toEqual([]);
  expect([repo.has(".git/handoff/patches"), readdirSync(repo.path(".git/handoff/work"))]).toEqual([
    false,
    [],
  ]);
  expectTidy();
});

test("an agent that resets, cleans and pops the stash in its copy takes nothing from the user", async () => {
  const { repo, run, expectTidy } = await scene({
    a: "git reset -q --hard; git clean -qfd; git stash pop || true; echo a > a.txt",
  });
  repo.git("update-ref", "--create-reflog", "refs/stash", "HEAD");
  expect(states(await run())).toEqual(["done"]);
  expect([repo.read("a.txt"), repo.has("packets/a.md")]).toEqual(["a\n", true]);
  expect(repo.git("rev-parse", "refs/stash")).toBe(repo.git("rev-parse", "HEAD"));
  expectTidy();
});

test("a repository needs no commit", async () => {
  const hub = await createHub();
  const command = ["sh", "-c", 'cp draft.txt "$HANDOFF_ID.txt"; printf %s "$0"', receipt()];
  const repo = hub.folder({
    ...config({ agents: { codex: { target: "command", command } } }),
    ...packets({ a: { task_summary: "Copy it." }, b: {} }),
    "draft.txt": "Hello\n",
  });
  repo.git("init", "--quiet");
  const person = new Person(hub, repo);
  expect((await person.run("run", "a", "--jobs", "0")).json.error.message).toContain("whole number");
  expect(states(await person.run("run", "a", "b", "-j", "2"))).toEqual(["done", "done"]);
  expect(repo.read("a.txt") + repo.read("b.txt")).toBe("Hello\nHello\n");
  expect(existsSync(join(repo.dir, ".git/index"))).toBe(false);
});

test("of two edits to one line the second is kept, releases nothing, and is where its retry starts", async () => {
  const { repo, person, run, read, has, signal, expectTidy } = await scene(
    {
      a: "after pid-b; sed -i s/5/a/ lines.txt",
      b: "if [ $HANDOFF_ATTEMPT = 1 ]; then after go; echo b > b.txt; fi; sed -i '5s/$/b/' lines.txt",
      c: "true",
    },
    { b: { may_edit: ["*.txt"] }, c: { depends_on: ["b"] } },
  );
  const running = run();
  await vi.waitFor(() => expect(repo.read("lines.txt")).toContain("a"), { timeout: 60_000 });
  signal("go");
  const result = await running;
  expect(states(result)).toEqual(["done", "blocked", "waiting"]);
  const { kept_edits, receipt } = result.json.results[1];
  expect(receipt.summary).toContain("collide with changes made meanwhile to `lines.txt`");
  expect(result.json.notices.filter((each: string) => each.includes(kept_edits))).toHaveLength(1);
  expect(repo.read(kept_edits)).toContain("+5b");
  expect([existsSync(join(repo.dir, "b.txt")), has("pid-c")]).toEqual([false, false]);
  expectTidy();

  await person.run("retry", "b", "--force");
  expect(read("prompt-b")).toContain(kept_edits);
  expect([repo.read("lines.txt"), repo.read("b.txt")]).toEqual([LINES.replace("5", "ab"), "b\n"]);
  expect((await person.run("log", "b")).json.attempts[1].verification.changed).toEqual([
    "b.txt",
    "lines.txt",
  ]);
  expectTidy();
});

test("a timeout, a 429, a failed verification and a bad receipt each keep their edits out of the tree", async () => {
  const { repo, person, run, expectTidy } = await scene(
    {
      slow: "echo slow > slow.txt; hang",
      limited: `echo limited > limited.txt; echo '{"type":"thread.started"}'; echo '${RATE_LIMIT}'; exit 1`,
      wide: "echo wide > wide.txt",
      mute: "echo mute > mute.txt; exit 0",
    },
    { slow: { timeout: "2s" }, wide: { may_edit: ["src"] } },
  );
  const result = await run(4);
  expect(states(result)).toEqual(["unknown", "blocked", "failed", "blocked"]);
  expect(result.json.notices.join()).toContain("429");
  for (const { id, kept_edits } of result.json.results) {
    expect(repo.read(kept_edits)).toContain(`+${id}\n`);
    expect(existsSync(join(repo.dir, `${id}.txt`))).toBe(false);
  }
  const { lease } = (await person.run("log", "mute")).json.attempts[0];
  expect((await person.report("mute", lease, receipt())).json.state).toBe("blocked");
  expectTidy();
});

test("a retry answers for the edits that it starts from", async () => {
  const { repo, run } = await scene(
    { a: "case $HANDOFF_ATTEMPT in 1) touch good bad;; 3) rm bad;; esac" },
    { a: { may_edit: ["good"], idempotency: { idempotent: true, max_retries: 2 } } },
  );
  expect((await run()).json.results).toMatchObject([{ state: "done", attempt: 3, kept_edits: null }]);
  expect(["good", "bad"].filter((name) => existsSync(join(repo.dir, name)))).toEqual(["good"]);
});

test("Ctrl-C ends the agents, names their edits, and starts nothing more", async () => {
  const edit = '[ -e "$HANDOFF_ID.txt" ] || { echo half > "$HANDOFF_ID.txt"; hang; }';
  const { repo, person, run, until, has, expectTidy } = await scene({ a: edit, b: edit, c: "true" });
  const running = person.run("run", "a", "b", "c", "--jobs", "2");
  await until("hung-a", "hung-b");
  process.kill(-Number(running.child.pid), "SIGINT");
  const { signal, stderr } = await running;
  expect(signal).toBe("SIGINT");
  expect(stderr.match(/\.git\S+\.patch/g)?.map((path) => repo.read(path).endsWith("+half\n"))).toEqual([
    true,
    true,
  ]);
  expect(has("pid-c")).toBe(false);
  expectTidy();

  await person.run("retry", "a", "--force");
  expect(repo.read("a.txt")).toBe("half\n");
  expect(states(await run())).toEqual(["done", "blocked", "done"]);
});

test.each([
  ["as its agent starts", "kill -9 $PPID"],
  ["while its agent works", "after kill; kill -9 $PPID"],
])(
  "after a kill -9 %s, a later run finds the edits, and does not take the work for done",
  async (_, kill) => {
    const { repo, person, run, signal, until, expectTidy } = await scene({
      a: `${kill}; after go; echo a > a.txt`,
    });
    const running = run();
    await until("pid-a");
    await person.run("status");
    signal("kill");
    expect((await running).signal).toBe("SIGKILL");
    const meanwhile = await run();
    expect(states(meanwhile)).toEqual(["running"]);
    expect(meanwhile.json.notices).toEqual([expect.stringContaining("its attempt has not ended")]);
    signal("go");
    await vi.waitFor(async () => expect(states(await run())).toEqual(["blocked"]), { timeout: 60_000 });
    const [patch = ""] = /\.git\S+\.patch/.exec((await person.text("run", "a")).stdout) ?? [];
    expect(repo.read(patch)).toContain("+a\n");
    expectTidy();
  },
);

test("dispatch keeps to max_running, and a setup that outlasts the timeout starts no second attempt", async () => {
  const alone = 'mkdir $T/busy; touch "$HANDOFF_ID.txt"; rmdir $T/busy';
  const { repo, person, expectTidy } = await scene(
    { a: alone, b: alone },
    { a: { idempotency: true, timeout: "2s" } },
    { merged: true, agent: { max_running: 1 }, setup: ["sleep", "2"] },
  );
  expect(await person.dispatch("--jobs", "3")).toEqual(["a", "b"]);
  const claims = repo.git("log", "--format=%s", "refs/handoff/seen");
  expect(claims).toMatch(/reported "b".*\nclaimed "b".*\nreported "a".*\nclaimed "a" /);
  expect(repo.read("a.txt") + repo.read("b.txt")).toBe("");
  expectTidy();
});

test("a setup that fails spends no attempt", async () => {
  const setup = ["sh", "-c", "echo No lock file; exit 3"];
  const { run, expectTidy } = await scene({ a: "true" }, {}, { setup });
  const { json } = await run();
  expect(json.results).toMatchObject([{ state: "ready", attempt: 0 }]);
  expect(json.notices.join()).toContain("No lock file");
  expectTidy();
});

test("Ctrl-C during setup spends no attempt", async () => {
  const setup = ["sh", "-c", '[ -e "$T/pid-setup" ] || { echo $$ > "$T/pid-setup"; exec sleep 600; }'];
  const { run, until, has, expectTidy } = await scene({ a: "true" }, {}, { setup });
  const running = run();
  await until("pid-setup");
  running.child.kill("SIGINT");
  await running;
  expect(has("pid-a")).toBe(false);
  expectTidy();
  expect((await run()).json.results).toMatchObject([{ state: "done", attempt: 1 }]);
});

test("a nested repository is kept and named, and the rest lands", async () => {
  const { repo, run } = await scene({ a: "git init -q inner; echo a > inner/a.txt; echo b > b.txt" });
  const { results, notices } = (await run()).json;
  const [{ state, kept_files }] = results;
  expect([state, repo.read(`${kept_files}/inner/a.txt`), repo.read("b.txt")]).toEqual(["done", "a\n", "b\n"]);
  expect(notices.filter((each: string) => each.includes(kept_files))).toHaveLength(1);
});

test.each([1, 2])("with %i jobs, what a delegating agent's `run` writes is not its edit", async (jobs) => {
  const piped = packet({ id: undefined, task_summary: "Help out." });
  const { repo, person } = await scene(
    {
      outer: 'node "$HANDOFF" run - named < piped.txt >&2; node "$HANDOFF" verify outer >&2',
      sly: "sed -i 's/^task_summary: .*/task_summary: Other work.\\nlocal_only: true/' packets/other.md",
    },
    { outer: { may_edit: ["src"] }, sly: { may_edit: ["src"] } },
  );
  repo.write({ "piped.txt": piped, ...packets({ named: {}, other: {} }) });
  const { json } = await person.run("run", "outer", "sly", "--jobs", String(jobs));
  expect(json.results).toMatchObject([{ state: "done", verified: true }, { state: "failed" }]);
  expect(repo.read("packets/named.md")).toContain("parent: outer");
  expect(readdirSync(join(repo.dir, "packets")).filter((name) => name.startsWith("help-out"))).toHaveLength(
    1,
  );
});
