import { eastAsianWidth } from "get-east-asian-width";
import type { PacketStatus, State } from "../dispatch/status.js";
import { table } from "../text/markdown.js";
import { escapeForLog, type Paint, type Tone } from "../text/terminal.js";
import { type Language, plural, quote, type Text, t } from "../text/text.js";
import { statusNote } from "./dispatch.js";

/** In the order that a reader should attend to them. */
const STATES: Record<State, { zh: string; tone: Tone }> = {
  invalid: { zh: "无效", tone: "red" },
  failed: { zh: "失败", tone: "red" },
  blocked: { zh: "受阻", tone: "red" },
  unknown: { zh: "存疑", tone: "red" },
  running: { zh: "执行中", tone: "cyan" },
  dispatched: { zh: "已发出", tone: "cyan" },
  claimed: { zh: "已认领", tone: "cyan" },
  ready: { zh: "就绪", tone: "green" },
  waiting: { zh: "等待", tone: "yellow" },
  draft: { zh: "草稿", tone: "dim" },
  done: { zh: "完成", tone: "green" },
  cancelled: { zh: "已取消", tone: "dim" },
};
const ORDER = Object.keys(STATES) as State[];
const HEADER = [
  t("Packet", "交接包"),
  t("State", "状态"),
  t("To", "接收方"),
  t("Attempt", "尝试"),
  t("Note", "说明"),
];
const MAX_MARKDOWN_ROWS = 100;

/** Chinese keeps the English word too, since that is what `resolve --as` takes. */
function stateName(state: State): Text {
  return t(state, `${STATES[state].zh} ${state}`);
}

function sorted(statuses: PacketStatus[]): PacketStatus[] {
  return statuses.toSorted((a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state));
}

export function boardTotal(statuses: PacketStatus[]): Text {
  if (statuses.length === 0) return t("There are no packets.", "没有交接包。");
  const counts = ORDER.map((state) => ({
    state,
    count: statuses.filter((each) => each.state === state).length,
  })).filter(({ count }) => count > 0);
  return t(
    `${plural(statuses.length, "packet")}: ${counts.map(({ state, count }) => `${count} ${state}`).join(", ")}.`,
    `共 ${statuses.length} 个交接包：${counts.map(({ state, count }) => `${STATES[state].zh} ${count}`).join("，")}。`,
  );
}

/** For a terminal. Cells are escaped here, before colour is added. */
export function boardText(statuses: PacketStatus[], language: Language, paint: Paint): string {
  if (statuses.length === 0) return "";
  const toCells = (status: PacketStatus): string[] => {
    const { id, state, to, attempt } = status;
    const cells = [
      id,
      stateName(state)[language],
      to,
      attempt > 0 ? String(attempt) : "-",
      statusNote(status)[language],
    ];
    return cells.map((cell) => escapeForLog(cell.replace(/\s/g, " ")));
  };
  const rows = [
    { cells: HEADER.map((title) => title[language]), tone: undefined },
    ...sorted(statuses).map((status) => ({ cells: toCells(status), tone: STATES[status.state].tone })),
  ];
  const widths = HEADER.map((_, column) =>
    rows.reduce((widest, { cells }) => Math.max(widest, width(cells[column] ?? "")), 0),
  );
  return rows
    .map(({ cells, tone }) => {
      const padded = cells.map((cell, column) => {
        const gap = " ".repeat(column < cells.length - 1 ? (widths[column] ?? 0) - width(cell) + 2 : 0);
        return (tone === undefined ? paint("bold", cell) : column === 1 ? paint(tone, cell) : cell) + gap;
      });
      return padded.join("").trimEnd();
    })
    .join("\n");
}

export function boardMarkdown(statuses: PacketStatus[], language: Language): string {
  const rows = sorted(statuses)
    .slice(0, MAX_MARKDOWN_ROWS)
    .map((each) => [
      quote(each.id),
      stateName(each.state)[language],
      quote(each.to),
      String(each.attempt || "-"),
      statusNote(each)[language],
    ]);
  const total = boardTotal(statuses)[language];
  return rows.length === 0
    ? total
    : `${table(
        HEADER.map((title) => title[language]),
        rows,
      )}\n\n${total}`;
}

/** Terminal columns: two for a Chinese character, none for a combining mark. */
function width(text: string): number {
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, "")].reduce(
    (sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0),
    0,
  );
}
