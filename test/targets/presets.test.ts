import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { describeProblem } from "../../src/check/messages/findings.js";
import { readConfig } from "../../src/check/read-config.js";
import { localAgent } from "../../src/config/presets.js";
import { type Ended, findSetupFault, readCommandEnd } from "../../src/targets/command-end.js";
import { PRESET_PROGRAMS } from "../../src/targets/presets/envelope.js";
import { config, FAILED, NOT_IDEMPOTENT, Person, packets, SECRET } from "../support/dispatching.js";
import { createHub, receipt } from "../support/index.js";

// test/agents runs the real programs. These events are cut down from theirs.

const { claude, codex } = PRESET_PROGRAMS;
const lines = (...events: object[]) => events.map((event) => `${JSON.stringify(event)}\n`).join("");
const ended = (stdout: string, status: number | string = 0, kind: Ended["kind"] = "exited"): Ended => ({
  kind,
  status,
  stdout,
  stderr: "",
});

const INIT = { type: "system", subtype: "init", session_id: "s" };
const reply = (text: string, more = {}) => ({
  type: "assistant",
  session_id: "s",
  message: { id: "m", content: [{ text }], usage: { input_tokens: 8, cache_read_input_tokens: 2 } },
  ...more,
});
const result = (more: object) => ({ type: "result", session_id: "s", ...more });
const SPENT = {
  total_cost_usd: 0.5,
  modelUsage: {
    a: { inputTokens: 8, cacheReadInputTokens: 2, outputTokens: 1 },
    b: { inputTokens: 5, outputTokens: 2 },
  },
};
const USAGE = { input_tokens: 15, output_tokens: 3, cost_usd: 0.5 };
const SUCCESS = result({ ...SPENT, structured_output: JSON.parse(receipt()) });

const THREAD = { type: "thread.started" };
const message = (text: string) => ({ type: "item.completed", item: { type: "agent_message", text } });
const COMPLETED = {
  type: "turn.completed",
  usage: { input_tokens: 9, cached_input_tokens: 2, output_tokens: 1 },
};
const failed = (text: string) => ({ type: "turn.failed", error: { message: text } });

test.each([
  ["one object", lines(SUCCESS)],
  ["an indented object", JSON.stringify(SUCCESS, undefined, 2)],
  ["a list", JSON.stringify([INIT, SUCCESS])],
  ["a stream whose start is cut off", `of a private file"}\n${lines(SUCCESS)}`],
  ["a result in text", lines(result({ ...SPENT, result: receipt() }))],
])("Claude's answer is read from %s", (_, stdout) => {
  expect(readCommandEnd(ended(stdout), "")).toEqual({ kind: "answered", answer: receipt(), usage: USAGE });
});

test("what the agent and a wrapper said is kept, and tool results are not", () => {
  const tool = { type: "item.completed", item: { type: "command_execution", aggregated_output: "private" } };
  const stdout = `Starting\n${lines(THREAD, message("Looking."), tool, message(receipt()), COMPLETED)}`;
  expect(readCommandEnd(ended(stdout), "")).toEqual({
    kind: "answered",
    answer: receipt(),
    output: "Starting\nLooking.",
    usage: { input_tokens: 9, output_tokens: 1 },
  });
});

test.each([
  `${lines(SUCCESS)}${receipt(FAILED)}`,
  `${receipt()}\n${lines({ type: "error", message: "x" })}`,
  "",
  "null",
])("other output is the answer as it stands: %#", (stdout) => {
  expect(readCommandEnd(ended(stdout), "")).toEqual({ kind: "answered", answer: stdout });
});

test("a message from a turn that never finished is no receipt", () => {
  const stdout = `${lines(THREAD, message(receipt()))}{"type":"item.comp`;
  expect(readCommandEnd(ended(stdout), "")).toEqual({ kind: "answered", answer: "", output: receipt() });
});

test.each([
  ["outage", result({ is_error: true, api_error_status: 529 })],
  ["outage", result({ is_error: true, api_error: "connection_failed" })],
  ["answered", result({ is_error: true, api_error_status: 400, result: "Prompt is too long" })],
  ["answered", result({ is_error: true, subtype: "error_max_turns" })],
  ["outage", failed("exceeded retry limit, last status: 429 Too Many Requests")],
  ["outage", failed("Quota exceeded. Check your plan and billing details.")],
  ["answered", failed("unexpected status 400 Bad Request: see the rate limit docs")],
])("an error ends as %s: %j", (kind, event) => {
  const end = readCommandEnd(ended(lines(event), 1), "");
  expect(end.kind).toBe(kind);
  expect("failure" in end).toBe(kind === "answered");
});

test("a timeout is an outage only while the program waits for its provider", () => {
  const timedOut = (...events: object[]) =>
    readCommandEnd(ended(lines(...events), "SIGTERM", "timed-out"), "");
  const waiting = { type: "error", message: "Reconnecting... waiting for network" };
  expect(timedOut(THREAD, waiting).kind).toBe("outage");
  expect(timedOut(THREAD, waiting, message("Back.")).kind).toBe("timed-out");
  expect(timedOut(INIT, { ...INIT, subtype: "api_retry", error: "rate_limit" }).kind).toBe("outage");
  expect(timedOut(INIT, reply("One"), reply("Two"))).toMatchObject({
    kind: "timed-out",
    usage: { input_tokens: 10 },
  });
});

test("a claim is given back only when the events prove that nothing was done", () => {
  const lost = failed(`unexpected status 401 Unauthorized: ${SECRET}`);
  const noLogin = result({ is_error: true, api_error: "no_credential" });
  const why = findSetupFault(codex, ended(lines(THREAD, lost), 1));
  expect(why?.en).toMatch(/\[secret\].*codex login/);
  expect(findSetupFault(claude, ended(lines(INIT, noLogin), 1))?.zh).toContain("claude auth login");

  expect(findSetupFault(codex, ended(lines(THREAD, message("Hi"), lost), 1))).toBeUndefined();
  expect(findSetupFault(codex, ended(lines(lost), 1))).toBeUndefined();
  expect(findSetupFault(claude, ended(lines(INIT, reply("Hi"), noLogin), 1))).toBeUndefined();
  expect(findSetupFault(claude, ended("", 1))).toBeUndefined();
});

test("an agent has a program by its command, its preset or its name", () => {
  const source = `agents:
  a: {preset: codex}
  b: {preset: claude, target: issue, timeout: 1h}
  Claude: {target: repository_dispatch, models: [opus]}
  c: {target: command, command: [x]}
  d: {target: issue}`;
  const { config: read = expect.fail() } = readConfig(Buffer.from(source));
  expect([read.agents.a.target, read.agents.b.target]).toEqual(["command", "issue"]);
  expect(["a", "b", "claude", "Codex", "c", "d", "e"].map((name) => localAgent(read, name))).toMatchObject([
    { preset: "codex", timeout: "30m" },
    { preset: "claude", target: "command", timeout: "1h" },
    { preset: "claude", target: "command", models: ["opus"] },
    { preset: "codex", target: "command" },
    { command: ["x"], preset: undefined, timeout: undefined },
    undefined,
    undefined,
  ]);
});

test.each([
  ["{preset: claude, command: [x]}", "both a `preset` and a `command`"],
  ["{args: [x]}", "no `preset`"],
  ["{preset: gemini}", "`claude`"],
])("the agent %s is refused", (agent, words) => {
  const { faults } = readConfig(Buffer.from(`agents: {a: ${agent}}`));
  expect(faults).toHaveLength(1);
  expect(describeProblem(faults[0]).en).toContain(words);
});

test("a missing program and an outage spend nothing, and hold back the agent's other packets", async () => {
  const hub = await createHub();
  const repo = hub.repo({
    ...config({ agents: { codex: { preset: "codex", models: ["cheap", "dear"] } } }),
    ...packets({ a: { idempotency: { idempotent: true, max_retries: 1 } }, b: NOT_IDEMPOTENT }),
  });
  // A PATH of its own, so that no real program can be found.
  const bin = hub.tempDir("bin");
  symlinkSync(join(repo.git("--exec-path"), "git"), join(bin, "git"));
  const person = new Person(hub, repo, { env: { PATH: bin } });
  const dispatchWith = async (...events: object[]) => {
    const code = `console.log(${JSON.stringify(lines(THREAD, ...events))})`;
    writeFileSync(join(bin, "codex"), `#!${process.execPath}\n${code}`, { mode: 0o755 });
    const { sent } = (await person.run("dispatch")).json;
    return sent.map(({ id, attempt, model, state }) => `${id} ${attempt} ${model} ${state}`);
  };

  expect((await person.run("dispatch")).json.refused[0].message).toContain("npm install -g @openai/codex");
  expect(await dispatchWith(failed("unexpected status 503"))).toEqual(["a 1 cheap blocked"]);
  expect(await person.states()).toEqual({ a: "ready", b: "ready" });
  expect((await dispatchWith(message(receipt(FAILED)), COMPLETED)).sort()).toEqual([
    "a 2 cheap failed",
    "a 3 dear failed",
    "b 1 cheap failed",
  ]);
});
