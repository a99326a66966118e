// One plan's packets, for its comment and for `status ID`: what happened, what it cost, and what is left.

import { collapseSpace, fold } from "../packet/model.js";
import { describeRevision } from "../recall/messages.js";
import { detailsBlock, table } from "../text/markdown.js";
import { escapeForLog, type Paint } from "../text/terminal.js";
import type { Language, Text } from "../text/text.js";
import { joinTexts, quote, t } from "../text/text.js";
import {
  boardText,
  boardTotal,
  type Column,
  correctionBlocks,
  MAX_QUESTION,
  MOVED_ON,
  stateName,
  toCells,
} from "./board.js";
import type { Board, BoardRow } from "./board-rows.js";
import { statusNote } from "./dispatch.js";
import { spentText } from "./spent.js";

/** Of each list in a comment, which has a size limit. */
const MAX_ITEMS = 30;

const TITLES = {
  left: t("What is left", "尚待处理"),
  conclusions: t("Conclusions", "结论"),
  waivers: t("Waived", "已豁免"),
  rest: t("`handoff status ID` has the rest.", "其余的见 `handoff status ID`。"),
};

/** Each packet after those that it follows, and a review straight after its work. Otherwise by id. */
function inPlanOrder(board: Board): Board {
  const rows = board.rows.toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const byId = new Map(rows.map((row) => [fold(row.id), row]));
  const reviews = rows.filter((row) => row.reviews !== undefined);
  const [ordered, seen] = [new Set<BoardRow>(), new Set<BoardRow>()];
  // A chain may be thousands long, so this does not recurse.
  const pending = rows.toReversed();
  for (let row = pending.pop(); row; row = pending.pop()) {
    if (ordered.has(row)) continue;
    if (seen.has(row)) {
      ordered.add(row);
      const { id } = row;
      pending.push(
        ...reviews.filter((each) => fold(each.reviews ?? "") === fold(id) && !seen.has(each)).reverse(),
      );
      continue;
    }
    seen.add(row);
    const before = row.follows.flatMap((id) => byId.get(fold(id)) ?? []).filter((each) => !seen.has(each));
    pending.push(row, ...before.reverse());
  }
  return { ...board, rows: [...ordered] };
}

/** What the agents reported in one field, less what a receipt has corrected or a packet has waived since. */
function listStanding({ rows }: Board, field: "conclusions" | "to_verify"): { id: string; text: string }[] {
  const corrections = rows
    .flatMap((row) => [...row.corrections, ...row.waivers])
    .filter((each) => each.field === field);
  const corrected = new Set(corrections.map(({ text = "" }) => collapseSpace(text)));
  return rows.flatMap(({ id, reported }) =>
    reported[field].filter((text) => !corrected.has(collapseSpace(text))).map((text) => ({ id, text })),
  );
}

function listConclusions(board: Board): Text[] {
  return listStanding(board, "conclusions").map(({ id, text }) => {
    const line = `${quote(id)} · ${quote(text, 500)}`;
    return t(line, line);
  });
}

const listWaived = ({ rows }: Board): Text[] => rows.flatMap(({ waivers }) => waivers.map(describeRevision));

/** Questions, then pull requests to merge, then doubts. */
function listLeft(board: Board): Text[] {
  const about = (id: string, text: Text): Text => joinTexts([t(quote(id), quote(id)), text], " · ");
  const questions = board.rows.flatMap(({ id, state, summary, findings, wasStopped }) => {
    if (state !== "blocked" || !summary) return [];
    const asked = quote(findings.length > 0 ? findings.join(" ") : summary, MAX_QUESTION);
    return about(
      id,
      wasStopped ? t(`stopped: ${asked}`, `已中止：${asked}`) : t(`asks: ${asked}`, `提问：${asked}`),
    );
  });
  const merges = board.rows.flatMap(({ id, state, pull }) =>
    pull?.state === "open" && state !== "cancelled"
      ? about(id, t(`pull request #${pull.number} is not merged`, `拉取请求 #${pull.number} 尚未合并`))
      : [],
  );
  const doubts = listStanding(board, "to_verify").map(({ id, text }) =>
    about(id, t(`doubt: ${quote(text, 500)}`, `待验证：${quote(text, 500)}`)),
  );
  return [...questions, ...merges, ...doubts];
}

export function planText(board: Board, language: Language, paint: Paint): string {
  const plan = inPlanOrder(board);
  const list = (title: Text, lines: Text[]): string[] =>
    lines.length > 0
      ? ["", paint("bold", title[language]), ...lines.map((line) => `  ${escapeForLog(line[language])}`)]
      : [];
  const lists = [
    ...list(TITLES.conclusions, listConclusions(plan)),
    ...list(TITLES.waivers, listWaived(plan)),
    ...list(TITLES.left, listLeft(plan)),
  ];
  return [boardText(plan, language, paint), ...lists, ...(lists.length > 0 ? [""] : [])].join("\n");
}

/** Blocks of Markdown, in order of importance. */
export function planBlocks(board: Board, language: Language): string[] {
  const plan = inPlanOrder(board);
  const bullets = (lines: Text[]): string =>
    [...lines.slice(0, MAX_ITEMS), ...(lines.length > MAX_ITEMS ? [TITLES.rest] : [])]
      .map((line) => `- ${line[language]}`)
      .join("\n");
  const [header = [], ...lines] = toCells(plan.rows, planColumns(language), language);
  const [left, waived, conclusions] = [listLeft(plan), listWaived(plan), listConclusions(plan)];
  return [
    ...(lines.length > 0 ? [table(header, lines)] : []),
    boardTotal(plan)[language],
    ...(left.length > 0 ? [`**${TITLES.left[language]}**\n\n${bullets(left)}`] : []),
    ...correctionBlocks(plan, language),
    ...(waived.length > 0 ? [`**${TITLES.waivers[language]}**\n\n${bullets(waived)}`] : []),
    ...(conclusions.length > 0
      ? [detailsBlock(`${TITLES.conclusions[language]} (${conclusions.length})`, bullets(conclusions))]
      : []),
  ];
}

function planColumns(language: Language): Column[] {
  const stateOf = ({ state, attempt, verified, hasMoved }: BoardRow): string =>
    [
      stateName(state, language),
      ...(state === "done" && verified ? [t("verified", "已验证")[language]] : []),
      ...(state === "done" && hasMoved ? [MOVED_ON[language]] : []),
      ...(attempt > 1 ? [t(`attempt ${attempt}`, `第 ${attempt} 次`)[language]] : []),
    ].join(" · ");
  // A question stands whole under the table.
  const resultOf = (row: BoardRow): string =>
    [row.summary && row.state !== "blocked" && quote(row.summary), statusNote(row)[language]]
      .filter(Boolean)
      .join("\n");
  const merged = t(" merged", " 已合并")[language];
  return [
    [t("Packet", "交接包"), ({ id }) => quote(id)],
    [t("State", "状态"), stateOf],
    [t("To", "接收方"), ({ to }) => quote(to)],
    [
      t("Pull request", "拉取请求"),
      ({ pull }) => (pull ? `#${pull.number}${pull.state === "merged" ? merged : ""}` : ""),
    ],
    [t("Result", "结果"), resultOf],
    [t("Cost", "用量"), ({ spent }) => spentText(spent)[language]],
  ];
}
