import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { Option } from "commander";
import { authoringWords } from "../../authoring/messages.js";
import { CLAUDE_NOTES_PATHS, NOTES_PATH, withNotes } from "../../authoring/setup/agent-notes.js";
import { localFiles, setupFiles, ZIZMOR_PATH } from "../../authoring/setup/files.js";
import { initSteps, initWords } from "../../authoring/setup/messages.js";
import { RECEIVERS } from "../../authoring/setup/receiver.js";
import type { Setup } from "../../authoring/setup/setup.js";
import { CHECK_NAME } from "../../authoring/setup/workflows.js";
import { requireConfig } from "../../check/config.js";
import { Project } from "../../check/project.js";
import { type Config, defaultConfig, findAgent } from "../../config/schema.js";
import { filterIgnored } from "../../git/clone.js";
import { OwnRefs } from "../../git/own-refs.js";
import {
  bundledAction,
  type InitOptions,
  listSteps,
  readText,
  requireParentFolders,
  requireValidOptions,
  sendsIssues,
} from "../../operations/setup/files.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import type { Text } from "../../text/text.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";
import { upgradeCommand } from "./upgrade.js";

/** Where else zizmor looks. A file of ours would hide the one that is there. */
const OTHER_ZIZMOR_PATHS = [".github/zizmor.yaml", "zizmor.yml", "zizmor.yaml"];

type Outcome = "written" | "appended" | "merged" | "kept";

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
        "--hooks <clients...>",
        help(
          "add the hooks, the MCP server and a skill to these clients' settings",
          "向这些客户端的设置中添加钩子、MCP 服务器和技能",
        ),
      ).choices(["claude", "codex"]),
    )
    .addOption(
      new Option(
        "--local",
        help("leave out the workflows and the Action", "不写入工作流和 Action"),
      ).conflicts(["agent", "action"]),
    )
    .addOption(
      new Option(
        "--upgrade",
        help(
          "replace the copied Action, the workflows, hooks and skills with this version's; uncommitted edits stop it",
          "把复制的 Action、工作流、钩子和技能替换为当前版本；有未提交的修改时会拒绝",
        ),
      ).conflicts(["agent", "hooks", "local"]),
    )
    .action(
      run((workspace, options) => (options.upgrade ? upgradeCommand : initCommand)(workspace, options)),
    );
}

async function initCommand(workspace: Workspace, options: InitOptions): Promise<CommandResult> {
  const { tree, configPath } = workspace;
  requireValidOptions(workspace, options);
  // A config that is named and absent is about to be written.
  const isNew = workspace.options.config !== undefined && !tree.kindOf(configPath);
  const config = isNew ? defaultConfig() : requireConfig(tree, configPath);
  const setup = chooseSetup(workspace, config, options);
  const hooks = [...new Set(options.hooks)];
  // Hooks that are added to an existing set-up bring no workflows with it.
  const onlyHooks = hooks.length > 0 && tree.kindOf(configPath) && !options.agent && !options.action;
  const isLocal = options.local || onlyHooks;
  // Loaded on demand, since it brings two parsers.
  const clients =
    hooks.length > 0
      ? (await import("../../operations/setup/client-files.js")).clientFiles(workspace, hooks, setup)
      : undefined;
  const files = new Map([
    ...(isLocal ? localFiles(setup) : setupFiles(setup, bundledAction())),
    ...(clients?.skills ?? []),
  ]);
  if (OTHER_ZIZMOR_PATHS.some((path) => tree.kindOf(path))) files.delete(ZIZMOR_PATH);
  for (const path of files.keys()) requireParentFolders(workspace, path);

  // `tree.kindOf` is cached, so after a write it still says whether the file existed before.
  const done: Record<Outcome, string[]> = { written: [], appended: [], merged: [], kept: [] };
  for (const [path, text] of files) {
    done[tree.kindOf(path) ? "kept" : "written"].push(path);
    if (!tree.kindOf(path)) workspace.write(path, text);
  }
  const extend = (path: string, text: string | undefined, outcome: Outcome): void => {
    const isChanged = text !== undefined && text !== readText(workspace, path);
    done[isChanged ? (tree.kindOf(path) ? outcome : "written") : "kept"].push(path);
    if (isChanged) workspace.write(path, text);
  };
  for (const [path, text] of clients?.settings ?? []) extend(path, text, "merged");
  const notes = findNotes(workspace);
  for (const [path, text] of notes)
    extend(path, text === undefined ? undefined : withNotes(path, text, setup), "appended");

  const [unwritable] = notes.find(([, text]) => text === undefined) ?? [];
  const ignored = filterIgnored(workspace.git, done.written);
  const hasPackets = new Project(tree, config).paths.length > 0;
  const { language, agent = "someone" } = setup;
  const steps = listSteps(
    {
      notes: unwritable !== undefined && initSteps.notes(unwritable),
      repository: !tree.kindOf(".git") && initSteps.repository,
      ignored: ignored.length > 0 && initSteps.ignored(ignored),
      ...clients?.steps,
      ...(!isLocal && workflowSteps(workspace, config, setup, { written: done.written, hasPackets })),
      packet: !hasPackets && (isLocal ? initSteps.run(hooks[0] ?? "claude") : initSteps.packet(agent)),
    },
    language,
  );
  return {
    ok: true,
    language,
    json: { ...done, todo: steps.todo },
    text: [
      ...done.written.map(authoringWords.wrote),
      ...done.appended.map(initWords.appended),
      ...done.merged.map(initWords.merged),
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
    branch: new OwnRefs(git).defaultBranch(),
    configPath,
    packets: config.packets,
    issues: tree.kindOf(configPath) ? sendsIssues(config) : agent === undefined,
    agent,
    action,
  };
}

/** The files of instructions that agents read here, with their text. Where one links to the other, only the other. */
function findNotes(workspace: Workspace): [path: string, text: string | undefined][] {
  const { tree, root } = workspace;
  const paths = [NOTES_PATH, ...CLAUDE_NOTES_PATHS.filter((path) => tree.kindOf(path)).slice(0, 1)];
  const target = (path: string): string | false =>
    existsSync(join(root, path)) && realpathSync(join(root, path));
  const linksToOther = (path: string): boolean =>
    tree.kindOf(path) === "link" &&
    paths.some((other) => tree.kindOf(other) === "file" && target(other) === target(path));
  return paths.filter((path) => !linksToOther(path)).map((path) => [path, readText(workspace, path)]);
}

/** What the user still has to do for the workflows, in order, by code. A step that does not apply is falsy. */
function workflowSteps(
  workspace: Workspace,
  config: Config,
  { agent, branch, configPath }: Setup,
  { written, hasPackets }: { written: string[]; hasPackets: boolean },
): Record<string, Text | false | undefined> {
  const listed = agent && findAgent(config, agent);
  const reachesWorkflow =
    listed && (listed.target ?? config.default_target ?? "repository_dispatch") === "repository_dispatch";
  return {
    agent: agent && !reachesWorkflow && !written.includes(configPath) && initSteps.agent(agent, configPath),
    secret: agent && initSteps.secret(RECEIVERS[agent].secret),
    "pull-requests": agent && initSteps.pullRequests,
    ledger: hasPackets && !workspace.seen.shared.manifest && initSteps.ledger,
    merge: initSteps.merge(branch),
    "required-check": initSteps.requiredCheck(CHECK_NAME, branch),
    pin: initSteps.pin,
  };
}
