import { Option } from "commander";
import { authoringWords } from "../../authoring/messages.js";
import { initWords } from "../../authoring/setup/messages.js";
import type { InitOptions, SetupResult } from "../../operations/setup/files.js";
import { upgradeWords } from "../../operations/setup/messages.js";
import type { Workspace } from "../../operations/workspace/workspace.js";
import { type Text, t } from "../../text/text.js";
import type { CommandResult } from "../output.js";
import type { Registry } from "../registry.js";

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
          "bring the copied Action, the workflows, hooks and skills up to this version; your committed edits are kept",
          "把复制的 Action、工作流、钩子和技能升级到当前版本；已提交的自定义修改会保留",
        ),
      ).conflicts(["agent", "hooks", "local"]),
    )
    .action(run(initCommand));
}

async function initCommand(workspace: Workspace, options: InitOptions): Promise<CommandResult> {
  // Loaded on demand, since they bring two parsers and the text of every workflow.
  if (options.upgrade) {
    const result = (await import("../../operations/setup/upgrade.js")).upgrade(workspace, options);
    const { written, replaced, conflicts, kept } = result.done;
    return toResult(result, [
      ...written.map(authoringWords.wrote),
      ...replaced.map(upgradeWords.replaced),
      ...conflicts.map(upgradeWords.conflict),
      ...kept.map(upgradeWords.foreign),
      ...(written.length + replaced.length + conflicts.length === 0 ? [upgradeWords.upToDate] : []),
    ]);
  }
  const result = (await import("../../operations/setup/init.js")).init(workspace, options);
  const { written, appended, merged, kept } = result.done;
  return toResult(result, [
    ...written.map(authoringWords.wrote),
    ...appended.map(initWords.appended),
    ...merged.map(initWords.merged),
    ...kept.map(initWords.kept),
  ]);
}

function toResult({ language, done, steps }: SetupResult<never>, lines: Text[]): CommandResult {
  const todo = Object.entries(steps).filter((step): step is [code: string, text: Text] => Boolean(step[1]));
  const numbered = todo.map(([, { en, zh }], index) => t(`${index + 1}. ${en}`, `${index + 1}. ${zh}`));
  return {
    ok: true,
    language,
    json: { ...done, todo: todo.map(([code, text]) => ({ code, message: text[language] })) },
    text: [...lines, ...(todo.length > 0 ? [initWords.leftToDo, ...numbered] : [])],
  };
}
