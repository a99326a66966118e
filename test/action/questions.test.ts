import { expect, test } from "vitest";
import { FAILED, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { createHub, type Hub, receipt } from "../support/index.js";
import { sticky } from "./runs.js";

async function merged(parts: object) {
  const hub = await createHub();
  const pull = hub.openPull(packets({ quota: parts }));
  hub.merge(pull);
  await hub.action();
  return { hub, pull };
}

/** Receives the latest delivery, and reports on it. */
async function work(hub: Hub, answer: string) {
  const event = hub.events.delivery();
  const { lease, prompt } = (await hub.action({ event })).outputs;
  const report = () => hub.action({ event, inputs: { mode: "report", lease, receipt: answer } });
  await report();
  return { prompt, report };
}

const byHand = (hub: Hub, inputs: Record<string, string>) =>
  hub.action({ event: hub.events.workflowDispatch(), inputs: { id: "quota", ...inputs } });

test("a question appears on the pull request, once, and one answer carries the work on", async () => {
  const { hub, pull } = await merged(NOT_IDEMPOTENT);
  const question = "Which month, @acme/all?\n```\n<!-- handoff-packets -->";
  const { report } = await work(hub, receipt({ status: "blocked", summary: question }));
  await report();
  expect(pull.comments).toHaveLength(2);
  expect(sticky(pull)).toContain("blocked");
  expect(pull.comments[1].body).toMatch(
    /is blocked.*````text\nWhich month, @acme\/all\?.*````.*handoff answer quota/s,
  );

  expect((await byHand(hub, { mode: "answer", answer: "March." })).outputs.dispatched).toBe('["quota"]');
  expect((await work(hub, receipt())).prompt).toMatch(/Which month.*March\./s);
  expect(pull.comments).toHaveLength(2);
  expect(sticky(pull)).toContain("1 done");
});

test("only a final failure calls a person, as does an answer with no receipt", async () => {
  const { hub, pull } = await merged({ idempotency: { idempotent: true, max_retries: 1 } });
  await work(hub, receipt(FAILED));
  expect(pull.comments).toHaveLength(1);
  await work(hub, receipt(FAILED));
  expect(pull.comments[1].body).toMatch(/`quota` failed.*attempt 2.*replay server was down/s);

  await byHand(hub, { mode: "retry", note: "It is up again." });
  expect((await work(hub, "I gave up.")).prompt).toContain("It is up again.");
  expect(pull.comments).toHaveLength(3);
  expect(pull.comments[2].body).toContain("no valid receipt");
});

test("the form gives a failed packet to another agent, which is told of the first", async () => {
  const { hub } = await merged(NOT_IDEMPOTENT);
  await work(hub, receipt(FAILED));
  await byHand(hub, { mode: "retry", to: "claude" });
  expect(hub.github.dispatches.map(({ payload }) => payload.to)).toEqual(["codex", "claude"]);
  expect((await work(hub, receipt())).prompt).toMatch(/codex.*replay server was down/s);
});
