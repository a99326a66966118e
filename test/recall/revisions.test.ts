import { expect, test } from "vitest";
import { ledgerPath, recordKey } from "../../src/ledger/layout.js";
import { matchDeadEnds } from "../../src/recall/search.js";
import { connect } from "../cli/mcp-client.js";
import { outboxScene } from "../support/dispatching.js";
import { folder, handoff } from "../support/in-process.js";
import { light, packet, receipt } from "../support/packets.js";

const DOUBT = "Whether queries that differ only in locale share an entry.";

test("a correction by label reaches the next prompt, show, recall and status, as a waiver does", async () => {
  const waives = [{ ruled_out: "Raising the TTL to a day", reason: "News is cached apart now." }];
  const next = {
    parent: "measure",
    depends_on: ["measure"],
    to: "writer",
    to_verify: "None.",
    ruled_out: "None.",
  };
  const { hub, person } = await outboxScene({ measure: {}, write: { ...next, waives } });
  await person.dispatch();
  const corrections = [
    { item: "V1", finding: "They do share one (src/key.ts:14)." },
    { item: "C1", finding: "The paid API is free now." },
  ];
  const reported = await person.finish("measure", `Zebras skew the sample.\n\n${receipt({ corrections })}`);
  expect(reported.json).toMatchObject({ state: "done", dispatched: ["write"] });
  const [stored] = (await person.run("log", "measure")).json.attempts;
  expect(stored.receipt.corrections).toEqual([
    { ...corrections[0], field: "to_verify", text: DOUBT },
    corrections[1],
  ]);
  expect(hub.origin.git("show", `handoff-ledger:${ledgerPath.record(recordKey("measure"))}`)).not.toContain(
    '"labels"',
  );

  const { prompt } = await person.receive("write");
  expect(prompt).toContain(`Settled: ${DOUBT}\n- [measure] F5: They do share one`);
  expect(prompt).toContain("- Do not call the paid search API");
  expect(prompt).toContain("Zebras skew the sample.");
  expect(prompt).not.toContain("Raising the TTL");

  const both = [
    { by: "measure", origin: "receipt", text: DOUBT },
    { by: "write", origin: "waiver", finding: "News is cached apart now." },
  ];
  for (const id of ["measure", "write"])
    expect((await person.run("show", id)).json.corrections).toMatchObject(both);
  expect((await person.text("recall", "locale")).stdout).toMatch(
    /share an entry\.\n +Corrected by `measure`\. Settled.*They do/,
  );
  expect((await person.run("recall", "news")).json.results).toMatchObject([{ corrections: [both[1]] }]);
  expect((await person.run("recall", "zebra")).json.results).toMatchObject([{ field: "report" }]);
  expect((await person.text("status", "write")).stdout).toMatch(
    /Correction: Settled.*They do share one.*Correction: Changes nothing.*`C1`.*`write` waives `Raising the TTL/s,
  );
});

test.each([
  ["Store the sessions in Redis.", "Redis — the plan forbids it.", true],
  ["Raise the cache's TTL.", "Raising the TTL to a day, because news came back stale.", true],
  ["把缓存的过期时间延长一些", "把过期时间延长到一天：新闻类查询会过时", true],
  ["Fix the routing table.", "Sticky routing — a restart loses the session.", false],
  ["Find out why the plan forbids it.", "Redis — the plan forbids it.", false],
  ["统计每天的查询数量", "统计代理日志：只抽样十分之一", false],
])("the task %j is close to %j: %s", (task, text, isClose) => {
  expect(
    matchDeadEnds(task, [{ id: "a", origin: "packet", field: "ruled_out", text, path: "" }]),
  ).toHaveLength(Number(isClose));
});

test("new --task writes the task, and points out a dead end", async () => {
  const repo = folder({
    "packets/old.md": packet(),
  });
  const task = "Raise the TTL: see issue #12";
  const { stdout } = await handoff(repo, "new", "ttl", "--from", "a", "--to", "b", "--task", task);
  expect(stdout).toContain("close to a path that `old` ruled out: `Raising the TTL to a day — news");
  expect((await handoff(repo, "show", "ttl", "--format", "json")).json).toMatchObject({
    ok: true,
    task_summary: task,
  });
});

test("the MCP tool write points out a dead end of another packet, and not the packet's own", async () => {
  const { hub, person } = await outboxScene({ old: {} });
  const { call } = await connect(hub, person.repo);
  const content = light({
    task_summary: "Count the hits in the proxy log.",
    ruled_out: ["The proxy log — it is big."],
  });
  expect((await call("write", { id: "hits", content })).dead_ends).toEqual([
    { id: "old", text: "Counting hits in the proxy log — it samples one request in ten." },
  ]);
});
