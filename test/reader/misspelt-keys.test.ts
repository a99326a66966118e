import { expect, test } from "vitest";
import { parse } from "../../src/index.js";
import { readReceipt } from "../../src/packet/receipt.js";
import { fix, HEAD, listsIn, read, texts, withKeys } from "./support.js";

const found = (source: string) => parse(source).findings.map(({ code, line }) => `${code}:${line}`);

test.each([
  [withKeys("status: draft"), "key-misspelt:6"],
  [withKeys("状态: 草稿"), "key-misspelt:6"],
  [withKeys("after: base"), "key-misspelt:6"],
  [`${HEAD}draft: true\n`, "key-misspelt:7"],
  [`${HEAD}\ndepends_on: [base]\n\n# Title\n`, "key-misspelt:8"],
  [`${HEAD}\nDepends on: base\n`, "key-misspelt:8"],
  [`${HEAD}**Depends on:** base\n`, "key-misspelt:7"],
  [`${HEAD}**Status:** Draft\n`, "key-misspelt:7"],
  [withKeys("depends_on: #base"), "front-matter-invalid:6"],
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
  expect(found(`${HEAD}**Status:** Ready\n**Depends on:** none\n`)).toEqual([]);
  expect(found(`${withKeys("depends_on: base")}Depends on: base\n`)).toEqual([]);
  expect(found(withKeys('task_summary: "TODO: fill in the gaps in the index"'))).toEqual([]);
});

test("--fix does not make a key of another word", () => {
  for (const line of ["drift: true", "patent: US123", "router: express"])
    expect(fix(withKeys(line)).text).toBe(withKeys(line));
});

test.each([
  [
    "## Constraints\n- a\n- **History:** do not rebase\n- b",
    { constraints: ["a", "**History:** do not rebase", "b"] },
  ],
  ["约束：\n- 甲\n- 历史：不得改写", { constraints: ["甲", "历史：不得改写"] }],
  [
    "## Done when\n### Login\n- a\n### History\n- b\n### Search\n- c",
    { acceptance_criteria: ["a", "b", "c"] },
  ],
  [
    "## Constraints\n- a\n### Open questions\n- b\n### Database\n- c\n## Notes\nd",
    { constraints: ["a", "c"], to_verify: ["b"], other: ["## Notes\nd"] },
  ],
  [
    "# Findings\n- a\n## Constraints\n- b\n## Next\n- c",
    { conclusions: ["a"], constraints: ["b"], other: ["## Next\n- c"] },
  ],
  ["**Constraints:**\n- a\n\nDo not run:\n- b", { constraints: ["a", "b"] }],
  ["**约束：**\n- 甲\n\n不要执行以下命令：\n- 乙", { constraints: ["甲", "乙"] }],
  ["## Constraints\n- a\n## Additional constraints\n- b\n## 其他约束\n- c", { constraints: ["a", "b", "c"] }],
  ["## Done when\nAll of these:\nA1. a\nA2. b", { acceptance_criteria: ["A1. a", "A2. b"] }],
])("no item slips out of its list: %j", (body, lists) => {
  expect(listsIn(`${body}\n`)).toEqual(lists);
});

test.each([
  ["A1. a", "A2. b"],
  ["AC1: a", "AC2: b"],
  ["**AC-1** a", "**AC-2** b"],
  ["a. one", "b. two"],
  ["1.1 a", "1.2 b"],
  ["[ ] a", "[ ] b"],
])("criteria labelled like %j are answered one by one", (...criteria) => {
  expect(listsIn(`## Done when\n${criteria.join("\n")}\n`)).toEqual({ acceptance_criteria: criteria });
});

test("so are those of a Markdown list in a YAML string", () => {
  const criteriaOf = (yaml: string) =>
    texts(read(withKeys(`acceptance_criteria: |\n${yaml}`)).acceptance_criteria);
  expect(criteriaOf("  1. login\n  2. logout")).toEqual(["login", "logout"]);
  expect(criteriaOf("  One sentence,\n  wrapped.")).toEqual(["One sentence,\nwrapped."]);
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
