import { expect, test } from "vitest";
import { config, FAILED, NOT_IDEMPOTENT, packets, SECRET, scene } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

const user = (login: string) => ({ login, id: 7, type: login.endsWith("[bot]") ? "Bot" : "User" });
const posted = (json: string) => `Here it is.\r\n\r\n\`\`\`json\r\n${json}\r\n\`\`\`\r\n`;

/** Each of `ids` has gone out as an issue, and `after` waits for the first. */
async function sentAsIssues(ids: string[]) {
  const parts = Object.fromEntries(ids.map((id) => [id, NOT_IDEMPOTENT]));
  const { hub, person } = await scene(
    {
      ...config({ agents: { codex: { target: "issue", runs_in: "cli", assignees: ["helper"] } } }),
      ...packets({ ...parts, after: { depends_on: [ids[0]] } }),
    },
    { token: "app" },
  );
  await person.dispatch();
  const issue = (id: string) => hub.github.issues.find(({ title }) => title.startsWith(`[${id}]`));
  const say = (id: string, text: string, login = "mona") => hub.github.comment(issue(id), text, user(login));
  return { hub, person, issue, say };
}

test("the last receipt from a writer or an assignee decides, however the issue is closed", async () => {
  const ids = ["assigned", "failed", "forged", "talked", "dropped", "open", "quoted"];
  const { hub, person, issue, say } = await sentAsIssues(ids);
  say("assigned", posted(receipt(FAILED)));
  say("assigned", posted(receipt()), "helper");
  say("failed", posted(receipt(FAILED)));
  say("failed", posted(receipt()), "stranger");
  say("forged", posted(receipt(FAILED)), "stranger");
  say("forged", posted(receipt(FAILED)), "other-app[bot]");
  say("talked", 'The server said {"status": 503, "error": "busy"}.');
  say("dropped", posted(receipt()));
  say("open", posted(receipt({ status: "blocked", summary: "Which log?", criteria: [] })));
  say("quoted", posted(receipt()));
  say("quoted", `> ${receipt(FAILED)}\n\nThat was the old one.`);
  for (const id of ["assigned", "failed", "forged", "talked"]) hub.github.closeIssue(issue(id));
  hub.github.closeIssue(issue("dropped"), "not_planned");

  expect(await person.dispatch()).toEqual(["after"]);
  expect(await person.states()).toEqual({
    assigned: "done",
    failed: "failed",
    forged: "done",
    talked: "done",
    dropped: "cancelled",
    open: "blocked",
    quoted: "done",
    after: "dispatched",
  });
  const { conclusions } = JSON.parse(receipt());
  expect(issue("after").body).toContain(conclusions[0]);
  expect((await person.run("log", "dropped")).json.attempts).toMatchObject([{ receipt: { conclusions } }]);
  expect(hub.github.calls("listAllComments")).toHaveLength(1);
  expect(hub.github.calls("createComment")).toEqual([]);

  const ledger = hub.origin.tip("handoff-ledger");
  await person.dispatch();
  expect(hub.origin.tip("handoff-ledger")).toBe(ledger);
  for (const id of ["failed", "open"]) say(id, posted(receipt()));
  await person.dispatch();
  expect(await person.states()).toMatchObject({ failed: "done", open: "done" });
});

test("an invalid receipt gets one reply, keeps a close from meaning done, and can be corrected", async () => {
  const { hub, person, issue, say } = await sentAsIssues(["measure"]);
  const replies = () => issue("measure").comments.filter(({ user }) => user.type === "Bot");
  const comment = say("measure", posted(receipt({ criteria: [], summary: `Used ${SECRET}.` })));
  await person.run("status");
  await person.dispatch("--dry-run");
  expect(replies()).toEqual([]);
  await person.dispatch();
  expect(await person.states()).toMatchObject({ measure: "dispatched" });

  hub.github.closeIssue(issue("measure"));
  expect(await person.dispatch()).toEqual([]);
  expect(await person.states()).toMatchObject({ measure: "blocked" });
  expect(replies()).toMatchObject([{ body: expect.stringContaining("A1") }]);
  expect(replies()[0].body).not.toContain(SECRET);

  comment.body = posted(receipt());
  expect(await person.dispatch()).toEqual(["after"]);
});

test("an author whose access cannot be looked up leaves the packet waiting", async () => {
  const { hub, person, issue, say } = await sentAsIssues(["measure"]);
  say("measure", posted(receipt(FAILED)));
  hub.github.closeIssue(issue("measure"));
  hub.github.fault("getPermission", { status: 403 });
  expect(await person.dispatch()).toEqual([]);
  expect(await person.states()).toMatchObject({ measure: "failed" });
});

test("only a merge into the default branch releases the dependants of a pull request", async () => {
  const { hub, person, say } = await sentAsIssues(["measure"]);
  hub.origin.git("update-ref", "refs/heads/experiment", hub.origin.tip());
  const pull = hub.openPull({ "fix.ts": "fixed" }, { base: "experiment" });
  say("measure", posted(receipt({ pull_request: pull.number })));
  hub.merge(pull);
  expect(await person.dispatch()).toEqual([]);
  expect((await person.board()).after.note).toContain("without a merge into the default branch");

  await person.run("resolve", "measure", "--as", "done", "--reason", "Merged by hand");
  expect(await person.dispatch()).toEqual(["after"]);
});
