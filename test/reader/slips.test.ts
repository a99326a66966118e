import { expect, test } from "vitest";
import { parse } from "../../src/index.js";
import { readReceipt } from "../../src/packet/receipt.js";
import { HEAD, read, withKeys } from "./support.js";

const found = (source: string) => parse(source).findings.map(({ code, line }) => `${code}:${line}`);

test.each([
  [withKeys("status: draft"), "key-misspelt:6"],
  [withKeys("状态: 草稿"), "key-misspelt:6"],
  [withKeys("after: base"), "key-misspelt:6"],
  [`${HEAD}draft: true\n`, "key-misspelt:7"],
  [`${HEAD}\ndepends_on: [base]\n\n# Title\n`, "key-misspelt:8"],
  [`${HEAD}\nDepends on: base\n`, "key-misspelt:8"],
  [withKeys("to: b, c"), "key-invalid:5"],
  [withKeys("to: b，c"), "key-invalid:5"],
  [withKeys('task_summary: "TODO: fill in"'), "placeholder:5"],
  [withKeys('task_summary: "{{task}}"'), "placeholder:5"],
  [withKeys("task_summary: 待定"), "placeholder:5"],
])("a slip that would send the wrong thing, or send it early, is an error: %j", (source, finding) => {
  expect(found(source)).toEqual([finding]);
});

test("the same words are fine where they cannot mislead", () => {
  expect(found(withKeys("status: open"))).toEqual(["key-unknown:6"]);
  expect(found(withKeys("draft: true\nstatus: draft"))).toEqual(["key-unknown:7"]);
  expect(found(`${HEAD}## Notes\n\ndraft: true is what we had.\n`)).toEqual([]);
  expect(found(withKeys('task_summary: "TODO: fill in the gaps in the index"'))).toEqual([]);
});

test("what follows a but is a reason", () => {
  const { ruled_out } = read(
    `${HEAD}## Ruled out\n- Tried Redis but it was too slow\n- 试过 Redis 但是太慢\n`,
  );
  expect(ruled_out.map(({ reason }) => reason)).toEqual(["it was too slow", "太慢"]);
});

test("a receipt that gives a key twice is refused, since one value would be lost", () => {
  const twice = '{"status":"done","summary":"a","constraints":["one"],"constraints":["two"]}';
  expect(readReceipt(twice, 0).problems).toEqual([{ kind: "key-repeated", key: "constraints" }]);
  const paths = [1, 2].map((n) => ({ text: `{"text": ${n}`, reason: "slow" }));
  expect(readReceipt(JSON.stringify({ status: "done", summary: "a", ruled_out: paths }), 0).problems).toEqual(
    [],
  );
});
