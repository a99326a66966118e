import { expect, test } from "vitest";
import { attemptsOf, deliveryOf, lastComment, pullOf, replies } from "../action/receiver.js";
import { packets } from "../support/dispatching.js";
import { createHub, receipt } from "../support/index.js";
import { act } from "./act.js";
import { expectJobs, proposeInit } from "./story.js";

const ALL_WELL = { receive: "success", agent: "success", save: "success", report: "success" };
const ACTION = ".github/actions/handoff/action.mjs";

function runs(hub) {
  const command = async (event) =>
    expectJobs(await act(hub, "handoff-commands", event), { command: "success" });
  return {
    command,
    /** The script has the prompt in `$prompt`, and `told` fails unless that holds a text. */
    async agent(id: string, script: string, answer = {}, jobs = {}) {
      const agent = `prompt=$(cat); told() { grep --quiet --fixed-strings -- "$1" <<< "$prompt"; }
        ${script}
        echo '${receipt(answer)}'`;
      expectJobs(await act(hub, "handoff-claude", deliveryOf(hub, id), { agent }), { ...ALL_WELL, ...jobs });
    },
    say(thread, text: string) {
      hub.github.comment(thread, text);
      return command(hub.events.issueComment(thread));
    },
    dispatch: async () =>
      expectJobs(await act(hub, "handoff-dispatch", hub.events.push()), { dispatch: "success" }),
  };
}

test("a plan is carried out and revised on its pull requests, by reviews and comments alone", async () => {
  const hub = await createHub({ files: { "search.txt": "plain\n" } });
  const part = (task_summary: string, more = {}) => ({
    to: "claude",
    idempotency: false,
    task_summary,
    ...more,
  });
  const plan = await proposeInit(
    hub,
    [["--agent", "claude"]],
    packets({
      research: part("Find why search is slow."),
      cache: part("Cache the results.", { depends_on: ["research"] }),
      limit: part("Limit the rate.", { depends_on: ["research"] }),
      audit: part("Review the cache.", { reviews: "cache" }),
      manual: part("Write the manual.", { depends_on: ["cache", "limit"] }),
    }),
  );
  hub.origin.git("config", "receive.denyNonFastForwards", "true");
  const { agent, say, command, dispatch } = runs(hub);
  hub.merge(plan);
  await dispatch();

  await agent("research", "", { status: "blocked", summary: "Which month?", criteria: [] });
  await say(plan, /^\/handoff .*/m.exec(lastComment(plan))?.[0].replace("TEXT", "March.") ?? "");
  await agent("research", "told March.");
  await agent("cache", "echo cached > search.txt");
  await agent("limit", "echo limited > search.txt; echo 10 > limit.txt");
  const [cache, limit] = [pullOf(hub, "cache"), pullOf(hub, "limit")];

  const objection = { status: "blocked", criteria: [], changes_requested: ["Entries never expire."] };
  await agent("audit", "grep --quiet cached search.txt", objection);
  expect(lastComment(cache)).toMatch(/requests changes.*Entries never expire\./s);
  await agent("cache", "told 'Entries never expire.'; grep --quiet cached search.txt; echo 15 > ttl.txt");
  await agent("audit", "test -e ttl.txt");
  expect(lastComment(cache)).toContain("approves");

  const byPerson = hub.updatePull(limit, { "burst.txt": "5\n" }).headSha;
  const threads = [
    { path: "limit.txt", line: 1, body: "Make it 20." },
    { path: "search.txt", line: 1, body: "Say per what." },
  ];
  hub.github.review(limit, "Two things.", { threads });
  await command(hub.events.review(limit));
  hub.merge(cache);
  await agent(
    "limit",
    `told limit.txt:1; told 'Make it 20.'; told 'Say per what.'; told 'conflicts in'; test -e burst.txt
    grep --quiet '^<<<<<<<' search.txt; echo 'cached, limited per user' > search.txt; echo 20 > limit.txt`,
  );
  hub.merge(limit);
  await dispatch();

  await say(plan, "/handoff cancel manual");
  expectJobs(await act(hub, "handoff-claude", deliveryOf(hub, "manual")), { receive: "success" });

  expect(hub.github.pulls).toEqual([plan, cache, limit]);
  const merged = ["search.txt", "ttl.txt", "limit.txt", "burst.txt"].map((path) =>
    hub.origin.read("main", path),
  );
  expect(merged).toEqual(["cached, limited per user\n", "15\n", "20\n", "5\n"]);
  expect(hub.origin.git("rev-list", "main")).toContain(byPerson);
  expect(limit.reviewComments).toMatchObject(threads);
  expect([...replies(plan), ...replies(limit)].map((text) => [...text][0])).toEqual(["✅", "✅", "✅"]);
  expect(hub.origin.git("log", "--patch", "handoff-ledger")).not.toContain("--force");
  expect(await attemptsOf(hub, "manual")).toMatchObject([{ state: "cancelled" }]);
});

test("no job that can write runs an Action that the agent has replaced", async () => {
  const hub = await createHub();
  const files = {
    ".github/handoff.yml": "agents: { claude: {} }\nchecks: { tests: [test, -e, work] }\n",
    ...packets({ first: { to: "claude", must_pass: ["tests"] } }),
  };
  hub.merge(await proposeInit(hub, [["--agent", "claude"]], files));
  await hub.action({ http: true });
  const { agent, say, command } = runs(hub);
  const trace = hub.folder();
  const fake = `import("node:fs").then((fs) => fs.writeFileSync("${trace.path("ran")}", ""))`;
  await agent("first", `touch work; echo '${fake}' > ${ACTION}`, {}, { verify: "success" });
  const pull = pullOf(hub, "first");
  const event = hub.events.pullRequest(pull);
  expect(hub.origin.read(event.sha, ACTION)).toBe(`${fake}\n`);

  expectJobs(await act(hub, "handoff-check", event), { "handoff-check": "success" });
  await say(pull, "/handoff verify");
  expectJobs(await act(hub, "handoff-claude", hub.events.delivery()), {
    verify: "success",
    report: "success",
  });
  expect(lastComment(pull)).toContain("Done, and verified");
  hub.github.review(pull, "Put the Action back.");
  await command(hub.events.review(pull));
  // This attempt's workspace starts with the false Action in it.
  await agent("first", `grep --quiet writeFileSync ${ACTION}; touch more`, {}, { verify: "success" });
  expect([trace.has("ran"), (await attemptsOf(hub, "first"))[1].state]).toEqual([false, "done"]);
});
