import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { check, parse, render } from "../../src/index.js";
import { packet } from "../support/packets.js";
import { fix, HEAD, KEYS, read, texts, utf16, withKeys } from "./support.js";

describe("bytes", () => {
  const clean = packet({ constraints: ["不得改 café.yml\n  和它的副本"] });

  test.each([
    ["a BOM", `\uFEFF${clean}`],
    ["two BOMs", `\uFEFF\uFEFF${clean}`],
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["no final newline", clean.trimEnd()],
    ["UTF-16 LE", utf16(clean.replaceAll("\n", "\r\n"))],
    ["UTF-16 BE", utf16(clean, "be")],
    ["NFD", clean.normalize("NFD")],
  ])("%s", (_, source) => {
    expect(read(source)).toEqual(read(clean));
    expect(render(source)).toBe(render(clean));
  });

  test.each([
    ["GBK", "not UTF-8", Buffer.concat([Buffer.from(`${HEAD}## `), Buffer.from("d4bccaf80a", "hex")])],
    ["UTF-16 with no mark", "UTF-16", Buffer.from(clean, "utf16le")],
  ])("%s is refused, with the cause", (_, cause, bytes) => {
    expect(check(bytes).findings).toMatchObject([
      { code: "unreadable", message: expect.stringContaining(cause) },
    ]);
  });
});

describe("read as meant", () => {
  test.each([
    ["a blank line before it", `\n \n${HEAD}`],
    ["closed by dots", `---\n${KEYS}...\n`],
    ["spaces after the markers", `--- \n${KEYS}---\u3000\n`],
    ["keys in another case or with hyphens", "---\nKind: Light\nFROM: a\nTo: b\nTask-Summary: Do it.\n---\n"],
    ["camel case", HEAD.replace("task_summary", "taskSummary")],
    ["JSON", '---\n{\n\t"kind": "light", "from": "a", "to": "b",\n\t"task_summary": "Do it."\n}\n---\n'],
    [
      "comments",
      "---\n## Who\nkind: light # small\nfrom: a #me\n\n# What\nto: b\ntask_summary: Do it.  # soon\n---\n",
    ],
    ["none for what is optional", withKeys("parent: none\ndepends_on: 无\ninclude_contents: None")],
  ])("%s", (_, source) => {
    expect(read(source)).toEqual(read(HEAD));
  });

  test.each([
    ["idempotency: yes", { idempotency: { idempotent: true } }],
    ["idempotency: 是", { idempotency: { idempotent: true } }],
    ["idempotency: No\ndraft: 否", { idempotency: { idempotent: false }, draft: false }],
    [
      'idempotency: {Idempotent: "true", max-retries: "2"}',
      { idempotency: { idempotent: true, max_retries: 2 } },
    ],
    ["loop_guard: '４'\nbudget_tokens: 8,000", { loop_guard: { max_hops: 4 }, budget_tokens: 8000 }],
    ["timeout: 90 min", { timeout: "90m" }],
    ["timeout: 2小时", { timeout: "2h" }],
    ["history_strategy: Summary + Pointer", { history_strategy: "summary+pointer" }],
    ["depends_on: first\nprovenance: a.ts#L1", { depends_on: ["first"], provenance: ["a.ts#L1"] }],
    ["depends_on: [001, 1.10, 12e4567, no]", { depends_on: ["001", "1.10", "12e4567", "no"] }],
    ["task_summary: |\n  a #1\n  ---\n  b: c", { task_summary: "a #1\n---\nb: c" }],
    ['task_summary: "Plan C:\\nnext, in C:\\\\temp"', { task_summary: "Plan C:\nnext, in C:\\temp" }],
    ["x-first: &first one\ndepends_on: *first", { depends_on: ["one"] }],
  ])("%j", (yaml, values) => {
    expect(read(withKeys(yaml))).toMatchObject(values);
  });

  test("entries that YAML would convert arrive unchanged, also in the prompt", () => {
    const entries = ["001", "1.10", "12e4567", "测试通过: npm test", "a\n    - its child"];
    const source = withKeys(
      `constraints:\n${entries.map((entry) => `  - ${entry}`).join("\n")}\nx-ticket: 007`,
    );
    expect(texts(read(source).constraints)).toEqual(entries);
    for (const text of [...entries, "x-ticket: 007"]) expect(render(source)).toContain(`${text}\n`);
  });
});

describe("a YAML trap gives one finding, and a fix that gives what was meant", () => {
  test.each([
    ["task_summary: 修复 issue #12", "#12", 'task_summary: "修复 issue #12"'],
    ["task_summary: #12 first", "#12", 'task_summary: "#12 first"'],
    ["parent: #12", "#12", 'parent: "#12"'],
    ["provenance:\n  pr: #12", "#12", 'provenance:\n  pr: "#12"'],
    ["task_summary: fix: it  # soon", "colon and space", 'task_summary: "fix: it"  # soon'],
    ["to: @codex", "leading `@`", 'to: "@codex"'],
    ["task_summary: `npm test` fails", "leading", 'task_summary: "`npm test` fails"'],
    ["task_summary: [WIP] fix", "leading `[`", 'task_summary: "[WIP] fix"'],
    ["task_summary: !now do it", "leading `!`", 'task_summary: "!now do it"'],
    ["constraints:\n  - *.md only", "leading `*`", 'constraints:\n  - "*.md only"'],
    ['constraints:\n  - >=3 "独立源"', "leading `>`", "constraints:\n  - '>=3 \"独立源\"'"],
    ["constraints: [see #1, b]", "`#`", 'constraints: ["see #1", b]'],
    ["constraints: [at most 1,000 rows, b]", "split", 'constraints: ["at most 1,000 rows", b]'],
    ["constraints:\n  • 甲", "dash and a space", "constraints:\n  - 甲"],
    ["constraints:\n  -甲", "dash and a space", "constraints:\n  - 甲"],
    ['task_summary: "Clear C:\\temp\\new"', "backslash", "task_summary: 'Clear C:\\temp\\new'"],
    ['task_summary: "Match \\d+"', "backslash", "task_summary: 'Match \\d+'"],
    ["to：codex", "full-width colon", "to: codex"],
    ["to:codex", "no space", "to: codex"],
    ["idempotency: {idempotent:true}", "no space", "idempotency: {idempotent: true}"],
    ["loop_guard:\n\u3000max_hops: 4", "full-width", "loop_guard:\n  max_hops: 4"],
    ["loop_guard:\n\tmax_hops: 4\n\tmax_visits: 2", "tab", "loop_guard:\n  max_hops: 4\n  max_visits: 2"],
    ["depends_on: [甲，乙]  # both", "full-width comma", "depends_on: [甲, 乙]  # both"],
    ["depend_on: [a]", "slip for `depends_on`", "depends_on: [a]"],
  ])("%j", (yaml, cause, mended) => {
    const source = withKeys(yaml);
    const { findings, packet } = parse(source, { language: "en" });
    expect(findings).toMatchObject([
      { severity: "error", fixable: true, message: expect.stringContaining(cause) },
    ]);
    expect(fix(source).text).toBe(source.replace(yaml, mended));
    expect(read(fix(source).text)).toEqual(packet);
  });
});

describe("where only the writer knows, one finding and no fix", () => {
  test.each([
    ["draft: true\nDraft: false", "repeated"],
    ["constraints: [甲，乙]", "full-width comma"],
    ["constraints:\n  -rf is banned", "dash and a space"],
    ["task_summary: 'it's late'", "leading `'`"],
    ["task_summary: Count the # of rows", "YAML comment"],
    ["task_summary: fix issue\n  number #12", "cut off"],
    ['task_summary: "never closed', "never closed"],
    ["draft: true\n timeout: 2h", "lined up"],
    ["blocked_by: [a]", "`depends_on`"],
    ["草稿: 是", "`draft`"],
    ["max_retries: 2", "Indent it under"],
    ["idempotency: maybe", "safe to run twice"],
    ["provenance: {}", "paths, URLs or commits"],
    ["format: 2", "format `2`"],
  ])("%j", (yaml, cause) => {
    const { findings } = parse(withKeys(yaml), { language: "en" });
    expect(findings).toMatchObject([{ fixable: false, message: expect.stringContaining(cause) }]);
  });
});

describe("a misplaced or missing front matter marker gives one finding", () => {
  const clean = packet();
  const unclosed = clean.replace("\n---\n", "\n");

  test.each([
    ["never closed", unclosed, clean],
    ["never closed", `${unclosed}\n---\n\nFooter\n`, `${clean}\n---\n\nFooter\n`],
    ["never closed", `---\n${KEYS}\n## 约束\n无\n\n---\n`, `${HEAD}\n## 约束\n无\n\n---\n`],
    ["never closed", `---\n${KEYS}\n**Constraints:** a\n\n---\n`, `${HEAD}\n**Constraints:** a\n\n---\n`],
    [
      "never closed",
      `---\n${KEYS}cache ttl: 1h\nidempotency: true\n\n## 约束\n无\n`,
      `---\n${KEYS}cache ttl: 1h\nidempotency: true\n---\n\n## 约束\n无\n`,
    ],
    ["never closed", `---\n${KEYS}a stray line\ntimeout: 1h\n\n## 约束\n无\n`, undefined],
    ["never closed", `---\n${KEYS}\nmax hops: 3\n\n## 约束\n无\n`, undefined],
    ["wrapped in a code fence", `\`\`\`markdown\n${clean}\`\`\`\n`, clean],
    [
      "wrapped in a code fence",
      `\`\`\`md\n${clean}\n\`\`\`\nlog\n\`\`\`\n\`\`\`\n`,
      `${clean}\n\`\`\`\nlog\n\`\`\`\n`,
    ],
    [
      "wrapped in a code fence",
      `\`\`\`yaml\n${HEAD}\`\`\`\n\n\`\`\`\nlog\n\`\`\`\n`,
      `${HEAD}\n\`\`\`\nlog\n\`\`\`\n`,
    ],
    ["wrapped in a code fence", `~~~\n${clean}~~~\nHope it helps!\n`, `${clean}\nHope it helps!\n`],
    ["text above the front matter", `Sure, here it is:\n\n${clean}`, undefined],
    ["no front matter", "# Notes\n\n---\n\ntext\n", undefined],
    ["no front matter", "", undefined],
    ["fence is never closed", clean.replace("## Constraints", "```\nlog\n\n## Constraints"), undefined],
    ["fence is never closed", `${clean}- a\n  \`\`\`\nlog\n  \`\`\`\n`, undefined],
    ["comment is never closed", clean.replace("## Constraints", "<!-- note\n\n## Constraints"), undefined],
    ["merge conflict", `${clean}<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> main\n`, undefined],
    ["merge conflict", withKeys("<<<<<<< HEAD\ndraft: true\n=======\n>>>>>>> main"), undefined],
  ])("%s (%#)", (cause, source, mended) => {
    expect(check(source, { language: "en" }).findings).toMatchObject([
      { severity: "error", message: expect.stringContaining(cause) },
    ]);
    expect(fix(source).text).toBe(mended ?? source);
  });
});

test("the packets in the format's manual pass without a finding", () => {
  const manual = readFileSync(new URL("../../docs/format.md", import.meta.url), "utf8");
  const examples = [...manual.matchAll(/```markdown\n(---\n.*?)```/gs)];
  expect(examples.map(([, source = ""]) => check(source).findings)).toEqual([[], []]);
});
