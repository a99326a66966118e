import { blanks } from "../messages/authoring.js";
import type { Line } from "../packet/blocks.js";
import { numberLines } from "../packet/envelope.js";
import { collapseSpace, LISTS } from "../packet/model.js";
import { titleOf } from "../packet/outline.js";
import { languageOf, type PacketReader } from "../packet/read.js";
import { canonicalKey } from "../packet/spelling.js";
import { keyLine, sectionText } from "./template.js";

export interface Imported {
  text: string;
  mapped: string[];
  missing: string[];
}

type MappedKey = "from" | "to" | "task_summary" | "provenance";

/** What free-form handoffs call the things that a contract needs. */
const LABELS: Record<MappedKey, RegExp> = {
  from: /^(from( agent)?|author|sender|(written|prepared|handed off) by|(previous|outgoing) agent|来自|來自|作者|交接[人方]|移交[人方]|发起[人方]|发送[人方]|交出方)$/,
  to: /^(to( agent)?|for|receiver|recipient|assignee|(next|incoming) agent|交给|交給|接[收手][人方者]|承接[人方])$/,
  task_summary:
    /^((current |next )?(task|goal|objective)|mission|(当前|當前)?(任务|任務|目标|目標)|任务目标)$/,
  provenance: /^(provenance|sources?|commit|head|pr|pull request|issue|来源|來源|依据|提交)$/,
};
const MAX_TASK = 500;
const FRONT_MATTER = /^\s*---[ \t]*\n((?:[\w"#].*\n)(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;

/** Makes a draft of a free-form file. The original is the whole body, so nothing can be lost in the mapping. */
export function importHandoff(
  source: string,
  reader: PacketReader,
  given: { from?: string; to?: string },
): Imported {
  const language = languageOf(source);
  const found = FRONT_MATTER.exec(source);
  const own = /^["\w -]+:/m.test(found?.[1] ?? "") ? found : null;
  const body = source.slice(own?.[0].length ?? 0);
  const { lines, sections } = reader.readBody(numberLines(body));
  const stated = metadataOf(lines);

  const overridden = new Set([
    "draft",
    ...Object.entries(given).flatMap(([key, value]) => (value === undefined ? [] : key)),
  ]);
  const keyOf = (line: string): string => canonicalKey(/^"?([\w -]+)"?[:：]/.exec(line)?.[1] ?? "");
  const ownLines = own?.[1]?.trimEnd().split("\n") ?? [];
  const present = new Set([...ownLines.map(keyOf), ...sections.map((section) => section.name)]);
  // An overridden key stays, as a comment.
  const kept = ownLines.map((line) => (overridden.has(keyOf(line)) ? `# ${line}` : line));

  const mapped: string[] = [];
  const missing: string[] = [];
  const keys = (["from", "to", "task_summary", "provenance", "idempotency", "loop_guard"] as const).flatMap(
    (key) => {
      const value =
        key === "from" || key === "to"
          ? (given[key] ?? stated.get(key)?.[0])
          : key === "provenance"
            ? stated.get(key)
            : stated.get(key)?.[0];
      const isThere = present.has(key) && !overridden.has(key);
      (isThere || value ? mapped : missing).push(key);
      return isThere ? [] : keyLine(key, value ?? blanks[key][language]);
    },
  );
  const added = LISTS.flatMap((name) => {
    (present.has(name) ? mapped : missing).push(name);
    return present.has(name) ? [] : sectionText(name, [blanks[name][language]], language);
  });
  const head = ["---", "draft: true", ...keys, ...kept, "---"].join("\n");
  return {
    text: `${[`${head}\n`, `${body.replace(/^\n+/, "").trimEnd()}\n`, ...added].join("\n")}`,
    mapped,
    missing,
  };
}

/** Values from bold lines, bullets, tables of either direction, and a heading such as Goal. */
function metadataOf(lines: Line[]): Map<string, string[]> {
  const stated = new Map<string, string[]>();
  const note = (label: string, written: string): void => {
    const name = label
      .replace(/[^\p{L}\s]/gu, "")
      .trim()
      .toLowerCase();
    const key = Object.entries(LABELS).find(([, names]) => names.test(name))?.[0];
    const value = collapseSpace(written).replace(/^(\*\*|`)([^*`]+)\1$/, "$2");
    const limit = key === "from" || key === "to" ? 100 : MAX_TASK;
    if (key && value && [...value].length <= limit) stated.set(key, [...(stated.get(key) ?? []), value]);
  };
  const cellsOf = ({ text }: Line): string[] =>
    text
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/(?<!\\)\|/);
  // Further down, "To:" or "Source:" is part of some other story.
  const headings = lines.filter((line) => line.role === "heading");
  const endOfHeader =
    headings.find((line, index) => index > 0 && !/meta|info|信息|資訊|概况/i.test(line.text))?.number ??
    Infinity;

  for (const [index, line] of lines.entries()) {
    if (
      line.role === "heading" &&
      LABELS.task_summary.test(
        titleOf(line)
          .replace(/[^\p{L}\s]|^[一二三四五]、/gu, "")
          .trim()
          .toLowerCase(),
      )
    ) {
      note("task", firstParagraph(lines, index + 1));
    }
    if (line.number >= endOfHeader) continue;
    if (line.role === "row" || line.role === "header") {
      const cells = cellsOf(line);
      const below = line.role === "header" ? lines[index + 2] : undefined;
      const across =
        below?.role === "row" &&
        (cells.length > 2 || lines[index + 3]?.role !== "row") &&
        LABELS.to.test(cells[1]?.trim().toLowerCase() ?? "");
      if (below && (across || cells.length > 2))
        for (const [at, label] of cells.entries()) note(label, cellsOf(below)[at] ?? "");
      else if (cells.length === 2) note(cells[0] ?? "", cells[1] ?? "");
    } else if (line.role === "text") {
      for (const part of line.text
        .slice(line.bullet)
        .split(/[|｜·](?=\s?\*\*)|\s(?=\*\*[^*]{1,20}(?:[:：]\*\*|\*\*[:：]))/)) {
        const [, label, value] = /^([^:：]{1,40})[:：](?:\*\*)?(.*)$/.exec(part) ?? [];
        if (label && value) note(label, value);
      }
    }
  }
  return stated;
}

function firstParagraph(lines: Line[], from: number): string {
  const start = lines.findIndex(
    (line, index) => index >= from && line.role !== "blank" && line.role !== "underline",
  );
  const end = lines.findIndex((line, index) => index >= start && line.role !== "text");
  return start < 0
    ? ""
    : lines
        .slice(start, end < 0 ? undefined : end)
        .map((line) => line.text.slice(line.bullet))
        .join("\n");
}
