import { createReader } from "../check/project.js";
import { judge, type Verdict } from "../check/verdict.js";
import type { InlineComment } from "../github/review.js";
import { digest } from "../ledger/record.js";
import type { Review } from "../operations/review.js";
import { decode } from "../packet/decode.js";
import { readOne } from "../packet/tree.js";
import { fixFile } from "../reader/fix.js";
import { fenced } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import type { Language } from "../text/text.js";
import { commentWords, remarkText } from "../views/comment.js";

const MAX_LINES = 300;
const MAX_REMARKS_PER_LINE = 12;

/** A review holds a limited number of comments. Suggestions rank first, then blocking findings, then the rest. */
export type Remark = InlineComment & { rank: number };

/** One comment for each line of a packet that has findings or a mechanical fix, where the diff shows that line. */
export function buildRemarks(
  { path, findings, packet }: Verdict,
  { merged }: Review,
  hunks: [number, number][],
  language: Language,
): Remark[] {
  const { tree, config } = merged.project;
  if (hunks.length === 0 || findings.some(({ code }) => code === "unreadable" || code === "too-large"))
    return [];
  const bytes = readOne(tree, path);
  const { text } = decode(bytes);
  // To git a lone carriage return ends no line, so our line numbers would not be GitHub's.
  if (/\r(?!\n)/.test(text)) return [];
  const source = maskSecrets(text).split(/\r?\n/);

  const read = createReader(config);
  const { edits: fix, corrected: mended } = fixFile(bytes, (content) => read(path, content).faults);
  const isShown = (line: number): boolean => hunks.some(([first, last]) => first <= line && line <= last);
  // Deletions come in pairs, such as the two lines of a fence, and one alone would leave the file worse.
  const mayDelete = fix.every(({ line, replacement }) => replacement.length > 0 || isShown(line));
  const edits = fix.filter(({ replacement }) => replacement.length > 0 || mayDelete);
  const uncovered = judge(path, packet, mended, config).findings.filter(
    ({ fault }) =>
      !findings.some((known) => known.fault.line === fault.line && known.fault.kind === fault.kind),
  );
  const all = [...findings, ...uncovered];
  const lines = [
    ...edits,
    ...all.filter(({ blocks }) => blocks).map(({ fault }) => fault),
    ...all.map(({ fault }) => fault),
  ];

  return [...new Set(lines.map(({ line }) => line))]
    .filter(isShown)
    .slice(0, MAX_LINES)
    .map((line) => {
      const here = all.filter(({ fault }) => fault.line === line);
      const edit = edits.find((each) => each.line === line);
      const remarks =
        here.length > 0
          ? here.slice(0, MAX_REMARKS_PER_LINE).map((each) => remarkText(each, language))
          : [commentWords.partOfOtherFix[language]];
      const occurrence = source.slice(0, line).filter((each) => each === source[line - 1]).length;
      const codes = [...new Set(here.map(({ code }) => code))];
      const fingerprint = digest(JSON.stringify([path, source[line - 1], occurrence, codes]), 16);
      return {
        path,
        line,
        fingerprint,
        rank: edit ? 0 : here.some(({ blocks }) => blocks) ? 1 : 2,
        text: [...remarks, ...(edit ? [suggestion(edit.replacement)] : [])].join("\n\n"),
      };
    });
}

/** An empty suggestion deletes the line. */
function suggestion(lines: string[]): string {
  return lines.length > 0 ? fenced(lines.join("\n"), "suggestion") : "```suggestion\n```";
}
