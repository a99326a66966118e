import { expect, test } from "vitest";
import { width } from "../../src/text/columns.js";
import { costSpent, duration, tokensSpent } from "../../src/views/spent.js";
import { FAILED, outboxScene } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

const QUESTION = `Which of the two replay servers may I use, ${"given that neither is named, ".repeat(4)}or neither?`;

test("the board shows task, result, time, tokens and cost in 80 columns, and unknown is not zero", async () => {
  const { person } = await outboxScene({
    measure: { task_summary: `测量缓存省下的配额，${"并写成报告，".repeat(20)}` },
    review: { depends_on: ["measure"] },
    alone: {},
  });
  await person.dispatch();
  await person.finish("measure", receipt({ ...FAILED, usage: { input_tokens: 1000, cost_usd: 0.1 } }));
  const usage = { input_tokens: 11_000, output_tokens: 345, cost_usd: 0.2 };
  await person.finish("measure", receipt({ summary: "It saves 31%.", usage }));
  await person.finish("review", receipt({ status: "blocked", summary: QUESTION, criteria: [] }));

  const { json } = await person.run("status");
  const total = { input_tokens: 12_000, output_tokens: 345, cost_usd: 0.3 };
  expect(json.usage).toEqual(total);
  expect(json.packets).toMatchObject([
    { id: "alone", summary: null, usage: null },
    { id: "measure", summary: "It saves 31%.", verified: null, usage: total },
    { id: "review", summary: QUESTION, usage: null },
  ]);

  const { stdout } = await person.text("status", "--lang", "en");
  expect(stdout).toMatch(
    /^measure +done +codex +2 +\d+s +12\.3k +\$0\.30\n {2}Task: 测量.*…\n {2}Result: It saves/m,
  );
  expect(stdout).toMatch(/^review +blocked +codex +1 +\d+s$/m);
  expect(stdout).toMatch(/Spent: \S+, 12\.3k\+ tokens, \$0\.30\+\. \(\+: not known/);
  const tooWide = stdout.split("\n").filter((line) => width(line) > 80 && !line.startsWith("  Note:"));
  expect(tooWide).toEqual([`  Question: ${QUESTION}`]);
});

test("with an id, status and graph show only the packets linked to it", async () => {
  const { person } = await outboxScene({
    plan: {},
    build: { parent: "plan" },
    review: { depends_on: ["build"] },
    docs: { parent: "plan" },
    alone: {},
  });
  for (const command of ["status", "graph"]) {
    const { json } = await person.run(command, "Review");
    expect(json.packets.map(({ id }) => id)).toEqual(["build", "docs", "plan", "review"]);
  }
  expect((await person.text("status", "nothing")).stderr).toContain("`nothing`");
});

test("figures are short, and a gap in them shows", () => {
  expect([0.4, 59.6, 754, 86_400].map(duration)).toEqual(["0s", "1m00s", "12m34s", "24h00m"]);
  expect([999, 1000, 999_999].map((count) => tokensSpent([{ output_tokens: count }]))).toEqual([
    "999",
    "1.0k",
    "1.0M",
  ]);
  expect([[], [{}], [{ cost_usd: 0 }], [{ cost_usd: 0.001 }], [{ cost_usd: 2 }, {}]].map(costSpent)).toEqual([
    "",
    "",
    "$0.00",
    "<$0.01",
    "$2.00+",
  ]);
});

test("resolving a finished packet keeps how long it ran, and resolving an open one makes up no time", async () => {
  const { person } = await outboxScene({ finished: {}, open: {} });
  await person.dispatch();
  await person.finish("finished", receipt());
  const row = async (id: string) =>
    new RegExp(`^${id} +\\w+ +codex +1 *(.*)$`, "m").exec((await person.text("status")).stdout)?.[1];
  const time = await row("finished");
  expect(time).toMatch(/^\d+s$/);
  for (const [id, state] of [
    ["finished", "failed"],
    ["finished", "done"],
    ["open", "done"],
  ])
    await person.run("resolve", id, "--as", state, "--reason", "Looked into it.");
  expect([await row("finished"), await row("open")]).toEqual([time, ""]);
});
