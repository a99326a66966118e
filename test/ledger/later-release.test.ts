import { expect, test } from "vitest";
import { ledgerPath, recordKey } from "../../src/ledger/layout.js";
import { FAILED, outboxScene, Person, packets } from "../support/dispatching.js";
import type { Json } from "../support/github/route.js";
import { receipt } from "../support/index.js";

const BRANCH = "handoff-ledger";
const LONG_AGO = "2020-01-01T00:00:00.000Z";
const done = { state: "done", settled_by: "receipt", receipt: JSON.parse(receipt()) };
const failed = { state: "failed", settled_by: "receipt", receipt: JSON.parse(receipt(FAILED)) };

/** What a later release might store in an attempt, and the state that this one shows. Every packet is idempotent. */
const LATER: Record<string, [attempt: Json, shown: string]> = {
  target: [{ ...failed, target: "webhook" }, "failed"],
  timeout: [{ timeout: "9999w", claimed_at: LONG_AGO }, "dispatched"],
  "settled-by": [{ ...failed, settled_by: "verifier" }, "failed"],
  receipt: [
    {
      ...done,
      cost: { tokens: 9 },
      receipt: JSON.parse(
        receipt({
          status: "mostly-done",
          files: ["a.md"],
          criteria: [{ id: "A1", met: true, evidence: "The report.", checked_by: "ci" }],
          ruled_out: [{ text: "Redis", reason: "Too slow.", tried: 2 }],
        }),
      ),
    },
    "done",
  ],
  pull: [{ ...done, receipt: { ...done.receipt, pull_request: 1 }, pull: "reverted" }, "done"],
};

test("what a later release stores is kept by a write and by a repair, and sends nothing again", async () => {
  const ids = Object.keys(LATER);
  const { hub, person } = await outboxScene(
    Object.fromEntries(ids.map((id) => [id, {}])),
    {},
    { token: "app" },
  );
  await person.dispatch();
  hub.merge(hub.openPull({ "work.txt": "Done." }));

  const read = (path: string): Json => JSON.parse(hub.origin.read(BRANCH, path) ?? "");
  const files: Record<string, Json> = {
    "ledger.json": { ...read("ledger.json"), sequence: 100, region: "eu" },
    "notes/recall.json": ["A file of a new kind."],
  };
  for (const [id, [later]] of Object.entries(LATER)) {
    const [path, shard] = [ledgerPath.record(recordKey(id)), ledgerPath.shard(recordKey(id))];
    const record = { ...read(path), owner: "mona" };
    const { state } = Object.assign(record.attempts[0], later);
    record.log.push({ at: LONG_AGO, event: "audited", attempt: 1, nonce: "later", by: "mona" });
    files[path] = record;
    files[shard] ??= read(shard);
    const entry = files[shard].find((each: Json) => each.id === id);
    Object.assign(entry, { open: state !== "done", last: { ...entry.last, state } });
  }
  const texts = Object.fromEntries(Object.entries(files).map(([path, json]) => [path, JSON.stringify(json)]));
  hub.origin.git("update-ref", "refs/handoff/ledger", hub.commit(texts, { branch: BRANCH }));

  const dependants = ["pull", "receipt"].map((id) => [`after-${id}`, { depends_on: [id] }]);
  hub.commit(packets(Object.fromEntries(dependants)));
  expect(await person.dispatch()).toEqual(["after-receipt"]);

  // An edit makes this release rewrite each record.
  hub.commit(packets(Object.fromEntries(ids.map((id) => [id, { to_verify: ["Whether it still holds."] }]))));
  expect(await person.dispatch()).toEqual([]);
  const prompt = hub.origin.read(BRANCH, ledgerPath.prompt(recordKey("timeout")));
  expect((await person.run("ledger", "repair")).json.in_doubt).toEqual([]);

  const states = await person.states();
  for (const [id, [, shown]] of Object.entries(LATER)) {
    const path = ledgerPath.record(recordKey(id));
    const log = [...files[path].log, { event: "edited" }];
    expect(read(path), id).toMatchObject({ ...files[path], log });
    expect(states[id], id).toBe(shown);
  }
  expect(read("ledger.json").region).toBe("eu");
  expect(read("notes/recall.json")).toEqual(files["notes/recall.json"]);
  expect(hub.origin.read(BRANCH, ledgerPath.prompt(recordKey("timeout")))).toBe(prompt);
});

test("a state that this release does not know is refused by every command, and by a repair", async () => {
  const { hub, person } = await outboxScene({ first: {} });
  await person.dispatch();
  const paused = [ledgerPath.record, ledgerPath.shard].map((toPath) => {
    const path = toPath(recordKey("first"));
    return [path, hub.origin.read(BRANCH, path)?.replace(/("state": ?)"dispatched"/, '$1"paused"')];
  });
  const later = hub.commit(Object.fromEntries(paused), { branch: BRANCH });
  hub.origin.git("update-ref", "refs/handoff/ledger", later);

  for (const command of [["dispatch"], ["status"], ["receive", "first"], ["ledger", "repair"]]) {
    const { error } = (await new Person(hub, hub.clone()).run(...command)).json;
    expect(error, command[0]).toMatchObject({
      code: "ledger-format",
      message: expect.stringContaining("paused"),
    });
  }
  expect(hub.origin.git("rev-parse", BRANCH)).toBe(later);
});
