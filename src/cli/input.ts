import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { cliFailures } from "./messages.js";

/** A file named on the command line; `-` is standard input. */
export function readInput(argument: string): Promise<Buffer> {
  if (argument === "-") return buffer(process.stdin);
  return readFile(argument).catch(() => Promise.reject(cliFailures.noSuchFile(argument)));
}
