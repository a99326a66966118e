// What `handoff run` prints: each packet's answer and receipt, as the ledger has them.

import { type Attempt, findLastAnswer } from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { fieldTitle } from "../packet/titles.js";
import { sumUsage, type Usage } from "../packet/usage.js";
import { CHANGES_TITLE, describeCorrection } from "../prompt/results.js";
import { escapeForLog, type Paint } from "../text/terminal.js";
import { type Language, type Text, t } from "../text/text.js";
import { paintState } from "./board.js";
import type { BoardRow } from "./board-rows.js";
import { statusNote } from "./dispatch.js";
import { spentText } from "./spent.js";

export interface Result extends BoardRow {
  last: Attempt | undefined;
  /** What the agent said besides its receipt. */
  answer: string | undefined;
}

interface ResultJson {
  id: string;
  state: string;
  attempt: number;
  verified: boolean | null;
  receipt: object | null;
  answer: string | null;
  usage: Usage | null;
  kept_edits: string | null;
  kept_files: string | null;
  note: string;
}

export function toResult(row: BoardRow, view: LedgerView): Result {
  const record = view.record(row.id);
  return { ...row, last: record?.attempts.at(-1), answer: record && findLastAnswer(record) };
}

export function resultJson(result: Result, language: Language): ResultJson {
  const { id, state, attempt, verified = null, last, answer = null, spent } = result;
  const [receipt, usage] = [last?.receipt ?? null, sumUsage(spent) ?? null];
  return {
    id,
    state,
    attempt,
    verified,
    receipt,
    answer,
    usage,
    kept_edits: last?.kept_edits ?? null,
    kept_files: last?.kept_files ?? null,
    note: statusNote(result)[language],
  };
}

export function resultText(result: Result, language: Language, paint: Paint): string {
  const { id, state, attempt, verified, spent, answer, last } = result;
  const facts = [
    attempt > 0 ? t(`attempt ${attempt}`, `第 ${attempt} 次尝试`)[language] : "",
    state === "done" ? (verified ? t("verified", "已验证") : t("not verified", "未经验证"))[language] : "",
    verified && last?.verification?.changed_count === 0
      ? t("no file changed", "没有修改任何文件")[language]
      : "",
    spentText(spent)[language],
  ].filter(Boolean);
  const headline =
    paint("bold", escapeForLog(id)) + t(": ", "：")[language] + paintState(state, language, paint);
  const aside = t(` (${facts.join(", ")})`, `（${facts.join("，")}）`)[language];
  const body = [answer, last?.receipt && receiptText(last, language), statusNote(result)[language]];
  return [
    facts.length > 0 ? headline + aside : headline,
    body.flatMap((part) => (part ? escapeForLog(part.trim()).replace(/^(?=.)/gm, "  ") : [])).join("\n\n"),
  ]
    .filter(Boolean)
    .join("\n");
}

function receiptText({ receipt, verification }: Attempt, language: Language): string {
  const mark = (passed: boolean): string => (passed ? "✓" : "✗");
  const list = (title: Text, items: string[] = []): string[] =>
    items.length === 0
      ? []
      : [title[language] + t(":", "：")[language], ...items.map((item) => item.replace(/^/gm, "  "))];
  const bullets = (items: string[] = []): string[] => items.map((item) => `- ${item}`);
  const { changed = [], changed_count = 0, checks = [] } = verification ?? {};
  return [
    receipt?.summary,
    ...list(CHANGES_TITLE, bullets(receipt?.changes_requested)),
    ...list(
      fieldTitle("acceptance_criteria"),
      receipt?.criteria.map(({ id, met, evidence }) => `${mark(met)} ${id} ${evidence}`),
    ),
    ...list(fieldTitle("conclusions"), bullets(receipt?.conclusions)),
    ...list(fieldTitle("constraints"), bullets(receipt?.constraints)),
    ...list(
      fieldTitle("ruled_out"),
      bullets(receipt?.ruled_out.map(({ text, reason }) => `${text} — ${reason}`)),
    ),
    ...list(fieldTitle("to_verify"), bullets(receipt?.to_verify)),
    ...list(
      t("Corrections", "更正"),
      bullets(receipt?.corrections?.map((each) => describeCorrection(each)[language])),
    ),
    ...list(
      t("Checks", "检查"),
      checks.map(({ name, outcome }) => `${mark(outcome === "passed")} ${name}`),
    ),
    ...list(t("Changed", "改动的文件"), [...changed, ...(changed_count > changed.length ? ["…"] : [])]),
  ].join("\n");
}
