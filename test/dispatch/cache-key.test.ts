import { expect, it } from "vitest";
import { Project } from "../../src/check/project.js";
import { defaultConfig } from "../../src/config/schema.js";
import { cacheKey } from "../../src/dispatch/prepare/result-cache.js";
import { overlay } from "../../src/packet/tree.js";
import { packet } from "../support/packets.js";

function keyFor({ parent = {}, upstream = [], ...parts }) {
  const files = new Map([
    ["packets/parent.md", Buffer.from(packet({ id: "parent", ...parent }))],
    ["packets/task.md", Buffer.from(packet({ parent: "parent", ...parts }))],
  ]);
  const project = new Project(overlay(files), defaultConfig());
  return cacheKey({ ...project.promptInput(project.find("task"), "0"), upstream }, "");
}

const under = (first: string, second: string) =>
  `### Delete\n\n- ${first}\n\n### Never delete\n\n- ${second}`;
const PATH = "Dropping the table — it is slow.";

it.each([
  ["subheadings", { constraints: under("staging", "archive") }, { constraints: under("archive", "staging") }],
  [
    "inherited subheadings",
    { parent: { constraints: under("staging", "archive") } },
    { parent: { constraints: under("archive", "staging") } },
  ],
  [
    "order",
    { constraints: ["Copy it.", "Then delete it."] },
    { constraints: ["Then delete it.", "Copy it."] },
  ],
  ["ticks", { to_verify: ["[x] It is backed up."] }, { to_verify: ["[ ] It is backed up."] }],
  [
    "the field that is inherited",
    { parent: { constraints: [PATH], ruled_out: "None." } },
    { parent: { constraints: "None.", ruled_out: [PATH] } },
  ],
  [
    "the parent's task",
    { parent: { task_summary: "Clear staging." } },
    { parent: { task_summary: "Clear all." } },
  ],
  [
    "inherited history",
    { history_strategy: "full", parent: { history: ["user: Keep it."] } },
    { history_strategy: "full", parent: { history: ["user: Delete it."] } },
  ],
  ["results with no receipt", { upstream: [{ id: "a", issue: 1 }] }, { upstream: [{ id: "b", issue: 2 }] }],
])("tells apart packets that differ in %s", (_, one, other) => {
  expect(keyFor({ ...one, title: "Again" })).toBe(keyFor(one));
  expect(keyFor(one)).not.toBe(keyFor(other));
});
