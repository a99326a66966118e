import { Command, Option } from "commander";
import type { CommonOptions } from "../operations/workspace/workspace.js";
import { type Language, type Text, t } from "../text/text.js";
import { registerCancel } from "./commands/cancel.js";
import { registerCheck } from "./commands/check.js";
import { registerDispatch } from "./commands/dispatch.js";
import { registerHook } from "./commands/hook.js";
import { registerImport } from "./commands/import.js";
import { registerInit } from "./commands/init.js";
import { registerLedger } from "./commands/ledger.js";
import { registerLifecycle } from "./commands/lifecycle.js";
import { registerMcp } from "./commands/mcp.js";
import { registerNew } from "./commands/new.js";
import { registerNext } from "./commands/next.js";
import { registerRead } from "./commands/read.js";
import { registerRecall } from "./commands/recall.js";
import { registerRoute } from "./commands/route.js";
import { registerRun } from "./commands/run.js";
import { registerSchema } from "./commands/schema.js";
import { registerStatus } from "./commands/status.js";
import { registerVerify } from "./commands/verify.js";
import type { Io } from "./output.js";
import type { Handler, Registry } from "./registry.js";

/** The bundler fills it in. */
declare const VERSION: string;

/** In the order of `--help`, by heading. A new command is a file in `commands/` and a name here. */
const COMMANDS: [heading: Text, commands: ((registry: Registry) => void)[]][] = [
  [
    t("Everyday commands:", "常用命令："),
    [registerRun, registerNew, registerStatus, registerCheck, registerInit],
  ],
  [t("Follow up on a packet:", "跟进交接包："), [registerLifecycle, registerCancel, registerVerify]],
  [
    t("Write and read packets:", "编写和查看交接包："),
    [registerNext, registerImport, registerRead, registerRecall, registerRoute],
  ],
  [
    t("For automation and upkeep:", "自动化与维护："),
    [registerDispatch, registerLedger, registerSchema, registerMcp, registerHook],
  ],
];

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

export function createProgram(language: Language, io: Io, execute: Execute): Command {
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
      return execute(this.opts(), (workspace) => handler(workspace, ...args));
    };
  for (const [heading, commands] of COMMANDS) {
    program.commandsGroup(heading[language]);
    for (const register of commands) register({ program, command, ledgerCommand, help, run });
  }
  return program;
}
