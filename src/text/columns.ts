// Lays text out for a terminal, where a Chinese character takes two columns.
import { eastAsianWidth } from "get-east-asian-width";

export function width(text: string): number {
  return [...text.replace(/[\p{Mn}\p{Cf}]/gu, "")].reduce(
    (sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0),
    0,
  );
}

/** The start of a line that fits in so many columns, with `…` if anything was cut. */
export function shorten(text: string, columns: number): string {
  if (width(text) <= columns) return text;
  let kept = "";
  let room = columns - 1;
  for (const character of text) {
    room -= width(character);
    if (room < 0) break;
    kept += character;
  }
  return `${kept}…`;
}

/** Pads every cell to the width of its column. */
export function align(rows: string[][]): string[][] {
  const widths: number[] = [];
  for (const row of rows) {
    for (const [column, cell] of row.entries()) widths[column] = Math.max(widths[column] ?? 0, width(cell));
  }
  return rows.map((row) => row.map((cell, column) => cell + " ".repeat((widths[column] ?? 0) - width(cell))));
}
