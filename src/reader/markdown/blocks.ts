import { type Fault, fault, Unreadable } from "../../packet/fault.js";
import type { SourceLine } from "../split.js";
import { removeComments } from "./comments.js";
import {
  isNestedTooDeeply,
  type Line,
  lineContent,
  measureLines,
  RAW_HTML_START,
  toCommonMark,
} from "./lines.js";
import { type Block, parseBlocks } from "./remark.js";

/** The body's lines without comments, each with the role that it has in remark's tree. */
export function readBlocks(source: SourceLine[], maxChanges: number): { lines: Line[]; faults: Fault[] } {
  const lines = measureLines(source);
  const markdown = toCommonMark(lines);
  if (countChanges(markdown) > maxChanges) throw new Unreadable(fault(1, { kind: "too-complex/blocks" }));
  const blocks = parseBlocks(markdown);
  const openFences = blocks.flatMap((block) => (block.quoted ? [] : (assignRoles(block, lines) ?? [])));
  const nested = lines.find((line) => line.role !== "code" && isNestedTooDeeply(line));
  if (nested) throw new Unreadable(fault(nested.number, { kind: "too-complex/nesting" }));

  markInformalHeadings(lines);
  // One open fence makes the next one's closing marks open another, so only the first is reported.
  const faults = openFences.slice(0, 1);
  return { lines: removeComments(lines, markdown, blocks, faults), faults };
}

/** The most changes of structure between two places where a top-level block is likely to start. */
function countChanges(markdown: string[]): number {
  let [most, count, before] = [0, 0, ""];
  for (const [index, text] of markdown.entries()) {
    if (/^(?:#|- )/.test(text) || (/^\S/.test(text) && markdown[index - 1] === "")) count = 0;
    const bullet = /^ *- /.exec(text)?.[0] ?? "";
    if (bullet !== before || /^ *(?:```|~~~|<!--|[-=]+$)/.test(text)) most = Math.max(most, ++count);
    before = bullet;
  }
  return most;
}

/** Marks the lines of one block. Returns a fault for a code fence that is never closed. */
function assignRoles({ type, depth, first, last, column }: Block, lines: Line[]): Fault | undefined {
  const [opening, closing] = [lines[first] as Line, lines[last] as Line];
  const markAsCode = (from: number): void => {
    for (const line of lines.slice(from, last + 1)) line.role = "code";
    for (const line of lines.slice(first + 1, last + 1)) line.bullet = undefined;
  };
  if (type === "listItem") opening.itemEnd ??= closing.number;
  if (type === "html" && RAW_HTML_START.test(lineContent(opening))) markAsCode(first + 1);
  if (type === "code") {
    // Indented code is left as text: people indent lists far more often than they mean code.
    const [, marker, yaml] = /^(`{3,}|~{3,})\s*(ya?ml\b)?/i.exec(lineContent(opening)) ?? [];
    if (!marker || column <= opening.indent) return undefined;
    markAsCode(first);
    const isClosed = last > first && closing.text.trim().startsWith(marker);
    if (yaml) for (const line of lines.slice(first + 1, isClosed ? last : last + 1)) line.isYaml = true;
    if (!isClosed)
      return fault(opening.number, { kind: "markup-unclosed/fence", marker: marker.slice(0, 100) });
  }
  if (type === "thematicBreak" && opening.bullet === undefined) opening.role = "rule";
  if (type === "heading" && depth)
    markHeading(first === last ? [opening] : lines.slice(last - 1, last + 1), depth);
  if (type === "table" && opening.bullet === undefined) markTable(lines.slice(first, last + 1));
  return undefined;
}

function markHeading([title, underline]: Line[], depth: number): void {
  if (underline) underline.role = "underline";
  if (!title || title.bullet !== undefined) return;
  // A sentence or a label with `---` right below it is meant as text above a rule.
  const isSentence = /[.。;；!！]$|[:：]\W*[\p{L}\p{N}]/u.test(title.text.trim().slice(-200));
  if (!underline || depth === 1 || !isSentence) Object.assign(title, { role: "heading", depth });
}

function markInformalHeadings(lines: Line[]): void {
  let [inHtml, itemEnd] = [false, 0];
  for (const line of lines) {
    inHtml =
      line.role !== "blank" && (inHtml || /^\s*<(?:\/?[a-z][\w-]*(?:[\s>/]|$)|![a-z])/i.test(line.text));
    itemEnd = Math.max(itemEnd, line.itemEnd ?? 0);
    if (line.role === "heading")
      line.informal = inHtml || line.number <= itemEnd || /^(?: *#+[^# \t]|[^ #]\s*#)/.test(line.text);
  }
}

/** In CommonMark a table goes on to the next blank line. People end it with the last line that has a `|`. */
function markTable(lines: Line[]): void {
  const row = lines[0]?.text.trimStart().startsWith("|") ? /^\s*\|/ : /\|/;
  for (const [index, line] of lines.entries()) {
    if (index > 1 && !row.test(line.text)) break;
    line.role = index === 0 ? "header" : index === 1 ? "underline" : "row";
  }
}
