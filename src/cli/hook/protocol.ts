// What Claude Code and Codex send to a hook, and what they take back.
import { createReadStream, readFileSync } from "node:fs";
import { posix, resolve } from "node:path";

interface Input {
  hook_event_name: string;
  session_id: string;
  cwd: string;
  transcript_path: string;
  /** From Codex alone. */
  turn_id?: string;
  /** Inside a sub-agent. */
  agent_id?: string;
  agent_transcript_path?: string;
  source?: string;
  tool_name?: string;
  tool_use_id?: string;
  tool_input?: Record<string, string | undefined>;
  error?: string;
  last_assistant_message?: string | null;
  stop_hook_active?: boolean;
}

export interface Delegating {
  kind: "delegating";
  /** Names this call, in a way that the sub-agent's own events lead back to. */
  call: string;
  /** Undefined if it is encrypted. */
  text: string | undefined;
  taskName?: string;
  /** The sub-agent is to work in another tree. */
  isIsolated: boolean;
}

export type Action =
  | Delegating
  | { kind: "delegation-failed"; call: string; error: string }
  /** The paths are absolute. */
  | { kind: "editing"; paths: string[] }
  | { kind: "ending"; answer: string; wasSentBack: boolean }
  | { kind: "starting" | "running-command" | "compacted" | "may-add-context" | "resuming" };

export interface HookEvent {
  client: "claude" | "codex";
  cwd: string;
  action: Action;
  input: Input;
}

export type Reply = Partial<Record<"deny" | "prompt" | "context" | "sendBack" | "tellUser", string>>;

/** Undefined for an event that the hook has no use for. */
export function readEvent(json: string): HookEvent | undefined {
  const input = JSON.parse(json) as Input;
  const action = readAction(input);
  return action && { client: input.turn_id ? "codex" : "claude", cwd: input.cwd, action, input };
}

function readAction(input: Input): Action | undefined {
  switch (input.hook_event_name) {
    case "PreToolUse":
      return readToolCall(input);
    case "PostToolUseFailure":
      return { kind: "delegation-failed", call: input.tool_use_id ?? "", error: input.error ?? "" };
    case "SubagentStart":
      return { kind: "starting" };
    case "SubagentStop":
      return {
        kind: "ending",
        answer: input.last_assistant_message ?? "",
        wasSentBack: input.stop_hook_active === true,
      };
    case "SessionStart":
      return input.source === "compact" ? { kind: "resuming" } : undefined;
    case "PostCompact":
      return { kind: "compacted" };
    case "PostToolUse":
      return { kind: "may-add-context" };
    default:
      return undefined;
  }
}

const CIPHERTEXT = /^[\w+/=-]+$/;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;

function readToolCall(input: Input): Action | undefined {
  const { tool_name: tool = "", tool_input: given = {}, tool_use_id = "" } = input;
  const editing = (paths: string[]): Action => ({
    kind: "editing",
    paths: paths.map((path) => resolve(input.cwd, path)),
  });
  if (tool === "Agent")
    return { kind: "delegating", call: tool_use_id, text: given.prompt, isIsolated: !!given.isolation };
  if (tool.endsWith("spawn_agent")) {
    const { message = "", task_name: taskName = "" } = given;
    const call = codexCall(input.agent_id ?? input.session_id, taskName);
    const text = CIPHERTEXT.test(message) ? undefined : message;
    return { kind: "delegating", call, text, taskName, isIsolated: false };
  }
  if (tool === "apply_patch")
    return editing([...(given.command ?? "").matchAll(PATCHED_FILE)].map(([, path = ""]) => path.trim()));
  const file = given.file_path ?? given.notebook_path;
  if (file && ["Edit", "Write", "NotebookEdit"].includes(tool)) return editing([file]);
  return tool === "Bash" || tool.startsWith("mcp__") ? { kind: "running-command" } : undefined;
}

function codexCall(parentThread: string, taskName: string): string {
  return `${parentThread}/${taskName}`;
}

/** The call that started the sub-agent in which an event happens. Neither client documents where it keeps that. */
export async function findOwnCall({ client, input }: HookEvent): Promise<string | undefined> {
  const { agent_id, agent_transcript_path, transcript_path } = input;
  if (!agent_id) return undefined;
  try {
    if (client === "claude") {
      const transcript =
        agent_transcript_path ?? transcript_path.replace(/\.jsonl$/, `/subagents/agent-${agent_id}.jsonl`);
      return JSON.parse(readFileSync(transcript.replace(/\.jsonl$/, ".meta.json"), "utf8")).toolUseId;
    }
    const { payload } = JSON.parse(await readFirstLine(agent_transcript_path ?? transcript_path));
    return codexCall(payload.parent_thread_id, posix.basename(payload.agent_path));
  } catch {
    // A client's own agents, such as the one that compacts, were started by no call.
    return undefined;
  }
}

async function readFirstLine(path: string): Promise<string> {
  let text = "";
  for await (const piece of createReadStream(path, "utf8")) {
    text += piece;
    if (piece.includes("\n")) break;
  }
  return text.split("\n", 1).join();
}

export function writeReply(
  { input }: HookEvent,
  { deny, prompt, context, sendBack, tellUser }: Reply,
): string {
  const specific = {
    ...(deny && { permissionDecision: "deny", permissionDecisionReason: deny }),
    ...(prompt && { updatedInput: { ...input.tool_input, prompt } }),
    ...(context && { additionalContext: context }),
  };
  return JSON.stringify({
    ...(Object.keys(specific).length > 0 && {
      hookSpecificOutput: { hookEventName: input.hook_event_name, ...specific },
    }),
    ...(sendBack && { decision: "block", reason: sendBack }),
    systemMessage: tellUser,
  });
}
