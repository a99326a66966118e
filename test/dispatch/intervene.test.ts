import { expect, test } from "vitest";
import {
  FAILED,
  NOT_IDEMPOTENT,
  outboxScene,
  packets,
  pointed,
  SECRET,
  scene,
} from "../support/dispatching.js";
import { receipt } from "../support/index.js";

test("retry needs --force when the last attempt was not idempotent, whatever the tip now says", async () => {
  const { hub, person } = await outboxScene({ deploy: NOT_IDEMPOTENT });
  await person.dispatch();
  await person.finish("deploy", receipt(FAILED));
  hub.commit(packets({ deploy: { constraints: ["Deploy to staging only."] }, bystander: {} }));
  const refused = await person.run("retry", "deploy");
  expect([refused.code, refused.json.error.code]).toEqual([1, "needs-force"]);

  expect((await person.run("retry", "DEPLOY", "--force")).json.dispatched).toEqual(["deploy"]);
  const { attempt, prompt } = await person.receive("deploy");
  expect(attempt).toBe(2);
  expect(prompt).toContain("Deploy to staging only.");
  expect(prompt).toContain("The replay server was down.");
});

test("retry validates the tip's version, and releases a packet held as a rename", async () => {
  const { hub, person } = await outboxScene({ broken: {}, before: {} });
  await person.dispatch();
  hub.commit({
    ...packets({ broken: { ruled_out: ["Redis"] }, after: { id: "before" } }),
    "packets/before.md": null,
  });
  const invalid = await person.run("retry", "broken");
  expect([invalid.code, invalid.json.findings[0].code]).toEqual([1, "reason-missing"]);
  expect((await person.run("retry", "absent")).json.error.code).toBe("packet-unknown");

  expect(await person.dispatch()).toEqual([]);
  expect((await person.board()).after?.note).toContain("held as a rename of `before`");
  expect((await person.run("retry", "after")).json.dispatched).toEqual(["after"]);
});

test("a rename is held also after an edit, and with a change of case or punctuation", async () => {
  const task = (task_summary: string) => ({ ...NOT_IDEMPOTENT, task_summary });
  const { hub, person } = await outboxScene({ pay: task("Pay the invoce."), send: task("Send money.") });
  expect(await person.dispatch()).toEqual(["pay", "send"]);
  hub.commit(packets({ pay: task("Pay the invoice.") }));
  expect(await person.dispatch()).toEqual([]);

  const renamed = packets({
    "pay-2": task("Pay the invoice."),
    "send-2": task("send money"),
    "send-3": task("Send more money."),
    other: task("Send the minutes."),
  });
  hub.commit({ ...renamed, "packets/pay.md": null, "packets/send.md": null });
  expect(await person.dispatch()).toEqual(["other"]);
  expect(await person.states()).toMatchObject({
    "pay-2": "waiting",
    "send-2": "waiting",
    "send-3": "waiting",
  });
});

test("a held rename stays held when the old file returns, or when it is reworded", async () => {
  const { hub, person } = await outboxScene({ deploy: NOT_IDEMPOTENT, pay: NOT_IDEMPOTENT });
  await person.dispatch();
  const renamed = packets({
    "deploy-2": { ...NOT_IDEMPOTENT, id: "deploy" },
    "pay-2": { ...NOT_IDEMPOTENT, id: "pay" },
  });
  hub.commit({ ...renamed, "packets/deploy.md": null, "packets/pay.md": null });
  expect(await person.dispatch()).toEqual([]);

  hub.commit(packets({ deploy: NOT_IDEMPOTENT, "pay-2": { ...NOT_IDEMPOTENT, task_summary: "Pay it." } }));
  expect(await person.dispatch()).toEqual([]);
  expect((await person.board())["deploy-2"]?.note).toContain("held as a rename of `deploy`");
  expect((await person.run("retry", "pay-2")).json.dispatched).toEqual(["pay-2"]);
});

test("an edit that came too late is announced once, and stays on the board until it is sent", async () => {
  const { hub, person } = await outboxScene({ deploy: {} });
  await person.dispatch();
  hub.commit(packets({ deploy: { to_verify: ["Whether the EU database is in use."] } }));
  const notices = async (...args: string[]) => (await person.run(...args)).json.notices;
  expect(await notices("dispatch")).toEqual([expect.stringContaining("Edited after going out: `deploy`")]);
  expect(await notices("dispatch")).toEqual([]);
  expect((await person.board()).deploy?.note).toContain("an edit that was not sent");

  hub.commit(packets({ deploy: { to_verify: ["Whether any database is in use."] } }));
  expect(await notices("retry", "deploy")).toEqual([]);
  expect((await person.board()).deploy?.note).not.toContain("edit");
});

test("a packet whose file is gone says what can still be done, and that a retry is pending", async () => {
  const { hub, person } = await scene(packets({ asked: NOT_IDEMPOTENT, plain: NOT_IDEMPOTENT }));
  await hub.action();
  for (const id of ["asked", "plain"]) await person.finish(id, receipt(FAILED));
  await person.run("retry", "asked", "--force");
  hub.commit({ "packets/asked.md": null, "packets/plain.md": null });
  const board = await person.board();
  expect(board.asked?.note).toContain("goes out if its file returns");
  expect(board.plain?.note).toBe("waits for `handoff resolve`; its file has left the tree");
});

test("the log tells the whole story, and keeps a receipt that a person overruled", async () => {
  const { person } = await outboxScene({ deploy: NOT_IDEMPOTENT, next: { depends_on: ["deploy"] } });
  await person.dispatch();
  await person.finish("deploy", receipt(FAILED));
  expect((await person.run("resolve", "deploy", "--as", "done", "--reason", " ")).code).toBe(2);
  await person.run("resolve", "deploy", "--as", "done", "--reason", `Deployed by hand with ${SECRET}`);

  const { events } = (await person.run("log", "deploy")).json;
  expect(events.map(({ event }: { event: string }) => event).join()).toBe(
    "claimed,dispatched,received,reported,resolved",
  );
  const [beforeResolving, after] = (await person.text("log", "deploy")).stdout.split("resolved");
  expect(beforeResolving).not.toContain("Deployed by hand");
  expect(after).toContain("done: Deployed by hand with [secret]");
  expect(after).toContain("The replay server was down.");
  expect((await person.text("log", "next")).stdout).toContain("has not gone out");
  expect((await person.run("log", "absent")).code).toBe(2);

  expect(await person.dispatch()).toEqual(["next"]);
  expect((await person.receive("next")).prompt).toContain("Deployed by hand with [secret]");
});

test("the Action retries, resolves and logs, but not in a re-run", async () => {
  const { hub } = await scene(packets({ deploy: NOT_IDEMPOTENT, next: { depends_on: ["deploy"] } }));
  const event = hub.events.workflowDispatch();
  const manual = (inputs: Record<string, string>, runAttempt = 1) =>
    hub.action({ event, runAttempt, inputs: { id: "deploy", ...inputs } });
  await manual({});
  expect((await manual({ mode: "retry" })).code).toBe(1);
  expect((await manual({ mode: "retry", force: "true" })).outputs.dispatched).toBe('["deploy"]');
  expect((await manual({ mode: "retry", force: "true" }, 2)).outputs.ok).toBe("false");
  expect((await manual({ mode: "resolve", reason: "No state given." })).code).toBe(2);

  const reason = "Checked.\n::error::not a command";
  expect((await manual({ mode: "resolve", as: "done", reason })).outputs.dispatched).toBe('["next"]');
  const log = await manual({ mode: "log" });
  expect(log.summary).toMatch(/retry-asked {2}--force[\s\S]*resolved {2}done: Checked\./);
  expect(log.annotations).toEqual([]);
  expect(pointed(hub)).toEqual(["deploy", "deploy", "next"]);
});
