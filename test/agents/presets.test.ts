import { readdirSync, readlinkSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import type { Env } from "../support/environment.js";
import { receipt } from "../support/index.js";
import type { PacketParts } from "../support/packets.js";
import {
  answer,
  CLIENTS,
  createRig,
  HANG,
  inTurn,
  RATE_LIMIT,
  REFUSE,
  type Script,
  SERVER_ERROR,
  say,
  shell,
  WRONG_KEY,
  write,
} from "./rig/index.js";

const EDIT = write("a.txt", "Hello\n");
const DONE = answer(receipt());

async function scene(agent: object, script: Script, parts: PacketParts = {}, settings: object = {}) {
  const rig = await createRig(script);
  const repo = rig.hub.repo({
    ...config({ agents: { worker: agent }, ...settings }),
    ...packets({ job: { to: "worker", ...parts } }),
  });
  const dispatch = async (env?: Env) => (await rig.person(repo, env).run("dispatch")).json;
  const record = () => {
    const [path] = repo.git("ls-tree", "-r", "--name-only", "handoff-ledger", "records").split("\n");
    return JSON.parse(repo.git("show", `handoff-ledger:${path}`));
  };
  return { rig, repo, dispatch, record };
}

function processesIn(dir: string): string[] {
  return readdirSync("/proc").filter((pid) => {
    try {
      return readlinkSync(`/proc/${pid}/cwd`) === dir;
    } catch {
      return false;
    }
  });
}

describe.each(CLIENTS)("preset: %s", (preset) => {
  it("makes an edit, and stores the receipt and the tokens", async () => {
    const { repo, dispatch, record } = await scene({ preset }, inTurn([say("Writing it."), EDIT], DONE));
    // As when Claude Code itself calls handoff.
    await dispatch({ CLAUDECODE: "1" });
    const { attempts, log } = record();
    expect(attempts).toMatchObject([{ state: "done", timeout: "30m", receipt: JSON.parse(receipt()) }]);
    const cost = preset === "claude" ? { cost_usd: expect.any(Number) } : {};
    expect(attempts[0].usage).toEqual({ input_tokens: 2000, output_tokens: 100, ...cost });
    expect(log.at(-1).kept).toBe("Writing it.");
    expect(repo.read("a.txt")).toBe("Hello\n");
  });

  it("spends no retry and no dearer model on a rate limit", async () => {
    const { rig, dispatch, record } = await scene({ preset, models: ["cheap", "dear"] }, inTurn(RATE_LIMIT), {
      idempotency: true,
    });
    expect(JSON.stringify(await dispatch())).toContain("No retry was spent");
    rig.model.script = inTurn(DONE);
    await dispatch();
    expect(record().attempts).toMatchObject([{ outage: true }, { state: "done" }]);
    expect([...new Set(rig.model.requests.map(({ model }) => model))]).toEqual(["cheap"]);
    expect(rig.model.requests.at(-1)?.prompt).toContain("was cut off, for a reason outside the task");
  });

  it("leaves work that is not idempotent to a person after an outage", async () => {
    const { repo, dispatch, record } = await scene({ preset }, inTurn(EDIT, SERVER_ERROR), NOT_IDEMPOTENT);
    expect(JSON.stringify(await dispatch())).toContain("handoff retry job --force");
    await dispatch();
    expect(record().attempts).toMatchObject([{ state: "blocked", outage: true }]);
    expect(repo.read("a.txt")).toBe("Hello\n");
  });

  it("spends no attempt without a login, or on a bad argument", async () => {
    const { repo, dispatch, record } = await scene({ preset }, inTurn(WRONG_KEY), NOT_IDEMPOTENT);
    for (const env of [{}, { ANTHROPIC_API_KEY: undefined, SCRIPTED_MODEL_KEY: undefined }])
      expect(JSON.stringify(await dispatch(env))).toMatch(/has no valid login.* login`, or set/);
    repo.commit(config({ agents: { worker: { preset, args: ["--no-such-flag"] } } }));
    expect(JSON.stringify(await dispatch())).toMatch(/did not start.*--no-such-flag/);
    expect(record().attempts).toEqual([]);
  });

  it("fails when the model refuses, and stores what that cost", async () => {
    const { dispatch, record } = await scene({ preset }, inTurn(REFUSE), NOT_IDEMPOTENT);
    await dispatch();
    expect(record().attempts).toMatchObject([{ state: "failed", settled_by: "receipt" }]);
    expect(record().attempts[0].usage.input_tokens).toBeGreaterThan(0);
  });

  it("leaves no process after a timeout, and keeps the edit", async () => {
    const script = inTurn(EDIT, shell("sleep 600"), HANG);
    const args = preset === "claude" ? ["--allowedTools", "Bash(sleep *)"] : [];
    const { rig, repo, dispatch, record } = await scene(
      { preset, args, timeout: "20s" },
      script,
      NOT_IDEMPOTENT,
    );
    await dispatch();
    expect(rig.model.requests.length).toBeGreaterThan(1);
    expect(record().attempts).toMatchObject([{ state: "unknown", timed_out: true }]);
    expect(record().attempts[0].usage?.input_tokens > 0).toBe(preset === "claude");
    expect(processesIn(repo.dir)).toEqual([]);
    expect(repo.read("a.txt")).toBe("Hello\n");
  });

  it("is read the same from a written-out command", async () => {
    const command = {
      claude: "claude -p --output-format json --json-schema {schema}",
      codex: "codex exec --json --output-schema {schema_file} -o {receipt_file}",
    }[preset].split(" ");
    const { dispatch, record } = await scene({ target: "command", command }, inTurn(DONE));
    await dispatch();
    expect(record().attempts).toMatchObject([
      { state: "done", usage: { input_tokens: 1000, output_tokens: 50 } },
    ]);
  });
});

it.each([{ preset: "claude" }, { target: "command", command: ["claude", "-p"] }])(
  "Claude attaches no @path from a packet, with %j",
  async (agent) => {
    const { rig, repo, dispatch } = await scene(agent, inTurn(DONE), {
      to_verify: ["Whether @notes.txt is read."],
    });
    repo.write({ "notes.txt": "Private notes\n", "CLAUDE.md": "House rules\n" });
    await dispatch();
    const [{ raw }] = rig.model.requests;
    expect(raw).toContain("Whether @notes.txt is read.");
    expect(raw).toContain("House rules");
    expect(raw).not.toContain("Private notes");

    await rig.start(repo, ["claude", "-p"], "Whether @notes.txt is read.");
    expect(rig.model.requests.at(-1)?.raw).toContain("Private notes");
  },
);
