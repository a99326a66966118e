import { LISTS, type SectionPlace } from "../packet/model.js";
import { type RequiredKey, requiredKeys } from "../packet/schema.js";
import { languageOf, NO_FILE, type PacketReader } from "../reader/read.js";
import { numberLines } from "../reader/split.js";
import { takeJson } from "./json-packet.js";
import { findLikelySections, type LikelySection } from "./likely-sections.js";
import { blankBeside, blankBesideRules, blanks } from "./messages.js";
import { type Statement, statementsIn, valuesFor } from "./metadata.js";
import { keyToStatements, type OwnKey, takeOwnKeys } from "./own-keys.js";
import { keyLine, sectionText } from "./template.js";

/** Lines are those of `text`, but for `brokenJsonAt`. */
export interface Imported {
  text: string;
  mapped: string[];
  missing: string[];
  likely: LikelySection[];
  not_inherited: SectionPlace[];
  /** The source starts like JSON, and on this line stops being so. */
  brokenJsonAt: number | undefined;
}

/** Makes a draft of a free-form file. All that is not a key stays in the body, so nothing is lost in the mapping. */
export function importHandoff(
  source: string,
  reader: PacketReader,
  given: { from?: string; to?: string },
): Imported {
  const json = takeJson(source, reader.names);
  const language = json.language ?? languageOf(source);
  const { ownKeys, body } = json.parts ?? takeOwnKeys(source, reader);
  const { lines, sections } = reader.readBody(numberLines(body));
  const statements = [...ownKeys.flatMap(keyToStatements), ...statementsIn(lines)];

  const chosen: Record<string, string | undefined> = { ...given, draft: "true" };
  const isReplaced = (key: OwnKey): boolean =>
    (Object.hasOwn(chosen, key.name) && chosen[key.name] !== undefined) || isUnanswered(key);
  const kept = ownKeys.filter((key) => !isReplaced(key));
  const present = new Set([...kept, ...sections].map(({ name }) => name));
  const isLight = kept.some(
    ({ name, lines }) => name === "kind" && /\blight\b|[轻輕]量/i.test(lines[0] ?? ""),
  );

  const keys = requiredKeys(isLight ? "light" : "full");
  const lists = isLight ? [] : LISTS;
  const values = new Map<string, unknown>(
    keys.map((key) => [key, chosen[key] ?? statedValue(key, statements)]),
  );
  const isMapped = (name: string): boolean => present.has(name) || values.get(name) !== undefined;
  const missing = [...keys, ...lists].filter((name) => !isMapped(name));

  const frontMatter = [
    "draft: true",
    ...keys
      .filter((key) => !present.has(key))
      .map((key) => keyLine(key, values.get(key) ?? blanks[key][language])),
    // A key that was replaced stays, as a comment.
    ...ownKeys.flatMap((key) => (isReplaced(key) ? key.lines.map((line) => `# ${line}`) : key.lines)),
  ];
  const original = body.replace(/^\n+/, "").trimEnd();
  const draft = `---\n${frontMatter.join("\n")}\n---\n${original && `\n${original}\n`}`;

  const { packet } = reader.read(NO_FILE, Buffer.from(draft));
  const likely = findLikelySections(draft, packet, missing, reader);
  const placeholders = lists
    .filter((name) => !present.has(name))
    .map((name) => {
      const beside = likely.filter(({ field }) => field === name);
      // Moved out from under its title, "It must not:" would be lost and its list read as orders.
      const isInherited = (name === "constraints" || name === "ruled_out") && packet?.ruleSections.length;
      const blank = isInherited ? blankBesideRules : beside.length > 0 ? blankBeside(beside) : blanks[name];
      return sectionText(name, [blank[language]], language);
    });
  return {
    text: [draft, ...placeholders].join("\n"),
    mapped: [...keys, ...lists].filter(isMapped),
    missing,
    likely,
    not_inherited: packet?.localSections ?? [],
    brokenJsonAt: json.brokenAt,
  };
}

/** A required key that is there and says nothing, as `task_summary: null` does. */
function isUnanswered({ name, lines }: OwnKey): boolean {
  const isRequired = requiredKeys("full").some((key) => key === name);
  return isRequired && /^[^:：]*[:：]\s*(null|~|n\/a|""|''|\[\])?\s*$/i.test(lines.join("\n"));
}

function statedValue(key: RequiredKey, statements: Statement[]): string | string[] | undefined {
  // These two are safety limits, so they are never guessed.
  if (key === "idempotency" || key === "loop_guard") return undefined;
  const values = valuesFor(key, statements);
  return key === "provenance" && values.length > 0 ? values : values[0];
}
