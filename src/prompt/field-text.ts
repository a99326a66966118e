import type { Field, Item } from "../packet/model.js";

/** Items and notes in the order they were written, each exactly as written. */
export function fieldText({ items, notes }: Field, numbered = false): string[] {
  const itemText = ({ text, checked, columns }: Item, index: number): string => {
    const content = `${numbered ? `A${index + 1}: ` : ""}${checked ? "[x] " : ""}${text}`;
    return columns ? `| ${content} |\n` : `- ${content}\n`;
  };
  // A table's header needs its delimiter row, with the rows right below it.
  const noteText = ({ text, columns }: Item): string =>
    `\n${text}\n${columns ? `${"| --- ".repeat(columns)}|` : ""}\n`;
  const parts = [
    ...notes.map((note) => ({ line: note.line, text: noteText(note) })),
    ...items.map((item, index) => ({ line: item.line, text: itemText(item, index) })),
  ].sort((a, b) => a.line - b.line);
  return parts.length > 0
    ? [
        parts
          .map((part) => part.text)
          .join("")
          .trim(),
      ]
    : [];
}
