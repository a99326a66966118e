// The results file: one line of JSON for each finished case, so that a run cut short still counts.

import { appendFileSync, readFileSync } from "node:fs";
import type { ArmName } from "./arms.js";
import type { Reply } from "./model.js";
import type { Score } from "./score.js";
import type { Language } from "./words.js";

export interface Case {
  seed: number;
  language: Language;
  hops: number;
}

export interface ArmResult extends Score {
  /** Of every request in the relay, repairs and the last answer included. */
  tokens: number;
  /** What the last agent received. */
  handoff?: string;
  /** All that the model wrote, in order. */
  replies: Reply[];
}

export interface CaseResult extends Case {
  model: string;
  maxTokens: number;
  seconds: number;
  arms: Record<ArmName, ArmResult>;
}

/** Creates a missing file, so that a path that cannot be written fails before any model is asked. */
export function openResults(file: string): CaseResult[] {
  appendFileSync(file, "");
  return readResults(file);
}

export function readResults(file: string): CaseResult[] {
  const lines = readFileSync(file, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

export function appendResult(file: string, result: CaseResult): void {
  appendFileSync(file, `${JSON.stringify(result)}\n`);
}
