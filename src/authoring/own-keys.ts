// The keys that a file to be imported has already, in its front matter or astray in its body.

import { parse } from "yaml";
import { isKey } from "../packet/schema.js";
import { findBodyKeys } from "../reader/body-keys.js";
import type { PacketReader } from "../reader/read.js";
import { LOOSE_KEY, numberLines, splitFrontMatter } from "../reader/split.js";
import { WIKI_LINK } from "../reader/yaml/repair-values.js";
import { canonicalKey } from "../text/spelling.js";
import { type Statement, statementsOn } from "./metadata.js";

/** A key, with all the lines of its value. */
export interface OwnKey {
  name: string;
  lines: string[];
}

export interface Parts {
  ownKeys: OwnKey[];
  body: string;
}

/** Takes the keys out of a file, and leaves the rest as the body. */
export function takeOwnKeys(source: string, reader: PacketReader): Parts {
  const { ownKeys, body } = takeFrontMatter(source);
  const lines = numberLines(body);
  const moved = new Set<number>();
  for (const key of findBodyKeys(reader.readBody(lines).lines, reader.names)) {
    const isRepeated = ownKeys.some(({ name }) => name === key.name);
    if (isRepeated || (!isKey(key.name) && key.lines.length > 1)) continue;
    ownKeys.push(key);
    for (const offset of key.lines.keys()) moved.add(key.line + offset);
  }
  const isFence = (number: number): boolean => /^\s*(```|~~~)/.test(lines[number - 1]?.text ?? "");
  // A fence that has lost all its lines goes too.
  for (const first of [...moved].filter((number) => /ya?ml\s*$/i.test(lines[number - 2]?.text ?? ""))) {
    let end = first;
    while (moved.has(end)) end++;
    if (isFence(first - 1) && isFence(end)) moved.add(first - 1).add(end);
  }
  return { ownKeys, body: lines.flatMap(({ number, text }) => (moved.has(number) ? [] : text)).join("\n") };
}

/** `author: ann` says who the packet is from. A list makes one statement for each entry. */
export function keyToStatements({ name, lines }: OwnKey): Statement[] {
  const [[label, written] = [name, ""]] = statementsOn(lines[0] ?? "");
  const value = written.trim();
  const isOneLine = lines.slice(1).every((line) => /^\s*(#|$)/.test(line));
  // Plain text is taken as written, since YAML would cut `Fix #12` and refuse `Fix: now`.
  if (WIKI_LINK.test(value) || (isOneLine && !/^["'[{]|(^|\s)# /.test(value))) return [[label, value]];
  if (!/^["'[|>]/.test(value) && /\s#\S/.test(lines.join("\n"))) return [];
  try {
    const entries = Object.values(parse(lines.join("\n"), { schema: "failsafe", logLevel: "error" })).flat();
    return entries.flatMap((entry): Statement[] => (typeof entry === "string" ? [[label, entry]] : []));
  } catch {
    // The key stays in the draft, where the check reports it.
    return [];
  }
}

/** Front matter that is misplaced, unclosed or not YAML stays in the body, since the file may never have meant any. */
function takeFrontMatter(source: string): Parts {
  const { frontMatter = [], body, faults } = splitFrontMatter(numberLines(source.trimStart()));
  const ownKeys: OwnKey[] = [];
  for (const { text } of frontMatter) {
    const name = LOOSE_KEY.exec(text)?.[1];
    if (name !== undefined || ownKeys.length === 0)
      ownKeys.push({ name: canonicalKey(name ?? ""), lines: [] });
    ownKeys.at(-1)?.lines.push(text);
  }
  const isYaml = frontMatter.every(({ text }) => LOOSE_KEY.test(text) || /^($|[\s\]}]|- |#(?!#))/.test(text));
  if (faults.length > 0 || !isYaml || ownKeys.every(({ name }) => name === ""))
    return { ownKeys: [], body: source };
  return { ownKeys, body: body.map(({ text }) => text).join("\n") };
}
