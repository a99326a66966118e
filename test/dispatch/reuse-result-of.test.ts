import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { PacketReader } from "../../src/reader/read.js";
import { annotated, checkPull, sticky } from "../action/runs.js";
import { outboxScene, packets } from "../support/dispatching.js";
import { createHub, packet, receipt } from "../support/index.js";

const FIRST = { task_summary: "Count the calls in the log." };
const pinned = (task_summary: string, more = {}) => ({
  task_summary,
  reuse_result_of: "first",
  cache_ttl: "1d",
  ...more,
});

test("a reworded task takes the receipt that it names, only when all else is equal", async () => {
  const { hub, person } = await outboxScene(
    {
      first: FIRST,
      edited: { task_summary: "Enable the cache." },
      unfinished: { task_summary: "List the errors." },
    },
    { checks: { tests: ["true"] } },
  );
  await person.dispatch();
  await person.finish("first", receipt({ conclusions: ["There were 690 calls."] }));
  await person.finish("edited", receipt());
  await sleep(1000);
  const sent = {
    unpinned: pinned("Tally the logged calls.", { reuse_result_of: null }),
    receiver: pinned("Tally the calls.", { to: "claude" }),
    constraints: pinned("Tally all calls.", { constraints: ["Read nothing else."] }),
    criteria: pinned("Tally every call.", { acceptance_criteria: ["A number is given."] }),
    files: pinned("Add up the calls.", { include_contents: ["README.md"] }),
    checked: pinned("Total the calls.", { must_pass: ["tests"] }),
    "may-edit": pinned("Total all calls.", { may_edit: ["docs/**"] }),
    "must-not-edit": pinned("Total every call.", { must_not_edit: ["src/**"] }),
    expired: pinned("Add up all calls.", { cache_ttl: "1s" }),
    "no-ttl": pinned("Add up every call.", { cache_ttl: null }),
    early: pinned("Name the errors.", { reuse_result_of: "unfinished" }),
    // The reviewer saw a task that was never sent.
    misled: pinned("Turn the cache off.", { reuse_result_of: "edited" }),
    itself: pinned("Sum the calls.", { reuse_result_of: "itself" }),
  };
  const reworded = pinned("How many calls does the log hold?", { reuse_result_of: "First" });
  hub.commit(packets({ ...sent, reworded, edited: { task_summary: "Disable the cache." } }));

  const { json } = await person.run("dispatch");
  expect(json.reused).toEqual([{ id: "reworded", from: "first" }]);
  expect(json.dispatched.sort()).toEqual(Object.keys(sent).sort());
  expect((await person.run("recall", "690")).json.results).toMatchObject([{ id: "first" }]);
});

test("the pull request shows both tasks whole and side by side, and an unknown id is a finding", async () => {
  const hub = await createHub({ files: packets({ first: FIRST }) });
  const long = `${"Count the calls, ".repeat(20)}but not | <b>those</b> that failed.`;
  const pull = hub.openPull(
    packets({
      again: pinned(long),
      "no-ttl": pinned("Tally the calls.", { cache_ttl: null }),
      typo: pinned("Add up the calls.", { reuse_result_of: "frist" }),
    }),
  );
  expect(annotated(await checkPull(hub, pull))).toEqual(["error reference-unknown packets/typo.md"]);
  expect(sticky(pull)).toContain(
    `| \`again\` | \`first\` |\n| --- | --- |\n| \`${long.replace("|", "\\|")}\` | \`${FIRST.task_summary}\` |`,
  );
  expect(sticky(pull)).toContain("`no-ttl` asks for the result of `first`, but will be sent");
  expect(sticky(pull)).toContain("Write `first`, if that is the one.");
});

test.each(["reuse_result", "reuse_results", "use_result_of"])(
  "%s, which was valid before the key was added, is still only unknown",
  (key) => {
    const reading = new PacketReader().read("packets/a.md", Buffer.from(packet({ [key]: "first" })));
    expect(reading.faults.map(({ kind }) => kind)).toEqual(["key-unknown"]);
    expect(reading.packet?.contract.reuse_result_of).toBeUndefined();
  },
);
