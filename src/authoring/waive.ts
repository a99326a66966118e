import { parseDocument } from "yaml";
import { decode, encode } from "../packet/decode.js";
import type { Reading } from "../packet/model.js";
import { t } from "../text/text.js";

/** A constraint, or a glob of `must_not_edit`, that a packet went out with. */
export interface Limit {
  key: "constraint" | "must_not_edit";
  text: string;
}

const REASON = t("<why it no longer applies>", "<为何不再适用>");

/**
 * Puts deleted limits back in the front matter, each with a waiver whose reason is left for the author. The body keeps
 * every byte. Gives nothing if the result would not read back.
 */
export function restoreAndWaive(
  bytes: Uint8Array,
  limits: Limit[],
  read: (bytes: Uint8Array) => Reading,
): Uint8Array | undefined {
  const { packet, faults } = read(bytes);
  if (!packet) return undefined;
  const file = decode(bytes);
  const [, open = "", front = "", rest = ""] = /^(\s*---[ \t]*\r?\n)(.*?\n)(---.*)$/s.exec(file.text) ?? [];
  const document = parseDocument(front, { schema: "failsafe" });
  if (!front || document.errors.length > 0) return undefined;
  const add = (key: string, entry: unknown): void => {
    const others = [document.toJS()[key] || []].flat().filter((each) => !/^(none|[无無])$/i.test(each));
    if (others.length > 0 && Array.isArray(document.toJS()[key])) document.addIn([key], entry);
    else document.set(key, document.createNode([...others, entry]));
  };
  for (const { key, text } of limits) {
    add(key === "constraint" ? "constraints" : key, text);
    if (!packet.contract.waives.some((waiver) => waiver[key] === text))
      add("waives", { [key]: text, reason: REASON[packet.language] });
  }
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  const text = open + (open.endsWith("\r\n") ? written.replace(/\r?\n/g, "\r\n") : written) + rest;
  const edited = encode({ ...file, text });
  const after = read(edited);
  return after.packet && after.faults.length <= faults.length + limits.length ? edited : undefined;
}
