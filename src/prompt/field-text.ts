import type { Field, Item } from "../packet/model.js";

/** Items and notes in the order they were written, each exactly as written. `prefix` gives an item's label or tag. */
export function fieldText(
  { items, notes }: Field,
  prefix: (item: Item, index: number) => string = () => "",
): string[] {
  const itemText = (item: Item, index: number): string => {
    const content = `${prefix(item, index)}${item.checked ? "[x] " : ""}${item.text}`;
    return item.columns ? `| ${content} |\n` : `- ${content}\n`;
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

export function criteriaText(criteria: Field): string[] {
  return fieldText(criteria, (_, index) => `A${index + 1}: `);
}

export function section(title: string, blocks: string[]): string[] {
  return blocks.length > 0 ? [`## ${title}`, ...blocks] : [];
}
