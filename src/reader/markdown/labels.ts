// Sections that a label opens. Unlike a heading, a label does not say where its section ends.

import { saysNone } from "../../text/phrases.js";
import { firstWritten, type Line, lineContent } from "./lines.js";
import type { NameMatch, SectionNames } from "./names.js";
import type { Scope } from "./outline.js";

export interface Label extends Partial<NameMatch> {
  title: string;
  /** What follows the colon on the label's own line. */
  value: string;
  bold: boolean;
}

const BOLD_LABEL = /^([^\p{L}*_]{0,8}(\*\*|__)(.{1,120}?)\2(?:\s?[(（][^()（）]{1,60}[)）])?)\s*([:：])?\s*/u;
const PLAIN_LABEL = /^([^:：`]{1,120})[:：]\s*/;
const NUMBERED = /^\s*(?:\d+[.)、．]|[一二三四五六七八九十]+、)/;
/** A few words that could be a title, and are unlikely to be the rest of a wrapped sentence. */
const TITLE_WORDS = /^(?:[A-Z][a-z]+(?: [A-Za-z]+){0,2}|\p{sc=Han}{2,6})$/u;
/** Labels for a detail of the item above. */
const DETAIL = /^\W*(?:reason|why|source|evidence|except|note|原因|理由|来源|依据|证据|例外|注意|说明)/i;
/** `Verified: 2026-11-02` and `Confirmed: yes | Owner: ann` are about the file, though these words also name fields. */
const METADATA_TITLE =
  /verified|confirmed|rejected|findings|acceptance|[验驗][证證收]|[确確][认認]|否[决決]|[发發][现現]/i;
const METADATA_VALUE =
  /^(?:\d{4}[-/年.]\d\d?[-/月.]\d\d?日?(?:[ T][\d:]+Z?)?(?: by \S+| ?[(（].{1,30}[)）])?|yes|no|true|false|是|否)\.?$|^.{1,40}?(?:\s[|·]\s|｜|\s(?=\*\*))[^:：|]{1,24}[:：]/i;
/** Words that open a constraint. */
const IMPERATIVE =
  /^[\s*_]*(?:(?:do not|don't|never|must|always|avoid|only)\b|不[要得能可许准]|禁止|严禁|必须|只[能许]|请勿)/i;

/** Anything shaped like a label; `section` is set when its name is a known one. */
export function parseLabel(line: Line, names: SectionNames): Label | undefined {
  const content = line.text.slice(line.bullet).trim();
  if (content.startsWith(">") || content.startsWith("|")) return undefined;
  const inBold = BOLD_LABEL.exec(content);
  const bold = !!inBold && (!!inBold[4] || /[:：]\s?$/.test(inBold[3] ?? "") || inBold[0] === content);
  const [opening, title] = (bold ? inBold : PLAIN_LABEL.exec(content)) ?? [];
  if (opening === undefined || title === undefined) return undefined;
  const value = content.slice(opening.length);
  const isMetadata = METADATA_TITLE.test(title) && METADATA_VALUE.test(value);
  return { ...(isMetadata ? undefined : names.match(title)), title, value, bold };
}

/** `发现：2026-11-02，值班巡检` says when, where it stands beside a line such as `状态：已修复`. */
export function isDatedMetadata(label: Label, lines: Line[], index: number, names: SectionNames): boolean {
  if (!METADATA_TITLE.test(label.title) || !/^\d{2,4}[-/年月.]\d\d?[-/月日.]/.test(label.value)) return false;
  return [lines[index - 1], lines[index + 1]].some((line) => {
    const beside = line?.role === "text" ? parseLabel(line, names) : undefined;
    return beside?.value && !beside.section;
  });
}

/** A name alone on its line, such as `一、结论`, where the lines around it make it a title. */
export function parseBareName(lines: Line[], index: number, names: SectionNames): Label | undefined {
  const [before, line, after] = [lines[index - 1], lines[index] as Line, lines[index + 1]];
  const standsAlone = (before === undefined || before.role === "blank") && !/[.。]$/.test(line.text);
  const isTitle =
    leadsList(lines, index) || (line.bullet === undefined && (after?.role === "rule" || standsAlone));
  const title = line.text.slice(line.bullet).trim();
  const match = isTitle && !/^[>|]/.test(title) ? names.match(title) : undefined;
  return match && { ...match, title, bold: false, value: "" };
}

function leadsList(lines: Line[], index: number): boolean {
  const line = lines[index] as Line;
  const next = firstWritten(lines, index + 1);
  if (next?.bullet === undefined) return false;
  return line.bullet === undefined || next.indent >= line.indent + 2 || outranks(line, next);
}

/** People leave the bullets below `1. 结论` unindented. */
function outranks(title: Line, item: Line): boolean {
  return NUMBERED.test(title.text) && !NUMBERED.test(item.text);
}

export function endsBulletSection({ section, opener }: Scope, line: Line, before?: Line): boolean {
  if (line.role === "blank" || line.indent >= opener.indent + (line.bullet === undefined ? 1 : 2))
    return false;
  if (line.role === "heading" || line.role === "rule") return true;
  if (line.bullet === undefined && before?.role !== "blank") return false;
  if (section.value) return true;
  // After a label with nothing of its own, what follows at the same level is its content, up to the next title.
  const first = firstWritten(section.lines);
  if (!first) return false;
  if (first.indent > opener.indent || first.number === opener.number) return true;
  return outranks(opener, first) ? NUMBERED.test(line.text) : /^.{1,30}[:：]\**\s*$/.test(line.text);
}

/** `**Next steps:**` ends a field that a label opened, or its items would be taken for the field's. */
export function endsLabelSection(scope: Scope, lines: Line[], index: number, names: SectionNames): boolean {
  const [{ section, opener }, line] = [scope, lines[index] as Line];
  const firstLine = firstWritten(section.lines);
  const first = section.value ? lineContent(section.value) : firstLine?.text.trim();
  if (line.bullet !== undefined || first === undefined) return false;
  if (section.name === "constraints" && IMPERATIVE.test(line.text)) return false;
  // A label above a code block is about that block. After constraints, more text is safer inherited.
  const isCodeOnly = firstLine?.role === "code" && !section.value;
  if (isCodeOnly && /^(?:conclusions|to_verify|ruled_out)$/.test(section.name ?? "")) return true;
  const label = parseLabel(line, names);
  if (!label) {
    // Where titles are bare words, the next one looks like this section's own.
    const isShort = line.text.length <= 30 && !/[.。;；]\s*$/.test(line.text);
    const isAlike = NUMBERED.test(opener.text)
      ? NUMBERED.test(line.text) && !NUMBERED.test(first)
      : lines[index - 1]?.role === "blank" && leadsList(lines, index);
    return isShort && isAlike && !parseLabel(opener, names);
  }
  if (label.value === "" || saysNone(first)) return label.bold || label.title.length <= 30;
  // Ruled-out paths and turns of history look like labels themselves, and so may any field's unbulleted items.
  const listsLabels =
    !section.value && firstLine?.bullet === undefined && parseLabel(firstLine as Line, names);
  if (listsLabels || DETAIL.test(label.title.replaceAll("*", ""))) return false;
  const isDialogue = section.name === "ruled_out" || section.name === "history";
  return label.bold || (section.value !== undefined && !isDialogue && TITLE_WORDS.test(label.title));
}
