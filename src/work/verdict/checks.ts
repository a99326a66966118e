import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { milliseconds } from "../../packet/scalars.js";
import type { Check, CheckResult, Setup } from "../../packet/verification.js";
import { environmentWithoutInputs } from "../../system/environment.js";
import { onInterrupt } from "../../system/interrupt.js";
import { runProgram } from "../../system/run-program.js";
import { isCredentialName } from "../../text/known-secrets.js";
import { maskSecrets } from "../../text/secrets.js";
import { removePath } from "../tree/files.js";

const DEFAULT_TIMEOUT = "30m";
/** How many characters are kept of standard output, and as many of standard error. */
const KEPT = 2000;
/** Far more is masked than kept, since the mask would not know half a credential. */
const MASKED = 32 * KEPT;

/** Runs every check in a folder, one after another. */
export async function runChecks(checks: Check[], folder: string): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const check of checks) results.push(await runCheck(check, folder));
  return results;
}

/** Gives the result if it failed. What it leaves running, such as a database, is there for the checks. */
export async function runSetup(
  { setup, setup_env }: Setup,
  folder: string,
): Promise<CheckResult | undefined> {
  const result = setup && (await runCheck({ name: "setup", command: setup, env: setup_env }, folder, true));
  return result?.outcome === "passed" ? undefined : result;
}

async function runCheck(
  { name, command, timeout = DEFAULT_TIMEOUT, env: granted = [] }: Check,
  cwd: string,
  mayLeaveDaemons = false,
): Promise<CheckResult> {
  const folder = mkdtempSync(join(tmpdir(), "handoff-check-"));
  // A check runs code that the agent wrote.
  const env = environmentWithoutInputs();
  const withheld = Object.keys(env)
    .filter((key) => isCredentialName(key) && !granted.includes(key))
    .sort();
  for (const key of withheld) delete env[key];
  const stopWatching = onInterrupt({ save: () => removePath(folder) });
  try {
    const result = await runProgram({
      command,
      cwd,
      env,
      folder,
      timeoutMs: milliseconds(timeout),
      mayLeaveDaemons,
    });
    if (result.kind === "not-started")
      return { name, outcome: "not-started", detail: maskSecrets(result.reason) };
    if (result.kind === "exited" && result.status === 0) return { name, outcome: "passed" };
    const output = [result.stdout, result.stderr].map(readableEnd).filter(Boolean).join("\n");
    const failure = { name, output, ...(withheld.length > 0 && { withheld }) };
    if (result.kind === "exited") return { ...failure, outcome: "failed", detail: String(result.status) };
    return { ...failure, outcome: result.kind, ...(result.kind === "timed-out" && { detail: timeout }) };
  } finally {
    stopWatching();
    removePath(folder);
  }
}

/** The end of some output as plain text that may go into a prompt. */
function readableEnd(output: string): string {
  const plain = stripVTControlCharacters(output.slice(-MASKED))
    .replace(/\r\n?/g, "\n")
    .replace(/[^\P{Cc}\n\t]/gu, "");
  const masked = maskSecrets(plain).trimEnd();
  if (masked.length <= KEPT) return masked;
  // From the start of a line where there is one, and never from the middle of a character.
  return `…\n${masked.slice(-KEPT).replace(/^.{0,200}\n|^[\udc00-\udfff]/, "")}`;
}
