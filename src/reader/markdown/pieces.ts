// Which lines remark is given at a time, so that it finds the blocks of a long text in linear time.

import type { Nodes } from "mdast";

export interface PieceLine {
  /** Its place in the whole text. */
  index: number;
  text: string;
  /** It only opens a list item again, whose text an earlier piece had. */
  isMarkerOnly?: true;
}

/** The start of a line of words that open and close nothing, such as a line of a log, a list or a table. */
const PLAIN_START = /^(?!.*(?:<\/|-->|[?\]]>))[ >]*(?:- |\| ?)?(?=[^-*+_=#>~`|:<\s])(?!\d+[.)](?:\s|$))/;
const BLANK = /^[ >]*$/;

export function span(node: Nodes): NonNullable<Nodes["position"]> {
  return node.position as NonNullable<Nodes["position"]>;
}

/** In a long run of plain lines that start alike, with or without a blank line between, the middle changes no block. */
export function neededLines(lines: string[], longRun: number): PieceLine[] {
  const starts = lines.map((line) => (BLANK.test(line) ? `${line}\n` : PLAIN_START.exec(line)?.[0]));
  const repeats = (index: number): boolean => {
    const [start, before] = [starts[index], starts[index - 1]];
    const isAlike = start === before || `${start}${before}`.includes("\n");
    return start !== undefined && start === starts[index - 2] && isAlike;
  };
  const needed: PieceLine[] = [];
  for (let index = 0, run = 0; index < lines.length; index++) {
    run = repeats(index) ? run + 1 : 0;
    if (run > longRun && [1, 2, 3].every((ahead) => repeats(index + ahead))) index++;
    else needed.push({ index, text: lines[index] as string });
  }
  return needed;
}

/** The last block of a piece, which may be cut short, after the quotes, lists and items that hold it. */
export function findOpenBlocks(parent: Nodes): Nodes[] {
  const last =
    /^(?:root|blockquote|list)/.test(parent.type) && "children" in parent && parent.children.at(-1);
  return last ? [last, ...findOpenBlocks(last)] : [];
}

/** What the next piece starts with: the marker of each open item, and two lines from each end of the last block. */
export function carryOver(piece: PieceLine[], open: Nodes[]): PieceLine[] {
  const last = open.at(-1);
  if (!last) return [];
  const [from, to] = [span(last).start.line - 1, span(last).end.line - 1];
  const markers = new Map<number, PieceLine>();
  for (const item of open) {
    const at = span(item).start.line - 1;
    if (item.type !== "listItem" || at === from) continue;
    const [{ index, text }, content] = [piece[at] as PieceLine, span(item.children[0] as Nodes).start];
    const marker = content.line - 1 === at ? text.slice(0, content.column - 1) : `${text.trimEnd()} `;
    // An empty heading ends with its line, so it takes in nothing that follows.
    markers.set(at, { index, text: `${marker}#`, isMarkerOnly: true });
  }
  const ends = [from, from + 1, to - 1, to, piece.length - 1].filter((at) => at >= from);
  return piece.flatMap((line, at) => markers.get(at) ?? (ends.includes(at) ? line : []));
}
