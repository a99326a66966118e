import { readdirSync, readFileSync } from "node:fs";
import { RULES } from "../../src/check/rules/rule.js";
import type { RuleCode } from "../../src/packet/fault.js";

const inProject = (path: string) => new URL(`../../${path}`, import.meta.url);
const read = (path: string) => readFileSync(inProject(path), "utf8");
const LEVEL_NAMES = { fixed: "Fixed error", error: "Error", warning: "Warning" };
const MARKER = "<!-- The rest is made from src/check/rules/. See docs/architecture.md. -->\n";

/** The part of docs/rules.md that is written by hand. */
export const INTRODUCTION = read("docs/rules.md").split(MARKER)[0] as string;

/** A rule's file opens with a comment: what the rule is about, an empty line, and an example as a diff. */
function readEntry(folder: string, code: RuleCode) {
  const comment = /^(?:\/\/.*\n)+/.exec(read(`src/check/rules/${folder}/${code}.ts`))?.[0] ?? "";
  const [about = "", diff = ""] = comment.replace(/^\/\/ ?/gm, "").split("\n\n");
  return { code, ...RULES[code], about: about.replaceAll("\n", " "), diff: diff.trimEnd() };
}

const GROUPS = Object.entries({
  file: "The file",
  keys: "Front matter",
  fields: "The four fields",
  inputs: "Steps, files and budget",
  links: "Among packets",
  change: "On a pull request",
  config: "The config",
}).map(([folder, title]) => ({
  title,
  entries: readdirSync(inProject(`src/check/rules/${folder}`))
    .sort()
    .map((file) => readEntry(folder, file.replace(".ts", "") as RuleCode)),
}));

export const ENTRIES = GROUPS.flatMap(({ entries }) => entries);

function entryText({ code, level, findWhileUnsent, about, diff }: (typeof ENTRIES)[number]): string {
  const fence = diff.includes("```") ? "````" : "```";
  const scope = findWhileUnsent ? ", until the packet has gone out" : "";
  return `### \`${code}\`\n\n${LEVEL_NAMES[level]}${scope}. ${about}\n\n${fence}diff\n${diff}\n${fence}\n`;
}

export function rulesPage(): string {
  const groups = GROUPS.flatMap(({ title, entries }) => [`## ${title}\n`, ...entries.map(entryText)]);
  return [INTRODUCTION + MARKER, ...groups].join("\n");
}
