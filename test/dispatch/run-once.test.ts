import { expect, test } from "vitest";
import { Project } from "../../src/check/project.js";
import { defaultConfig } from "../../src/config/schema.js";
import { sentPackets } from "../../src/dispatch/sent.js";
import { LedgerView } from "../../src/ledger/view.js";
import { overlay } from "../../src/packet/tree.js";
import { doneRecord } from "../recall/records.js";
import { config, outboxScene, packets, scene } from "../support/dispatching.js";
import { light, packet, receipt } from "../support/packets.js";

test.each([
  ["Email the customers.", "Email all the customers.", true],
  ["Deploy.", "Please deploy now.", true],
  ["Email the customers about the outage.", "Email the clients about the outage.", true],
  ["Email the customers, then close the ticket.", "Close the ticket after you email the customers.", true],
  ["给客户发送道歉邮件。", "给所有客户发送道歉邮件。", true],
  ["Send invoice 41 to the customer.", "Send invoice 41 to the customer today.", true],
  ["Send invoice 41 to the customer.", "Send invoice 42 to the customer.", false],
  ["Email the customers.", "Delete the staging database.", false],
  ["给客户发送道歉邮件。", "删除测试数据库。", false],
])("%j has left the tree, so %j is held: %s", (task, task_summary, isHeld) => {
  const sent = doneRecord("old", {});
  const record = { ...sent, attempts: [{ ...sent.attempts[0], task }] };
  const view = LedgerView.absent().with([record], { id: "n", sequence: 0 }).at(undefined);
  const findEarlier = (...ids: string[]) => {
    const files = ids.map((id) => [`packets/${id}.md`, Buffer.from(light({ task_summary }))] as const);
    const project = new Project(overlay(new Map(files)), defaultConfig());
    return sentPackets(view).renamedFrom(project.find("new"), project);
  };
  expect(findEarlier("new")).toBe(isHeld ? "old" : undefined);
  expect(findEarlier("new", "old"), "while the first is still there").toBeUndefined();
});

test("a sent packet that is renamed and gains a word is warned of and held, until a person sends it", async () => {
  const { hub, person } = await outboxScene({ mail: { task_summary: "Email the customers." } });
  await person.dispatch();
  const renamed = {
    "packets/mail.md": null,
    "packets/notify.md": packet({ task_summary: "Email all the customers." }),
  };
  person.repo.commit(renamed);
  expect((await person.run("check", "--base", "origin/main")).json.findings).toMatchObject([
    { code: "already-dispatched" },
  ]);
  hub.commit(renamed);
  expect(await person.dispatch()).toEqual([]);
  expect((await person.run("retry", "notify")).json.dispatched).toEqual(["notify"]);
});

test("a command is not run on a HEAD that lacks its packet's commit, and no attempt is spent", async () => {
  const codex = { target: "command", command: ["echo", receipt()] };
  const { hub, person } = await scene({ ...config({ agents: { codex } }), ...packets({ first: {} }) });
  await person.run("ledger", "init", "--send");
  hub.commit(packets({ second: {} }));
  const { code, json } = await person.run("dispatch");
  expect([code, json.dispatched]).toEqual([1, ["first"]]);
  expect(json.refused).toEqual([{ id: "second", message: expect.stringContaining("Pull or merge") }]);
  person.repo.pull();
  expect((await person.run("dispatch")).json.sent).toMatchObject([
    { id: "second", attempt: 1, state: "done" },
  ]);
});

test("work that is to be verified is not received on a HEAD that lacks its files", async () => {
  const { hub, person } = await scene({ ...config({ default_target: "outbox" }), ...packets({ first: {} }) });
  await person.run("ledger", "init", "--send");
  hub.commit({ "docs/guide.md": "New.", ...packets({ second: { may_edit: ["docs/**"] } }) });
  await person.dispatch();
  await expect(person.receive("second")).rejects.toThrow("Pull or merge");
  person.repo.pull();
  expect(await person.receive("second")).toMatchObject({ attempt: 1 });
});
