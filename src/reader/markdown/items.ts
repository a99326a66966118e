import { createLocator } from "../../packet/fault.js";
import type { Item, Passage } from "../../packet/model.js";
import { hasWords, hideCode, saysNone, splitInlineList } from "../../text/phrases.js";
import { type Line, splitCells } from "./lines.js";
import type { Section } from "./outline.js";

export interface Content {
  items: Item[];
  notes: Passage[];
  /** Those items that were written as running text, and not as a list. */
  prose: Passage[];
}

/** Consecutive lines that belong together. A `value` starts after a label's colon. */
interface Run {
  kind: "value" | "item" | "row" | "header" | "heading" | "text" | "code";
  lines: Line[];
  /** A horizontal rule sets it apart from the text above, as it does a footer. */
  setApart?: boolean;
}

/** Marks that open an item and stay in its text, since they may mean something: `✅`, `一、`, `a)`, `1.x`, `-f`. */
const OWN_MARK =
  /^\s*(?:\p{Extended_Pictographic}|[☐✓✗]|\d\ufe0f?\u20e3|[(（]?[一二三四五六七八九十]{1,2}[、)）]|\(?[a-h]\) |\d{1,2}(?:、|[.)][A-Za-z])|-[A-Za-z]|>\s?[-*+] )/u;
/** The same for labels that count: `A1.`, `**AC-1**`, `a.`, `1.1`, and a checkbox without a bullet. */
const OWN_LABEL =
  /^\s*(?:[A-Z]{1,3}-?\d{1,3}[.:：)）、]|\*\*[A-Z]{1,3}-?\d{1,3}\b|[a-hA-H][.)] |\d{1,2}\.\d{1,2}\.? |\[[ xX]\] )/;
const BOLD_TITLE = /^\s*(\*\*|__)[^*_]{1,80}\1[:：]?\s*$/;
const BOLD_LEAD = /^\s*\*\*[^*]{1,80}(?:[:：]\*\*|\*\*[:：])/;
/** A bullet that tells how one attempt went, and so is no path of its own. */
const OUTCOME =
  /^[^\p{L}]*(?:failed|why|reason|because|(?:failure|result|outcome|problem)\**:|失败|原因|结果)/iu;

/** Sorts a section's text into items and the notes around them. */
export function readContent(section: Section): Content {
  const runs = groupLines(section);
  const content: Content = { items: [], notes: section.showsTitle ? [section.title] : [], prose: [] };
  const opensWithNone = saysNone(runs[0]?.lines[0]?.text.trim() ?? "") === "bare" && !section.value;
  // Paragraphs are the items only where nothing else is.
  const isProse = runs.every(({ kind }) => kind === "text" || kind === "code" || kind === "header");
  const groups = groupByTitle(runs, section.name === "ruled_out");
  for (const [index, group] of groups.entries()) {
    const [title, ...below] = group as [Run, ...Run[]];
    const detail = below.map(({ lines }) => joinLines(lines).trim()).join("\n\n");
    const isNone = title?.kind === "heading" && saysNone(detail) === "bare";
    const isGroup = below.some(({ kind }) => kind === "item" || kind === "row");
    const hasSubheadings = (groups[index + 1]?.[0]?.lines[0]?.depth ?? 0) > (title?.lines[0]?.depth ?? 7);
    const isOneAttempt = section.name === "ruled_out" && below.some(tellsOutcome);
    if (index > 0 && (isOneAttempt || !(isGroup || hasSubheadings || isNone))) {
      // The title is itself the item, and the text below it the detail.
      const [first, last] = [title.lines[0], group.at(-1)?.lines.at(-1)] as [Line, Line];
      const lines = section.lines.slice(section.lines.indexOf(first), section.lines.indexOf(last) + 1);
      content.items.push({ ...readRun({ ...title, lines }), ...(detail ? { reason: detail } : {}) });
      continue;
    }
    for (const run of group) {
      const passage = readRun(run);
      const introduces = /[:：]$/.test(passage.text) && run !== runs.at(-1);
      const isAside = introduces || run.setApart || (opensWithNone && run !== title);
      if (run.kind === "item" || run.kind === "row") {
        if (/[^\s|]/.test(passage.text)) content.items.push(passage);
      } else if (
        run.kind === "value" ? !introduces : run.kind === "text" && (isNone || (isProse && !isAside))
      ) {
        for (const part of run.kind === "value" ? splitValue(passage) : [passage]) {
          content.items.push(part);
          content.prose.push(part);
        }
      } else content.notes.push(passage);
    }
  }
  return content;
}

/** A section's text in pieces, for the sections that are not lists. */
export function readPassages(section: Section): Passage[] {
  const passages = groupLines(section).map((run) =>
    readRun(run.kind === "row" ? { ...run, kind: "text" } : run),
  );
  return [...(section.showsTitle ? [section.title] : []), ...passages.filter(({ text }) => text !== "")];
}

/** Lines exactly as written, less the blank ones at either end. */
export function verbatim(lines: Line[]): Passage | undefined {
  const first = lines.findIndex((line) => line.role !== "blank");
  const line = lines[first]?.number;
  return line === undefined ? undefined : { text: joinLines(lines.slice(first)), line, column: 1 };
}

function groupLines({ value, lines }: Section): Run[] {
  const runs: Run[] = value ? [{ kind: "value", lines: [value] }] : [];
  let [open, gap, setApart] = [runs[0], [] as Line[], false];
  for (const line of lines) {
    if (line.role === "blank") gap.push(line);
    else if (open && continues(open, line, gap.length > 0))
      for (const each of [...gap, line]) open.lines.push(each);
    else if (line.role === "rule" || line.role === "underline")
      [open, setApart] = [undefined, runs.length > 0];
    else {
      open = { kind: line.bullet === undefined ? line.role : "item", lines: [line], setApart };
      runs.push(open);
    }
    if (line.role !== "blank") gap = [];
  }
  return runs;
}

function continues({ kind, lines }: Run, line: Line, afterGap: boolean): boolean {
  const first = lines[0] as Line;
  // An item is what remark says, less the unindented lines, judged below, and with all that is indented under it.
  const indentInside = line.number <= (first.itemEnd ?? 0) ? 1 : 2;
  if (kind === "item" && line.indent >= first.indent + indentInside) return true;
  if (line.bullet !== undefined || kind === "row" || kind === "header" || kind === "heading") return false;
  // Code right below a sentence belongs to it.
  if (line.role === "code") return !afterGap || kind === "text";
  const isSibling = (mark: RegExp): boolean => mark.test(line.text) && mark.test(first.text);
  const isIntroduced = (mark: RegExp): boolean =>
    lines.length === 1 && mark.test(line.text) && /[:：]\s*$/.test(first.text);
  const startsAnew =
    (kind === "text" && [OWN_MARK, OWN_LABEL, BOLD_LEAD].some(isSibling)) ||
    (kind === "text" && [OWN_MARK, OWN_LABEL].some(isIntroduced)) ||
    [BOLD_TITLE, /^\s*(?:\[For context\]|<details|<summary)/i].some((start) => start.test(line.text));
  return line.role === "text" && !afterGap && !startsAnew && lines.at(-1)?.role !== "code";
}

/** The runs before the first title, and then each title with the runs below it. */
function groupByTitle(runs: Run[], boldIsTitle: boolean): Run[][] {
  const groups: Run[][] = [[]];
  for (const [index, run] of runs.entries()) {
    const isBold = boldIsTitle && runs[index + 1]?.kind === "item" && BOLD_TITLE.test(joinLines(run.lines));
    if (run.kind === "heading" || isBold) groups.push([]);
    groups.at(-1)?.push(run);
  }
  return groups;
}

function tellsOutcome({ kind, lines }: Run): boolean {
  return kind === "item" && OUTCOME.test(lines[0]?.text ?? "");
}

function joinLines(lines: Line[]): string {
  const texts = lines.map(({ text }) => text);
  return texts.join("\n").trimEnd();
}

/** A run's text, sliced from the source after its bullet, hashes or first bar. */
function readRun({ kind, lines }: Run): Item {
  const first = lines[0] as Line;
  const lead = kind === "row" ? /^\s*\|?\s*/ : kind === "heading" ? /^\s*#*\s*/ : /^\s*/;
  const start = first.bullet ?? lead.exec(first.text)?.[0].length ?? 0;
  const item: Item = {
    text: joinLines(lines).slice(start).trimStart(),
    line: first.number,
    column: start + 1,
  };
  // A lone dash says "none". Any other bullet with nothing after it says nothing.
  if (item.text === "" && first.text.trim() === "-") item.text = "-";
  if (first.checked) item.checked = true;
  // A table of one column is a list.
  const columns = kind === "row" || kind === "header" ? splitCells(first).length : 0;
  if (columns > 1) item.columns = columns;
  if (kind !== "row") return item;
  const text = item.text.replace(/(?<!\\)\|$/, "").trimEnd();
  // The reason is whatever follows the first cell that is more than a row number.
  const cells = /^(?:\d+\s*\|)?(?:\\\||[^|])*\|/.exec(hideCode(text))?.[0];
  const reason = cells === undefined || /^\d+\s*\|$/.test(cells) ? "" : text.slice(cells.length).trim();
  return { ...item, text, ...(hasWords(reason) ? { reason } : {}) };
}

function splitValue(whole: Passage): Passage[] {
  const positionAt = createLocator(whole.text, whole);
  return splitInlineList(whole.text).map(({ text, offset }) => ({ text, ...positionAt(offset) }));
}
