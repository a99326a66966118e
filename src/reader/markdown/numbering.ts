import type { Line } from "./lines.js";

const NUMBERED = /^([\d０-９]{1,3})([.)、）．])/;

/**
 * By itself `2、15分钟` or `2.Run it` is not certainly an item. It is one where it continues the count of a list,
 * and it keeps its number, which may still mean something.
 */
export function completeNumberedLists(lines: Line[]): void {
  for (const run of findCountedRuns(lines)) {
    const items = run.filter(({ bullet }) => bullet !== undefined);
    if (items.length === 0) continue;
    // `2.4 or later` is a decimal, unless the other items have no space after their numbers either.
    const omitsSpaces = items.some(({ text }) => !/^\s*[\d０-９]+.\s/.test(text));
    for (const line of run)
      if (omitsSpaces || !/^\s*\d+\.\d/.test(line.text)) line.bullet ??= line.text.search(/\S/);
  }
}

/** Lines under one heading that count up, with the same indent and mark. */
function findCountedRuns(lines: Line[]): Line[][] {
  const runs: Line[][] = [];
  const open = new Map<string, { run: Line[]; next: number }>();
  for (const line of lines) {
    if (line.text.startsWith("#")) open.clear();
    const [, digits, mark] = NUMBERED.exec(line.text.trimStart()) ?? [];
    if (digits === undefined) continue;
    const [number, style] = [Number(digits.normalize("NFKC")), `${line.indent}${mark}`];
    const before = open.get(style);
    const run = before?.next === number ? before.run : [];
    if (run.push(line) === 1) runs.push(run);
    open.set(style, { run, next: number + 1 });
  }
  return runs;
}
