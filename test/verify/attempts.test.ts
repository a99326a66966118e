// Whole commands, for what spans attempts, processes or working trees.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isRunning } from "../../src/system/process-tree.js";
import { config, NOT_IDEMPOTENT, Person, packets } from "../support/dispatching.js";
import { Repo } from "../support/git/repo.js";
import { createHub, receipt } from "../support/index.js";
import { unpackRelease } from "../support/releases.js";

/** In a script, `done` prints a receipt, `after X` waits for the file X in `$T`, and `handoff` is the CLI. */
async function scene(scripts: Record<string, string>, parts = {}, { agent = {}, ...settings } = {}) {
  const hub = await createHub();
  const shared = hub.tempDir("shared");
  const script = `set -e; cat > /dev/null; echo "$HANDOFF_ID $HANDOFF_MODEL" >> "$T/started"; echo $$ > "$T/pid"
    after() { until [ -e "$T/$1" ]; do sleep 0.05; done; }; handoff() { node "$HANDOFF" "$@" >&2; }; say="$0"
    case $HANDOFF_ID in ${Object.entries(scripts)
      .map(([id, each]) => `${id}) ${each};;`)
      .join("\n")} esac
    printf %s "$say"`;
  const codex = { target: "command", command: ["sh", "-c", script, receipt()], ...agent };
  const repo = hub.repo({ ...config({ agents: { codex }, ...settings }), "check.sh": "test -e fixed\n" });
  repo.write(
    packets(Object.fromEntries(Object.keys(scripts).map((id) => [id, { ...NOT_IDEMPOTENT, ...parts[id] }]))),
  );
  const env = {
    T: shared,
    TMPDIR: hub.tempDir("tmp"),
    HANDOFF: join(hub.product, "dist/cli.js"),
    QUESTION: receipt({ status: "blocked", summary: "Which week?" }),
  };
  const read = (name: string) => readFileSync(join(shared, name), "utf8");
  return {
    hub,
    repo,
    env,
    person: new Person(hub, repo, { env }),
    started: () => read("started").trim().split(/ *\n/),
    signal: (name: string) => writeFileSync(join(shared, name), ""),
    until: (name: string) =>
      vi.waitFor(() => expect(existsSync(join(shared, name))).toBe(true), { timeout: 60_000 }),
    ended: () => vi.waitFor(() => expect(isRunning(Number(read("pid")))).toBe(false), { timeout: 60_000 }),
  };
}

const states = ({ json }) => json.results.map(({ state }) => state);
const checks = { tests: ["sh", "check.sh"] };

test("an agent that drops its own check and asks a question is not run on its version", async () => {
  const weaken = `[ $HANDOFF_ATTEMPT != 1 ] || { sed -i /must_pass/,+1d packets/a.md; say=$QUESTION; }`;
  const { person, repo, started } = await scene(
    { a: weaken },
    { a: { must_pass: ["tests"], local_only: true } },
    { checks },
  );
  const original = repo.read("packets/a.md");
  await person.run("run", "a");
  expect((await person.text("answer", "a", "The last.")).stdout).toContain(
    "Nothing runs here while `packets/a.md`",
  );
  expect(started()).toEqual(["a"]);
  repo.write({ "packets/a.md": original });
  expect((await person.run("run", "a")).json.results).toMatchObject([{ state: "failed", attempt: 2 }]);
});

test("a packet with no limits cannot rewrite the check of the next, unless a person accepts that", async () => {
  const { person, started } = await scene(
    { a: "echo true > check.sh", b: "true" },
    { b: { must_pass: ["tests"] } },
    { checks },
  );
  expect(states(await person.run("run", "a", "b"))).toEqual(["blocked", "ready"]);
  expect(started()).toEqual(["a"]);
  await person.run("resolve", "a", "--as", "done", "--reason", "The check was wrong.");
  expect((await person.text("run", "b")).stdout).toContain("b: done (attempt 1, verified, no file changed");
});

test("retries stop once two attempts have left a failure as it was before them", async () => {
  const a = { must_pass: ["tests"], idempotency: { idempotent: true, max_retries: 3 } };
  const { person, started } = await scene(
    { a: "date +%N > tried" },
    { a },
    { checks, agent: { models: ["small", "large"] } },
  );
  expect((await person.text("run", "a")).stdout).toContain(
    "It failed in the same way before the work began.",
  );
  expect(started()).toEqual(["a small", "a large"]);
});

test("a result that changed files is not reused once they are reverted", async () => {
  const same = (task: string) => ({ idempotency: true, cache_ttl: "1h", task_summary: task });
  const [edits, reads] = [same("Write the report."), same("Count the calls.")];
  const { person, repo } = await scene(
    { a: "touch report", again: "touch report", b: "true", reused: "true" },
    { a: edits, again: edits, b: reads, reused: reads },
  );
  await person.run("run", "a");
  repo.write({ report: null });
  expect((await person.run("run", "b", "reused")).json.results).toMatchObject([
    { attempt: 1 },
    { state: "done", attempt: 0 },
  ]);
  await person.run("run", "again");
  expect(repo.has("report")).toBe(true);
});

test("a dependant waits while the edits that it needs are in a failed parent's patch, and nothing runs twice", async () => {
  const { person, repo, started } = await scene(
    {
      outer: "handoff run inner; [ $HANDOFF_ATTEMPT = 2 ]",
      inner: "echo 42 > inner.txt",
      next: "cp inner.txt next.txt",
    },
    { next: { depends_on: ["inner"] }, inner: { local_only: true, parent: "outer" } },
  );
  expect(states(await person.run("run", "outer", "--jobs", "2"))).toEqual(["failed"]);
  const waiting = await person.run("run", "inner", "next");
  expect(waiting.json.results).toMatchObject([
    { state: "done" },
    { state: "waiting", note: expect.stringContaining("another working tree") },
  ]);
  expect(waiting.code).toBe(1);
  expect((await person.run("retry", "outer", "--force")).json.sent).toMatchObject([{ state: "done" }]);
  expect(states(await person.run("run", "next"))).toEqual(["done"]);
  expect([repo.read("next.txt"), started()]).toEqual(["42\n", ["outer", "inner", "outer", "next"]]);
});

test("a dependant waits for edits that were made in a linked worktree", async () => {
  const local = { local_only: true };
  const { hub, person, repo, env } = await scene(
    { a: "touch a.txt", b: "test -e a.txt" },
    { a: local, b: { ...local, depends_on: ["a"] } },
  );
  repo.commit();
  const linked = new Repo(hub.tempDir("linked"));
  repo.git("worktree", "add", "--quiet", "-b", "side", linked.dir);
  expect(states(await new Person(hub, linked, { env }).run("run", "a", "--jobs", "2"))).toEqual(["done"]);
  expect(states(await person.run("run", "b"))).toEqual(["waiting"]);
  linked.commit();
  repo.git("merge", "--quiet", "side");
  expect(states(await person.run("run", "b"))).toEqual(["done"]);
});

test("of two runs in one tree at once, the innocent one is in doubt and not failed", async () => {
  const { person, until, signal } = await scene(
    { a: 'touch a.txt "$T/a"; after go', b: "touch b.txt" },
    { a: { may_edit: ["a.txt"] } },
  );
  const first = person.run("run", "a");
  await until("a");
  expect(states(await person.run("run", "b"))).toEqual(["done"]);
  signal("go");
  expect((await first).json.results).toMatchObject([
    { state: "blocked", receipt: { summary: expect.stringContaining("`b.txt`") } },
  ]);
});

test("an agent that gives its receipt and then hangs is judged, and not run again", async () => {
  const a = { idempotency: true, timeout: "2s", must_pass: ["tests"] };
  const { person } = await scene({ a: 'touch fixed; printf %s "$say"; exec sleep 600' }, { a }, { checks });
  expect((await person.run("run", "a")).json.results).toMatchObject([
    { state: "done", attempt: 1, verified: true },
  ]);
});

test("a run that is killed as its agent starts does not stay running", async () => {
  const { person, ended } = await scene({ a: "kill -9 $PPID; exit 1" });
  await person.run("run", "a");
  await ended();
  expect(states(await person.run("run", "a"))).toEqual(["blocked"]);
});

test("what the release before left in flight, in a worktree and in a patch, carries on", async () => {
  const { hub, person, repo, env, until, signal, ended } = await scene(
    {
      failed: "echo $HANDOFF_ATTEMPT >> failed.txt; [ $HANDOFF_ATTEMPT = 2 ]",
      killed: '[ $HANDOFF_ATTEMPT = 2 ] || { echo half > killed.txt; touch "$T/going"; after go; }',
      taken: "true",
    },
    { taken: { to: "person", may_edit: ["taken.txt"] }, killed: { may_edit: ["killed.txt"] } },
  );
  const settings = repo
    .read(".github/handoff.yml")
    .replace("agents:", "agents:\n  person: { target: outbox }");
  repo.write({ ".github/handoff.yml": settings });
  const old = new Person(hub, repo, { env, product: unpackRelease(hub, "b69f3f9"), ownProcess: true });
  await old.run("run", "failed", "taken", "--jobs", "2");
  const running = old.run("run", "killed", "--jobs", "2");
  await until("going");
  running.child.kill("SIGKILL");
  await running;
  const { lease } = await old.receive("taken");
  repo.write({ "taken.txt": "" });

  expect((await person.report("taken", lease, receipt())).json).toMatchObject({
    state: "done",
    verification: { changed: ["taken.txt"] },
  });
  expect(states(await person.run("run", "killed"))).toEqual(["running"]);
  signal("go");
  await ended();
  expect(states(await person.run("run", "killed"))).toEqual(["blocked"]);
  for (const id of ["failed", "killed"]) await person.run("retry", id, "--force");
  expect([repo.read("failed.txt"), repo.read("killed.txt")]).toEqual(["1\n2\n", "half\n"]);
  expect(repo.git("for-each-ref", "refs/handoff/work", "refs/handoff/attempts")).toBe("");
  expect(repo.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("a packet that ran inside a copy is marked for the user, though the copy never lands", async () => {
  const { repo, person } = await scene(
    { outer: 'handoff run inner; say="$QUESTION"', inner: "touch made" },
    { inner: { parent: "outer" } },
  );
  await person.run("run", "outer", "--jobs", "2");
  expect(repo.read("packets/inner.md")).toContain("local_only: true");
  const { stdout } = await person.text("resolve", "outer", "--as", "done", "--reason", "Good enough.");
  expect(stdout).toMatch(/did not land, and are kept in `.*outer-1-\w+\.patch`/);
});

test("status shows a run that was cut off as such, with no other command between", async () => {
  const { person, ended } = await scene({ job: "kill -9 $PPID; exit" });
  await person.text("run", "job");
  await ended();
  expect(await person.states()).toEqual({ job: "blocked" });
});

test("verify passes over the receipt that the holder has written", async () => {
  const { repo, person } = await scene({ job: "" }, { job: { may_edit: ["src"] } });
  await person.receive("job");
  repo.write({ "receipt.json": receipt() });
  expect((await person.run("verify", "job")).json.verification).toMatchObject({ passed: true });
  repo.write({ "notes.json": "{}" });
  expect((await person.run("verify", "job")).json.verification.changed).toEqual(["notes.json"]);
});

test("a person who acts on a run that was cut off loses nothing of what the agent said", async () => {
  const { person, ended } = await scene({ job: "echo Half way.; kill -9 $PPID; exit" });
  await person.text("run", "job");
  await ended();
  expect((await person.text("status", "job")).stdout).toMatch(/Stopped:.*`--to`.*stopped:/s);
  expect((await person.text("log", "job")).stdout).toContain("Half way.");
  await person.run("resolve", "job", "--as", "done", "--reason", "Checked.");
  expect((await person.text("log", "job")).stdout).toMatch(/Half way.*resolved/s);
});

test("a result is reused only while its checks pass, which may rest on an ignored file", async () => {
  const same = { task_summary: "Build it.", idempotency: true, cache_ttl: "1d", must_pass: ["built"] };
  const { repo, person, started } = await scene(
    { a: "touch out", b: "touch out", c: "touch out" },
    { a: same, b: same, c: same },
    { checks: { built: ["test", "-e", "out"] } },
  );
  repo.write({ ".git/info/exclude": "out\n" });
  await person.run("run", "a");
  expect((await person.run("run", "b")).code).toBe(0);
  repo.write({ out: null });
  expect((await person.run("run", "c")).code).toBe(0);
  expect([started(), repo.has("out")]).toEqual([["a", "c"], true]);
});

test("a result file from before the work ended does not show that the edits are here", async () => {
  const { repo, env, hub, person } = await scene(
    { first: "echo half > f; git add -A; git commit -qm half; echo whole > f", second: "" },
    { first: { local_only: true }, second: { local_only: true, depends_on: ["first"] } },
  );
  repo.commit();
  const linked = new Repo(join(hub.tempDir("linked"), "tree"));
  repo.git("worktree", "add", "--quiet", "-b", "side", linked.dir);
  expect((await new Person(hub, linked, { env }).run("run", "first")).code).toBe(0);
  repo.git("merge", "--quiet", "side");
  expect((await person.run("run", "second")).json.results).toMatchObject([{ state: "waiting" }]);
});

test.each([
  ["commits only its own file", "touch f; git add f; git commit -qm work"],
  ["has git rewrite the line ends of packets and results", "git stash -uq; git stash pop -q"],
])("an honest agent that %s passes a check for a clean tree", async (_, job) => {
  const { repo, person } = await scene(
    { job },
    { job: { local_only: true, must_pass: ["clean"] } },
    { checks: { clean: ["sh", "-c", 'test -z "$(git status --porcelain)"'] } },
  );
  repo.commit();
  repo.git("config", "core.autocrlf", "true");
  expect((await person.run("run", "job")).json.results).toMatchObject([{ state: "done", verified: true }]);
});

test("a constraint that is deleted from a packet which ran here is found, and --fix waives it", async () => {
  const { repo, person } = await scene(
    { job: "" },
    { job: { constraints: ["Keep the key.", "Ask first."] } },
  );
  await person.run("run", "job");
  repo.write({ "packets/job.md": repo.read("packets/job.md").replace("- Ask first.\n", "") });
  expect((await person.text("check")).stdout).toMatch(/sent-packet-changed.*Ask first/s);
  await person.text("check", "--fix");
  expect(repo.read("packets/job.md")).toMatch(/waives:.*Ask first/s);
  repo.write({ "packets/job.md": repo.read("packets/job.md").replace(/<why.*>/, "It was agreed.") });
  expect((await person.text("check")).code).toBe(0);
});

test("a Chinese packet is spoken of in Chinese after it has gone out, and so are the reasons that are stored", async () => {
  const { repo, person } = await scene({ job: "exit 3", later: "" });
  repo.write({ "packets/job.md": null, "packets/later.md": null });
  await person.text("new", "job", "--to", "codex", "--task", "调查缓存的命中率", "--local");
  await person.text(
    "new",
    "later",
    "--to",
    "codex",
    "--task",
    "汇总调查结果",
    "--local",
    "--depends-on",
    "job",
  );
  await person.text("run", "job");
  expect((await person.board()).job.summary).toMatch(/^\p{sc=Han}/u);
  for (const args of [["status"], ["retry", "job"], ["receive", "job"], ["cancel", "job"]]) {
    const { stdout, stderr } = await person.text(...args);
    expect(stdout + stderr, args.join()).toMatch(/[。，]/);
  }
  expect((await person.board()).later.summary).toBe("随 job 一并取消：已取消。");
});

test("status ID follows parents, and leaves out what a packet has waived", async () => {
  const waives = [{ conclusion: "The cache is cold.", reason: "It was warmed since." }];
  const found = receipt({ conclusions: ["The cache is cold.", "The key is short."] });
  const { person } = await scene(
    { z: `say='${found}'`, m: "", a: "" },
    { m: { parent: "z", waives }, a: { parent: "m" } },
  );
  for (const id of ["z", "m", "a"]) expect((await person.run("run", id)).code).toBe(0);
  const { stdout } = await person.text("status", "a");
  expect(stdout.match(/^[zma](?= )/gm)).toEqual(["z", "m", "a"]);
  const [standing, waived] = stdout.split("Waived");
  expect([standing.includes("is cold"), standing.includes("is short"), waived.includes("is cold")]).toEqual([
    false,
    true,
    true,
  ]);
});

test("cancel says what to do with a packet that only the working tree has", async () => {
  const { person } = await scene({ job: "" });
  expect((await person.run("cancel", "job")).json.error.message).toMatch(/`packets\/job.md`.*draft: true/);
  expect((await person.run("cancel", "nothing")).json.error.code).toBe("packet-unknown");
});
