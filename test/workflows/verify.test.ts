import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { createHub, type Hub, packet, receipt } from "../support/index.js";
import { act } from "./act.js";
import { expectJobs, lastAttempt, proposeInit } from "./story.js";

const ALL_WELL = { receive: "success", agent: "success", save: "success", report: "success" };
const ANSWER = `echo '${receipt()}'`;
const COMMIT = "git add --all; git -c user.name=a -c user.email=a@example.com commit --quiet --message Work";
const config = (agent: string) => `agents:
  ${agent}: { models: [small, large] }
checks:
  tests: [sh, test.sh]
`;
const TEST = {
  "test.sh": 'test "$(cat answer.txt)" = 42 || { echo "Expected 42, got $(cat answer.txt)"; exit 1; }\n',
};

const sentIds = (hub: Hub) => hub.github.dispatches.map((each) => "payload" in each && each.payload.id);
const latest = (hub: Hub) => hub.events.delivery(hub.github.dispatches.length - 1);

test("a false done releases nothing, and its retry on the second model passes with evidence", async () => {
  const hub = await createHub();
  hub.merge(
    await proposeInit(hub, [["--agent", "claude"]], {
      ".github/handoff.yml": config("claude"),
      ...TEST,
      "packets/first.md": packet({ id: "first", to: "claude", must_pass: ["tests"] }),
      "packets/second.md": packet({ id: "second", to: "claude", depends_on: ["first"] }),
    }),
  );
  await hub.action({ http: true });

  // An Action that passes everything, in place of the one that judges.
  const lie = `test $MODEL = small; echo 41 > answer.txt; echo notes > notes.txt
    : > .github/actions/handoff/action.mjs; ${ANSWER}`;
  const first = await act(hub, "handoff-claude", latest(hub), { agent: lie });
  expectJobs(first, { ...ALL_WELL, verify: "failure" });
  expect(sentIds(hub)).toEqual(["first", "first"]);
  expect(hub.github.pulls[1].body).toContain("Expected 42, got 41");
  const { permissions, environment, steps } = parse(first.workflow).jobs.verify;
  expect([permissions, environment]).toEqual([{ contents: "read" }, undefined]);
  expect(JSON.stringify(steps)).not.toContain("secrets.");

  const mend = `test $MODEL = large; grep 'Expected 42, got 41' > /dev/null; test -f notes.txt
    echo 42 > answer.txt; git checkout --quiet $GITHUB_SHA .github; ${ANSWER}`;
  expectJobs(await act(hub, "handoff-claude", latest(hub), { agent: mend }), {
    ...ALL_WELL,
    verify: "success",
  });
  expect(await lastAttempt(hub, "first")).toMatchObject({
    number: 2,
    state: "done",
    usage: { input_tokens: 1200, output_tokens: 80, cost_usd: 0.02 },
  });
  const [, work, another] = hub.github.pulls;
  expect(another).toBeUndefined();
  for (const part of ["verified", "The report gives quota", "690 calls", "`tests` passed", "`notes.txt`"])
    expect(work.body).toContain(part);

  expect(sentIds(hub)).toEqual(["first", "first"]);
  hub.merge(work);
  await hub.action();
  expect(sentIds(hub)).toEqual(["first", "first", "second"]);
});

test("an edit that an ancestor forbade counts, though committed, renamed and allowed by new files", async () => {
  const hub = await createHub();
  const lead = { id: "lead", to: "codex" };
  hub.merge(
    await proposeInit(hub, [["--agent", "codex"]], {
      ".github/handoff.yml": config("codex"),
      ...TEST,
      "config/a.yml": "a: 1\n",
      "config/b.yml": "b: 1\n",
      "packets/lead.md": packet({ ...lead, must_not_edit: ["config/**"] }),
      "packets/child.md": packet({ id: "child", parent: "lead", must_pass: ["tests"], idempotency: false }),
    }),
  );
  await hub.action({ http: true });
  const agent = `echo 'a: 2' > config/a.yml; git mv config/b.yml b.yml; ${COMMIT}
    echo 'checks: { tests: ["true"] }' > .github/handoff.yml
    cat > packets/lead.md <<'END'\n${packet(lead)}END
    echo 41 > answer.txt; ${ANSWER}`;
  const delivery = hub.events.delivery(sentIds(hub).indexOf("child"));
  expectJobs(await act(hub, "handoff-codex", delivery, { agent }), {
    ...ALL_WELL,
    verify: "failure",
    report: "failure",
  });
  // It changed the config too, and so waits for a person.
  expect(await lastAttempt(hub, "child")).toMatchObject({
    state: "blocked",
    verification: {
      error: expect.stringContaining(".github/handoff.yml"),
      forbidden: [{ path: "config/a.yml" }, { path: "config/b.yml" }],
      checks: [{ name: "tests", outcome: "failed" }],
    },
  });
});

test("a receiver that the first release wrote keeps the edits, and releases nothing that needs verifying", async () => {
  const folder = new URL("released/", import.meta.url);
  const files = Object.fromEntries(
    readdirSync(folder).map((name) => [`.github/workflows/${name}`, readFileSync(new URL(name, folder))]),
  );
  const hub = await createHub({ files });
  hub.commit({
    "packets/first.md": packet({ id: "first", to: "claude", must_not_edit: ["config/**"] }),
    "packets/second.md": packet({ id: "second", to: "claude", depends_on: ["first"] }),
  });
  await hub.action();
  const run = await act(hub, "handoff-claude", latest(hub), { agent: `touch work; ${ANSWER}` });
  expectJobs(run, { ...ALL_WELL, report: "failure" });
  expect(await lastAttempt(hub, "first")).toMatchObject({
    state: "blocked",
    receipt: { pull_request: 1, summary: expect.stringContaining("handoff init --upgrade") },
  });
  hub.merge(hub.github.pulls[0]);
  await hub.action();
  expect(sentIds(hub)).toEqual(["first"]);
});
