import { describe, expect, test } from "vitest";
import { check } from "../../src/index.js";
import { examples, levels } from "./project.js";

const KEYS = ["from", "to", "task_summary", "provenance", "acceptance_criteria", "idempotency", "loop_guard"];
const FIELDS = ["Conclusions", "Constraints", "Ruled out", "To verify", "结论", "约束", "已排除", "待验证"];

const key = (name: string): RegExp => new RegExp(`^${name}:.*\\n(?: .*\\n)*`, "m");
const field = (name: string): RegExp =>
  new RegExp(`^## ${name}\\n(?:(?!## ).*\\n)*|^- ${name}:.*\\n(?: .*\\n)*`, "m");

const REQUIRED = [
  ...KEYS.map((name) => ({ name, written: key(name), code: "key-missing" })),
  { name: "验收标准", written: field("验收标准"), code: "key-missing" },
  ...FIELDS.map((name) => ({ name, written: field(name), code: "field-missing" })),
];

test("there are four examples", () => {
  expect(Object.keys(examples)).toHaveLength(4);
});

describe.each(Object.entries(examples))("%s", (path, text) => {
  test("has no findings, even under strict", () => {
    expect(check(text, { path, files: examples, strict: true })).toMatchObject({ ok: true, findings: [] });
  });

  test("gives exactly one error without any one required key or field", () => {
    const present = REQUIRED.filter(({ written }) => written.test(text));
    expect(present).toHaveLength(text.includes("kind: light") ? 3 : 11);
    for (const { name, written, code } of present) {
      const result = check(text.replace(written, ""), { path });
      expect(levels(result), name).toEqual([`error ${code}`]);
      expect(result.findings[0]?.message).toContain(name);
    }
  });
});
