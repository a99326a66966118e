import { describe, expect, test } from "vitest";
import { importHandoff } from "../../src/authoring/import.js";
import { check, parse } from "../../src/index.js";
import { PacketReader } from "../../src/reader/read.js";
import { read, texts } from "../reader/support.js";

const TICKS = "```";
const draftOf = (source: string) => importHandoff(source, new PacketReader(), {});
const packetOf = (source: string) => parse(draftOf(source).text).packet;

describe("the task and the sources", () => {
  test.each(["task: null", "task: n/a", "task: 3", "task: TASK-12", "task: TBD", "task_summary: null"])(
    "%j is no task",
    (key) => {
      expect(packetOf(`---\n${key}\n---\n## Goal\nShip it.\n`)?.task_summary).toBe("Ship it.");
      const { missing, text } = draftOf(`---\n${key}\n---\nText.\n`);
      expect(missing).toContain("task_summary");
      expect(text).toContain(key);
    },
  );

  test.each([
    ["---\nsubject: Cache\ndescription: >\n  Ship\n  it.\n---\n", { task_summary: "Ship it." }],
    ["---\nsubject: 'Ship it.'\n---\n", { task_summary: "Ship it." }],
    ["---\ndescription: Notes\n---\n## Goal\nShip it.\n", { task_summary: "Ship it." }],
    ["## Description\n\nShip it.\n", { task_summary: "Ship it." }],
    ["---\nsources: [a.md, b.md]\n---\n", { provenance: ["a.md", "b.md"] }],
    ["---\nsources:\n  - a.md\n  - 007\n---\n", { provenance: ["a.md", "007"] }],
    ["---\nsource: [[Export notes]]\nauthor: null\n---\n", { provenance: ["[[Export notes]]"], from: "" }],
  ])("%j", (source, meant) => {
    expect(packetOf(source)).toMatchObject(meant);
  });
});

test.each([
  "from: ann\ntask_summary: Ship it.\nloop_guard: 3\nidempotency: 幂等",
  "- from: ann\n- task_summary: Ship it.\n- loop_guard: 3\n- idempotency: 幂等",
  `${TICKS}yaml\nfrom: ann\ntask_summary: Ship it.\nloop_guard:\n  max_hops: 3\nidempotency: true\n${TICKS}`,
])("keys in the body move to the front matter: %j", (keys) => {
  const { text } = draftOf(`# Handoff\n\n${keys}\n\n## Constraints\n- Keep the API.\n`);
  const { packet, findings } = parse(text);
  expect(packet).toMatchObject({
    from: "ann",
    task_summary: "Ship it.",
    loop_guard: { max_hops: 3 },
    idempotency: { idempotent: true },
    constraints: [{ text: "Keep the API." }],
  });
  expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(["placeholder"]));
  expect(text).not.toContain(TICKS);
});

test("our own placeholder is not counted as a conclusion", () => {
  const { findings } = check(draftOf("Some notes.\n").text);
  expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(["placeholder"]));
});

describe("JSON", () => {
  const english = {
    from: "ann",
    to: ["bob"],
    taskSummary: "Fix #12: now",
    provenance: ["a.md"],
    idempotency: { idempotent: true, max_retries: 2 },
    loop_guard: 3,
    dependencies: [],
    acceptance_criteria: ["It builds."],
    conclusions: ["One.", "Two,\nwrapped."],
    constraints: [">=3 sources", "Keep <!-- prettier-ignore -->"],
    ruled_out: [{ reason: "too slow", path: "Redis" }, "Polling: drains the battery"],
    to_verify: [],
  };
  const json = JSON.stringify(english, undefined, "\t");

  test.each([json, `${TICKS}json\n${json}\n${TICKS}\n`, JSON.stringify({ handoff: english })])(
    "an object becomes a packet with nothing left to fill in: %#",
    (source) => {
      const { text, missing } = draftOf(source);
      const packet = read(text);
      expect(missing).toEqual([]);
      expect(packet).toMatchObject({
        draft: true,
        to: "bob",
        task_summary: "Fix #12: now",
        idempotency: english.idempotency,
        ruled_out: [{ text: "Redis — too slow", reason: "too slow" }, { reason: "drains the battery" }],
        fields: { to_verify: { state: "none" } },
      });
      expect(texts(packet.conclusions)).toEqual(["One.", "Two,\n  wrapped."]);
      expect(texts(packet.constraints)).toEqual(english.constraints);
    },
  );

  test("in Chinese, with the fields in an object of their own", () => {
    const { text, missing } = draftOf(
      JSON.stringify({
        来自: "研究员",
        接收方: "工程师",
        任务摘要: "验证缓存。",
        来源: "笔记.md",
        幂等性: "非幂等 max_retries=0",
        循环保护: 3,
        验收标准: "给出命中率",
        前序发现: { 结论: ["甲", "乙"], 禁止事项: ["改配置"], 已排除: { 轮询: "耗电" }, 待验证: null },
      }),
    );
    expect(missing).toEqual([]);
    expect(read(text)).toMatchObject({
      language: "zh",
      from: "研究员",
      to: "工程师",
      task_summary: "验证缓存。",
      provenance: ["笔记.md"],
      loop_guard: { max_hops: 3 },
      conclusions: [{ text: "甲" }, { text: "乙" }],
      constraints: [{ text: "改配置" }],
      fields: { constraints: { notes: [{ text: "禁止事项" }] } },
      ruled_out: [{ text: "轮询: 耗电", reason: "耗电" }],
    });
  });

  test("other keys stay, long numbers whole, and one that may hold rules is inherited", () => {
    const { text } = draftOf('{"$schema": "x", "run": 12345678901234567891, "hard_rules": ["No push"]}');
    expect(text).toContain("$schema: x\nrun: 12345678901234567891\nhard_rules:\n  - No push\n");
    expect(parse(text).packet?.inherited_sections).toMatchObject([{ title: "hard_rules" }]);
  });

  test.each(['{\n"to": "a",\n"to": "b"\n}', '{\n"to": "a",\nfrom: b\n}', '\n\n// exported\n{"to": "a"}'])(
    "%j stays as text, and its line is named",
    (source) => {
      expect(draftOf(source)).toMatchObject({
        brokenJsonAt: 3,
        text: expect.stringContaining(source.trim()),
      });
    },
  );
});

test("a placeholder names the sections that may answer for it", () => {
  const { text, likely, not_inherited } = draftOf(
    "# Handoff\n\n## Hard rules\n- Stay on 3.\n\n## Known issues\n- It flakes.\n\n## Files\n- a.ts\n",
  );
  const lineOf = (title: string) => text.split("\n").indexOf(`## ${title}`) + 1;
  expect(likely).toEqual([{ title: "Known issues", line: lineOf("Known issues"), field: "to_verify" }]);
  expect(not_inherited.map(({ title }) => title)).toEqual(["Known issues", "Files"]);
  expect(text).toContain("## Constraints\n\n- <None, or more to add; sections above");
  const unfilled = parse(text).findings.filter(({ code }) => code === "placeholder");
  expect(unfilled.filter(({ message }) => message.includes("move here"))).toHaveLength(1);
});
