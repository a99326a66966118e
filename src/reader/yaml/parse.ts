import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  type Pair,
  parseDocument,
  Scalar,
  type YAMLError,
} from "yaml";
import { type Fault, fault, type Position, type Problems, Unreadable } from "../../packet/fault.js";
import { canonicalKey } from "../../text/spelling.js";
import type { SourceLine } from "../split.js";
import { repairYaml, type Vocabulary } from "./repair.js";
import { WIKI_LINK } from "./repair-values.js";

/** YAML as written: every scalar is a string until a schema says otherwise, so `001` stays `001`. */
export type YamlValue = string | null | YamlValue[] | { [key: string]: YamlValue };

export interface YamlEntry extends Position {
  key: string;
  value: YamlValue;
  /** The key and its value as written. */
  source: string;
}

export interface Yaml {
  /** The top-level keys, or nothing when the text is beyond repair. */
  entries: YamlEntry[] | undefined;
  faults: Fault[];
  /** The nearest place to a path of keys and indexes; for a map's entry, the place of its key. */
  locate(path: readonly PropertyKey[]): Position | undefined;
  lineText(line: number): string;
}

/** Aliases can multiply a small document without bound. */
const MAX_VALUES = 50_000;

export function readYaml(source: SourceLine[], vocabulary: Vocabulary): Yaml {
  const { lines, faults } = repairYaml(source, vocabulary);
  const text = lines.map((line) => line.text).join("\n");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
    lineCounter,
  });
  const firstLine = lines[0]?.number ?? 1;
  const positionAt = (offset: number): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line: lines[line - 1]?.number ?? firstLine, column: col };
  };
  const lineText = (line: number): string => source[line - firstLine]?.text ?? "";
  const locateNode = (node: unknown): Position => positionAt(isNode(node) ? (node.range?.[0] ?? 0) : 0);
  const locate = (path: readonly PropertyKey[]): Position | undefined => {
    const node = nearestNode(document.contents, path);
    return node ? locateNode(node) : undefined;
  };
  const yaml = { entries: undefined, faults, locate, lineText };

  // Only the first error is reported, since it causes most of the others.
  const [error] = document.errors;
  if (error) {
    const where = positionAt(error.pos[0]);
    const explained = faults.some((known) => "write" in known && known.write === undefined);
    const text = lineText(where.line).trim();
    if (!explained)
      faults.push(fault(where, { kind: "front-matter-invalid/syntax", cause: classify(error, text), text }));
    return yaml;
  }
  if (document.contents === null || (isScalar(document.contents) && !document.contents.value))
    return { ...yaml, entries: [] };
  if (!isMap(document.contents)) {
    faults.push(fault(firstLine, { kind: "front-matter-invalid/not-a-map" }));
    return yaml;
  }

  const reader = new ValueReader(document, text, locateNode, faults);
  const entries = reader.distinct(document.contents.items).map((pair): YamlEntry => {
    const key = reader.keyText(pair);
    const value = vocabulary.sentenceLists.has(canonicalKey(key))
      ? reader.sentences(pair.value)
      : reader.value(pair.value);
    return { key, value, source: reader.slice(pair.key, pair.value ?? pair.key), ...locateNode(pair.key) };
  });
  return { ...yaml, entries };
}

class ValueReader {
  private remaining = MAX_VALUES;

  constructor(
    private readonly document: Document,
    private readonly text: string,
    private readonly locateNode: (node: unknown) => Position,
    private readonly faults: Fault[],
  ) {}

  value(node: unknown, depth = 0): YamlValue {
    // Resolving an alias searches the whole document, so it counts for many values.
    this.remaining -= isAlias(node) ? 500 : 1;
    if (this.remaining < 0 || depth > 100) {
      throw new Unreadable(fault(this.locateNode(node), { kind: "too-complex/nesting" }));
    }
    if (isAlias(node))
      return this.value(node.resolve(this.document) ?? new Scalar(`*${node.source}`), depth + 1);
    if (isSeq(node)) return node.items.map((item) => this.value(item, depth + 1));
    if (isMap(node)) {
      const pairs = this.distinct(node.items).map((pair) => [
        this.keyText(pair),
        this.value(pair.value, depth + 1),
      ]);
      const { "<<": merged = [], ...own } = Object.fromEntries(pairs) as Record<string, YamlValue>;
      // Of the maps that `<<` merges, the first wins.
      return Object.assign({}, ...[merged].flat().reverse(), own);
    }
    if (!isScalar(node)) return null;
    const scalar = String(node.value ?? "");
    return node.type === "PLAIN" && /^(|~|null)$/.test(scalar) ? null : scalar;
  }

  /** `- Tests pass: npm test` is a map to YAML, and a sentence to whoever wrote it. */
  sentences(node: unknown): YamlValue {
    if (isMap(node) && !node.has("<<")) {
      const pairs = this.distinct(node.items);
      return Object.fromEntries(
        pairs.map((pair) => [this.keyText(pair), this.wikiLink(pair.value) ?? this.value(pair.value, 1)]),
      );
    }
    if (!isSeq(node)) return this.value(node);
    const link = this.wikiLink(node);
    if (link) return link;
    return node.items.map((item) => {
      const written = this.slice(item, item);
      // YAML would fold an entry's child bullets into its own line.
      const hasChildren = isScalar(item) && item.type === "PLAIN" && /\n *- /.test(written);
      return isMap(item) || isSeq(item) || hasChildren ? written : this.value(item);
    });
  }

  /** `[[Export notes]]` is a list in a list to YAML. */
  private wikiLink(node: unknown): string | undefined {
    const written = isSeq(node) ? this.text.slice(node.range?.[0], node.range?.[1]) : "";
    return WIKI_LINK.test(written) ? written : undefined;
  }

  distinct(pairs: Pair[]): Pair[] {
    const first = new Map<string, Pair>();
    for (const pair of pairs) {
      const key = this.keyText(pair);
      const earlier = first.get(canonicalKey(key));
      if (!earlier) {
        first.set(canonicalKey(key), pair);
        continue;
      }
      const firstLine = this.locateNode(earlier.key).line;
      this.faults.push(
        fault(this.locateNode(pair.key), { kind: "front-matter-invalid/repeated", key, firstLine }),
      );
    }
    return [...first.values()];
  }

  keyText(pair: Pair): string {
    return isScalar(pair.key) ? String(pair.key.value ?? "") : this.slice(pair.key, pair.key);
  }

  slice(from: unknown, to: unknown): string {
    if (!isNode(from) || !isNode(to)) return "";
    return this.text.slice(from.range?.[0], to.range?.[2]).trim();
  }
}

function nearestNode(root: unknown, path: readonly PropertyKey[]): Node | undefined {
  let nearest: unknown;
  let node = root;
  for (const step of path) {
    if (isSeq(node) && typeof step === "number") {
      node = node.items[step];
      nearest = node ?? nearest;
    } else if (isMap(node)) {
      const wanted = canonicalKey(String(step));
      const pair = node.items.find(({ key }) => isScalar(key) && canonicalKey(String(key.value)) === wanted);
      node = pair?.value;
      nearest = pair?.key ?? nearest;
    }
  }
  return isNode(nearest) ? nearest : undefined;
}

function classify(
  { code, message }: YAMLError,
  line: string,
): Problems["front-matter-invalid/syntax"]["cause"] {
  if (code === "BAD_DQ_ESCAPE") return "escape";
  if (/closing|end with/i.test(message)) return "unclosed";
  // An item is well formed by itself, so the fault is in how it lines up with its neighbours.
  return /INDENT|BLOCK_AS_IMPLICIT_KEY/.test(code) || line.startsWith("- ") ? "indent" : "other";
}
