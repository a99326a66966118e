import { expect, test } from "vitest";
import { resolveCorrections } from "../../src/packet/corrections.js";
import { readReceipt } from "../../src/packet/receipt.js";

const readWith = (keys: object) =>
  readReceipt(JSON.stringify({ status: "done", summary: "Did it.", ...keys }), 0);

test("a receipt in Chinese is stored with the schema's keys", () => {
  const written = {
    状态: "完成",
    摘要: "测完了。",
    验收标准: [{ 编号: "A1", 满足: true, 证据: "见报告" }],
    结论: ["命中率 31%"],
    约束: "不得调用付费接口",
    已排除: [{ 方案: "代理日志", 原因: "只抽样" }],
    待验证: ["无"],
    更正: [{ 条目: "V1", 发现: "确实共用条目" }],
  };
  expect(readReceipt(`${JSON.stringify(written)}\n{"tokens": 5}`, 1).receipt).toEqual({
    status: "done",
    summary: "测完了。",
    changes_requested: [],
    pull_request: null,
    criteria: [{ id: "A1", met: true, evidence: "见报告" }],
    conclusions: ["命中率 31%"],
    constraints: ["不得调用付费接口"],
    ruled_out: [{ text: "代理日志", reason: "只抽样" }],
    to_verify: [],
    corrections: [{ item: "V1", finding: "确实共用条目" }],
  });
});

test.each([
  ["Redis — too slow", "Redis", "too slow"],
  ["Redis: too slow", "Redis", "too slow"],
  ["Redis, because it is slow", "Redis", "it is slow"],
  ["轮询——太耗电", "轮询", "太耗电"],
  ["轮询，因为太耗电", "轮询", "太耗电"],
  ["Redis (too slow) on one node", "Redis (too slow) on one node", "too slow"],
])("the ruled-out path %j holds its reason", (entry, text, reason) => {
  expect(readWith({ ruledOut: [entry] }).receipt?.ruled_out).toEqual([{ text, reason }]);
});

test.each([
  [{ ruled_out: ["Redis"] }, { kind: "blank", key: "ruled_out.0.reason" }],
  [
    { constraints: ["a"], 约束: ["b"] },
    { kind: "key-repeated", key: "constraints" },
  ],
  [{ 状态: "失败" }, { kind: "key-repeated", key: "status" }],
  [{ 备注: "a" }, { kind: "key-unknown", key: "备注" }],
  [{ summary: null }, { kind: "key-invalid", key: "summary", found: "null" }],
  [{ status: "未完成" }, { kind: "key-invalid", key: "status" }],
])("%j is refused", (keys, problem) => {
  expect(readWith(keys).problems).toMatchObject([problem]);
});

test("later output with a Chinese status does not replace the receipt", () => {
  const answer = '{"status": "failed", "summary": "No."}\n{"状态": "完成", "摘要": "日志"}';
  expect(readReceipt(answer, 0).receipt?.status).toBe("failed");
});

test("a receipt in another encoding is refused, and garbled output beside a good one is not", () => {
  const inGbk = Buffer.from("b2e2cdeac1cb", "hex").toString();
  expect(readWith({ summary: `Done: ${inGbk}` }).problems).toEqual([{ kind: "garbled" }]);
  const answer = `${inGbk}\n{"status": "done", "summary": "It prints \\ufffd."}\n${inGbk}`;
  expect(readReceipt(answer, 0).receipt?.summary).toBe("It prints \ufffd.");
});

test.each([
  [{ input_tokens: "1200", output_tokens: "12,000", cost_usd: "$0.25" }, [1200, 12_000, 0.25]],
  [{ input_tokens: -1, output_tokens: 7, cost_usd: "n/a" }, [undefined, 7, undefined]],
  [{ input_tokens: 1.5, output_tokens: "", cost_usd: null }, [undefined, undefined, undefined]],
  ["unknown", [undefined, undefined, undefined]],
  [[1200], [undefined, undefined, undefined]],
])("the usage %j does not refuse a receipt", (written, figures) => {
  const { receipt, usage } = readWith({ usage: written });
  expect(receipt?.status).toBe("done");
  expect([usage?.input_tokens, usage?.output_tokens, usage?.cost_usd]).toEqual(figures);
});

test.each([
  [[{ item: "V1", finding: "They do." }], ["to_verify"]],
  [{ item: "[ｆ１]", finding: "It is 5." }, ["conclusions"]],
  [
    ["F1: It is 5.", { id: "v1: Shared?", finding: "Yes." }],
    ["conclusions", "to_verify"],
  ],
  [[{ item: "It is  15.", finding: "It is 5." }], ["conclusions"]],
  ...[
    "F1 - It is 15",
    "F1 (the TTL)",
    "F1 It is 15.",
    "- F1: [root] It is 15.",
    "【F1】",
    "f1（过期）",
    "It is 15",
  ].map((item) => [[{ item, finding: "It is 5." }], ["conclusions"]]),
  ...["V1 endpoints stay frozen", "F1 - F3", "It is"].map((item) => [
    [{ item, finding: "No." }],
    [undefined],
  ]),
  [[{ item: "F2", finding: "No such label." }], [undefined]],
  [[{ item: "F1 and V1", finding: "Which?" }], [undefined]],
  [[{ item: "Do not call the paid API.", finding: "It is free now." }], [undefined]],
  [
    [{ item: "F1" }, { item: "V1", finding: "…" }],
    [undefined, undefined],
  ],
  [[{ item: "…", finding: "…" }], []],
  ["None", []],
  [undefined, []],
])("the corrections %j are kept, and reach %j", (corrections, fields) => {
  const { receipt } = readWith({ corrections });
  const resolved = resolveCorrections(receipt.corrections, { F1: "It is 15.", V1: "Shared?" });
  expect(resolved.map(({ field }) => field)).toEqual(fields);
});
