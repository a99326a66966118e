import { type Fault, fault, type LineEdit, Unreadable } from "../packet/fault.js";

export interface SourceLine {
  number: number;
  text: string;
}

export interface Envelope {
  frontMatter: SourceLine[] | undefined;
  body: SourceLine[];
  faults: Fault[];
}

const OPENS = /^[\u200b\ufeff]*-{3,}\s*$/;
const CLOSES = /^(-{3,}|\.{3})\s*$/;
const FENCE = /^(`{3,}|~{3,})[\w-]*[ \t]*$/;
const KEY = /^["']?[A-Za-z_][\w-]*["']?[ \t]*[:：]/;
/** Also `depends on:` and `依赖：`, which a sentence or a label can look like. */
export const LOOSE_KEY = /^["']?([\p{L}_][\p{L}\w -]{0,80})["']?[:：]/u;
const PARTY = /^["']?(from|to|task[_ -]?summary)["']?[ \t]*[:：]/i;

export function numberLines(text: string): SourceLine[] {
  return text.split("\n").map((line, index) => ({ number: index + 1, text: line }));
}

/** Separates front matter from body. It reads past a misplaced or missing marker, so one run finds the rest. */
export function openEnvelope(source: SourceLine[]): Envelope {
  const faults: Fault[] = [];
  const lines = unwrap(source, faults);
  const first = lines.findIndex(isWritten);
  const open = OPENS.test(lines[first]?.text ?? "") ? first : lateOpening(lines);
  if (open < 0) return { frontMatter: undefined, body: lines, faults };
  if (open !== first) {
    const opensAt = lines[open]?.number ?? 1;
    faults.push(fault(lines[first]?.number, { kind: "front-matter-invalid/preamble", opensAt }));
  }

  const rest = lines.slice(open + 1);
  const close = rest.findIndex((line) => CLOSES.test(line.text));
  const length = keyLines(close < 0 ? rest : rest.slice(0, close));
  if (close >= 0 && !holdsBody(rest.slice(length, close))) {
    return { frontMatter: rest.slice(0, close), body: rest.slice(close + 1), faults };
  }
  const last = lines[open + length] as SourceLine;
  // A key below a stray line would end up in the body, where it guards nothing.
  const endIsClear =
    length > 0 && !firstParagraph(rest.slice(length)).some(({ text }) => LOOSE_KEY.test(text));
  const edits = endIsClear ? [{ line: last.number, replacement: [last.text, "---"] }] : [];
  faults.push(
    fault(lines[open]?.number, { kind: "front-matter-invalid/unclosed", after: last.number }, edits),
  );
  return { frontMatter: rest.slice(0, length), body: rest.slice(length), faults };
}

/** Neither side of a conflict is the packet, so nothing more is worth reporting. */
export function refuseConflict(lines: SourceLine[]): void {
  const marker = lines.find((line) => /^(<{7}|>{7}) \S/.test(line.text));
  if (marker) throw new Unreadable(fault(marker.number, { kind: "merge-conflict" }));
}

function isWritten(line: SourceLine): boolean {
  return line.text.trim() !== "";
}

/** Empty if the lines open with a heading. */
function firstParagraph(lines: SourceLine[]): SourceLine[] {
  const rest = lines.slice(lines.findIndex(isWritten));
  const end = rest.findIndex((line) => !isWritten(line) || line.text.startsWith("#"));
  return end < 0 ? rest : rest.slice(0, end);
}

/** A chat window puts the whole file in a code fence, sometimes between remarks of its own. */
function unwrap(lines: SourceLine[], faults: Fault[]): SourceLine[] {
  const written = lines.filter(isWritten);
  const marker = written.findIndex((line) => OPENS.test(line.text));
  const opening = written[marker - 1];
  if (!opening || !FENCE.test(opening.text) || lateOpening(written) !== marker) return lines;
  const fence = FENCE.exec(opening.text)?.[1] ?? "";
  const later = written.slice(marker).filter((line) => line.text.startsWith(fence));
  // A fence marked as YAML holds the front matter alone.
  const closing = later.length % 2 === 1 ? later.at(/ya?ml\s*$/i.test(opening.text) ? 0 : -1) : undefined;
  const wrapper = closing ? [opening, closing] : [opening];
  // Text right below the fence must not run on from the item above it.
  const separates = (line: SourceLine): boolean =>
    line === closing && Boolean(lines[line.number]?.text.trim());
  const edits = wrapper.map(
    (line): LineEdit => ({ line: line.number, replacement: separates(line) ? [""] : [] }),
  );
  faults.push(fault(opening.number, { kind: "front-matter-invalid/wrapped" }, edits));
  return lines.flatMap((line) => (line === opening ? [] : line === closing ? { ...line, text: "" } : line));
}

/** The first `---`, if a contract follows it. Any other is a rule in a file without front matter. */
function lateOpening(lines: SourceLine[]): number {
  const open = lines.findIndex((line) => OPENS.test(line.text));
  if (open < 0) return -1;
  const rest = lines.slice(open + 1);
  return rest.slice(0, keyLines(rest)).some((line) => PARTY.test(line.text)) ? open : -1;
}

/** How many of the leading lines can only be YAML: keys, and what hangs from them. */
function keyLines(lines: SourceLine[]): number {
  let length = 0;
  let listMayFollow = false;
  for (const [index, { text }] of lines.entries()) {
    if (text.trim() === "") continue;
    if (text.startsWith("#")) {
      // A comment stands right above its key; a heading does not.
      if (text.startsWith("##") && !KEY.test(lines[index + 1]?.text ?? "")) break;
      if (lines[index + 1]?.text.trim() === "") listMayFollow = false;
      continue;
    }
    // A loose key counts only right below another.
    if (KEY.test(text) || (index === length && LOOSE_KEY.test(text)))
      listMayFollow = /[:：]$/.test(text.trimEnd());
    else if (!/^[\s\]}]/.test(text) && !(listMayFollow && text.startsWith("- "))) break;
    length = index + 1;
  }
  return length;
}

/** Whether the `---` that seems to close the front matter is a rule far down in the body. */
function holdsBody(lines: SourceLine[]): boolean {
  const written = lines.filter(isWritten);
  const opening = written[0]?.text ?? "";
  const isSetOff = lines[0] !== written[0];
  // YAML has comments and lists too, but no `##` above prose, and no list that hangs from nothing.
  const looksLikeBody =
    (/^#{1,6} /.test(opening) && written.some((line) => line.text.startsWith("- "))) ||
    (isSetOff && /^(#{1,6} |- |\*\*)/.test(opening) && written.some((line) => /^[^#\s]/.test(line.text)));
  return looksLikeBody && !written.some((line) => /^[a-z_]+:(\s|$)/.test(line.text));
}
