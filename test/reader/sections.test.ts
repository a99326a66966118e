import { describe, expect, test } from "vitest";
import { check, parse } from "../../src/index.js";
import { PacketReader } from "../../src/reader/read.js";
import { packet } from "../support/packets.js";
import { HEAD, listsIn, promptFor, read, texts } from "./support.js";

const found = (body: string, options?) =>
  check(HEAD + body, options).findings.map(({ code, line }) => `${code}:${line - 6}`);
const inherited = (body: string) => read(`${HEAD}${body}\n`).inherited_sections.map(({ title }) => title);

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
  ])("makes no valid packet invalid, and is inherited as a section instead: %j", (body) => {
    expect(check(packet({ body })).findings).toEqual([]);
    expect(parse(packet({ body })).packet?.inherited_sections).toHaveLength(1);
  });

  test("gives a light packet no third field, and takes no items from another field", () => {
    expect(inherited("## Ruled out\n- c — d\n## To verify\n- a\n## Critical constraints\n- b")).toEqual([
      "Critical constraints",
    ]);
    expect(listsIn("## To verify\n### Critical constraints\n- b\n")).toEqual({ to_verify: ["b"] });
  });
});

describe("a section that may hold rules", () => {
  test.each([
    "Hard rules (from the owner)|禁止改动范围|Non-goals|Database constraints|Working agreements|协作约定|What not to do|Guardrails",
    "Alternatives considered|Traps|踩过的坑|Things we tried|Findings and constraints|三、紅線|已交付（勿重复建设）",
  ])("is known by its title, and keeps its subsections: %s", (titles) => {
    for (const title of titles.split("|")) {
      expect(inherited(`## Constraints\n- a\n## ${title}\n- b\n### Never\n- c`), title).toEqual([title]);
      expect(inherited(`## Notes\n\n**${title}:**\n- b`), title).toHaveLength(1);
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
    "- The export must stay sorted.",
    "- Always run the linter first.",
    "- Deploy only when CI is green.",
    "- 提交前必须跑测试",
    "- 只有评审通过才能合并",
    "We tried Redis, and it ran out of memory.",
    "- 试过加索引，没有效果",
    "- Gotchas: the cache is per host",
    "- Run `make lint` before you open a pull request.",
    "- Before a release, bump the schema number.",
    "- Use the queue instead of a direct call.",
    "From now on, invoices go through the gateway.",
    "- No new dependencies.",
    "Changes are limited to the parser.",
    "We decided against a second database.",
    "The pool was rolled back on Monday.",
    "- 永远从只读副本查询",
    "- 旧接口暂不迁移",
    "- 这一轮只修改导出模块",
    "- 发版前先备份数据库",
    "- 字段含义以接口文档为准",
    "- 最终决定沿用轮询",
    "- 连接池的改动已回滚",
    "- 不缓存用户数据",
    "- 导出任务不能占用主库",
  ])("is known by its text: %j", (text) => {
    expect(inherited(`## Constraints\n- a\n## Aside\n${text}\n## Files\n- a.ts`)).toEqual(["Aside"]);
  });

  test.each(["<div>\n# as root\n</div>", "#TODO", "<!-- a --> ## Later", "<example>\nx\n</example>"])(
    "is what goes on after the constraints were cut by %j",
    (text) => expect(inherited(`## Constraints\n- a\n\n${text}\n\n- b`)).toHaveLength(1),
  );

  test.each([
    ["## Deploy\nBy hand.\n### Staging\nNever at night.\n### Demo\nAny time.", ["Deploy › Staging"]],
    ["## Deploy\nNever do the following:\n### Staging\n- Reset it.", ["Deploy"]],
    ["# Plan\nDo not merge.\n## Files\n- a.ts", ["Plan"]],
    ["## Tips\nNever a.\n## Tips\nNever b.", ["Tips", "Tips (2)"]],
    ["Never push.", ["Never push."]],
    ["## Never deploy on a Friday\n## Files\n- a.ts", ["Never deploy on a Friday"]],
    ["<house_rules>\n- a\n</house_rules>\n## Files\n- a.ts", ["<house_rules>"]],
  ])("goes by a title that says where it stood: %j", (body, titles) => {
    expect(inherited(body)).toEqual(titles);
  });

  test.each([
    "## Next steps\n- Run the tests. They do not need a network.",
    "## Constraint solver\n- It never returned.",
    "## 已知限制\n- 不支持 Windows，不得不手动处理",
    "## Status\n- It is slow, never fails, and was built once, never deployed.",
    "## 进展\n- 缓存已上线，别的没动（不可能更快），性能没有区别",
    "## Keys\n- `must_pass` and `forbid-eval` are read at start.",
    "## Status\n- ~~The port must be 80.~~ Any port works.",
    "## 进展\n- 头像是非必须字段，旧缓存永远读不到",
    "## Open decisions\n- Which region?",
    "## Non-goals\nNone",
    "## Hard rules (note)\n- Never push.\n### Traps\n- a",
    "## 红线（备注）\n- 不要推送",
    "## Done when\n- The page must not scroll.",
  ])("is not %j", (body) => {
    expect(inherited(body)).toEqual([]);
  });

  test("is reported where it stands inside what is about one packet", () => {
    expect(found("## History\n- a: b\n### Lessons learned\n- c\n")).toEqual(["section-not-inherited:3"]);
    expect(found("## History\n- a: b\n### Lessons learned (note)\n- c\n")).toEqual([]);
  });
});

test.each(["- Announce it in\n#General first.", "- Announce it in\n  #Constraints", "- 先发到\n#发布频道"])(
  "a wrapped line that starts with a hash stays in its item: %j",
  (item) => {
    expect(listsIn(`## Constraints\n${item}\n- b\n`)).toEqual({ constraints: [item.slice(2), "b"] });
    expect(listsIn("#约束\n- 甲\n#下一步\n- 乙\n")).toEqual({
      constraints: ["甲"],
      other: ["#下一步\n- 乙"],
    });
  },
);

test("a tag alone on its line opens another section, or the field that it names", () => {
  expect(listsIn("## Constraints\n- a\n\n<next_action>\nRun it.\n</next_action>\n")).toEqual({
    constraints: ["a"],
    other: ["<next_action>\nRun it.\n</next_action>"],
  });
  expect(listsIn("<constraints>\n- a\n</constraints>\n- b\n")).toEqual({
    constraints: ["a"],
    other: ["- b"],
  });
  expect(found("## Constraints\n<condition>\n")).toEqual(["placeholder:2"]);
});

test.each([
  "**Verified:** 2026-11-02",
  "Confirmed: yes",
  "发现：2026-11-02",
  "状态：已修复\n发现：2026-11-02 14:00，值班巡检",
  "已验证：测试环境 ｜ 分支：main",
])("a line of metadata is not a field: %s", (line) =>
  expect(listsIn(`${line}\n`)).toEqual({ other: [line] }),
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
