import { expect, test } from "vitest";
import { config, FAILED, NOT_IDEMPOTENT, packets, pointed, scene } from "../support/dispatching.js";
import { type Hub, receipt } from "../support/index.js";

const PIPELINE = packets({
  measure: {},
  撰写: { depends_on: ["measure"], parent: "measure" },
  publish: { depends_on: ["撰写"], ...NOT_IDEMPOTENT },
});
const FIRST_FAILURE = receipt({
  ...FAILED,
  ruled_out: [{ text: "Replaying over HTTP", reason: "the port is closed" }],
});

/** The three jobs of a receiving workflow, each on a runner of its own. */
async function workflow(hub: Hub, answer: string) {
  const event = hub.events.delivery();
  const received = await hub.action({ event });
  const { runId } = received.job;
  const rendered = await hub.action({
    event,
    runId,
    token: "readOnly",
    http: true,
    inputs: { mode: "render" },
  });
  expect(rendered.outputs.prompt).toBe(received.outputs.prompt);
  const reported = await hub.action({
    event,
    runId,
    files: { "receipt.json": answer },
    inputs: { mode: "report", lease: received.outputs.lease, "receipt-file": "receipt.json" },
  });
  expect([received.code, rendered.code, reported.code]).toEqual([0, 0, 0]);
  return { ...rendered.outputs, next: JSON.parse(reported.outputs.dispatched ?? "") } as Record<
    string,
    string
  >;
}

test("a pipeline runs to done through the Action, with a retry on the second model", async () => {
  const { hub, person } = await scene({
    ...config({ agents: { codex: { models: ["small", "large"] } } }),
    ...PIPELINE,
  });
  expect((await hub.action({ event: hub.events.schedule() })).outputs.dispatched).toBe('["measure"]');

  const first = await workflow(hub, FIRST_FAILURE);
  expect(first).toMatchObject({ model: "small", next: ["measure"] });
  expect(first.prompt).not.toContain("the port is closed");

  const second = await workflow(hub, receipt({ conclusions: ["The cache saves 310 calls."] }));
  expect(second).toMatchObject({ model: "large", next: ["撰写"] });
  expect(second.prompt).toContain("The replay server was down.");
  expect(second.prompt).toContain("Replaying over HTTP — the port is closed");

  const third = await workflow(hub, receipt({ conclusions: ["报告在 `reports/quota.md`。"] }));
  expect(third).toMatchObject({ model: "small", next: ["publish"] });
  expect(third.prompt).toContain("The cache saves 310 calls.");

  const fourth = await workflow(hub, receipt());
  expect(fourth.prompt).toContain("报告在 `reports/quota.md`。");
  expect(pointed(hub)).toEqual(["measure", "measure", "撰写", "publish"]);
  expect(await person.states()).toEqual({ measure: "done", 撰写: "done", publish: "done" });
  expect(hub.origin.files("handoff-ledger").filter((path) => path.startsWith("prompts/"))).toEqual([]);
});

test("a pipeline runs to done in one CLI run, and a failure that is not idempotent stays failed", async () => {
  const agent = `
    const fs = require("node:fs");
    const { HANDOFF_ID: id, HANDOFF_ATTEMPT: attempt } = process.env;
    const call = { id, model: process.argv[2], prompt: fs.readFileSync(0, "utf8") };
    fs.appendFileSync("calls.log", JSON.stringify(call) + "\\n");
    const fails = id === "deploy" || (id === "measure" && attempt === "1");
    console.log("Working…\\n" + (fails ? ${JSON.stringify(FIRST_FAILURE)} : ${JSON.stringify(receipt())}));`;
  const command = [process.execPath, "agent.cjs", "{model}"];
  const { person } = await scene({
    ...config({ agents: { codex: { target: "command", command, models: ["small", "large"] } } }),
    ...PIPELINE,
    ...packets({ deploy: NOT_IDEMPOTENT }),
    "agent.cjs": agent,
  });
  await person.dispatch();
  expect(await person.dispatch()).toEqual([]);

  const calls = person.repo
    .read("calls.log")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(calls.map(({ id, model }) => `${id} ${model}`)).toEqual([
    "deploy small",
    "measure small",
    "measure large",
    "撰写 small",
    "publish small",
  ]);
  expect(calls[2].prompt).toContain("Replaying over HTTP — the port is closed");
  expect(calls[3].prompt).toContain("The cache saves 310 of 1,000 calls");
  expect(await person.states()).toEqual({ deploy: "failed", measure: "done", 撰写: "done", publish: "done" });
});

test("retries end at max_retries on the last model, and none follows an edit", async () => {
  const { person, hub } = await scene({
    ...config({ agents: { codex: { target: "outbox", models: ["small", "large"] } } }),
    ...packets({ stubborn: {}, edited: {} }),
  });
  await person.dispatch();
  hub.commit(packets({ edited: { to_verify: ["Whether the locale matters."] } }));
  expect((await person.finish("edited", receipt(FAILED))).json.dispatched).toEqual([]);
  const models = [];
  for (let attempt = 1; attempt <= 3; attempt++)
    models.push((await person.finish("stubborn", receipt(FAILED))).json.sent[0]?.model);

  expect(models).toEqual(["large", "large", undefined]);
  expect(await person.board()).toMatchObject({
    stubborn: { state: "failed", attempt: 3, note: expect.stringContaining("handoff retry") },
    edited: { state: "failed", attempt: 1, note: expect.stringContaining("changed since it was sent") },
  });
});
