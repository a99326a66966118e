import { describe, expect, test } from "vitest";
import { check, parse } from "../../src/index.js";
import { packet } from "../support/packets.js";
import { configured, HEAD, listsIn, promptFor, read } from "./support.js";

describe("the ways to write a heading", () => {
  test.each([
    "# Constraints",
    "###### CONSTRAINTS",
    "## constraints ##",
    "Constraints\n===",
    "约束\n---",
    "   ## Constraints",
    "## 4. Constraints",
    "## 1.2 Constraints",
    "## IV. Constraints",
    "## Step 2: Constraints",
    "## 一、约束",
    "## （一）约束",
    "## ４．约束",
    "## ①约束",
    "## 第二部分：约束",
    "## ⚠️ 约束",
    "## 1️⃣ 约束",
    "## :warning: Constraints",
    "## **Constraints**",
    "## `constraints`",
    "## Constraints:",
    "## 约束：",
    "## 【约束】",
    "## 约束（别违反）",
    "## Constraints (hard)",
    "## Constraints — do not violate",
    "## 约束 / Constraints",
    "## 约束（Constraints）",
    "## 约束Constraints",
    "## 約束",
    "##约束",
    "#约束",
    "##Constraints",
    "##\u3000约束",
    "##\u00a0Constraints",
    "\u3000## 约束",
    "\u200b## 约束",
    "## Constraints {#rules}",
    '## <a id="rules"></a>Constraints',
    "<h2>Constraints</h2>",
    "## 约束 <!-- 必填 -->",
    "## Constraints: production only",
    "**Constraints**",
    "Constraints",
    "二、约束",
    "2. 约束",
  ])("%j", (heading) => {
    expect(listsIn(`${heading}\n\n- one\n- two\n`)).toEqual({ constraints: ["one", "two"] });
  });
});

describe("synonyms", () => {
  test.each([
    [
      "conclusions",
      "结论|已确认|关键发现|已確認的事實|Findings|Key findings|Verified facts|Confirmed findings",
    ],
    [
      "constraints",
      "禁止事项|硬约束|约束条件|约束与限制|嚴禁|Do not touch|Don’ts|Constraints & Prohibitions",
    ],
    [
      "ruled_out",
      "已排除的假设|已排除的方案（别再试）|失败的尝试|Dead ends|What didn't work|What didn’t work|Ruled-out approaches|Hypotheses ruled out|Rejected alternatives|ruled_out",
    ],
    [
      "to_verify",
      "未验证|待釐清|待驗證事項|待确认问题|Open questions|Things to verify|Unverified assumptions",
    ],
    ["acceptance_criteria", "验收标准|驗收標準|Definition of done|Success criteria"],
    ["history", "历史|Conversation history"],
  ])("of %s", (field, names) => {
    for (const name of names.split("|"))
      expect(listsIn(`## ${name}\n- a: b\n`), name).toEqual({ [field]: ["a: b"] });
  });

  test.each([
    "Git history",
    "404 findings",
    "Conclusions and next steps",
    "Do not forget",
    "Findings (unverified)",
    "约束求解器",
    "结论的写法",
    "发现的问题",
    "历史问题",
    "验收结论",
    "结论（待验证）",
  ])("%s is no field, and passes through", (title) => {
    expect(listsIn(`## ${title}\n- one\n`)).toEqual({ other: [`## ${title}\n- one`] });
  });

  test.each([
    ["constraints", "## Non-goals", "Non-goals"],
    ["ruled_out", "## Traps", "Traps"],
    ["ruled_out", "## 踩过的坑", "踩过的坑"],
    ["ruled_out", "## Notes\n\n**踩过的坑：**", "踩过的坑"],
  ])("a missing %s suggests %j as an alias, and the alias works", (field, heading, alias) => {
    const source = packet({ [field]: null, body: `${heading}\n\n- Redis — too slow` });
    const { findings } = check(source);
    expect(findings).toMatchObject([{ code: "field-missing" }]);
    expect(findings[0]?.message).toContain(alias);
    expect(findings[0]?.message).toContain("aliases");
    expect(check(source, configured(`aliases: {${field}: [${alias}]}`)).findings).toEqual([]);
  });
});

test("an alias may be written in any of those ways, and its words go with its items", () => {
  const options = configured("aliases:\n  constraints: [红线, Non-goals]\n");
  const body = "## 三、🚫 紅線（必读）\n- 甲\n\n## Other\n\n**NON-GOALS:** Windows\n";
  expect(listsIn(body, options).constraints).toEqual(["甲", "Windows"]);
  expect(read(HEAD + body, options).fields.constraints.notes[1]?.text).toContain("NON-GOALS");
});

test("a title that changes the meaning of its items reaches the prompt, and covers no others", () => {
  expect(promptFor("## Do not touch\n- a.yml\n## Constraints\n- Run the tests\n")).toMatch(
    /Do not touch\n+- a\.yml\n+Constraints\n+- Run the tests/,
  );
  expect(promptFor("## 约束（仅限生产）\n- 甲\n")).toMatch(/约束（仅限生产）\n+- 甲/);
  expect(promptFor("## ~~Constraints~~\n- a\n")).toContain("~~Constraints~~");
});

test("the task may be a section, but not a second task", () => {
  const head = "---\nkind: light\nfrom: a\nto: b\n---\n";
  for (const body of ["## 任务摘要\n\n修复 #12\n", "## Task summary: 修复 #12\n", "**任务摘要：**修复 #12\n"])
    expect(read(head + body).task_summary).toBe("修复 #12");
  expect(read(`${HEAD}## Task summary\nDo\nit.\n`).task_summary).toBe("Do it.");
  expect(parse(`${HEAD}## Task summary\nDo more.\n`).findings).toMatchObject([
    { code: "key-invalid", line: 8 },
  ]);
});

describe("not structure", () => {
  test.each(["```", "~~~", "````"])("headings and labels inside a %s fence", (fence) => {
    const code = `${fence}md\n## 结论\n- 约束: 甲\n<!-- kept -->\n<<<<<<< HEAD\n${fence}`;
    expect(listsIn(`${code}\n`)).toEqual({ other: [code] });
  });

  test("headings and labels inside comments, which are left out", () => {
    const body =
      "## 约束\n- 甲 <!-- 结论: 密 -->\n<!--\n## 结论\n```\n- 密\n-->\n- <!-- 密 -->\n- 乙 `<!-- 留 -->`\n";
    expect(listsIn(body)).toEqual({ constraints: ["甲", "乙 `<!-- 留 -->`"] });
    expect(promptFor(body)).not.toContain("密");
  });

  test("a comment in the middle of a sentence gets a warning", () => {
    const findingsOn = (item: string) => check(`${HEAD}## Constraints\n- ${item}\n`).findings;
    expect(findingsOn("Do not remove the <!-- keep --> marker.")).toMatchObject([
      { code: "comment-ambiguous", line: 8, message: expect.stringContaining("<!-- keep -->") },
    ]);
    for (const item of [
      "Keep the `<!-- keep -->` marker.",
      "<!-- a --> Keep it.",
      "Keep it <!-- a --> <!-- b -->.",
    ])
      expect(findingsOn(item)).toEqual([]);
  });

  test("that warning hides no missing field", () => {
    const source = packet({ conclusions: ["See <!-- x --> `a.ts`.", "See `b.ts`.", "See `c.ts`."] });
    const { findings } = check(source.replace("## To verify", "## Notes"));
    expect(findings.map(({ code }) => code).sort()).toEqual(["comment-ambiguous", "field-missing"]);
  });

  test("a ticket number at the start of a line", () => {
    expect(listsIn("## 约束\n- Wait for\n#ABC-12 to close\n- b\n").constraints).toEqual([
      "Wait for\n#ABC-12 to close",
      "b",
    ]);
  });

  test("a field's only sentence, with a rule right below it", () => {
    expect(listsIn("## 约束\nDo not push\n---\n## 结论\n- a\n")).toEqual({
      constraints: ["Do not push"],
      conclusions: ["a"],
    });
  });
});

test("<details> swallows no heading, and its summary may be one", () => {
  expect(listsIn("<details>\n## 约束\n- a\n</details>\n")).toEqual({ constraints: ["a"] });
  expect(listsIn("<details><summary><b>约束</b></summary>\n\n- a\n</details>\n\n- z\n")).toEqual({
    constraints: ["a"],
    other: ["- z"],
  });
});
