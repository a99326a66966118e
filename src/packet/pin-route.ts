import { decode, encode } from "./decode.js";
import type { Packet } from "./model.js";

/** Sets `route` in a valid packet's front matter, and keeps every other byte. */
export function pinRoute(bytes: Uint8Array, { positions }: Packet, value: string): Uint8Array {
  const file = decode(bytes);
  const lines = file.text.split(/(?<=\n|\r(?!\n))/);
  // A new key goes above `to`, which every packet has, since a key's first line is the only sure boundary.
  const { line, column } = positions.route ?? positions.to ?? { line: 2, column: 1 };
  const [before, from] = [lines.slice(0, line - 1).join(""), lines.slice(line - 1).join("")];
  const [lead, rest] = [from.slice(0, column - 1), from.slice(column - 1)];
  const separator = lead.trim() === "" ? `${/\r\n?|\n/.exec(from)?.[0] ?? "\n"}${lead}` : ", ";
  const changed = positions.route
    ? rest.replace(
        /^([^:]*:)(?:(\s*)["']?(?:auto|dag|prose)["']?(?![\w:]))?/i,
        (_, name, gap) => `${name}${gap ?? " "}${value}`,
      )
    : `route: ${value}${separator}${rest}`;
  return encode({ ...file, text: before + lead + changed });
}
