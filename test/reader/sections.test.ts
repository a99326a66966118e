import { describe, expect, test } from "vitest";
import { check, parse } from "../../src/index.js";
import { PacketReader } from "../../src/reader/read.js";
import { packet } from "../support/packets.js";
import { configured, HEAD, listsIn, promptFor, texts } from "./support.js";

const found = (body: string, options?) =>
  check(HEAD + body, options).findings.map(({ code, line }) => `${code}:${line - 6}`);

describe("a title that resembles a field's name", () => {
  test.each([
    [
      "constraints",
      "Constraints & Preferences|Critical constraints|Constraints from the user|必须遵守的安全约束",
    ],
    ["constraints", "3. 會話約束（同样适用）|Constraints and assumptions|约束与注意事项"],
    ["conclusions", "当前结论|Findings so far"],
    ["ruled_out", "Known dead ends|Dead ends & gotchas|本轮已排除的方案"],
    ["to_verify", "Not verified|未确认|Remaining open questions"],
  ])("opens %s: %s", (field, titles) => {
    for (const title of titles.split("|"))
      for (const opening of [`## ${title}`, `**${title}:**`])
        expect(listsIn(`${opening}\n- a: b\n`), opening).toEqual({ [field]: ["a: b"] });
  });

  test("goes into the prompt with its items", () => {
    expect(promptFor("## Constraints from the user\n- a\n")).toMatch(/Constraints from the user\n+- a/);
  });

  test.each([
    "## Critical constraints\n\nWe met. We talked. We agreed.",
    "## Critical constraints\n\n- TODO",
    "## Known dead ends\n\n- Redis",
  ])("makes no valid packet invalid, and is reported instead: %j", (body) => {
    expect(check(packet({ body }))).toMatchObject({
      ok: true,
      findings: [{ code: "section-not-inherited" }],
    });
  });

  test("gives a light packet no second field, and takes no items from another field", () => {
    expect(found("## To verify\n- a\n## Critical constraints\n- b\n")).toEqual(["section-not-inherited:3"]);
    expect(found("## To verify\n### Critical constraints\n- b\n")).toEqual(["section-not-inherited:2"]);
  });
});

describe("section-not-inherited", () => {
  test.each([
    "Hard rules (from the owner)|禁止改动范围|Non-goals|Database constraints|Depends on|What not to do|Guardrails",
    "Alternatives considered|Traps|踩过的坑|Things we tried|Findings and constraints|三、紅線|已交付（勿重复建设）",
  ])("reports a title that prohibits or may be a field, also beside the real one: %s", (titles) => {
    for (const title of titles.split("|")) {
      const reported = ["section-not-inherited:3"];
      expect(found(`## Constraints\n- a\n## ${title}\n- b\n### Never\n- c\n`), title).toEqual(reported);
      expect(found(`## Notes\n\n**${title}:**\n- b\n`), title).toEqual(reported);
    }
  });

  test.each([
    "- Never push to main.",
    "- It is shared. Do not restart it.",
    "1. **Don't** rebase",
    "- 守护进程还在运行——不要和它抢写",
    "**禁止**改动 schema",
    "- **Keep the source.** Never edit it.",
    "- Call `load`, never `read`.",
    "- 页面是手写的（**别换框架**）",
    "- 索引够快了。**别在这里花时间。**",
    "- 密钥已过期，因此不得复用",
    "- 种子数据（不可删）",
    "- The schema should not be changed.",
    "These were settled and should\nnot be reopened.",
    "- Clients must **never** see the key.",
    "- 手工测试不稳定，不能作为依据",
    "- 密钥不得写入日志",
    "```\nvendor/   # generated, do not edit\n```",
    "```js\nrun(); // 不要改顺序\n```",
  ])("reports a heading that has a prohibition under it, once: %j", (text) => {
    expect(found(`## Constraints\n- a\n## Aside\n${text}\n${text}\n`)).toEqual(["section-not-inherited:3"]);
  });

  test.each(["<div>\n# as root\n</div>", "#TODO", "<!-- a --> ## Later"])(
    "reports what is a heading here and text on GitHub: %j",
    (text) => {
      expect(found(`## Constraints\n- a\n\n${text}\n\n- b\n`)).toEqual([
        expect.stringMatching(/^section-not-inherited/),
      ]);
      expect(found("##约束\n- 甲\n##下一步\n- 乙\n")).toEqual([]);
    },
  );

  test("reports a prohibition among conclusions or doubts on its own line, unless that is marked as a note", () => {
    const lines = (body: string) => found(body).filter((each) => each.startsWith("section-"));
    expect(lines("## Conclusions\n- a\n- It is shared, so do not restart it.\n")).toEqual([
      "section-not-inherited:3",
    ]);
    expect(lines("待验证：延迟未测，不要上线\n")).toEqual(["section-not-inherited:1"]);
    expect(lines("## To verify\n- Never run on Fridays. (note)\n")).toEqual([]);
  });

  test("names the heading, and not a bold item that ended above the prohibition", () => {
    expect(found("## Teams\n- **Blue**\n\nDo not add one.\n")).toEqual(["section-not-inherited:1"]);
  });

  test("offers the rename, the alias and the mark of a note, and each of them works", () => {
    const body = "## Hard rules\n- Never push.\n";
    for (const [language, ...offers] of [
      ["en", "## Constraints", "(note)"],
      ["zh", "## 约束", "（备注）"],
    ] as const) {
      const message = check(HEAD + body, { language }).findings[0]?.message;
      for (const offer of [...offers, 'aliases: { constraints: ["Hard rules"] }'])
        expect(message).toContain(offer);
      expect(found(`## Hard rules ${offers[1]}\n- Never push.\n### Traps\n- a\n`)).toEqual([]);
    }
    expect(found(body, configured('aliases: { constraints: ["Hard rules"] }'))).toEqual([]);
    expect(listsIn("## Critical constraints (note)\n- a\n").constraints).toBeUndefined();
  });

  test.each([
    "## Next steps\n- Run the tests. They do not need a network.",
    "## Lint rules\n- Two spaces",
    "## Constraint solver\n- It never returned.",
    "## 已知限制\n- 不支持 Windows，不得不手动处理",
    "## Status\n- It is slow, never fails, and was built once, never deployed.",
    "## 进展\n- 缓存已上线，别的没动（不可能更快），提示语是“失败，不要重试”",
    "## Non-goals\nNone",
    "# Remove the rate constraints\n\nWhy it matters.",
    "## Log\n```\nDo not edit: generated\n## Hard rules\n```",
    '## Output\n- It prints "Error. Do not retry".',
    "## To verify\n- Rules: whether they load",
    "## To verify\n- Whether retries should not be capped\n- 是否不应重试",
    "## Notes\n- The order should not matter, and it shouldn't take long.\n- 服务不能启动，不得而知",
    "## Layout\n- Fixes\n  - **Grid constraints:** use `vh`.",
    "## Done when\n- The page must not scroll.",
  ])("is silent on %j", (body) => {
    expect(found(`${body}\n`)).toEqual([]);
  });
});

test("a tag alone on its line opens another section, or the field that it names", () => {
  expect(listsIn("## Constraints\n- a\n\n<next_action>\nRun it.\n</next_action>\n")).toEqual({
    constraints: ["a"],
    other: ["<next_action>\nRun it.\n</next_action>"],
  });
  expect(listsIn("<constraints>\n- a\n</constraints>\n- b\n")).toEqual({
    constraints: ["a"],
    other: ["- b"],
  });
  expect(found("## Constraints\n- a\n\n<example>\nx\n</example>\n\n- b\n")).toEqual([
    "section-not-inherited:4",
  ]);
  expect(found("## Constraints\n<condition>\n")).toEqual(["placeholder:2"]);
});

test.each(["**Verified:** 2026-11-02", "Confirmed: yes", "已验证：测试环境 ｜ 分支：main"])(
  "a line of metadata is not a field: %s",
  (line) => expect(listsIn(`${line}\n`)).toEqual({ other: [line] }),
);

test("a label above a code block ends with that block", () => {
  const body = "已验证：\n```\nnpm test\n```\n\n接下来改文档。\n";
  expect(listsIn(body)).toEqual({ conclusions: ["```\nnpm test\n```"], other: ["接下来改文档。"] });
  expect(texts(parse(`${HEAD}${body}## 结论\n- 甲\n`).packet?.conclusions ?? [])).toEqual(["甲"]);
});

test("each section outside the fields has its title, and keeps its subsections", () => {
  const body = "Hello\n# Cache\n## Setup ##\n### Linux\na\n## 约束\n- b\n## 历史\n历史：c\n\nLog\n===\nd\n";
  const { packet } = new PacketReader().read("p.md", Buffer.from(HEAD + body));
  expect(packet?.otherSections.map(({ title, text }) => [title, text])).toEqual([
    [undefined, "Hello"],
    ["Cache", "# Cache"],
    ["Setup", "## Setup ##\n### Linux\na"],
    ["Log", "Log\n===\nd"],
  ]);
});
