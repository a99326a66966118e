import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { connect } from "../cli/mcp-client.js";
import { session } from "../hook/client.js";
import { config, Person, packets } from "../support/dispatching.js";
import { createHub, type Hub, receipt } from "../support/index.js";
import { startJob } from "../support/runner/job.js";

/** Set it to try other secrets, and other pairs of an ending and a file. */
const SEED = Number(process.env.HANDOFF_SEED ?? 18);
const CARELESS = fileURLToPath(new URL("careless.mjs", import.meta.url));
const NAMES = ["SERVICE_API_KEY", "db_password", "DEPLOY_TOKEN"];
const FAULTS = ["question", "gave up", "crash", "bad status", "stray key", "broken JSON", "failed check"];

/** Two words of consonants, with something between them that JSON or a URL spells another way. No pattern knows it. */
const word = fc.stringMatching(/^[b-df-hj-np-tv-w]{9}$/);
const secret = fc.tuple(word, fc.constantFrom("-", '"', " ", "/+", "\\", "密", "$&"), word);
const habits = fc.record({
  padding: fc.nat(1100),
  file: fc.constantFrom("none", "content", "binary", "name"),
});

/** One packet for each ending. `first` goes well, and `next` gets its receipt in a prompt. An outage comes last. */
async function scene(offset: number, agent: object, endings: string[]) {
  const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) =>
    fc.sample(arbitrary, { seed: SEED + offset, numRuns, unbiased: true });
  const parts = sample(secret, NAMES.length);
  const secrets = Object.fromEntries(NAMES.map((name, at) => [name, parts[at].join("")]));
  const drawn = sample(habits, endings.length + 1);
  const plan = {
    first: { ...drawn[0], ending: "done", file: "none" },
    next: { ...drawn[0], ending: "receipt file", file: "content" },
    ...Object.fromEntries(endings.map((ending, at) => [`task-${at}`, { ...drawn[at + 1], ending }])),
  };
  const hub = await createHub();
  const folder = hub.tempDir("plan");
  writeFileSync(join(folder, "plan.json"), JSON.stringify({ secrets, packets: plan }));
  const careless = (role: string) => [process.execPath, CARELESS, role, folder];
  const settings = config({
    agents: { codex: "target" in agent ? { ...agent, command: careless("agent") } : agent },
    checks: { tests: careless("check") },
  });
  const ids = Object.keys(plan);
  const asked = (id: string) => ({
    must_pass: ["tests"],
    // A retry's prompt tells of the failure before it.
    idempotency: {
      idempotent: true,
      max_retries: ["crash", "failed check"].includes(plan[id].ending) ? 1 : 0,
    },
    ...(id === "next" && { depends_on: ["first"] }),
  });
  const words = parts.flatMap(([start, , end]) => [start, end]);

  return {
    ...{ hub, secrets, folder, ids, settings, careless },
    files: packets(Object.fromEntries(ids.map((id) => [id, { task_summary: `Do ${id}.`, ...asked(id) }]))),
    /** Looks for half a secret too, which is what a cut before the mask would leave. */
    expectNone(places: Record<string, string>) {
      const prompts = filesIn(folder, /^prompt-/);
      expect(prompts["prompt-next-1"]).toContain("[secret]");
      const found = Object.entries({ ...places, ...prompts }).flatMap(([place, text]) => {
        const at = text.search(new RegExp(words.join("|"), "i"));
        return at < 0 ? [] : `${place}: ${text.slice(Math.max(0, at - 80), at + 30).replace(/\s/g, " ")}`;
      });
      expect(found).toEqual([]);
    },
  };
}

function filesIn(folder: string, name = /./): Record<string, string> {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
  const named = paths.map((path) => [path.slice(folder.length + 1), readFileSync(path, "utf8")]);
  return Object.fromEntries(
    named.filter(([path]) => name.test(path)).map(([path, text]) => [path, `${path}\n${text}`]),
  );
}

/** Every object that each ref leads to. */
function refsOf(cwd: string): Record<string, string> {
  const git = (args: string[], input = "") =>
    execFileSync("git", args, { cwd, input, encoding: "utf8", maxBuffer: 2 ** 28 });
  const refs = git(["for-each-ref", "--format=%(refname)"]).split("\n").filter(Boolean);
  const read = (ref: string) =>
    git(["cat-file", "--batch"], git(["rev-list", "--objects", "--no-object-names", ref]));
  return Object.fromEntries(refs.map((ref) => [`${cwd} ${ref}`, read(ref)]));
}

const onGitHub = ({ origin, github }: Hub) => ({
  ...refsOf(origin.dir),
  requests: JSON.stringify(github.requests.map(({ body }) => body)),
});

test.each([
  ["run", 0, (ids: string[]) => ["run", ...ids]],
  ["run --jobs", 1, (ids: string[]) => ["run", ...ids, "--jobs", "2"]],
  ["dispatch", 2, () => ["dispatch"]],
])(
  "%s keeps and prints no credential of its environment",
  { timeout: 300_000 },
  async (name, offset, command) => {
    const { hub, secrets, ids, settings, files, expectNone } = await scene(offset, { target: "command" }, [
      ...FAULTS,
      "outage",
    ]);
    hub.commit({ ...settings, ...(name === "dispatch" && files) });
    const repo = hub.clone().write(files);
    const person = new Person(hub, repo, { env: secrets });
    const printed = { [name]: await person.text(...command(ids)) };
    const states = await person.states();
    expect(Object.values(states), printed[name].stdout).toEqual(
      expect.arrayContaining(["done", "failed", "blocked"]),
    );

    // Someone without those variables is shown all that was stored.
    const reader = new Person(hub, repo);
    for (const args of [["status"], ["recall", "Saw"], ...ids.map((id) => ["log", id])])
      printed[args.join(" ")] = await reader.text(...args);
    expectNone({
      ...Object.fromEntries(
        Object.entries(printed).map(([args, { stdout, stderr }]) => [args, stdout + stderr]),
      ),
      ...onGitHub(hub),
      ...refsOf(repo.dir),
      ...filesIn(repo.path("packets")),
      // A file that the agent itself wrote is never changed or lost. It is listed in `work/`, and set aside in `*.files/`.
      ...filesIn(repo.path(".git"), /^handoff\/(?!.*\.files\/|work\/.*\/(index|attempt\.json)$)/),
    });
  },
);

test("a receiver keeps and posts no credential of its agent's job", { timeout: 300_000 }, async () => {
  const endings = ["question", "crash", "stray key", "failed check", "outage"];
  const { hub, secrets, settings, files, careless, expectNone } = await scene(3, {}, endings);
  hub.merge(hub.openPull({ ...settings, ...files }));
  await hub.action();
  const seen: Record<string, string> = {};

  // The list grows as reports release dependants and retries.
  for (const dispatch of hub.github.dispatches) {
    const { id, attempt } = dispatch.payload;
    const run = { event: hub.events.delivery(dispatch), runId: hub.github.nextId() };
    const [artifact, temporary] = [hub.tempDir("artifact"), hub.tempDir("answer")];
    const paths = Object.fromEntries(
      ["patch", "result", "checks"].map((each) => [`${each}-file`, join(artifact, each)]),
    );
    const step = async (mode: string, inputs = {}, options = {}) => {
      const done = await hub.action({ ...run, ...options, inputs: { mode, ...paths, ...inputs } });
      seen[`${mode} ${id} ${attempt}`] =
        done.stdout + done.stderr + done.summary + JSON.stringify(done.outputs);
      return { ...done.outputs, result: done.code === 0 ? "success" : "failure" };
    };
    const { lease } = await step("receive");

    // Only the jobs that run the agent and its checks have the variables.
    const job = startJob(hub, run);
    const { prompt } = await step("render", {}, { job, env: secrets });
    const [program, ...args] = careless("agent");
    const [answer, execution] = [join(temporary, "answer"), join(temporary, "execution")];
    const env = { HANDOFF_ID: id, HANDOFF_ATTEMPT: attempt, HANDOFF_RECEIPT_FILE: answer };
    const { status, stdout } = spawnSync(program, args, { cwd: job.workspace.dir, env, input: prompt });
    writeFileSync(execution, stdout);
    const left = {
      "receipt-file": answer,
      "execution-file": execution,
      outcome: status ? "failure" : "success",
    };
    const packed = await step("pack", left, { job, env: secrets });

    const skipped = { result: "skipped" };
    const saved = packed.result === "success" ? await step("save") : skipped;
    const { commit } = saved;
    const verified =
      saved.result === "success" ? await step("verify", { commit }, { env: secrets }) : skipped;
    const outcomes = {
      outcome: packed.result,
      "save-outcome": saved.result,
      "verify-outcome": verified.result,
    };
    await step("report", { lease, commit, "pull-request": saved["pull-request"], ...outcomes });
    for (const [name, text] of Object.entries(filesIn(artifact)))
      seen[`artifact ${id} ${attempt} ${name}`] = text;
    if (id === "first") hub.merge(hub.github.pulls.at(-1));
  }
  expectNone({ ...seen, ...onGitHub(hub) });
});

test("the hook and MCP keep and return no credential of their environment", async () => {
  const env = { SERVICE_API_KEY: "walnut-almond-cashew" };
  const { hub, repo, person, claude, options } = await session(packets({ delegated: {}, taken: {} }));
  options.env = env;
  const answer = receipt({ status: "failed", summary: `Saw ${env.SERVICE_API_KEY}.` });
  await claude.delegate("delegated");
  const replies = [];
  for (let times = 0; times < 4; times++)
    replies.push(await claude.end("delegated", `${env.SERVICE_API_KEY}\n${answer}`));
  const { call } = await connect(hub, repo, undefined, [], env);
  const { lease } = await call("receive", { id: "taken" });
  replies.push(await call("report", { id: "taken", lease, receipt: JSON.parse(answer) }));

  const logs = [await person.text("log", "delegated"), await person.text("log", "taken")];
  for (const { stdout } of logs) expect(stdout).toContain("Saw [secret]");
  const stored = [refsOf(repo.dir), filesIn(repo.path("packets")), filesIn(repo.path(".git"), /^handoff\//)];
  expect(JSON.stringify([replies, stored])).not.toContain("almond");
});
