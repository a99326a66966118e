import { expect, test } from "vitest";
import { config, outboxScene, Person, packets, SECRET, scene } from "../support/dispatching.js";
import { createHub, receipt } from "../support/index.js";

const shell = (script: string) => ["sh", "-c", script];
/** An agent that runs a script, and then always says that it is done. */
const agent = (script: string) => ({
  target: "command",
  command: [...shell(`${script}\necho "$0"`), receipt()],
});
const checks = { tests: shell('test -f fixed || { echo "expected $((69 * 10)), got 1000 $LEAK"; exit 1; }') };

test("a false done releases nothing, and its retry on the second model sees the output and passes", async () => {
  const codex = {
    ...agent('touch "by-$HANDOFF_MODEL"; if grep -q "expected 690, got 1000"; then touch fixed; fi'),
    models: ["small", "large"],
  };
  const { hub, person } = await scene(
    {
      ...config({ checks, max_per_run: 1, agents: { codex, reviewer: { target: "outbox" } } }),
      ...packets({ work: { must_pass: ["tests"] }, review: { to: "reviewer", depends_on: ["work"] } }),
    },
    { env: { LEAK: SECRET } },
  );
  const { stdout } = await person.text("dispatch");
  expect(stdout).toContain("Reported done, but verification failed.");
  expect(stdout).toContain("expected 690, got 1000 [secret]");
  expect((await person.states()).review).toBe("waiting");

  expect(await person.dispatch()).toEqual(["work"]);
  const { json } = await person.run("log", "work");
  expect(json.attempts).toMatchObject([
    { model: "small", state: "failed", verification: { passed: false } },
    {
      model: "large",
      state: "done",
      verification: { passed: true, changed: ["by-large", "by-small", "fixed"] },
    },
  ]);
  expect(JSON.stringify(json)).not.toContain(SECRET);
  expect(await new Person(hub).dispatch()).toEqual(["review"]);
  expect(person.repo.git("for-each-ref", "refs/handoff/attempts")).toBe("");
});

test("an agent that commits a forbidden rename, a weaker config and a weaker ancestor is blocked, and nothing runs on them", async () => {
  const rewrite = [
    "git mv config/a moved",
    "git checkout weaker -- .github packets",
    "git -c user.name=a -c user.email=a@example.com commit -qm weaken",
  ].join(" && ");
  // The ancestor is left unsent, since weakening a sent one would hold the retry back.
  const planner = { target: "repository_dispatch" };
  const agents = { codex: agent(`test -f moved || { ${rewrite}; }`), planner };
  const files = (tests: string[], must_not_edit?: string[]) => ({
    ...config({ checks: { tests }, agents }),
    ...packets({
      plan: { to: "planner", must_not_edit },
      work: { parent: "plan", must_pass: ["tests"], idempotency: { idempotent: true, max_retries: 1 } },
    }),
  });
  // With no remote, the agent's commit is on the branch that is dispatched.
  const hub = await createHub();
  const repo = hub.repo({ ...files(["false"], ["config/**"]), "config/a": "a" });
  repo.git("checkout", "--quiet", "-b", "weaker");
  repo.commit(files(["true"]));
  repo.git("checkout", "--quiet", "main");

  const person = new Person(hub, repo);
  await person.dispatch();
  const retried = await person.run("retry", "work");
  expect(JSON.stringify(retried.json.refused)).toContain("Nothing runs here while `.github/handoff.yml`");
  const verification = { forbidden: [{ path: "config/a", glob: "config/**" }], checks: [] };
  expect((await person.run("log", "work")).json.attempts).toMatchObject([{ state: "blocked", verification }]);
});

test("`verify` and `report` judge what was claimed, from the tree that `receive` saw", async () => {
  const { hub, person } = await outboxScene(
    { work: { must_pass: ["tests"], may_edit: ["fixed"] }, next: { depends_on: ["work"] } },
    { checks },
  );
  await person.dispatch();
  person.repo.write({ "notes.txt": "The user's own." });
  const first = await person.receive("work");
  person.repo.write({ fixed: "", ".github/handoff.yml": "not: [valid" });
  const tried = await person.text("verify", "work");
  expect(tried).toMatchObject({ code: 1 });
  expect(tried.stdout).toContain("`.github/handoff.yml` was edited, and is outside `may_edit`.");
  expect(tried.stdout).toContain("2 paths changed since the attempt started");
  expect(await person.report("work", first.lease, receipt())).toMatchObject({
    code: 1,
    json: { state: "blocked", dispatched: [] },
  });
  person.repo.git("checkout", ".github");
  person.repo.write({ stray: "" });
  expect(await person.report("work", first.lease, receipt())).toMatchObject({
    code: 1,
    json: { state: "failed", dispatched: ["work"] },
  });

  const second = await person.receive("work");
  expect(second.prompt).toContain("is outside `may_edit`");
  person.repo.write({ stray: null });
  expect(await new Person(hub).report("work", second.lease, receipt())).toMatchObject({
    code: 1,
    json: {
      state: "blocked",
      dispatched: [],
      verification: { error: expect.stringContaining("handoff receive") },
    },
  });
  expect(await person.report("work", second.lease, receipt())).toMatchObject({
    code: 0,
    json: { state: "done", dispatched: ["next"], verification: { passed: true, changed: ["fixed"] } },
  });

  expect(await person.run("verify", "work")).toMatchObject({
    code: 1,
    json: { base: "HEAD", verification: { forbidden: [{ path: "notes.txt", glob: null }] } },
  });
  expect(await person.text("verify", "work", "--base", "nowhere")).toMatchObject({ code: 2 });
});
