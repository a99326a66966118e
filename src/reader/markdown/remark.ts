import type { Nodes } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { carryOver, findOpenBlocks, neededLines, type PieceLine, span } from "./pieces.js";

/** A node of remark's tree, placed in the whole text. Lines count from 0, and `last` is inclusive. */
export interface Block {
  type: Nodes["type"];
  /** A heading's level. */
  depth?: number;
  first: number;
  last: number;
  column: number;
  startOffset: number;
  endOffset: number;
  quoted: boolean;
}

/** Text is sliced from the source, so these are never needed, and on some input they take quadratic time. */
const UNUSED = "attention characterReference definition labelStartImage labelStartLink labelEnd".split(" ");
/** These are needed only to tell an inline comment from text that looks like one. */
const FOR_COMMENTS = ["autolink", "characterEscape", "codeText", "htmlText"];
const HTML_ENDS: Record<string, string> = { "<?": "?>", "<![": "]]>", "<!": "-->" };

/** Calling a frozen processor gives a copy to configure. */
const parser = unified().use(remarkParse).freeze();
const inlineParser = parser().data("micromarkExtensions", [{ disable: { null: UNUSED } }]);
const noInline = { disable: { null: [...UNUSED, ...FOR_COMMENTS] } };
const blockParser = parser().data("micromarkExtensions", [noInline]);
/** It tries every line as a table's header, so it reads only text that has a delimiter row. */
const tableParser = parser()
  .data("micromarkExtensions", [noInline, gfmTable()])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()]);

/** The blocks and inline comments, each kind in order. remark's time grows faster than a text, so it reads pieces. */
export function parseBlocks(lines: string[], pieceLines = 100): Block[] {
  const offsets = [0];
  for (const line of lines) offsets.push((offsets.at(-1) as number) + line.length + 1);
  const needed = neededLines(lines, pieceLines);
  // By type and start, so that a block which goes on in the next piece takes its own place.
  const blocks = new Map<string, Block>();
  let piece: PieceLine[] = [];
  for (let next = 0; next < needed.length; next += pieceLines) {
    piece.push(...needed.slice(next, next + pieceLines));
    const text = piece.map((line) => line.text).join("\n");
    const root = (/\|[ :]*-/.test(text) ? tableParser : blockParser).parse(text);
    const open = next + pieceLines < needed.length ? findOpenBlocks(root) : [];
    const collect = (node: Nodes, quoted: boolean): void => {
      const [{ type }, { start, end }] = [node, span(node)];
      const [{ index: first, isMarkerOnly }, { index: last }] = [start, end].map(
        ({ line }) => piece[line - 1],
      ) as [PieceLine, PieceLine];
      const startOffset = (offsets[first] as number) + start.column - 1;
      const endOffset = (offsets[last] as number) + end.column - 1;
      const depth = node.type === "heading" ? node.depth : undefined;
      const block = { type, depth, first, last, column: start.column, startOffset, endOffset, quoted };
      if (node !== open.at(-1) && (!isMarkerOnly || type === "listItem"))
        blocks.set(type + startOffset, block);
      if ("children" in node && !holdsText(type))
        for (const child of node.children) collect(child, quoted || type === "blockquote");
    };
    for (const node of root.children) collect(node, false);
    piece = carryOver(piece, open);
  }
  const whole = lines.join("\n");
  return [...blocks.values()].flatMap((block) => [block, ...findInlineComments(block, whole, offsets)]);
}

function holdsText(type: Block["type"]): boolean {
  return type === "paragraph" || type === "heading" || type === "tableCell";
}

function findInlineComments(block: Block, whole: string, offsets: number[]): Block[] {
  const text = holdsText(block.type) ? whole.slice(block.startOffset, block.endOffset) : "";
  if (!text.includes("<!--") || !text.includes("-->")) return [];
  // remark would search to the end from each opening mark that nothing closes, and is slow on many lines.
  const lastEnds = new Map(Object.entries(HTML_ENDS).map(([mark, end]) => [mark, text.lastIndexOf(end)]));
  const closed = text.replace(/<(?:\?|!\[?)/g, (mark, at) =>
    at < (lastEnds.get(mark) as number) ? mark : "x".repeat(mark.length),
  );
  // The letter in front makes it a paragraph.
  const [paragraph] = inlineParser.parse(`x${closed.replaceAll("\n", " ")}`).children;
  let { first } = block;
  return (paragraph?.type === "paragraph" ? paragraph.children : []).flatMap((node) => {
    if (node.type !== "html" || !node.value.includes("<!--")) return [];
    const startOffset = block.startOffset + span(node).start.column - 2;
    while ((offsets[first + 1] as number) <= startOffset) first++;
    const endOffset = startOffset + node.value.length;
    return { ...block, type: node.type, first, last: first, startOffset, endOffset };
  });
}
