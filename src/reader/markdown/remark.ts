import type { Nodes, Root } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import { remark } from "remark";

/** A node of remark's tree, placed in the whole text. Lines count from 0, and `last` is inclusive. */
export interface Block {
  node: Nodes;
  first: number;
  last: number;
  startOffset: number;
  endOffset: number;
  quoted: boolean;
}

/** Text is sliced from the source, so these are never needed, and on some input they take quadratic time. */
const UNUSED = "attention characterReference definition labelStartImage labelStartLink labelEnd".split(" ");
/** These are needed only to tell an inline comment from text that looks like one. */
const FOR_COMMENTS = ["autolink", "characterEscape", "codeText", "htmlText"];

/** What the text cannot hold is turned off, which saves time. */
function parse(text: string): Root {
  const disable = { null: text.includes("-->") ? UNUSED : [...UNUSED, ...FOR_COMMENTS] };
  return remark()
    .data("micromarkExtensions", /\|[ :]*-/.test(text) ? [{ disable }, gfmTable()] : [{ disable }])
    .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
    .parse(text);
}

/** The start of a line of words that open and close nothing, such as a line of a log, a list or a table. */
const PLAIN_START = /^(?!.*(?:`|<[!/]|-->|[?\]]>))[ >]*(?:- |\| ?)?(?=[^-*+_=#>~|:<\s])(?!\d+[.)](?:\s|$))/;

/**
 * The lines that remark needs. Its time on one block grows with the square of the block's length, and in a long run
 * of plain or blank lines that start alike, the later ones, but for the last, change no block.
 */
function neededLines(lines: string[], longRun: number): number[] {
  const starts = lines.map((line) => (line === "" ? "blank" : PLAIN_START.exec(line)?.[0]));
  let run = 0;
  return starts.flatMap((start, index) => {
    run = start !== undefined && start === starts[index - 1] ? run + 1 : 0;
    return run >= longRun && start === starts[index + 1] ? [] : index;
  });
}

/**
 * Every node in document order. remark's time grows faster than the number of blocks, so it reads a long text in
 * pieces. A piece's last top-level block or list item may be cut short, so the next piece starts with it again.
 */
export function parseBlocks(lines: string[], pieceLines = 100): Block[] {
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) as number) + line.length + 1);
  const needed = neededLines(lines, pieceLines);
  const blocks: Block[] = [];
  for (let start = 0, size = pieceLines; start < needed.length; ) {
    const piece = needed.slice(start, start + size);
    const root = parse(piece.map((index) => lines[index]).join("\n"));
    const top = root.children.at(-1);
    const unfinished = (top?.type === "list" ? top.children.at(-1) : top)?.position?.start.line ?? size + 1;
    const finished = start + size >= needed.length ? piece.length : unfinished - 1;
    const collect = (node: Nodes, quoted: boolean): void => {
      const { start: from, end: to } = node.position as NonNullable<Nodes["position"]>;
      if (from.line > finished) return;
      const [first, last] = [piece[from.line - 1] as number, piece[to.line - 1] as number];
      const startOffset = (offsets[first] as number) + from.column - 1;
      const endOffset = (offsets[last] as number) + to.column - 1;
      blocks.push({ node, first, last, startOffset, endOffset, quoted });
      if ("children" in node)
        for (const child of node.children) collect(child, quoted || node.type === "blockquote");
    };
    collect(root, false);
    size = finished === 0 ? size * 16 : pieceLines;
    start += finished;
  }
  return blocks;
}
