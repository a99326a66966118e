import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Option } from "commander";
import { authoringWords } from "../../authoring/messages.js";
import { NOTES_PATH, notesToAppend } from "../../authoring/setup/agent-notes.js";
import { setupFiles, ZIZMOR_PATH } from "../../authoring/setup/files.js";
import { initSteps, initWords } from "../../authoring/setup/messages.js";
import { RECEIVERS } from "../../authoring/setup/receiver.js";
import type { Setup } from "../../authoring/setup/setup.js";
import { CHECK_NAME } from "../../authoring/setup/workflows.js";
import { requireConfig } from "../../check/config.js";
import { Project } from "../../check/project.js";
import { type Config, defaultConfig, findAgent } from "../../config/schema.js";
import { filterIgnored, guessDefaultBranch } from "../../git/clone.js";
import type { Text } from "../../text/text.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";
import {
  bundledAction,
  type InitOptions,
  listSteps,
  requireParentFolders,
  requireValidOptions,
  sendsIssues,
} from "../setup-files.js";
import type { Workspace } from "../workspace.js";
import { upgradeCommand } from "./upgrade.js";

/** Where else zizmor looks. A file of ours would hide the one that is there. */
const OTHER_ZIZMOR_PATHS = [".github/zizmor.yaml", "zizmor.yml", "zizmor.yaml"];

export function registerInit({ command, help, run }: Registry): void {
  command(
    "init",
    help(
      "Write the config, a template, workflows and notes for agents; overwrites nothing",
      "写入配置、模板、工作流和给智能体的说明；不覆盖任何文件",
    ),
  )
    .addOption(
      new Option(
        "--agent <name>",
        help(
          "add a receiver workflow for this agent (default: packets go out as issues)",
          "为该智能体添加接收工作流（默认以 issue 形式发出）",
        ),
      ).choices(["claude", "codex"]),
    )
    .option(
      "--action <ref>",
      help(
        "refer to the Action at OWNER/REPO@REF instead of copying it in",
        "引用 OWNER/REPO@REF 处的 Action，而不是复制进来",
      ),
    )
    .addOption(
      new Option(
        "--upgrade",
        help(
          "replace the copied Action and the workflows with this version's; uncommitted edits stop it",
          "把复制的 Action 和工作流替换为当前版本；有未提交的修改时会拒绝",
        ),
      ).conflicts("agent"),
    )
    .action(
      run((workspace, options) => (options.upgrade ? upgradeCommand : initCommand)(workspace, options)),
    );
}

function initCommand(workspace: Workspace, options: InitOptions): CommandResult {
  const { tree, configPath } = workspace;
  requireValidOptions(workspace, options);
  // A config that is named and absent is about to be written.
  const isNew = workspace.options.config !== undefined && !tree.kindOf(configPath);
  const config = isNew ? defaultConfig() : requireConfig(tree, configPath);
  const setup = chooseSetup(workspace, config, options);
  const files = setupFiles(setup, bundledAction());
  if (OTHER_ZIZMOR_PATHS.some((path) => tree.kindOf(path))) files.delete(ZIZMOR_PATH);
  for (const path of files.keys()) requireParentFolders(workspace, path);

  // `tree.kindOf` is cached, so after a write it still says whether the file existed before.
  const done: Record<"written" | "appended" | "kept", string[]> = { written: [], appended: [], kept: [] };
  for (const [path, text] of files) {
    done[tree.kindOf(path) ? "kept" : "written"].push(path);
    if (!tree.kindOf(path)) workspace.write(path, text);
  }
  const notes = readNotes(workspace);
  const addition = notes === undefined ? "" : notesToAppend(notes, setup);
  done[addition === "" ? "kept" : tree.kindOf(NOTES_PATH) ? "appended" : "written"].push(NOTES_PATH);
  if (addition !== "") workspace.write(NOTES_PATH, `${notes}${addition}`);

  const steps = listSteps(
    {
      notes: notes === undefined && initSteps.notes(NOTES_PATH),
      ...stepsLeft(workspace, config, setup, done.written),
    },
    setup.language,
  );
  const { language } = setup;
  return {
    ok: true,
    language,
    json: { ...done, todo: steps.todo },
    text: [
      ...done.written.map(authoringWords.wrote),
      ...done.appended.map(initWords.appended),
      ...done.kept.map(initWords.kept),
      ...steps.text,
    ],
  };
}

/** An existing config decides where packets live and how they go out. */
function chooseSetup(workspace: Workspace, config: Config, { agent, action }: InitOptions): Setup {
  const { tree, git, configPath } = workspace;
  return {
    language: workspace.chooseLanguage(),
    branch: guessDefaultBranch(git),
    configPath,
    packets: config.packets,
    issues: tree.kindOf(configPath) ? sendsIssues(config) : agent === undefined,
    agent,
    action,
  };
}

/** Undefined when appending would write through a link, or mix two encodings. */
function readNotes({ tree, root }: Workspace): string | undefined {
  const kind = tree.kindOf(NOTES_PATH);
  if (kind !== "file") return kind === undefined ? "" : undefined;
  const text = readFileSync(join(root, NOTES_PATH), "utf8");
  return text.includes("\uFFFD") ? undefined : text;
}

/** What the user still has to do, in order, by code. A step that does not apply is falsy. */
function stepsLeft(
  workspace: Workspace,
  config: Config,
  { agent, branch, configPath }: Setup,
  written: string[],
): Record<string, Text | false | undefined> {
  const { tree, git } = workspace;
  const ignored = filterIgnored(git, written);
  const listed = agent && findAgent(config, agent);
  const reachesWorkflow =
    listed && (listed.target ?? config.default_target ?? "repository_dispatch") === "repository_dispatch";
  const hasPackets = new Project(tree, config).paths.length > 0;
  return {
    repository: !tree.kindOf(".git") && initSteps.repository,
    ignored: ignored.length > 0 && initSteps.ignored(ignored),
    agent: agent && !reachesWorkflow && !written.includes(configPath) && initSteps.agent(agent, configPath),
    secret: agent && initSteps.secret(RECEIVERS[agent].secret),
    "pull-requests": agent && initSteps.pullRequests,
    ledger: hasPackets && !workspace.sharedLedger.manifest && initSteps.ledger,
    merge: initSteps.merge(branch),
    "required-check": initSteps.requiredCheck(CHECK_NAME, branch),
    pin: initSteps.pin,
    packet: !hasPackets && initSteps.packet(agent ?? "someone"),
  };
}
