import { expect } from "vitest";
import { type Options, type Packet, parse, render } from "../../src/index.js";
import { fixFile } from "../../src/reader/fix.js";
import { PacketReader } from "../../src/reader/read.js";

export const LISTS = ["conclusions", "constraints", "ruled_out", "to_verify", "acceptance_criteria"] as const;

/** The least front matter, so that a test need only write the section that it is about. */
export const KEYS = "kind: light\nfrom: a\nto: b\ntask_summary: Do it.\n";
export const HEAD = `---\n${KEYS}---\n`;

/** The least packet with `yaml` added, in place of any key that it starts with. */
export function withKeys(yaml: string): string {
  const key = /^\w*/.exec(yaml)?.[0];
  return `---\n${KEYS.replace(new RegExp(`^${key}:.*\n`, "m"), "")}${yaml}\n---\n`;
}

/** A packet that must read without a finding. */
export function read(source: string | Uint8Array, options?: Options): Packet {
  const { packet, findings } = parse(source, options);
  expect(findings).toEqual([]);
  return packet as Packet;
}

export function texts(items: { text: string }[]): string[] {
  return items.map((item) => item.text);
}

/** The lists that a body fills, and under `other` the text outside them. */
export function listsIn(body: string, options?: Options): Record<string, string[]> {
  const packet = read(HEAD + body, options);
  const lists = [...LISTS, "history" as const].map((name) => [name, texts(packet[name])] as const);
  return Object.fromEntries(
    [...lists, ["other", texts(packet.other_sections)]].filter(([, items]) => items.length > 0),
  );
}

/** The prompt for a body, however many fields it has. */
export function promptFor(body: string): string {
  return render(
    HEAD + body,
    configured("rules: {light-too-heavy: off, reason-missing: off, field-empty: off, field-narrative: off}"),
  );
}

export function configured(config: string): Options {
  return { files: { ".github/handoff.yml": config } };
}

const reader = new PacketReader();

export function fix(source: string | Uint8Array) {
  const fixed = fixFile(Buffer.from(source), (bytes) => reader.read("packets/p.md", bytes).faults);
  return { ...fixed, text: Buffer.from(fixed.bytes).toString() };
}

export function utf16(text: string, order: "le" | "be" = "le"): Buffer {
  const bytes = Buffer.from(`\uFEFF${text}`, "utf16le");
  return order === "le" ? bytes : bytes.swap16();
}
