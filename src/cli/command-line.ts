import { CommanderError } from "commander";
import { PacketRefused } from "../check/messages/refusals.js";
import { localeLanguage } from "./locale.js";
import { cliFailures } from "./messages.js";
import { print, printFailure } from "./output.js";
import { createProgram, type Execute } from "./program.js";
import { Workspace } from "./workspace.js";

/** Read before the parser runs, since its own errors must honour `--format` and `--lang` too. */
function peek(option: string): string | undefined {
  const words = process.argv.flatMap((word) => (word.startsWith(`${option}=`) ? word.split("=") : word));
  return words.includes(option) ? words[words.lastIndexOf(option) + 1] : undefined;
}

const asJson = peek("--format") === "json";
const asked = peek("--lang");
const language = asked === "en" || asked === "zh" ? asked : localeLanguage();

const execute: Execute = async (options, handler) => {
  const workspace = new Workspace(options);
  try {
    const result = await handler(workspace);
    if (result) print(result, result.language ?? workspace.chooseLanguage(), asJson);
  } catch (error) {
    printFailure(
      error,
      workspace.chooseLanguage(error instanceof PacketRefused ? [error.verdict.packet] : []),
      asJson,
    );
  }
};

// A reader such as `head` may leave early, which is no error of ours.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") throw error;
  });
}

try {
  await createProgram(language, execute).parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) printFailure(error, language, asJson);
  else if (error.code === "commander.help" && !asJson) process.exitCode = 2;
  else if (error.exitCode !== 0) printFailure(cliFailures.wrongUsage(error.message), language, asJson);
}
