import fc from "fast-check";
import { expect, test } from "vitest";
import { importHandoff } from "../../src/authoring/import.js";
import { readConfig } from "../../src/check/read-config.js";
import { check, parse } from "../../src/index.js";
import { Unreadable } from "../../src/packet/fault.js";
import { PacketReader } from "../../src/reader/read.js";
import { fix, HEAD, KEYS, promptFor, read, texts, utf16 } from "./support.js";

const RUNS = { seed: 4, numRuns: 150 };
const oneOf = fc.constantFrom;

const NAMES = {
  conclusions: ["Conclusions", "结论", "Key findings", "關鍵發現", "结论 / Conclusions"],
  constraints: ["Constraints", "约束", "Do not touch", "硬约束（必读）"],
  ruled_out: ["Ruled out", "已排除的方案（别再试）", "What didn't work"],
  to_verify: ["TO VERIFY", "待釐清", "Open questions"],
  acceptance_criteria: ["Acceptance criteria", "验收标准"],
};
const WORDS = [
  ">=3 独立源",
  "[方案A]: 太慢",
  "3~5 次",
  "__init__.py",
  "src/*/a",
  "C:\\Users\\me",
  "~~旧~~ 新",
  "`a;b`",
  "see #12",
  "甲（乙；丙）",
  "plain words",
];

const title = oneOf<(name: string) => string>(
  (name) => `## ${name}`,
  (name) => `##${name}`,
  (name) => `## 2. **${name}**:`,
  (name) => `##\u3000三、📌 ${name}`,
  (name) => `${name}\n---`,
  (name) => `**${name}：**`,
  (name) => `${name}:`,
);
const mark = oneOf<(index: number) => string>(
  ...["- ", "* ", "+ ", "• ", "- [ ] "].map((bullet) => () => bullet),
  ...[". ", ") ", "、 "].map((after) => (index: number) => `${index + 1}${after}`),
  (index) => "①②③④"[index] ?? "",
);
type Style = (name: string, items: string[]) => string;
const style = fc.oneof(
  fc.tuple(title, mark, oneOf("\n", "\n\n", "\n<!-- - 结论: no -->\n")).map(
    ([heading, bullet, gap]): Style =>
      (name, items) =>
        [heading(name), ...items.map((item, index) => bullet(index) + item)].join(gap),
  ),
  title.map(
    (heading): Style =>
      (name, items) =>
        `${heading(name)}\n\n| Item |\n|---|\n${items.map((item) => `| ${item} |`).join("\n")}`,
  ),
  oneOf<Style>(
    (name, items) => `- ${name}: ${items.join("；")}`,
    (name, items) => `**${name}:**${items.join("; ")}`,
    (name, items) => `- **${name}**\n${items.map((item) => `  - ${item}`).join("\n")}`,
  ),
);
const saved = oneOf<(text: string) => string | Uint8Array>(
  (text) => text,
  (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}\r\n`,
  (text) => text.replaceAll("\n", "\r"),
  (text) => utf16(text),
);

test("a packet in any mix of styles reads back the same", () => {
  const fields = Object.entries(NAMES).map(([field, names]) =>
    fc.record({
      field: fc.constant(field as keyof typeof NAMES),
      name: oneOf(...names),
      items: fc.shuffledSubarray(WORDS, { minLength: 1, maxLength: 4 }),
      write: style,
    }),
  );
  const shuffled = fc.tuple(...fields).chain((all) => fc.shuffledSubarray(all, { minLength: all.length }));
  fc.assert(
    fc.property(shuffled, saved, (sections, save) => {
      const body = sections.map(({ name, items, write }) => write(name, items)).join("\n\n");
      const packet = read(save(HEAD + body));
      for (const { field, items } of sections) expect(texts(packet[field]), body).toEqual(items);
      expect(packet.other_sections, body).toEqual([]);
    }),
    RUNS,
  );
});

/** Lines of any kind in any order. Each `@` becomes a word that no other line has. */
const jumble = fc
  .array(
    fc.tuple(
      oneOf("", "", "", " ", "  ", "    ", "\t"),
      oneOf(
        ...[
          "",
          "",
          "---",
          "===",
          "|-|-|",
          "```\n@\n```",
          "<details>",
          "</details>",
          "<!-- hidden -->",
          "<!--\nhidden\n-->",
          "无",
          "- None",
        ],
        ...[
          "## 约束",
          "## Ruled out",
          "# 结论",
          "### 待验证",
          "## History",
          "**验收标准**",
          "- 约束:",
          "结论：",
          "1. 已排除",
        ],
        ...[
          "@",
          "@.",
          "@:",
          "- @",
          "1. @",
          "- [x] @",
          "• @",
          "> @",
          "| @ | @ |",
          "## @",
          "#### @",
          "**@**",
          "**@:** @",
          "[@]: @",
          "✅ @",
        ],
        ...[
          "约束：@；@",
          "- 结论: @",
          "## 约束（@）",
          "## 已排除：@",
          "## 约束 — @",
          "- None: @",
          "无（@）",
          "<summary>@</summary>",
          "@ <!-- hidden --> @",
          "<!-- hidden --> @",
        ],
      ),
    ),
    { maxLength: 25, size: "max" },
  )
  .map((lines) => {
    let count = 0;
    const text = lines.map(([indent, line]) => line.replace(/^/gm, indent)).join("\n");
    return text.replaceAll("@", () => `w${count++}w`);
  });

test("every word outside a comment reaches the prompt, unless a finding stops the packet", () => {
  let rendered = 0;
  fc.assert(
    fc.property(jumble, (body) => {
      if (parse(HEAD + body).findings.some(({ code }) => code === "markup-unclosed")) return;
      const prompt = promptFor(body);
      for (const word of body.match(/w\d+w/g) ?? []) expect(prompt).toContain(word);
      rendered++;
    }),
    RUNS,
  );
  expect(rendered).toBeGreaterThan(RUNS.numRuns * 0.8);
});

const yamlLine = fc
  .tuple(
    oneOf("", "", "", "  ", "\t", "\u3000", "  - ", "- ", "  * ", "# "),
    oneOf(
      "",
      "constraints: ",
      "task_summary：",
      "depend_on: ",
      "provenance:",
      "loop_guard: ",
      "max_hop: ",
      "x-a: ",
      "steps: ",
      "<<: ",
      "? ",
      "agents: ",
    ),
    fc.array(
      oneOf(..."a|甲|1,000| |: |#1| # |[|]|{|}|，|,|\"|'|`|*a|&a |!|>|@|C:\\t|---|```|null".split("|"), "|"),
      { maxLength: 5 },
    ),
  )
  .map(([lead, key, parts]) => lead + key + parts.join(""));
const sloppy = fc
  .tuple(
    oneOf("", "", "Sure:\n", "```md\n"),
    fc.array(yamlLine, { maxLength: 4 }),
    oneOf("---\n", "---\n", "\n"),
    jumble,
  )
  .map(([above, lines, close, body]) => `${above}---\n${KEYS}${lines.join("\n")}\n${close}${body}`);

test("no input crashes the reader, the config reader or import", () => {
  const anything = fc.oneof(
    sloppy.map((text) => Buffer.from(text)),
    fc.array(yamlLine).map((lines) => Buffer.from(lines.join("\n"))),
    fc.string({ unit: "binary" }).map((text) => Buffer.from(HEAD + text)),
    fc.uint8Array(),
  );
  const reader = new PacketReader();
  fc.assert(
    fc.property(anything, (bytes) => {
      const { ok, findings } = check(bytes);
      expect(ok).toBe(findings.every(({ severity }) => severity === "warning"));
      const { config, faults } = readConfig(bytes);
      expect(config === undefined).toBe(faults.length > 0);
      try {
        expect(importHandoff(reader.decode(bytes), reader, {}).text).toMatch(/^---\ndraft: true\n/);
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error;
      }
    }),
    RUNS,
  );
});

test("--fix changes only the lines that it names, and a second run changes nothing", () => {
  fc.assert(
    fc.property(sloppy, oneOf("\n", "\r\n"), (text, ending) => {
      const source = `${text}\n`.replaceAll("\n", ending);
      const { text: fixed, edits } = fix(source);
      const byHand = source
        .split(ending)
        .flatMap((line, index) => edits.find((edit) => edit.line === index + 1)?.replacement ?? line);
      expect(fixed).toBe(byHand.join(ending));
      expect(fix(fixed).edits).toEqual([]);
      expect(parse(fixed).findings.filter(({ fixable }) => fixable)).toEqual([]);
    }),
    RUNS,
  );
});
