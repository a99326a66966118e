// The start of a line as people write it, and the same start in CommonMark.

import type { SourceLine } from "../split.js";
import { completeNumberedLists } from "./numbering.js";

export interface Line extends SourceLine {
  role: "text" | "blank" | "heading" | "underline" | "rule" | "code" | "header" | "row";
  /** Columns of indentation. */
  indent: number;
  /** On a list item's first line, the length of everything before the item's text, a checkbox included. */
  bullet?: number;
  /** Whether its checkbox is ticked, if it has one. */
  checked?: boolean;
  /** On a list item's first line, the number of its last line. */
  itemEnd?: number;
  /** It is inside a `yaml` fence. */
  isYaml?: true;
  /** A heading's level. */
  depth?: number;
  /** Marks a heading that starts no section on GitHub: `##约束`, or one inside an HTML block or a list item. */
  informal?: boolean;
}

const BULLET =
  /^(?:[-*+](?:\s+|$|(?=\p{sc=Han}[^*]*$))|\d{1,3}[.)](?:\s+|$|(?=\p{sc=Han}))|(?:[\d０-９]{1,3}[、）．](?![\d０-９])|[(（]\d{1,3}[)）]|[•·●○◦▪■‣・①-⑳]|[–－](?=\s))\s*)/u;
/** One `#` with no space after it opens a heading only before a short title, and not in `#ABC-12 is open`. */
const HEADING = /^#{1,6}(?:(?=\s|$)|(?=[^#a-z!-@[-`{-~][^\d。，]{0,40}$)|(?<=##)(?![#[]))/;
const RULE = /^(?:(?:- *){3,}|(?:\* *){3,})$/;
const DELIMITER_ROW = /^(?=.*\|)(?=.*-)[|:\-\s]+$/;
/** HTML blocks whose content is not Markdown, and which go on past blank lines. */
export const RAW_HTML_START = /^<(?:(?:pre|script|style|textarea)(?![^\s>])|\?|!\[CDATA\[)/i;
const RAW_HTML_END = /<\/(?:pre|script|style|textarea)>|\?>|\]\]>/i;
const DEEP_NESTING = /^\s*(?:(?:[-*+]|\d{1,9}[.)])\s+|>\s*){100}/;
/** Text copied from a web page brings zero-width spaces along. */
const LEADING_SPACE = /^[\s\u200b]*/;
/** Put before a mark, it makes remark read the mark as text. */
const ZERO_WIDTH_SPACE = "\u200b";

/** Finds each line's indentation and bullet. Until remark has read them, all written lines are `text`. */
export function measureLines(source: SourceLine[]): Line[] {
  const lines = source.map(measureLine);
  completeNumberedLists(lines);
  return lines;
}

export function measureLine({ number, text }: SourceLine): Line {
  const lead = LEADING_SPACE.exec(text)?.[0] ?? "";
  const content = text.slice(lead.length).trimEnd();
  if (content === "") return { number, text, role: "blank", indent: 0 };
  const spaces = lead.replace(/[\u200b\ufeff]/g, "").replaceAll("\t", "    ");
  const marker = RULE.test(content) ? undefined : BULLET.exec(content)?.[0];
  const [box = "", tick] = (marker && /^\[([ xX])\](?:\s+|$)/.exec(content.slice(marker.length))) || [];
  const [bullet, checked] = [
    marker ? (lead + marker + box).length : undefined,
    tick ? tick !== " " : undefined,
  ];
  return { number, text, role: "text", indent: spaces.replaceAll("\u3000", "  ").length, bullet, checked };
}

/** A line without its indentation and bullet. */
export function lineContent({ text, bullet }: Line): string {
  return text.slice(bullet).replace(LEADING_SPACE, "").trimEnd();
}

/** The first line that is not blank, from an index on. */
export function firstWritten(lines: Line[], from = 0): Line | undefined {
  let index = from;
  while (lines[index]?.role === "blank") index++;
  return lines[index];
}

export function isNestedTooDeeply({ text, indent, bullet }: Line): boolean {
  return DEEP_NESTING.test(text) || (bullet !== undefined && indent > 200);
}

/** The lines for remark. Their words are untouched, so a position counted from a line's end holds in both. */
export function toCommonMark(lines: Line[]): string[] {
  const lastRawEnd = lines.findLastIndex(({ text }) => RAW_HTML_END.test(text));
  return lines.map((line, index) => {
    const indent = " ".repeat(line.indent);
    let content = lineContent(line);
    if (isNestedTooDeeply(line)) return indent + ZERO_WIDTH_SPACE + content;
    // People write headings and lists right below `<details>`, where an HTML block would swallow them.
    const isRawHtml = index <= lastRawEnd && RAW_HTML_START.test(content);
    const isText = line.checked !== undefined || (/^<(?!!--)/.test(content) && !isRawHtml);
    if (isText) content = ZERO_WIDTH_SPACE + content;
    if (line.bullet !== undefined) return `${indent}- ${content || ZERO_WIDTH_SPACE}`;
    if (HEADING.test(content))
      return (line.text.startsWith("\u3000") ? "" : indent) + content.replace(HEADING, "$& ");
    // A table whose delimiter row has a cell too few or too many is still meant as a table.
    const header = DELIMITER_ROW.test(content) ? lines[index - 1] : undefined;
    return indent + (header?.text.includes("|") ? "|-".repeat(splitCells(header).length) : content);
  });
}

export function splitCells(row: Line): string[] {
  return lineContent(row)
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\|/);
}
