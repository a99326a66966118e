// Only constraints and ruled-out paths reach a packet's descendants. This rule finds those that stand elsewhere.

import { type Fault, fault } from "../packet/fault.js";
import type { FieldName } from "../packet/model.js";
import { saysNone } from "../text/phrases.js";
import { prohibits } from "../text/prohibitions.js";
import { parseHeading } from "./markdown/headings.js";
import { parseLabel } from "./markdown/labels.js";
import { firstWritten, type Line, lineContent } from "./markdown/lines.js";
import { isMarkedAsNote, plainTitle, type SectionNames } from "./markdown/names.js";
import type { Section } from "./markdown/outline.js";

type Title = { title: string; depth: number; value: string; line: Line };

/** A label counts as a title below every heading. */
const LABEL_DEPTH = 8;
const CODE_COMMENT = /(?:^|\s)(?:#|\/\/|\/\*|--\s|<!--|←|<-\s)(.*)/;
/** Words by which a title may or may not mean a field. */
const HINTS: [FieldName, RegExp][] = [
  [
    "constraints",
    /\b(?:constraint(?:s|$)|restrictions?|guardrails?|invariants|non-?goals|non-?negotiables?)\b/,
  ],
  ["constraints", /\b(?:red lines?|prohibit\w*|forbidden|off.limits|(?:out of|not in) scope|depends on)\b/],
  ["constraints", /\b(?:never|avoid|must|don'ts|not to|(?:do not|don't)(?! forget| know| work))\b/],
  ["constraints", /(?:^|(?:hard|ground|house|golden|standing|working|safety|critical|key|and|&) )rules?\b/],
  [
    "constraints",
    /约束(?:$|\P{sc=Han}|[与和及条])|禁[止区令忌]|严禁|[红底]线|铁[律则]|硬(?:性|规)|^规则|规矩/u,
  ],
  [
    "constraints",
    /[纪记]律|守则|非目标|注意事项|不[要得许准做]|不[可能][做改动碰违破]|别[再做改动碰]|勿|必须/,
  ],
  [
    "ruled_out",
    /\b(?:alternatives|dead.ends?|ruled.out|rejected|abandoned|tried|traps?|gotchas?|pitfalls?)\b/,
  ],
  ["ruled_out", /\b(?:lessons|(?:didn't|did not|doesn't) work|failed (?:approach|attempt|experiment))/],
  ["ruled_out", /已排除|排除的|否决|放弃|[试踩]过|失败的?(?:尝试|方案)|弯路|坑|教训|备选方案/],
  ["to_verify", /\b(?:risks|known issues|assumptions)\b|风险|已知问题/],
  ["conclusions", /\b(?:status|current state|decisions)\b|结论$|现状|当前状态|决策/],
];

/** The heading or label on a line, and the text that follows a label's colon. */
export function parseTitle(line: Line, names: SectionNames): Title | undefined {
  const heading = parseHeading(line);
  if (heading) return { ...heading, value: "", line };
  const label = line.role === "text" ? parseLabel(line, names) : undefined;
  // The bold type may go on past the colon.
  const [title = "", ...rest] = label?.title.replace(/\*\*|__/g, "").split(/[:：]/) ?? [];
  // Anything longer is a sentence with a colon in it.
  if (!label || title.replace(/[(（].*/, "").replace(/\p{sc=Han}/gu, "xxx").length > 40) return undefined;
  return { title: title.trim(), depth: LABEL_DEPTH, value: rest.join("").trim() + label.value, line };
}

/** The field that a title may stand for. */
export function guessField(title: string, names: SectionNames): string | undefined {
  const words = plainTitle(title.slice(0, 160));
  return names.match(title)?.section ?? HINTS.find(([, hint]) => hint.test(words))?.[0];
}

export function findNotInherited(section: Section, names: SectionNames): Fault[] {
  const { name, value, lines } = section;
  if (name === "constraints" || name === "ruled_out") return [];
  const titles = reportTitles(section, names);
  // The task, the criteria and the history are about this packet alone, so they may forbid what they like.
  if (titles.length > 0 || (name !== "conclusions" && name !== "to_verify")) return titles;
  return (value ? [value, ...lines] : lines)
    .filter((line, index, all) => lineProhibits(line, all[index - 1]) && !isMarkedAsNote(line.text))
    .map((line) => fault(line.number, { kind: "section-not-inherited/item", field: name }));
}

/** In code, only a comment speaks to the reader. */
function lineProhibits(line: Line, before?: Line): boolean {
  if (line.role === "code") return prohibits(CODE_COMMENT.exec(line.text)?.[1] ?? "");
  return prohibits(lineContent(line), before?.text);
}

/** Each title that may stand for an inherited field, and each that has a prohibition under it. */
function reportTitles({ name, lines, cutsConstraints }: Section, names: SectionNames): Fault[] {
  const faults: Fault[] = [];
  // The nearest title above, and one that was reported or marked as a note, which covers all that is under it.
  let [above, outer, settled]: (Title | undefined)[] = [];
  for (const [index, line] of lines.entries()) {
    const own = parseTitle(line, names);
    // A title with a bullet stands above its own item alone.
    if (above?.line.bullet !== undefined && line.bullet === undefined && /^\S/.test(line.text)) above = outer;
    if (own?.value === "") [above, outer] = [own, line.bullet === undefined ? own : outer];
    if (own?.value === "" && own.depth <= (settled?.depth ?? LABEL_DEPTH))
      settled = isMarkedAsNote(own.title) ? own : undefined;
    if (settled || line.role === "blank" || isMarkedAsNote(own?.title ?? "")) continue;

    const next = firstWritten(lines, index + (lines[index + 1]?.role === "underline" ? 2 : 1));
    const field =
      own && mayOpenField(own, next, name !== undefined) ? guessField(own.title, names) : undefined;
    const byTitle = field === "constraints" || field === "ruled_out";
    // A list that goes on after `</example>` was interrupted by that tag.
    const resumes = /^<\/[\p{L}_]+>\s*$/u.test(line.text) && above?.title[0] === "<" && next?.bullet;
    const forbids = !name && lineProhibits(line, lines[index - 1]);
    if (!byTitle && !forbids && !resumes && !(index === 0 && cutsConstraints)) continue;
    const place = byTitle ? own : (above ?? own);
    if (!place) continue;
    const problem = { title: place.title, prohibitionAt: forbids && !byTitle ? line.number : undefined };
    faults.push(
      fault(place.line.number, {
        kind: "section-not-inherited",
        ...problem,
        field: byTitle ? field : "constraints",
      }),
    );
    if (place.value === "") settled = place;
  }
  return faults;
}

function mayOpenField(
  { title, depth, value, line }: Title,
  next: Line | undefined,
  inField: boolean,
): boolean {
  // In a field or below an item, `Rejected: 3 of 10` is a detail. `Depends on: x` has a finding of its own.
  if (value) return !inField && line.indent < 2 && !saysNone(value) && !/^depends.on$/i.test(title);
  // The file's own title names its subject, whatever words it has.
  const isFileTitle = depth === 1 && next?.bullet === undefined && !title.startsWith("<");
  return next !== undefined && !isFileTitle && !saysNone(lineContent(next));
}
