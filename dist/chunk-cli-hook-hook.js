import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);
import {
  findActor,
  isQuiet,
  noteAction
} from "./chunk-session-quiet.shared.js";
import {
  readRequest
} from "./chunk-session-request.shared.js";
import {
  localeLanguage
} from "./chunk-system-locale.shared.js";
import {
  findUpward
} from "./chunk-system-find-upward.shared.js";
import {
  glimpseWork,
  isCutOff,
  markCutOff,
  noteCall,
  readCalls,
  releasedHookFolder
} from "./chunk-work-holder.shared.js";
import "./chunk-work-places.shared.js";
import {
  readInput
} from "./chunk-system-input.shared.js";
import {
  readIfPresent
} from "./chunk-work-tree-files.shared.js";
import {
  gitFailures
} from "./chunk-git-messages.shared.js";
import "./chunk-text-input.shared.js";
import {
  asFailure
} from "./chunk-text-text.shared.js";
import "./chunk-text-known-secrets.shared.js";
import "./chunk-os.shared.js";
import {
  require_node_fs
} from "./chunk-fs.shared.js";
import "./chunk-crypto.shared.js";
import {
  __toESM
} from "./chunk-runtime.shared.js";

// src/session/respond.ts
var import_node_fs = __toESM(require_node_fs(), 1);
var load = () => import("./chunk-session-packets.js");
async function respond(event) {
  const { action } = event;
  const root = findUpward(".git", event.project) ?? findUpward(".git", event.cwd);
  if (root === void 0) {
    if (action.kind === "delegating" && readRequest(action.text).named) throw gitFailures.noRepository();
    return void 0;
  }
  if ((0, import_node_fs.existsSync)(releasedHookFolder(root))) (await load()).migrate(root);
  const attempts = glimpseWork(root);
  const actor = await findActor(event, attempts);
  const scene = { event, root, attempts, actor };
  switch (action.kind) {
    case "delegating":
      return onDelegating(scene, action);
    case "editing": {
      const guarded = actor.held.filter(({ requires }) => requires?.must_not_edit.length);
      const denial = guarded.length > 0 ? (await load()).guardEdit(guarded, action.paths) : void 0;
      if (!denial) noteAction(attempts, actor, root, action.paths);
      return denial;
    }
    case "running-command":
      noteAction(attempts, actor, root);
      return void 0;
    case "done":
      return onDone(scene, action);
    case "starting": {
      const awaited = attempts.find(
        (attempt) => readCalls(attempt).some(({ call, isHelper }) => call === actor.call && !isHelper)
      );
      return awaited && actor.call && actor.call !== awaited.holder?.call ? (await load()).start(event, awaited, actor.call) : void 0;
    }
    case "ending": {
      const [own] = event.isSubAgent ? heldFirstHand(scene) : [];
      return own && (await load()).end(event, action, own);
    }
    case "compacted":
      for (const own of heldFirstHand(scene)) (await load()).noteLostPrompt(own);
      return void 0;
    case "may-restore":
      return restore(heldFirstHand(scene));
    case "opening":
      for (const each of attempts) if (each.command && !each.end) noteCall(each, { call: event.session });
      await cutOff(scene, ({ call }) => call !== void 0);
      if (process.env.HANDOFF_ID || isQuiet(root)) return void 0;
      return (await load()).announceWaiting(root, event.session);
    case "closing":
      if (!event.isSubAgent) await cutOff(scene, () => true);
      return void 0;
  }
}
function heldFirstHand({ event, actor }) {
  return actor.held.filter(({ holder }) => holder?.call ? holder.call === actor.call : !event.isSubAgent);
}
async function onDelegating({ event, actor }, action) {
  const { named, isNarrative } = readRequest(action.text);
  const mayConcernPacket = named || action.taskName || isNarrative && action.canEdit;
  const reply = mayConcernPacket ? await (await load()).delegate(event, action, actor.held) : void 0;
  if (!reply)
    for (const own of actor.held.filter(({ holder }) => holder?.call))
      noteCall(own, { call: action.call, isHelper: true });
  return reply;
}
async function onDone(scene, { edited, returned, received }) {
  const { event, root, attempts } = scene;
  for (const each of returned) {
    const left = attempts.find((attempt) => attempt.holder?.call === each.call && !isCutOff(attempt));
    if (left) await (await load()).settleReturned(left, each);
  }
  const untaken = attempts.filter(({ holder }) => holder?.lease && !holder.session && !holder.call);
  if (received.length > 0 && untaken.length > 0 && !event.isSubAgent)
    (await load()).adopt(event, untaken, received);
  const written = edited.filter(
    (path) => /\.(md|markdown)$/i.test(path) && /local.?only/i.test(readIfPresent(path).toString())
  );
  if (written.length > 0) (await load()).noteWritten(root, written);
  return restore(heldFirstHand(scene).filter(({ holder }) => holder?.lacksPrompt));
}
async function restore(held) {
  return held.length > 0 ? { context: (await load()).restorePrompts(held) } : void 0;
}
async function cutOff({ event, attempts }, isGone) {
  const gone = attempts.filter(
    ({ holder }) => holder?.lease && holder.session === event.session && isGone(holder)
  );
  for (const attempt of gone) markCutOff(attempt);
  for (const root of new Set(gone.map((attempt) => attempt.root))) await (await load()).settleIn(root);
}

// src/cli/hook/protocol.ts
var import_node_fs2 = __toESM(require_node_fs(), 1);
import { join, posix, resolve } from "node:path";
function readEvent(input) {
  const { cwd, session_id: session, turn_id, agent_id } = input;
  const action = typeof cwd === "string" ? readAction(input) : void 0;
  if (!action) return void 0;
  const client = turn_id ? "codex" : "claude";
  const project = client === "claude" && process.env.CLAUDE_PROJECT_DIR || cwd;
  return {
    client,
    session,
    cwd,
    project,
    isSubAgent: !!agent_id,
    findOwnCall: () => findOwnCall(input),
    action
  };
}
var NOTHING_DONE = { kind: "done", edited: [], returned: [], received: [] };
var NOTIFIED_CALL = /<\/task-id>\s*<tool-use-id>([^<]+)<\/tool-use-id>/g;
function readAction(input) {
  switch (input.hook_event_name) {
    case "PreToolUse":
      return readToolCall(input);
    case "PostToolUse":
    case "PostToolBatch":
      return readResults(input, input.tool_calls ?? [input]);
    case "PostToolUseFailure":
      return { ...NOTHING_DONE, returned: [toReturned(input, input.tool_use_id, input.error ?? "", true)] };
    case "UserPromptSubmit": {
      const calls = [...(input.prompt ?? "").matchAll(NOTIFIED_CALL)];
      const returned = calls.map(([, call]) => toReturned(input, call, "agentId:"));
      return returned.length > 0 ? { ...NOTHING_DONE, returned } : void 0;
    }
    case "SubagentStart":
      return { kind: "starting" };
    case "SubagentStop":
      return {
        kind: "ending",
        answer: input.last_assistant_message ?? "",
        wasSentBack: input.stop_hook_active === true
      };
    case "SessionStart":
      if (input.source === "compact") return { kind: "may-restore" };
      return ["startup", "resume", "clear"].includes(input.source ?? "") ? { kind: "opening" } : void 0;
    case "SessionEnd":
      return { kind: "closing" };
    case "PostCompact":
      return { kind: "compacted" };
    default:
      return void 0;
  }
}
var CIPHERTEXT = /^[\w+/=-]+$/;
var PATCHED_FILE = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm;
var CANNOT_EDIT = ["Explore", "Plan"];
var MAY_EDIT_UNSEEN = /^(Bash|PowerShell|mcp__(?!handoff__).*)$/;
function readToolCall(input) {
  const { tool_name: tool = "", tool_use_id: call } = input;
  const given = input.tool_input ?? {};
  if (tool === "Agent" && call) {
    const canEdit = !CANNOT_EDIT.includes(given.subagent_type ?? "");
    return { kind: "delegating", call, text: given.prompt, isIsolated: !!given.isolation, canEdit };
  }
  if (tool.endsWith("spawn_agent")) {
    const { message = "", task_name: taskName = "" } = given;
    const call2 = codexCall(input.agent_id ?? input.session_id, taskName);
    const text = CIPHERTEXT.test(message) ? void 0 : message;
    return { kind: "delegating", call: call2, text, taskName, isIsolated: false, canEdit: true };
  }
  const paths = findEdited(input.cwd, input);
  if (paths.length > 0) return { kind: "editing", paths };
  return MAY_EDIT_UNSEEN.test(tool) ? { kind: "running-command" } : void 0;
}
function findEdited(cwd, { tool_name: tool = "", tool_input: given }) {
  const file = ["Edit", "Write", "NotebookEdit"].includes(tool) && (given?.file_path ?? given?.notebook_path);
  const patched = tool === "apply_patch" ? [...(given?.command ?? "").matchAll(PATCHED_FILE)] : [];
  return (file ? [file] : patched.map(([, path = ""]) => path.trim())).map((path) => resolve(cwd, path));
}
function readResults(input, calls) {
  const received = calls.filter(
    ({ tool_name, tool_input }) => /\breceive\b|__receive/.test(`${tool_name} ${tool_input?.command}`)
  ).map(({ tool_response }) => textOf(tool_response).replaceAll("\\n", "\n"));
  const returned = calls.filter(({ tool_name }) => tool_name === "Agent").map(({ tool_use_id, tool_response }) => toReturned(input, tool_use_id, textOf(tool_response))).filter(({ said }) => !said.includes("agentId") || said.includes("<usage>"));
  return { kind: "done", edited: calls.flatMap((call) => findEdited(input.cwd, call)), returned, received };
}
var textOf = (value) => typeof value === "string" ? value : JSON.stringify(value ?? "");
var REFUSAL = /^Agent type '.*' (has been denied|not found)|^Permission .*\bdenied/;
function toReturned({ transcript_path }, call = "", said, isFailure = false) {
  const findStart = () => {
    const folder = subAgentFolder(transcript_path);
    const hasTrace = ((0, import_node_fs2.existsSync)(folder) ? (0, import_node_fs2.readdirSync)(folder) : []).some(
      (name) => name.endsWith(".meta.json") && (0, import_node_fs2.readFileSync)(join(folder, name), "utf8").includes(`"${call}"`)
    );
    return hasTrace || said.includes("agentId") ? "started" : REFUSAL.test(said) ? "refused" : "unseen";
  };
  return { call, said, isFailure, findStart };
}
var subAgentFolder = (transcript) => transcript.replace(/\.jsonl$/, "/subagents");
function codexCall(parentThread, taskName) {
  return `${parentThread}/${taskName}`;
}
async function findOwnCall(input) {
  const { agent_id, agent_transcript_path, transcript_path } = input;
  if (!agent_id) return void 0;
  try {
    if (!input.turn_id) {
      const transcript = agent_transcript_path ?? `${subAgentFolder(transcript_path)}/agent-${agent_id}.jsonl`;
      return JSON.parse((0, import_node_fs2.readFileSync)(transcript.replace(/\.jsonl$/, ".meta.json"), "utf8")).toolUseId;
    }
    const { payload } = JSON.parse(await readFirstLine(agent_transcript_path ?? transcript_path));
    return codexCall(payload.parent_thread_id, posix.basename(payload.agent_path));
  } catch {
    return void 0;
  }
}
async function readFirstLine(path) {
  let text = "";
  for await (const piece of (0, import_node_fs2.createReadStream)(path, "utf8")) {
    text += piece;
    if (piece.includes("\n")) break;
  }
  return text.split("\n", 1).join();
}
function writeReply(input, { deny, prompt, context, sendBack, tellUser }) {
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
async function runHook() {
  try {
    const input = JSON.parse(new TextDecoder().decode(await readInput("-"))) ?? {};
    const event = readEvent(input);
    const reply = event && await respond(event).catch((error) => replyToFault(event, error));
    if (reply) process.stdout.write(`${writeReply(input, reply)}
`);
  } catch (error) {
    process.stderr.write(`handoff hook: ${asFailure(error).text[localeLanguage()]}
`);
    process.exitCode = 1;
  }
}
function replyToFault({ action }, error) {
  const why = asFailure(error).text[localeLanguage()];
  const namesPacket = action.kind === "delegating" && readRequest(action.text).named;
  return namesPacket ? { deny: why } : { tellUser: `handoff hook: ${why}` };
}
export {
  runHook
};
