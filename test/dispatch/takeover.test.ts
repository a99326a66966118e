import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { config, FAILED, NOT_IDEMPOTENT, outboxScene, Person, packets } from "../support/dispatching.js";
import { folder, handoff } from "../support/in-process.js";
import { createHub, receipt } from "../support/index.js";

describe("retry --to", () => {
  const agents = {
    codex: { models: ["c1", "c2"] },
    other: { models: ["o1", "o2"] },
    people: { target: "issue" },
  };

  test("gives the packet to another agent, who keeps it until it is given back", async () => {
    const { person } = await outboxScene({ job: NOT_IDEMPOTENT }, { agents });
    const fail = async () => {
      const { lease, prompt } = await person.receive("job");
      const input = receipt(FAILED);
      await person.hub.cli(person.repo, ["report", "job", "--lease", lease, "--file", "-"], { input });
      return prompt;
    };
    const retry = async (...flags: string[]) => (await person.run("retry", "job", ...flags)).json;
    await person.dispatch();
    expect((await retry("--to", "other")).error.code).toBe("needs-force");
    await fail();
    expect((await retry("--to", "nobody")).error.message).toContain("`codex`, `other`");

    expect((await retry("--to", "other")).sent).toMatchObject([{ to: "other", attempt: 2, model: "o1" }]);
    expect(await fail()).toMatch(/Attempt 1, by `codex`, failed\.\s+```\w*\nThe replay server was down/);
    expect((await retry("--force")).sent).toMatchObject([{ to: "other", model: "o2" }]);
    await fail();
    expect((await retry("--to", "codex")).sent).toMatchObject([{ to: "codex", model: "c2" }]);
  });

  test.each([
    ["with no limits", {}, "1"],
    ["with limits", { may_edit: ["*.txt"] }, "1"],
    ["in a copy", {}, "2"],
  ])("tells the next agent what work %s left", async (_, limits, jobs) => {
    const hub = await createHub();
    const agent = (script: string) => ({ target: "command", command: ["sh", "-c", script, receipt()] });
    const repo = hub.repo({
      ...config({
        agents: {
          codex: agent("echo half > 半.txt; rm gone.txt; echo Half way there.; exit 1"),
          other: agent('cat > "$HOME/prompt"; cat 半.txt > whole.txt; printf %s "$0"'),
        },
      }),
      "gone.txt": "",
    });
    repo.write({ "mine.txt": "The user's own.", ...packets({ job: { ...NOT_IDEMPOTENT, ...limits } }) });
    const person = new Person(hub, repo);
    await person.run("run", "job", "--jobs", jobs);
    expect((await person.run("retry", "job", "--to", "other")).json.sent).toMatchObject([{ state: "done" }]);
    expect(repo.read("whole.txt")).toBe("half\n");
    const prompt = readFileSync(join(hub.home, "prompt"), "utf8");
    expect(prompt).toContain("Half way there.");
    expect(prompt).toContain("hold what it left: `gone.txt`, `半.txt`.");
    // The result stands for the packet as it is written.
    expect((await person.run("run", "job")).code).toBe(0);
  });
});

test("a client that is not installed spends no attempt, and the output gives both ways on", async () => {
  const hub = await createHub();
  const repo = hub.repo(
    config({ agents: { claude: { target: "command", command: ["no-such-program"] }, codex: null } }),
  );
  const { code, stdout } = await hub.cli(repo, ["run", "--to", "claude", "--task", "README has a typo"]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/no-such-program.*`handoff retry packet-readme-has-a-typo-\w{8} --to codex`/s);
});

test.each([
  ["{claude: {fallback: codex}}", undefined],
  ["{claude: {fallback: kodex}}", "`kodex` is not an agent"],
  ["{claude: {fallback: Claude}}", "lead back to it"],
  ["{a: {fallback: b}, b: {fallback: c}, c: {fallback: b}}", "`b` lead back to it"],
])("the config with agents %s", async (agents, complaint) => {
  const repo = folder({ ".github/handoff.yml": `agents: ${agents}\n` });
  const { code, stderr } = await handoff(repo, "check", ".github/handoff.yml");
  expect([code === 0, stderr]).toEqual(complaint ? [false, expect.stringContaining(complaint)] : [true, ""]);
});
