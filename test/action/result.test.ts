import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { config } from "../support/dispatching.js";
import { packet, receipt } from "../support/index.js";
import { hubThatSent, sentIds } from "./runs.js";

const start = { type: "system", subtype: "init", session_id: "1" };
const ending = (more: object) => ({ type: "result", subtype: "success", session_id: "1", ...more });
const SPENT = { total_cost_usd: 0.5, modelUsage: { any: { inputTokens: 9, outputTokens: 1 } } };

/** A run that has received `first`. Its jobs share the folder of the artifact. */
async function receiverRun(first = {}, settings = {}) {
  const hub = await hubThatSent({
    ...config({ agents: { claude: { models: ["small", "dear"] } }, ...settings }),
    "packets/first.md": packet({ id: "first", to: "claude", ...first }),
  });
  const run = { event: hub.events.delivery(), runId: 77 };
  const { lease } = (await hub.action(run)).outputs;
  const folder = hub.tempDir("artifact");
  const result = { "result-file": join(folder, "result.json") };
  const step = (mode: string, inputs: object, env = {}) =>
    hub.action({ ...run, env, inputs: { mode, lease, ...result, ...inputs } });
  return {
    hub,
    lease,
    step,
    pack(events: object[], outcome = "failure") {
      const file = hub.folder({ "execution.json": JSON.stringify(events, null, 2) }).path("execution.json");
      return step("pack", { outcome, "execution-file": file, "patch-file": join(folder, "edits.patch") });
    },
    attempts: async () => (await hub.cli(hub.clone(), ["log", "first", "--format", "json"])).json.attempts,
  };
}

test("a rate limit blocks, and a later run sends the packet again on the same model", async () => {
  const { hub, pack, step, attempts } = await receiverRun();
  const limited = ending({ is_error: true, api_error_status: 429, result: "API Error: 429", ...SPENT });
  expect(await pack([start, limited])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("rate limit"),
  });
  expect((await step("report", { outcome: "failure" })).stdout).toContain("No retry was spent");
  expect(await attempts()).toMatchObject([{ state: "blocked", usage: { cost_usd: 0.5 } }]);
  expect(sentIds(hub)).toEqual(["first"]);

  await hub.action({ event: hub.events.schedule() });
  expect(await attempts()).toMatchObject([{ model: "small" }, { model: "small", state: "dispatched" }]);
});

test.each([
  ["an empty key", {}, ({ step }) => step("render", { "has-key": false }), "API key is empty"],
  [
    "a setup that fails",
    { setup: ["sh", "-c", "echo no compiler; exit 3"] },
    ({ step }) => step("render", { setup: true }),
    "no compiler",
  ],
  ["a step before `render`", {}, undefined, "before the agent got its prompt"],
])("%s spends no attempt of work that is not idempotent", async (_, settings, agentJob, cause) => {
  const run = await receiverRun({ idempotency: false }, settings);
  if (agentJob) expect((await agentJob(run)).outputs.ok).toBe("false");
  const ends = { outcome: "failure", "render-outcome": agentJob ? "failure" : "skipped" };
  const reported = await run.step("report", ends);
  expect(reported).toMatchObject({ code: 1, summary: expect.stringContaining(cause) });
  expect([await run.attempts(), sentIds(run.hub)]).toEqual([[], ["first"]]);

  await run.hub.action({ event: run.hub.events.schedule() });
  // A re-run of the first run's `report` leaves the new attempt alone.
  await run.step("report", ends);
  expect(await run.attempts()).toMatchObject([{ number: 1, state: "dispatched" }]);
});

test.each([
  [true, { number: 1, state: "dispatched" }, ["first", "first"]],
  [false, { number: 1, state: "blocked" }, ["first"]],
])("the job's own word that its key was refused, with idempotency %s", async (idempotency, attempt, sent) => {
  const { hub, pack, step, attempts } = await receiverRun({ idempotency });
  await pack([start, ending({ is_error: true, api_error_status: 401, result: "Invalid API key" })]);
  const reported = await step("report", { outcome: "failure", "render-outcome": "success" });
  expect(reported.stdout).toContain("Replace the secret");
  await hub.action({ event: hub.events.schedule() });
  expect([await attempts(), sentIds(hub)]).toMatchObject([[attempt], sent]);
});

test("a re-run, in which `render` always fails, does not take back work that has run", async () => {
  const { hub, lease, attempts } = await receiverRun({ idempotency: false });
  const inputs = { mode: "report", lease, outcome: "failure", "render-outcome": "failure" };
  await hub.action({ event: hub.events.delivery(), runId: 77, runAttempt: 2, inputs });
  await hub.action({ event: hub.events.schedule() });
  expect([await attempts(), sentIds(hub)]).toMatchObject([[{ state: "failed" }], ["first"]]);
});

test("a receipt in plain text counts although its step failed, and a refusal fails with its cause", async () => {
  const plain = await receiverRun();
  const read = { type: "user", session_id: "1", content: "x".repeat(33 * 2 ** 20) };
  expect(
    (await plain.pack([start, read, ending({ result: `All done.\n${receipt()}`, ...SPENT })])).code,
  ).toBe(0);
  await plain.step("report", { outcome: "success" });
  expect(await plain.attempts()).toMatchObject([{ state: "done", usage: { input_tokens: 9 } }]);

  const refused = await receiverRun({ idempotency: false });
  const refusal = ending({ is_error: true, stop_reason: "refusal", result: "I will not.", ...SPENT });
  expect((await refused.pack([start, refusal])).code).toBe(1);
  await refused.step("report", { outcome: "failure" });
  expect(await refused.attempts()).toMatchObject([
    { state: "failed", receipt: { summary: expect.stringContaining("I will not.") } },
  ]);
});

test("Claude is allowed the packet's checks, and no other command", async () => {
  const checks = { unit: ["node", "-e", "f(a,b)"], unasked: ["make"] };
  const { step } = await receiverRun({ must_pass: ["unit"] }, { checks });
  const { outputs } = await step("render", {});
  const settings = JSON.parse(readFileSync(outputs["claude-settings-file"], "utf8"));
  expect(readFileSync(settings.env.CLAUDE_ENV_FILE, "utf8")).toContain("unset ANTHROPIC_API_KEY\n");
  expect(settings).toEqual({
    env: { CLAUDE_ENV_FILE: expect.any(String) },
    permissions: { allow: ["Bash(node -e 'f\\(a,b\\)')"] },
  });
  expect(outputs.prompt).not.toContain("handoff verify");
});

test.runIf(process.platform !== "win32")("pack ends the agent's processes, and no others", async () => {
  const { lease, pack } = await receiverRun();
  const [agent, other] = [lease, `${lease}0`].map((HANDOFF_LEASE) =>
    spawn("sleep", ["600"], { env: { PATH: process.env.PATH, HANDOFF_LEASE } }),
  );
  onTestFinished(() => void [agent, other].map((child) => child.kill()));
  const ended = once(agent, "exit");
  await pack([]);
  expect(await ended).toEqual([null, "SIGKILL"]);
  expect(other.signalCode).toBeNull();
});
