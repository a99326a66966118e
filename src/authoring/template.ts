import { stringify } from "yaml";
import type { Contract } from "../packet/contract.js";
import { DEFAULT_GUARD } from "../packet/keys.js";
import { collapseSpace, FIELDS, type ListName } from "../packet/model.js";
import { fieldTitle } from "../packet/titles.js";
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
  debate?: boolean;
  provenance?: string[];
  loop_guard?: Contract["loop_guard"];
  lists?: Partial<Record<ListName, string[]>>;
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
  const { language, light, parent, depends_on = [], lists = {} } = sketch;
  const keys = [
    ...(sketch.local_only ? ["local_only: true"] : []),
    ...(light ? ["kind: light"] : []),
    keyLine("from", sketch.from ?? blanks.from[language]),
    keyLine("to", sketch.to ?? blanks.to[language]),
    keyLine("task_summary", (sketch.task ?? blanks.task_summary)[language]),
    ...(parent === undefined ? [] : [keyLine("parent", parent)]),
    ...(depends_on.length > 0 ? [keyLine("depends_on", depends_on)] : []),
    ...(sketch.debate ? [`debate: true  # ${templateWords.debate[language]}`] : []),
  ];
  // A child has its ancestors' limits, and any that it wrote could only tighten them.
  const guard = parent === undefined && sketch.loop_guard && keyLine("loop_guard", sketch.loop_guard);
  if (light) return `---\n${[...keys, ...(guard ? [guard] : [])].join("\n")}\n---\n`;

  const contract = [
    keyLine("provenance", sketch.provenance ?? [blanks.provenance[language]]),
    `idempotency: false  # ${templateWords.idempotency[language]}`,
    parent === undefined
      ? guard || `loop_guard: ${DEFAULT_GUARD.max_hops}  # ${templateWords.loopGuard[language]}`
      : `# ${collapseSpace(templateWords.inherits(parent)[language])}`,
  ];
  const follows = parent !== undefined || depends_on.length > 0;
  const sections = (["acceptance_criteria", ...FIELDS] as const).map((name) => {
    const blanks = listPlaceholders(name, follows).map((blank) => blank[language]);
    return sectionText(name, lists[name]?.length ? lists[name] : blanks, language);
  });
  return `---\n${[...keys, ...contract].join("\n")}\n---\n\n${sections.join("\n")}`;
}

/** The placeholders for a list: enough that a packet with all of them filled in has no warning. */
function listPlaceholders(name: ListName, follows: boolean): Text[] {
  if (name !== "conclusions") return [blanks[name]];
  return follows ? [templateWords.newConclusion] : [blanks.conclusions, ...templateWords.moreConclusions];
}

/** Fills the sketch's agents, task, `parent` and `local_only` into a project's own template, adding front matter if it has none. */
export function fromTemplate(
  template: string,
  { from, to, parent, local_only, task, language }: Sketch,
): string {
  const [, front = "", body = `\n${template}`] =
    /^---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)([\s\S]*)/.exec(template) ?? [];
  const fill = (keys: string, [key, value]: [string, unknown]): string => {
    if (value === undefined) return keys;
    const line = new RegExp(`^${key}:.*(?:\\n[ \\t]+\\S.*)*$`, "m");
    return line.test(keys)
      ? keys.replace(line, () => keyLine(key, value))
      : `${keyLine(key, value)}\n${keys}`;
  };
  return `---\n${Object.entries({ parent, task_summary: task?.[language], to, from, local_only }).reduce(fill, front)}---\n${body}`;
}
