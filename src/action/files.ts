// The files that inputs name. They carry results from one job to another, in an artifact.
import { mkdirSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as core from "@actions/core";
import { decodeText } from "../packet/decode.js";
import { writeAtomically } from "../system/atomic-write.js";
import { readWithinLimit } from "../system/input.js";
import { TooLarge } from "../text/input.js";
import type { ActionContext } from "./context.js";

/** Empty when the file is too large or absent: a job that died leaves none, and that has to be reported too. */
export function readInputFile(context: ActionContext, input: string): string {
  const path = core.getInput(input);
  try {
    const bytes = readWithinLimit(resolve(context.repository.git.directory, path), path);
    return decodeText(bytes) ?? bytes.toString();
  } catch (error) {
    if (error instanceof TooLarge) context.warn(error.text);
    return "";
  }
}

/** Undefined when there is no such file, or it is not JSON. */
export function readInputJson(context: ActionContext, input: string): unknown {
  try {
    return JSON.parse(readInputFile(context, input));
  } catch {
    return undefined;
  }
}

/** Does nothing when the input is empty. */
export function writeInputFile({ repository }: ActionContext, input: string, content: string | Buffer): void {
  if (!core.getInput(input)) return;
  const path = resolve(repository.git.directory, core.getInput(input));
  mkdirSync(dirname(path), { recursive: true });
  writeAtomically(path, content);
}
