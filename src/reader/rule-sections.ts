// Sorts the text outside the fields into what descendants inherit and what they are only told of.

import { type Fault, fault } from "../packet/fault.js";
import { collapseSpace, type Packet, type Passage, type RuleSection } from "../packet/model.js";
import { hasWords, saysNone } from "../text/phrases.js";
import { mayStateRule } from "../text/rule-words.js";
import { parseHeading } from "./markdown/headings.js";
import { verbatim } from "./markdown/items.js";
import { firstWritten, type Line, lineContent } from "./markdown/lines.js";
import { isMarkedAsNote, plainTitle, type SectionNames } from "./markdown/names.js";
import type { Section } from "./markdown/outline.js";
import { guessField, LABEL_DEPTH, parseTitle } from "./markdown/titles.js";

/** A title and the lines up to the next one, or up to the next of its own rank if it is `whole`. */
interface Part {
  title: string;
  depth: number;
  line: number;
  /** The titles above it, and its own. */
  path: string[];
  lines: Line[];
  /** What its title or its last words say holds for its subsections too. */
  whole?: "rules" | "note";
}

/** Titles of working agreements, decisions and warnings, which stand for no field. */
const AGREEMENTS =
  /\b(?:rules?|conventions?|agreements?|preferences|etiquette|principles|polic(?:y|ies)|guidelines|requirements|instructions|warnings?|caveats|important|(?<!open |pending )decisions?|decided|working.style|how (?:we|to) work|working with)\b|(?<!待)决策|规[则范]|原则|偏好|协作|要求|注意|警告|经验|契约|边界/;
const BOLD_LINE = /^(\*\*|__)[^*_]{1,80}\1[:：]?\s*$/;
const INTRODUCES = /[:：]\W*$|\b(?:following|below)\b|[以如]下|下[面列]/i;
const MAX_OPENING = 80;

export function sortSections(
  sections: Section[],
  otherKeys: Passage[],
  names: SectionNames,
): Pick<Packet, "ruleSections" | "localSections"> {
  const ruleSections: RuleSection[] = [];
  const localSections: Packet["localSections"] = [];
  const seen = new Map<string, number>();
  /** A waiver names a section by its title, so no two may share one. */
  const inherit = (title: string, text: string, line: number): void => {
    const count = (seen.get(title) ?? 0) + 1;
    seen.set(title, count);
    ruleSections.push({ title: count > 1 ? `${title} (${count})` : title, text, line });
  };

  for (const { text, line } of otherKeys) {
    const title = text.split(/[:：]/, 1)[0] ?? "";
    if (suggestsRules(title.replace(/^x[-_]/i, ""), names) || mayStateRule(text)) inherit(title, text, line);
  }
  for (const { title: own, path, lines, line, whole } of splitIntoParts(sections, names)) {
    const text = verbatim(lines)?.text ?? "";
    const title = path.join(" › ") || own || opening(text);
    // A heading with nothing under it may be a rule itself.
    const isEmpty =
      saysNone(text.trim()) === "bare" || !(hasWords(text) || whole === "rules" || mayStateRule(own));
    if (isEmpty) continue;
    if (whole ? whole === "rules" : holdsRules(own, lines, names)) inherit(title, text, line);
    else localSections.push({ title, line });
  }
  return { ruleSections, localSections };
}

function splitIntoParts(sections: Section[], names: SectionNames): Part[] {
  const parts: Part[] = [];
  const first = sections.find(({ name, lines }) => name || firstWritten(lines));
  const cutsAt = new Set(sections.flatMap(({ cutsConstraints, line }) => (cutsConstraints ? line : [])));
  let open: Part[] = [];
  const start = (part: Part): void => {
    parts.push(part);
    open.push(part);
  };
  const lines = sections.flatMap((section) => (section.name ? [] : section.lines));
  for (const [index, line] of lines.entries()) {
    // A tag's section takes no heading that follows its closing tag.
    const closed = open.find(({ title }) => title[0] === "<" && line.text === title.replace("<", "</"));
    if (closed) closed.depth = Infinity;
    // What GitHub shows as more constraints goes on to the next heading that GitHub shows.
    const goesOn = line.informal && cutsAt.has(open.at(-1)?.line ?? 0);
    const isInItem = line.indent >= 2 && !cutsAt.has(line.number);
    const heading = goesOn || isInItem ? undefined : partTitle(line, lines[index - 1]);
    if (heading) open = open.filter(({ depth }) => depth < heading.depth && !cutsAt.has(line.number));
    const above = open.at(-1);
    if (heading && above && !above.whole && above === parts.at(-1) && introducesRules(above))
      above.whole = "rules";
    if (above && (!heading || above.whole)) {
      if (line.role !== "underline" || above.lines.length > 0) above.lines.push(line);
    } else if (heading) {
      const { title, depth } = heading;
      // The file's own title names its subject, and says nothing of the sections below it.
      const isFileTitle = depth === 1 && title[0] !== "<" && line === firstWritten(first?.lines ?? []);
      const isRules = !isFileTitle && (suggestsRules(title, names) || cutsAt.has(line.number));
      const whole = isMarkedAsNote(title) ? "note" : isRules ? "rules" : undefined;
      const path = isFileTitle ? [] : [...(above?.path.map(opening) ?? []), title];
      start({ title, depth, line: line.number, path, lines: [], whole });
    } else if (line.role !== "blank") {
      start({ title: "", depth: Infinity, line: line.number, path: [], lines: [line] });
    }
  }
  return parts;
}

/** A heading, or a bold line that stands for one. */
function partTitle(line: Line, before?: Line): { title: string; depth: number } | undefined {
  const isBold = line.role === "text" && before?.role !== "text" && BOLD_LINE.test(line.text);
  if (!isBold || mayStateRule(line.text)) return parseHeading(line);
  return { title: line.text.replace(/\*\*|__/g, "").replace(/[:：]?\s*$/, ""), depth: LABEL_DEPTH };
}

function suggestsRules(title: string, names: SectionNames): boolean {
  const field = guessField(title, names);
  if (field === "constraints" || field === "ruled_out") return true;
  return AGREEMENTS.test(plainTitle(title.slice(0, 160))) || mayStateRule(title);
}

function holdsRules(title: string, lines: Line[], names: SectionNames): boolean {
  const labels = lines.flatMap((line) => parseTitle(line, names)?.title ?? []);
  // A long label is the start of a sentence, and is judged as one.
  return (
    mayStateRule(lines.map(({ text }) => text).join("\n")) ||
    [title, ...labels.filter((label) => label.length <= 40)].some((each) => suggestsRules(each, names))
  );
}

/** "Never do any of the following:", with subsections for its list. */
function introducesRules({ lines }: Part): boolean {
  const last = lines.findLast(({ role }) => role !== "blank");
  return last !== undefined && INTRODUCES.test(last.text.slice(-200)) && mayStateRule(lineContent(last));
}

/** Every subsection repeats the titles above it, so those are kept short too. */
function opening(text: string): string {
  const characters = [...collapseSpace(text.slice(0, 4 * MAX_OPENING))];
  return characters.slice(0, MAX_OPENING).join("") + (characters.length > MAX_OPENING ? "…" : "");
}

/** The task, the criteria and the history are about one packet, so a title of rules inside them cannot travel. */
export function findNotInherited({ name, lines }: Section, names: SectionNames): Fault[] {
  if (name !== "task_summary" && name !== "acceptance_criteria" && name !== "history") return [];
  return lines.flatMap((line) => {
    const { title = "", value } = parseTitle(line, names) ?? {};
    const field = value === "" && !isMarkedAsNote(title) ? guessField(title, names) : undefined;
    return field === "constraints" || field === "ruled_out"
      ? fault(line.number, { kind: "section-not-inherited", title, inside: name })
      : [];
  });
}
