import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import {
  FAILED,
  NOT_IDEMPOTENT,
  outboxScene,
  Person,
  packets,
  pointed,
  scene,
} from "../support/dispatching.js";
import { receipt } from "../support/index.js";

test("a dependant waits for the merge of the pull request that holds the work", async () => {
  const { hub, person } = await scene(packets({ fix: {}, verify: { depends_on: ["fix"] } }), {
    token: "personal",
  });
  await hub.action({ event: hub.events.schedule() });
  const { job, outputs } = await hub.action({ event: hub.events.delivery() });
  const pull = hub.openPull({ "src/fix.ts": "fixed" });
  await hub.action({
    job,
    inputs: { mode: "report", lease: outputs.lease, receipt: receipt(), "pull-request": pull.number },
  });
  expect((await person.board()).verify?.note).toContain(
    `waits for the merge of pull request #${pull.number}`,
  );
  expect((await new Person(hub).text("status")).stdout).toContain("Without `GITHUB_TOKEN`");

  const merged = hub.merge(pull);
  await hub.action({ event: hub.events.pullRequest(pull) });
  expect(pointed(hub)).toEqual(["fix", "verify"]);
  expect(hub.events.delivery().payload.client_payload.commit).toBe(merged);
});

test("status says what each packet waits for, and when it can never go", async () => {
  const { hub, person } = await outboxScene(
    {
      failing: NOT_IDEMPOTENT,
      child: { depends_on: ["failing"] },
      grandchild: { depends_on: ["child"] },
      rejected: {},
      "after-rejected": { depends_on: ["rejected"] },
      slow: {},
      patient: { depends_on: ["slow"] },
    },
    {},
    { token: "personal" },
  );
  await person.dispatch();
  await person.finish("failing", receipt(FAILED));
  const pull = hub.openPull({ "src/fix.ts": "wrong" });
  await person.finish("rejected", receipt({ pull_request: pull.number }));
  hub.github.closeIssue(pull);

  const board = await person.board();
  expect(board.patient).toMatchObject({ state: "waiting", note: "waits for `slow`" });
  expect(board.grandchild?.note).toContain("waits for `child`, and can never go while `failing` is failed");
  expect(board["after-rejected"]?.note).toContain(
    `pull request #${pull.number} of \`rejected\` was closed without a merge into the default branch`,
  );

  await person.run("resolve", "rejected", "--as", "done", "--reason", "It landed another way.");
  expect(await person.dispatch()).toEqual(["after-rejected"]);
});

test("max_per_run and max_running bound the flow, and the run names what was held back", async () => {
  const { person } = await outboxScene(
    { a1: {}, a2: {}, b1: { to: "claude" }, b2: { to: "claude" } },
    { max_per_run: 2, agents: { codex: { max_running: 1 }, claude: {} } },
  );
  const { stdout } = await person.text("dispatch");
  expect(stdout).toMatch(/a2 .*\n.*\n.*`max_running` \(1\)/);
  expect(stdout).toMatch(/b2 .*\n.*\n.*`max_per_run` \(2\)/);
  expect(await person.dispatch()).toEqual(["b2"]);
  expect((await person.finish("a1", receipt())).json.dispatched).toEqual(["a2"]);
});

test("past its timeout an attempt is unknown and frees its slot; only an idempotent one goes again", async () => {
  const { person } = await outboxScene(
    { deploy: { ...NOT_IDEMPOTENT, timeout: "1s" }, measure: { to: "claude" }, queued: {} },
    { max_per_run: 2, agents: { codex: { max_running: 1 }, claude: { timeout: "1s" } } },
  );
  expect(await person.dispatch()).toEqual(["deploy", "measure"]);
  const { lease } = await person.receive("deploy");
  await sleep(1000);
  expect((await person.dispatch()).sort()).toEqual(["measure", "queued"]);
  expect((await person.board()).deploy).toMatchObject({ state: "unknown", attempt: 1 });
  expect(person.repo.read(".git/handoff/outbox/measure.md")).toContain("timed out");
  expect((await person.report("deploy", lease, receipt())).json.state).toBe("done");
});

test("the board lines up with Chinese in it, and the graph shows states and edges", async () => {
  const { person } = await outboxScene({
    测量缓存配额: { to: "研究员" },
    write: { depends_on: ["测量缓存配额"], parent: "测量缓存配额" },
  });
  await person.dispatch();
  for (const [language, last] of [
    ["en", /Attempt|[1-]$/],
    ["zh", /尝试|[1-]$/],
  ] as const) {
    const lines = (await person.text("status", "--lang", language)).stdout.split("\n");
    const rows = lines.filter((line) => !line.startsWith(" ")).slice(0, 3);
    const columns = rows.map((row) => row.slice(0, row.search(last)).replace(/\p{sc=Han}/gu, "..").length);
    expect(new Set(columns).size, rows.join("\n")).toBe(1);
  }
  const { stdout } = await person.text("graph");
  expect(stdout.split("\n").filter((line) => line && !line.includes("classDef"))).toEqual([
    "flowchart LR",
    '  n0["write<br>codex · waiting"]:::waiting',
    '  n1["测量缓存配额<br>研究员 · dispatched"]:::dispatched',
    "  n1 --> n0",
  ]);
});
