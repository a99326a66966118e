import { LISTS } from "../packet/model.js";
import { type RequiredKey, requiredKeys } from "../packet/schema.js";
import { languageOf, type PacketReader } from "../reader/read.js";
import { LOOSE_KEY, numberLines, splitFrontMatter } from "../reader/split.js";
import { canonicalKey } from "../text/spelling.js";
import { blanks } from "./messages.js";
import { type Statement, statementsIn, statementsOn, valuesFor } from "./metadata.js";
import { keyLine, sectionText } from "./template.js";

export interface Imported {
  text: string;
  mapped: string[];
  missing: string[];
}

/** A key of the file's own front matter, with all the lines of its value. */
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
  const { ownKeys, body } = readOwnKeys(source);
  const { lines, sections } = reader.readBody(numberLines(body));
  const statements = [...ownKeys.flatMap(keyToStatements), ...statementsIn(lines)];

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
  // These two are safety limits, so they are never guessed.
  if (key === "idempotency" || key === "loop_guard") return undefined;
  const values = valuesFor(key, statements);
  return key === "provenance" && values.length > 0 ? values : values[0];
}

/** `author: ann` says who the packet is from. A block or a list is left for the writer to map. */
function keyToStatements({ lines: [line = ""] }: OwnKey): Statement[] {
  return statementsOn(line)
    .map(([label, value]): Statement => [label, value.trim().replace(/^(["'])(.*)\1$/, "$2")])
    .filter(([, value]) => !/^[|>[{]|(^|\s)# /.test(value));
}

/** Front matter that is misplaced, unclosed or not YAML stays in the body, since the file may never have meant any. */
function readOwnKeys(source: string): { ownKeys: OwnKey[]; body: string } {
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
