// Titles that open no field, and what they suggest.

import type { FieldName } from "../../packet/model.js";
import { parseHeading } from "./headings.js";
import { parseLabel } from "./labels.js";
import type { Line } from "./lines.js";
import { plainTitle, type SectionNames } from "./names.js";

export type Title = { title: string; depth: number; value: string; line: Line };

/** A label counts as a title below every heading. */
export const LABEL_DEPTH = 8;
/** Words by which a title may or may not mean a field. */
const HINTS: [FieldName, RegExp][] = [
  [
    "constraints",
    /\b(?:constraint(?:s|$)|restrictions?|guardrails?|invariants|non-?goals|non-?negotiables?)\b/,
  ],
  ["constraints", /\b(?:red lines?|prohibit\w*|forbidden|off.limits|(?:out of|not in) scope)\b/],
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
