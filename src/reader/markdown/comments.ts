import { type Fault, fault } from "../../packet/fault.js";
import { hasWords, hideCode } from "../../text/phrases.js";
import { describe, type Line } from "./blocks.js";

/**
 * Drops HTML comments, the only text that a packet leaves behind. Whatever GitHub would show is kept: a `<!--`
 * in code, or in the middle of a paragraph that does not close it.
 */
export function dropComments(lines: Line[]): { lines: Line[]; faults: Fault[] } {
  const kept: Line[] = [];
  const faults: Fault[] = [];
  // No paragraph up to this line closes a comment, so it need not be searched again.
  let searchedTo = -1;

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    if (line.role === "code" || !line.text.includes("<!--")) {
      kept.push(line.role === "comment" ? describe(line) : line);
      continue;
    }
    let { text, open, first } = withoutClosedComments(line.text);
    // A comment with words on both sides may be what the sentence is about.
    if (
      first &&
      hasWords(text.slice(line.bullet, first.at)) &&
      hasWords(text.slice(first.at, open < 0 ? undefined : open))
    )
      faults.push(fault(line.number, { kind: "comment-ambiguous/html", comment: first.text }));
    while (open >= 0) {
      const isBlock = line.role === "comment" && text.slice(line.bullet, open).trim() === "";
      if (!isBlock && index < searchedTo) break;
      let end = index + 1;
      const inReach = (next: Line | undefined): next is Line =>
        next !== undefined && (isBlock || isWrapped(next));
      while (inReach(lines[end]) && !lines[end]?.text.includes("-->")) end++;
      const closing = lines[end];
      if (!inReach(closing)) {
        if (isBlock)
          return { lines: kept, faults: [fault(line.number, { kind: "markup-unclosed/comment" })] };
        searchedTo = end;
        break;
      }
      const before = text.slice(0, open);
      const after = withoutClosedComments(closing.text.slice(closing.text.indexOf("-->") + 3));
      text = before + after.text;
      open = after.open < 0 ? -1 : before.length + after.open;
      index = end;
    }
    const rest = describe({ number: line.number, text: text.trimEnd() });
    // A bullet that held only a comment must not be left to read as a lone dash, which means "none".
    if (rest.text.slice(rest.bullet).trim() === "") continue;
    kept.push(line.role === "comment" ? asWritten(rest) : { ...line, text: rest.text });
  }
  return { lines: kept, faults };
}

function isWrapped(line: Line): boolean {
  return line.role === "text" && line.bullet === undefined;
}

/** What follows a comment on its line plays the part that it would without the comment. */
function asWritten(line: Line): Line {
  const depth = /^\s*(#{1,6})\s/.exec(line.text)?.[1]?.length;
  return depth ? { ...line, role: "heading", depth } : line;
}

interface Uncommented {
  text: string;
  /** Where a comment starts that this line does not close, or -1. */
  open: number;
  /** The first comment that was dropped, and where it stood. */
  first: { text: string; at: number } | undefined;
}

function withoutClosedComments(source: string): Uncommented {
  const plain = hideCode(source);
  let text = "";
  let from = 0;
  let first: Uncommented["first"];
  for (;;) {
    const start = plain.indexOf("<!--", from);
    const end = start < 0 ? -1 : source.indexOf("-->", start + 2);
    if (end < 0)
      return { text: text + source.slice(from), open: start < 0 ? -1 : text.length + start - from, first };
    first ??= { text: source.slice(start, end + 3), at: start };
    text += source.slice(from, start);
    from = end + 3;
  }
}
