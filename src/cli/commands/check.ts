import { posix } from "node:path";
import { Option } from "commander";
import { check } from "../../check/check.js";
import { checkTotal, describeProblem, findingText } from "../../check/messages/findings.js";
import { createReader, Project } from "../../check/project.js";
import { readConfig } from "../../check/read-config.js";
import { checkSkipped } from "../../check/skipped.js";
import type { Finding, Verdict } from "../../check/verdict.js";
import { addFaults, findSentEdits, waiveDeleted } from "../../operations/sent-edits.js";
import { requireCurrentSetup } from "../../operations/setup/record.js";
import { ParseCache } from "../../operations/workspace/parse-cache.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { isMarkdown, isSkippedPath } from "../../packet/model.js";
import { overlay } from "../../packet/tree.js";
import { type Fixed, fixFile } from "../../reader/fix.js";
import { NO_FILE } from "../../reader/read.js";
import { readInput } from "../../system/input.js";
import { noSuchFile } from "../../text/input.js";
import { escapeForLog } from "../../text/terminal.js";
import type { Language, Text } from "../../text/text.js";
import { checkJson, findingJson } from "../../views/json.js";
import { cliFailures, cliWords } from "../messages.js";
import { type CommandResult, paint, withProgress } from "../output.js";
import type { Registry } from "../registry.js";

interface CheckOptions {
  strict?: boolean;
  fix?: boolean;
  cache?: boolean;
  base?: string;
  /** Where a packet on standard input would live. */
  stdinPath?: string;
}

/** With fewer packets than this, loading the cache costs more than it saves. */
const MIN_PACKETS_TO_CACHE = 20;

export function registerCheck({ command, help, run }: Registry): void {
  command(
    "check",
    help("Check packets, and report every finding with its fix", "检查交接包，报告每个问题及其修复方法"),
    { extraFormats: ["github"] },
  )
    .argument(
      "[paths...]",
      help(
        "files, folders or ids; - for standard input (default: the packets folder)",
        "文件、目录或 id；- 表示标准输入（默认为交接包目录）",
      ),
    )
    .option("--strict", help("fail on warnings too", "警告也算失败"))
    .option(
      "--fix",
      help(
        "make the mechanical fixes; with -, print the fixed text",
        "执行机械性的修复；与 - 同用时输出修复后的文本",
      ),
    )
    .option("--no-cache", help("parse every file again", "重新解析每个文件"))
    .addOption(
      new Option(
        "--base <branch>",
        help(
          "check HEAD as a pull request into this branch would be checked",
          "把 HEAD 当作指向该分支的拉取请求来检查",
        ),
      ).conflicts(["fix", "strict"]),
    )
    .option(
      "--stdin-path <path>",
      help(
        "where the packet on standard input would live, which gives its id",
        "标准输入中的交接包所在的路径，用来确定其 id",
      ),
    )
    .action(run(checkCommand));
}

async function checkCommand(
  workspace: Workspace,
  targets: string[],
  options: CheckOptions,
): Promise<CommandResult> {
  if (options.base !== undefined) {
    if (targets.length > 0) throw cliFailures.baseTakesNoPaths();
    // Loaded here, since they bring all of dispatch with them.
    const { reviewHead } = await import("../../operations/review.js");
    const { ledgersOf } = await import("../connect.js");
    const { verdicts, others, notices } = await reviewHead(
      ledgersOf(workspace).openForDispatch(),
      options.base,
    );
    const result = checkResult(workspace, verdicts, others);
    return { ...result, text: [...notices, ...result.text] };
  }
  const mended: Text[] = [];
  const mend = (path: string, fix: (bytes: Uint8Array) => Fixed): void => {
    const [bytes] = workspace.tree.kindOf(path) === "file" ? workspace.tree.read([path]) : [];
    const fixed = bytes instanceof Uint8Array ? fix(bytes) : undefined;
    if (!fixed?.edits.length) return;
    workspace.write(path, fixed.bytes);
    mended.push(cliWords.mended(path, fixed.corrected.length));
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
  for (const [path, count] of options.fix ? waiveDeleted(workspace, paths) : [])
    mended.push(cliWords.mended(path, count));

  const inputPath = options.stdinPath === undefined ? NO_FILE : workspace.toTreePath(options.stdinPath);
  const input = piped ? await readInput("-") : undefined;
  const document = input && options.fix ? fixPacket(inputPath, input).bytes : undefined;
  if (input && !paths.includes(inputPath)) paths.push(inputPath);
  const onlyConfig =
    targets.length > 0 && targets.every((target) => workspace.toTreePath(target) === workspace.configPath);

  const tree = input ? overlay(new Map([[inputPath, document ?? input]]), workspace.tree) : workspace.tree;
  const cache =
    options.cache !== false && paths.length >= MIN_PACKETS_TO_CACHE
      ? ParseCache.open(workspace.root, config)
      : undefined;
  const project = new Project(tree, config, { read: cache?.read ?? read, extra: paths });
  const places = targets.length > 0 ? targets.map((target) => workspace.toTreePath(target)) : ["."];
  const isAskedFor = (path: string): boolean =>
    places.some((place) => place === "." || `${path}/`.startsWith(`${place}/`));
  const skipped = checkSkipped(project, project.skipped.filter(isAskedFor), workspace.sent.has);
  if (paths.length === 0 && !onlyConfig)
    throw cliFailures.noPackets(targets.length > 0 ? targets : [config.packets], skipped);
  const edits = findSentEdits(
    workspace,
    input ? paths.filter((path) => path !== inputPath) : paths,
    cache?.read,
  );
  const verdicts = withProgress(paths, (path) =>
    addFaults(check(project, path, workspace.sent), edits.get(path), config),
  );
  cache?.save();

  const result = checkResult(workspace, verdicts, skipped);
  const json = options.fix
    ? { ...result.json, fixed: mended.length, text: document && Buffer.from(document).toString() }
    : result.json;
  return { ...result, json, text: [...mended, ...result.text], document };
}

/** `others` are findings on something other than a packet. */
export function checkResult(
  workspace: Workspace,
  verdicts: Verdict[],
  others: Finding[] = [],
): CommandResult {
  requireCurrentSetup(workspace.tree);
  const language = workspace.chooseLanguage(verdicts.map(({ packet }) => packet));
  const packetLanguage = ({ packet }: Verdict): Language =>
    packet ? workspace.chooseLanguage([packet]) : language;
  const show = (finding: Finding, language: Language): string =>
    workspace.options.format === "github"
      ? annotation(finding, language)
      : findingText(finding, language, paint);
  const { ok, packets, findings } = checkJson(verdicts, packetLanguage);
  return {
    ok: ok && !others.some(({ blocks }) => blocks),
    language,
    json: { packets, findings: [...others.map((finding) => findingJson(finding, language)), ...findings] },
    text: [
      ...others.map((finding) => show(finding, language)),
      ...verdicts.flatMap((verdict) =>
        verdict.findings.map((finding) => show(finding, packetLanguage(verdict))),
      ),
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
    const path = workspace.toTreePath(target);
    const kind = tree.kindOf(path);
    if (kind === undefined) {
      const byId = listed().findPaths(target);
      if (byId.length === 0 && path !== config.packets) throw noSuchFile(target);
      return byId;
    }
    const inside = path.startsWith(`${config.packets}/`);
    if (kind !== "folder") {
      // A pre-commit hook passes every staged file, so skip those that are not packets, such as a README.
      const setAside = isSkippedPath(inside ? path.slice(config.packets.length + 1) : posix.basename(path));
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
      inside ? listed().has(each) : isMarkdown(each) && !isSkippedPath(each.slice(path.length + 1)),
    );
  };
  return all ? [...listed().paths] : [...new Set(targets.flatMap(named))];
}

/** A workflow command, which GitHub shows on the line. */
function annotation({ path, code, fault, blocks }: Finding, language: Language): string {
  const data = (text: string): string => escapeForLog(text).replace(/[%\n]/g, encodeURIComponent);
  const file = data(path).replace(/[:,]/g, encodeURIComponent);
  const place = `file=${file},line=${fault.line},col=${fault.column},title=${code}`;
  return `::${blocks ? "error" : "warning"} ${place}::${data(describeProblem(fault)[language])}`;
}
