import { expect, test } from "vitest";
import { parse } from "../../src/index.js";
import { configured, fix, HEAD, KEYS, read, withKeys } from "./support.js";

const codes = (yaml: string) => parse(withKeys(yaml)).findings.map(({ code }) => code);

test.each([
  ["幂等", true, 0],
  ["冪等", true, 0],
  ["非幂等", false, 0],
  ["不幂等，不重试", false, 0],
  ["非幂等 max_retries=0", false, 0],
  ["幂等（最多重试 ２ 次）", true, 2],
  ["idempotent", true, 0],
  ["Non-idempotent", false, 0],
  ["not idempotent", false, 0],
  ["true, max_retries = 3", true, 3],
  ["idempotent=false; max-retries=0", false, 0],
])("idempotency: %s", (value, idempotent, max_retries) => {
  expect(read(withKeys(`idempotency: ${value}`)).idempotency).toEqual({ idempotent, max_retries });
});

test.each([
  "idempotency: 幂等吗",
  "idempotency: 是否幂等",
  "idempotency: 幂等，但会发邮件",
  "idempotency: idempotent except for the email",
  "idempotency: 非幂等 idempotent=true",
  "idempotency: 幂等 max_retries=11",
  "idempotency: 幂等 retries=2",
  "loop_guard: 5 跳左右",
  "task_type: 自动",
  "to: [coder, tester]",
  "to: [[coder]]",
])("what is in doubt is refused: %s", (yaml) => {
  expect(codes(yaml)).toEqual(["key-invalid"]);
});

test.each([
  ["task_type: 依赖链", { task_type: "chain" }],
  ["task_type: 可并行", { task_type: "parallel" }],
  ["task_type: 可驗證", { task_type: "verifiable" }],
  ["task_type: 开放式", { task_type: "open" }],
  ["kind: ｌｉｇｈｔ", { kind: "light" }],
  ["kind: 轻量", { kind: "light" }],
  ["route: 自然语言", { route: "prose" }],
  ["history_strategy: 无", { history_strategy: "none" }],
  ["history_strategy: 摘要 ＋ 指针", { history_strategy: "summary+pointer" }],
  ["history_strategy: 全量", { history_strategy: "full" }],
  ["loop_guard: 最多 3 跳", { loop_guard: { max_hops: 3, max_visits: 3 } }],
  ["loop_guard: max_hops=4 max_visits=2", { loop_guard: { max_hops: 4, max_visits: 2 } }],
  ["include_contents: none+selected", { include_contents: "none" }],
  ["dependencies: []", { depends_on: [], other_keys: [] }],
  ["depends_on: [base]\nblocked_by: 无\nparent_id:", { depends_on: ["base"], other_keys: [] }],
  ["to: [coder]", { to: "coder" }],
  ["from:\n  - ann", { from: "ann" }],
  ["parent: [base]", { parent: "base" }],
  ["provenance: [[Export notes]]", { provenance: ["[[Export notes]]"] }],
  ["provenance: [[导出，笔记#一|别名]]  # vault", { provenance: ["[[导出，笔记#一|别名]]"] }],
  ["provenance:\n  - [[One]]\n  - [[Two]]", { provenance: ["[[One]]", "[[Two]]"] }],
  ["provenance:\n  notes: [[One]]\n  runs: [1, 2]", { provenance: { notes: "[[One]]", runs: ["1", "2"] } }],
  ["constraints: [[House rules]]", { constraints: [{ text: "[[House rules]]" }] }],
])("%j is read as meant", (yaml, meant) => {
  expect(read(withKeys(yaml))).toMatchObject(meant);
});

test("dependencies under another name still stop the packet", () => {
  expect(codes("dependencies: [base]")).toEqual(["key-misspelt"]);
});

test.each(["inclusions", "constants", "king", "stems", "raft", "waves"])(
  "--fix leaves %s, and the finding suggests the key",
  (word) => {
    const source = withKeys(`${word}: x`);
    expect(fix(source).text).toBe(source);
    expect(parse(source).findings[0]).toMatchObject({ code: "key-misspelt", fixable: false });
  },
);

test.each([
  ["conclusoins", "conclusions"],
  ["contraints", "constraints"],
  ["acceptence_critera", "acceptance_criteria"],
  ["parrent", "parent"],
  ["parnt", "parent"],
])("--fix mends %s", (slip, key) => {
  expect(fix(withKeys(`${slip}: x`)).text).toBe(withKeys(`${key}: x`));
});

test.each([
  [`---\n~~~yaml\n${KEYS}~~~\n---\n`, "code fence"],
  [`---\n${HEAD}`, "second `---`"],
])("keys pasted with their wrapping get one finding, which --fix mends: %j", (source, cause) => {
  expect(parse(source).findings).toMatchObject([{ line: 2, message: expect.stringContaining(cause) }]);
  expect(fix(source).text).toBe(HEAD);
});

test("a config in a code fence is told so", () => {
  expect(() => parse(HEAD, configured("```yaml\nstrict: true\n```\n"))).toThrow("inside a code fence");
});
