import { expect, test } from "vitest";
import { stringify } from "yaml";
import { outboxScene, Person, packets } from "../support/dispatching.js";
import { packet, receipt } from "../support/index.js";

test("other work under a sent id is reported, and nothing goes out on the old receipt", async () => {
  const { hub, person } = await outboxScene({ backup: {}, loosened: {}, archived: {}, broken: {}, gone: {} });
  await person.dispatch();
  await person.finish("backup", receipt());
  for (const id of ["archived", "broken"])
    await person.run("resolve", id, "--as", "done", "--reason", "By hand.");
  hub.commit({
    ...packets({
      backup: { task_summary: "Back up the orders table." },
      drop: { depends_on: ["backup"] },
      loosened: { constraints: ["Leave `config/cache.yml` unchanged."] },
      heir: { parent: "loosened" },
      archived: { task_summary: "Archive last year's orders." },
      "after-archived": { depends_on: ["archived"] },
      "after-broken": { depends_on: ["broken"] },
    }),
    "packets/old/archived.md": packet({ id: "archived" }),
    "packets/broken.md": "Restore the orders table.\n",
    "packets/gone.md": null,
  });

  const { json } = await person.run("dispatch");
  expect(json).toMatchObject({ ok: false, dispatched: [] });
  const changed = json.findings.filter(({ code }) => code === "sent-packet-changed");
  expect(changed.map(({ path }) => path)).toEqual(["packets/backup.md", "packets/loosened.md"]);
  const board = await person.board();
  expect(board.backup?.note).toContain("give new work a new id");
  expect(board.drop?.note).toContain("can never go while `backup` is invalid");
  expect(board.heir?.note).toContain("ancestor `loosened`");

  const { json: refused } = await new Person(hub).run("new", "Gone", "--from", "a", "--to", "b");
  expect(refused.error).toMatchObject({ code: "id-duplicate", message: expect.stringContaining("ledger") });
});

test("a second config cannot take over an id that went out under the first", async () => {
  const { hub, person } = await outboxScene({ backup: {} });
  await person.dispatch();
  await person.finish("backup", receipt());
  hub.commit({
    "shop.yml": stringify({ packets: "shop", default_target: "outbox" }),
    "shop/backup.md": packet({ id: "backup", acceptance_criteria: ["The shop's tables are in it."] }),
    "shop/drop.md": packet({ id: "drop", depends_on: ["backup"] }),
  });

  const shop = new Person(hub);
  const { json } = await shop.run("dispatch", "--config", "shop.yml");
  expect(json).toMatchObject({
    dispatched: [],
    findings: [{ code: "id-duplicate", path: "shop/backup.md" }],
  });
  for (const command of [
    ["retry", "backup"],
    ["resolve", "backup", "--as", "failed", "--reason", "No."],
  ])
    expect((await shop.text(...command, "--config", "shop.yml")).stderr).toContain("packets/backup.md");
  expect(await person.states()).toEqual({ backup: "done" });
});
