import { expect, test } from "vitest";
import { importHandoff } from "../../src/authoring/import.js";
import { check, parse } from "../../src/index.js";
import { PacketReader } from "../../src/reader/read.js";
import { HEAD, texts, utf16 } from "../reader/support.js";
import { createHub } from "../support/index.js";

const draftOf = (source: string, given = {}) => importHandoff(source, new PacketReader(), given);

test.each([
  ["bold lines", "**From:** ann\n**To**: bob\n**Task:** Fix #12: now\n**Commit:** `abc1234`"],
  ["one line", "> **From:** ann **To:** bob | **Goal:** Fix #12: now · Commit: abc1234"],
  ["bullets in Chinese", "- 交接人：ann\n- 接手方（Agent）：bob\n- 任務：Fix #12: now\n- 提交：abc1234"],
  [
    "a table down",
    "| Field | Value |\n|-|-|\n| **From** | ann |\n| To | bob |\n| Task | Fix #12: now |\n| Commit | abc1234 |",
  ],
  [
    "a table down without a header",
    "| From | ann |\n|-|-|\n| To | bob |\n| Task | Fix #12: now |\n| Commit | abc1234 |",
  ],
  [
    "a table across",
    "| Date | **From** | **To** | Task | Commit |\n|-|-|-|-|-|\n| Monday | ann | bob | Fix #12: now | abc1234 |",
  ],
  [
    "a narrow table across",
    "| 作者 | 接收方 |\n|-|-|\n| ann | bob |\n\n来源：abc1234\n\n## 一、🎯 目标\n\nFix #12:\nnow",
  ],
  ["a table in pairs", "| From | ann | To | bob |\n|-|-|-|-|\n| Task | Fix #12: now | Commit | abc1234 |"],
  [
    "a section of its own",
    "## Metadata\n\nAuthor: ann\nNext agent: bob\nHEAD: abc1234\n\n## Goal\n\n- Fix #12: now",
  ],
])("metadata as %s", (_, metadata) => {
  const source = `# Handoff\n\n${metadata}\n\n## Mail\n\nSource: the inbox\n`;
  const { text } = draftOf(source);
  expect(parse(text).packet).toMatchObject({
    draft: true,
    from: "ann",
    to: "bob",
    task_summary: "Fix #12: now",
    provenance: ["abc1234"],
  });
  expect(text).toContain(source);
});

test("existing front matter stays, and a replaced key stays as a comment", () => {
  const source = '---\n# ours\nauthor: "ann"\nto:\n  - x\n  - y\ndraft: false\nloop_guard: 3\n---\nBody\n';
  const { text, mapped } = draftOf(source, { to: "bob" });
  expect(parse(text).packet).toMatchObject({
    draft: true,
    from: "ann",
    to: "bob",
    loop_guard: { max_hops: 3 },
  });
  expect(mapped).toEqual(["from", "to", "loop_guard"]);
  for (const line of source.split("\n")) expect(text).toContain(line);
});

test("a light packet stays light, and two rules are no front matter", () => {
  expect(draftOf(HEAD)).toMatchObject({ text: HEAD.replace("\n", "\ndraft: true\n"), missing: [] });
  const ruled = "---\nNote: read this\nbefore you start\n---\nText\n";
  expect(draftOf(ruled).text).toContain(`---\n\n${ruled}`);
});

const CHINESE = `# 交接：搜索缓存

| 项目 | 内容 |
|---|---|
| 交接人 | 研究员 |

## 目标

验证缓存能省多少配额。

## ✅ 已确认

- 条目 15 分钟后过期（\`cache.yml\`）

## 已排除的方案（别再试）

1、统计代理日志——只抽样十分之一

## 踩过的坑

重试 3~5 次 <!-- 备注 -->
`;

test("an imported file is a draft that passes check with warnings, and cannot pass as it is without `draft`", async () => {
  const hub = await createHub();
  const repo = hub.folder({ "HANDOFF.md": utf16(CHINESE.replaceAll("\n", "\r\n")) });

  const { json } = await hub.cli(repo, ["import", "HANDOFF.md", "--to", "codex", "--format", "json"]);
  expect(json).toMatchObject({
    packets: [{ path: "packets/handoff.md" }],
    mapped: ["from", "to", "task_summary", "conclusions", "ruled_out"],
    missing: ["provenance", "idempotency", "loop_guard", "constraints", "to_verify", "acceptance_criteria"],
  });
  const draft = repo.read("packets/handoff.md");
  expect(draft).toContain(CHINESE);
  expect(draft).toContain("## 验收标准");
  expect(texts(parse(draft).packet?.ruled_out ?? [])).toEqual(["统计代理日志——只抽样十分之一"]);

  const checked = (await hub.cli(repo, ["check", "--format", "json"])).json;
  expect(checked.ok).toBe(true);
  expect(checked.findings.filter(({ code }: { code: string }) => code === "placeholder")).toHaveLength(6);
  expect(check(draft.replace("draft: true\n", "")).ok).toBe(false);

  const again = await hub.cli(repo, ["import", "HANDOFF.md", "--format", "json"]);
  expect(again.json.ok).toBe(false);
  expect(repo.read("packets/handoff.md")).toBe(draft);
});

test("import writes nothing that holds a secret or is too large to check", async () => {
  const hub = await createHub();
  const token = ["ghp", "aB3dE5gH7jK9mN1pQ2sT4vW6yZ8cF0hL2nR4"].join("_");
  const repo = hub.folder({ "secret.md": `Use ${token}\n`, "large.md": "word ".repeat(26_200) });
  for (const [file, cause] of [
    ["secret.md", "credential"],
    ["large.md", "the limit is"],
  ] as const) {
    const { stdout, stderr } = await hub.cli(repo, ["import", file]);
    expect(stdout + stderr).toContain(cause);
    expect(stdout + stderr).not.toContain(token);
  }
  expect(repo.has("packets")).toBe(false);
});

test("a task that is wrapped is taken whole", () => {
  const { text } = draftOf("Task: Migrate the db\nbut keep the old table\nFrom: ann\nIt is urgent.\n");
  expect(parse(text).packet).toMatchObject({
    task_summary: "Migrate the db but keep the old table",
    from: "ann",
  });
});
