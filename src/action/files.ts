// The files that inputs name. They carry results from one job to another, in an artifact.
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as core from "@actions/core";
import { decodeText } from "../packet/decode.js";
import { writeAtomically } from "../system/atomic-write.js";
import type { ActionContext } from "./context.js";

/** Empty when there is no such file: a job that died leaves none, and that has to be reported too. */
export function readInputFile({ repository }: ActionContext, input: string): string {
  try {
    const bytes = readFileSync(resolve(repository.git.directory, core.getInput(input)));
    return decodeText(bytes) ?? bytes.toString();
  } catch {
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
