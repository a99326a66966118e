import { readFileSync } from "node:fs";
import type { Delegation, Delegations } from "./delegations.js";
import { hookWords } from "./messages.js";
import type { HookEvent } from "./protocol.js";

/** Claude Code shows only the first 2,000 characters of an addition that is over 10,000. */
const CLAUDE_KEEPS = 9000;

/** The prompt again. It starts with the task, the constraints and the criteria, so a cut takes those last. */
export function restorePrompt({ client }: HookEvent, own: Delegation, delegations: Delegations): string {
  const file = delegations.promptFile(own.id);
  const prompt = readFileSync(file, "utf8");
  delegations.save({ ...own, lacksPrompt: false });
  if (client === "codex" || prompt.length <= CLAUDE_KEEPS)
    return `${hookWords.restored[own.language]}\n\n${prompt}`;
  const start = prompt.slice(0, CLAUDE_KEEPS).replace(/[\ud800-\udbff]$/, "");
  return `${hookWords.restoredInPart(file)[own.language]}\n\n${start}…`;
}
