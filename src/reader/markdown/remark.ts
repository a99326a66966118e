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

/**
 * Every node in document order. remark's time grows faster than the number of blocks, so it reads a long text in
 * pieces. A piece's last top-level block or list item may be cut short, so the next piece starts with it again.
 */
export function parseBlocks(lines: string[], pieceLines = 100): Block[] {
  const blocks: Block[] = [];
  for (let start = 0, offset = 0, size = pieceLines; start < lines.length; ) {
    const root = parse(lines.slice(start, start + size).join("\n"));
    const top = root.children.at(-1);
    const unfinished = (top?.type === "list" ? top.children.at(-1) : top)?.position?.start.line ?? size + 1;
    const end = start + size >= lines.length ? lines.length : start + unfinished - 1;
    const collect = (node: Nodes, quoted: boolean): void => {
      const { start: from, end: to } = node.position as NonNullable<Nodes["position"]>;
      const [first, last] = [start + from.line - 1, start + to.line - 1];
      const [startOffset, endOffset] = [offset + (from.offset ?? 0), offset + (to.offset ?? 0)];
      if (first < end) blocks.push({ node, first, last, startOffset, endOffset, quoted });
      if ("children" in node)
        for (const child of node.children) collect(child, quoted || node.type === "blockquote");
    };
    collect(root, false);
    size = end === start ? size * 16 : pieceLines;
    for (; start < end; start++) offset += (lines[start] as string).length + 1;
  }
  return blocks;
}
