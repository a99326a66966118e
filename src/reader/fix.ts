import { decode, encode } from "../packet/decode.js";
import { type Fault, type LineEdit, Unreadable } from "../packet/fault.js";

export interface Fixed {
  bytes: Uint8Array;
  /** The whole change, by the lines of the original. A review suggests exactly these. */
  edits: LineEdit[];
  /** The faults whose edits were made, on the lines of the original. */
  corrected: Fault[];
}

interface EditedLine {
  /** The original line that this one came from. */
  origin: number;
  text: string;
  ending: string;
}

/** Each pass fixes at least one fault on a line, and no line has this many. */
const MAX_PASSES = 12;

/** Applies every mechanical fix, and those that they uncover. All other bytes stay as they are. */
export function fixFile(bytes: Uint8Array, findFaults: (bytes: Uint8Array) => Fault[]): Fixed {
  let file: ReturnType<typeof decode>;
  try {
    file = decode(bytes);
  } catch (error) {
    if (error instanceof Unreadable) return { bytes, edits: [], corrected: [] };
    throw error;
  }
  const original = [...file.text.matchAll(/([^\r\n]*)(\r\n?|\n|$)/g)].map(
    ([, text = "", ending = ""], index): EditedLine => ({ origin: index + 1, text, ending }),
  );
  const usualEnding = original[0]?.ending || "\n";
  const mended: Fault[] = [];
  let lines = original;
  let current = bytes;

  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const replacements = new Map<number, string[]>();
    for (const fault of findFaults(current)) {
      const { edits = [] } = fault;
      if (edits.length === 0 || edits.some((edit) => replacements.has(edit.line))) continue;
      for (const edit of edits) replacements.set(edit.line, edit.replacement);
      mended.push({ ...fault, line: lines[fault.line - 1]?.origin ?? fault.line });
    }
    if (replacements.size === 0) break;
    lines = lines.flatMap(
      (line, index) =>
        replacements.get(index + 1)?.map((text, at, all) => ({
          origin: line.origin,
          text,
          ending: at < all.length - 1 ? usualEnding : line.ending,
        })) ?? line,
    );
    current = encode({ ...file, text: lines.map((line) => line.text + line.ending).join("") });
  }

  const results = original.map((): string[] => []);
  for (const line of lines) results[line.origin - 1]?.push(line.text);
  const edits = results
    .map((replacement, index) => ({ line: index + 1, replacement }))
    .filter(
      ({ line, replacement }) => replacement.length !== 1 || replacement[0] !== original[line - 1]?.text,
    );
  return { bytes: current, edits, corrected: mended };
}
