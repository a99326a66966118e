import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { milliseconds } from "../packet/scalars.js";
import type { Check, CheckResult, Requirements } from "../packet/verification.js";
import { environmentWithoutInputs } from "../system/environment.js";
import { onInterrupt } from "../system/interrupt.js";
import { runProgram } from "../system/run-program.js";
import { MASK, maskSecrets } from "../text/secrets.js";

const DEFAULT_TIMEOUT = "30m";
/** How many characters are kept of standard output, and as many of standard error. */
const KEPT = 2000;
/** Far more is masked than kept, since the mask would not know half a credential. */
const MASKED = 32 * KEPT;
const CREDENTIAL_NAME = /TOKEN|SECRET|PASSW(OR)?D|CREDENTIAL|(^|_)(API)?KEY($|_)/i;

/** Runs every check in a folder, one after another. A `setup` runs first, and if it fails it is the only result. */
export async function runChecks(
  { checks, setup }: Pick<Requirements, "checks" | "setup">,
  folder: string,
): Promise<CheckResult[]> {
  const prepared = setup && (await runSetup(setup, folder));
  if (prepared && prepared.outcome !== "passed") return [prepared];
  const results: CheckResult[] = [];
  for (const check of checks) results.push(await runCheck(check, folder));
  return results;
}

export function runSetup(command: string[], folder: string): Promise<CheckResult> {
  return runCheck({ name: "setup", command }, folder);
}

async function runCheck(
  { name, command, timeout = DEFAULT_TIMEOUT }: Check,
  cwd: string,
): Promise<CheckResult> {
  const folder = mkdtempSync(join(tmpdir(), "handoff-check-"));
  const env = environmentWithoutInputs();
  const removeFolder = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  const stopWatching = onInterrupt({ save: removeFolder });
  try {
    const result = await runProgram({ command, cwd, env, folder, timeoutMs: milliseconds(timeout) });
    if (result.kind === "not-started") return { name, outcome: "not-started", detail: mask(result.reason) };
    if (result.kind === "exited" && result.status === 0) return { name, outcome: "passed" };
    const output = [result.stdout, result.stderr].map(readableEnd).filter(Boolean).join("\n");
    if (result.kind === "exited") return { name, outcome: "failed", detail: String(result.status), output };
    return { name, outcome: result.kind, ...(result.kind === "timed-out" && { detail: timeout }), output };
  } finally {
    stopWatching();
    removeFolder();
  }
}

/** The end of some output as plain text that may go into a prompt. */
function readableEnd(output: string): string {
  const plain = stripVTControlCharacters(output.slice(-MASKED))
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "");
  const masked = mask(plain).trimEnd();
  if (masked.length <= KEPT) return masked;
  // From the start of a line where there is one, and never from the middle of a character.
  return `…\n${masked.slice(-KEPT).replace(/^.{0,200}\n|^[\udc00-\udfff]/, "")}`;
}

/** A credential of no known shape is still known if it came from this process's environment. */
function mask(text: string): string {
  return Object.entries(process.env)
    .flatMap(([key, value = ""]) => (CREDENTIAL_NAME.test(key) && value.length >= 8 ? value : []))
    .sort((a, b) => b.length - a.length)
    .reduce((masked, value) => masked.replaceAll(value, MASK), maskSecrets(text));
}
