import type { Nodes } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { memoised } from "./memo.js";

/** A block other than a paragraph or a list, by the indexes of its first and last lines. */
export interface Leaf {
  type: Nodes["type"];
  start: number;
  end: number;
  /** Where it starts on its first line, from 0. */
  column: number;
  depth?: number;
}

const markdown = unified()
  .use(remarkParse)
  .data("micromarkExtensions", [gfmTable()])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()])
  .freeze();

/** With the words gone, most sections are the same few shapes. */
const parse = memoised((text) => leavesOf(markdown.parse(text)));

/**
 * The blocks of a skeleton, parsed a section at a time, which keeps remark's time in step with the size. A cut
 * before a heading is right exactly when remark, given that line too, sees a heading there.
 */
export function structureOf(bones: string[]): Leaf[] {
  const cuts = [...bones.keys()].filter((index) => index > 0 && bones[index]?.startsWith("#"));
  const blocks: Leaf[] = [];
  for (let start = 0, next = 0, reach = 1; start < bones.length; ) {
    const cut = cuts[next + reach - 1];
    const found = parse(bones.slice(start, cut === undefined ? undefined : cut + 1).join("\n"));
    const last = found.at(-1);
    if (cut !== undefined && (last?.type !== "heading" || start + last.start !== cut)) {
      reach *= 2;
      continue;
    }
    for (const block of cut === undefined ? found : found.slice(0, -1)) {
      blocks.push({ ...block, start: start + block.start, end: start + block.end });
    }
    [start, next, reach] = [cut ?? bones.length, next + reach, 1];
  }
  return blocks;
}

function leavesOf(node: Nodes): Leaf[] {
  if (node.type === "root" || node.type === "list" || node.type === "listItem")
    return node.children.flatMap(leavesOf);
  if (node.type === "paragraph" || !node.position) return [];
  const { start, end } = node.position;
  const depth = node.type === "heading" ? node.depth : undefined;
  return [{ type: node.type, start: start.line - 1, end: end.line - 1, column: start.column - 1, depth }];
}
