import { coloured, escapeControls, escapeForLog, logSafeJson, type Paint, plain } from "../text/terminal.js";
import { asFailure, type Language, type Text } from "../text/text.js";
import { failureJson } from "../views/json.js";

/** Where a command runs and what it prints to. `process` is one. */
export interface Io {
  cwd(): string;
  stdout: Output;
  stderr: Output;
}

interface Output {
  write(text: string | Uint8Array): unknown;
  isTTY?: boolean;
}

/** A string is printed as it is, so it must be escaped already. A `Text` is escaped with `inert` when printed. */
export type Paragraph = string | Text;

/** What a command has to say. It prints nothing itself, so that `--format json` is always one document. */
export interface CommandResult {
  ok: boolean;
  json: object;
  /** Print `json` without adding `ok`, as for a JSON Schema. */
  bare?: true;
  /** By default the workspace chooses it. */
  language?: Language;
  /** For standard output, unless there is a `document`; then for standard error. */
  text: Paragraph[];
  /** A prompt or a file, which reaches a pipe byte for byte. */
  document?: string | Uint8Array;
  /** What a terminal gets in place of the document. It must be escaped already. */
  atTerminal?: () => string;
}

export const paint: Paint = (tone, text) => (wantsColour(process.env) ? coloured : plain)(tone, text);

function wantsColour({ NO_COLOR, FORCE_COLOR, TERM }: NodeJS.ProcessEnv): boolean {
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
}

/** Gives the exit status, as `printFailure` does. */
export function print(
  { stdout, stderr }: Io,
  { ok, json, bare, text, document, atTerminal }: CommandResult,
  language: Language,
  asJson: boolean,
): number {
  const status = ok ? 0 : 1;
  if (asJson) {
    stdout.write(`${logSafeJson(bare ? json : { ok, ...json })}\n`);
    return status;
  }
  const lines = text
    .map((each) => (typeof each === "string" ? each : escapeForLog(each[language])))
    .filter(Boolean);
  if (lines.length > 0) (document === undefined ? stdout : stderr).write(`${lines.join("\n")}\n`);
  if (document !== undefined)
    stdout.write(
      stdout.isTTY ? (atTerminal?.() ?? escapeControls(Buffer.from(document).toString())) : document,
    );
  return status;
}

export function printFailure(
  { stdout, stderr }: Io,
  error: unknown,
  language: Language,
  asJson: boolean,
): number {
  const { text, status } = asFailure(error);
  if (asJson) stdout.write(`${logSafeJson(failureJson(error, language))}\n`);
  else stderr.write(`${escapeForLog(text[language])}\n`);
  return status;
}

const PROGRESS_AFTER_MS = 400;

/** Maps `items`, with a counter on standard error if that is a terminal and the work is slow. */
export function withProgress<T, R>(items: readonly T[], work: (item: T) => R): R[] {
  const { stderr } = process;
  if (!stderr.isTTY) return items.map(work);
  let due = performance.now() + PROGRESS_AFTER_MS;
  let shown = "";
  const results = items.map((item, index) => {
    if (performance.now() > due) {
      shown = `${index}/${items.length}`;
      stderr.write(`\r${shown}`);
      due = performance.now() + PROGRESS_AFTER_MS / 4;
    }
    return work(item);
  });
  if (shown) stderr.write(`\r${" ".repeat(shown.length)}\r`);
  return results;
}
