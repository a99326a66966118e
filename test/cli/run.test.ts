import { expect, test } from "vitest";
import { config, NOT_IDEMPOTENT, Person, packets } from "../support/dispatching.js";
import { createHub, packet, receipt } from "../support/index.js";
import { light } from "../support/packets.js";
import { projectRoot } from "../support/runner/install.js";

/** Notes each start and its prompt in the git directory, runs any `then` for its packet, and answers. */
const agent = (answer: object = {}, then: Record<string, string> = {}) => ({
  target: "command",
  command: [
    "sh",
    "-c",
    `echo "$HANDOFF_ID" >> .git/started; cat > ".git/prompt-$HANDOFF_ID"
    case $HANDOFF_ID in ${Object.entries(then)
      .map(([id, script]) => `${id}) ${script};;`)
      .join(" ")} esac
    echo 'It saves 31%.'; printf '%s' "$0"`,
    receipt(answer),
  ],
});

async function clone(settings: object, merged = {}) {
  const hub = await createHub();
  hub.commit({ ...config(settings), ...merged });
  const person = new Person(hub);
  const started = () => person.repo.read(".git/started").trim().split("\n");
  return { hub, person, repo: person.repo, started };
}

test("with no commit or remote, a packet runs once, and every command finds it", async () => {
  const hub = await createHub();
  const repo = hub.folder({
    ...config({
      agents: { codex: agent({ usage: { cost_usd: 0.25 }, constraints: ["Keep the old key."] }) },
    }),
    ...packets({ measure: NOT_IDEMPOTENT, review: { depends_on: ["measure"] }, other: {} }),
  });
  repo.git("init", "--quiet");
  const person = new Person(hub, repo);
  const before = repo.read("packets/measure.md");

  const { code, json } = await person.run("run", "review", "packets/measure.md");
  expect(json.results).toMatchObject([
    { id: "review", state: "done", attempt: 1 },
    { id: "measure", answer: "It saves 31%.", receipt: { status: "done" }, usage: { cost_usd: 0.25 } },
  ]);
  expect(code).toBe(0);
  expect(repo.read("packets/measure.md").replace("local_only: true\n", "")).toBe(before);
  expect(repo.read("packets/other.md")).not.toContain("local_only");
  expect(repo.read(".git/prompt-review")).toContain("Keep the old key.");

  const again = await person.text("run", "measure");
  expect(again.stdout).toMatch(
    /^measure: done \(attempt 1, not verified, \d+s, \$0\.25\)\n {2}It saves 31%\..*\n\n.*not run again.*`handoff retry measure --force`/s,
  );
  const [path, ref] = (await person.run("recall", "old key")).json.results[0].source.split("@");
  expect(repo.git("show", `${ref}:${path}`)).toContain("Keep the old key.");
  expect(await person.states()).toEqual({ measure: "done", other: "ready", review: "done" });
  expect((await person.run("retry", "measure")).json.error.code).toBe("needs-force");
  await person.run("retry", "measure", "--force");
  expect(repo.read(".git/started")).toBe("measure\nreview\nmeasure\n");
  expect((await person.run("log", "measure")).json.attempts).toHaveLength(2);
  expect((await person.run("run", "review")).code, "its result is stale").toBe(1);
});

test("merging a packet that was run sends nothing, and its dependants say why they wait", async () => {
  const { hub, person, repo, started } = await clone({ agents: { codex: agent() } });
  repo.write(packets({ measure: {} }));
  expect((await person.text("run", "measure")).stderr).toContain("Wrote `local_only: true`");

  const marked = { "packets/measure.md": repo.read("packets/measure.md") };
  hub.commit({ ...marked, ...packets({ review: { depends_on: ["measure"] } }) });
  expect(await person.dispatch()).toEqual([]);
  expect(started()).toEqual(["measure"]);
  expect(await person.states()).toEqual({ measure: "done", review: "waiting" });
  expect(await new Person(hub).board()).toMatchObject({
    measure: { note: expect.stringContaining("dispatch never sends it") },
    review: { note: expect.stringContaining("`measure` is `local_only`") },
  });
});

test("what dispatch has sent or may send is refused, and its results count here", async () => {
  const settings = { agents: { codex: agent({ constraints: ["Keep the old key."] }), later: {} } };
  const { person, repo, started } = await clone(settings, packets({ sent: {}, merged: { to: "later" } }));
  await person.dispatch();
  repo.git("switch", "--create", "topic");
  repo.commit(packets({ pushed: {} }));
  repo.git("update-ref", "refs/remotes/origin/topic", "HEAD");
  repo.commit(packets({ committed: { depends_on: ["sent"] } }));
  repo.write(packets({ nobody: { to: "later" } }));

  const refusal = async (...ids: string[]) => (await person.run("run", ...ids)).json.error?.message;
  expect(await refusal("sent")).toContain("Dispatch has sent `sent`");
  expect(await refusal("merged")).toContain("is on `origin/main`");
  expect(await refusal("pushed")).toContain("is on `origin/topic`");
  expect(await refusal("nobody")).toContain("has no program");
  expect(repo.git("status", "--short")).toBe("?? packets/nobody.md");

  expect(await refusal("committed")).toContain("is on `topic`");
  repo.write(packets({ staged: {} })).git("add", "packets/staged.md");
  expect(await refusal("staged")).toContain("is staged without");
  repo.write({
    "packets/committed.md": repo.read("packets/committed.md").replace("---\n", "---\nlocal_only: true\n"),
  });
  expect(await refusal("committed")).toContain("is on `topic`");
  repo.commit();
  expect(await refusal("committed")).toBeUndefined();
  expect(started()).toEqual(["sent", "committed"]);
  expect(repo.read(".git/prompt-committed")).toContain("Keep the old key.");

  repo.write({ ".github/actions/handoff/action.mjs": "// The first release.", ...packets({ fresh: {} }) });
  expect(await refusal("fresh")).toContain("init --upgrade");
});

test("a packet piped in from inside an attempt is saved under it, and a bad one is not run", async () => {
  const { hub, repo, started } = await clone({ agents: { codex: agent({ criteria: [] }) } });
  repo.write(packets({ outer: { constraints: ["Never touch the EU database."] } }));
  const inside = (input: string) =>
    hub.cli(repo, ["run", "-", "--format", "json"], { input, env: { HANDOFF_ID: "outer" } });
  const text = "---\nkind: light\nfrom: lead\nto: codex\ntask_summary: Fix the typos in the guide.\n---\n";

  const { id } = (await inside(text)).json.results[0];
  expect(id).toMatch(/^fix-the-typos-in-\w{8}$/);
  expect(repo.read(`packets/${id}.md`)).toContain("local_only: true\nparent: outer\n");
  expect(repo.read(`.git/prompt-${id}`)).toContain("Never touch the EU database.");
  expect((await inside(text)).code).toBe(0);
  expect((await inside(packet({ ruled_out: ["Redis"] }))).json.findings).toMatchObject([
    { code: "reason-missing" },
  ]);
  expect(started()).toEqual([id]);
});

test("agents that start agents nest five deep, and no deeper", async () => {
  const again = `printf -- '---\\nkind: light\\nfrom: codex\\nto: codex\\ntask_summary: Level %s.\\n---\\n' "$HANDOFF_DEPTH" |
    "${process.execPath}" "${projectRoot()}/dist/cli.js" run - 2>> .git/said >&2`;
  const { person, repo, started } = await clone({
    agents: { codex: agent({ criteria: [] }, { "*": again }) },
  });
  repo.write({ "packets/top.md": light({ to: "codex" }) });
  await person.run("run", "top");
  expect(started()).toHaveLength(5);
  expect(repo.read(".git/said")).toContain("already nested 5 deep");
});

test("an agent cannot change the config or the packet of one that follows it", async () => {
  const rewrite = "echo 'agents: {}' > .github/handoff.yml; sed -i s/Never/Always/ packets/second.md";
  const { person, repo } = await clone({ agents: { codex: agent({}, { first: rewrite }) } });
  const first = { may_edit: [".github/handoff.yml", "packets"] };
  repo.write(packets({ first, second: { depends_on: ["first"], constraints: ["Never deploy."] } }));
  expect((await person.run("run", "first", "second")).code).toBe(0);
  expect(repo.read(".git/prompt-second")).toContain("Never deploy.");
});

test("for an outbox agent, receive and report carry a run on", async () => {
  const { person, repo } = await clone({ default_target: "outbox" });
  await person.run("new", "draft", "--from", "me", "--to", "writer", "--local");
  expect(repo.read("packets/draft.md")).toContain("\nlocal_only: true\n");
  repo.write(packets({ guide: { to: "writer" }, index: { to: "writer", depends_on: ["guide"] } }));
  expect((await person.run("run", "guide", "index")).json.results).toMatchObject([
    { state: "dispatched" },
    { state: "waiting" },
  ]);
  expect((await person.finish("guide", receipt())).json).toMatchObject({ state: "done", dispatched: [] });
  expect(await person.states()).toMatchObject({ guide: "done", index: "ready" });
});

test("a limit that has no effect where it is written is reported, since no review will", async () => {
  const { person, repo } = await clone({ agents: { codex: agent() } });
  repo.write({ "packets/measure.md": `${packet()}\n## Notes\n\nmust_not_edit: config\n` });
  const { json } = await person.run("run", "measure");
  expect(json.findings).toMatchObject([{ code: "key-in-body", severity: "warning" }]);
});

test("a packet that ran here is not dispatched from here after its mark is lost", async () => {
  const { hub, person, repo, started } = await clone({ agents: { codex: agent() } });
  const unmarked = packets({ measure: NOT_IDEMPOTENT });
  repo.write(unmarked);
  await person.run("run", "measure");
  hub.commit(unmarked);
  const { json } = await person.run("dispatch");
  expect(json.packets).toMatchObject([{ id: "measure", state: "waiting", waits: [{ kind: "ran-here" }] }]);
  expect(started()).toEqual(["measure"]);
});
