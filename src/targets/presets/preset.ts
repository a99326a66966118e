import type { Usage } from "../../packet/usage.js";
import type { Text } from "../../text/text.js";

/** One JSON object that a program printed. */
export interface ProgramEvent {
  type: string;
}

export interface PresetInput {
  /** The agent's `args`. */
  args: string[];
  model: string | undefined;
  /** The receipt's JSON Schema, as text and as a file. */
  schema: string;
  schemaFile: string;
  /** The commands of the packet's checks. Undefined if nothing of its work is verified. */
  checks: string[][] | undefined;
}

/** Why a run stopped short, in the program's own words. Only `task` is the work's fault. */
export interface Stop {
  cause: "outage" | "login" | "model" | "task";
  detail: string;
}

/** What a program's events say of its run. */
export interface Transcript {
  /** Its final answer. Empty unless it finished. */
  answer: string;
  /** What else the agent said. Tool results are left out, since they may hold any file. */
  remarks: string[];
  usage: Usage | undefined;
  stop?: Stop;
  /** The events prove that the agent did nothing. */
  idle: boolean;
}

/** All that is particular to one agent program. */
export interface Preset {
  title: string;
  install: string;
  login: Text;
  env: Record<string, string>;
  command(input: PresetInput): string[];
  input(prompt: string): string;
  isOwnEvent(event: ProgramEvent): boolean;
  read(events: ProgramEvent[]): Transcript;
}

export function causeOfStatus(status: number): Stop["cause"] {
  if (status === 401 || status === 403) return "login";
  if (status === 404) return "model";
  return status === 402 || status === 408 || status === 429 || status >= 500 ? "outage" : "task";
}
