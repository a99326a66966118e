import { Argument, Command, Option } from "commander";
import { RECEIPT_STATUSES } from "../packet/receipt.js";
import type { Language } from "../text/text.js";
import { checkCommand } from "./commands/check.js";
import { dispatchCommand, graphCommand, statusCommand } from "./commands/dispatch.js";
import { importCommand } from "./commands/import.js";
import { initCommand } from "./commands/init.js";
import { ledgerInitCommand, ledgerRepairCommand } from "./commands/ledger.js";
import {
  logCommand,
  receiveCommand,
  reportCommand,
  resolveCommand,
  retryCommand,
} from "./commands/lifecycle.js";
import { newCommand } from "./commands/new.js";
import { nextCommand } from "./commands/next.js";
import { renderCommand, showCommand } from "./commands/read.js";
import { reviewCommand } from "./commands/review.js";
import { routeCommand } from "./commands/route.js";
import { schemaCommand } from "./commands/schema.js";
import { upgradeCommand } from "./commands/upgrade.js";
import { commanderWords, help as words } from "./help.js";
import { cliFailures } from "./messages.js";
import type { CommandResult } from "./output.js";
import type { CommonOptions, Workspace } from "./workspace.js";

/** The bundler fills it in. */
declare const VERSION: string;

/** Runs a command in its workspace and prints the outcome. */
export type Run = (
  options: CommonOptions,
  command: (workspace: Workspace) => CommandResult | Promise<CommandResult | undefined>,
) => Promise<void>;

export function createProgram(language: Language, run: Run): Command {
  const help = (key: keyof typeof words): string => words[key][language];
  const translated = (text: string): string =>
    commanderWords.reduce((result, word) => result.replace(word.en, word[language]), text);
  const program = new Command("handoff")
    .description(help("program"))
    .version(VERSION, "-V, --version", help("version"))
    .helpOption("-h, --help", help("help"))
    .helpCommand(false)
    .addHelpText("after", help("epilogue"))
    .configureHelp({ styleTitle: translated, styleDescriptionText: translated })
    .configureOutput({ outputError: () => undefined })
    .exitOverride();

  const command = (
    name: string,
    key: keyof typeof words,
    parent = program,
    formats = ["text", "json"],
  ): Command =>
    parent
      .command(name)
      .description(help(key))
      .addOption(new Option("--format <format>", help("format")).choices(formats).default("text"))
      .addOption(new Option("--lang <lang>", help("lang")).choices(["en", "zh"]))
      .option("--config <file>", help("config"));
  const onLedger = (name: string, key: keyof typeof words, parent = program): Command =>
    command(name, key, parent).option("--local", help("local"));
  const onPacket = (name: "show" | "render" | "route"): Command =>
    command(name, name).argument("<packet>", help("packet"));
  const onRecord = (name: keyof typeof words): Command => onLedger(name, name).argument("<id>", help("id"));

  command("init", "init")
    .addOption(new Option("--agent <name>", help("agent")).choices(["claude", "codex"]))
    .option("--action <ref>", help("action"))
    .addOption(new Option("--upgrade", help("upgrade")).conflicts("agent"))
    .action((options) => run(options, (at) => (options.upgrade ? upgradeCommand : initCommand)(at, options)));
  command("new", "new")
    .argument("<id>", help("id"))
    .requiredOption("--from <agent>", help("from"))
    .requiredOption("--to <agent>", help("to"))
    .option("--light", help("light"))
    .addOption(new Option("--pattern <pattern>", help("pattern")).choices(["pipeline", "parallel", "debate"]))
    .action((id, options) => run(options, (at) => newCommand(at, id, options)));
  onLedger("next", "next")
    .argument("<parent>", help("parent"))
    .argument("<id>", help("id"))
    .option("--to <agent>", help("to"))
    .action((parent, id, options) => run(options, (at) => nextCommand(at, parent, id, options)));
  command("import", "import")
    .argument("<file>", help("importFile"))
    .option("--id <id>", help("importId"))
    .option("--from <agent>", help("from"))
    .option("--to <agent>", help("to"))
    .option("--stdout", help("stdout"))
    .action((file, options) => run(options, (at) => importCommand(at, file, options)));

  command("check", "check", program, ["text", "json", "github"])
    .argument("[paths...]", help("checkPaths"))
    .option("--strict", help("strict"))
    .option("--fix", help("fix"))
    .option("--no-cache", help("noCache"))
    .addOption(new Option("--base <branch>", help("base")).conflicts(["fix", "strict"]))
    .option("--stdin-path <path>", help("stdinPath"))
    .action((paths, options) =>
      run(options, (at) => {
        if (options.base === undefined) return checkCommand(at, paths, options);
        if (paths.length > 0) throw cliFailures.baseTakesNoPaths();
        return reviewCommand(at, options.base);
      }),
    );
  onPacket("show").action((packet, options) => run(options, (at) => showCommand(at, at.locate(packet))));
  onPacket("render").action((packet, options) => run(options, (at) => renderCommand(at, at.locate(packet))));
  onPacket("route")
    .option("--endpoint <url>", help("endpoint"))
    .option("--model <name>", help("model"))
    .option("--write", help("write"))
    .action((packet, options) => run(options, (at) => routeCommand(at, packet, options)));

  onLedger("dispatch", "dispatch")
    .option("--dry-run", help("dryRun"))
    .option("--fresh", help("fresh"))
    .action((options) => run(options, (at) => dispatchCommand(at, options)));
  onLedger("status", "status").action((options) => run(options, (at) => statusCommand(at, options)));
  onLedger("graph", "graph").action((options) => run(options, (at) => graphCommand(at, options)));

  onRecord("log").action((id, options) => run(options, (at) => logCommand(at, id, options)));
  onRecord("receive").action((id, options) => run(options, (at) => receiveCommand(at, id, options)));
  onRecord("report")
    .requiredOption("--lease <lease>", help("lease"))
    .requiredOption("--file <file>", help("file"))
    .action((id, options) => run(options, (at) => reportCommand(at, id, options)));
  onRecord("retry")
    .option("--force", help("force"))
    .action((id, options) => run(options, (at) => retryCommand(at, id, options)));
  onRecord("resolve")
    .addOption(new Option("--as <state>", help("as")).choices(RECEIPT_STATUSES).makeOptionMandatory())
    .requiredOption("--reason <text>", help("reason"))
    .action((id, options) => run(options, (at) => resolveCommand(at, id, options)));

  const ledger = program.command("ledger").description(help("ledger")).helpCommand(false);
  onLedger("init", "ledgerInit", ledger)
    .addOption(new Option("--adopt", help("adopt")).conflicts("send"))
    .option("--send", help("send"))
    .action((options) => run(options, (at) => ledgerInitCommand(at, options)));
  onLedger("repair", "ledgerRepair", ledger).action((options) =>
    run(options, (at) => ledgerRepairCommand(at, options)),
  );

  command("schema", "schema")
    .addArgument(
      new Argument("[name]", help("schemaName")).choices(["packet", "front-matter", "config", "receipt"]),
    )
    .action((name, options) => run(options, () => schemaCommand(name)));
  // The SDK is large, so it is loaded only here.
  onLedger("mcp", "mcp").action((options) =>
    run(options, async () => (await import("./mcp/server.js")).serve(options, VERSION)),
  );
  return program;
}
