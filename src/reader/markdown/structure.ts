import type { Nodes } from "mdast";
import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { fault, Unreadable } from "../../packet/fault.js";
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

/** With the words gone, most pieces are the same few shapes. */
const parse = memoised((text) => leavesOf(markdown.parse(text)));

/** Below a piece, this is a heading exactly when the piece leaves no fence or comment open. */
const PROBE = "# x";
/** Of one piece's limit, for all the different pieces together. A long one takes several tries. */
const TOTAL_COST = 3;

/**
 * The blocks of a skeleton. remark's time grows faster than its input, so it gets a piece at a time: a new one
 * starts at each unindented line that is a heading or follows a blank line, unless something is still open there.
 */
export function structureOf(bones: string[], maxCost: number): Leaf[] {
  const startsPiece = (bone: string, index: number): boolean =>
    index > 0 && (bone.startsWith("#") || (/^\S/.test(bone) && bones[index - 1] === ""));
  const cuts = bones.flatMap((bone, index) => (startsPiece(bone, index) ? index : []));
  const seen = new Set<string>();
  const leaves: Leaf[] = [];
  let total = 0;
  for (let start = 0, next = 0, reach = 1; start < bones.length; ) {
    const cut = cuts[next + reach - 1];
    const piece = [...bones.slice(start, cut), ...(cut === undefined ? [] : [PROBE])];
    const text = piece.join("\n");
    if (!seen.has(text)) {
      // A line costs remark more the deeper it is nested.
      const cost = piece.reduce((sum, bone) => sum + 1 + Math.max(0, bone.search(/\S/)) / 2, 0);
      seen.add(text);
      total += cost;
      if (cost > maxCost || total > TOTAL_COST * maxCost)
        throw new Unreadable(fault(1, { kind: "too-complex/blocks" }));
    }
    const found = parse(text);
    const last = found.at(-1);
    if (cut !== undefined && (last?.type !== "heading" || start + last.start !== cut)) {
      reach *= 2;
      continue;
    }
    for (const leaf of cut === undefined ? found : found.slice(0, -1)) {
      leaves.push({ ...leaf, start: start + leaf.start, end: start + leaf.end });
    }
    [start, next, reach] = [cut ?? bones.length, next + reach, 1];
  }
  return leaves;
}

function leavesOf(node: Nodes): Leaf[] {
  if (node.type === "root" || node.type === "list" || node.type === "listItem")
    return node.children.flatMap(leavesOf);
  if (node.type === "paragraph" || !node.position) return [];
  const { start, end } = node.position;
  const depth = node.type === "heading" ? node.depth : undefined;
  return [{ type: node.type, start: start.line - 1, end: end.line - 1, column: start.column - 1, depth }];
}
