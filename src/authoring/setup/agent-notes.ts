import { agentNotes } from "./messages.js";
import type { Setup } from "./setup.js";

export const NOTES_PATH = "AGENTS.md";

/** Claude Code reads AGENTS.md only where there is none of these. */
export const CLAUDE_NOTES_PATHS = ["CLAUDE.md", ".claude/CLAUDE.md"];

const START = "<!-- handoff:start -->";
const END = "<!-- handoff:end -->";
const IMPORTS_NOTES = /(^|\s)@(\.\.?\/)?AGENTS\.md(\s|$)/;

/** A file of instructions with the block at its end, unless it has the block already or imports it. */
export function withNotes(path: string, existing: string, { packets, language }: Setup): string {
  if (existing.includes(START) || (path !== NOTES_PATH && IMPORTS_NOTES.test(existing))) return existing;
  return appendBlock(existing, `${START}\n${agentNotes(packets)[language]}\n${END}\n`);
}

/** After an empty line, and in the text's own line ends. */
export function appendBlock(existing: string, block: string): string {
  const gap = /(^|\n\r?\n)$/.test(existing) ? "" : existing.endsWith("\n") ? "\n" : "\n\n";
  return existing + `${gap}${block}`.replaceAll("\n", existing.includes("\r\n") ? "\r\n" : "\n");
}
