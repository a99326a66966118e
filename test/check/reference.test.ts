import { expect, test } from "vitest";
import { InvalidConfig } from "../../src/check/config.js";
import { RULES } from "../../src/check/rules/rule.js";
import { check, type Finding } from "../../src/index.js";
import { findingJson } from "../../src/views/json.js";
import { createHub } from "../support/index.js";
import { CONFIG, levels } from "./project.js";
import { ENTRIES, INTRODUCTION, rulesPage } from "./rules-page.js";

const BASE = /```markdown\n(.*?)```/s.exec(INTRODUCTION)?.[1] as string;
const TASK = "packets/task.md";

type Files = Record<string, Buffer | null>;

/** The files on one side of a diff, as far as it shows them. */
function side(diff: string, sign: "-" | "+"): Map<string, { note?: string; text: string }> {
  let file: { note?: string; text: string } = { text: "" };
  const files = new Map([[TASK, file]]);
  for (const line of diff.split("\n").filter((each) => each[0] === sign || each[0] === " ")) {
    const [, path, note] = /^. @@ (\S+)(?: \((.*)\))?$/.exec(line) ?? [];
    if (path) {
      file = { note, text: "" };
      files.set(path, file);
    } else file.text += `${line.slice(2)}\n`;
  }
  return files;
}

/** Keys and sections, each under its name. */
function parts(text: string): [name: string, text: string][] {
  const [front = "", ...sections] = `\n${text.replace(/^---\n/gm, "")}`.split(/(?<=\n)(?=## )/);
  return [...front.split(/^(?=\w)/m), ...sections]
    .filter((part) => part.trim())
    .map((part) => [/^[^:\n]*/.exec(part)?.[0] ?? "", part]);
}

/** The base packet, less whatever either side mentions, plus what this side has. */
function overBase(own: string, other: string): string {
  const named = new Map([
    ...parts(BASE),
    ...parts(other).map(([name]) => [name, ""] as const),
    ...parts(own),
  ]);
  const all = [...named.values()];
  const isSection = (text: string): boolean => text.startsWith("## ");
  return `---\n${all.filter((text) => !isSection(text)).join("")}---\n\n${all.filter(isSection).join("")}`;
}

function filesOf(diff: string, sign: "-" | "+"): Files {
  const other = side(diff, sign === "-" ? "+" : "-");
  return Object.fromEntries(
    [...side(diff, sign)].map(([path, { note, text }]) => {
      if (note === "deleted") return [path, null];
      const isFragment = path.startsWith("packets/") && note !== "whole file";
      const whole = isFragment ? overBase(text, other.get(path)?.text ?? "") : text;
      return [path, Buffer.from(whole, note === "saved as Latin-1" ? "latin1" : "utf8")];
    }),
  );
}

async function inTree(files: Files, language: "en" | "zh"): Promise<Finding[]> {
  try {
    return check(files[TASK] as Buffer, { path: TASK, files: files as Record<string, Buffer>, language })
      .findings;
  } catch (error) {
    if (!(error instanceof InvalidConfig)) throw error;
    return error.findings.map((finding) => findingJson(finding, language));
  }
}

/** Sends the base packet, and gives a way to check a branch against the commit that did. */
async function afterSending(): Promise<typeof inTree> {
  const hub = await createHub();
  const repo = hub.repo({ [TASK]: overBase("", ""), [CONFIG]: "" });
  expect((await hub.cli(repo, ["dispatch", "--format", "json"])).json.dispatched).toEqual(["task"]);
  return async (files, language) => {
    repo.git("checkout", "--quiet", "-B", "topic", "main");
    repo.commit({ ...files, "topic.txt": "" });
    return (await hub.cli(repo, ["check", "--base", "main", "--format", "json", "--lang", language])).json
      .findings;
  };
}

test("docs/rules.md is what the rules' files give (run this test with -u to write it)", async () => {
  expect(ENTRIES.map(({ code }) => code).sort()).toEqual(Object.keys(RULES).sort());
  await expect(rulesPage()).toMatchFileSnapshot("../../docs/rules.md");
});

test("the packet that the examples start from has no findings", () => {
  expect(check(BASE, { path: TASK }).findings).toEqual([]);
});

test.each(ENTRIES)(
  "$code: the bad example gives only this, and the good one nothing",
  async ({ code, level, diff }) => {
    const run = /\((already sent|added|deleted)\)/.test(diff) ? await afterSending() : inTree;
    const findings = await run(filesOf(diff, "-"), "en");
    expect(levels({ findings })).toEqual([`${level === "warning" ? "warning" : "error"} ${code}`]);
    const [chinese] = await run(filesOf(diff, "-"), "zh");
    expect(chinese?.message).toMatch(/\p{sc=Han}/u);
    expect(`${findings[0]?.message} ${chinese?.message}`).not.toMatch(/undefined|NaN|\[object/);
    expect(await run(filesOf(diff, "+"), "en")).toEqual([]);
  },
);
