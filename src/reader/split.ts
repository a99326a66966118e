import { type Fault, fault, type LineEdit, Unreadable } from "../packet/fault.js";

export interface SourceLine {
  number: number;
  text: string;
}

export interface SplitFile {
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
const REQUIRED_KEY = /^["']?(from|to|task[_ -]?summary)["']?[ \t]*[:：]/i;

export function numberLines(text: string): SourceLine[] {
  return text.split("\n").map((line, index) => ({ number: index + 1, text: line }));
}

/** Separates front matter from body. It continues after a misplaced or missing `---`, so that later faults are found. */
export function splitFrontMatter(source: SourceLine[]): SplitFile {
  const faults: Fault[] = [];
  const lines = removeOuterFence(source, faults);
  const first = lines.findIndex(hasText);
  let open = OPENS.test(lines[first]?.text ?? "") ? first : findLateOpening(lines);
  if (open < 0) return { frontMatter: undefined, body: lines, faults };
  if (open !== first) {
    const opensAt = lines[open]?.number ?? 1;
    faults.push(fault(lines[first]?.number, { kind: "front-matter-invalid/preamble", opensAt }));
  }
  // YAML pasted between the two markers may bring a `---` of its own.
  if (findLateOpening(lines.slice(open + 1)) === 0) {
    const line = (lines[++open] as SourceLine).number;
    faults.push(fault(line, { kind: "front-matter-invalid/doubled" }, [{ line, replacement: [] }]));
  }

  const rest = lines.slice(open + 1);
  const close = rest.findIndex((line) => CLOSES.test(line.text));
  const length = countYamlLines(close < 0 ? rest : rest.slice(0, close));
  if (close >= 0 && !containsBody(rest.slice(length, close))) {
    return { frontMatter: rest.slice(0, close), body: rest.slice(close + 1), faults };
  }
  const last = lines[open + length] as SourceLine;
  // Offer no fix if more keys follow: closing above them would move them to the body, where they have no effect.
  const endIsClear =
    length > 0 && !firstParagraph(rest.slice(length)).some(({ text }) => LOOSE_KEY.test(text));
  const edits = endIsClear ? [{ line: last.number, replacement: [last.text, "---"] }] : [];
  faults.push(
    fault(lines[open]?.number, { kind: "front-matter-invalid/unclosed", after: last.number }, edits),
  );
  return { frontMatter: rest.slice(0, length), body: rest.slice(length), faults };
}

/** Stops at a merge conflict marker, since other findings would be about text that is yet to change. */
export function refuseConflict(lines: SourceLine[]): void {
  const marker = lines.find((line) => /^(<{7}|>{7}) \S/.test(line.text));
  if (marker) throw new Unreadable(fault(marker.number, { kind: "merge-conflict" }));
}

function hasText(line: SourceLine): boolean {
  return line.text.trim() !== "";
}

/** Empty if the lines open with a heading. */
function firstParagraph(lines: SourceLine[]): SourceLine[] {
  const rest = lines.slice(lines.findIndex(hasText));
  const end = rest.findIndex((line) => !hasText(line) || line.text.startsWith("#"));
  return end < 0 ? rest : rest.slice(0, end);
}

/** Text copied from a chat often has a code fence around the whole file, and remarks outside it. */
function removeOuterFence(lines: SourceLine[], faults: Fault[]): SourceLine[] {
  const written = lines.filter(hasText);
  const marker = written.findIndex((line) => OPENS.test(line.text));
  const opening = written[marker - 1];
  if (!opening || !FENCE.test(opening.text) || findLateOpening(written) !== marker) return lines;
  const fence = FENCE.exec(opening.text)?.[1] ?? "";
  const later = written.slice(marker).filter((line) => line.text.startsWith(fence));
  // A fence marked as YAML holds the front matter alone.
  const closing = later.length % 2 === 1 ? later.at(/ya?ml\s*$/i.test(opening.text) ? 0 : -1) : undefined;
  const wrapper = closing ? [opening, closing] : [opening];
  // Leave a blank line, so that text right below the fence does not join the list item above it.
  const separates = (line: SourceLine): boolean =>
    line === closing && Boolean(lines[line.number]?.text.trim());
  const edits = wrapper.map(
    (line): LineEdit => ({ line: line.number, replacement: separates(line) ? [""] : [] }),
  );
  faults.push(fault(opening.number, { kind: "front-matter-invalid/wrapped" }, edits));
  return lines.flatMap((line) => (line === opening ? [] : line === closing ? { ...line, text: "" } : line));
}

/** The index of the first `---` if packet keys follow it. Otherwise it is a horizontal rule, and the result is -1. */
function findLateOpening(lines: SourceLine[]): number {
  const open = lines.findIndex((line) => OPENS.test(line.text));
  if (open < 0) return -1;
  const rest = lines.slice(open + 1);
  return rest.slice(0, countYamlLines(rest)).some((line) => REQUIRED_KEY.test(line.text)) ? open : -1;
}

/** How many of the leading lines can only be YAML: keys and their values. */
function countYamlLines(lines: SourceLine[]): number {
  let length = 0;
  let listMayFollow = false;
  for (const [index, { text }] of lines.entries()) {
    if (text.trim() === "") continue;
    if (text.startsWith("#")) {
      // A YAML comment is directly above its key. Otherwise `##` starts a Markdown heading.
      if (text.startsWith("##") && !KEY.test(lines[index + 1]?.text ?? "")) break;
      if (lines[index + 1]?.text.trim() === "") listMayFollow = false;
      continue;
    }
    // A key with spaces or non-ASCII letters counts only directly below other YAML.
    if (KEY.test(text) || (index === length && LOOSE_KEY.test(text)))
      listMayFollow = /[:：]$/.test(text.trimEnd());
    else if (!/^[\s\]}]/.test(text) && !(listMayFollow && text.startsWith("- "))) break;
    length = index + 1;
  }
  return length;
}

/** Whether these lines are Markdown, which makes the `---` after them a horizontal rule and not the closing marker. */
function containsBody(lines: SourceLine[]): boolean {
  const written = lines.filter(hasText);
  const opening = written[0]?.text ?? "";
  const followsBlankLine = lines[0] !== written[0];
  // YAML has comments and lists too, but not `##` above prose, or a list without a key.
  const looksLikeBody =
    (/^#{1,6} /.test(opening) && written.some((line) => line.text.startsWith("- "))) ||
    (followsBlankLine &&
      /^(#{1,6} |- |\*\*)/.test(opening) &&
      written.some((line) => /^[^#\s]/.test(line.text)));
  return looksLikeBody && !written.some((line) => /^[a-z_]+:(\s|$)/.test(line.text));
}
