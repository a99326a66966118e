import { expect, test } from "vitest";
import { outboxScene, packets } from "../support/dispatching.js";
import { receipt } from "../support/index.js";
import { annotated, checkPull, sticky } from "./runs.js";

test("one edit withdraws a written and a learned constraint, and the comment says who went out under them", async () => {
  const root = { constraints: ["No refunds."] };
  const { hub, person } = await outboxScene(
    {
      root,
      early: { parent: "root" },
      review: { depends_on: ["root"] },
      late: { parent: "early", depends_on: ["review"] },
    },
    { strict: true },
  );
  await person.dispatch();
  await person.finish("root", receipt({ constraints: ["Keep the index.", "Stay in the EU."] }));

  const waives = ["No refunds.", "Keep the index."].map((constraint) => ({ constraint, reason: "Agreed." }));
  const pull = hub.openPull(packets({ root: { ...root, waives }, ship: { depends_on: ["review"] } }));
  expect(annotated(await checkPull(hub, pull))).toEqual([]);
  for (const text of [
    "`No refunds.` too late for what went out under it: `root`, `early`.",
    "`Keep the index.` too late for what went out under it: `review`.",
    "No `parent`: `ship`. Written constraints do not bind along `depends_on`",
    "```text\n[root]\n- Stay in the EU.\n```",
  ])
    expect(sticky(pull)).toContain(text);

  hub.merge(pull);
  await person.finish("review", receipt());
  const { prompt } = await person.receive("late");
  expect(prompt).toContain("Stay in the EU.");
  expect(prompt).not.toMatch(/No refunds|Keep the index/);
});
