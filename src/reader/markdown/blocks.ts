import { type Fault, fault, Unreadable } from "../../packet/fault.js";
import type { SourceLine } from "../split.js";
import { completeNumberedLists } from "./numbering.js";
import { type Leaf, structureOf } from "./structure.js";

export type Role =
  "text" | "blank" | "heading" | "underline" | "rule" | "code" | "comment" | "header" | "row";

/** A body line, and the part that it plays in the Markdown. */
export interface Line extends SourceLine {
  role: Role;
  /** Columns of indentation. */
  indent: number;
  /** For a list item's first line, the length of everything up to the item's text. */
  bullet?: number;
  /** A heading's level. */
  depth?: number;
}

const BULLET =
  /^(?:[-*+](?:\s+|$|(?=\p{sc=Han}[^*]*$))|\d{1,3}[.)](?:\s+|$|(?=\p{sc=Han}))|(?:[\d０-９]{1,3}[、）．](?![\d０-９])|[(（]\d{1,3}[)）]|[•·●○◦▪■‣・①-⑳]|[–－](?=\s))\s*)/u;
/** One `#` with no space after it opens a heading only before a short title, and not in `#ABC-12 is open`. */
const HEADING = /^(#{1,6})(?:\s|$|(?=[^#a-z!-@[-`{-~][^\d。，]{0,40}$)|(?<=##)(?![#[]))/;
const RULE = /^(?:=+|-{2,}|(?:- *){3,}|(?:\* *){3,}|(?:_ *){3,})$/;
const DELIMITER_ROW = /^(?=.*\|)(?=.*-)[|:\-\s]+$/;
const FENCE = /^(?:`{3,}(?=[^`]*$)|~{3,})/;
const ABSURD_NESTING = /^(?:(?:[-*+]|\d{1,3}[.)])\s+|>\s*){100}/;
const MAX_INDENT = 200;
/** Text copied from a web page brings zero-width spaces along. */
const LEAD = /^[\s\u200b]*/;

/**
 * Gives every line its role.
 *
 * remark reads a skeleton of the body: each line reduced to the marks that decide its block, with the bullets
 * and headings that people write put into CommonMark's. So it cannot alter a word, and its cost depends on how
 * often the structure changes, which `maxChanges` bounds, and not on the text.
 */
export function readBlocks(source: SourceLine[], maxChanges: number): { lines: Line[]; faults: Fault[] } {
  const lines = describeAll(source);
  const bones = lines.map(skeletonOf);
  // The middle of a run of like lines cannot change the structure.
  const skipped = insideLists(bones);
  const kept = [...bones.keys()].filter((index) => !skipped.has(index) && !repeats(bones, index));

  const faults: Fault[] = [];
  for (const block of structureOf(
    kept.map((index) => bones[index] as string),
    maxChanges,
  )) {
    assignRoles(block, lines.slice(kept[block.start], (kept[block.end] ?? 0) + 1), faults);
  }

  const nested = lines.find(
    ({ role, text, indent, bullet }) =>
      role !== "code" &&
      (ABSURD_NESTING.test(text.trimStart()) || (bullet !== undefined && indent > MAX_INDENT)),
  );
  if (nested) throw new Unreadable(fault(nested.number, { kind: "too-complex/nesting" }));
  // A fence that is left open turns the closing marks of the next into an opening.
  return { lines, faults: faults.slice(0, 1) };
}

export function describeAll(source: SourceLine[]): Line[] {
  const lines = source.map(describe);
  completeNumberedLists(lines);
  return lines;
}

export function describe({ number, text }: SourceLine): Line {
  const lead = LEAD.exec(text)?.[0] ?? "";
  const content = text.slice(lead.length).trimEnd();
  if (content === "") return { number, text, role: "blank", indent: 0 };
  const indent = lead
    .replace(/[\u200b\ufeff]/g, "")
    .replaceAll("\t", "    ")
    .replaceAll("\u3000", "  ").length;
  const marker = RULE.test(content) ? undefined : BULLET.exec(content)?.[0];
  return { number, text, role: "text", indent, ...(marker ? { bullet: lead.length + marker.length } : {}) };
}

function skeletonOf(line: Line): string {
  if (line.role === "blank") return "";
  const isItem = line.bullet !== undefined;
  const content = line.text.slice(line.bullet).replace(LEAD, "").trimEnd();
  const marks = marksOf(content, isItem);
  // A heading behind an ideographic space or two is still a heading.
  const indent = marks.startsWith("#") && line.text.startsWith("\u3000") ? 0 : Math.min(line.indent, 40);
  return `${" ".repeat(indent)}${isItem ? "- " : ""}${marks}${content.includes("-->") ? " -->" : ""}`;
}

function marksOf(content: string, isItem: boolean): string {
  const fence = FENCE.exec(content)?.[0];
  if (fence) return fence.slice(0, 100) + (content === fence ? "" : "x");
  if (content.startsWith("<!--")) return "<!--";
  if (isItem) return "x";
  if (RULE.test(content)) return content.slice(0, 5);
  const heading = HEADING.exec(content)?.[1];
  if (heading) return `${heading} x`;
  if (DELIMITER_ROW.test(content)) return "|-|";
  return content.includes("|") ? "|x|" : "x";
}

/** An unindented bullet closes all that was open, so plain items between two of them change nothing. */
function insideLists(bones: string[]): Set<number> {
  const inside = new Set<number>();
  let last: number | undefined;
  for (const [index, bone] of bones.entries()) {
    if (!/^( *(- )?x)?$/.test(bone)) last = undefined;
    if (bone !== "- x") continue;
    for (let between = (last ?? index) + 1; between < index; between++) inside.add(between);
    // The bullet that ended the previous stretch is in the middle now.
    if (last !== undefined && (inside.has(last - 1) || bones[last - 1] === "- x")) inside.add(last);
    last = index;
  }
  return inside;
}

function repeats(bones: string[], index: number): boolean {
  const around = [bones[index - 1], bones[index], bones[index + 1]];
  const isProse = (bone: string | undefined): boolean => /^ *(x|\|x\|)$/.test(bone ?? "");
  return (
    around.every(isProse) ||
    (/^( *- x| *x -->)?$/.test(around[1] ?? "") && around.every((bone) => bone === around[1]))
  );
}

function assignRoles({ type, column, depth }: Leaf, lines: Line[], faults: Fault[]): void {
  const first = lines[0] as Line;
  const last = lines.at(-1) as Line;
  switch (type) {
    case "code": {
      // Indented code is left as text: people indent lists far more often than they mean code.
      const marker = FENCE.exec(first.text.slice(first.bullet).trim())?.[0];
      if (!marker || column < Math.min(first.indent, 40)) return;
      for (const line of lines) line.role = "code";
      for (const line of lines.slice(1)) line.bullet = undefined;
      const closed = lines.length > 1 && last.text.trim().startsWith(marker.slice(0, 100));
      if (!closed) faults.push(fault(first.number, { kind: "markup-unclosed/fence", marker }));
      return;
    }
    case "html":
      first.role = "comment";
      return;
    case "thematicBreak":
      if (first.bullet === undefined) first.role = "rule";
      return;
    case "heading": {
      const title = lines.at(-2) ?? first;
      if (title !== last) last.role = "underline";
      // A sentence or a label with `---` right below it is meant as text above a rule.
      const isText =
        title.bullet !== undefined ||
        /[.。;；!！]$|[:：]\W*[\p{L}\p{N}]/u.test(title.text.trim().slice(-200));
      if (title === last || last.text.includes("=") || !isText)
        Object.assign(title, { role: "heading", depth });
      return;
    }
    case "table": {
      // To CommonMark a table runs on to the next blank line. To a reader it ends with the last `|`.
      const piped = first.text.trimStart().startsWith("|");
      const isRow = ({ text }: Line): boolean =>
        piped ? text.trimStart().startsWith("|") : text.includes("|");
      for (const [index, line] of lines.entries()) {
        if (index > 1 && !isRow(line)) break;
        line.role = index === 0 ? "header" : index === 1 ? "underline" : "row";
      }
      return;
    }
    default:
  }
}
