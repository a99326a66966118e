import { LISTS } from "../packet/model.js";
import { type RequiredKey, requiredKeys } from "../packet/schema.js";
import { LOOSE_KEY, numberLines } from "../reader/envelope.js";
import { languageOf, type PacketReader } from "../reader/read.js";
import { canonicalKey } from "../text/spelling.js";
import { blanks } from "./messages.js";
import { type Statement, statementsIn, statementsOn, valuesFor } from "./metadata.js";
import { keyLine, sectionText } from "./template.js";

export interface Imported {
  text: string;
  mapped: string[];
  missing: string[];
}

/** A key of the file's own front matter, with the lines that hang from it. */
interface OwnKey {
  name: string;
  lines: string[];
}

/** Makes a draft of a free-form file. The original is the whole body, so nothing can be lost in the mapping. */
export function importHandoff(
  source: string,
  reader: PacketReader,
  given: { from?: string; to?: string },
): Imported {
  const language = languageOf(source);
  const { ownKeys, body } = splitOffFrontMatter(source);
  const { lines, sections } = reader.readBody(numberLines(body));
  const statements = [...ownKeys.flatMap(statementOf), ...statementsIn(lines)];

  const chosen: Record<string, string | undefined> = { ...given, draft: "true" };
  const isReplaced = ({ name }: OwnKey): boolean => Object.hasOwn(chosen, name) && chosen[name] !== undefined;
  const kept = ownKeys.filter((key) => !isReplaced(key));
  const present = new Set([...kept, ...sections].map(({ name }) => name));
  const isLight = kept.some(({ name, lines }) => name === "kind" && /\blight\b/i.test(lines[0] ?? ""));

  const keys = requiredKeys(isLight ? "light" : "full");
  const lists = isLight ? [] : LISTS;
  const values = new Map<string, unknown>(
    keys.map((key) => [key, chosen[key] ?? statedValue(key, statements)]),
  );
  const isMapped = (name: string): boolean => present.has(name) || values.get(name) !== undefined;

  const frontMatter = [
    "draft: true",
    ...keys
      .filter((key) => !present.has(key))
      .map((key) => keyLine(key, values.get(key) ?? blanks[key][language])),
    // A key that was replaced stays, as a comment.
    ...ownKeys.flatMap((key) => (isReplaced(key) ? key.lines.map((line) => `# ${line}`) : key.lines)),
  ];
  const placeholders = lists
    .filter((name) => !present.has(name))
    .map((name) => sectionText(name, [blanks[name][language]], language));
  const original = body.replace(/^\n+/, "").trimEnd();
  return {
    text: [
      `---\n${frontMatter.join("\n")}\n---\n`,
      ...(original ? [`${original}\n`] : []),
      ...placeholders,
    ].join("\n"),
    mapped: [...keys, ...lists].filter(isMapped),
    missing: [...keys, ...lists].filter((name) => !isMapped(name)),
  };
}

function statedValue(key: RequiredKey, statements: Statement[]): string | string[] | undefined {
  // Whether work may run twice, and how far it may travel, is never guessed.
  if (key === "idempotency" || key === "loop_guard") return undefined;
  const values = valuesFor(key, statements);
  return key === "provenance" && values.length > 0 ? values : values[0];
}

/** `author: ann` says who the packet is from. A block or a list is left for the writer to map. */
function statementOf({ lines: [line = ""] }: OwnKey): Statement[] {
  return statementsOn(line)
    .map(([label, value]): Statement => [label, value.trim().replace(/^(["'])(.*)\1$/, "$2")])
    .filter(([, value]) => !/^[|>[{]|(^|\s)# /.test(value));
}

function splitOffFrontMatter(source: string): { ownKeys: OwnKey[]; body: string } {
  const [opening = "", ...rest] = source.trimStart().split("\n");
  const close = rest.findIndex((line) => /^(---|\.\.\.)\s*$/.test(line));
  const inside = /^---\s*$/.test(opening) && close > 0 ? rest.slice(0, close) : [];
  const ownKeys: OwnKey[] = [];
  for (const line of inside) {
    const name = LOOSE_KEY.exec(line)?.[1];
    if (name !== undefined || ownKeys.length === 0)
      ownKeys.push({ name: canonicalKey(name ?? ""), lines: [] });
    ownKeys.at(-1)?.lines.push(line);
  }
  // Two rules with prose or a heading between them are part of the body.
  const isYaml = inside.every((line) => LOOSE_KEY.test(line) || /^($|[\s\]}]|- |#(?!#))/.test(line));
  const isFrontMatter = isYaml && ownKeys.some(({ name }) => name !== "");
  return isFrontMatter ? { ownKeys, body: rest.slice(close + 1).join("\n") } : { ownKeys: [], body: source };
}
