import { gfmTableFromMarkdown } from "mdast-util-gfm-table";
import { gfmTable } from "micromark-extension-gfm-table";
import { remark } from "remark";

export interface Node {
  type: string;
  value?: string;
  lang?: string;
  url?: string;
  children?: Node[];
  position: { start: { line: number }; end: { line: number } };
}

const parser = remark()
  .data("micromarkExtensions", [gfmTable()])
  .data("fromMarkdownExtensions", [gfmTableFromMarkdown()]);

/** Every node of a Markdown text, in order. */
export function nodesOf(markdown: string): Node[] {
  const flatten = (node: Node): Node[] => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(parser.parse(markdown) as Node);
}
