import type { Command } from "commander";
import type { Workspace } from "../operations/workspace/workspace.js";
import type { Text } from "../text/text.js";
import type { CommandResult } from "./output.js";

/** Gets the workspace, then the command's arguments, then its options. It returns what is to be printed. */
export type Handler<Args extends unknown[] = []> = (
  workspace: Workspace,
  ...args: Args
) => CommandResult | Promise<CommandResult | undefined>;

/** What a file in `commands/` needs to declare its commands, with their flags and help. */
export interface Registry {
  program: Command;
  /** Adds a command that has `--format`, `--lang` and `--config`. */
  command(name: string, description: string, more?: { parent?: Command; extraFormats?: string[] }): Command;
  /** The same, with `--local` too. */
  ledgerCommand: Registry["command"];
  /** Picks the help text in the user's language. */
  help(en: string, zh: string): string;
  /** Turns a handler into the callback for commander's `.action()`. */
  run<Args extends unknown[]>(handler: Handler<Args>): (this: Command, ...args: Args) => Promise<void>;
}

/** Commands under one heading of `--help`. */
export type Group = [heading: Text | undefined, commands: ((registry: Registry) => void)[]];

/** The options of a `ledgerCommand`. */
export interface LedgerOptions {
  local?: boolean;
}
