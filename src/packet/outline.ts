import type { Line } from "./blocks.js";
import type { Position } from "./fault.js";
import type { Passage, SectionName } from "./model.js";
import type { NameMatch, SectionNames } from "./names.js";
import { hasWords, saysNone } from "./phrases.js";

/** A run of body lines under one heading or label. One without a name is not a known section. */
export interface Section extends Position {
  name?: SectionName;
  /** The heading or label, when it says more than the name. */
  title?: Passage;
  /** What follows the colon on a label's own line. */
  value?: Passage;
  lines: Line[];
}

interface Label extends Partial<NameMatch> {
  title: string;
  value: Passage;
  bold: boolean;
}

/** An open section, and how far it reaches. */
type Scope = { section: Section } & (
  | { by: "heading"; depth: number }
  | { by: "bullet"; indent: number }
  | { by: "label" }
);

const BOLD_LABEL = /^([^\p{L}*_]{0,8}(\*\*|__)(.{1,120}?)\2(?:\s?[(（][^()（）]{1,60}[)）])?)\s*([:：])?\s*/u;
const PLAIN_LABEL = /^([^:：`]{1,120})[:：]\s*/;
/** Lines that only fold a section away. */
const FOLD = /^\s*(?:<\/?details(?: open)?>\s*)+$/i;
const SUMMARY = /^\s*(?:<details(?: open)?>\s*)?<summary>(.{1,160})<\/summary>\s*$/i;

/** Cuts the body into sections. Every line ends up in exactly one, or is the name that opens it. */
export function outline(lines: Line[], names: SectionNames): Section[] {
  const headed = new Set(
    lines.map((line) => (line.role === "heading" ? names.match(titleOf(line))?.section : undefined)),
  );
  const sections: Section[] = [];
  let scope: Scope | undefined;
  /** The section that a bulleted label interrupted. */
  let interrupted: Scope | undefined;
  /** The indentation of the list item that is open, whose children are never labels. */
  let itemIndent: number | undefined;

  const open = (line: Line, match: Partial<NameMatch> = {}, title = ""): Section => {
    const at = { line: line.number, column: 1 };
    const section: Section = { ...at, name: match.section, lines: [] };
    if (match.telling) section.title = { ...at, text: title };
    sections.push(section);
    itemIndent = undefined;
    return section;
  };

  for (const [index, line] of lines.entries()) {
    if (line.role === "text" && FOLD.test(line.text)) continue;
    if (scope?.by === "bullet" && endsBullet(scope, line, lines[index - 1]))
      [scope, itemIndent] = [interrupted, undefined];
    const isChild = itemIndent !== undefined && line.indent >= itemIndent + 2;
    const summary = line.role === "text" ? SUMMARY.exec(line.text)?.[1]?.replace(/<\/?\w+>/g, "") : undefined;

    if (line.role === "heading" || summary) {
      const title = summary ?? titleOf(line);
      const depth = line.depth ?? 6;
      const match = names.match(title);
      const label = match ? undefined : labelIn({ ...line, text: title, bullet: undefined }, names);
      if (match) {
        scope = { by: "heading", depth, section: open(line, match, title) };
        continue;
      }
      if (label?.section && depth > 1) {
        scope = { by: "heading", depth, section: open(line, label, label.title) };
        // `## 约束：无` gives the value, and `## Constraints: production only` narrows the items below.
        scope.section.value = label.value;
        continue;
      }
      if (!isChild && !summary && !(scope?.by === "heading" && depth > scope.depth)) scope = undefined;
    } else if (line.role === "text" && !(isChild && (scope || line.bullet === undefined))) {
      const label = labelIn(line, names) ?? bareName(lines, index, names);
      // `- 结论: 太慢` among a section's items is one of them, if the conclusions have a heading of their own.
      const isItem =
        line.bullet !== undefined &&
        scope?.by === "heading" &&
        label?.value.text &&
        headed.has(label.section);
      if (label?.section && !isItem) {
        const section = open(line, label, label.title);
        if (label.value.text) section.value = label.value;
        if (scope?.by !== "bullet") interrupted = scope?.by === "heading" ? scope : undefined;
        scope =
          line.bullet === undefined
            ? { by: "label", section }
            : { by: "bullet", indent: line.indent, section };
        continue;
      }
      if (scope?.by === "label" && label && endsLabel(scope.section, line, label)) scope = undefined;
    }

    if (line.role !== "blank" && !isChild) itemIndent = line.bullet === undefined ? undefined : line.indent;
    const last = sections.at(-1);
    (scope?.section ?? (last && !last.name ? last : open(line))).lines.push(line);
  }
  return sections;
}

export function titleOf(heading: Line): string {
  const title = heading.text.trim().replace(/^#{1,6}/, "");
  return (title.endsWith("#") ? title.replace(/\s#{1,6}$/, "") : title).trim();
}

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
function bareName(lines: Line[], index: number, names: SectionNames): Label | undefined {
  const [before, line, after] = [lines[index - 1], lines[index] as Line, lines[index + 1]];
  const next = after?.role === "blank" ? lines[index + 2] : after;
  const leadsList =
    next?.bullet !== undefined && (line.bullet === undefined || next.indent >= line.indent + 2);
  const isTitle =
    leadsList ||
    (line.bullet === undefined &&
      (after?.role === "rule" || (before?.role === "blank" && !/[.。]$/.test(line.text))));
  const title = line.text.slice(line.bullet).trim();
  const match = isTitle && !/^[>|]/.test(title) ? names.match(title) : undefined;
  return match && { ...match, title, bold: false, value: { text: "", line: line.number, column: 1 } };
}

function endsBullet(scope: Scope & { by: "bullet" }, line: Line, before: Line | undefined): boolean {
  if (line.role === "blank" || line.indent >= scope.indent + (line.bullet === undefined ? 1 : 2))
    return false;
  if (line.role === "heading" || line.role === "rule") return true;
  const { value, lines } = scope.section;
  if (line.bullet === undefined && before?.role !== "blank") return false;
  // After a label with nothing of its own, what follows at the same level is its content.
  const first = lines.find((each) => each.role !== "blank");
  return value !== undefined || (first !== undefined && first.indent > scope.indent);
}

/** `**Next steps:**` ends a field that a label opened, or its items would be taken for the field's. */
function endsLabel(section: Section, line: Line, label: Label): boolean {
  const first = section.value?.text ?? section.lines.find((each) => hasWords(each.text))?.text;
  if (line.bullet !== undefined || first === undefined) return false;
  return (
    label.bold ||
    (label.title.length <= 30 && (label.value.text === "" || saysNone(first.trim()) !== undefined))
  );
}
