import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { receiptJsonSchema } from "../../src/packet/receipt.js";
import type { Files } from "../support/git/files.js";
import type { Repo } from "../support/git/repo.js";
import { guardWorkflows } from "../support/github/workflow-guard.js";
import { packet, receipt } from "../support/index.js";
import { startJob } from "../support/runner/job.js";
import { parseCommands } from "../support/runner/step-results.js";
import { hubThatSent, sentIds } from "./runs.js";

const CI = ".github/workflows/ci.yml";
const RETRIED = { idempotent: true, max_retries: 2 };

/** A run that has received `first`, with each further step in a job of its own. `second` waits for it. */
async function receiverRun(files: Files = {}, first = {}) {
  const hub = await hubThatSent({
    [CI]: "name: Old\n",
    "packets/first.md": packet({ id: "first", to: "Claude", ...first }),
    "packets/second.md": packet({ id: "second", depends_on: ["first"] }),
    ...files,
  });
  guardWorkflows(hub.origin);
  const run = { event: hub.events.delivery(), runId: 77, http: true, persistCredentials: false };
  const { outputs } = await hub.action(run);
  const patch = { "patch-file": join(hub.tempDir("artifact"), "result/edits.patch") };
  return {
    hub,
    received: outputs,
    async work(edit: (workspace: Repo) => unknown) {
      const job = startJob(hub, { ...run, token: "readOnly" });
      edit(job.workspace);
      expect((await hub.action({ job, inputs: { mode: "pack", ...patch } })).code).toBe(0);
    },
    save: () => hub.action({ ...run, inputs: { mode: "save", ...patch } }),
    report: (inputs: Record<string, string>) =>
      hub.action({ ...run, inputs: { mode: "report", lease: outputs.lease, receipt: receipt(), ...inputs } }),
    attempts: async () => (await hub.cli(hub.clone(), ["log", "first", "--format", "json"])).json.attempts,
  };
}

test("every kind of edit lands on the current tip, although a workflow changed while the agent worked", async () => {
  const lines = (first: string, last: string) => `${first}\n2\n3\n4\n5\n6\n${last}\n`;
  const { hub, work, save } = await receiverRun({ ".gitignore": "*.log\n", "notes.txt": lines("1", "7") });
  await work((workspace) => {
    workspace.write({ "kept.log": "Added by force.\n" }).git("add", "--force", "kept.log");
    workspace.commit({ "README.md": null });
    workspace.write({
      "notes.txt": lines("agent", "7"),
      "图.bin": Buffer.from([0, 255]),
      "run.sh": "trailing \r\n",
      "noise.log": "Ignored.\n",
      ".git/index.lock": "",
    });
    chmodSync(workspace.path("run.sh"), 0o755);
  });
  const tip = hub.commit({ [CI]: "name: New\n", "notes.txt": null, "moved.txt": lines("1", "person") });

  const saved = await save();
  expect(saved.outputs, saved.stdout).toMatchObject({ ok: "true", "pull-request": "1" });
  expect(hub.github.pulls).toMatchObject([{ branch: "handoff-work/first", base: "main" }]);
  const { headSha } = hub.github.pulls[0];
  expect(hub.origin.tip(`${headSha}^`)).toBe(tip);
  expect(hub.origin.git("-c", "core.quotePath=false", "diff", "--name-status", tip, headSha)).toBe(
    "D\tREADME.md\nA\tkept.log\nM\tmoved.txt\nA\trun.sh\nA\t图.bin",
  );
  expect(hub.origin.read(headSha, "moved.txt")).toBe(lines("agent", "person"));
  expect(hub.origin.read(headSha, "run.sh")).toBe("trailing \r\n");
  expect(hub.origin.git("ls-tree", headSha, "run.sh")).toMatch(/^100755/);
  expect(saved.job.workspace.git("status", "--porcelain")).toBe("");
});

test("no edits open nothing, a refused push says why, and edits that conflict keep their base", async () => {
  const { hub, work, save } = await receiverRun();
  const base = hub.origin.tip();
  expect((await save()).stdout).toContain("There is no patch");
  await work(() => {});
  expect((await save()).outputs).toEqual({ ok: "true", ready: "[]", dispatched: "[]", count: "0" });

  await work((workspace) => workspace.write({ [CI]: "name: The agent's\n" }));
  expect(await save()).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("without workflows permission"),
  });

  await work((workspace) => workspace.write({ "README.md": "The agent's.\n" }));
  hub.commit({ "README.md": "The agent's.\n" });
  expect((await save()).stdout).toContain("no edits");
  expect(hub.github.pulls).toEqual([]);

  hub.commit({ "README.md": "A person's.\n" });
  expect((await save()).annotations).toMatchObject([{ level: "warning" }]);
  expect(hub.origin.tip(`${hub.github.pulls[0].headSha}^`)).toBe(base);
});

test("edits with no pull request block the packet with GitHub's reason, until a re-run opens one", async () => {
  const { hub, work, save, report, attempts } = await receiverRun({}, { idempotency: RETRIED });
  await work((workspace) => workspace.write({ "work.txt": "work\n" }));
  const message = "GitHub Actions is not permitted to create or approve pull requests";
  hub.github.fault("createPull", { status: 403, message });
  expect(await save()).toMatchObject({ code: 2, stdout: expect.stringContaining(message) });
  await report({ "save-outcome": "failure" });
  const { conclusions, summary } = JSON.parse(receipt());
  expect(await attempts()).toMatchObject([
    { state: "blocked", receipt: { conclusions, summary: expect.stringContaining("handoff-work/first") } },
  ]);

  hub.github.fault("createPull", { status: 502, after: true });
  expect((await save()).outputs["pull-request"]).toBe("1");
  const saved = { "save-outcome": "success", "pull-request": "1" };
  expect((await report({ ...saved, lease: "another" })).code).toBe(1);
  expect((await report(saved)).code).toBe(0);
  expect(await attempts()).toMatchObject([{ state: "done", receipt: { summary, pull_request: 1 } }]);
  expect([hub.github.pulls.length, sentIds(hub)]).toEqual([1, ["first"]]);
});

test.each([
  ["cancelled", receipt({ status: "failed" })],
  ["skipped", ""],
])("an idempotent packet whose agent was %s waits for a person", async (outcome, answer) => {
  const { hub, report, attempts } = await receiverRun({}, { idempotency: RETRIED });
  await report({ outcome, receipt: answer, "save-outcome": "skipped" });
  // A re-run's agent job fails, since it gets no prompt.
  await report({ outcome: "failure", receipt: "", "save-outcome": "skipped" });
  expect(await attempts()).toMatchObject([
    { state: "blocked", receipt: { summary: expect.stringContaining("cancelled") } },
  ]);
  expect(sentIds(hub)).toEqual(["first"]);
});

test("the receipt's schema can stand between single quotes", async () => {
  const schema = (await receiverRun()).received["receipt-schema"];
  expect([schema.includes("'"), JSON.parse(schema)]).toEqual([false, receiptJsonSchema()]);
});

test("printing the log-safe prompt runs none of the commands that a packet quotes", async () => {
  const { received } = await receiverRun(
    {},
    { conclusions: ["The log ends at `##[add-matcher]gone.json`."] },
  );
  const safe = readFileSync(received["log-safe-prompt-file"], "utf8");
  expect(parseCommands(received.prompt)).toMatchObject([{ name: "add-matcher" }]);
  expect(parseCommands(safe)).toMatchObject([{ name: "stop-commands" }]);
  expect(safe.endsWith(received.prompt)).toBe(true);
});
