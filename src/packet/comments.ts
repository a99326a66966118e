import { describe, type Line } from "./blocks.js";
import { type Fault, fault } from "./fault.js";
import { hasWords, hideCode } from "./phrases.js";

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
    let { text, open } = withoutClosedComments(line.text);
    const comment = midSentence(line);
    if (comment) faults.push(fault(line.number, { kind: "comment-ambiguous/html", comment }));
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

/** A comment with words on both sides may be what the sentence is about. */
function midSentence({ text, bullet }: Line): string | undefined {
  const start = hideCode(text).indexOf("<!--");
  const end = start < 0 ? -1 : text.indexOf("-->", start + 2);
  if (end < 0 || !hasWords(text.slice(bullet, start))) return undefined;
  const after = withoutClosedComments(text.slice(end + 3));
  return hasWords(after.open < 0 ? after.text : after.text.slice(0, after.open))
    ? text.slice(start, end + 3)
    : undefined;
}

function isWrapped(line: Line): boolean {
  return line.role === "text" && line.bullet === undefined;
}

/** What follows a comment on its line plays the part that it would without the comment. */
function asWritten(line: Line): Line {
  const depth = /^\s*(#{1,6})\s/.exec(line.text)?.[1]?.length;
  return depth ? { ...line, role: "heading", depth } : line;
}

/** `open` is where a comment starts that this line does not close, or -1. */
function withoutClosedComments(source: string): { text: string; open: number } {
  const plain = hideCode(source);
  let text = "";
  let from = 0;
  for (;;) {
    const start = plain.indexOf("<!--", from);
    const end = start < 0 ? -1 : source.indexOf("-->", start + 2);
    if (end < 0)
      return { text: text + source.slice(from), open: start < 0 ? -1 : text.length + start - from };
    text += source.slice(from, start);
    from = end + 3;
  }
}
