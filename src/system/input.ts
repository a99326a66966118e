import { createReadStream, readFileSync, statSync } from "node:fs";
import { MAX_INPUT_BYTES, noSuchFile, TooLarge } from "../text/input.js";

/** A file named on the command line, which may be a pipe. `-` is standard input. */
export async function readInput(argument: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of argument === "-" ? process.stdin : createReadStream(argument)) {
      size += chunk.length;
      if (size > MAX_INPUT_BYTES) break;
      chunks.push(chunk);
    }
  } catch {
    throw noSuchFile(argument);
  }
  if (size > MAX_INPUT_BYTES) throw new TooLarge(argument, size);
  return Buffer.concat(chunks);
}

/** Throws `TooLarge` for a file past the limit, and reads none of it. `name` is what the message calls the file. */
export function readWithinLimit(path: string, name = path): Buffer {
  const { size } = statSync(path);
  if (size > MAX_INPUT_BYTES) throw new TooLarge(name, size);
  return readFileSync(path);
}
