// Builds Markdown in which embedded text cannot act as markup.

function longerBacktickRun(text: string, least: number): string {
  let longest = least - 1;
  for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  return "`".repeat(longest + 1);
}

/** For one line of text. */
export function codeSpan(text: string): string {
  const ticks = longerBacktickRun(text, 1);
  return ticks.length > 1 ? `${ticks} ${text} ${ticks}` : `${ticks}${text}${ticks}`;
}

/** The fence is longer than any that the text holds, so the text cannot close it. */
export function fenced(text: string, info = "text"): string {
  const fence = longerBacktickRun(text, 3);
  return `${fence}${info}\n${text}\n${fence}`;
}

export function table(header: string[], rows: string[][]): string {
  // A pipe ends a cell even inside a code span, unless an odd number of backslashes precedes it.
  const cell = (text: string): string => text.replace(/(?<!\\)(\\*)\|/g, "$1$1\\|").replaceAll("\n", "<br>");
  return [header, header.map(() => "---"), ...rows]
    .map((row) => `| ${row.map(cell).join(" | ")} |`)
    .join("\n");
}

export function detailsBlock(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

/** Joins the whole blocks that fit in `limit` bytes, and adds `notice` if any is left out. */
export function joinWithinLimit(limit: number, blocks: string[], notice: string): string {
  const size = (text: string): number => Buffer.byteLength(text) + 2;
  let room = limit - size(notice);
  const kept = blocks.filter((block) => {
    if (size(block) > room) return false;
    room -= size(block);
    return true;
  });
  return [...kept, ...(kept.length < blocks.length ? [notice] : [])].join("\n\n");
}

/** Breaks up any text that imitates the hidden markers by which we recognise our comments and issues. */
export function withoutMarkers(text: string): string {
  return text.replace(/<!--(?=\s{0,8}handoff)/gi, "<!\u2060--");
}
