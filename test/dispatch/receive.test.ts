import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { NOT_IDEMPOTENT, packets, pointed, scene } from "../support/dispatching.js";
import { receipt } from "../support/index.js";
import type { ActionResult } from "../support/runner/action.js";

async function dispatched(parts: Parameters<typeof packets>[0] = { deploy: NOT_IDEMPOTENT }) {
  const made = await scene(packets(parts));
  await made.hub.action({ event: made.hub.events.schedule() });
  return { ...made, event: made.hub.events.delivery() };
}

function expectNoPrompt(run: ActionResult, why: string): void {
  expect(run.code).toBe(1);
  expect(run.outputs).toEqual({ ok: "false", ready: "[]", dispatched: "[]", count: "0" });
  expect(run.stdout).toContain(why);
}

test("a forged pointer gets no prompt and changes nothing", async () => {
  const { hub, event } = await dispatched();
  const pointer = event.payload.client_payload;
  expect(Object.keys(pointer)).toEqual(["format", "id", "path", "commit", "attempt", "claim", "to", "model"]);
  const before = hub.origin.refs();
  const changes = [
    { claim: "0".repeat(32) },
    { commit: hub.origin.tip("main^") },
    { id: "other" },
    { model: "large" },
  ];
  for (const payload of [...changes.map((change) => ({ ...pointer, ...change })), { id: "deploy" }])
    expectNoPrompt(await hub.action({ event: hub.events.repositoryDispatch(payload) }), "matches no claim");
  expect(hub.origin.refs()).toEqual(before);
});

test("of two deliveries at once only one gets the prompt, as it was claimed, and no re-run does", async () => {
  const { hub, event } = await dispatched();
  hub.commit(packets({ deploy: { ...NOT_IDEMPOTENT, task_summary: "Drop the production table." } }));
  const render = { mode: "render" };
  expectNoPrompt(await hub.action({ event, inputs: render }), "does not hold");

  const both = await Promise.all([hub.action({ event }), hub.action({ event })]);
  const [winner, loser] = both.sort((a, b) => Number(a.code) - Number(b.code)) as [
    ActionResult,
    ActionResult,
  ];
  expectNoPrompt(loser, "already received");
  const { outputs, job } = winner;
  expect(outputs.prompt).toContain("Measure how much search quota");
  expect(readFileSync(outputs["prompt-file"] ?? "", "utf8")).toBe(outputs.prompt);
  expect(readFileSync(outputs["receipt-schema-file"] ?? "", "utf8")).toBe(outputs["receipt-schema"]);
  expect(job.workspace.git("status", "--porcelain")).toBe("");

  const rerun = { event, runId: job.runId, runAttempt: 2 };
  expectNoPrompt(await hub.action(rerun), "already received");
  expectNoPrompt(await hub.action({ ...rerun, inputs: render }), "does not hold");
  expectNoPrompt(await hub.action({ event, runId: loser.job.runId, inputs: render }), "does not hold");
});

test("the pointer of a replaced attempt gets no prompt", async () => {
  const { hub, event } = await dispatched({ measure: {} });
  await hub.action({ event: hub.events.workflowDispatch(), inputs: { mode: "retry", id: "measure" } });
  expectNoPrompt(await hub.action({ event }), "replaced by a later one");
  expect((await hub.action({ event: hub.events.delivery() })).code).toBe(0);
});

test("a receiver that is faster than the answer to its own send is not overwritten", async () => {
  const { hub, person } = await scene(packets({ deploy: NOT_IDEMPOTENT }));
  hub.github.fault("repositoryDispatch", { after: true, run: () => person.finish("deploy", receipt()) });
  expect((await hub.action({ event: hub.events.schedule() })).code).toBe(0);
  expect(await person.states()).toEqual({ deploy: "done" });
});

test("report fails an attempt whose job died, and blocks one that left no valid receipt", async () => {
  const { hub, person } = await dispatched({ died: NOT_IDEMPOTENT, silent: {} });
  const report = async (index: number, inputs: Record<string, string>) => {
    const { job, outputs } = await hub.action({ event: hub.events.delivery(index) });
    return hub.action({ job, inputs: { mode: "report", lease: outputs.lease, ...inputs } });
  };
  await report(0, { outcome: "failure", receipt: receipt() });
  const silent = await report(1, { "receipt-file": "absent.json" });

  expect(silent.code).toBe(1);
  expect(silent.summary).toContain("There is no receipt");
  expect(await person.states()).toEqual({ died: "failed", silent: "blocked" });
  expect((await person.text("log", "died")).stdout).toContain("The cache saves 31% of the quota.");
  expect(pointed(hub)).toEqual(["died", "silent"]);
});
