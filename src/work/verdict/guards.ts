// The judged cannot change the judge: the config, claimed packets, stored results, and what a required check runs.
import { posix } from "node:path";
import { parse as parseJson } from "jsonc-parser/lib/esm/main.js";
import { parse as parseToml } from "smol-toml";
import { plainGlob } from "../../packet/globs.js";
import { idFromPath, isMarkdown, isResultPath } from "../../packet/model.js";
import type { Guards } from "../../packet/verification.js";
import type { Change } from "../tree/compare.js";
import { ABSENT } from "../tree/files.js";

/** The files from which a program takes the commands that it runs. Of a manifest, only the scripts count. */
const RECIPES: [program: RegExp, file: RegExp][] = [
  [/^(npm|pnpm|yarn|bun|corepack|turbo|--run)$/, /^(package\.json|\.npmrc|\.yarnrc(\.yml)?)$/],
  [/^deno$/, /^(package\.json|deno\.jsonc?)$/],
  [/^composer$/, /^composer\.json$/],
  [/^(pdm|hatch|poetry|rye|uv|poe|pixi)$/, /^(pyproject|hatch|pixi)\.toml$/],
  [/^g?make$/, /^(GNUmakefile|[Mm]akefile|.*\.mk)$/],
  [/^just$/, /^\.?justfile$/i],
  [/^task$/, /^Taskfile\.ya?ml$/i],
];
const MANIFEST = /\.(jsonc?|toml)$/;
/** These only look at the files that they name, which are then the work and not the judge. */
const READER =
  /^([ef]?grep|rg|test|\[\[?|cat|head|tail|sort|uniq|cut|tr|jq|ls|wc|stat|file|du|echo|printf|touch|rm|mkdir)$/;
const INTERPRETER = /^((ba|da|z)?sh|python[\d.]*|node|perl|ruby)$/;
const SHELL = /(^|\/)(ba|da|z)?sh$/;
/** What may stand before a command's program. */
const LEAD_IN = /^(!|if|then|elif|else|while|until|do|exec|time|env|\w+=.*)$/s;

export interface GuardInput {
  guards: Guards;
  may_edit: string[] | undefined;
  isClaimed(id: string): boolean;
  /** The content that has this fingerprint, if it can still be had. */
  read(print: string): string | undefined;
}

/** The changes that need a person. Naming a path in `may_edit`, with no wildcard, allows it. */
export function findJudgeEdits(
  changes: Change[],
  { guards, may_edit = [], isClaimed, read }: GuardInput,
): Change[] {
  const allowed = new Set(may_edit.map(plainGlob));
  const named = new Set(guards.commands.flatMap(namedPaths));
  return changes.filter(({ path, before, after }) => {
    if (allowed.has(path.normalize("NFC"))) return false;
    if (path === guards.config || path === guards.packet || isResultPath(guards.packets, path)) return true;
    if (path.startsWith(`${guards.packets}/`) && isMarkdown(path) && isClaimed(idFromPath(path))) return true;
    if (named.has(path) && before !== ABSENT) return true;
    // A new one in a subfolder runs only if one that is there already leads to it.
    if (!isRecipe(guards, path) || (before === ABSENT && path.includes("/"))) return false;
    const [old, now] = [before, after].map((print) => scriptsOf(path, print === ABSENT ? "" : read(print)));
    return old === undefined || old !== now;
  });
}

/** What to fingerprint for these guards, ignored or not. */
export function guardedPaths(
  { config, packet, packets, commands }: Guards,
  isFile: (path: string) => boolean,
): string[] {
  return [config, packet, packets, ...commands.flatMap(namedPaths).filter(isFile)];
}

/** Every table of scripts in a manifest, as one text. Undefined for any other file, or one that cannot be read. */
export function scriptsOf(path: string, text: string | undefined): string | undefined {
  if (text === undefined || !MANIFEST.test(path)) return undefined;
  const collect = (value: unknown): unknown[] =>
    Object.entries(typeof value === "object" && value ? value : {}).flatMap(([key, inner]) =>
      ["scripts", "tasks"].includes(key) ? [Object.entries(inner ?? {}).sort()] : collect(inner),
    );
  try {
    return JSON.stringify(collect(path.endsWith(".toml") ? parseToml(text) : parseJson(text)));
  } catch {
    return undefined;
  }
}

export function isRecipe({ commands }: Guards, path: string): boolean {
  const words = commands
    .flatMap(simpleCommands)
    .flat()
    .map((word) => posix.basename(word).replace(/\.(cmd|exe)$/, ""));
  return RECIPES.some(
    ([program, file]) => file.test(posix.basename(path)) && words.some((word) => program.test(word)),
  );
}

/** The paths in the repository that a command's words may name. */
function namedPaths(command: string[]): string[] {
  const commands = simpleCommands(command);
  const folders = [
    ".",
    ...commands.flatMap(([program, folder]) => (program === "cd" && folder ? folder : [])),
  ];
  return commands
    .filter(([program = ""]) => !READER.test(posix.basename(program)))
    .flat()
    .map((word) => word.replace(/^-[\w-]+=|^"?\$PWD"?\/|::.*/gs, ""))
    .flatMap((word) => folders.map((folder) => posix.join(folder, word)))
    .filter((path) => !path.startsWith("../") && path.length < 256 && !path.includes("\0"));
}

/** As in `cat check.sh | sh`, `eval "$(cat check.sh)"` and `sh -c "$(cat check.sh)"`. */
function runsItsInput(words: string[]): boolean {
  const at = words.findIndex((word) => INTERPRETER.test(posix.basename(word)));
  const isCode = (word: string): boolean =>
    /^-\w*[cm]$/.test(word) || (/[./\s]/.test(word) && word !== "/dev/stdin");
  return /^(eval|["']?\$)$/.test(words[0] ?? "") || (at >= 0 && !words.slice(at + 1).some(isCode));
}

/** The command itself and, where it gives a shell a script, each command in that. Redirections are left out. */
function simpleCommands(command: string[]): string[][] {
  const shell = command.findIndex((word) => SHELL.test(word));
  const flag = command.findIndex((word, at) => shell >= 0 && at > shell && /^-\w*c$/.test(word));
  const script = flag > 0 && command[flag + 1];
  if (!script) {
    const program = command.findIndex((word) => !LEAD_IN.test(word));
    return [command.slice(Math.max(0, program))];
  }
  const statements = script.replace(/\d*>+&?\s*[^\s;&|]+/g, "").split(/[;&\n]+|\|\|/);
  const inner = statements.flatMap((statement) => {
    const stages = statement
      .split(/[|(){}`]+/)
      .map(splitWords)
      .flatMap(simpleCommands);
    const isRun = stages.some(runsItsInput);
    return stages.map((words) => (isRun && READER.test(words[0] ?? "") ? ["sh", ...words.slice(1)] : words));
  });
  return [command.toSpliced(flag + 1, 1), ...inner];
}

function splitWords(text: string): string[] {
  return [...text.matchAll(/"([^"]*)"|'([^']*)'|[^\s<]+/g)].map(
    ([word, double, single]) => double ?? single ?? word,
  );
}
