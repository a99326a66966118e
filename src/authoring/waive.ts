import { parseDocument } from "yaml";
import { decode, encode } from "../packet/decode.js";
import type { Reading } from "../packet/model.js";
import { keepsSection, type SectionText } from "../packet/other-sections.js";
import { t } from "../text/text.js";

/** A constraint, a glob of `must_not_edit` or an inherited section that a packet went out with. */
export type Limit =
  { key: "constraint" | "must_not_edit"; text: string } | ({ key: "section" } & SectionText);

const REASON = t("<why it no longer applies>", "<为何不再适用>");

/**
 * Puts deleted limits back, each with a waiver whose reason is left for the author. A section goes after the body, which
 * keeps every byte, and any other limit in the front matter. Gives nothing if the result would not read back.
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
  const waive = (key: Limit["key"], text: string): void => {
    if (!packet.contract.waives.some((waiver) => waiver[key] === text))
      add("waives", { [key]: text, reason: REASON[packet.language] });
  };
  const withEndings = (text: string): string =>
    open.endsWith("\r\n") ? text.replace(/\r?\n/g, "\r\n") : text;
  let body = rest;
  for (const limit of limits) {
    if (limit.key !== "section") {
      add(limit.key === "constraint" ? "constraints" : limit.key, limit.text);
      waive(limit.key, limit.text);
      continue;
    }
    body += withEndings(`${body.endsWith("\n") ? "" : "\n"}\n${writeSection(limit)}\n`);
    // Where an edited copy has the same title, this one is read under a numbered title.
    const restored = read(encode({ ...file, text: open + front + body })).packet;
    const last = restored?.ruleSections.at(-1);
    if (!restored || !last || !keepsSection({ ...restored, ruleSections: [last] }, limit)) return undefined;
    waive("section", last.title);
  }
  const written = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  const text = open + withEndings(written) + body;
  const edited = encode({ ...file, text });
  const after = read(edited);
  return after.packet && after.faults.length <= faults.length + limits.length ? edited : undefined;
}

/** Under a heading that outranks those in its text. */
function writeSection({ title, text }: SectionText): string {
  return `${/^## /m.test(text) ? "#" : "##"} ${title.replace(/ \(\d+\)$/, "")}\n\n${text}`;
}
