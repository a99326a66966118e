import type { Line } from "./blocks.js";

const NUMBERED = /^([\d０-９]{1,3})([.)、）．])(\s|\d)?/;

interface Member {
  line: Line;
  number: number;
  /** No space follows the mark. */
  tight: boolean;
  /** It could as well open with a number such as `2.4`. */
  decimal: boolean;
}

/**
 * By itself `2、15分钟` or `2.Run it` is not certainly an item. It is one where it continues the count of a list,
 * and it keeps its number, which may still mean something.
 */
export function completeNumberedLists(lines: Line[]): void {
  for (const run of countedRuns(lines)) {
    const items = run.filter(({ line }) => line.bullet !== undefined);
    if (items.length === 0) continue;
    const omitsSpaces = items.some(({ tight }) => tight);
    for (const { line, decimal } of run) if (omitsSpaces || !decimal) line.bullet ??= line.text.search(/\S/);
  }
}

/** Lines under one heading that count up, with the same indent and mark. */
function countedRuns(lines: Line[]): Member[][] {
  const runs: Member[][] = [];
  const open = new Map<string, Member[]>();
  for (const line of lines) {
    if (line.text.startsWith("#")) open.clear();
    const [, digits, mark, next = ""] = NUMBERED.exec(line.text.trimStart()) ?? [];
    if (digits === undefined) continue;
    const number = Number(digits.normalize("NFKC"));
    const member = { line, number, tight: !/\s/.test(next), decimal: mark === "." && /\d/.test(next) };
    const style = `${line.indent}${mark}`;
    const run = open.get(style);
    if (run?.at(-1)?.number === number - 1) run.push(member);
    else {
      const fresh = [member];
      runs.push(fresh);
      open.set(style, fresh);
    }
  }
  return runs;
}
