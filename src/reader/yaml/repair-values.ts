// Values that YAML would refuse, or read as something other than what was written.

import { parseDocument } from "yaml";
import type { Problem } from "../../packet/fault.js";
import { saysNone } from "../../text/phrases.js";
import { canonicalKey } from "../../text/spelling.js";
import type { SourceLine } from "../split.js";
import type { Vocabulary } from "./repair.js";

/** One line taken apart: `head` is its indent, dash and key. */
export interface YamlLine {
  head: string;
  value: string;
  /** The top-level key that it belongs to. */
  owner: string;
  isSentence: boolean;
  /** The lines below that continue its value. */
  continued: SourceLine[];
}

/** `text` is the corrected line, if it is known. `certain` allows `--fix` to write it to the file. */
export interface Repair {
  problem: Problem;
  text?: string;
  certain?: boolean;
}

export const WIKI_LINK = /^\[\[[^[\]]+\]\]$/;
const RESERVED = /^[@`*&!%>|,\]}]/;
/** A drive with a path, or an escape that YAML lacks or nobody means. `Plan C:\n` is a line break. */
const LITERAL_BACKSLASH = /\b[A-Za-z]:\\(?!n[^\\]*$)|\\[^0aefnrtvxuU"/ NLP_]|\\[Uux](?![\dA-Fa-f]{2})/;

export function repairValue(entry: YamlLine, vocabulary: Vocabulary): Repair | undefined {
  return (
    repairComma(entry, vocabulary) ??
    repairList(entry, vocabulary) ??
    repairBackslash(entry) ??
    repairQuoting(entry) ??
    repairComment(entry, vocabulary)
  );
}

function repairComma({ head, value, owner }: YamlLine, vocabulary: Vocabulary): Repair | undefined {
  const [, flow, comment = ""] = /^(\[.*\]|\{.*\})( +#[^\]}]*)?$/.exec(value) ?? [];
  if (!flow || owner === "task_summary" || WIKI_LINK.test(flow)) return undefined;
  const isProse = vocabulary.prose.has(owner);
  // In a map of sentences, or beside an ASCII comma, a full-width comma is punctuation.
  if (isProse && (flow.startsWith("{") || flow.includes(",") || head.trim().startsWith("-")))
    return undefined;
  const marks = isProse ? /("[^"]*"|'[^']*')|([，、]) */g : /("[^"]*"|'[^']*')|([，、：]) */g;
  const plain = flow.replace(marks, (_, quoted, mark) => quoted ?? (mark === "：" ? ": " : ", "));
  if (plain !== flow) {
    const text = head + plain + comment;
    // Between sentences it may be a separator or not, and only the writer knows.
    const certain = !isProse || owner === "provenance";
    if (certain || /^\[\s*["']/.test(flow))
      return { problem: { kind: "front-matter-invalid/comma", write: text.trim() }, text, certain };
    // Split at its comma, "不要动 a、b" would no longer forbid b.
    const write = `${head}[${JSON.stringify(flow.slice(1, -1).trim())}]${comment}`.trim();
    return { problem: { kind: "front-matter-invalid/sentence", write }, text, certain };
  }
  const spaced = flow.replace(/"[^"]*"|'[^']*'|[{,] ?([\w-]+):(?=[^\s/])/g, (written, key) =>
    key && flow.startsWith("{") && vocabulary.nested.has(canonicalKey(key)) ? `${written} ` : written,
  );
  if (spaced === flow) return undefined;
  const text = head + spaced + comment;
  return { problem: { kind: "front-matter-invalid/colon", write: text.trim() }, text, certain: true };
}

/** In `[a, b]` it is the entries that need quotes. Quoting the whole would turn the list into a string. */
function repairList(
  { head, value, owner, isSentence }: YamlLine,
  vocabulary: Vocabulary,
): Repair | undefined {
  const [, inside, comment = ""] = /^\[([^[\]{}"']*)\]( +#.*)?$/.exec(value) ?? [];
  if (inside === undefined || isSentence || owner === "task_summary") return undefined;
  const entries = inside.split(vocabulary.sentenceLists.has(owner) ? /(?<!\d),|,(?!\d{3}\b)/ : ",");
  const findUnsafe = (entry: string): string | undefined =>
    /^\s*[*&][\w-]/.test(entry)
      ? undefined
      : (RESERVED.exec(entry.trim()) ?? /(?<=^|\s)#|,/.exec(entry))?.[0];
  const character = entries.map(findUnsafe).find(Boolean);
  if (!character) return undefined;
  const safe = entries.map((entry) => (findUnsafe(entry) ? entry.replace(entry.trim(), quote) : entry));
  const text = `${head}[${safe.join(",")}]${comment}`;
  const write = text.trim();
  const problem: Problem =
    character === ","
      ? { kind: "front-matter-invalid/split", write }
      : { kind: "front-matter-invalid/unquoted", character, write };
  return { problem, text, certain: true };
}

/** `"C:\temp\new"` is valid YAML, with a tab and a line break in it. */
function repairBackslash({ head, value }: YamlLine): Repair | undefined {
  const [, inside, comment = ""] = /^"([^"]*)"( +#.*)?$/.exec(value) ?? [];
  if (inside === undefined || !LITERAL_BACKSLASH.test(inside.replaceAll("\\\\", ""))) return undefined;
  const text = head + quote(inside) + comment;
  return {
    problem: { kind: "front-matter-invalid/backslash", write: text.trim() },
    text,
    certain: !inside.includes("\\\\"),
  };
}

function repairQuoting({ head, value, owner, isSentence, continued }: YamlLine): Repair | undefined {
  const opener = RESERVED.exec(value)?.[0];
  if (!opener) {
    if (head.trim() === "" || !/^['"[{?-]|:(\s|$)/.test(value)) return undefined;
    if (/^['"[{]/.test(value) && continued.length > 0) return undefined;
    const asWritten = isSentence ? `- ${value}` : `key: ${value}`;
    if (parseDocument(asWritten, { schema: "failsafe", uniqueKeys: false }).errors.length === 0)
      return undefined;
    // An unclosed bracket or quote is a different mistake, which the parser reports.
    if (/^(\[[^\]]*|\{[^}]*|\{.*\}|"[^"]*|"[^"]*"|'[^']*)$/.test(value)) return undefined;
  }
  const character = opener ?? /^['"[{?-]/.exec(value)?.[0] ?? ": ";
  const text = continued.length === 0 ? head + quoteBeforeComment(value) : undefined;
  // Marks at both ends may be the writer's own quoting or list, which more quotes would turn into text.
  const enclosed =
    /^(["']).*\1$/.test(value) ||
    (/^[[{].*[\]}]( +#.*)?$/.test(value) && !isSentence && owner !== "task_summary");
  return {
    problem: { kind: "front-matter-invalid/unquoted", character, write: text?.trim() },
    text,
    certain: !enclosed,
  };
}

function repairComment(
  { head, value, owner, continued }: YamlLine,
  vocabulary: Vocabulary,
): Repair | undefined {
  if (/^['"[{]/.test(value)) return undefined;
  const isProse = vocabulary.prose.has(owner);
  const isReference = /^(depends_on|parent|reviews)$/.test(owner ?? "") && value.startsWith("#");
  // In other keys, only `#123` may be text that YAML takes for a comment: as the whole value, or in a list entry.
  if (!isProse && !isReference && !(head.includes("- ") ? /(^| )#\d/ : /^#\d/).test(value)) return undefined;
  for (const text of [value, ...continued.map((line) => line.text.trim())]) {
    const at = text.search(/(?<=^|[ \t])#/);
    if (at < 0) continue;
    const comment = text.slice(at);
    if (/^#[^\s#]/.test(comment)) {
      const whole = continued.length === 0 ? head + quoteBeforeComment(value) : undefined;
      const problem: Problem = { kind: "front-matter-invalid/cut", lost: comment, write: whole?.trim() };
      return { problem, text: whole, certain: true };
    }
    // It is clearly a comment after two spaces, the end of a sentence, or a lone id, path or "none".
    const before = text.slice(0, at);
    const isName = /^[!-~]+\s$/.test(before) && (/[\W\d]\S/.test(before) || /\bid: $/.test(head));
    const isPlain = at === 0 || /(\s\s|[.。!?！？]\s)$/.test(before.slice(-2)) || isName || saysNone(before);
    if (!isPlain) return { problem: { kind: "comment-ambiguous", comment } };
  }
  return undefined;
}

function quoteBeforeComment(value: string): string {
  const comment = value.search(/(?<=\S)[ \t]{2,}# /);
  const text = comment < 0 ? value : value.slice(0, comment);
  return quote(text) + value.slice(text.length);
}

function quote(text: string): string {
  return /["\\]/.test(text) ? `'${text.replaceAll("'", "''")}'` : `"${text}"`;
}
