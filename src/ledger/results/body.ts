// The Markdown of a result file. An agent's text is escaped, so that it can never open a section or an item.

import { FIELDS } from "../../packet/model.js";
import { fieldTitle } from "../../packet/titles.js";
import { CHANGES_TITLE } from "../../prompt/results.js";
import { type Language, type Text, t } from "../../text/text.js";
import type { Attempt } from "../record.js";
import { Flaw, flawWords } from "./messages.js";

type Receipt = NonNullable<Attempt["receipt"]>;

export interface Body {
  receipt?: Pick<
    Receipt,
    "summary" | "criteria" | "corrections" | "changes_requested" | (typeof FIELDS)[number]
  >;
  /** What the agent said besides its receipt. */
  report?: string;
  /** What a person has added outside the sections. */
  notes?: string;
}

const TITLES = {
  summary: t("Summary", "摘要"),
  changes_requested: CHANGES_TITLE,
  criteria: t("Evidence", "证据"),
  conclusions: fieldTitle("conclusions"),
  constraints: fieldTitle("constraints"),
  ruled_out: fieldTitle("ruled_out"),
  to_verify: fieldTitle("to_verify"),
  corrections: t("Corrections", "更正"),
  report: t("Report", "报告"),
};
type Section = keyof typeof TITLES;
const SECTIONS = Object.keys(TITLES) as Section[];

const NONE = t("None.", "无。");
const LABELS = { reason: t("Why: ", "原因："), finding: t("Found: ", "发现：") };

const MARKUP = /^(\s*)(?=[\\#]|```|~~~|<{7}|={7}|>{7})/;
const BULLET = /^(\s*)(?:[-*+•]|\d+[.)])(?:\s+|$)/;

/** A list item: its text, and then that of each item under it. */
type Item = string[];

export function writeBody({ receipt, report, notes }: Body, language: Language): string {
  const section = (name: Section, text: string): string =>
    `## ${TITLES[name][language]}\n\n${text || NONE[language]}`;
  const list = (name: Section, items: Item[]): string => section(name, items.map(writeItem).join("\n"));
  const blocks = notes ? [notes] : [];
  if (receipt) {
    const { summary, criteria, corrections = [], changes_requested = [] } = receipt;
    const items = (name: (typeof FIELDS)[number]): Item[] =>
      receipt[name].map((each) =>
        typeof each === "string" ? [each] : [each.text, LABELS.reason[language] + each.reason],
      );
    const corrected = corrections.map(({ item, finding, field, text }) => [
      item,
      LABELS.finding[language] + finding,
      ...(field === undefined ? [] : [`${field}: ${text}`]),
    ]);
    blocks.push(
      section("summary", toLines(summary).map(escapeMarkup).join("\n")),
      ...(changes_requested.length > 0
        ? [
            list(
              "changes_requested",
              changes_requested.map((text) => [text]),
            ),
          ]
        : []),
      list(
        "criteria",
        criteria.map(({ id, met, evidence }) => [`[${met ? "x" : " "}] ${id}: ${evidence}`]),
      ),
      ...FIELDS.map((name) => list(name, items(name))),
      ...(corrected.length > 0 ? [list("corrections", corrected)] : []),
    );
  }
  const quoted = report?.trim() ? toLines(report).map((line) => `> ${line}`.trimEnd()) : [];
  return [...blocks, section("report", quoted.join("\n"))].join("\n\n");
}

/** Every section but the corrections and a review's findings must be there, so that a file that was cut short is noticed. */
export function readBody(text: string, hasReceipt: boolean): Body {
  const { sections, notes } = splitSections(text);
  const lines = (name: Section): string[] => {
    const found = sections.get(name);
    if (!found && name !== "corrections" && name !== "changes_requested")
      throw new Flaw(flawWords.sectionMissing(TITLES[name]));
    return found ?? [];
  };
  const items = (name: Section): Item[] => readItems(lines(name));
  const texts = (name: Section): string[] => items(name).map((item) => item.join("\n"));
  const receipt = hasReceipt && {
    summary: lines("summary").map(unescapeMarkup).join("\n").trim(),
    criteria: texts("criteria").map((item) => {
      const [box, id = "", evidence = ""] = matchItem(/^\[([ x])\]\s*([^:：]+)[:：]\s*(.*)$/is, item);
      return { id, met: box !== " ", evidence };
    }),
    changes_requested: texts("changes_requested"),
    conclusions: texts("conclusions"),
    constraints: texts("constraints"),
    ruled_out: items("ruled_out").map(([text = "", ...why]) => ({
      text,
      reason: withoutLabel(LABELS.reason, why.join("\n")),
    })),
    to_verify: texts("to_verify"),
    corrections: items("corrections").map(([item = "", finding = "", was]) => {
      const [field, text] = was === undefined ? [] : matchItem(/^(\w+)[:：]\s*(.*)$/s, was);
      return { item, finding: withoutLabel(LABELS.finding, finding), ...(field && { field, text }) };
    }),
  };
  const report = lines("report").map((line) => line.replace(/^\s*> ?/, "").trimEnd());
  return { receipt: receipt || undefined, report: report.join("\n") || undefined, notes };
}

function splitSections(text: string): { sections: Map<Section, string[]>; notes: string | undefined } {
  const sections = new Map<Section, string[]>();
  const notes: string[] = [];
  let current: Section | undefined;
  for (const line of text.split("\n")) {
    const [, marks, words = ""] = /^ {0,3}(#+)(.*)$/s.exec(line) ?? [];
    const title = words
      .replace(/[#*_:：]/g, "")
      .trim()
      .toLowerCase();
    const opened = SECTIONS.find((name) =>
      Object.values(TITLES[name]).some((each) => each.toLowerCase() === title),
    );
    if (opened && sections.has(opened)) throw new Flaw(flawWords.sectionRepeated(TITLES[opened]));
    if (opened) sections.set(opened, []);
    // A person's subheading leaves the items under it in their section.
    if (opened || /^##? /.test(line)) current = opened;
    if (opened || (current && current !== "summary" && marks && marks.length > 2)) continue;
    if (current && (current !== "report" || /^\s*>/.test(line))) sections.get(current)?.push(line);
    else if (!isNone(line)) notes.push(line);
  }
  return { sections, notes: notes.join("\n").trim() || undefined };
}

function writeItem(item: Item): string {
  const lines = item.flatMap((text, index) => {
    const indent = index === 0 ? "" : "  ";
    return toLines(text)
      .map((line) => (BULLET.test(line) ? line.replace(/^\s*\d*/, "$&\\") : escapeMarkup(line)))
      .map((line, row) => `${indent}${row === 0 ? "-" : " "} ${line}`.trimEnd());
  });
  return lines.join("\n");
}

function readItems(lines: string[]): Item[] {
  const items: string[][][] = [];
  for (const line of lines) {
    const [bullet, indent = ""] = BULLET.exec(line) ?? [];
    const item = items.at(-1);
    const text = line.slice(bullet?.length);
    if (!item && (line.trim() === "" || isNone(line))) continue;
    if (!item || (bullet && /^ ?$/.test(indent))) items.push([[text]]);
    else if (bullet) item.push([text]);
    else item.at(-1)?.push(text.replace(item.length === 1 ? /^( {1,2}|\t)/ : /^( {1,4}|\t+)/, ""));
  }
  return items.map((item) => item.map((part) => part.map(unescapeMarkup).join("\n").trim()));
}

function matchItem(pattern: RegExp, item: string): string[] {
  const match = pattern.exec(item);
  if (!match) throw new Flaw(flawWords.badItem(item));
  return match.slice(1);
}

function withoutLabel(label: Text, text: string): string {
  const found = Object.values(label).find((each) => text.startsWith(each.trimEnd()));
  return text.slice(found?.trimEnd().length).trim();
}

function isNone(line: string): boolean {
  return Object.values(NONE).includes(line.trim());
}

/** A NUL would make the file binary. */
function toLines(text: string): string[] {
  return text
    .replaceAll("\0", "\ufffd")
    .trim()
    .split(/\r\n?|\n/);
}

function escapeMarkup(line: string): string {
  return /^\s*\d+\\/.test(line) ? line.replace("\\", "\\\\") : line.replace(MARKUP, "$1\\");
}

function unescapeMarkup(line: string): string {
  return line.replace(/^(\s*\d*)\\/, "$1").trimEnd();
}
