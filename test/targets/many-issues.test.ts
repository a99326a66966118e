import { expect, test } from "vitest";
import { config, Person, packets } from "../support/dispatching.js";
import { createHub } from "../support/index.js";

test("many open issues are settled from one listing, not a request each", async () => {
  const hub = await createHub();
  const ids = ["a", "b", "c", "d", "e", "f", "g"];
  hub.merge(
    hub.openPull({
      ...config({ default_target: "issue" }),
      ...packets(Object.fromEntries(ids.map((id) => [id, {}]))),
    }),
  );
  await hub.action();
  const issueOf = (id: string) => hub.github.issues.find(({ title }) => title.startsWith(`[${id}]`));
  hub.github.closeIssue(issueOf("b"), "completed");
  hub.github.closeIssue(issueOf("f"), "not_planned");

  const run = await hub.action({ event: hub.events.schedule() });
  expect([run.calls("listIssues").length, run.calls("getIssue").length]).toEqual([1, 0]);
  const untouched = Object.fromEntries(ids.map((id) => [id, "dispatched"]));
  expect(await new Person(hub).states()).toEqual({ ...untouched, b: "done", f: "cancelled" });
});
