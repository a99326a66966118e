import { expect, test } from "vitest";
import { config, NOT_IDEMPOTENT, packets, SECRET, scene } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

const ANSWER = JSON.stringify(receipt());
const script = (code: string) => ({ target: "command", command: [process.execPath, "-e", code] });

/** One packet for each agent, of the same name. None is idempotent, so each runs once. */
function agentsScene(agents: Record<string, object>, parts: object = {}, files = {}) {
  const each = Object.keys(agents).map((id) => [id, { to: id, ...NOT_IDEMPOTENT, ...parts }]);
  return scene({ ...config({ agents }), ...packets(Object.fromEntries(each)), ...files });
}

test("a program that cannot start releases its claim", async () => {
  const { person } = await agentsScene({
    absent: { target: "command", command: ["no-such-agent"] },
    "not-a-folder": { target: "command", command: ["README.md/agent"] },
    "not-executable": { target: "command", command: ["./README.md"] },
  });
  const { code, json } = await person.run("dispatch");
  expect(code).toBe(1);
  expect(json.refused[0].message).toContain("`no-such-agent` could not be started");
  expect(Object.values(await person.states())).toEqual(["ready", "ready", "ready"]);
});

test("the exit status, the receipt file and the output decide how an attempt ends", async () => {
  const { hub, person } = await agentsScene({
    crashes: script(
      `console.log(${ANSWER}); console.error("no quota for", ${JSON.stringify(SECRET.split("_"))}.join("_")); process.exitCode = 3`,
    ),
    killed: script("process.kill(process.pid, 'SIGKILL')"),
    mumbles: script("console.log('I think it went well.')"),
    writes: script(
      `fs.writeFileSync(process.env.HANDOFF_RECEIPT_FILE, ${ANSWER}); console.log('{"status": 1}')`,
    ),
  });
  const run = await person.text("dispatch");
  expect(run.code).toBe(1);
  expect(run.stdout).toMatch(/handoff report mumbles --lease \w+-\w+ /);
  expect(await person.states()).toEqual({
    crashes: "failed",
    killed: "failed",
    mumbles: "blocked",
    writes: "done",
  });
  expect((await person.text("log", "crashes")).stdout).toMatch(/status 3.*no quota for \[secret\]/);
  expect((await person.text("log", "mumbles")).stdout).toContain("I think it went well.");
  expect((await person.text("log", "writes")).stdout).toContain('{"status": 1}');
  expect(hub.origin.git("log", "-p", "handoff-ledger")).not.toContain(SECRET);
});

test("a timeout ends an agent that hangs, and leaves the attempt unknown", async () => {
  const { person } = await agentsScene({
    hangs: { ...script("console.log('Half way.'); setInterval(() => {}, 1000)"), timeout: "5s" },
  });
  expect((await person.run("dispatch")).json.sent).toMatchObject([{ id: "hangs", state: "unknown" }]);
  expect((await person.run("log", "hangs")).json.events.at(-1)).toMatchObject({
    event: "timed-out",
    kept: "Half way.\n",
  });
  expect(await person.dispatch()).toEqual([]);
});

test("a large prompt arrives whole, and an agent may echo it or ignore it", async () => {
  const big = "一行日志 of the run\n".repeat(8000);
  const { person } = await agentsScene(
    {
      echoes: script(
        `const text = fs.readFileSync(0, "utf8"); fs.writeFileSync("seen", text); console.log(text, ${ANSWER})`,
      ),
      ignores: script(`console.log(${ANSWER})`),
    },
    { include_contents: ["big.txt"], budget_tokens: 200_000 },
    { "big.txt": big },
  );
  await person.dispatch();
  expect(await person.states()).toEqual({ echoes: "done", ignores: "done" });
  expect(person.repo.read("seen").includes(big)).toBe(true);
});

test("in the Action the agent gets its arguments untouched and its variables, but not the token", async () => {
  const { command } = script(`
    const schema = JSON.parse(fs.readFileSync(process.env.HANDOFF_RECEIPT_SCHEMA_FILE, "utf8"));
    fs.writeFileSync("seen", JSON.stringify({ args: process.argv.slice(1), env: process.env, schema }));
    console.log(${ANSWER})`);
  const { hub } = await agentsScene({
    local: {
      target: "command",
      command: [...command, "$HOME; {model}"],
      runs_in: "action",
      models: ["small"],
    },
  });
  const { code, job } = await hub.action({ event: hub.events.schedule() });
  expect(code).toBe(0);
  expect(JSON.parse(job.workspace.read("seen"))).toMatchObject({
    args: ["$HOME; small"],
    env: { PWD: job.workspace.dir, HANDOFF_ID: "local", HANDOFF_ATTEMPT: "1", HANDOFF_MODEL: "small" },
    schema: { type: "object" },
  });
  expect(job.workspace.read("seen")).not.toContain(job.token);
});
