import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  Delegations,
  readRequest,
  restorePrompt
} from "./chunk-cli-hook-delegations.shared.js";
import {
  localeLanguage,
  readInput
} from "./chunk-work-places.shared.js";
import "./chunk-work-tree-files.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import {
  asFailure
} from "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-runtime.shared.js";

// src/cli/hook/protocol.ts
import { createReadStream, readFileSync } from "node:fs";
import { posix, resolve } from "node:path";
function readEvent(json) {
  const input = JSON.parse(json);
  const action = readAction(input);
  return action && { client: input.turn_id ? "codex" : "claude", cwd: input.cwd, action, input };
}
function readAction(input) {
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
        wasSentBack: input.stop_hook_active === true
      };
    case "SessionStart":
      return input.source === "compact" ? { kind: "resuming" } : void 0;
    case "PostCompact":
      return { kind: "compacted" };
    case "PostToolUse":
      return { kind: "may-add-context" };
    default:
      return void 0;
  }
}
var CIPHERTEXT = /^[\w+/=-]+$/;
var PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
function readToolCall(input) {
  const { tool_name: tool = "", tool_input: given = {}, tool_use_id = "" } = input;
  const editing = (paths) => ({
    kind: "editing",
    paths: paths.map((path) => resolve(input.cwd, path))
  });
  if (tool === "Agent")
    return { kind: "delegating", call: tool_use_id, text: given.prompt, isIsolated: !!given.isolation };
  if (tool.endsWith("spawn_agent")) {
    const { message = "", task_name: taskName = "" } = given;
    const call = codexCall(input.agent_id ?? input.session_id, taskName);
    const text = CIPHERTEXT.test(message) ? void 0 : message;
    return { kind: "delegating", call, text, taskName, isIsolated: false };
  }
  if (tool === "apply_patch")
    return editing([...(given.command ?? "").matchAll(PATCHED_FILE)].map(([, path = ""]) => path.trim()));
  const file = given.file_path ?? given.notebook_path;
  if (file && ["Edit", "Write", "NotebookEdit"].includes(tool)) return editing([file]);
  return tool === "Bash" || tool.startsWith("mcp__") ? { kind: "running-command" } : void 0;
}
function codexCall(parentThread, taskName) {
  return `${parentThread}/${taskName}`;
}
async function findOwnCall({ client, input }) {
  const { agent_id, agent_transcript_path, transcript_path } = input;
  if (!agent_id) return void 0;
  try {
    if (client === "claude") {
      const transcript = agent_transcript_path ?? transcript_path.replace(/\.jsonl$/, `/subagents/agent-${agent_id}.jsonl`);
      return JSON.parse(readFileSync(transcript.replace(/\.jsonl$/, ".meta.json"), "utf8")).toolUseId;
    }
    const { payload } = JSON.parse(await readFirstLine(agent_transcript_path ?? transcript_path));
    return codexCall(payload.parent_thread_id, posix.basename(payload.agent_path));
  } catch {
    return void 0;
  }
}
async function readFirstLine(path) {
  let text = "";
  for await (const piece of createReadStream(path, "utf8")) {
    text += piece;
    if (piece.includes("\n")) break;
  }
  return text.split("\n", 1).join();
}
function writeReply({ input }, { deny, prompt, context, sendBack, tellUser }) {
  const specific = {
    ...deny && { permissionDecision: "deny", permissionDecisionReason: deny },
    ...prompt && { updatedInput: { ...input.tool_input, prompt } },
    ...context && { additionalContext: context }
  };
  return JSON.stringify({
    ...Object.keys(specific).length > 0 && {
      hookSpecificOutput: { hookEventName: input.hook_event_name, ...specific }
    },
    ...sendBack && { decision: "block", reason: sendBack },
    systemMessage: tellUser
  });
}

// src/cli/hook/hook.ts
var loadPacketCode = () => import("./chunk-cli-hook-packets.js");
async function runHook() {
  try {
    const event = readEvent(new TextDecoder().decode(await readInput("-")));
    const reply = event && await respond(event).catch((error) => denyIfNamed(event, error));
    if (event && reply) process.stdout.write(`${writeReply(event, reply)}
`);
  } catch (error) {
    process.stderr.write(`handoff hook: ${asFailure(error).text[localeLanguage()]}
`);
    process.exitCode = 1;
  }
}
function denyIfNamed({ action }, error) {
  if (action.kind !== "delegating" || !readRequest(action.text).named) throw error;
  return { deny: asFailure(error).text[localeLanguage()] };
}
async function respond(event) {
  const { action, client } = event;
  const project = client === "claude" && process.env.CLAUDE_PROJECT_DIR || event.cwd;
  const delegations = Delegations.around(project) ?? Delegations.around(event.cwd);
  if (!delegations) {
    if (action.kind === "delegating" && readRequest(action.text).named) throw gitFailures.noRepository();
    return void 0;
  }
  const open = delegations.all();
  const ownCall = open.length > 0 ? await findOwnCall(event) : void 0;
  const own = open.find(({ call }) => call === ownCall);
  switch (action.kind) {
    case "delegating": {
      const { named, isNarrative } = readRequest(action.text);
      const reply = named || isNarrative || action.taskName ? await (await loadPacketCode()).delegate(event, action, delegations, own) : void 0;
      if (!reply && own && !open.some(({ call }) => call === action.call))
        delegations.save({ ...own, call: action.call, isHelper: true });
      return reply;
    }
    case "delegation-failed": {
      const failed = open.find(({ call, isHelper }) => call === action.call && !isHelper);
      return failed && (await loadPacketCode()).abandon(failed, action.error, delegations);
    }
    case "editing": {
      const denial = own && (await loadPacketCode()).guardEdit(own, action.paths);
      if (!denial) delegations.noteEdit(own?.id, action.paths);
      return denial;
    }
    case "running-command":
      delegations.noteCommand(own?.id);
      return void 0;
    default:
      return own && !own.isHelper ? respondToHolder(event, own, delegations) : void 0;
  }
}
async function respondToHolder(event, own, delegations) {
  const { action } = event;
  if (action.kind === "starting" && !own.lease) return (await loadPacketCode()).start(own, delegations);
  if (!own.lease) return void 0;
  if (action.kind === "ending") return (await loadPacketCode()).end(event, action, own, delegations);
  if (action.kind === "compacted") delegations.save({ ...own, lacksPrompt: true });
  else if (action.kind === "resuming" || own.lacksPrompt)
    return { context: restorePrompt(event, own, delegations) };
  return void 0;
}
export {
  runHook
};
