import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import type { Files } from "../support/git/files.js";
import type { Repo } from "../support/git/repo.js";
import { type Hub, packet, receipt } from "../support/index.js";
import { startJob } from "../support/runner/job.js";
import { CONFIG, hubThatSent, sentIds } from "./runs.js";

const sh = (script: string) => ["sh", "-c", script];
const TESTS = sh("cat answer.txt; test -f installed && grep -q 42 answer.txt");

function sentWith(first: object, config: object = {}, files: Files = {}) {
  return hubThatSent({
    [CONFIG]: stringify({ checks: { tests: TESTS }, setup: ["touch", "installed"], ...config }),
    "config/app.yml": "ttl: 15\n",
    "packets/first.md": packet({ id: "first", ...first }),
    "packets/second.md": packet({ id: "second", depends_on: ["first"] }),
    ...files,
  });
}

/** The jobs of a generated receiver, up to `save`, for the latest event. Each has a checkout of its own. */
async function attempt(hub: Hub, edit: (workspace: Repo) => unknown, pack: Record<string, string> = {}) {
  const event = hub.events.delivery(hub.github.dispatches.length - 1);
  const run = { event, runId: hub.github.nextId() };
  const artifacts = hub.tempDir("artifacts");
  const [patch, checks, usage] = ["patch", "checks", "usage"].map((name) => join(artifacts, name));
  const { outputs: received } = await hub.action(run);
  const job = startJob(hub, { ...run, token: "readOnly" });
  const rendered = await hub.action({ job, inputs: { mode: "render" } });
  expect(rendered.code, rendered.stdout).toBe(0);
  edit(job.workspace);
  await hub.action({ job, inputs: { mode: "pack", "patch-file": patch, "usage-file": usage, ...pack } });
  const save = () => hub.action({ ...run, inputs: { mode: "save", "patch-file": patch } });
  const { outputs: saved } = await save();
  const shared = { commit: saved.commit, "checks-file": checks };
  return {
    ...{ received, rendered, saved, save, patch, checks },
    verify: () => hub.action({ ...run, token: "readOnly", inputs: { mode: "verify", ...shared } }),
    report: (outcome: string | undefined, inputs: object = {}) =>
      hub.action({
        ...run,
        inputs: {
          ...{ mode: "report", lease: received.lease, receipt: receipt(), "usage-file": usage, ...shared },
          ...{ "save-outcome": "success", "pull-request": saved["pull-request"], "verify-outcome": outcome },
          ...inputs,
        },
      }),
  };
}

async function attempts(hub: Hub) {
  return (await hub.cli(hub.clone(), ["log", "first", "--format", "json"])).json.attempts;
}

const body = (hub: Hub) => hub.github.pulls[0].body;

test.each([{ must_pass: ["tests"] }, {}])(
  "with %j, a done that changed the config waits for a person",
  async (limits) => {
    const hub = await sentWith(limits);
    const files = { "answer.txt": "42\n", [CONFIG]: stringify({ checks: { tests: ["true"] } }) };
    await (await attempt(hub, (workspace) => workspace.write(files))).report("success");
    const summary = expect.stringContaining("changed what judges work: `.github/handoff.yml`");
    expect(await attempts(hub)).toMatchObject([{ state: "blocked", receipt: { summary } }]);
    expect(sentIds(hub)).toEqual(["first"]);
  },
);

test("a false done is sent back with its edits, and what it broke counts until it is undone", async () => {
  const hub = await sentWith({ must_pass: ["tests"], must_not_edit: ["config/**"] });
  const first = await attempt(hub, (workspace) =>
    workspace.write({
      "answer.txt": "41 ::error::@all\n",
      "config/app.yml": "ttl: 0\n",
    }),
  );
  expect(first.received.checks).toBe("1");
  expect(await first.verify()).toMatchObject({ code: 1, writes: [], annotations: [{ level: "error" }] });
  await first.report("failure");
  expect(sentIds(hub)).toEqual(["first", "first"]);
  expect(body(hub)).toContain("verification failed");
  expect(body(hub)).toContain("```text\n41 ::error::@all\n```");

  hub.commit({ "config/other.yml": "A person's.\n" });
  const second = await attempt(hub, (workspace) => workspace.write({ "answer.txt": "42\n" }));
  expect(second.rendered.outputs.prompt).toContain("41 ::error::@all");
  // The paths are judged again, whatever the job that ran the agent's code says.
  await second.report("success");
  expect((await attempts(hub))[1]).toMatchObject({
    state: "failed",
    verification: { forbidden: [{ path: "config/app.yml", glob: "config/**" }] },
  });

  const third = await attempt(hub, (workspace) => workspace.git("checkout", hub.origin.tip(), "config"));
  expect((await third.verify()).code).toBe(0);
  expect((await third.report("success")).code).toBe(0);
  expect((await attempts(hub))[2]).toMatchObject({
    state: "done",
    verification: { passed: true, changed: ["answer.txt"] },
  });
  expect(hub.github.pulls.map(({ state }) => state)).toEqual(["open"]);
  const comment = body(hub);
  expect(comment).toContain("Done, and verified");
  expect(comment).toMatch(/\[`first`\]\(.*\/packets\/first\.md/);
  expect(comment).toMatch(/A1 `The report gives quota used .*\| Met \|.*690 calls against 1,000/);
  expect(comment).toContain("The check `tests` passed.");
  expect(comment).toContain("- `answer.txt`");
});

test("work that could not be verified waits, and no file can make a failed job pass", async () => {
  const hub = await sentWith({ must_pass: ["tests"] });
  expect(hub.events.delivery().payload.client_payload.format).toBe(1);
  const work = await attempt(hub, (workspace) => workspace.write({ "answer.txt": "42\n" }));
  writeFileSync(work.checks, JSON.stringify([{ name: "tests", outcome: "passed" }]));
  for (const [outcome, inputs, cause] of [
    [undefined, { "save-outcome": undefined, commit: undefined }, "handoff init --upgrade"],
    ["success", { commit: undefined }, "handoff init --upgrade"],
    ["success", { commit: "1".repeat(40) }, "cannot be fetched"],
    ["failure", {}, "gave no result"],
    ["cancelled", {}, "gave no result"],
  ] as const) {
    const { code, stdout } = await work.report(outcome, inputs);
    expect([code, stdout]).toEqual([1, expect.stringContaining(cause)]);
    expect(stdout).toContain("blocked");
  }
  expect(body(hub)).toContain("could not be verified");
  hub.merge(hub.github.pulls[0]);
  await hub.action();
  expect(sentIds(hub)).toEqual(["first"]);

  expect((await work.report("success")).code).toBe(0);
  expect(body(hub)).toContain("Done, and verified");
  expect(sentIds(hub)).toEqual(["first", "second"]);
});

test("paths are judged with no job to verify them, on the agent's commit and not on later ones", async () => {
  const hub = await sentWith({ may_edit: ["src/**"] });
  const work = await attempt(hub, (workspace) =>
    workspace.commit({ "config/app.yml": null, "src/app.yml": "ttl: 15\n" }),
  );
  expect(work.received.checks).toBe("0");
  hub.updatePull(hub.github.pulls[0], { "src/more.txt": "A person's.\n" });
  expect((await work.save()).outputs.commit).toBe(work.saved.commit);
  await work.report("skipped");
  expect(await attempts(hub)).toMatchObject([
    { state: "failed", verification: { forbidden: [{ path: "config/app.yml" }] } },
    { state: "dispatched" },
  ]);
});

test("a patch that does not apply says why, releases nothing and is kept", async () => {
  const hub = await sentWith({ must_pass: ["tests"] });
  const work = await attempt(hub, () => {});
  const patch = "--- a/README.md\n+++ b/README.md\n@@ -1 +1 @@\n-Never there\n+Work\n";
  writeFileSync(work.patch, patch);
  expect(await work.save()).toMatchObject({
    code: 2,
    stdout: expect.stringMatching(/The patch does not apply to .*README\.md/),
  });
  await work.report("skipped", { "save-outcome": "failure" });
  expect(await attempts(hub)).toMatchObject([
    { state: "blocked", receipt: { summary: expect.stringContaining("artifact") } },
  ]);
  expect([readFileSync(work.patch, "utf8"), sentIds(hub)]).toEqual([patch, ["first"]]);
});

test("a check gets no token, and a credential that it prints is shown nowhere", async () => {
  const secret = `ghp_${"aB3dE6gH9jK2mN5pQ8sT1vW4yZ7cF0iL3oR6"}`;
  const hub = await sentWith(
    { must_pass: ["tests"] },
    { checks: { tests: sh("tr -d , < leak; env | grep INPUT_; exit 3") } },
  );
  // Whole, it would be left out of the edits.
  const leak = `Using ${secret.replace("_", ",_")}\n`;
  const work = await attempt(hub, (workspace) => workspace.write({ leak }));
  const verified = await work.verify();
  expect(verified.stdout).toContain("Using");
  // The job may have rewritten its own file.
  writeFileSync(work.checks, JSON.stringify([{ name: "tests", outcome: "failed", output: secret }]));
  const reported = await work.report("failure");
  const shown = [verified.stdout, verified.summary, reported.stdout, body(hub), await attempts(hub)];
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(`${secret}|INPUT_TOKEN`));
  expect(sentIds(hub)).toEqual(["first", "first"]);
});

test("the cost comes from Claude's last result, and unverified work is called so", async () => {
  const hub = await sentWith({}, { language: "zh" });
  const file = join(hub.tempDir("temp"), "execution.json");
  const modelUsage = {
    small: { inputTokens: 100, outputTokens: 20, cacheReadInputTokens: 0, cacheCreationInputTokens: 0 },
  };
  writeFileSync(
    file,
    JSON.stringify([
      { type: "system" },
      { type: "result", session_id: "1", total_cost_usd: 0.25, modelUsage },
    ]),
  );
  const work = await attempt(hub, (workspace) => workspace.write({ "a.txt": "" }), {
    "execution-file": file,
  });
  await work.report("skipped");
  expect(await attempts(hub)).toMatchObject([
    { state: "done", usage: { input_tokens: 100, output_tokens: 20, cost_usd: 0.25 } },
  ]);
  expect(body(hub)).toContain("未经验证");
});
