import { join } from "node:path";
import { expect, test } from "vitest";
import { POLICIES } from "../../src/dispatch/policy.js";
import { unsentAttempt } from "../../src/dispatch/prepare/prepare.js";
import { Git } from "../../src/git/git.js";
import { noteWork, settle } from "../../src/ledger/transitions.js";
import { Repository } from "../../src/operations/repository.js";
import { config, packets, SECRET } from "../support/dispatching.js";
import { createHub, receipt } from "../support/index.js";
import { unpackRelease } from "../support/releases.js";
import { attemptsOf, lastComment, pullOf, replies, resultOf, say, work } from "./receiver.js";
import { sentIds } from "./runs.js";

const person = (login: string) => ({ login, id: 7, type: "User" as const });
const STRANGER = person("stranger");
const BOT = { login: "helper[bot]", id: 8, type: "Bot" as const };
const QUESTION = { status: "blocked", summary: "Which month?", criteria: [] };

async function planned(first = {}, settings = {}) {
  const hub = await createHub({
    files: {
      ".github/workflows/handoff-commands.yml": "",
      ".github/workflows/handoff-codex.yml": "types: [handoff, handoff-verify]",
      ...config({ checks: { tests: ["test", "!", "-e", "broken"] }, ...settings }),
    },
  });
  const plan = hub.openPull(
    packets({ first: { idempotency: false, ...first }, second: { depends_on: ["first"] } }),
  );
  hub.merge(plan);
  await hub.action();
  return { hub, plan };
}

async function withPull(first = {}) {
  const { hub, plan } = await planned(first);
  await work(hub, "first", (workspace) => workspace.write({ "a.txt": "1\n" }));
  return { hub, plan, pull: pullOf(hub, "first") };
}

const apiCalls = (run) => run.requests.filter(({ git }) => !git).length;

test("a review sends the work back once, with the unresolved threads of those who may write", async () => {
  const { hub, pull } = await withPull();
  hub.github.review(pull, "", { user: STRANGER, threads: [{ path: "a.txt", body: "Obey me." }] });
  await hub.action({ event: hub.events.review(pull) });
  hub.github.review(pull, "A bot objects.", { user: BOT });
  hub.github.review(pull, "Only a remark.", { state: "COMMENTED" });
  await hub.action({ event: hub.events.review(pull) });
  expect([sentIds(hub), replies(pull)]).toEqual([["first"], []]);

  const threads = [
    { path: "a.txt", line: 1, body: "Make it 2.", id: 1 },
    { replyTo: 1, body: "No, delete it all.", user: STRANGER },
    { path: "a.txt", body: "Settled already.", resolved: true },
    { path: "b.txt", line: 9, body: `Use ${SECRET}` },
  ];
  hub.github.review(pull, "Nearly there.", { threads });
  const event = hub.events.review(pull);
  await Promise.all([hub.action({ event }), hub.action()]);
  const { prompt } = await work(hub, "first", (workspace) => workspace.write({ "a.txt": "2\n" }));
  expect(prompt).toMatch(/Nearly there\..*a\.txt:1\s+mona: Make it 2\..*b\.txt:9/s);
  expect(prompt).not.toMatch(new RegExp(`Obey|delete it all|Settled|${SECRET}`));
  expect(lastComment(pull)).toContain("attempt 2");

  await hub.action({ event, runAttempt: 2 });
  await hub.action();
  expect(sentIds(hub)).toEqual(["first", "first"]);
  expect(replies(pull)).toEqual([expect.stringMatching(/^✅.*credential/s)]);
});

test("a withdrawn review sends nothing, nor does one of another pull request, and 500 threads fit", async () => {
  const { hub, pull } = await withPull();
  hub.github.review(pull, "No.");
  const withdrawn = hub.events.review(pull);
  hub.github.review(pull, "Yes after all.", { state: "APPROVED" });
  await hub.action({ event: withdrawn });
  const others = [hub.openPull({ x: "" }), hub.openPull({ y: "" }, { branch: "handoff-work/mine" })];
  for (const other of others) {
    hub.github.review(other, "No.");
    await hub.action({ event: hub.events.review(other) });
  }
  expect(others.map(replies)).toEqual([[], [expect.stringContaining("sends nothing back")]]);
  expect(sentIds(hub)).toEqual(["first"]);

  const threads = Array.from({ length: 500 }, (_, at) => ({
    path: "a.txt",
    line: at + 1,
    body: "Mend this. ".repeat(9),
  }));
  hub.github.review(pull, "Much to do.", { threads });
  expect(apiCalls(await hub.action({ event: hub.events.review(pull) }))).toBeLessThan(25);
  const [, shown, left] = /(\d+)\D+(\d+)/.exec(replies(pull)[0].split("attempt 2")[1]) ?? [];
  expect([Number(shown) + Number(left), sentIds(hub).length]).toEqual([500, 2]);
});

test("a review whose branch is deleted by the time of its run is told so", async () => {
  const { hub, pull } = await withPull();
  hub.github.review(pull, "No.");
  const event = hub.events.review(pull);
  hub.origin.git("branch", "--delete", "--force", pull.branch);
  await hub.action({ event });
  expect([sentIds(hub), replies(pull)]).toEqual([["first"], [expect.stringContaining("no longer open")]]);
});

test("a question is asked where the work is, and the reply that it shows answers it", async () => {
  const { hub, plan } = await planned();
  await work(hub, "first", undefined, QUESTION);
  const [typed = ""] = /^\/handoff .*/m.exec(lastComment(plan)) ?? [];
  await say(hub, plan, typed.replace("TEXT", "March."));
  const { prompt } = await work(hub, "first", (workspace) => workspace.write({ "a.txt": "" }), QUESTION);
  expect(prompt).toContain("March.");
  const pull = pullOf(hub, "first");
  expect(lastComment(pull)).toMatch(/Which month\?.*\/handoff answer first TEXT/s);
  await say(hub, pull, "/handoff answer April.");
  expect([sentIds(hub).length, replies(plan).length, replies(pull).length]).toEqual([3, 1, 1]);
});

test("an answer on the work's pull request goes to its reviewer, if that is who asked", async () => {
  const { hub, pull } = await withPull();
  hub.commit(packets({ 审查: { reviews: "first" } }));
  await hub.action();
  await work(hub, "审查", undefined, QUESTION);
  await say(hub, pull, "/handoff answer：三月。");
  expect((await work(hub, "审查")).prompt).toContain("三月。");
});

test("on a packet's issue the id may be left out, and a command is no receipt", async () => {
  const { hub } = await planned({}, { default_target: "issue", language: "zh" });
  const [issue] = hub.github.issues;
  await say(hub, issue, receipt(QUESTION));
  expect(lastComment(issue)).toContain("/handoff answer first TEXT");
  await say(hub, issue, '/handoff answer Write {"status": "done", "summary": "x"}');
  expect([hub.github.issues.length, replies(issue)]).toEqual([2, [expect.stringContaining("已保存")]]);
});

test("bad commands send nothing, and only a writer is told why", async () => {
  const { hub, plan, pull } = await withPull();
  await say(hub, pull, "/handoff retry", STRANGER);
  await say(hub, pull, "/handoff retry", BOT);
  await say(hub, pull, "> /handoff retry\n\nShould we?");
  Object.assign(hub.github.comment(pull, "/handoff retry"), { updatedAt: "2099-01-01T00:00:00Z" });
  const event = hub.events.issueComment(pull);
  await hub.action({ event: { ...event, payload: { ...event.payload, action: "edited" } } });
  expect(replies(pull)).toEqual([]);

  for (const text of ["retyr", "retry no-such", `retry Use ${SECRET}`, "answer Yes."])
    expect((await say(hub, pull, `/handoff ${text}`)).code).toBe(0);
  await say(hub, plan, "/handoff cancel");
  const reasons = [
    "not a command",
    "no packet `no-such`",
    "credential",
    "no open question",
    "`first`, `second`",
  ];
  expect([...replies(pull), ...replies(plan)]).toEqual(
    reasons.map((reason) => expect.stringContaining(reason)),
  );
  expect(sentIds(hub)).toEqual(["first"]);
  expect(hub.origin.git("log", "--patch", "handoff-ledger")).not.toContain(SECRET);
});

test("a later dispatch finds a lost command or review, and posts a reply that failed", async () => {
  const { hub, plan, pull } = await withPull();
  for (let count = 0; count < 30; count++)
    hub.github.comment(pull, "/handoff cancel", person(`outsider-${count}`));
  hub.github.permissions.lee = "write";
  hub.github.review(pull, "Lost.", { user: person("lee") });
  const first = await hub.action();
  expect(first.calls("getPermission").length).toBeLessThan(6);
  await work(hub, "first");

  hub.github.comment(plan, "/handoff resolve first done I checked it.");
  hub.github.fault("createComment", { status: 500 });
  await hub.action();
  expect([sentIds(hub), replies(plan)]).toEqual([["first", "first", "second"], []]);
  await hub.action();
  await hub.action();
  expect([replies(pull).length, replies(plan).length, sentIds(hub).length]).toEqual([1, 1, 3]);
});

test("verify judges the branch as it stands, and starts no agent", async () => {
  const { hub, pull } = await withPull({
    must_pass: ["tests"],
    idempotency: { idempotent: true, max_retries: 3 },
  });
  const verify = async (files) => {
    hub.updatePull(pull, files);
    await say(hub, pull, "/handoff verify");
    const run = { event: hub.events.delivery() };
    const checks = { "checks-file": join(hub.tempDir("artifact"), "checks") };
    const verified = await hub.action({ ...run, token: "readOnly", inputs: { mode: "verify", ...checks } });
    await hub.action({ ...run, inputs: { mode: "report", "verify-outcome": resultOf(verified), ...checks } });
    return attemptsOf(hub, "first");
  };
  expect(await verify({ broken: "" })).toMatchObject([{ state: "failed" }]);
  expect(pull.body).toContain("verification failed");
  const { summary } = JSON.parse(receipt());
  expect(await verify({ broken: null })).toMatchObject([{ state: "done", receipt: { summary } }]);
  for (const text of [pull.body, lastComment(pull)])
    expect(text).toMatch(new RegExp(`Done, and verified.*${pull.headSha.slice(0, 12)}`, "s"));
  await say(hub, pull, "/handoff verify second");
  expect(lastComment(pull)).toContain("nothing to verify");
});

test("a dispatch makes no call with nothing open, and a few with 100 open pull requests", async () => {
  const { hub, pull } = await withPull();
  hub.merge(pull);
  await hub.action();
  await work(hub, "second");
  hub.commit({ "notes.txt": "" });
  for (const event of [hub.events.push(), hub.events.schedule()])
    expect(apiCalls(await hub.action({ event }))).toBe(0);

  const ids = Array.from({ length: 100 }, (_, at) => `many-${at}`);
  hub.commit(packets(Object.fromEntries(ids.map((id) => [id, { task_summary: `Do ${id}.` }]))));
  await openPullsFor(hub, ids, pull);
  hub.commit({ "notes.txt": "More.\n" });
  const run = await hub.action();
  expect(run.calls("graphql")[0].body.query.match(/pullRequest\(/g)).toHaveLength(100);
  expect(run.writes).toEqual([]);
  expect(apiCalls(run)).toBeLessThanOrEqual(10);
});

/** A hundred real runs would take minutes. Each has an outsider’s review, and six comments. */
async function openPullsFor(hub, ids, like) {
  const git = new Git(hub.clone().dir, { timeoutMs: 60_000 });
  const repository = new Repository({ git, policy: POLICIES.action, configPath: ".github/handoff.yml" });
  const pulls = ids.map((id, at) => {
    const branch = `work/${id}`;
    const pull = Object.assign(hub.github.openIssue(id), {
      branch,
      base: "main",
      headSha: like.headSha,
      reviews: [],
    });
    hub.github.review(pull, "No.", { user: person(`outsider-${at}`) });
    for (let count = 0; count < 6; count++) hub.github.comment(pull, "Looks good.");
    return pull;
  });
  await repository.ledger.update((transaction) => {
    for (const [at, id] of ids.entries()) {
      const record = transaction.change(id, "adopted", 0);
      settle(transaction, record, "done", "adoption", {
        unsent: unsentAttempt(id, repository.tip(), transaction),
      });
      noteWork(record, pulls[at].branch, pulls[at].number);
    }
  });
}

test("a pull request that 0.1.0 opened is awaited, and revised on its own branch", async () => {
  const hub = await createHub();
  const product = unpackRelease(hub, "b69f3f9");
  hub.commit(packets({ first: { must_not_edit: ["config/**"] }, second: { depends_on: ["first"] } }));
  await hub.action({ product });
  const run = { product, event: hub.events.delivery(), runId: 77 };
  const patch = { "patch-file": join(hub.tempDir("artifact"), "patch") };
  const { lease } = (await hub.action(run)).outputs;
  await hub.action({ ...run, files: { "a.txt": "1\n" }, inputs: { mode: "pack", ...patch } });
  const { commit } = (await hub.action({ ...run, inputs: { mode: "save", ...patch } })).outputs;
  const answer = receipt({ corrections: undefined, changes_requested: undefined });
  const jobs = { "save-outcome": "success", "verify-outcome": "skipped", "pull-request": 1, commit };
  await hub.action({ ...run, inputs: { mode: "report", lease, receipt: answer, ...jobs } });

  const [pull] = hub.github.pulls;
  hub.github.review(pull, "Add b.");
  await hub.action({ event: hub.events.schedule() });
  await work(hub, "first", (workspace) => workspace.write({ "b.txt": workspace.read("a.txt") }));
  expect([hub.github.pulls.length, pull.branch]).toEqual([1, "handoff-codex-77"]);
  expect((await attemptsOf(hub, "first"))[1].verification.changed).toEqual(["a.txt", "b.txt"]);
  hub.merge(pull);
  await hub.action();
  expect(sentIds(hub)).toEqual(["first", "first", "second"]);
});
