import { parseDocument } from "yaml";
import type { SourceLine } from "./envelope.js";
import { type Fault, fault, type Problem, Unreadable } from "./fault.js";
import { canonicalKey } from "./spelling.js";

/** What the keys of a YAML document hold, since the same characters are a trap in one and fine in another. */
export interface Vocabulary {
  /** Keys that may stand below the top level. */
  nested: ReadonlySet<string>;
  /** Top-level keys that hold sentences, where a `#` may well be part of the text. */
  prose: ReadonlySet<string>;
  /** Top-level keys whose list entries are sentences, even when they look like `key: value`. */
  sentenceLists: ReadonlySet<string>;
}

/** One line taken apart: `head` is its indent, dash and key. */
interface Entry {
  head: string;
  value: string;
  /** The top-level key that it belongs to. */
  owner: string;
  isSentence: boolean;
  /** The lines below that continue its value. */
  continued: SourceLine[];
}

/** `text` is the line as it was meant, if that is known; `certain` says it may be written back. */
interface Repair {
  problem: Problem;
  text?: string;
  certain?: boolean;
}

const MAX_NESTING = 32;
const BLOCK_SCALAR = /^[|>][+-]?\d?[+-]?(\s+#.*)?$/;
const KEY = /^(?:[\p{L}_][\p{L}\p{N}_. -]{0,80}|"[^"]{1,80}"):(?:[ \t]+|$)/u;

/**
 * Finds what YAML would refuse obscurely or misread silently, line by line, and gives back the lines as they
 * were meant. The repaired lines keep their numbers.
 */
export function repairYaml(
  source: SourceLine[],
  vocabulary: Vocabulary,
): { lines: SourceLine[]; faults: Fault[] } {
  refuseDeepNesting(source);
  const lines = source.map((line) => ({ ...line }));
  const faults: Fault[] = [];
  const anchors = new Set<string>();
  let owner = "";

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as SourceLine;
    if (/^\s*(#|$)/.test(line.text)) continue;
    const apply = (repair: Repair | undefined): void => {
      if (!repair) return;
      const { problem, text, certain } = repair;
      const edits = certain && text !== undefined ? [{ line: line.number, replacement: [text] }] : [];
      faults.push(fault(line.number, problem, edits));
      line.text = text ?? line.text;
    };
    apply(repairIndent(line.text));
    apply(repairColon(line.text, vocabulary, owner));

    const [lead, dash] = /^ *(-(?: +|$))?/.exec(line.text) as RegExpExecArray;
    const isSentence = dash !== undefined && vocabulary.sentenceLists.has(owner);
    const key = isSentence ? "" : (KEY.exec(line.text.slice(lead.length))?.[0] ?? "");
    if (lead === "" && key) owner = canonicalKey(key.replace(/[":]/g, ""));
    const head = lead + key;
    let value = line.text.slice(head.length).trimEnd();
    const anchor = /^&([\w-]+)(?:$| +(?=[[{]))/.exec(value);
    if (anchor) {
      anchors.add(`*${anchor[1]}`);
      value = "";
    }
    if (value === "" || anchors.has(value) || /^#(\s|$)/.test(value)) continue;

    const ownColumn = key ? lead.length : lead.length - (dash?.length ?? 1);
    const continued = linesBelow(lines, index, ownColumn);
    if (!value.startsWith("#")) index += continued.length;
    if (BLOCK_SCALAR.test(value)) continue;
    const entry = { head, value, owner, isSentence, continued };
    apply(repairComma(entry, vocabulary) ?? repairQuoting(entry) ?? repairComment(entry, vocabulary));
  }
  return { lines, faults };
}

function refuseDeepNesting(lines: SourceLine[]): void {
  const deep = new RegExp(`^ {${MAX_NESTING * 8}}\\S|^ *(?:[-?:] +){${MAX_NESTING}}`);
  let depth = 0;
  for (const { text, number } of lines) {
    if (/^[\w-]+:/.test(text)) depth = 0;
    let deepest = depth;
    for (const [bracket] of text.matchAll(/[[\]{}]/g)) {
      depth = Math.max(0, depth + ("[{".includes(bracket) ? 1 : -1));
      deepest = Math.max(deepest, depth);
    }
    if (deepest > MAX_NESTING || deep.test(text)) {
      throw new Unreadable(fault(number, { kind: "too-complex/nesting" }));
    }
  }
}

function linesBelow(lines: SourceLine[], index: number, column: number): SourceLine[] {
  let end = index + 1;
  for (let next = end; next < lines.length; next++) {
    const indent = (lines[next] as SourceLine).text.search(/\S/);
    if (indent < 0) continue;
    if (indent <= column) break;
    end = next + 1;
  }
  return lines.slice(index + 1, end);
}

function repairIndent(text: string): Repair | undefined {
  const lead = /^\s*(-\s+)?/.exec(text)?.[0] ?? "";
  if (!/[\t\u3000\u00a0]/.test(lead)) return undefined;
  const plain = lead
    .replace(/-\s+/, "- ")
    .replace(/[\t\u3000]/g, "  ")
    .replaceAll("\u00a0", " ");
  const problem: Problem = { kind: "front-matter-invalid/indent", tab: lead.includes("\t") };
  return { problem, text: plain + text.slice(lead.length), certain: true };
}

/** A full-width colon, or a colon without the space after it, makes the whole line one string. */
function repairColon(text: string, vocabulary: Vocabulary, owner: string): Repair | undefined {
  const match = /^( *(?:- +)?)([A-Za-z_][\w-]*)(?: *：\s*|:[\u3000\u00a0]\s*|:(?=[^\s/]|\/[^/]))/.exec(text);
  if (!match) return undefined;
  const [whole, lead = "", key = ""] = match;
  const isKey =
    lead === "" || (vocabulary.nested.has(canonicalKey(key)) && !vocabulary.sentenceLists.has(owner));
  if (!isKey) return undefined;
  const write = `${lead}${key}: ${text.slice(whole.length)}`.trimEnd();
  return { problem: { kind: "front-matter-invalid/colon", write: write.trim() }, text: write, certain: true };
}

function repairComma({ head, value, owner }: Entry, vocabulary: Vocabulary): Repair | undefined {
  if (!/^(\[.*\]|\{.*\})$/.test(value)) return undefined;
  const isProse = vocabulary.prose.has(owner);
  // In a map of sentences, or beside an ASCII comma, a full-width comma is punctuation.
  if (isProse && (value.startsWith("{") || value.includes(",") || head.trim().startsWith("-")))
    return undefined;
  const marks = isProse ? /("[^"]*"|'[^']*')|([，、]) */g : /("[^"]*"|'[^']*')|([，、：]) */g;
  const plain = value.replace(marks, (_, quoted, mark) => quoted ?? (mark === "：" ? ": " : ", "));
  if (plain === value) return undefined;
  const text = head + plain;
  // Between sentences it may be a separator or not, and only the writer knows.
  const certain = !isProse || owner === "provenance";
  return { problem: { kind: "front-matter-invalid/comma", write: text.trim() }, text, certain };
}

function repairQuoting({ head, value, isSentence, continued }: Entry): Repair | undefined {
  const opener = /^[@`*&!%>|,\]}]/.exec(value)?.[0];
  if (!opener) {
    if (head.trim() === "" || !/^['"[{?-]|:(\s|$)/.test(value)) return undefined;
    if (/^['"[{]/.test(value) && continued.length > 0) return undefined;
    const asWritten = isSentence ? `- ${value}` : `key: ${value}`;
    if (parseDocument(asWritten, { schema: "failsafe", uniqueKeys: false }).errors.length === 0)
      return undefined;
    // A bracket or quote that never closes is a slip of another kind, which the parser reports.
    if (/^(\[[^\]]*|\{.*|"[^"]*|"[^"]*"|'[^']*)$/.test(value)) return undefined;
  }
  const character = opener ?? /^['"[{?-]/.exec(value)?.[0] ?? ": ";
  const text = continued.length === 0 ? head + quoteBeforeComment(value) : undefined;
  return {
    problem: { kind: "front-matter-invalid/unquoted", character, write: text?.trim() },
    text,
    certain: true,
  };
}

function repairComment({ head, value, owner, continued }: Entry, vocabulary: Vocabulary): Repair | undefined {
  if (!vocabulary.prose.has(owner) || /^['"[{]/.test(value)) return undefined;
  for (const text of [value, ...continued.map((line) => line.text.trim())]) {
    const at = text.search(/(?<=^|[ \t])#/);
    if (at < 0) continue;
    const comment = text.slice(at);
    if (/^#[^\s#]/.test(comment)) {
      const whole = continued.length === 0 ? head + quoteBeforeComment(value) : undefined;
      const problem: Problem = { kind: "front-matter-invalid/cut", lost: comment, write: whole?.trim() };
      return { problem, text: whole, certain: true };
    }
    // Set apart by a wide gap or a full stop, or after a single word, it is plainly a comment.
    const before = text.slice(0, at);
    const isPlain = at === 0 || /(\s\s|[.。!?！？]\s)$/.test(before.slice(-2)) || /^[!-~]+\s$/.test(before);
    if (!isPlain) return { problem: { kind: "comment-ambiguous", comment } };
  }
  return undefined;
}

function quoteBeforeComment(value: string): string {
  const comment = value.search(/(?<=\S)[ \t]{2,}# /);
  const text = comment < 0 ? value : value.slice(0, comment);
  const quoted = /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
  return quoted + value.slice(text.length);
}
