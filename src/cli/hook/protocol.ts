// What Claude Code and Codex send to a hook, and what they take back.
import { createReadStream, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix, resolve } from "node:path";
import type { Action, Done, Reply, Returned, SessionEvent } from "../../session/event.js";

interface ToolCall {
  tool_name?: string;
  tool_use_id?: string;
  tool_input?: Record<string, string | undefined>;
  tool_response?: unknown;
}

export interface Input extends ToolCall {
  hook_event_name: string;
  session_id: string;
  cwd: string;
  transcript_path: string;
  /** From Codex alone, and not when a session starts or ends. */
  turn_id?: string;
  /** Inside a sub-agent. */
  agent_id?: string;
  agent_transcript_path?: string;
  source?: string;
  prompt?: string;
  tool_calls?: ToolCall[];
  error?: string;
  last_assistant_message?: string | null;
  stop_hook_active?: boolean;
}

/** Undefined for an event that the hook has no use for, or from a client that it does not know. */
export function readEvent(input: Input): SessionEvent | undefined {
  const { cwd, session_id: session, turn_id, agent_id } = input;
  const action = typeof cwd === "string" ? readAction(input) : undefined;
  if (!action) return undefined;
  const client = turn_id ? "codex" : "claude";
  // Claude Code's `cwd` follows the agent's shell, even into another repository.
  const project = (client === "claude" && process.env.CLAUDE_PROJECT_DIR) || cwd;
  return {
    client,
    session,
    cwd,
    project,
    isSubAgent: !!agent_id,
    findOwnCall: () => findOwnCall(input),
    action,
  };
}

const NOTHING_DONE: Done = { kind: "done", edited: [], returned: [], received: [] };
const NOTIFIED_CALL = /<\/task-id>\s*<tool-use-id>([^<]+)<\/tool-use-id>/g;

function readAction(input: Input): Action | undefined {
  switch (input.hook_event_name) {
    case "PreToolUse":
      return readToolCall(input);
    case "PostToolUse":
    case "PostToolBatch":
      return readResults(input, input.tool_calls ?? [input]);
    case "PostToolUseFailure":
      return { ...NOTHING_DONE, returned: [toReturned(input, input.tool_use_id, input.error ?? "", true)] };
    case "UserPromptSubmit": {
      // This is how Claude Code says that a sub-agent in the background has stopped.
      const calls = [...(input.prompt ?? "").matchAll(NOTIFIED_CALL)];
      const returned = calls.map(([, call]) => toReturned(input, call, "agentId:"));
      return returned.length > 0 ? { ...NOTHING_DONE, returned } : undefined;
    }
    case "SubagentStart":
      return { kind: "starting" };
    case "SubagentStop":
      return {
        kind: "ending",
        answer: input.last_assistant_message ?? "",
        wasSentBack: input.stop_hook_active === true,
      };
    case "SessionStart":
      if (input.source === "compact") return { kind: "may-restore" };
      return ["startup", "resume", "clear"].includes(input.source ?? "") ? { kind: "opening" } : undefined;
    case "SessionEnd":
      return { kind: "closing" };
    case "PostCompact":
      return { kind: "compacted" };
    default:
      return undefined;
  }
}

const CIPHERTEXT = /^[\w+/=-]+$/;
const PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
const CANNOT_EDIT = ["Explore", "Plan"];
/** Our own tools edit nothing that is not accounted for. */
const MAY_EDIT_UNSEEN = /^(Bash|PowerShell|mcp__(?!handoff__).*)$/;

function readToolCall(input: Input): Action | undefined {
  const { tool_name: tool = "", tool_use_id: call } = input;
  const given = input.tool_input ?? {};
  // Other clients read Claude Code's settings too, and name no call.
  if (tool === "Agent" && call) {
    const canEdit = !CANNOT_EDIT.includes(given.subagent_type ?? "");
    return { kind: "delegating", call, text: given.prompt, isIsolated: !!given.isolation, canEdit };
  }
  if (tool.endsWith("spawn_agent")) {
    const { message = "", task_name: taskName = "" } = given;
    const call = codexCall(input.agent_id ?? input.session_id, taskName);
    const text = CIPHERTEXT.test(message) ? undefined : message;
    return { kind: "delegating", call, text, taskName, isIsolated: false, canEdit: true };
  }
  const paths = findEdited(input.cwd, input);
  if (paths.length > 0) return { kind: "editing", paths };
  return MAY_EDIT_UNSEEN.test(tool) ? { kind: "running-command" } : undefined;
}

function findEdited(cwd: string, { tool_name: tool = "", tool_input: given }: ToolCall): string[] {
  const file = ["Edit", "Write", "NotebookEdit"].includes(tool) && (given?.file_path ?? given?.notebook_path);
  const patched = tool === "apply_patch" ? [...(given?.command ?? "").matchAll(PATCHED_FILE)] : [];
  return (file ? [file] : patched.map(([, path = ""]) => path.trim())).map((path) => resolve(cwd, path));
}

function readResults(input: Input, calls: ToolCall[]): Done {
  const received = calls
    .filter(({ tool_name, tool_input }) =>
      /\breceive\b|__receive/.test(`${tool_name} ${tool_input?.command}`),
    )
    .map(({ tool_response }) => textOf(tool_response).replaceAll("\\n", "\n"));
  const returned = calls
    .filter(({ tool_name }) => tool_name === "Agent")
    .map(({ tool_use_id, tool_response }) => toReturned(input, tool_use_id, textOf(tool_response)))
    // One that goes on in the background is given an id, and has no usage yet.
    .filter(({ said }) => !said.includes("agentId") || said.includes("<usage>"));
  return { kind: "done", edited: calls.flatMap((call) => findEdited(input.cwd, call)), returned, received };
}

const textOf = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value ?? ""));

const REFUSAL = /^Agent type '.*' (has been denied|not found)|^Permission .*\bdenied/;

function toReturned({ transcript_path }: Input, call = "", said: string, isFailure = false): Returned {
  const findStart: Returned["findStart"] = () => {
    const folder = subAgentFolder(transcript_path);
    const hasTrace = (existsSync(folder) ? readdirSync(folder) : []).some(
      (name) => name.endsWith(".meta.json") && readFileSync(join(folder, name), "utf8").includes(`"${call}"`),
    );
    return hasTrace || said.includes("agentId") ? "started" : REFUSAL.test(said) ? "refused" : "unseen";
  };
  return { call, said, isFailure, findStart };
}

const subAgentFolder = (transcript: string): string => transcript.replace(/\.jsonl$/, "/subagents");

function codexCall(parentThread: string, taskName: string): string {
  return `${parentThread}/${taskName}`;
}

/** The call that started the sub-agent in which an event happens. Neither client documents where it keeps that. */
async function findOwnCall(input: Input): Promise<string | undefined> {
  const { agent_id, agent_transcript_path, transcript_path } = input;
  if (!agent_id) return undefined;
  try {
    if (!input.turn_id) {
      const transcript =
        agent_transcript_path ?? `${subAgentFolder(transcript_path)}/agent-${agent_id}.jsonl`;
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

export function writeReply(input: Input, { deny, prompt, context, sendBack, tellUser }: Reply): string {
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
