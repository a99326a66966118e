// Contract keys that were written in the body, where they are only text.

import { type Fault, fault } from "../packet/fault.js";
import { isKey } from "../packet/schema.js";
import { parseHeading } from "./markdown/headings.js";
import { type Line, lineContent } from "./markdown/lines.js";
import type { SectionNames } from "./markdown/names.js";

/** A key, and its lines as they would stand in front matter. */
export interface BodyKey {
  name: string;
  line: number;
  lines: string[];
}

const KEY_LINE = /^([a-z][a-z_]{0,40}) ?[:：]\s*(.*)/;

/**
 * The keys of each paragraph or `yaml` fence that is part of a contract. Words such as `to` and `steps` count only
 * beside a key that little else uses.
 */
export function findBodyKeys(lines: Line[], names: SectionNames): BodyKey[] {
  if (!lines.some((line) => isTelling(KEY_LINE.exec(lineContent(line))?.[1]))) return [];
  return splitRuns(lines).flatMap((run) => {
    const isFenced = run[0]?.role === "code";
    const keys = keysIn(run, isFenced);
    const known = keys.filter(({ name }) => isKey(name));
    if (!known.some(({ name }) => isTelling(name))) return [];
    // A fence with mostly other keys quotes some other file.
    if (isFenced) return known.length * 2 > keys.length ? keys : [];
    // `- depends_on: must stay sorted` is a sentence.
    const [only] = known;
    const isItem = run.some(({ number, bullet }) => number === only?.line && bullet !== undefined);
    if (known.length === 1 && isItem && !/[:：]\s*[!-~]+$/.test(only?.lines[0] ?? "")) return [];
    // Outside a fence, the name of a section opens that section.
    return keys.filter(({ name }) => !names.match(name));
  });
}

/** One warning for each contract key, except on the lines that have an error for it already. */
export function bodyKeyFaults(lines: Line[], names: SectionNames, errors: Fault[]): Fault[] {
  const found = [...findBodyKeys(lines, names), ...lines.flatMap((line) => findDressedKey(line, names))];
  return [...new Map(found.map((key) => [key.line, key])).values()]
    .filter(({ name, line }) => isKey(name) && !errors.some((error) => error.line === line))
    .map(({ name, line }) => fault(line, { kind: "key-in-body", key: name }));
}

/** A key alone on its line in a form that front matter would not take: as a heading, in bold or in code. */
function findDressedKey(line: Line, names: SectionNames): BodyKey[] {
  if (line.role === "code" || line.role === "blank") return [];
  const heading = parseHeading(line)?.title;
  const text = (heading ?? lineContent(line)).slice(0, 200).replace(/\*\*|`/g, "");
  const [, name = "", value = ""] = KEY_LINE.exec(heading === undefined ? text : `${text}:`) ?? [];
  const isValue = heading !== undefined || /^(?:[!-~]+|\[.*\]|)$/.test(value);
  const isKeyLine = name === "draft" ? value === "true" : isTelling(name) && isValue;
  // `## Provenance` is an ordinary title.
  if (!isKeyLine || names.match(name) || (value === "" && !name.includes("_"))) return [];
  return [{ name, line: line.number, lines: [text] }];
}

function isTelling(name = ""): boolean {
  return isKey(name) && name !== "cache_ttl" && /_|^(idempotency|provenance)$/.test(name);
}

/** Runs of adjacent text lines, and the insides of `yaml` fences. */
function splitRuns(lines: Line[]): Line[][] {
  const runs: Line[][] = [[]];
  for (const line of lines) {
    if (line.isYaml || line.role === "text") runs.at(-1)?.push(line);
    else if (runs.at(-1)?.length) runs.push([]);
  }
  return runs;
}

function keysIn(run: Line[], isFenced: boolean): BodyKey[] {
  const keys: BodyKey[] = [];
  let open: { key: BodyKey; indent: number; takesList: boolean } | undefined;
  for (const line of run) {
    const isEntry = open?.takesList && /^\s*- /.test(line.text);
    if (open && (line.indent > open.indent || isEntry || line.text.trim() === "")) {
      open.key.lines.push(line.text.slice(Math.min(open.indent, line.text.search(/\S|$/))));
      continue;
    }
    const text = isFenced ? line.text.trim() : lineContent(line);
    const [, name, value] = KEY_LINE.exec(text) ?? [];
    const key = name && { name, line: line.number, lines: [text] };
    const takesList = value === "" && (isFenced || line.bullet === undefined);
    open = key ? { key, indent: line.indent, takesList } : undefined;
    if (key) keys.push(key);
  }
  return keys;
}
