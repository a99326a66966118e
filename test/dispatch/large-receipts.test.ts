import { expect, test } from "vitest";
import { outboxScene, Person } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

const lines = (text: string) =>
  Array.from({ length: 40 }, (_, index) => `${text} ${index}. `.repeat(50).trim());

test("receipts shrink to fit an issue or a budget, constraints never do, and status says when that stops a packet", async () => {
  const depends_on = ["wordy-1", "wordy-2"];
  const { hub, person } = await outboxScene(
    {
      "wordy-1": {},
      "wordy-2": {},
      "strict-1": {},
      "strict-2": {},
      tracked: { to: "people", depends_on },
      frugal: { depends_on, budget_tokens: 1500 },
      stopped: { to: "people", depends_on: ["strict-1", "strict-2"] },
      last: { depends_on: ["stopped"] },
    },
    { agents: { codex: {}, people: { target: "issue", runs_in: "cli" } } },
    { token: "personal" },
  );
  await person.dispatch();
  const criteria = [{ id: "A1", met: true, evidence: lines("The log has entry").join(" ") }];
  for (const id of depends_on)
    await person.finish(id, receipt({ criteria, constraints: [`Keep ${id} as it is.`] }));
  for (const id of ["strict-1", "strict-2"])
    await person.finish(id, receipt({ constraints: lines(`Leave ${id} table`) }));

  expect(hub.github.issues.map(({ title }) => title.split(" ")[0])).toEqual(["[tracked]"]);
  for (const prompt of [hub.github.issues[0].body, person.repo.read(".git/handoff/outbox/frugal.md")]) {
    for (const kept of ["Keep wordy-1 as it is.", "Keep wordy-2 as it is.", "The cache saves 310"])
      expect(prompt).toContain(kept);
    const [, path, branch] = /whole receipt is at `(.+?)@(.+?)`/.exec(prompt) ?? [];
    expect(hub.origin.git("show", `${branch}:${path}`)).toContain("The log has entry 39.");
  }
  const board = await new Person(hub).board();
  expect(board.stopped).toMatchObject({
    state: "waiting",
    note: expect.stringContaining("too large for its target"),
  });
  expect(board.last?.note).toContain("can never go while `stopped`");
});
