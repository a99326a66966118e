import { createLocator } from "../../packet/fault.js";
import type { Item, Passage } from "../../packet/model.js";
import { countSentences, hasWords, hideCode, saysNone, splitOnSemicolons } from "../../text/phrases.js";
import type { Line } from "./blocks.js";
import type { Section } from "./outline.js";

export interface Content {
  items: Item[];
  notes: Passage[];
  /** A paragraph that stands in for a list. */
  narrative?: Passage & { sentences: number };
}

/** Consecutive lines that belong together. */
interface Block {
  kind: "value" | "item" | "row" | "header" | "subheading" | "paragraph" | "code";
  lines: Line[];
  /** Its first line's index in the section. */
  start?: number;
  /** A horizontal rule sets it apart from the blocks above, as it does a footer. */
  setApart?: boolean;
}

const NARRATIVE_SENTENCES = 3;
/** Marks that open an item and stay in its text, since they may mean something: `✅`, `一、`, `a)`, `1.x`, `-f`. */
const OWN_MARK =
  /^\s*(?:\p{Extended_Pictographic}|[☐✓✗]|\d\ufe0f?\u20e3|[(（]?[一二三四五六七八九十]{1,2}[、)）]|\(?[a-h]\) |\d{1,2}(?:、|[.)][A-Za-z])|-[A-Za-z]|>\s?[-*+] )/u;
/** The same for labels that count: `A1.`, `**AC-1**`, `a.`, `1.1`, and a checkbox without a bullet. */
const OWN_LABEL =
  /^\s*(?:[A-Z]{1,3}-?\d{1,3}[.:：)）、]|\*\*[A-Z]{1,3}-?\d{1,3}\b|[a-hA-H][.)] |\d{1,2}\.\d{1,2}\.? |\[[ xX]\] )/;
const STARTS_ANEW = /^\s*(\[For context\]|<details|<summary|(\*\*|__)[^*_]{1,80}\2[:：]?\s*$)/i;
const BOLD_LEAD = /^\s*\*\*[^*]{1,80}(?:[:：]\*\*|\*\*[:：])/;
const CHECKBOX = /^\[([ xX])\](?:\s+|$)/;

/** Sorts a section's text into items and the notes around them. */
export function contentOf(section: Section): Content {
  const blocks = blocksOf(section);
  const content: Content = { items: [], notes: section.title ? [section.title] : [] };
  const addProse = (passage: Passage): void => {
    content.items.push(passage);
    const sentences = countSentences(passage.text);
    if (sentences >= NARRATIVE_SENTENCES) content.narrative ??= { ...passage, sentences };
  };

  const groups = bySubheading(blocks);
  const anyListed = blocks.some(isListed);
  const opensWithNone = saysNone(blocks[0]?.lines[0]?.text.trim() ?? "") === "bare";
  // Paragraphs are the items only where nothing else is.
  const isProse = !anyListed && groups.length === 1 && !section.value;
  for (const [index, group] of groups.entries()) {
    const [first] = group;
    const depthOf = (block: Block | undefined): number => block?.lines[0]?.depth ?? 0;
    const leadsOthers = group.some(isListed) || depthOf(groups[index + 1]?.[0]) > depthOf(first);
    if (first?.kind === "subheading" && !leadsOthers) {
      // With no list below it, a subheading is itself the item, and its text the detail.
      const detail = group.slice(1).map((block) => passageOf(block).text);
      const whole = sliceOf(section, group);
      content.items.push(detail.length > 0 ? { ...whole, reason: detail.join("\n\n") } : whole);
      continue;
    }
    for (const block of group) {
      const passage = block.kind === "value" ? labelValue(section, block) : passageOf(block);
      const introduces = /[:：]$/.test(passage.text) && block !== blocks.at(-1);
      const isAfterword = block.setApart || (opensWithNone && block !== first);
      if (block.kind === "item") content.items.push(...itemOf(block));
      else if (block.kind === "row") content.items.push(...rowOf(block));
      else if (block.kind === "value" && !introduces) {
        for (const part of partsOf(passage)) addProse(part);
      } else if (block.kind === "paragraph" && isProse && !introduces && !isAfterword) {
        addProse(passage);
      } else content.notes.push(passage);
    }
  }
  return content;
}

/** A section's text in pieces, for the sections that are not lists. */
export function passagesOf(section: Section): Passage[] {
  const passages = blocksOf(section).flatMap((block) => {
    if (block.kind === "value") return labelValue(section, block);
    return block.kind === "item" ? itemOf(block) : passageOf(block);
  });
  return section.title ? [section.title, ...passages] : passages;
}

/** Lines exactly as written, less the blank ones at either end. */
export function verbatim(lines: Line[]): Passage | undefined {
  const first = lines.findIndex((line) => line.role !== "blank");
  const line = lines[first]?.number;
  return line === undefined ? undefined : { text: joined(lines.slice(first)), line, column: 1 };
}

function isListed(block: Block): boolean {
  return block.kind === "item" || block.kind === "row";
}

function blocksOf(section: Section): Block[] {
  const blocks: Block[] = section.value ? [{ kind: "value", lines: [] }] : [];
  let open = blocks[0];
  let gap: Line[] = [];
  let setApart = false;
  for (const [start, line] of section.lines.entries()) {
    if (line.role === "blank") {
      gap.push(line);
      continue;
    }
    if (open && continues(open, line, gap.length > 0)) {
      for (const each of [...gap, line]) open.lines.push(each);
    } else if (line.role === "rule" || line.role === "underline") {
      open = undefined;
      setApart = blocks.length > 0;
    } else {
      open = { kind: kindOf(line), lines: [line], start, setApart };
      blocks.push(open);
    }
    gap = [];
  }
  return blocks;
}

function kindOf({ role, bullet }: Line): Block["kind"] {
  if (bullet !== undefined) return "item";
  if (role === "heading") return "subheading";
  return role === "row" || role === "header" || role === "code" ? role : "paragraph";
}

function continues({ kind, lines }: Block, line: Line, afterGap: boolean): boolean {
  const isItem = line.bullet !== undefined;
  if (kind === "item" && line.indent >= (lines[0]?.indent ?? 0) + (isItem || afterGap ? 2 : 1)) return true;
  if (isItem || kind === "row" || kind === "header" || kind === "subheading") return false;
  // Code right below a sentence belongs to it.
  if (line.role === "code") return !afterGap || kind === "paragraph";
  const opening = lines[0]?.text ?? "";
  const isSibling = (mark: RegExp): boolean => mark.test(line.text) && mark.test(opening);
  const isIntroduced = (mark: RegExp): boolean =>
    lines.length === 1 && mark.test(line.text) && /[:：]\s*$/.test(opening);
  const opensItem =
    kind === "paragraph" &&
    ([OWN_MARK, OWN_LABEL, BOLD_LEAD].some(isSibling) || [OWN_MARK, OWN_LABEL].some(isIntroduced));
  const startsAnew = opensItem || STARTS_ANEW.test(line.text);
  return line.role === "text" && !afterGap && !startsAnew && lines.at(-1)?.role !== "code";
}

function bySubheading(blocks: Block[]): Block[][] {
  const groups: Block[][] = [[]];
  for (const block of blocks) {
    if (block.kind === "subheading") groups.push([]);
    groups.at(-1)?.push(block);
  }
  return groups;
}

function joined(lines: Line[]): string {
  return lines
    .map((line) => line.text)
    .join("\n")
    .trimEnd();
}

function from(lines: Line[], offset: number): Passage {
  return { text: joined(lines).slice(offset), line: lines[0]?.number ?? 1, column: offset + 1 };
}

function passageOf({ kind, lines }: Block): Passage {
  const lead = kind === "subheading" ? /^\s*#*\s*/ : /^\s*/;
  return from(lines, lead.exec(lines[0]?.text ?? "")?.[0].length ?? 0);
}

function sliceOf(section: Section, blocks: Block[]): Passage {
  const start = blocks[0]?.start ?? 0;
  const end = section.lines.indexOf(blocks.at(-1)?.lines.at(-1) as Line, start);
  return passageOf({ kind: "subheading", lines: section.lines.slice(start, end + 1) });
}

function labelValue(section: Section, wrapped: Block): Passage {
  const value = section.value as Passage;
  return { ...value, text: `${value.text}\n${joined(wrapped.lines)}`.trimEnd() };
}

function partsOf(whole: Passage): Passage[] {
  const moveTo = createLocator(whole.text, whole);
  return splitOnSemicolons(whole.text).map(({ text, offset }) => ({ text, ...moveTo(offset) }));
}

function itemOf({ lines }: Block): Item[] {
  const first = lines[0] as Line;
  const box = CHECKBOX.exec(first.text.slice(first.bullet));
  const item = from(lines, (first.bullet ?? 0) + (box?.[0].length ?? 0));
  const text = item.text.trimStart();
  // A lone dash says "none". Any other bullet with nothing after it says nothing.
  if (text === "") return first.text.trim() === "-" ? [{ ...item, text: "-" }] : [];
  return [{ ...item, text, ...(box?.[1]?.trim() ? { checked: true } : {}) }];
}

function rowOf({ lines }: Block): Item[] {
  const lead = /^\s*\|?\s*/.exec(lines[0]?.text ?? "")?.[0] ?? "";
  const row = from(lines, lead.length);
  const text = row.text.replace(/(?<!\\)\|$/, "").trimEnd();
  if (!/[^\s|]/.test(text)) return [];
  // The reason is whatever follows the first cell that is more than a row number.
  const cells = /^(?:\d+\s*\|)?(?:\\\||[^|])*\|/.exec(hideCode(text))?.[0];
  const reason = cells === undefined || /^\d+\s*\|$/.test(cells) ? "" : text.slice(cells.length).trim();
  return [{ ...row, text, ...(hasWords(reason) ? { reason } : {}) }];
}
