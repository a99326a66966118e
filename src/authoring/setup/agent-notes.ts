import { agentNotes } from "./messages.js";
import type { Setup } from "./setup.js";

export const NOTES_PATH = "AGENTS.md";

const START = "<!-- handoff:start -->";
const END = "<!-- handoff:end -->";

/** What to append to AGENTS.md, in its own line ends. Nothing, if it has the block already. */
export function notesToAppend(existing: string, { packets, language }: Setup): string {
  if (existing.includes(START)) return "";
  const gap = /(^|\n\r?\n)$/.test(existing) ? "" : existing.endsWith("\n") ? "\n" : "\n\n";
  const block = `${gap}${START}\n${agentNotes(packets)[language]}\n${END}\n`;
  return existing.includes("\r\n") ? block.replaceAll("\n", "\r\n") : block;
}
