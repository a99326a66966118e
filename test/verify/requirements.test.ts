import fc from "fast-check";
import { expect, test } from "vitest";
import { Project } from "../../src/check/project.js";
import { readConfig } from "../../src/check/read-config.js";
import { findChangeFaults } from "../../src/check/rules/change/sent-packet-changed.js";
import { cacheKey } from "../../src/dispatch/prepare/result-cache.js";
import { check } from "../../src/index.js";
import { overlay } from "../../src/packet/tree.js";
import { renderPrompt } from "../../src/prompt/prompt.js";
import { findForbiddenEdits, judgeWork } from "../../src/work/verdict/judge.js";
import { light, packet } from "../support/packets.js";

const CONFIG =
  "checks:\n  tests: [npm, test]\n  types: { command: [npx, tsc], timeout: 10m }\nsetup: [npm, ci]\n";

function inputOf(parts, { root = {}, parent = {}, config = CONFIG } = {}) {
  const files = new Map([
    ["packets/root.md", Buffer.from(light({ id: "root", ...root }))],
    ["packets/parent.md", Buffer.from(light({ id: "parent", parent: "root", ...parent }))],
    ["packets/task.md", Buffer.from(packet({ parent: "parent", ...parts }))],
  ]);
  const project = new Project(overlay(files), readConfig(Buffer.from(config)).config);
  return project.promptInput(project.find("task"), "0");
}

function findings(parts, config = CONFIG, parent = {}) {
  const files = { ".github/handoff.yml": config, "packets/parent.md": light({ id: "parent", ...parent }) };
  return check(light({ parent: "parent", ...parts }), { path: "packets/task.md", files }).findings;
}

test("only must_not_edit is inherited, and the prompt states all three", () => {
  const input = inputOf(
    { must_pass: "types", may_edit: ["src/**"], must_not_edit: ["config/**", "*.lock"] },
    { root: { must_not_edit: "config/**", must_pass: ["tests"], may_edit: "docs/**" } },
  );
  expect(input.requires).toEqual({
    checks: [{ name: "types", command: ["npx", "tsc"], timeout: "10m" }],
    setup: ["npm", "ci"],
    may_edit: ["src/**"],
    must_not_edit: ["config/**", "*.lock"],
  });
  expect(renderPrompt(input).text).toContain(
    "- The check `types` passes: `npx tsc`\n- You edit only `src/**`\n" +
      "- You do not edit `config/**` (inherited from `root`)\n- You do not edit `*.lock`\n",
  );
});

test("a waiver lifts a glob for descendants, who may state it again", () => {
  const chain = {
    root: { must_not_edit: ["config/**"] },
    parent: { waives: [{ must_not_edit: "config/**", reason: "The freeze has ended." }] },
  };
  expect(inputOf({}, chain).requires).toBeUndefined();
  expect(renderPrompt(inputOf({}, chain)).text).not.toContain("Verification");
  expect(inputOf({ must_not_edit: ["config/**"] }, chain).requires?.must_not_edit).toEqual(["config/**"]);
});

test.each([["none"], ["无"], [[]]])("may_edit: %j allows no edit", (may_edit) => {
  expect(findForbiddenEdits(inputOf({ may_edit }).requires, ["a"])).toEqual([{ path: "a" }]);
});

test("a result is not reused under other requirements", () => {
  const inputs = [
    inputOf({}),
    inputOf({ must_pass: ["tests"] }),
    inputOf({ must_pass: ["tests"] }, { config: "checks: { tests: [make] }" }),
    inputOf({ may_edit: [] }),
    inputOf({ may_edit: ["a"] }),
    inputOf({}, { root: { must_not_edit: ["a"] } }),
  ];
  expect(new Set(inputs.map((input) => cacheKey(input, ""))).size).toBe(inputs.length);
});

test.each(["scope", "checks", "tests", "can_edit", "must_ask", "may_not_edit", "must_not_do"])(
  "a packet with its own key %s stays valid",
  (key) => expect(findings({ [key]: "x" }).map(({ code }) => code)).toEqual(["key-unknown"]),
);

test.each([
  [{ must_pas: ["tests"] }, "key-misspelt", "must_pass"],
  [{ body: 'must_not_edit: ["a"]' }, "key-misspelt", "must_not_edit"],
  [{ must_pass: ["constructor"] }, "check-unknown", "no check named"],
  [{ may_edit: ["../other/**"] }, "key-invalid", "leaves the repository"],
  [{ may_edit: ["{src,..}/**"] }, "key-invalid", "leaves the repository"],
  [{ must_not_edit: ["/etc/**"] }, "key-invalid", "leaves the repository"],
  [{ must_not_edit: ["C:/src"] }, "key-invalid", "leaves the repository"],
  [{ must_not_edit: ["config\\*.yml"] }, "key-invalid", "backslash"],
  [{ may_edit: ["src/**", "!src/auth/**"] }, "key-invalid", "every other path"],
  [{ must_not_edit: "config/**, docs/**" }, "key-invalid", "one glob"],
  [{ must_not_edit: "config/**,docs/**" }, "key-invalid", "one glob"],
  [{ waives: [{ must_not_edit: "config", reason: "It is over." }] }, "waiver-invalid", "waive nothing"],
])("%j is refused", (parts, code, words) => {
  const errors = findings(parts).filter(({ severity }) => severity === "error");
  expect(errors).toMatchObject([{ code, message: expect.stringContaining(words) }]);
});

test("an issue cannot enforce an inherited glob, unless it is waived with a reason", () => {
  const codes = (parts) =>
    findings(parts, "default_target: issue", { must_not_edit: ["a"] }).map(({ code }) => code);
  expect(codes({})).toEqual(["unverifiable"]);
  expect(codes({ waives: [{ must_not_edit: "a" }] })).toEqual(["waiver-invalid"]);
  expect(codes({ waives: [{ must_not_edit: "a", reason: "A person reviews it." }] })).toEqual([]);
});

test("a sent packet may not drop a glob, which would silently free its descendants", () => {
  const sent = inputOf({ must_not_edit: ["a", "b"] }).packet;
  const version = { task: sent.contract.task_summary, constraints: [], must_not_edit: ["a", "b"] };
  expect(findChangeFaults(sent, version)).toEqual([]);
  expect(findChangeFaults(inputOf({ must_not_edit: ["a"] }).packet, version, sent)).toMatchObject([
    { kind: "sent-packet-changed/constraint", key: "must_not_edit", text: "b" },
  ]);
});

test("a check written as one string is refused with the form to write", () => {
  expect(() => findings({}, "checks: { tests: npm test }")).toThrow("{tests: [npm, test]}");
});

test.each([
  ["config/**", "config/.env", true],
  ["config/**", "config/a\nb", true],
  ["config/**", "config", true],
  ["config/**", "configs/a", false],
  ["./config/", "config/deep/a", true],
  [".", "a/b", true],
  ["*.lock", "deep/a.lock", false],
  ["**/*.{lock,sum}", "go.sum", true],
  ["app/(admin)/**", "app/(admin)/page.tsx", true],
  ["app/[id]/**", "app/[id]/page.tsx", true],
  ["c++/**", "c++/a", true],
  ["café/**", "cafe\u0301/a", true],
])("%s on %j: %s", (glob, path, matches) => {
  expect(findForbiddenEdits({ checks: [], must_not_edit: [glob] }, [path])).toEqual(
    matches ? [{ path, glob }] : [],
  );
});

test("work passes exactly when every check passed and every path is allowed, however many there are", () => {
  const outcome = fc.constantFrom(
    "passed",
    "failed",
    "timed-out",
    "too-much-output",
    "not-started",
    "absent",
  );
  const paths = fc.subarray(["src/a", "src/keys/a", "docs/a"]);
  const many = Array.from({ length: 150 }, (_, index) => `src/${index}`);
  const property = fc.property(fc.array(outcome, { maxLength: 3 }), paths, (outcomes, changed) => {
    const results = outcomes.map((outcome, index) => ({ name: `c${index}`, outcome, command: ["x"] }));
    const requires = { checks: results, may_edit: ["src/**"], must_not_edit: ["src/keys/**"] };
    const ran = results.filter(({ outcome }) => outcome !== "absent");
    const { passed, error } = judgeWork(requires, [...many, ...changed], ran);
    const failed =
      changed.some((path) => path !== "src/a") || outcomes.some((each) => /failed|out/.test(each));
    expect(passed).toBe(!failed && outcomes.every((each) => each === "passed"));
    expect(error !== undefined).toBe(!passed && !failed);
  });
  fc.assert(property, { seed: 12, numRuns: 200 });
});
