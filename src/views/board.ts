import type { PacketStatus, State } from "../dispatch/status.js";
import { describeCorrection } from "../prompt/results.js";
import { align, shorten, width } from "../text/columns.js";
import { table } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { escapeForLog, type Paint, type Tone } from "../text/terminal.js";
import { joinTexts, type Language, plural, quote, type Text, t } from "../text/text.js";
import { type Board, type BoardRow, STATE_ORDER } from "./board-rows.js";
import { statusNote } from "./dispatch.js";
import { costSpent, spentText, timeSpent, tokensSpent } from "./spent.js";

export const MAX_MARKDOWN_ROWS = 100;
const TERMINAL_COLUMNS = 80;
/** How much of a question the board shows. `log` has all of it. */
export const MAX_QUESTION = 1000;
/** In a comment, which has a size limit. */
const MAX_CORRECTIONS = 10;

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

const TITLES = {
  task: t("Task", "任务"),
  result: t("Result", "结果"),
  question: t("Question", "问题"),
  stopped: t("Stopped", "已中止"),
  finding: t("Change requested", "要求修改"),
  correction: t("Correction", "更正"),
  note: t("Note", "说明"),
};

/** Chinese keeps the English word too, since that is what `resolve --as` takes. */
export function stateName(state: State, language: Language): string {
  return t(state, `${STATES[state].zh} ${state}`)[language];
}

export function paintState(state: State, language: Language, paint: Paint): string {
  return paint(STATES[state].tone, stateName(state, language));
}

export const MOVED_ON = t("changed since verified", "验证后有变动");

/** A title, and a row's cell under it. */
export type Column = [Text, (row: BoardRow) => string];

/** `show` makes a packet's own text safe for where it is going. */
function shortColumns(language: Language, show: (text: string) => string): Column[] {
  const [yes, no] = [t("yes", "通过")[language], t("no", "未通过")[language]];
  const verdictOf = ({ verified, hasMoved }: BoardRow): string =>
    hasMoved ? MOVED_ON[language] : verified === undefined ? "" : verified ? yes : no;
  return [
    [t("Packet", "交接包"), ({ id }) => show(id)],
    [t("State", "状态"), ({ state }) => stateName(state, language)],
    [t("To", "接收方"), ({ to }) => show(to)],
    [t("Attempt", "尝试"), ({ attempt }) => String(attempt || "-")],
    [t("PR", "PR"), ({ pull }) => (pull ? `#${pull.number}` : "")],
    [t("Verified", "验证"), verdictOf],
    [t("Time", "用时"), ({ spent }) => timeSpent(spent)],
    [t("Tokens", "Token"), ({ spent }) => tokensSpent(spent)],
    [t("Cost", "费用"), ({ spent }) => costSpent(spent)],
  ];
}

/** The titles, then a line of cells for each row. A column that would be empty is left out. */
export function toCells(rows: BoardRow[], columns: Column[], language: Language): string[][] {
  const used = columns.filter(([, cell]) => rows.some(cell));
  return [used.map(([title]) => title[language]), ...rows.map((row) => used.map(([, cell]) => cell(row)))];
}

/** For a terminal: a row of figures for each packet, and its sentences indented below. */
export function boardText({ rows }: Board, language: Language, paint: Paint): string {
  if (rows.length === 0) return "";
  const [header = [], ...lines] = align(toCells(rows, shortColumns(language, oneLine), language));
  const body = rows.flatMap((row, index) => {
    const [id = "", state = "", ...rest] = lines[index] ?? [];
    const figures = [id, paint(STATES[row.state].tone, state), ...rest].join("  ").trimEnd();
    return [figures, ...sentences(row, language, paint)];
  });
  return [paint("bold", header.join("  ").trimEnd()), ...body].join("\n");
}

/** A task or a result is cut to one line. A question or a note is not, since a person must act on it. */
function sentences(row: BoardRow, language: Language, paint: Paint): string[] {
  const line = (title: Text, text: string | undefined, columns: number): string[] => {
    const label = `${title[language]}:`;
    return text ? [`  ${paint("dim", label)} ${shorten(oneLine(text), columns - width(label) - 3)}`] : [];
  };
  return [
    ...line(TITLES.task, row.task, TERMINAL_COLUMNS),
    ...(row.state === "blocked"
      ? line(row.wasStopped ? TITLES.stopped : TITLES.question, row.summary, MAX_QUESTION)
      : line(TITLES.result, row.summary, TERMINAL_COLUMNS)),
    ...row.findings.flatMap((each) => line(TITLES.finding, each, MAX_QUESTION)),
    ...row.corrections.flatMap((each) =>
      line(TITLES.correction, describeCorrection(each)[language], MAX_QUESTION),
    ),
    ...line(TITLES.note, statusNote(row)[language], Number.POSITIVE_INFINITY),
  ];
}

function oneLine(text: string): string {
  return escapeForLog(maskSecrets(text).replace(/\s+/g, " "));
}

export function boardMarkdown(board: Board, language: Language): string {
  const total = boardTotal(board)[language];
  if (board.rows.length === 0) return total;
  const columns: Column[] = [
    ...shortColumns(language, quote),
    [TITLES.task, ({ task }) => (task ? quote(task) : "")],
    [
      TITLES.result,
      ({ summary, state }) => (summary ? quote(summary, state === "blocked" ? MAX_QUESTION : undefined) : ""),
    ],
    [TITLES.note, (row) => statusNote(row)[language]],
  ];
  const [header = [], ...lines] = toCells(board.rows, columns, language);
  return [table(header, lines), ...correctionBlocks(board, language), total].join("\n\n");
}

export function correctionBlocks({ rows }: Board, language: Language): string[] {
  const lines = rows.flatMap(({ id, corrections }) =>
    corrections.map((each) => `- ${quote(id)} · ${describeCorrection(each)[language]}`),
  );
  const rest = t("- `handoff status` has the rest.", "- 其余的见 `handoff status`。")[language];
  const shown = [...lines.slice(0, MAX_CORRECTIONS), ...(lines.length > MAX_CORRECTIONS ? [rest] : [])];
  return lines.length > 0 ? [`**${t("Corrections", "更正")[language]}**`, shown.join("\n")] : [];
}

export function boardTotal({ rows, statuses }: Board): Text {
  if (statuses.length === 0) return t("There are no packets.", "没有交接包。");
  const { en, zh } = spentText(rows.flatMap(({ spent }) => spent));
  if (en === "") return stateCounts(statuses);
  const spent =
    rows.length < statuses.length
      ? t(`The ${rows.length} shown took ${en}.`, `所列 ${rows.length} 个共用 ${zh}。`)
      : t(`Spent: ${en}.`, `共用 ${zh}。`);
  const gaps = en.includes("+") ? [t("(+: not known for every attempt)", "（+：部分尝试的用量未知）")] : [];
  return joinTexts([stateCounts(statuses), joinTexts([spent, ...gaps], " ")]);
}

function stateCounts(statuses: PacketStatus[]): Text {
  const counts = STATE_ORDER.map((state) => ({
    state,
    count: statuses.filter((each) => each.state === state).length,
  })).filter(({ count }) => count > 0);
  return t(
    `${plural(statuses.length, "packet")}: ${counts.map(({ state, count }) => `${count} ${state}`).join(", ")}.`,
    `共 ${statuses.length} 个交接包：${counts.map(({ state, count }) => `${STATES[state].zh} ${count}`).join("，")}。`,
  );
}
