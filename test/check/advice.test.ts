// Agents do what a hint says. These tests do too, to the letter, and then read what a child of the packet is told.
import { describe, expect, test } from "vitest";
import { check } from "../../src/check/check.js";
import { requireConfig } from "../../src/check/config.js";
import { explain } from "../../src/check/messages/findings.js";
import { Project } from "../../src/check/project.js";
import { overlay } from "../../src/packet/tree.js";
import { KINDS, problem } from "./problems.js";
import { byPath, CONFIG, promptOf, type Texts } from "./project.js";

/** The packet, the line of the finding, the code spans of its advice, and the other files. */
type Follow = (text: string, line: number, offers: string[], files: Texts) => string;

const onLine =
  (edit: (line: string, offers: string[]) => string): Follow =>
  (text, line, offers) =>
    text
      .split("\n")
      .map((each, index) => (index + 1 === line ? edit(each, offers) : each))
      .join("\n");
const rewriteLine = onLine((line, [offer]) => /^ */.exec(line)?.[0] + offer.replace(/<.*>/, "it is slow"));
const replace = (old: string, index = 0) => onLine((line, offers) => line.replace(old, offers[index]));
const edit =
  (old: string, text: string): Follow =>
  (source) =>
    source.replace(old, text);

const light = (keys = "", body = "") =>
  `---\nkind: light\nfrom: a\nto: b\ntask_summary: Go on.\n${keys}\n---\n${body}`;
const full = (body: string) =>
  `---\nfrom: a\nto: b\ntask_summary: Go on.\nprovenance: "#1"\nacceptance_criteria: It works.\nidempotency: true\nloop_guard: 9\nconclusions: []\nruled_out: []\nto_verify: []\n---\n${body}`;

/** Longer than a finding would quote, with what matters at its end. */
const LONG = `Deploy ${"one more service and ".repeat(12)}the gateway, but never on a Friday`;
const LIST = "It must not:\n- drop the table\n- page anyone";
const FILES: Texts = {
  [CONFIG]: "agents: { b: }\nchecks: { tests: [npm, test] }\n",
  "config/cache.yml": "",
  "packets/root.md": light(
    'must_not_edit: ["config/**", "packets/**"]',
    "## Constraints\n- Stay off staging.\n- Keep the audit log.\n## Rules\nNever by day.\n",
  ),
  "packets/middle.md": light("parent: root", "## Rules\nNever by night.\n"),
};
const waiving = (waiver: string) =>
  light(`parent: middle\nwaives:\n  - reason: It has ended.\n    ${waiver}`);

const CASES: [kind: string, packet: string, follow: Follow, ...kept: string[]][] = [
  ["front-matter-invalid/colon", light(`constraints：${LONG}`), rewriteLine, LONG],
  ["front-matter-invalid/bullet", light(`constraints:\n  • ${LONG}`), rewriteLine, LONG],
  [
    "front-matter-invalid/cut",
    light(`constraints:\n  - ${LONG} or before #12`),
    rewriteLine,
    `${LONG} or before #12`,
  ],
  ["front-matter-invalid/unquoted", light(`constraints:\n  - @ops: ${LONG}`), rewriteLine, `@ops: ${LONG}`],
  [
    "front-matter-invalid/backslash",
    light(`constraints:\n  - "${LONG} to C:\\temp"`),
    rewriteLine,
    `${LONG} to C:\\temp`,
  ],
  [
    "front-matter-invalid/split",
    light("constraints: [Stay under 1,000 calls]"),
    rewriteLine,
    "Stay under 1,000 calls",
  ],
  ["front-matter-invalid/comma", light("must_not_edit: [a/**，b/**]"), rewriteLine, "`a/**`", "`b/**`"],
  ["front-matter-invalid/sentence", light("constraints: [不要动 a、b]"), rewriteLine, "不要动 a、b"],
  [
    "front-matter-invalid/repeated",
    light("constraints: [No a]\nconstraints: [No b]"),
    edit("]\nconstraints: [", ", "),
    "No a",
    "No b",
  ],
  [
    "front-matter-invalid/preamble",
    `Never push.\n\n${light()}`,
    (text) => text.replace(/(.*\n)\n([\s\S]*)/, "$2$1"),
    "Never push.",
  ],
  [
    "markup-unclosed/fence",
    light("", "## Constraints\n- Never run:\n  ```\n  make wipe"),
    (text, _, [marker]) => `${text}\n  ${marker}\n`,
    "Never run:",
    "make wipe",
  ],
  ["key-misspelt", light(`constraint: [No pushing]`), replace("constraint"), "No pushing"],
  [
    "key-misspelt/misplaced",
    light("constraints: [No pushing]\nmax_hops: 9"),
    onLine((line, [parent]) => `${parent}\n  ${line}`),
    "No pushing",
  ],
  [
    "key-misspelt/outside",
    light("", 'must_not_edit: ["config/**"]\n'),
    (text) => text.replace(/---\n(must.*\n)/, "$1---\n"),
    "`config/**`",
  ],
  ["key-unknown", light("do_not_edit: [the schema]"), replace("do_not_edit"), "do_not_edit: [the schema]"],
  ["key-invalid", light("constraints: [No pushing]\nroute: prosa"), replace("prosa"), "No pushing"],
  [
    "key-invalid/unexpected",
    waiving("rule: Stay off staging."),
    onLine((line, [key]) => line.replace("rule", key)),
    "Keep the audit log.",
  ],
  [
    "agent-unknown",
    light("constraints: [No pushing]").replace("to: b", "to: c"),
    replace(/c$/),
    "No pushing",
  ],
  ["check-unknown", light("constraints: [No pushing]\nmust_pass: [test]"), replace("test"), "No pushing"],
  ["glob-unmatched", light('must_not_edit: ["configs/**"]'), replace("configs/**"), "`config/**`"],
  [
    "over-budget",
    light("parent: middle\nbudget_tokens: 100"),
    (text, _, offers) =>
      `${text.replace("100", "2000")}`.replace(
        "parent:",
        `waives: [{ ${offers[1]}, reason: It has ended. }]\nparent:`,
      ),
    "Never by night.",
  ],
  ["reference-unknown", light("parent: roots"), replace("roots"), "Stay off staging."],
  [
    "reason-missing",
    light("", `## Ruled out\n- ${"Caching each page and ".repeat(9)}the index\n`),
    rewriteLine,
    "page and the index",
  ],
  [
    "field-missing",
    full(`## Hard rules\n${LIST}\n`),
    (text, _, [heading, none]) => `${text}${heading}\n${none}\n`,
    LIST,
  ],
  [
    "field-missing",
    full(`## Non-goals\n- Windows support\n`),
    (text, _, offers, files) => {
      files[CONFIG] += offers.at(-1);
      return text;
    },
    "Non-goals\n\n- [task] Windows support",
  ],
  ["section-not-inherited", light("", `## History\n- a: b\n### Hard rules\n${LIST}\n`), rewriteLine, LIST],
  [
    "waiver-invalid/unmatched",
    waiving("constraint: stay off stagging"),
    (text, _, offers) => text.replace("stay off stagging", offers.at(-1)),
    "Keep the audit log.",
  ],
  [
    "waiver-invalid/glob",
    waiving("must_not_edit: config"),
    (text, _, [glob]) => text.replace(/config$/m, glob),
    "`packets/**`",
  ],
  [
    "waiver-invalid/sections",
    waiving("section: Rules"),
    (text, _, [title]) => text.replace("Rules", title),
    "Never by night.",
  ],
];

function findingsOn(files: Texts) {
  const tree = overlay(
    new Map(Object.entries(byPath(files)).map(([path, text]) => [path, Buffer.from(text)])),
  );
  return check(new Project(tree, requireConfig(tree, CONFIG)), "packets/task.md").findings;
}

describe.each(["en", "zh"] as const)("following the advice in %s", (language) => {
  test.each(CASES)("of %s mends the packet, and loses nothing", (kind, task, follow, ...kept) => {
    const files = { ...FILES, task, child: light("parent: task") };
    const [{ fault }] = findingsOn(files);
    expect(fault.kind).toBe(kind);
    const spans = explain(fault, language).fix.matchAll(/(?<!`)(`+)(?!`) ?(.+?) ?(?<!`)\1(?!`)/g);
    files.task = follow(
      task,
      fault.line,
      [...spans].map((span) => span[2]),
      files,
    );
    expect(findingsOn(files).map((each) => each.fault.kind)).toEqual([]);
    for (const text of kept) expect(promptOf("child", files)).toContain(text);
  });
});

test("every finding whose advice gives text to write into a packet is followed here", () => {
  const offering = KINDS.filter((kind) => explain(problem(kind, "sample"), "en").fix.includes("sample"));
  const aboutPackets = offering.filter((kind) => !/^(config-invalid|already-dispatched)/.test(kind));
  expect(aboutPackets.filter((kind) => !CASES.some(([followed]) => followed === kind))).toEqual([]);
});
