import { isDeepStrictEqual } from "node:util";
import { stringify } from "yaml";
import { decode, encode } from "../packet/decode.js";
import type { Packet, Reading } from "../packet/model.js";

/**
 * Sets a key in a packet's front matter, and keeps every other byte. YAML has many layouts, so each likely edit
 * is read back, and only one that changes nothing else is taken. Gives nothing when there is none.
 */
export function setKey(
  bytes: Uint8Array,
  key: "route" | "parent" | "local_only",
  value: string | boolean,
  read: (bytes: Uint8Array) => Reading,
): Uint8Array | undefined {
  const { packet, faults } = read(bytes);
  if (!packet) return undefined;
  const file = decode(bytes);
  const wanted = { ...packet.contract, [key]: value };
  return candidateEdits(file.text, packet, key, stringify(value, { lineWidth: 0 }).trimEnd())
    .map((text) => encode({ ...file, text }))
    .find((edited) => {
      const after = read(edited);
      return after.faults.length === faults.length && isDeepStrictEqual(after.packet?.contract, wanted);
    });
}

function candidateEdits(text: string, { positions }: Packet, key: string, value: string): string[] {
  // A new key goes before `to`, which every packet has, since a key's start is the only sure boundary.
  const { line, column } = positions[key] ?? positions.to ?? { line: 2, column: 1 };
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const own = lines[line - 1] ?? "";
  // Columns refer to the NFC form of the line, which may be shorter than the line in the file.
  let offset = column - 1;
  while (offset < own.length && own.slice(0, offset + 1).normalize("NFC").length < column) offset++;
  const start = lines.slice(0, line - 1).join("").length + offset;
  const [before, rest] = [text.slice(0, start), text.slice(start)];

  const newLine = `${/\r\n?|\n/.exec(own)?.[0] ?? "\n"}${own.slice(0, offset)}`;
  const entry = `${key}: ${value}`;
  const tails = positions[key]
    ? [
        // Only a route is ever replaced. Any other key that is there must be empty.
        rest.replace(/^([^:]*:(?:\s|[|>"'+-]|#.*$)*?)(?:auto|dag|prose)\b/im, (_, head) => head + value),
        rest.replace(/:(?:[ \t]*(?:""|''))?/, () => `: ${value}`),
      ]
    : [...(newLine.trim() === "" ? [entry + newLine, `${entry},${newLine}`] : []), `${entry}, `].map(
        (head) => head + rest,
      );
  return tails.map((tail) => before + tail);
}
