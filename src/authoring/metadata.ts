// What a free-form handoff says about itself: who wrote it, for whom, to do what, and from which sources.

import { collapseSpace } from "../packet/model.js";
import { parseHeading } from "../reader/markdown/headings.js";
import { firstWritten, type Line, splitCells } from "../reader/markdown/lines.js";
import { nameKey } from "../reader/markdown/names.js";
import { hasWords, isPlaceholder, saysNone } from "../text/phrases.js";

export type Statement = [label: string, value: string];
export type StatedKey = "from" | "to" | "task_summary" | "provenance";

/** What people call each key, as `nameKey` spells it. */
const LABELS: Record<StatedKey, RegExp> = {
  from: /^(from(agent)?|author|sender|(written|prepared|handedoff)by|(previou|outgoing|source)s?agent|[来來]自|作者|(交接|移交|交出|发起|发送)[人方者])$/,
  to: /^(to(agent)?|for|receiver|recipient|assignee|hand(ed)?offto|(next|incoming|target)agent|交[给給]|(接收|接手|承接)[人方者])$/,
  task_summary:
    /^((current|next)?(task|goal|objective)|tasksummary|mission|(当前|本次)?(任务|目标)|任务目标)$/,
  provenance:
    /^(provenance|source|(last|base)?commit|head|pr|pullrequest|issue|[来來]源|依[据據]|(最新)?提交)$/,
};
/** These give the task only where no label above does, and the first of them that has a usable value wins. */
const NEAR_TASK = [/^(description|(任务)?(描述|说明))$/, /^(subject|主题)$/];
/** A task's number or id, such as `3` or `TASK-12`, does not say what to do. */
const TASK_ID = /^(?:[a-z]+[-_]?|task )?#?\d[\d.-]*$/i;
/** Labels that map to no key, but show which way a table runs. */
const OTHER_LABELS = /^(date|time|branch|statu|project|日期|[时時][间間]|分支|状态|项目)$/;
const ABOUT_THE_FILE = /meta|info|信息|資訊|概况/i;
const MAX_LENGTH: Record<StatedKey, number> = { from: 100, to: 100, task_summary: 500, provenance: 500 };

/** Between the statements of one line: a bar or a dot before a label, or a space before a bold label. */
const BETWEEN_STATEMENTS = /[|｜·](?=[^:：|｜·]{1,24}[:：])|\s(?=\*\*[^*]{1,20}(?:[:：]\*\*|\*\*[:：]))/;
const STATEMENT = /^([^:：]{1,40})[:：](?:\*\*)?(.*)$/;

/** The usable values that the statements give for a key, in order. */
export function valuesFor(key: StatedKey, statements: Statement[]): string[] {
  const isTask = key === "task_summary";
  return [LABELS[key], ...(isTask ? NEAR_TASK : [])]
    .flatMap((labels) => statements.filter(([label]) => isLabel(label, labels)))
    .map(([, value]) => collapseSpace(value).replace(/^(\*\*|`)([^*`]+)\1$/, "$2"))
    .filter((value) => !saysNothing(value) && [...value].length <= MAX_LENGTH[key])
    .filter((value) => !(isTask && TASK_ID.test(value)));
}

function saysNothing(value: string): boolean {
  return (
    !hasWords(value) ||
    /^(null|true|false)$/i.test(value) ||
    saysNone(value) === "bare" ||
    isPlaceholder(value)
  );
}

/** From the labelled lines and tables at the top of the file, and from a heading such as Goal. */
export function statementsIn(lines: Line[]): Statement[] {
  // Further down, "To:" or "Source:" is part of some other story.
  const end = lines
    .filter(({ role }) => role === "heading")
    .find((line, index) => endsTop(line, index === 0));
  const top = end ? lines.slice(0, lines.indexOf(end)) : lines;
  const stated = top.flatMap((line, index) => {
    if (line.role === "header") return statementsInTable(top, index);
    return line.role === "text" ? statementsOn(unwrapped(top, index)) : [];
  });
  const titles = lines.map((line) => (line.role === "heading" && parseHeading(line)?.title) || "");
  const headed = [LABELS.task_summary, ...NEAR_TASK].flatMap((labels): Statement[] => {
    const at = titles.findIndex((title) => title !== "" && isLabel(title, labels));
    return at < 0 ? [] : [[titles[at] ?? "", paragraphBelow(lines, at)]];
  });
  return [...stated, ...headed];
}

export function statementsOn(text: string): Statement[] {
  return text.split(BETWEEN_STATEMENTS).flatMap((part): Statement[] => {
    const [, label, value] = STATEMENT.exec(part) ?? [];
    return label && value ? [[label, value]] : [];
  });
}

/** A line, with those below it that carry its sentence on. */
function unwrapped(lines: Line[], index: number): string {
  const { text, bullet } = lines[index] as Line;
  const carriesOn = (line: Line | undefined): boolean =>
    line?.role === "text" && line.bullet === undefined && !STATEMENT.test(line.text);
  // Only a task runs to a second line. Below a name or a commit, that is the start of the body.
  if (!isLabel(statementsOn(text.slice(bullet)).at(-1)?.[0] ?? "", LABELS.task_summary))
    return text.slice(bullet);
  let end = index + 1;
  while (carriesOn(lines[end])) end++;
  return [text.slice(bullet), ...lines.slice(index + 1, end).map((line) => line.text.trim())].join(" ");
}

function endsTop({ text, depth }: Line, isFirst: boolean): boolean {
  const isTitle = isFirst && (depth === 1 || /hand-? ?(off|over)|交接/i.test(text));
  return !isTitle && !ABOUT_THE_FILE.test(text);
}

/** Labels run across the header, or stand to the left of their values. */
function statementsInTable(lines: Line[], at: number): Statement[] {
  const header = cellsOf(lines[at] as Line);
  const rows: string[][] = [];
  for (let index = at + 2; lines[index]?.role === "row"; index++) rows.push(cellsOf(lines[index] as Line));

  const labelsInValueColumn = header.some((cell, column) => column % 2 === 1 && isAnyLabel(cell));
  const runsAcross =
    labelsInValueColumn || (header.length % 2 === 1 && !rows.some(([cell = ""]) => isAnyLabel(cell)));
  // With several rows it lists other things, such as tasks and their assignees.
  if (runsAcross)
    return rows.length === 1 ? header.map((label, column) => [label, rows[0]?.[column] ?? ""]) : [];
  return [header, ...rows].flatMap((cells) =>
    cells.flatMap((label, column): Statement[] =>
      column % 2 === 0 ? [[label, cells[column + 1] ?? ""]] : [],
    ),
  );
}

function cellsOf(row: Line): string[] {
  return splitCells(row).map((cell) => cell.replaceAll("\\|", "|"));
}

function isAnyLabel(text: string): boolean {
  return isLabel(text, OTHER_LABELS) || Object.values(LABELS).some((labels) => isLabel(text, labels));
}

function isLabel(text: string, labels: RegExp): boolean {
  return text.length <= 60 && labels.test(nameKey(text.split(/[/(（]/)[0] ?? ""));
}

function paragraphBelow(lines: Line[], heading: number): string {
  const first = firstWritten(lines, heading + (lines[heading + 1]?.role === "underline" ? 2 : 1));
  const paragraph: Line[] = [];
  for (let index = lines.indexOf(first as Line); lines[index]?.role === "text"; index++)
    paragraph.push(lines[index] as Line);
  // Several bullets keep their marks, or they would run together on one line.
  const isList = paragraph.filter(({ bullet }) => bullet !== undefined).length > 1;
  return paragraph.map(({ text, bullet }) => (isList ? text : text.slice(bullet))).join("\n");
}
