import { Command, Option } from "commander";
import type { CommonOptions } from "../operations/workspace/workspace.js";
import { type Language, t } from "../text/text.js";
import type { Io } from "./output.js";
import type { Group, Handler, Registry } from "./registry.js";

/** The bundler fills it in. */
declare const VERSION: string;

/** What commander writes into the help by itself. */
const COMMANDER_WORDS = [
  t("Usage:", "用法："),
  t("Arguments:", "参数："),
  t("Options:", "选项："),
  t("Commands:", "命令："),
  t("(choices: ", "(可选："),
  t(", default: ", "，默认："),
];

/** Runs a handler in its workspace and prints the result. */
export type Execute = (options: CommonOptions, handler: Handler) => Promise<void>;

export function createProgram(language: Language, io: Io, execute: Execute, groups: Group[]): Command {
  const help: Registry["help"] = (en, zh) => t(en, zh)[language];
  const translate = (text: string): string =>
    COMMANDER_WORDS.reduce((result, word) => result.replace(word.en, word[language]), text);
  const program = new Command("handoff")
    .description(
      help(
        "Typed handoffs between AI agents: check packets, and dispatch each at most once.",
        "AI 智能体之间的类型化交接：检查交接包，并保证每个至多发出一次。",
      ),
    )
    .version(VERSION, "-V, --version", help("show the version", "显示版本"))
    .helpOption("-h, --help", help("show help", "显示帮助"))
    .helpCommand(false)
    .addHelpText(
      "after",
      help(
        '\nStart with `handoff run --to claude --task "…"`, which needs no set-up.\n`handoff init` adds review on pull requests, and `handoff COMMAND --help` lists flags.\nExit status: 0 fine; 1 a packet, receipt or send was refused; 2 wrong usage, or the tool could not run.',
        '\n从 `handoff run --to claude --task "…"` 开始，无需任何设置。\n`handoff init` 可加入拉取请求评审，`handoff COMMAND --help` 可查看选项。\n退出码：0 正常；1 交接包、回执或发送被拒绝；2 用法错误或工具无法运行。',
      ),
    )
    .configureHelp({ styleTitle: translate, styleDescriptionText: translate })
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      outputError: () => undefined,
    })
    .exitOverride();

  const command: Registry["command"] = (name, description, { parent = program, extraFormats = [] } = {}) =>
    parent
      .command(name)
      .description(description)
      .addOption(
        new Option("--format <format>", help("how to print the result", "输出格式"))
          .choices(["text", "json", ...extraFormats])
          .default("text"),
      )
      .addOption(
        new Option("--lang <lang>", help("language of the messages", "消息的语言")).choices(["en", "zh"]),
      )
      .option(
        "--config <file>",
        help("the config file (default: .github/handoff.yml)", "配置文件（默认为 .github/handoff.yml）"),
      );
  const ledgerCommand: Registry["command"] = (...args) =>
    command(...args).option(
      "--local",
      help(
        "use this clone's rehearsal: HEAD, a private ledger, everything to the outbox",
        "使用本克隆的演练：HEAD、私有账本，全部写入发件箱",
      ),
    );
  const run: Registry["run"] = (handler) =>
    function (...args) {
      const takesIds = /^ids?$/.test(this.registeredArguments[0]?.name() ?? "");
      return execute(this.opts(), (workspace) => {
        if (takesIds) workspace.named = [this.processedArgs[0] ?? []].flat();
        return handler(workspace, ...args);
      });
    };
  for (const [heading, commands] of groups) {
    if (heading) program.commandsGroup(heading[language]);
    for (const register of commands) register({ program, command, ledgerCommand, help, run });
  }
  return program;
}
