import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { outboxScene, packets } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

const SAME = { task_summary: "Count the calls in `Cache.log`.", cache_ttl: "1d" };

test("only the same question about the same inputs reuses a receipt, and visibly", async () => {
  const { hub, person } = await outboxScene({ donor: SAME });
  await person.dispatch();
  await person.finish("donor", receipt({ conclusions: ["There were 690 calls."] }));
  await sleep(1000);
  const misses = packets({
    task: { ...SAME, task_summary: "Count the calls in `cache.log`." },
    receiver: { ...SAME, to: "claude" },
    constraints: { ...SAME, constraints: ["Read nothing else."] },
    criteria: { ...SAME, acceptance_criteria: ["A number is given."] },
    files: { ...SAME, include_contents: ["README.md"] },
    sources: { ...SAME, provenance: ["https://example.com/runs/9000"] },
    history: { ...SAME, history: ["user: Only count the failed ones."] },
    expired: { ...SAME, cache_ttl: "1s" },
    unasked: { ...SAME, cache_ttl: null },
  });
  hub.commit({
    ...misses,
    ...packets({
      respelt: { ...SAME, task_summary: "count  the Calls in `Cache.log`.", to: "Codex", title: "Again" },
      dependant: { depends_on: ["respelt"] },
    }),
  });

  const { json } = await person.run("dispatch");
  expect(json.reused).toEqual([{ id: "respelt", from: "donor" }]);
  expect(json.dispatched.map((id: string) => `packets/${id}.md`).sort()).toEqual(
    ["packets/dependant.md", ...Object.keys(misses)].sort(),
  );
  expect((await person.board()).respelt).toMatchObject({
    state: "done",
    note: "reused the cached receipt of `donor`",
  });
  expect((await person.receive("dependant")).prompt).toContain("There were 690 calls.");
  expect((await person.run("retry", "respelt")).json.dispatched).toEqual(["respelt"]);

  hub.commit({ "src/cache.ts": "changed", ...packets({ "after-a-change": SAME }) });
  expect(await person.dispatch()).toEqual(["after-a-change"]);
});

test("a command's result is not reused while the working tree differs from the branch", async () => {
  const command = [process.execPath, "-e", `console.log(${JSON.stringify(receipt())})`];
  const agents = { codex: { target: "command", command } };
  const { hub, person } = await outboxScene({ donor: SAME }, { agents });
  const merge = async (parts) => {
    hub.commit(packets(parts));
    person.repo.pull();
    const { json } = await person.run("dispatch");
    return [json.dispatched, json.reused];
  };
  await person.dispatch();
  person.repo.write({ "cache.ts": "not committed" });
  expect(await merge({ edited: SAME })).toEqual([["edited"], []]);
  rmSync(person.repo.path("cache.ts"));
  expect(await merge({ clean: SAME })).toEqual([[], [{ id: "clean", from: "donor" }]]);
});

test("a packet that a person settled is not reused", async () => {
  const { hub, person } = await outboxScene({ resolved: SAME });
  await person.dispatch();
  await person.run("resolve", "resolved", "--as", "done", "--reason", "No longer needed.");
  hub.commit(packets({ again: SAME }));
  expect(await person.dispatch()).toEqual(["again"]);
});

test("work whose pull request was turned down is not reused", async () => {
  const parts = { donor: SAME, dependant: { depends_on: ["donor"] } };
  const { hub, person } = await outboxScene(parts, {}, { token: "personal" });
  await person.dispatch();
  const pull = hub.openPull({ "src/fix.ts": "wrong" });
  await person.finish("donor", receipt({ pull_request: pull.number }));
  hub.github.closeIssue(pull);
  hub.commit(packets({ again: SAME }));
  expect(await person.dispatch()).toEqual(["again"]);
});
