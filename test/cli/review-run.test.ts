import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { config, Person } from "../support/dispatching.js";
import { createHub } from "../support/index.js";

const DONE = `echo '{"status":"done","summary":"Fine."}'`;
const OBJECTS = `echo '{"status":"blocked","summary":"Not yet.","changes_requested":["Say goodbye too."]}'`;

async function scene(coder: string, critic: string) {
  const hub = await createHub();
  const T = hub.tempDir("shared");
  const agent = (script: string) => ({
    command: ["sh", "-c", `cat > "$T/$HANDOFF_ID-$HANDOFF_ATTEMPT"; ${script}`],
    target: "command",
  });
  hub.commit(config({ agents: { coder: agent(coder), critic: agent(critic) } }));
  const repo = hub.clone();
  repo.write({ "mine.txt": "my own draft\n" });
  const person = new Person(hub, repo, { env: { T } });
  const made = await person.text(
    "new",
    "greet",
    "--pattern",
    "review",
    "--to",
    "coder,critic",
    "--task",
    "Greet.",
  );
  expect(made.stdout).toContain("handoff run greet greet-review");
  return { hub, repo, person, T, prompt: (name: string) => readFileSync(join(T, name), "utf8") };
}

test.each(["1", "2"])("a review round under run, with --jobs %s", async (jobs) => {
  const { hub, repo, person, prompt } = await scene(
    `echo "line $HANDOFF_ATTEMPT" >> hello.txt; ${DONE}`,
    `if [ $HANDOFF_ATTEMPT = 1 ]; then ${OBJECTS}; else ${DONE}; fi`,
  );
  const { code, json } = await person.run("run", "greet", "greet-review", "--jobs", jobs);
  expect([code, json.results]).toMatchObject([0, Array(2).fill({ state: "done", attempt: 2 })]);
  expect(prompt("greet-2")).toContain("Say goodbye too.");
  expect(prompt("greet-review-2")).toMatch(/\+line 1.*\+line 2/s);
  expect(prompt("greet-review-2")).not.toMatch(/my own draft|_results.*\n\+/);

  repo.git("add", "-A");
  const other = hub.repo(
    Object.fromEntries(
      repo
        .git("ls-files")
        .split("\n")
        .map((path) => [path, repo.read(path)]),
    ),
  );
  expect(await new Person(hub, other).states()).toEqual({ greet: "done", "greet-review": "done" });
});

test("the rounds end, the findings are in the result file, and a reviewer that edits does not approve", async () => {
  const { repo, person } = await scene(
    DONE,
    `if [ $HANDOFF_ATTEMPT -le 4 ]; then ${OBJECTS}; else touch x; ${DONE}; fi`,
  );
  await person.run("run", "greet");
  const { code, json } = await person.run("run", "greet", "greet-review");
  expect([code, json.results]).toMatchObject([1, [{ attempt: 4 }, { state: "blocked", attempt: 4 }]]);
  expect(repo.read("packets/_results/greet-review.md")).toContain(
    "## Changes requested\n\n- Say goodbye too.",
  );
  await person.run("answer", "greet-review", "Goodbye is out of scope.");
  expect(await person.states()).toEqual({ greet: "done", "greet-review": "failed" });
});

test("the edits of an agent that is cancelled as it works are kept, and do not land", async () => {
  const { repo, person, T, prompt } = await scene(
    `echo hi > hello.txt; until [ -e "$T/go" ]; do sleep 0.05; done; ${DONE}`,
    DONE,
  );
  const running = person.run("run", "greet", "greet-review", "--jobs", "2");
  await vi.waitFor(() => prompt("greet-1"), { timeout: 60_000 });
  expect((await person.run("cancel", "greet")).json).toMatchObject({ cancelled: ["greet", "greet-review"] });
  writeFileSync(join(T, "go"), "");
  const [result] = (await running).json.results;
  expect([result.state, existsSync(join(repo.dir, "hello.txt"))]).toEqual(["cancelled", false]);
  expect(repo.read(result.kept_edits)).toContain("+hi");
});
