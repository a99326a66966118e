import { expect, test } from "vitest";
import { config, NOT_IDEMPOTENT, Person, packets, pointed, scene } from "../support/dispatching.js";

const SIGNED_IN = { token: "personal" };
const viaCli = (agent: object = {}) => config({ agents: { codex: { runs_in: "cli", ...agent } } });

test("workflow_dispatch carries the pointer in one input, on the default branch", async () => {
  const { hub, person } = await scene({
    ...config({
      agents: { codex: { target: "workflow_dispatch", workflow: ".github/workflows/codex.yml" } },
    }),
    ...packets({ measure: {} }),
  });
  const missing = await hub.action({ event: hub.events.schedule() });
  expect(missing.code).toBe(1);
  expect(missing.stdout).toContain("`actions: write`");
  expect(await person.states()).toEqual({ measure: "ready" });

  hub.github.workflows["codex.yml"] = ["handoff"];
  await hub.action({ event: hub.events.schedule() });
  expect(hub.github.dispatches).toMatchObject([{ workflow: "codex.yml", ref: "main" }]);
  expect((await hub.action({ event: hub.events.delivery() })).outputs.prompt).toContain("# Handoff: measure");
});

test("an issue holds the prompt as text, and closing it settles the packet", async () => {
  const marker = "<!-- handoff-packets:claim 0 -->";
  const { hub, person } = await scene({
    ...config({ agents: { codex: { target: "issue", labels: ["agent"], assignees: ["mona"] } } }),
    ...packets({
      a: {
        task_summary: "Ask @everyone, fixes #1.",
        body: `## Notes\n\n\`\`\`\`\n\`\`\`\n@team ${marker}\n\`\`\`\``,
      },
      b: {},
      "after-a": { depends_on: ["a"] },
      "after-b": { depends_on: ["b"] },
    }),
  });
  await hub.action({ event: hub.events.schedule() });
  const [a, b] = hub.github.issues;
  if (!a || !b) throw new Error("Two issues should have been opened");
  expect(a).toMatchObject({ labels: ["agent"], assignees: ["mona"] });
  expect(a.title).not.toMatch(/@everyone|#1/);
  const [outside = "", inside, rest] = a.body.split(/^`{5,}.*$/m);
  expect(outside + rest).not.toContain("@");
  expect(inside).toContain("Ask @everyone, fixes #1.");
  expect(a.body).not.toContain(marker);
  expect((await person.board()).a?.note).toBe(`waits for issue #${a.number} to be closed`);

  hub.github.closeIssue(b, "not_planned");
  await hub.action({ event: hub.events.issueClosed(a) });
  expect(await person.states()).toEqual({
    a: "done",
    b: "cancelled",
    "after-a": "dispatched",
    "after-b": "waiting",
  });
  expect(hub.github.issues.at(-1)?.body).toContain(`in the comments on issue #${a.number}`);
});

test("an issue whose answer was lost is found again, and a stranger's copy of it settles nothing", async () => {
  const { hub, person } = await scene(
    { ...viaCli({ target: "issue" }), ...packets({ deploy: NOT_IDEMPOTENT }) },
    { token: "app" },
  );
  hub.github.fault("createIssue", { after: true, status: 502 });
  expect((await person.run("dispatch")).json.sent).toMatchObject([{ state: "unknown" }]);
  const [issue] = hub.github.issues;
  if (!issue) throw new Error("The issue should have been opened");
  hub.github.closeIssue(hub.github.openIssue("Copy", issue.body));

  expect(await person.dispatch()).toEqual([]);
  expect(await person.states()).toEqual({ deploy: "dispatched" });
  hub.github.closeIssue(issue);
  expect(await person.states()).toEqual({ deploy: "done" });
});

test("a missing token and an oversize message are found before the claim", async () => {
  const { hub, person } = await scene({
    ...viaCli({ target: "issue" }),
    ...packets({ large: { include_contents: ["big.txt"] } }),
    "big.txt": "a line of the log\n",
  });
  const tokenless = await person.run("dispatch");
  hub.commit({ "big.txt": "a line of the log\n".repeat(4000) });
  const oversize = await new Person(hub, person.repo, SIGNED_IN).run("dispatch");
  expect([tokenless.code, oversize.code]).toEqual([1, 1]);
  expect(tokenless.json.refused[0].message).toContain("needs a GitHub token");
  expect(oversize.json.refused[0].message).toContain("too large for its target");
  expect((await person.run("log", "large")).json.events).toEqual([]);
  expect(hub.github.calls("createIssue")).toEqual([]);
});

test("a refusal releases the claim, and the next run sends attempt 1", async () => {
  const { hub, person } = await scene(
    { ...viaCli(), ...packets({ deploy: NOT_IDEMPOTENT, other: {} }) },
    SIGNED_IN,
  );
  hub.github.fault("repositoryDispatch", { status: 403, message: "Resource not accessible" });
  const { code, json } = await person.run("dispatch");
  expect([code, json.dispatched]).toEqual([1, ["other"]]);
  expect(json.refused[0].message).toContain("Resource not accessible");
  expect((await person.run("dispatch")).json.sent).toMatchObject([
    { id: "deploy", attempt: 1, state: "dispatched" },
  ]);
});

test.each([
  ["a 502", { status: 502 }],
  ["a dropped connection", { drop: true }],
])(
  "after %s the packet is unknown and never resent, and its receiver can still take it",
  async (_, fault) => {
    const { hub, person } = await scene({ ...viaCli(), ...packets({ measure: {} }) }, SIGNED_IN);
    hub.github.fault("repositoryDispatch", { after: true, ...fault });
    const { code, json } = await person.run("dispatch");
    expect([code, json.sent[0].state]).toEqual([1, "unknown"]);
    expect(await person.dispatch()).toEqual([]);
    expect(hub.github.calls("repositoryDispatch")).toHaveLength(1);
    expect((await hub.action({ event: hub.events.delivery() })).code).toBe(0);
  },
);

test("the CLI and the Action each leave the other's packets ready", async () => {
  const agents = { remote: {}, local: { target: "outbox" }, moved: { runs_in: "cli" } };
  const { hub, person } = await scene(
    {
      ...config({ agents }),
      ...packets({ remote: { to: "remote" }, local: { to: "local" }, moved: { to: "moved" } }),
    },
    SIGNED_IN,
  );
  const planned = await person.run("dispatch", "--dry-run");
  expect(planned.json.sent.map(({ id }: { id: string }) => id)).toEqual(["local", "moved"]);
  const action = await hub.action({ event: hub.events.schedule() });
  expect(action.outputs).toMatchObject({ ok: "true", dispatched: '["remote"]', ready: '["local","moved"]' });
  expect(await person.dispatch()).toEqual(["local", "moved"]);
  expect(pointed(hub)).toEqual(["remote", "moved"]);
});
