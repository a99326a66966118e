import { parseDocument, stringify } from "yaml";
import type { Contract } from "../packet/contract.js";
import { DEFAULT_GUARD, KEYS } from "../packet/keys.js";
import { collapseSpace, FIELDS, type ListName } from "../packet/model.js";
import { fieldTitle } from "../packet/titles.js";
import { fenced } from "../text/markdown.js";
import type { Language, Text } from "../text/text.js";
import { blanks, templateWords } from "./messages.js";

export const TEMPLATE_NAME = "_template.md";

/** What is known of a packet that is yet to be written. Whatever is left out becomes a placeholder. */
export interface Sketch {
  language: Language;
  light?: boolean;
  local_only?: boolean;
  from?: string;
  to?: string;
  task?: Text;
  parent?: string;
  depends_on?: string[];
  reviews?: string;
  must_pass?: string[];
  debate?: boolean;
  provenance?: string[];
  loop_guard?: Contract["loop_guard"];
  lists?: Partial<Record<ListName, string[]>>;
  /** Items that go in the front matter, where no character of theirs can be taken for Markdown. */
  typed?: Partial<Record<ListName, string[]>>;
}

/** One key of front matter, quoted only where YAML needs it. */
export function keyLine(key: string, value: unknown): string {
  return stringify({ [key]: value }, { lineWidth: 0 }).trimEnd();
}

export function sectionText(name: ListName, items: string[], language: Language): string {
  return listText(fieldTitle(name)[language], items);
}

export function listText(title: string, items: string[]): string {
  return `## ${title}\n\n${items.map(bullet).join("\n")}\n`;
}

/** Later lines stay inside the item and keep their shape, since they may be code or a list. */
function bullet(item: string): string {
  const text = item.trim().replace(/\r\n?/g, "\n");
  return `- ${/\n ?\S/.test(text) ? text.replace(/\n(?=.)/g, "\n  ") : text}`;
}

export function packetText(sketch: Sketch): string {
  const { language, light, parent, depends_on = [], lists = {}, typed = {} } = sketch;
  const { summary, body } = splitTask((sketch.task ?? blanks.task_summary)[language], language);
  const keys = [
    ...(sketch.local_only ? ["local_only: true"] : []),
    ...(light ? ["kind: light"] : []),
    keyLine("from", sketch.from ?? blanks.from[language]),
    keyLine("to", sketch.to ?? blanks.to[language]),
    keyLine("task_summary", summary),
    ...(parent === undefined ? [] : [keyLine("parent", parent)]),
    ...(sketch.reviews === undefined ? [] : [keyLine("reviews", sketch.reviews)]),
    ...listKeys(sketch).map(([key, items]) => keyLine(key, items)),
    ...(sketch.debate ? [`debate: true  # ${templateWords.debate[language]}`] : []),
  ];
  // A child has its ancestors' limits, and any that it wrote could only tighten them.
  const guard = parent === undefined && sketch.loop_guard && keyLine("loop_guard", sketch.loop_guard);
  if (light) return `---\n${[...keys, ...(guard ? [guard] : [])].join("\n")}\n---\n${body}`;

  const contract = [
    keyLine("provenance", sketch.provenance ?? [blanks.provenance[language]]),
    `idempotency: false  # ${templateWords.idempotency[language]}`,
    parent === undefined
      ? guard || `loop_guard: ${DEFAULT_GUARD.max_hops}  # ${templateWords.loopGuard[language]}`
      : `# ${collapseSpace(templateWords.inherits(parent)[language])}`,
  ];
  const follows = parent !== undefined || depends_on.length > 0;
  const sections = (["acceptance_criteria", ...FIELDS] as const)
    .filter((name) => !typed[name]?.length)
    .map((name) => {
      const blanks = listPlaceholders(name, follows).map((blank) => blank[language]);
      return sectionText(name, lists[name]?.length ? lists[name] : blanks, language);
    });
  return `---\n${[...keys, ...contract].join("\n")}\n---\n\n${sections.join("\n")}${body}`;
}

/** A task that is too long for its key starts there, and stands whole in the body. */
function splitTask(task: string, language: Language): { summary: string; body: string } {
  const [characters, limit] = [[...task.normalize("NFC")], KEYS.task_summary.maxLength];
  if (characters.length <= limit) return { summary: task, body: "" };
  const { title, pointer } = templateWords.wholeTask;
  return {
    summary: characters.slice(0, limit - pointer[language].length).join("") + pointer[language],
    body: `\n## ${title[language]}\n\n${fenced(task)}\n`,
  };
}

function listKeys({ depends_on, must_pass, typed }: Sketch): [key: string, items: string[]][] {
  return Object.entries({ depends_on, must_pass, ...typed }).flatMap(([key, items]) =>
    items?.length ? [[key, items]] : [],
  );
}

/** The placeholders for a list: enough that a packet with all of them filled in has no warning. */
function listPlaceholders(name: ListName, follows: boolean): Text[] {
  if (name !== "conclusions") return [blanks[name]];
  return follows ? [templateWords.newConclusion] : [blanks.conclusions, ...templateWords.moreConclusions];
}

/** Fills a sketch with no task into a project's own template, adding front matter if it has none. Its lists are added to. */
export function fromTemplate(template: string, sketch: Sketch): string {
  const { from, to, parent, local_only } = sketch;
  const [, front = "", body = `\n${template}`] =
    /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)([\s\S]*)/.exec(template) ?? [];
  const fill = (keys: string, [key, value]: [string, unknown]): string => {
    if (value === undefined) return keys;
    const entry = new RegExp(`^${key}:.*(?:\\n+(?:[ \\t]+\\S|- ).*)*$`, "m");
    if (!entry.test(keys)) return `${keyLine(key, value)}\n${keys}`;
    return keys.replace(entry, (old) => {
      if (!Array.isArray(value)) return keyLine(key, value);
      return keyLine(key, [parseDocument(old, { schema: "failsafe" }).toJS()[key] || [], value].flat());
    });
  };
  const entries = [...listKeys(sketch), ...Object.entries({ parent, to, from, local_only })];
  return `---\n${entries.reduce(fill, front)}---\n${body}`;
}
