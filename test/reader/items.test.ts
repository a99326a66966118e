import { describe, expect, test } from "vitest";
import { check, parse } from "../../src/index.js";
import { HEAD, listsIn, promptFor, read, texts, withKeys } from "./support.js";

describe("labels", () => {
  test.each([
    "- 结论: 甲；乙",
    "- 结论：甲; 乙；",
    "- 结论:\n  - 甲\n  - 乙",
    "- 结论：\n- 甲\n- 乙",
    "- **结论**\n\t- 甲\n\t- 乙",
    "**结论：**甲；乙",
    "**Conclusions:**甲; 乙",
    "**Conclusions**: 甲; 乙",
    "__结论__：甲；乙",
    "结论：甲；\n乙",
    "结论：\n\n1. 甲\n2. 乙",
    "✅ **结论**（已复核）：甲；乙",
  ])("%j", (body) => {
    expect(listsIn(body)).toEqual({ conclusions: ["甲", "乙"] });
  });

  test("split only on semicolons outside code, brackets, quotes and URLs", () => {
    const parts = ["`a;b`", "甲（乙；丙）", "f(a; b)", "“丁；戊”", "https://x.test/a;b", "a &amp; b"];
    expect(listsIn(`- 结论: ${parts.join("；")}`).conclusions).toEqual(parts);
  });

  test("a plain label directly after a bullet or a table", () => {
    expect(listsIn("## 结论\n- 甲\n约束：乙")).toEqual({ conclusions: ["甲"], constraints: ["乙"] });
    expect(listsIn("## 结论\n| 事实 |\n|-|\n| 甲 |\n约束：乙")).toEqual({
      conclusions: ["甲"],
      constraints: ["乙"],
    });
  });

  test.each([
    ["**约束**\n- 甲\n\n", "**下一步**\n- 乙"],
    ["约束：\n- 甲\n", "下一步：\n- 乙"],
    ["约束：甲\n", "下一步：乙"],
    ["Constraints: 甲\n", "Next steps: 乙"],
    ["- 约束：甲\n", "- 下一步：乙"],
    ["- 约束：\n- 甲\n", "- 下一步：\n- 乙"],
    ["一、约束\n- 甲\n", "二、下一步\n- 乙"],
    ["1. 约束\n- 甲\n", "2. 下一步\n- 乙"],
    ["Constraints\n- 甲\n\n", "Next steps\n- 乙"],
  ])("%j ends at %j", (field, rest) => {
    expect(listsIn(field + rest)).toEqual({ constraints: ["甲"], other: [rest] });
  });

  test("a label inside an item, a subsection or another section stays there", () => {
    const body =
      "## 结论\n- 甲\n## 已排除\n- Redis\n  - 结论: 太慢\n### Kafka\n结论：太贵\n## 实验\n结论：见上\n";
    expect(listsIn(body)).toEqual({
      conclusions: ["甲"],
      ruled_out: ["Redis\n  - 结论: 太慢", "Kafka\n结论：太贵"],
      other: ["## 实验\n结论：见上"],
    });
  });

  test("items that look like labels do not end their field", () => {
    expect(listsIn("**已排除**\n**Redis**: slow\n**Kafka**: dear\n").ruled_out).toEqual([
      "**Redis**: slow",
      "**Kafka**: dear",
    ]);
    expect(listsIn("## Constraints\nDo not:\n- push\n\nAlways:\n- test\n")).toEqual({
      constraints: ["push", "test"],
    });
  });
});

describe("items", () => {
  test.each([
    ["- ", "- "],
    ["* ", "* "],
    ["+ ", "+ "],
    ["1. ", "2. "],
    ["1) ", "2) "],
    ["1、", "2、"],
    ["1.", "2."],
    ["（1）", "（2）"],
    ["１．", "２．"],
    ["• ", "• "],
    ["·", "·"],
    ["①", "②"],
    ["-", "-"],
    ["– ", "– "],
    ["- [ ] ", "- [x] "],
    ["-\t", "-\u3000"],
    ["    - ", "    - "],
    ["\u200b- ", " * "],
  ])("marked %j", (first, second) => {
    expect(listsIn(`## 约束\n${first}甲\n${second}乙\n`)).toEqual({ constraints: ["甲", "乙"] });
  });

  test.each([
    ["✅ one", "❌ two"],
    ["一、甲", "二、乙"],
    ["（一）甲", "（二）乙"],
    ["a) one", "b) two"],
    ["1.one", "2.two"],
    ["1、3 天内", "2、5 个以内"],
  ])("%j keeps a mark that may mean something", (...items) => {
    expect(listsIn(`## 约束\n${items.join("\n")}\n`)).toEqual({ constraints: items });
  });

  test.each([
    ["1、甲\n2、15分钟内\n3、乙\n4、3个接口", ["甲", "2、15分钟内", "乙", "4、3个接口"]],
    ["１）15分钟内\n２）甲", ["１）15分钟内", "甲"]],
    ["1.甲\n2.15分钟内\n3.API 不变", ["甲", "2.15分钟内", "3.API 不变"]],
    ["1. one\n2.Two", ["one", "2.Two"]],
    ["1. Upgrade to\n2.4 or later\n2. two", ["Upgrade to\n2.4 or later", "two"]],
    ["1、只看\n3、4 月的数据", ["只看\n3、4 月的数据"]],
  ])("a number that continues the count opens an item: %j", (list, constraints) => {
    expect(listsIn(`## 约束\n${list}\n`)).toEqual({ constraints });
  });

  test.each([
    ["wrapped lines", "- a\n  b\nc\n- d", ["a\n  b\nc", "d"]],
    ["child bullets", "- a\n  - b\n\n    c\n- d", ["a\n  - b\n\n    c", "d"]],
    ["code in an item", "- a\n  ```\n  - b\n\n  ```\n- d", ["a\n  ```\n  - b\n\n  ```", "d"]],
    ["a table", "| What | Why |\n|:--|--:|\n| a | b |\n| `c|d` | e |", ["a | b", "`c|d` | e"]],
    ["a table without edges", "What | Why\n--- | ---\na | b", ["a | b"]],
    ["subheadings", "### Do not\n- a\n### Speed\n#### Reads\n- b", ["a", "b"]],
    ["the same words under two subheadings", "### API\n- frozen\n### CLI\n- frozen", ["frozen", "frozen"]],
    ["one sentence", "Do not push.", ["Do not push."]],
    ["two sentences", "不得推送。先问我。", ["不得推送。先问我。"]],
    ["abbreviations", "Use e.g. v1.2 vs. v2. Ask first.", ["Use e.g. v1.2 vs. v2. Ask first."]],
    ["a footer", "Do not push.\n\n---\n\nWritten on Monday", ["Do not push."]],
    ["the same field twice", "- a\n## Notes\n## Constraints\n- b\n- a", ["a", "b"]],
  ])("%s", (_, body, items) => {
    expect(listsIn(`## Constraints\n\n${body}\n`).constraints).toEqual(items);
  });

  test("a tick, an introduction and a table's header reach the prompt", () => {
    const prompt = promptFor("## 约束\n\n仅限生产：\n\n- [x] 甲\n\n| 不得改 |\n|-|\n| 乙 |\n\n其余随意。\n");
    expect(prompt).toMatch(/仅限生产：\n+- \[x\] 甲\n+\| 不得改 \|\n+- 乙\n+其余随意。/);
  });

  test("front matter and body merge, and each item knows its line", () => {
    const { constraints } = read(`${withKeys("constraints: [a, b]")}<!--\n-->\n约束：b；c；\nd\n`);
    expect(constraints).toEqual([
      { text: "a", line: 6 },
      { text: "b", line: 6 },
      { text: "c", line: 10 },
      { text: "d", line: 11 },
    ]);
  });

  test.each([
    ["We looked. It was slow. We stopped.", "field-narrative"],
    ["看过了。很慢。放弃了。", "field-narrative"],
    ["<!-- fill in -->", "field-empty"],
    ["- [ ]", "field-empty"],
    ["- TODO", "placeholder"],
    ["- <a hard condition>", "placeholder"],
    ["待填", "placeholder"],
  ])("%j is %s", (body, code) => {
    expect(parse(`${HEAD}## 约束\n${body}\n`).findings).toMatchObject([{ code }]);
  });
});

describe("what GitHub shows under Constraints is kept", () => {
  test.each([
    ["an escaped comment", "- Keep \\<!-- prettier-ignore -->", ["Keep \\<!-- prettier-ignore -->"]],
    ["a comment in a code span over two lines", "- `a\n  b <!-- c -->`", ["`a\n  b <!-- c -->`"]],
    [
      "a `#` in <pre>",
      "- a\n<pre>\n# as root\n\n# b\n</pre>\n- c",
      ["a\n<pre>\n# as root\n\n# b\n</pre>", "c"],
    ],
    ["an unclosed <script>", "<script> is banned\n\n## Notes\nb", ["<script> is banned"]],
    ["a table with a short delimiter row", "| a | b |\n|-|\n| c | d |", ["c | d"]],
    ["a lone HTML tag", '- <br>\n- <img src="a.png">\n- </div>', ["<br>", '<img src="a.png">', "</div>"]],
  ])("%s", (_, body, items) => {
    expect(listsIn(`## Constraints\n${body}\n`).constraints).toEqual(items);
  });
});

test.each(["1. 甲 2. 乙 3. 丙", "1、甲；2、乙；3、丙", "1) 甲 2) 乙 3) 丙"])(
  "a label's value %j is three items",
  (value) => {
    expect(listsIn(`结论：${value}\n`)).toEqual({ conclusions: ["甲", "乙", "丙"] });
  },
);

test("other numbers do not split a label's value", () => {
  for (const value of ["1.5 is slower than 2. Stay", "Use 1. or 2. here"])
    expect(listsIn(`结论：${value}\n`)).toEqual({ conclusions: [value] });
});

test("a label behind a checkbox gives one item", () => {
  const { constraints, fields, other_sections } = read(
    `${HEAD}- [x] CONSTRAINT: Stay on 3; 4 breaks it.\n- [ ] Ship\n`,
  );
  expect(constraints).toEqual([{ text: "Stay on 3; 4 breaks it.", line: 7, checked: true }]);
  expect(fields.constraints.notes).toEqual([]);
  expect(texts(other_sections)).toEqual(["- [ ] Ship"]);
});

test("a title above the story of one attempt is one ruled-out path, and above other paths it is none", () => {
  const story = "\n- Tried: `rsync -a`\n- Failed because it follows links\n- Fix: tar";
  expect(
    listsIn(`## Ruled out\n**Copying with rsync**${story}\n\n### scp${story}\n**Caches**\n- Redis: slow\n`),
  ).toEqual({
    ruled_out: [`**Copying with rsync**${story}`, `scp${story}`, "Redis: slow"],
  });
});

test("a table is a table in the prompt", () => {
  const table = "| What | Why |\n| --- | --- |\n| a | b |\n| c | |\n";
  expect(promptFor(`## Ruled out\n${table}`)).toContain(
    table.replace("| a", "| R1: a").replace("| c", "| R2: c"),
  );
  expect(promptFor("## Done when\nWhat | How\n-|-\na | b\n")).toContain(
    "What | How\n| --- | --- |\n| A1: a | b |\n",
  );
});

test.each(["### Nice to have", "**可选：**"])(
  "criteria under %j draw a warning, since all are mandatory",
  (title) => {
    const { findings } = check(`${HEAD}## Done when\n- a\n\n${title}\n- Optional fields load\n`);
    expect(findings).toMatchObject([{ code: "criterion-not-optional", severity: "warning", line: 10 }]);
  },
);

describe("reasons", () => {
  test.each([
    ["轮询 + 太耗电", "太耗电"],
    ["Redis was too slow", "too slow"],
    ["Redis doesn't persist", "doesn't persist"],
    ["SQLite 不支持并发写", "不支持并发写"],
    ["Redis, Deprecated", "Deprecated"],
  ])("%j has one", (text, reason) => {
    expect(read(`${HEAD}## 已排除\n- ${text}\n`).ruled_out).toMatchObject([{ text, reason }]);
  });

  test.each([
    "- Redis - slow",
    "- Redis — slow",
    "- Redis——slow",
    "- Redis – slow",
    "- Redis: slow",
    "- Redis：slow",
    "- 缓存:slow",
    "- **Redis:** slow",
    "- **Redis：**slow",
    "- Redis → slow",
    "- Redis -> slow",
    "- Redis ➜ slow",
    "- Redis, slow",
    "- Redis，slow",
    "- Redis because slow",
    "- Redis 因为slow",
    "- Redis (slow)",
    "- Redis（slow）",
    "- Redis【slow】",
    "- Redis\n  - slow",
    "- `a: b` at https://x.test:80/a — slow",
    "| What | Why |\n|-|-|\n| Redis | slow |",
    "| # | What | Why |\n|-|-|-|\n| 1 | Redis | slow |",
    "### Redis\n\nslow",
  ])("%j", (body) => {
    expect(read(`${HEAD}## 已排除\n${body}\n`).ruled_out).toMatchObject([{ reason: "slow" }]);
  });

  test.each([
    "- Redis",
    "- Redis —",
    "- Redis, Memcached",
    "- Redis + Lua",
    "- 基于以太坊的方案",
    "- https://x.test:80/a",
    "- src/a.ts:12",
    "- `a: b`",
    "- std::vector",
    "- 1,000 workers",
    "- Redis vs. Memcached",
    "- retry(twice)",
    "- [Redis](https://x.test)",
    "| What | Why |\n|-|-|\n| Redis | |",
  ])("%j has none", (body) => {
    expect(check(`${HEAD}## 已排除\n${body}\n`).findings).toMatchObject([{ code: "reason-missing" }]);
  });
});

describe("none", () => {
  test.each([
    "无",
    "无。",
    "（無）",
    "暂无",
    "暂时没有",
    "无特殊约束",
    "None",
    "none.",
    "None yet",
    "None at this time",
    "_None_",
    "`None`",
    "N/A",
    "_No response_",
    "No known constraints.",
    "-",
    "—",
  ])("%j", (none) => {
    for (const body of [
      `## 约束\n${none}\n`,
      `## 约束\n- ${none}\n`,
      `- 约束: ${none}\n`,
      `## 约束：${none}\n`,
    ])
      expect(read(HEAD + body).fields.constraints, body).toEqual({ state: "none", notes: [] });
  });

  test("under a subheading", () => {
    expect(read(`${HEAD}## 约束\n### API\nNone.\n`).fields.constraints.state).toBe("none");
    expect(listsIn("## 约束\n### API\nNone.\n### CLI\n- a\n")).toEqual({ constraints: ["a"] });
  });

  test.each(["无（首次交接）", "None — first pass", "无。但请先看 README", "None\n\nAsk before you push."])(
    "text after it is kept: %j",
    (text) => {
      expect(read(`${HEAD}## 约束\n${text}\n`).fields.constraints.state).toBe("none");
      for (const line of text.split("\n")) expect(promptFor(`## 约束\n${text}\n`)).toContain(line);
    },
  );

  test.each([
    "无法复现时不得关闭",
    "没有备份不得删除",
    "None of the tests may change",
    "None.py must stay",
    "Nothing, not even a test, may go",
    "None (of the files) may change",
  ])("%j is an item", (text) => {
    expect(listsIn(`## 约束\n- ${text}\n`).constraints).toEqual([text]);
  });
});

describe("text arrives unchanged, in the item and in the prompt", () => {
  test.each([
    ">=3 独立源",
    "[For context]: 研究员已确认缓存生效。",
    "[方案A]: 太慢",
    "重试 3~5 次，间隔 10~20 秒",
    "__init__.py",
    "src/*/a 和 lib/*/b",
    "C:\\Users\\me\\.codex",
    "~~不得改 schema~~ 已放开",
    "[[wikilink]]",
    "Pass <file> to it",
    "TODO.md",
    "<5 ms, >1 ms",
    "<https://x.test>",
    "a &lt; b \\* c",
    "$& and $1",
    "two  spaces",
  ])("%s", (text) => {
    for (const body of [
      `## 约束\n- ${text}\n`,
      `## 约束\n\n${text}\n`,
      `**约束：**${text}\n`,
      `## 约束\n| 项 |\n|-|\n| ${text} |\n`,
    ]) {
      expect(listsIn(body).constraints, body).toEqual([text]);
      expect(promptFor(body), body).toContain(`- ${text}\n`);
    }
    expect(promptFor(`## Notes\n\n${text}\n`)).toContain(`\n${text}\n`);
  });

  test("a line of history that looks like a link definition", () => {
    const line = "[For context]: 研究员已确认缓存生效。";
    expect(texts(read(`${HEAD}## 历史\n\n${line}\n`).history)).toEqual([line]);
    expect(promptFor(`## 历史\n\n${line}\n`)).toContain(`\n${line}\n`);
  });
});
