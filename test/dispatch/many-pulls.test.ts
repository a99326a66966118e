import { expect, test } from "vitest";
import { outboxScene, packets } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

test("many awaited pull requests are seen in a listing, not by a request each", async () => {
  const answer = `{ ...${receipt()}, pull_request: Number(process.env.HANDOFF_ID.slice(4)) }`;
  const command = [process.execPath, "-p", `JSON.stringify(${answer})`];
  const agents = { codex: { target: "command", command }, claude: {} };
  const { hub, person } = await outboxScene({ first: { to: "claude" } }, { agents }, { token: "personal" });
  await person.dispatch();
  const pulls = Array.from({ length: 7 }, (_, index) => hub.openPull({ [`fix-${index}.ts`]: "fixed" }));
  const parts = pulls.flatMap(({ number }) => [
    [`fix-${number}`, {}],
    [`verify-${number}`, { to: "claude", depends_on: [`fix-${number}`] }],
  ]);
  hub.commit(packets(Object.fromEntries(parts)));
  person.repo.pull();
  expect(await person.dispatch()).toHaveLength(7);

  const countCalls = () => [hub.github.calls("listPulls").length, hub.github.calls("getPull").length];
  hub.merge(pulls[0]);
  expect(await person.dispatch()).toEqual([`verify-${pulls[0].number}`]);
  expect(countCalls()).toEqual([1, 1]);

  hub.github.closeIssue(pulls[1]);
  for (const pull of pulls.slice(2)) hub.merge(pull);
  expect(await person.dispatch()).toEqual(pulls.slice(2).map(({ number }) => `verify-${number}`));
  expect(countCalls()).toEqual([3, 1]);
});
