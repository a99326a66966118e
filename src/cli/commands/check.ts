import { join, posix } from "node:path";
import { check } from "../../check/check.js";
import { checkTotal, findingText, sentence } from "../../check/messages/findings.js";
import { createReader, Project } from "../../check/project.js";
import { checkSkipped } from "../../check/skipped.js";
import type { Finding, Verdict } from "../../check/verdict.js";
import { readConfig } from "../../config/read.js";
import { isMarkdown, isSetAside } from "../../packet/model.js";
import { overlay } from "../../packet/tree.js";
import { type Fixed, fixFile } from "../../reader/fix.js";
import { NO_FILE } from "../../reader/read.js";
import { writeAtomically } from "../../system/atomic-write.js";
import { inert } from "../../text/terminal.js";
import type { Language, Text } from "../../text/text.js";
import { checkJson, findingJson } from "../../views/json.js";
import { readInput } from "../input.js";
import { cliFailures, cliWords } from "../messages.js";
import { type CommandResult, paint, withProgress } from "../output.js";
import { ParseCache } from "../parse-cache.js";
import type { Workspace } from "../workspace.js";

export interface CheckOptions {
  strict?: boolean;
  fix?: boolean;
  cache?: boolean;
  /** Where a packet on standard input would live. */
  stdinPath?: string;
}

/** With fewer packets than this, loading the cache costs more than it saves. */
const CACHE_FROM = 20;

export async function checkCommand(
  workspace: Workspace,
  targets: string[],
  options: CheckOptions,
): Promise<CommandResult> {
  const mended: Text[] = [];
  const mend = (path: string, fix: (bytes: Uint8Array) => Fixed): void => {
    const [bytes] = workspace.tree.kindOf(path) === "file" ? workspace.tree.read([path]) : [];
    const fixed = bytes instanceof Uint8Array ? fix(bytes) : undefined;
    if (!fixed?.edits.length) return;
    writeAtomically(join(workspace.root, path), fixed.bytes);
    mended.push(cliWords.mended(path, fixed.mended.length));
  };
  const piped = targets.includes("-");
  if (options.fix && !piped)
    mend(workspace.configPath, (bytes) => fixFile(bytes, (each) => readConfig(each).faults));

  const config = { ...workspace.config, strict: workspace.config.strict || options.strict === true };
  const read = createReader(config);
  const fixPacket = (path: string, bytes: Uint8Array): Fixed =>
    fixFile(bytes, (each) => read(path, each).faults);
  const paths = select(
    workspace,
    targets.filter((target) => target !== "-"),
    targets.length === 0,
  );
  if (options.fix) withProgress(paths, (path) => mend(path, (bytes) => fixPacket(path, bytes)));

  const inputPath = options.stdinPath === undefined ? NO_FILE : workspace.pathOf(options.stdinPath);
  const input = piped ? await readInput("-") : undefined;
  const document = input && options.fix ? fixPacket(inputPath, input).bytes : undefined;
  if (input && !paths.includes(inputPath)) paths.push(inputPath);
  const onlyConfig =
    targets.length > 0 && targets.every((target) => workspace.pathOf(target) === workspace.configPath);

  const tree = input ? overlay(new Map([[inputPath, document ?? input]]), workspace.tree) : workspace.tree;
  const cache =
    options.cache !== false && paths.length >= CACHE_FROM
      ? ParseCache.open(workspace.root, config)
      : undefined;
  const project = new Project(tree, config, { read: cache?.read ?? read, extra: paths });
  const places = targets.length > 0 ? targets.map((target) => workspace.pathOf(target)) : ["."];
  const isAskedFor = (path: string): boolean =>
    places.some((place) => place === "." || `${path}/`.startsWith(`${place}/`));
  const skipped = checkSkipped(project, project.skipped.filter(isAskedFor), workspace.hasGoneOut);
  if (paths.length === 0 && !onlyConfig)
    throw cliFailures.noPackets(targets.length > 0 ? targets : [config.packets], skipped);
  const verdicts = withProgress(paths, (path) => check(project, path, workspace.hasGoneOut));
  cache?.save();

  const outcome = checkOutcome(workspace, verdicts, skipped);
  const json = options.fix
    ? { ...outcome.json, fixed: mended.length, text: document && Buffer.from(document).toString() }
    : outcome.json;
  return { ...outcome, json, text: [...mended, ...outcome.text], document };
}

/** `others` are findings on something other than a packet. */
export function checkOutcome(
  workspace: Workspace,
  verdicts: Verdict[],
  others: Finding[] = [],
): CommandResult {
  const language = workspace.languageFor(verdicts.map(({ packet }) => packet));
  const languageOf = ({ packet }: Verdict): Language => (packet ? workspace.languageFor([packet]) : language);
  const show = (finding: Finding, spoken: Language): string =>
    workspace.options.format === "github" ? annotation(finding, spoken) : findingText(finding, spoken, paint);
  const { ok, packets, findings } = checkJson(verdicts, languageOf);
  return {
    ok: ok && !others.some(({ blocks }) => blocks),
    language,
    json: { packets, findings: [...others.map((finding) => findingJson(finding, language)), ...findings] },
    text: [
      ...others.map((finding) => show(finding, language)),
      ...verdicts.flatMap((verdict) => verdict.findings.map((finding) => show(finding, languageOf(verdict)))),
      checkTotal(verdicts, [...others, ...verdicts.flatMap((verdict) => verdict.findings)]),
    ],
  };
}

/** The packets that the arguments name, as files, folders or ids. */
function select(workspace: Workspace, targets: string[], all: boolean): string[] {
  const { tree, config } = workspace;
  let project: Project | undefined;
  const listed = (): Project => {
    project ??= new Project(tree, config);
    return project;
  };
  const named = (target: string): readonly string[] => {
    const path = workspace.pathOf(target);
    const kind = tree.kindOf(path);
    if (kind === undefined) {
      const byId = listed().pathsOf(target);
      if (byId.length === 0 && path !== config.packets) throw cliFailures.noSuchFile(target);
      return byId;
    }
    const inside = path.startsWith(`${config.packets}/`);
    if (kind !== "folder") {
      // A hook passes every staged file under the folder, a README and a template among them.
      const setAside = isSetAside(inside ? path.slice(config.packets.length + 1) : posix.basename(path));
      return path === workspace.configPath || setAside || (inside && kind === "file" && !isMarkdown(path))
        ? []
        : [path];
    }
    if (path === "." || `${config.packets}/`.startsWith(`${path}/`)) return listed().paths;
    const below = tree
      .list(path)
      .map((entry) => entry.path)
      .sort();
    return below.filter((each) =>
      inside ? listed().has(each) : isMarkdown(each) && !isSetAside(each.slice(path.length + 1)),
    );
  };
  return all ? [...listed().paths] : [...new Set(targets.flatMap(named))];
}

/** A workflow command, which GitHub shows on the line. */
function annotation({ path, code, fault, blocks }: Finding, language: Language): string {
  const data = (text: string): string => inert(text).replace(/[%\n]/g, encodeURIComponent);
  const file = data(path).replace(/[:,]/g, encodeURIComponent);
  const place = `file=${file},line=${fault.line},col=${fault.column},title=${code}`;
  return `::${blocks ? "error" : "warning"} ${place}::${data(sentence(fault)[language])}`;
}
