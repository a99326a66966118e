import { expect, test } from "vitest";
import { NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { createHub, receipt } from "../support/index.js";
import { act } from "./act.js";
import { expectJobs, lastAttempt, proposeInit } from "./story.js";

const TEXT = `三月: $(exit 1) \`false\` "'; \${{ github.token }}`;

test("the form answers the question on the pull request, retries and resolves, and its text stays text", async () => {
  const hub = await createHub();
  const pull = await proposeInit(
    hub,
    [["--agent", "claude"]],
    packets({ quota: { ...NOT_IDEMPOTENT, to: "claude" } }),
  );
  hub.merge(pull);
  await hub.action({ http: true });
  const receive = async () => (await hub.action({ event: hub.events.delivery() })).outputs;
  const report = (lease: string, answer: string) =>
    hub.action({ event: hub.events.delivery(), inputs: { mode: "report", lease, receipt: answer } });
  const submit = async (fields: Record<string, string>) => {
    const event = hub.events.workflowDispatch({ id: "quota", as: "cancelled", force: "false", ...fields });
    expectJobs(await act(hub, "handoff-manual", event), { manual: "success" });
  };
  await report((await receive()).lease, receipt({ status: "blocked", summary: "Which month?" }));
  expect(pull.comments.at(-1)?.body).toMatch(/Which month\?.*\/handoff answer quota TEXT/s);

  await submit({ mode: "answer", text: TEXT });
  const second = await receive();
  expect(second.prompt).toContain(TEXT);
  await report(second.lease, receipt());

  await submit({ mode: "retry", text: "Count the 429s too.", force: "true" });
  expect((await receive()).prompt).toContain("Count the 429s too.");
  await submit({ mode: "resolve", text: "No longer needed." });
  expect(await lastAttempt(hub, "quota")).toMatchObject({ number: 3, state: "cancelled" });
});
