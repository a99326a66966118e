// The events at which each client calls `handoff hook`. Codex asks a person to trust them again after any change.

export type HookClient = "claude" | "codex";

export interface HookHandler {
  type: "command";
  command: string;
  /** In seconds. */
  timeout: number;
  /** Codex alone. With 0 it does not shorten what the hook adds. */
  additionalContextLimit?: number;
}

/** The part of a client's settings file that holds hooks. */
export interface HookSettings {
  hooks: Record<string, { matcher?: string; hooks: HookHandler[] }[]>;
}

export const HOOK_COMMAND = "handoff hook";

/** A teammate may lack `handoff`, and some clients deny a tool call when a hook fails. This works in sh and PowerShell. */
export const HOOK_LINE = `${HOOK_COMMAND} ; exit 0`;

const BRIEF: HookHandler = { type: "command", command: HOOK_LINE, timeout: 120 };
/** A sub-agent's end runs the packet's checks, each of which may take 30 minutes unless the config says otherwise. */
const WITH_CHECKS: HookHandler = { ...BRIEF, timeout: 2 * 60 * 60 };
const WITH_PROMPT: HookHandler = { ...BRIEF, additionalContextLimit: 0 };

/** Relative to the repository's root. */
export const HOOK_FILES: Record<HookClient, string> = {
  claude: ".claude/settings.json",
  codex: ".codex/hooks.json",
};

/** Whatever can edit is watched, so that one agent is not blamed for what another changed. */
export const HOOK_SETTINGS: Record<HookClient, HookSettings> = {
  claude: {
    hooks: {
      PreToolUse: [{ matcher: "Agent|Edit|Write|NotebookEdit|Bash|PowerShell|mcp__.*", hooks: [BRIEF] }],
      PostToolBatch: [{ hooks: [BRIEF] }],
      PostToolUseFailure: [{ matcher: "Agent", hooks: [BRIEF] }],
      SubagentStop: [{ hooks: [WITH_CHECKS] }],
      // It also fires when a sub-agent in the background has stopped.
      UserPromptSubmit: [{ hooks: [BRIEF] }],
      SessionStart: [{ hooks: [BRIEF] }],
      SessionEnd: [{ hooks: [{ ...BRIEF, timeout: 30 }] }],
    },
  },
  codex: {
    hooks: {
      PreToolUse: [{ matcher: ".*spawn_agent|apply_patch|Bash|mcp__.*", hooks: [BRIEF] }],
      SubagentStart: [{ hooks: [WITH_PROMPT] }],
      SubagentStop: [{ hooks: [WITH_CHECKS] }],
      // No event of a compaction can add to a sub-agent's context, so its next tool call does.
      PostCompact: [{ hooks: [BRIEF] }],
      PostToolUse: [{ hooks: [WITH_PROMPT] }],
      SessionStart: [{ hooks: [WITH_PROMPT] }],
      // Codex allows no longer.
      SessionEnd: [{ hooks: [{ ...BRIEF, timeout: 3 }] }],
    },
  },
};
