import { type Fault, fault } from "../../packet/fault.js";
import { hasWords } from "../../text/phrases.js";
import { type Line, lineContent, measureLine } from "./lines.js";
import type { Block } from "./remark.js";

/** Stands for each character of a comment. No packet holds it, since such a file is refused as binary. */
const HIDDEN = "\0";

/** The lines without the comments in remark's `html` nodes, which are the only text that a packet leaves behind. */
export function removeComments(lines: Line[], markdown: string[], blocks: Block[], faults: Fault[]): Line[] {
  const masked = maskComments(lines, markdown.join("\n"), blocks, faults).split("\n");
  return lines.flatMap((line, index) => {
    const mask = masked[index] ?? "";
    if (!mask.includes(HIDDEN)) return line;
    const [written, length] = [line.text.trimEnd(), lineContent(line).length];
    const parts = mask.slice(-length).split(/\0+/);
    // A comment with words on both sides may be what the sentence is about.
    const comment = /<!--.*?-->/.exec(written)?.[0];
    if (comment && parts.filter(hasWords).length > 1)
      faults.push(fault(line.number, { kind: "comment-ambiguous/html", comment }));
    // A bullet that held only a comment must not be left as a lone dash, which means "none".
    if (parts.join("").trim() === "") return [];
    const rest = { ...line, text: (written.slice(0, -length) + parts.join("")).trimEnd() };
    if (parts[0] !== "" || line.role !== "text" || line.bullet !== undefined) return rest;
    // What follows a comment at the start of a line may be a bullet or a heading.
    const depth = /^\s*(#{1,6})\s/.exec(rest.text)?.[1]?.length;
    return depth ? { ...rest, role: "heading", depth, informal: true } : measureLine(rest);
  });
}

function maskComments(lines: Line[], text: string, blocks: Block[], faults: Fault[]): string {
  let masked = "";
  for (const { type, first, startOffset, endOffset } of blocks) {
    const line = lines[first] as Line;
    for (const { index } of type === "html" ? text.slice(startOffset, endOffset).matchAll(/<!--/g) : []) {
      const start = startOffset + index;
      if (start < masked.length) continue;
      const close = text.indexOf("-->", start + 2);
      const comment = text.slice(start, close < 0 ? undefined : close + 3);
      // A comment that opens a line hides what follows it on GitHub, even past the end of its list item.
      if ((close < 0 || close >= endOffset) && !lineContent(line).startsWith("<!--")) break;
      if (close < 0) faults.push(fault(line.number, { kind: "markup-unclosed/comment" }));
      if (close >= endOffset) faults.push(fault(line.number, { kind: "comment-ambiguous/html", comment }));
      masked += text.slice(masked.length, start) + comment.replace(/[^\n]/g, HIDDEN);
    }
  }
  return masked + text.slice(masked.length);
}
