// Sections that a label opens. Unlike a heading, a label does not say where its section ends.

import type { Passage } from "../../packet/model.js";
import { saysNone } from "../../text/phrases.js";
import type { Line } from "./blocks.js";
import type { NameMatch, SectionNames } from "./names.js";
import type { Section } from "./outline.js";

export interface Label extends Partial<NameMatch> {
  title: string;
  value: Passage;
  bold: boolean;
}

interface Labelled {
  section: Section;
  opener: Line;
}

const BOLD_LABEL = /^([^\p{L}*_]{0,8}(\*\*|__)(.{1,120}?)\2(?:\s?[(（][^()（）]{1,60}[)）])?)\s*([:：])?\s*/u;
const PLAIN_LABEL = /^([^:：`]{1,120})[:：]\s*/;
const NUMBERED = /^\s*(?:\d+[.)、．]|[一二三四五六七八九十]+、)/;
/** A few words that could be a title, and are unlikely to be the rest of a wrapped sentence. */
const TITLE_WORDS = /^(?:[A-Z][a-z]+(?: [A-Za-z]+){0,2}|\p{sc=Han}{2,6})$/u;
/** Labels for a detail of the item above. */
const DETAIL = /^\W*(?:reason|why|source|evidence|except|note|原因|理由|来源|依据|证据|例外|注意|说明)/i;

/** Words that open a constraint. */
const IMPERATIVE =
  /^[\s*_]*(?:(?:do not|don't|never|must|always|avoid|only)\b|不[要得能可许准]|禁止|严禁|必须|只[能许]|请勿)/i;

/** Anything shaped like a label; `section` is set when its name is a known one. */
export function labelIn(line: Line, names: SectionNames): Label | undefined {
  const start = line.bullet ?? line.text.search(/\S/);
  const content = line.text.slice(start).trimEnd();
  if (content.startsWith(">") || content.startsWith("|")) return undefined;
  const label = (length: number, title: string, bold: boolean): Label => ({
    ...names.match(title),
    title,
    bold,
    value: { text: content.slice(length), line: line.number, column: start + length + 1 },
  });
  const bold = BOLD_LABEL.exec(content);
  if (bold && (bold[4] || /[:：]\s?$/.test(bold[3] ?? "") || bold[0] === content)) {
    return label(bold[0].length, bold[1] ?? "", true);
  }
  const plain = PLAIN_LABEL.exec(content);
  return plain ? label(plain[0].length, plain[1] ?? "", false) : undefined;
}

/** A name alone on its line, such as `一、结论`, where the lines around it make it a title. */
export function bareName(lines: Line[], index: number, names: SectionNames): Label | undefined {
  const [before, line, after] = [lines[index - 1], lines[index] as Line, lines[index + 1]];
  const standsAlone = (before === undefined || before.role === "blank") && !/[.。]$/.test(line.text);
  const isTitle =
    leadsList(lines, index) || (line.bullet === undefined && (after?.role === "rule" || standsAlone));
  const title = line.text.slice(line.bullet).trim();
  const match = isTitle && !/^[>|]/.test(title) ? names.match(title) : undefined;
  return match && { ...match, title, bold: false, value: { text: "", line: line.number, column: 1 } };
}

export function nextWritten(lines: Line[], index: number): Line | undefined {
  let next = index + 1;
  while (lines[next]?.role === "blank") next++;
  return lines[next];
}

function leadsList(lines: Line[], index: number): boolean {
  const line = lines[index] as Line;
  const next = nextWritten(lines, index);
  if (next?.bullet === undefined) return false;
  return line.bullet === undefined || next.indent >= line.indent + 2 || outranks(line, next);
}

/** People leave the bullets below `1. 结论` unindented. */
function outranks(title: Line, item: Line): boolean {
  return NUMBERED.test(title.text) && !NUMBERED.test(item.text);
}

function firstWritten({ lines }: Section): Line | undefined {
  return lines.find((line) => line.role !== "blank");
}

export function endsBullet({ section, opener }: Labelled, line: Line, before: Line | undefined): boolean {
  if (line.role === "blank" || line.indent >= opener.indent + (line.bullet === undefined ? 1 : 2))
    return false;
  if (line.role === "heading" || line.role === "rule") return true;
  if (line.bullet === undefined && before?.role !== "blank") return false;
  if (section.value) return true;
  // After a label with nothing of its own, what follows at the same level is its content, up to the next title.
  const first = firstWritten(section);
  if (!first) return false;
  if (first.indent > opener.indent) return true;
  return outranks(opener, first) ? NUMBERED.test(line.text) : /^.{1,30}[:：]\**\s*$/.test(line.text);
}

/** `**Next steps:**` ends a field that a label opened, or its items would be taken for the field's. */
export function endsLabel(
  { section, opener }: Labelled,
  lines: Line[],
  index: number,
  names: SectionNames,
): boolean {
  const line = lines[index] as Line;
  const firstLine = firstWritten(section);
  const first = section.value?.text ?? firstLine?.text.trim();
  if (line.bullet !== undefined || first === undefined) return false;
  if (section.name === "constraints" && IMPERATIVE.test(line.text)) return false;
  const label = labelIn(line, names);
  if (!label) {
    // Where titles are bare words, the next one looks like this section's own.
    const isShort = line.text.length <= 30 && !/[.。;；]\s*$/.test(line.text);
    const isAlike = NUMBERED.test(opener.text)
      ? NUMBERED.test(line.text) && !NUMBERED.test(first)
      : lines[index - 1]?.role === "blank" && leadsList(lines, index);
    return isShort && isAlike && !labelIn(opener, names);
  }
  if (label.value.text === "") return label.bold || label.title.length <= 30;
  if (saysNone(first)) return label.bold || label.title.length <= 30;
  // Ruled-out paths and turns of history look like labels themselves, and so may any field's unbulleted items.
  const listsLabels = !section.value && firstLine?.bullet === undefined && labelIn(firstLine as Line, names);
  if (listsLabels || DETAIL.test(label.title.replaceAll("*", ""))) return false;
  const isDialogue = section.name === "ruled_out" || section.name === "history";
  return label.bold || (section.value !== undefined && !isDialogue && TITLE_WORDS.test(label.title));
}
