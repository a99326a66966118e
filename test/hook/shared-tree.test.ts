import { expect, test } from "vitest";
import { type Activity, judgeSharedWork } from "../../src/verify/shared-tree.js";

const edit = (kind, path) => ({ kind, paths: [path] });
const OTHER = { kind: "other-agent" };

function verdict(changed: string[], outcome: string, activity: Activity[]) {
  const requires = { checks: [{ name: "tests", command: ["true"] }], must_not_edit: ["config"] };
  const { passed, error } = judgeSharedWork(requires, changed, [{ name: "tests", outcome }], activity, "en");
  return passed ? "passed" : error ? "in doubt" : "failed";
}

test.each([
  ["nobody else was active", [], "failed"],
  ["its own tool made it", [OTHER, edit("own-edit", "config/a"), edit("other-edit", "config/a")], "failed"],
  ["another's tool made it", [edit("other-edit", "config/a")], "passed"],
  ["another packet lists the path", [{ ...OTHER, may_edit: ["config/*"] }], "passed"],
  ["any agent's shell could have made it", [OTHER], "in doubt"],
])("a forbidden edit, where %s", (_, activity, expected) => {
  expect(verdict(["config/a"], "passed", activity)).toBe(expected);
});

test.each([
  ["every change is its own", [OTHER, edit("own-edit", "a")], "failed"],
  ["another changed a file", [edit("other-edit", "a")], "in doubt"],
  ["another may have", [OTHER], "in doubt"],
])("a failed check, where %s", (_, activity, expected) => {
  expect(verdict(["a"], "failed", activity)).toBe(expected);
});
