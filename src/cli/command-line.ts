import { CommanderError } from "commander";
import { PacketRefused } from "../check/messages/refusals.js";
import { Workspace } from "../operations/workspace/workspace.js";
import { localeLanguage } from "../system/locale.js";
import { recoverLanding } from "../work/copy/lock.js";
import { cliFailures } from "./messages.js";
import { type Io, print, printFailure } from "./output.js";
import { createProgram, type Execute } from "./program.js";
import type { Group } from "./registry.js";

/** Runs one command, and gives its exit status. `argv` is what follows `handoff`. */
export async function main(argv: string[], io: Io): Promise<number> {
  const asJson = peek(argv, "--format") === "json";
  const asked = peek(argv, "--lang");
  const language = asked === "en" || asked === "zh" ? asked : localeLanguage();
  let status = 0;

  const execute: Execute = async (options, handler) => {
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
      from: "user",
    });
    return status;
  } catch (error) {
    if (!(error instanceof CommanderError)) return printFailure(io, error, language, asJson);
    if (error.code === "commander.help" && !asJson) return 2;
    return error.exitCode && printFailure(io, cliFailures.wrongUsage(error.message), language, asJson);
  }
}

/** `check` and `status` run at every commit and glance, and loading the other commands would be a tenth of their time. */
async function loadCommands(name: string | undefined): Promise<Group[]> {
  if (name === "check") return [[undefined, [(await import("./commands/check.js")).registerCheck]]];
  if (name === "status") return [[undefined, [(await import("./commands/status.js")).registerStatus]]];
  return (await import("./all-commands.js")).COMMANDS;
}

/** Read before the parser runs, since its own errors must honour `--format` and `--lang` too. */
function peek(argv: string[], option: string): string | undefined {
  const words = argv.flatMap((word) => (word.startsWith(`${option}=`) ? word.split("=") : word));
  return words.includes(option) ? words[words.lastIndexOf(option) + 1] : undefined;
}
