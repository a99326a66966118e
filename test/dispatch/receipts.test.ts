import { describe, expect, test } from "vitest";
import { answerForLog } from "../../src/dispatch/report.js";
import { readReceipt, receiptJsonSchema, stripReceipt } from "../../src/packet/receipt.js";
import { FAILED, outboxScene, SECRET } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

const DONE = receipt({ summary: 'Changed `if (x) { y("}") }`, status: 200.' });
const PRETTY = JSON.stringify(JSON.parse(DONE), undefined, 2);
const causes = (answer: string, criteria = 1) =>
  readReceipt(answer, criteria).problems.map(({ kind }) => kind);

describe("reading", () => {
  test.each([
    ["bare", DONE],
    ["after a byte order mark", `\ufeff${DONE}`],
    ["with CRLF", PRETTY.replaceAll("\n", "\r\n")],
    ["in a fence", `完成了。\n\n\`\`\`json\n${PRETTY}\n\`\`\`\n`],
    ["before more prose", `${DONE}\nTell me if you need more.`],
    ["before prose with braces", `${PRETTY}\nI also changed \`function f() {}\` and \`\${HOME}\`.`],
    ["before a log line in JSON", `${DONE}\n{"tokens": 5120}`],
    ["after an unbalanced quote and brace", `reading {"name": "cache\nHe said "done\n${PRETTY}`],
    ["after a stray quote on its line", `a 5" disk ${DONE}`],
    ["after an earlier draft", `${receipt(FAILED)}\nOn second thought:\n${DONE}`],
    ["after a megabyte of output", `${'{"step": 1}\n'.repeat(90_000)}${DONE}`],
  ])("a receipt is found %s", (_, answer) => {
    expect(readReceipt(answer, 1)).toEqual({ receipt: JSON.parse(DONE), problems: [] });
  });

  test.each([
    ["is cut off", receipt(FAILED).slice(0, -1)],
    ["is cut off after an inner object", DONE.slice(0, DONE.indexOf("}]") + 1)],
    ["has a trailing comma", receipt(FAILED).replace(/}$/, ",}")],
    ["has single quotes", "{'status': 'failed', 'summary': 'No.'}"],
    ["has bare keys", '{status: "failed", summary: "No."}'],
  ])("an earlier receipt never stands in for a last one that %s", (_, last) => {
    expect(causes(`${DONE}\nCorrection:\n${last}`)).toEqual(["not-json"]);
  });

  test.each([
    ["nothing", " \n", ["absent"]],
    ["prose", "All done!", ["not-json"]],
    ["endless nesting", '{"status":'.repeat(20_000) + "}".repeat(20_000), ["not-json"]],
    ["no status", receipt({ status: undefined }), ["key-missing"]],
    ["too much", receipt({ summary: "long ".repeat(14_000) }), ["too-large"]],
    ["far too much", receipt({ summary: "long ".repeat(90_000) }), ["too-large"]],
    ["an unanswered criterion", receipt({ criteria: [] }), ["criterion-unanswered"]],
    ["no evidence", receipt({ criteria: [{ id: "A1", met: true, evidence: " " }] }), ["blank"]],
    ["a path without a reason", receipt({ ruled_out: [{ text: "Redis", reason: "" }] }), ["blank"]],
    ["an impossible pull request", receipt({ pull_request: -1 }), ["key-invalid"]],
    ["a credential after an escape", receipt({ summary: `Used:\n${SECRET}` }), ["secret"]],
  ])("an answer with %s is refused", (_, answer, expected) => {
    expect(causes(answer)).toEqual(expected);
  });

  test("empty lists may be left out, and a pull request may be a link", () => {
    const answer =
      '{"status": "Blocked", "summary": "需要权限。", "pull_request": "https://example.com/a/b/pull/7"}';
    expect(readReceipt(answer, 1).receipt).toMatchObject({
      status: "blocked",
      pull_request: 7,
      criteria: [],
    });
  });

  test("the schema suits strict structured output: all keys required, no others, no bounds", () => {
    const objects: { properties: object; required: string[]; additionalProperties: boolean }[] = [];
    const text = JSON.stringify(receiptJsonSchema(), (_, value) => {
      if (value?.type === "object") objects.push(value);
      return value;
    });
    expect(objects).toHaveLength(4);
    for (const { properties, required, additionalProperties } of objects)
      expect([required, additionalProperties]).toEqual([Object.keys(properties), false]);
    expect(text).not.toMatch(/"(default|minimum|maximum|minLength|maxLength|\$ref|\$schema)"/);
  });
});

describe("the prose around a receipt", () => {
  const ticks = "```";
  test.each([
    ["a bare receipt", `${DONE}\n`, ""],
    ["a fenced receipt", `${ticks}json\n${PRETTY}\n${ticks}\n`, ""],
    [
      "both sides",
      `报告如下。\n${ticks}json\n${PRETTY}\n${ticks}\nAsk me more.`,
      "报告如下。\n\nAsk me more.",
    ],
    ["a code block before it", `${ticks}\nls\n${ticks}\n${DONE}`, `${ticks}\nls\n${ticks}`],
    ["an earlier draft", `${receipt(FAILED)}\n${DONE}`, receipt(FAILED)],
  ])("is what is left of %s", (_, answer, prose) => {
    expect(stripReceipt(answer)).toBe(prose);
  });

  test("is cut to its last 256K characters, and says so", () => {
    const kept = answerForLog({ answer: stripReceipt(`${"word ".repeat(60_000)}end\n${DONE}`) });
    expect(kept).toBe(`[The start is cut off.]\n${`${"word ".repeat(60_000)}end`.slice(-256 * 1024)}`);
  });
});

test("a bad receipt is refused with every cause, kept and masked, and can be corrected", async () => {
  const { hub, person } = await outboxScene({
    measure: { acceptance_criteria: ["Quota is given.", "Latency is given.", "Cost is given."] },
    write: { depends_on: ["measure"] },
  });
  await person.dispatch();
  const { lease, prompt } = await person.receive("measure");
  const met = (id: string) => ({ id, met: true, evidence: "See `reports/quota.md`." });

  const bad = await person.report(
    "measure",
    lease,
    receipt({
      summary: `Called the API with\n${SECRET}`,
      notes: "my only copy of this thought",
      criteria: [{ ...met("A1"), met: false }, { ...met("A2"), evidence: "" }, met("A9")],
    }),
  );
  expect(bad.code).toBe(1);
  for (const cause of [
    "`notes`",
    "`A1` is not met",
    "evidence` is blank",
    "`A3` is not answered",
    "`A9`",
    "credential",
  ])
    expect(bad.json.error.message).toContain(cause);
  expect((await person.report("measure", lease, prompt)).json.error.message).toContain("`status` cannot be");
  expect((await person.report("measure", "guessed", receipt())).json.error.message).toContain(
    "lease is not one",
  );
  expect(await person.states()).toEqual({ measure: "running", write: "waiting" });

  const log = (await person.text("log", "measure")).stdout;
  expect(log).toContain("my only copy of this thought");
  expect(log).toContain("[secret]");
  expect(log).toContain(`handoff report measure --lease ${lease} --file receipt.json`);
  expect(bad.stdout + log + hub.origin.git("log", "-p", "handoff-ledger")).not.toContain(SECRET.slice(4));

  // As a Windows shell would save it, after an agent that echoes its prompt.
  const good = receipt({ summary: "缓存节省了 31% 的配额。", criteria: ["A1", "A2", "A3"].map(met) });
  const saved = Buffer.from(
    `\ufeff${prompt}\nThe full report, made with ${SECRET}\n${good}\n`.replaceAll("\n", "\r\n"),
    "utf16le",
  );
  expect((await person.report("measure", lease, saved)).json).toMatchObject({
    state: "done",
    dispatched: ["write"],
  });
  const next = (await person.receive("write")).prompt;
  expect(next).toContain("缓存节省了 31% 的配额。");
  expect(next).toContain("The full report, made with [secret]");
  expect(next).not.toContain("# Handoff: measure");
  const settled = (await person.text("log", "measure")).stdout;
  expect(settled).toContain("The full report, made with [secret]");
  expect(settled).not.toContain("corrected receipt");
});

test("a late receipt is kept, and releases nothing", async () => {
  const { person } = await outboxScene({ measure: {}, write: { depends_on: ["measure"] } });
  await person.dispatch();
  const { lease } = await person.receive("measure");
  await person.run("retry", "measure");
  const late = await person.report("measure", lease, receipt({ summary: `Slow but sure, with ${SECRET}` }));

  expect(late.code).toBe(1);
  expect(late.json.error.message).toContain("attempt 1 is late");
  expect(await person.states()).toEqual({ measure: "dispatched", write: "waiting" });
  expect((await person.text("log", "measure")).stdout).toContain("Slow but sure, with [secret]");
});
