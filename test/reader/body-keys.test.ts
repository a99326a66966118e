import { expect, test } from "vitest";
import { parse } from "../../src/index.js";
import { HEAD } from "./support.js";

const TICKS = "```";
const found = (source: string) => parse(source).findings.map(({ code, line }) => `${code}:${line}`);

test("keys below a task in the body are reported, and the packet stays valid", () => {
  const source = "---\nkind: light\nfrom: a\nto: b\n---\ntask_summary: Do it.\nloop_guard: 3\ntimeout: 1h\n";
  expect(found(source)).toEqual(["key-in-body:7", "key-in-body:8"]);
  expect(parse(source).findings[0]?.severity).toBe("warning");
});

test.each([
  ["acceptance_criteria: It builds.\nidempotency: 幂等", ["key-in-body:8"]],
  ["## Done when\n- It builds.\n- loop_guard: 3", ["key-in-body:9"]],
  [
    `## Terms\n${TICKS}yaml\nto: c\n\nloop_guard:\n  max_hops: 3\n${TICKS}`,
    ["key-in-body:9", "key-in-body:11"],
  ],
  ["depends_on: base\nloop_guard：3", ["key-misspelt:7", "key-in-body:8"]],
  ["- must_not_edit: config/**", ["key-in-body:7"]],
  ["- **must_pass**: tests\n- `may_edit`: [src, test]", ["key-in-body:7", "key-in-body:8"]],
  ["## must_not_edit\n- config", ["key-in-body:7"]],
  ["## Notes\ndraft: true", ["key-in-body:8"]],
])("so are those in %j", (body, findings) => {
  expect(found(`${HEAD}${body}\n`)).toEqual(findings);
});

test.each([
  "## Notes\ntimeout: 30s was too short\nto: the end",
  "## Constraints\n- depends_on: must stay sorted",
  "## Constraints\n- `depends_on`: must stay sorted",
  "## provenance\ndraft: the second",
  `## Notes\n${TICKS}yaml\nservices:\n  web:\n    depends_on: [db]\n${TICKS}`,
  `## Notes\n${TICKS}yaml\nimage: web\nports: [80]\ndepends_on: [db]\n${TICKS}`,
  `## Notes\n${TICKS}yaml\ncache_ttl: 15m\n${TICKS}`,
  `## Notes\n${TICKS}text\nloop_guard: 3\n${TICKS}`,
])("the same words are no keys in %j", (body) => {
  expect(found(`${HEAD}${body}\n`)).toEqual([]);
});
