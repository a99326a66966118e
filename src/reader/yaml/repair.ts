import { type Fault, fault, type Problem, Unreadable } from "../../packet/fault.js";
import { canonicalKey } from "../../text/spelling.js";
import type { SourceLine } from "../split.js";
import { type Repair, repairValue, type YamlLine } from "./repair-values.js";

/** What the keys of a YAML document hold. The same characters can be a mistake under one key and fine under another. */
export interface Vocabulary {
  /** Keys that may stand below the top level. */
  nested: ReadonlySet<string>;
  /** Top-level keys that hold sentences, where a `#` may well be part of the text. */
  prose: ReadonlySet<string>;
  /** Top-level keys whose list entries are sentences, even when they look like `key: value`. */
  sentenceLists: ReadonlySet<string>;
}

const MAX_NESTING = 32;
const BLOCK_SCALAR = /^[|>][+-]?\d?[+-]?(\s+#.*)?$/;
const KEY = /^(?:[\p{L}_][\p{L}\p{N}_. -]{0,80}|"[^"]{1,80}"|<<):(?:[ \t]+|$)/u;

/**
 * Finds the lines that YAML would reject with an unclear error or silently misread, and returns them corrected. The
 * lines keep their numbers.
 */
export function repairYaml(
  source: SourceLine[],
  vocabulary: Vocabulary,
): { lines: SourceLine[]; faults: Fault[] } {
  refuseDeepNesting(source);
  const lines = source.map((line) => ({ ...line }));
  const faults = blankFence(lines);
  const anchors = anchorsInUse(source);
  let owner = "";
  /** All badly indented lines are reported as this one finding. */
  let indentFault: Fault | undefined;

  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as SourceLine;
    if (/^\s*(#|$)/.test(line.text)) continue;
    const apply = (repair: Repair | undefined): void => {
      if (!repair) return;
      const { problem, text, certain } = repair;
      const edits = certain && text !== undefined ? [{ line: line.number, replacement: [text] }] : [];
      line.text = text ?? line.text;
      const isIndent = problem.kind === "front-matter-invalid/indent";
      if (isIndent && indentFault) indentFault.edits?.push(...edits);
      else faults.push(fault(line.number, problem, edits));
      if (isIndent) indentFault ??= faults.at(-1);
    };
    apply(repairIndent(line.text));
    apply(repairColon(line.text, vocabulary, owner));
    if (vocabulary.sentenceLists.has(owner)) apply(repairBullet(line.text));

    const [lead, dash] = /^ *(-(?: +|$))?/.exec(line.text) as RegExpExecArray;
    const isSentence = dash !== undefined && vocabulary.sentenceLists.has(owner);
    const key = isSentence ? "" : (KEY.exec(line.text.slice(lead.length))?.[0] ?? "");
    if (lead === "" && key) owner = canonicalKey(key.replace(/[":]/g, ""));
    let head = lead + key;
    let value = line.text.slice(head.length).trimEnd();
    const [mark = "", sign, name = ""] = /^([&*])([\w-]+)(?:$| +)/.exec(value) ?? [];
    const rest = value.slice(mark.length);
    // `&name` and `*name` are an anchor and an alias if the file has both, or if a map or list follows.
    if (sign === "&" && (anchors.has(name) || /^($|[[{])/.test(rest))) [head, value] = [head + mark, rest];
    if (sign === "*" && anchors.has(name) && /^($|#)/.test(rest)) continue;
    if (value === "" || /^#(\s|$)/.test(value)) continue;

    const ownColumn = key ? lead.length : lead.length - (dash?.length ?? 1);
    const continued = continuationLines(lines, index, ownColumn);
    if (!value.startsWith("#")) index += continued.length;
    if (BLOCK_SCALAR.test(value)) continue;
    const entry: YamlLine = { head, value, owner, isSentence, continued };
    apply(repairValue(entry, vocabulary));
  }
  return { lines, faults };
}

/** Keys copied from a chat or a README bring their code fence along. */
function blankFence(lines: SourceLine[]): Fault[] {
  const written = lines.filter(({ text }) => text.trim() !== "");
  const [first, last] = [written[0], written.at(-1)];
  const marker = /^(`{3,}|~{3,})\w*\s*$/.exec(first?.text ?? "")?.[1];
  if (!first || !last || first === last || last.text.trimEnd() !== marker) return [];
  [first.text, last.text] = ["", ""];
  const edits = [first, last].map(({ number }) => ({ line: number, replacement: [] }));
  return [fault(first.number, { kind: "front-matter-invalid/fenced" }, edits)];
}

function anchorsInUse(lines: SourceLine[]): Set<string> {
  const text = lines.map((line) => line.text).join("\n");
  const named = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name = ""]) => name);
  const aliases = new Set(named(/[ [,]\*([\w-]+)/g));
  return new Set(named(/[ [,]&([\w-]+)/g).filter((name) => aliases.has(name)));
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

function continuationLines(lines: SourceLine[], index: number, column: number): SourceLine[] {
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
  const match =
    /^( *(?:- +)?)([\p{L}_][\p{L}\w-]{0,80})(?: *：\s*|:[\u3000\u00a0]\s*|:(?=[^\s/]|\/[^/]))/u.exec(text);
  if (!match) return undefined;
  const [whole, lead = "", key = ""] = match;
  const opensMap = whole === text && !vocabulary.prose.has(owner);
  const isKey =
    lead === "" ||
    opensMap ||
    (vocabulary.nested.has(canonicalKey(key)) && !vocabulary.sentenceLists.has(owner));
  if (!isKey) return undefined;
  const write = `${lead}${key}: ${text.slice(whole.length)}`.trimEnd();
  return { problem: { kind: "front-matter-invalid/colon", write: write.trim() }, text: write, certain: true };
}

/** YAML folds the bullets that Markdown allows into one long string. */
function repairBullet(text: string): Repair | undefined {
  const [whole, lead] = /^( *)(?:[*+] +|[•·–－] *|\d{1,2}(?:[.)] +|、)|-(?=[^\s-]))/.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const write = `${lead}- ${text.slice(whole.length)}`;
  // In `-rf is banned` or `-1 means none`, the dash may be part of the text.
  const certain = !/^ *(-[a-z\d]|\d+、\d)/.test(text);
  return { problem: { kind: "front-matter-invalid/bullet", write: write.trim() }, text: write, certain };
}
