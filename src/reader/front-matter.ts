import { type Fault, fault, type Position, Unreadable } from "../packet/fault.js";
import { PACKET_FORMAT } from "../packet/keys.js";
import { displayValue, dottedPath, type Mismatch, mismatches } from "../packet/mismatch.js";
import { LISTS, type Passage } from "../packet/model.js";
import { isKey, KEY_NAMES, KEY_SPECS, type Key, type KeyValues, NESTED_KEYS } from "../packet/schema.js";
import { isPlaceholder, saysNone } from "../text/phrases.js";
import { canonicalKey, isSureSlip, nearMiss } from "../text/spelling.js";
import type { Line } from "./markdown/lines.js";
import type { SourceLine } from "./split.js";
import { readYaml, type Yaml, type YamlEntry, type YamlValue } from "./yaml/parse.js";
import type { Vocabulary } from "./yaml/repair.js";
import { renameKey, strayKey } from "./yaml/stray-keys.js";

export interface FrontMatter {
  /** False when the YAML could not be parsed, in which case no key is reported as missing. */
  parsed: boolean;
  values: KeyValues;
  /** Keys that are there, but whose value was refused. */
  refused: Set<Key>;
  positions: Record<string, Position>;
  otherKeys: Passage[];
  faults: Fault[];
}

const VOCABULARY: Vocabulary = {
  nested: new Set([...NESTED_KEYS.keys(), ...KEY_NAMES.flatMap((key) => KEY_SPECS[key].entryKeys ?? [])]),
  prose: new Set(KEY_NAMES.filter((key) => KEY_SPECS[key].yaml !== undefined)),
  sentenceLists: new Set(KEY_NAMES.filter((key) => KEY_SPECS[key].yaml === "sentences")),
};

/** Keys that note-taking tools add. They reach the receiver like any unknown key, but cause no warning. */
export const SILENT_KEY = /^(title|tags|aliases|date|created|updated|x_.*)$/;

const SYNONYMS = new Map(
  KEY_NAMES.flatMap((key) => (KEY_SPECS[key].synonyms ?? []).map((word) => [word, key] as const)),
);

export function readFrontMatter(lines: SourceLine[]): FrontMatter {
  const yaml = readYaml(lines, VOCABULARY);
  const { entries = [], faults } = yaml;
  const matter: FrontMatter = {
    parsed: yaml.entries !== undefined,
    values: {},
    refused: new Set(),
    positions: {},
    otherKeys: [],
    faults,
  };
  const written = new Set(entries.map((entry) => canonicalKey(entry.key)));

  for (const entry of entries) {
    const key = canonicalKey(entry.key);
    if (key === "format") refuseLaterFormat(entry);
    if (isKey(key)) {
      readKey(matter, yaml, key, entry);
      continue;
    }
    // `dependencies: []` asks for nothing, whatever it is called.
    if (isNone(SYNONYMS.get(key), entry.value ?? [])) continue;
    const meant = SILENT_KEY.test(key) ? undefined : findIntendedKey(key, written);
    const parent = NESTED_KEYS.get(key);
    if (isDraftStatus(key, entry.value) && !written.has("draft")) {
      faults.push(fault(entry, { kind: "key-misspelt", key: entry.source, meant: "draft: true" }));
    } else if (meant && !(parent && written.has(parent))) {
      const free = !written.has(meant);
      written.add(meant);
      // `--fix` corrects a typo. It leaves most synonyms alone, since they may not mean quite the same.
      const certain = free && (SYNONYMS.has(key) ? parent !== undefined : isSureSlip(key, meant));
      const edits = certain ? renameKey(yaml, entry, entry.key, meant) : [];
      faults.push(fault(entry, { kind: "key-misspelt", key: entry.key, meant }, edits));
      if (free) readKey(matter, yaml, meant, entry);
    } else if (parent) {
      faults.push(fault(entry, { kind: "key-misspelt/misplaced", key: entry.key, parent }));
      matter.refused.add(parent);
    } else {
      if (!SILENT_KEY.test(key)) faults.push(fault(entry, { kind: "key-unknown", key: entry.key }));
      matter.otherKeys.push({ text: entry.source, line: entry.line, column: entry.column });
    }
  }
  return matter;
}

/** A key just below the closing `---` is body text, so a draft or a dependant would go out early. */
export function findKeysInBody(body: Line[], { values }: FrontMatter): Fault[] {
  const first = body.findIndex((line) => line.role !== "blank");
  const end = body.findIndex((line, index) => index >= first && line.role !== "text");
  return body.slice(first, end < 0 ? undefined : end).flatMap(({ text, number }) => {
    const [, key = "", value = ""] = /^([^:：]{1,13}?) ?[:：](.*)/.exec(text.replaceAll("**", "")) ?? [];
    const isDependency = canonicalKey(key) === "depends_on" && !values.depends_on && !saysNone(value.trim());
    const isDraft = isDraftStatus(canonicalKey(key), value.trim()) && values.draft === undefined;
    const isLost =
      isDependency ||
      isDraft ||
      /^(draft|depends_on|reviews|parent|must_pass|may_edit|must_not_edit)$/.test(key);
    return isLost ? fault(number, { kind: "key-misspelt/outside", key }) : [];
  });
}

/** Whether the value is the same as leaving the key out. */
function isNone(key: Key | undefined, value: YamlValue): boolean {
  if (!key || !KEY_SPECS[key].acceptsNone) return false;
  return typeof value === "string" ? saysNone(value) === "bare" : Array.isArray(value) && value.length === 0;
}

function isDraftStatus(key: string, value: YamlValue): boolean {
  return /^(status|state|状态)$/.test(key) && typeof value === "string" && /^(draft|wip|草稿)$/i.test(value);
}

/** This version cannot tell what a later format's keys mean, so it reports nothing else. */
function refuseLaterFormat(entry: YamlEntry): void {
  if (Number(entry.value) > PACKET_FORMAT) {
    throw new Unreadable(fault(entry, { kind: "key-invalid/format", found: displayValue(entry.value) }));
  }
}

function findIntendedKey(key: string, written: ReadonlySet<string>): Key | undefined {
  // Too many words are one letter from `id` or `to` to treat them all as typos.
  const candidates = KEY_NAMES.filter((known) => known !== "id" && !(known === "to" && written.has(known)));
  const near = nearMiss(key, candidates) as Key | undefined;
  const isTooFar = near && KEY_SPECS[near].oneTypoOnly && !nearMiss(key, [near], 1);
  return SYNONYMS.get(key) ?? (isTooFar ? undefined : near);
}

function readKey(matter: FrontMatter, yaml: Yaml, key: Key, entry: YamlEntry): void {
  const { value, line, column } = entry;
  const locate = (path: readonly PropertyKey[]): Position | undefined => yaml.locate([entry.key, ...path]);
  matter.positions[key] = { line, column };
  if (Array.isArray(value)) {
    for (const index of value.keys()) matter.positions[`${key}.${index}`] = locate([index]) ?? entry;
  }
  if (value === null || value === "") return;
  if (typeof value === "string" && isNone(key, value)) return;

  // The items of a list are judged later, together with those of the body.
  const isList = (LISTS as readonly string[]).includes(key);
  const unfilled = isList ? [] : placeholders(value, []);
  const result = KEY_SPECS[key].schema.safeParse(value, { reportInput: true });
  if (unfilled.length > 0) {
    for (const { path, text } of unfilled)
      matter.faults.push(fault(locate(path), { kind: "placeholder", text }));
    matter.refused.add(key);
  } else if (result.success) {
    Object.assign(matter.values, { [key]: result.data });
  } else {
    for (const mismatch of mismatches(result.error.issues))
      matter.faults.push(keyFault(yaml, key, entry, mismatch));
    matter.refused.add(key);
  }
}

function keyFault(yaml: Yaml, key: Key, entry: YamlEntry, mismatch: Mismatch): Fault {
  const path = [entry.key, ...mismatch.path];
  if (mismatch.kind === "stray") return strayKey(yaml, { ...mismatch, path });
  const name = dottedPath([key, ...mismatch.path]);
  if (mismatch.kind === "absent") return fault(yaml.locate(path), { kind: "key-missing", key: name });
  const { found, choices } = mismatch;
  return fault(yaml.locate(path), { kind: "key-invalid", key: name, found: displayValue(found), choices });
}

function placeholders(value: YamlValue, path: PropertyKey[]): { path: PropertyKey[]; text: string }[] {
  if (typeof value === "string") return isPlaceholder(value) ? [{ path, text: value }] : [];
  if (Array.isArray(value)) return value.flatMap((entry, index) => placeholders(entry, [...path, index]));
  return Object.entries(value ?? {}).flatMap(([key, entry]) => placeholders(entry, [...path, key]));
}
