import { htmlTagNames } from "html-tag-names";
import type { Line } from "./lines.js";

/** A `<summary>` counts as a heading below every other level. */
export const SUMMARY_DEPTH = 7;
const HTML_TITLE = /^\s*(?:<details(?: open)?>\s*)?<(summary|h[1-6])(?: [^<>]{1,80})?>(.{1,160})<\/\1>\s*$/i;

/** The heading on a line: Markdown's, HTML's, or a tag such as `<next_action>`, which models write as one. */
export function parseHeading({ role, text, depth = 6 }: Line): { title: string; depth: number } | undefined {
  if (role === "heading") {
    const title = text.trim().replace(/^\u200b*#{1,6}/, "");
    return { title: title.replace(/\s#{1,6}$/, "").trim(), depth };
  }
  const [, level, title] = (role === "text" && HTML_TITLE.exec(text)) || [];
  if (title) return { title: title.replace(/<\/?\w+>/g, ""), depth: Number(level?.[1]) || SUMMARY_DEPTH };
  const tag = role === "text" && /^<([\p{L}_]{1,40})>\s*$/u.exec(text)?.[1];
  return tag && !htmlTagNames.includes(tag.toLowerCase()) ? { title: text.trim(), depth: 1 } : undefined;
}
