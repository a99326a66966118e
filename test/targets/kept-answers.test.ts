import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { isRunning } from "../../src/system/process-tree.js";
import { config, NOT_IDEMPOTENT, Person, packets, scene } from "../support/dispatching.js";
import { receipt } from "../support/index.js";
import { killGroup } from "../support/runner/process.js";

const ANSWER = JSON.stringify(receipt({ summary: "Migrated all 12 tables." }));

/** The agent notes each start, says a first word, and runs `rest` once the test has written the file `go`. */
async function waitingAgent(rest: string, settings = {}) {
  const code = `
    console.log("Half way.");
    fs.appendFileSync("started", process.pid + "\\n");
    const timer = setInterval(() => { if (fs.existsSync("go")) { clearInterval(timer); ${rest} } }, 20);`;
  const { hub } = await scene({
    ...config({
      agents: { local: { target: "command", command: [process.execPath, "-e", code], ...settings } },
    }),
    ...packets({ migrate: { to: "local", ...NOT_IDEMPOTENT } }),
  });
  const person = new Person(hub, hub.clone({ http: true }));
  const run = person.text("dispatch");
  const starts = () => person.repo.read("started").trim().split("\n").map(Number);
  await until(() => expect(starts()[0]).toBeGreaterThan(0));
  return {
    hub,
    person,
    run,
    starts,
    folder: join(person.repo.dir, ".git/handoff/work"),
    go: () => person.repo.write({ go: "" }),
    ended: () => until(() => expect(starts().some(isRunning)).toBe(false)),
    log: async () => (await person.run("log", "migrate")).json,
  };
}

const until = (check: () => void) => vi.waitFor(check, { timeout: 60_000, interval: 20 });

test("an answer outlasts Ctrl-C while the remote hangs, and is stored once", async () => {
  const { hub, person, run, starts, folder, go, log } = await waitingAgent(`console.log(${ANSWER})`);
  const hang = hub.github.fault("gitPush", { hang: true });
  go();
  await hang.reached;
  process.kill(-Number(run.child.pid), "SIGINT");
  expect((await run).signal).toBe("SIGINT");
  const copy = hub.tempDir("answers");
  cpSync(folder, copy, { recursive: true });

  expect((await person.text("dispatch")).stdout).toContain("Stored the answer of `migrate`");
  const stored = await log();
  expect(stored.attempts).toMatchObject([{ state: "done", receipt: { summary: "Migrated all 12 tables." } }]);
  expect(readdirSync(folder)).toEqual([]);

  // As if that run had died between the write and its clean-up.
  cpSync(copy, folder, { recursive: true });
  await person.dispatch();
  expect(await log()).toEqual(stored);
  expect([starts().length, readdirSync(folder)]).toEqual([1, []]);
});

test("an agent that outlives a killed dispatch is left to finish, and the next one stores its answer", async () => {
  const { person, run, starts, go, ended, log } = await waitingAgent(
    `console.log("All the way."); fs.writeFileSync(process.env.HANDOFF_RECEIPT_FILE, ${ANSWER})`,
  );
  killGroup(run.child);
  await run;
  await person.dispatch();
  expect((await log()).attempts).toMatchObject([{ state: "running" }]);

  go();
  await ended();
  await person.dispatch();
  const summary = expect.stringMatching(/exit status is not known.*Migrated all 12 tables/s);
  expect((await log()).attempts).toMatchObject([{ state: "blocked", receipt: { summary } }]);
  expect(starts()).toHaveLength(1);
});

test("Ctrl-C as the agent starts ends the agent too", async () => {
  const command = ["sh", "-c", "echo $$ > pid; kill -INT $PPID; exec sleep 600"];
  const { person } = await scene({
    ...config({ agents: { codex: { target: "command", command } } }),
    ...packets({ migrate: NOT_IDEMPOTENT }),
  });
  expect((await person.text("dispatch")).signal).toBe("SIGINT");
  expect(isRunning(Number(person.repo.read("pid")))).toBe(false);
});

test("Ctrl-C ends the agent, and the next dispatch stores what it had said", async () => {
  const { person, run, ended, log } = await waitingAgent("");
  run.child.kill("SIGINT");
  expect(await run).toMatchObject({ signal: "SIGINT", stderr: expect.stringContaining("was cut off") });
  await ended();
  expect((await person.text("dispatch")).stdout).toContain("was stopped while the agent worked");
  const { attempts, events } = await log();
  expect([attempts, events.at(-1)]).toMatchObject([[{ state: "blocked" }], { kept: "Half way.\n" }]);
});

test("the output is kept when another run records the timeout first", async () => {
  const { hub, run, log } = await waitingAgent("", { timeout: "5s" });
  run.child.kill("SIGSTOP");
  const other = new Person(hub);
  await vi.waitFor(
    async () => {
      await other.dispatch();
      expect((await log()).attempts).toMatchObject([{ timed_out: true }]);
    },
    { timeout: 60_000, interval: 1000 },
  );
  run.child.kill("SIGCONT");
  await run;
  expect((await log()).events.slice(1)).toMatchObject([
    { event: "timed-out" },
    { event: "output-kept", kept: "Half way.\n" },
  ]);
});
