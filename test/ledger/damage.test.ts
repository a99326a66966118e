import { expect, test } from "vitest";
import { ledgerPath, recordKey } from "../../src/ledger/layout.js";
import { NOT_IDEMPOTENT, outboxScene, Person, packets } from "../support/dispatching.js";
import type { Files } from "../support/git/files.js";
import { type Hub, receipt } from "../support/index.js";

const BRANCH = "refs/heads/handoff-ledger";
const MIRROR = "refs/handoff/ledger";
const STATES = { finished: "done", sent: "dispatched", working: "running" };

async function inUse() {
  const made = await outboxScene({ finished: NOT_IDEMPOTENT, sent: {}, working: {} });
  const { hub, person } = made;
  await person.dispatch();
  await person.finish("finished", receipt());
  const { lease } = await person.receive("working");
  return { ...made, lease, first: hub.origin.git("rev-list", "--max-parents=0", BRANCH) };
}

const edit = (hub: Hub, files: Files) => hub.commit(files, { branch: BRANCH });
/** Damage that the mirror shares, as a faulty release or a careless migration would leave it. */
const editBoth = (hub: Hub, files: Files) => hub.origin.git("update-ref", MIRROR, edit(hub, files));
const altered = (hub: Hub, path: string, from: string, to: string): Files => ({
  [path]: (hub.origin.read(BRANCH, path) ?? "").replaceAll(from, to),
});
const recordOf = (id: string) => ledgerPath.record(recordKey(id));

async function expectStopped(person: Person, code: string): Promise<void> {
  const before = person.hub.origin.refs();
  const { code: status, json } = await person.run("dispatch");
  expect([status, json.error?.code]).toEqual([2, code]);
  expect(json.error.message).toContain("handoff ledger repair");
  expect(person.hub.origin.refs()).toEqual(before);
}

test("damage stops a clone that never saw the ledger, and repair there loses and resends nothing", async () => {
  const { hub, person, lease, first } = await inUse();
  const damages: [code: string, harm: () => unknown][] = [
    ["ledger-deleted", () => hub.origin.git("update-ref", "-d", BRANCH)],
    ["ledger-rewound", () => hub.origin.git("update-ref", BRANCH, first)],
    ["ledger-rewound", () => edit(hub, altered(hub, recordOf("finished"), '"done"', '"failed"'))],
    ["ledger-rewound", () => edit(hub, { [recordOf("sent")]: null })],
    ["ledger-corrupt", () => edit(hub, { "ledger.json": "<<<<<<< HEAD" })],
    ["ledger-corrupt", () => hub.origin.git("update-ref", BRANCH, "main")],
    ["ledger-format", () => edit(hub, altered(hub, "ledger.json", '"format": 1', '"format": 2'))],
    ["ledger-corrupt", () => editBoth(hub, { [ledgerPath.shard(recordKey("finished"))]: null })],
    ["ledger-corrupt", () => editBoth(hub, { "ledger.json": null })],
  ];
  for (const [code, harm] of damages) {
    harm();
    const repo = hub.folder();
    repo.git("clone", "--quiet", "--depth=1", hub.origin.url, ".");
    const newcomer = new Person(hub, repo);
    await expectStopped(newcomer, code);
    expect((await newcomer.run("ledger", "repair")).json).toEqual({ ok: true, records: 3, in_doubt: [] });
    expect(await person.dispatch()).toEqual([]);
  }
  expect(await person.states()).toEqual(STATES);
  expect((await person.receive("sent")).prompt).toContain("# Handoff: sent");
  expect((await person.report("working", lease, receipt())).json.state).toBe("done");
});

test("the Action stops too, and `ledger init` does not paper over the damage", async () => {
  const { hub, person } = await inUse();
  hub.origin.git("update-ref", "-d", BRANCH);
  const run = await hub.action();
  expect(run.code).toBe(2);
  expect(run.summary).toContain("was deleted");
  expect((await person.run("ledger", "init", "--send")).json.error.code).toBe("ledger-deleted");
});

test("a ledger that a later release wrote is neither read nor repaired", async () => {
  const { hub, person } = await inUse();
  editBoth(hub, altered(hub, "ledger.json", '"format": 1', '"format": 2'));
  const before = hub.origin.refs();
  await expectStopped(person, "ledger-format");
  expect((await person.run("ledger", "repair")).json.error.code).toBe("ledger-format");
  expect(hub.origin.refs()).toEqual(before);
});

test("a record or prompt that is lost in both refs leaves its packet in doubt, and no other", async () => {
  const { hub, person } = await inUse();
  editBoth(hub, { [recordOf("working")]: "{", [ledgerPath.prompt(recordKey("sent"))]: null });
  await expectStopped(new Person(hub), "ledger-corrupt");
  expect((await person.run("ledger", "repair")).json.in_doubt).toEqual(["sent", "working"]);
  expect(await person.dispatch()).toEqual([]);
  expect((await person.run("receive", "working")).json.error.code).toBe("attempt-taken");
  expect(await person.states()).toEqual({ finished: "done", sent: "unknown", working: "unknown" });
});

test.each([
  ["ledger-deleted", (hub: Hub, ref: string) => hub.origin.git("update-ref", "-d", ref)],
  ["ledger-rewound", (hub: Hub, ref: string, first: string) => hub.origin.git("update-ref", ref, first)],
])(
  "with both refs lost (%s), a shallow clone restores what it saw and doubts the rest",
  async (code, harm) => {
    const { hub, person, lease, first } = await inUse();
    const repo = hub.folder();
    repo.git("clone", "--quiet", "--depth=1", hub.origin.url, ".");
    const witness = new Person(hub, repo);
    expect(await witness.states()).toEqual(STATES);
    hub.commit(packets({ unseen: NOT_IDEMPOTENT, unfinished: { draft: true } }));
    expect(await person.dispatch()).toEqual(["unseen"]);
    for (const ref of [BRANCH, MIRROR]) harm(hub, ref, first);
    hub.origin.git("gc", "--quiet", "--prune=now");

    await expectStopped(witness, code);
    expect((await witness.run("ledger", "repair")).json).toMatchObject({
      in_doubt: ["sent", "unseen", "working"],
    });
    expect(await witness.dispatch()).toEqual([]);
    expect((await witness.report("working", lease, receipt())).json.state).toBe("done");
    expect((await witness.run("retry", "unseen")).json.error.code).toBe("needs-force");
  },
);

test("a second repair, from a clone that saw more, restores what the first had to doubt", async () => {
  const { hub, person } = await inUse();
  const behind = new Person(hub);
  expect(await behind.states()).toEqual(STATES);
  await person.run("resolve", "sent", "--as", "done", "--reason", "Seen in the report.");
  for (const ref of [BRANCH, MIRROR]) hub.origin.git("update-ref", "-d", ref);

  expect((await behind.run("ledger", "repair")).json.in_doubt).toEqual(["sent", "working"]);
  await person.run("ledger", "repair");
  expect(await person.states()).toEqual({ finished: "done", sent: "done", working: "unknown" });
  const { stdout } = await person.run("log", "sent");
  expect(stdout).toMatch(/resolved.*Seen in the report.*repaired/s);
});

test("a ledger whose branch alone was copied carries on, and gets its mirror back", async () => {
  const { hub } = await inUse();
  hub.origin.git("update-ref", "-d", MIRROR);
  hub.commit(packets({ next: {} }));
  expect(await new Person(hub).dispatch()).toEqual(["next"]);
  expect(hub.origin.tip(MIRROR)).toBe(hub.origin.tip(BRANCH));
});

test("repair does not mix an earlier ledger into one that was started in its place", async () => {
  const { hub, person } = await inUse();
  for (const ref of [BRANCH, MIRROR]) hub.origin.git("update-ref", "-d", ref);
  await new Person(hub).run("ledger", "init", "--adopt");
  await person.run("ledger", "repair");
  expect(await person.states()).toEqual({ finished: "done", sent: "done", working: "done" });
});
