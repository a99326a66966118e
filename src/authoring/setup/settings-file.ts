// Adds to a settings file of someone else's, and leaves the rest of its text as it is.

// The package's main file is UMD, which cannot be bundled.
import * as jsonc from "jsonc-parser/lib/esm/main.js";
import { parse as parseToml, TomlError } from "smol-toml";
import type * as z from "zod";
import { appendBlock } from "./agent-notes.js";
import { clientFailures } from "./client-messages.js";

export interface SettingsFile {
  path: string;
  /** Empty if there is no such file yet. */
  text: string;
}

/** Sets the value at a path. A last step of -1 appends to a list. */
export interface JsonEdit {
  at: (string | number)[];
  value: unknown;
}

/** `shape` describes only the keys that are to be edited. */
export function readJson<T>({ path, text }: SettingsFile, shape: z.ZodType<T>): T {
  if (text.trim() === "") return shape.parse({});
  const lineAt = (offset: number): number => text.slice(0, offset).split("\n").length;
  const errors: jsonc.ParseError[] = [];
  const root = jsonc.parseTree(text, errors, { disallowComments: true });
  if (errors[0] || !root) throw clientFailures.badSyntax(path, "JSON", lineAt(errors[0]?.offset ?? 0));
  const repeated = findRepeatedKey(root);
  if (repeated) throw clientFailures.repeatedKey(path, repeated.value, lineAt(repeated.offset));
  const parsed = shape.safeParse(JSON.parse(text));
  if (!parsed.success) throw clientFailures.badShape(path, parsed.error.issues[0]?.path.join(".") ?? "");
  return parsed.data;
}

/** A client reads the last of two equal keys, and an edit would go to the first. */
function findRepeatedKey({ type, children = [] }: jsonc.Node): jsonc.Node | undefined {
  const keys = type === "object" ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const repeated = keys.find((key) => keys.find(({ value }) => value === key.value) !== key);
  return repeated ?? children.map(findRepeatedKey).find(Boolean);
}

export function editJson({ text }: SettingsFile, edits: JsonEdit[]): string {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: !indent.startsWith("\t"), tabSize: indent.length };
  return edits.reduce(
    (edited, { at, value }) =>
      jsonc.applyEdits(edited, jsonc.modify(edited, at, value, { formattingOptions })),
    text.trim() === "" ? "{}\n" : text,
  );
}

export function readToml({ path, text }: SettingsFile): Record<string, unknown> {
  try {
    return parseToml(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    throw error instanceof TomlError ? clientFailures.badSyntax(path, "TOML", error.line) : error;
  }
}

/** `key` is the table that the new one goes under. TOML allows no addition to one that is written inline. */
export function appendToml({ path, text }: SettingsFile, key: string, table: string): string {
  const appended = appendBlock(text, table);
  try {
    readToml({ path, text: appended });
  } catch {
    throw clientFailures.closedTable(path, key);
  }
  return appended;
}
