import { expect, test } from "vitest";
import { outboxScene } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

test("what ran on a result that is sent back is stale, and what has not run waits again", async () => {
  const { person } = await outboxScene(
    {
      build: {},
      review: { depends_on: ["BUILD"] },
      merge: { depends_on: ["review"] },
      notify: { depends_on: ["merge"], to: "busy" },
      zz: { to: "busy" },
    },
    { agents: { busy: { max_running: 1 } }, rules: { "agent-unknown": "off" } },
  );
  await person.dispatch();
  for (const id of ["build", "review", "merge"]) await person.finish(id, receipt());
  await person.run("retry", "build");
  expect((await person.finish("zz", receipt())).json.dispatched).toEqual([]);
  expect((await person.finish("build", receipt())).json.dispatched).toEqual([]);
  expect(await person.board()).toMatchObject({
    build: { state: "done", note: "" },
    review: { state: "done", note: expect.stringMatching(/^stale: .* `build`/) },
    merge: { state: "done", note: expect.stringMatching(/^stale: .* `review`/) },
    notify: { state: "waiting", note: expect.stringContaining("while `merge` is stale") },
  });

  await person.run("retry", "review");
  expect((await person.finish("review", receipt())).json.dispatched).toEqual([]);
  await person.run("resolve", "merge", "--as", "done", "--reason", "The new review changes nothing.");
  expect(await person.dispatch()).toEqual(["notify"]);
  expect(await person.board()).toMatchObject({ review: { note: "" }, merge: { note: "" } });
});
