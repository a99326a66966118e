import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Command,
  CommanderError,
  Option,
  print,
  printFailure
} from "./chunk-cli-output.shared.js";
import {
  Workspace
} from "./chunk-operations-seen-ledgers.shared.js";
import "./chunk-views-json.shared.js";
import {
  localeLanguage
} from "./chunk-system-locale.shared.js";
import "./chunk-system-find-upward.shared.js";
import {
  cliFailures
} from "./chunk-cli-messages.shared.js";
import "./chunk-operations-workspace-folder-tree.shared.js";
import {
  recoverLanding
} from "./chunk-ledger-results-files.shared.js";
import "./chunk-dispatch-conflict.shared.js";
import "./chunk-git-own-refs.shared.js";
import "./chunk-git-remote-url.shared.js";
import "./chunk-ledger-layout.shared.js";
import "./chunk-packet-verification.shared.js";
import {
  PacketRefused
} from "./chunk-check-verdict.shared.js";
import "./chunk-check-project.shared.js";
import "./chunk-check-config.shared.js";
import "./chunk-prompt-results.shared.js";
import "./chunk-timers-promises.shared.js";
import "./chunk-child_process.shared.js";
import "./chunk-is-plain-obj-index.shared.js";
import "./chunk-work-places.shared.js";
import "./chunk-system-input.shared.js";
import "./chunk-work-tree-files.shared.js";
import "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import {
  t
} from "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-os.shared.js";
import "./chunk-fs.shared.js";
import "./chunk-crypto.shared.js";
import "./chunk-runtime.shared.js";

// src/cli/program.ts
var COMMANDER_WORDS = [
  t("Usage:", "用法："),
  t("Arguments:", "参数："),
  t("Options:", "选项："),
  t("Commands:", "命令："),
  t("(choices: ", "(可选："),
  t(", default: ", "，默认：")
];
function createProgram(language, io, execute, groups) {
  const help = (en, zh) => t(en, zh)[language];
  const translate = (text) => COMMANDER_WORDS.reduce((result, word) => result.replace(word.en, word[language]), text);
  const program = new Command("handoff").description(
    help(
      "Typed handoffs between AI agents: check packets, and dispatch each at most once.",
      "AI 智能体之间的类型化交接：检查交接包，并保证每个至多发出一次。"
    )
  ).version("0.2.0", "-V, --version", help("show the version", "显示版本")).helpOption("-h, --help", help("show help", "显示帮助")).helpCommand(false).addHelpText(
    "after",
    help(
      '\nStart with `handoff run --to claude --task "…"`, which needs no set-up.\n`handoff init` adds review on pull requests, and `handoff COMMAND --help` lists flags.\nExit status: 0 fine; 1 a packet, receipt or send was refused; 2 wrong usage, or the tool could not run.',
      '\n从 `handoff run --to claude --task "…"` 开始，无需任何设置。\n`handoff init` 可加入拉取请求评审，`handoff COMMAND --help` 可查看选项。\n退出码：0 正常；1 交接包、回执或发送被拒绝；2 用法错误或工具无法运行。'
    )
  ).configureHelp({ styleTitle: translate, styleDescriptionText: translate }).configureOutput({
    writeOut: (text) => io.stdout.write(text),
    writeErr: (text) => io.stderr.write(text),
    outputError: () => void 0
  }).exitOverride();
  const command = (name, description, { parent = program, extraFormats = [] } = {}) => parent.command(name).description(description).addOption(
    new Option("--format <format>", help("how to print the result", "输出格式")).choices(["text", "json", ...extraFormats]).default("text")
  ).addOption(
    new Option("--lang <lang>", help("language of the messages", "消息的语言")).choices(["en", "zh"])
  ).option(
    "--config <file>",
    help("the config file (default: .github/handoff.yml)", "配置文件（默认为 .github/handoff.yml）")
  );
  const ledgerCommand = (...args) => command(...args).option(
    "--local",
    help(
      "use this clone's rehearsal: HEAD, a private ledger, everything to the outbox",
      "使用本克隆的演练：HEAD、私有账本，全部写入发件箱"
    )
  );
  const run = (handler) => function(...args) {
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

// src/cli/command-line.ts
async function main(argv, io) {
  const asJson = peek(argv, "--format") === "json";
  const asked = peek(argv, "--lang");
  const language = asked === "en" || asked === "zh" ? asked : localeLanguage();
  let status = 0;
  const execute = async (options, handler) => {
    const workspace = new Workspace(options, io.cwd());
    try {
      recoverLanding(workspace.root);
      const result = await handler(workspace);
      if (result) status = print(io, result, result.language ?? workspace.chooseLanguage(), asJson);
    } catch (error) {
      const about = error instanceof PacketRefused ? [error.verdict.packet] : [];
      status = printFailure(io, error, workspace.chooseLanguage(about), asJson);
    }
  };
  try {
    await createProgram(language, io, execute, await loadCommands(argv[0])).parseAsync(argv, {
      from: "user"
    });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) return printFailure(io, error, language, asJson);
    if (error.code === "commander.help" && !asJson) return 2;
    return error.exitCode && printFailure(io, cliFailures.wrongUsage(error.message), language, asJson);
  }
}
async function loadCommands(name) {
  if (name === "check") return [[void 0, [(await import("./chunk-cli-commands-check.js")).registerCheck]]];
  if (name === "status") return [[void 0, [(await import("./chunk-cli-commands-status.js")).registerStatus]]];
  return (await import("./chunk-cli-all-commands.js")).COMMANDS;
}
function peek(argv, option) {
  const words = argv.flatMap((word) => word.startsWith(`${option}=`) ? word.split("=") : word);
  return words.includes(option) ? words[words.lastIndexOf(option) + 1] : void 0;
}
export {
  main
};
