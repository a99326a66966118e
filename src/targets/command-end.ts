import type { CommandEnd } from "../dispatch/ports.js";
import { MAX_OUTPUT_MIB, type ProgramResult } from "../system/run-program.js";
import { maskSecrets } from "../text/secrets.js";
import type { Language, Text } from "../text/text.js";
import { targetWords } from "./messages.js";
import { openEnvelope } from "./presets/envelope.js";
import type { Preset, Stop } from "./presets/preset.js";

const MAX_ERRORS_KEPT = 2000;

export type Ended = Exclude<ProgramResult, { kind: "not-started" }>;

/** What a command's end means for its attempt. `written` is its receipt file, which outranks its output. */
export function readCommandEnd(result: Ended, written: string, language: Language = "en"): CommandEnd {
  const envelope = openEnvelope(result.stdout);
  const { answer: printed = result.stdout, remarks = [], usage } = envelope ?? {};
  const hasFile = written.trim() !== "";
  const output = [...remarks, ...(hasFile ? [printed] : [])].join("\n");
  const answer = { answer: hasFile ? written : printed, ...(output && { output }), ...(usage && { usage }) };

  const succeeded = result.kind === "exited" && result.status === 0;
  const stop = succeeded && hasFile ? undefined : envelope?.stop;
  if (envelope && stop && stop.cause !== "task")
    return { kind: "outage", ...answer, why: explainStop(envelope.preset, stop) };
  if (result.kind === "timed-out") return { kind: "timed-out", ...answer };
  if (succeeded && !stop) return { kind: "answered", ...answer };
  const how =
    result.kind === "exited"
      ? targetWords.died(String(result.status))
      : targetWords.tooMuchOutput(MAX_OUTPUT_MIB);
  const lines = [succeeded ? "" : how[language], endOf(stop?.detail ?? result.stderr)];
  return { kind: "answered", ...answer, failure: lines.join("\n").trim() };
}

/**
 * Why a preset's program never began the work, where its output proves that. Nothing proves it for a `command`, which
 * may do anything before it starts such a program.
 */
export function findSetupFault(preset: Preset, { kind, status, stdout, stderr }: Ended): Text | undefined {
  if (kind !== "exited" || typeof status !== "number" || status === 0) return undefined;
  // Both programs print an event before they do anything.
  const complaint = stdout === "" ? /^error\b.*/ims.exec(stderr)?.[0] : undefined;
  if (complaint) return targetWords.presetRejected(preset.title, endOf(complaint));
  const { stop, idle } = openEnvelope(stdout) ?? {};
  return idle && (stop?.cause === "login" || stop?.cause === "model") ? explainStop(preset, stop) : undefined;
}

function explainStop({ title, login }: Preset, { cause, detail }: Stop): Text {
  if (cause === "login") return targetWords.noLogin(title, endOf(detail), login);
  return (cause === "model" ? targetWords.noModel : targetWords.outage)(title, endOf(detail));
}

function endOf(errors: string): string {
  return maskSecrets(errors).slice(-MAX_ERRORS_KEPT).trim();
}
