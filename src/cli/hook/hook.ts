// `handoff hook`. It decides here whether an event concerns a packet, and loads the code for packets only if so.

import { gitFailures } from "../../git/messages.js";
import { readInput } from "../../system/input.js";
import { localeLanguage } from "../../system/locale.js";
import { asFailure } from "../../text/text.js";
import { restorePrompt } from "./compaction.js";
import { type Delegation, Delegations } from "./delegations.js";
import { findOwnCall, type HookEvent, type Reply, readEvent, writeReply } from "./protocol.js";
import { readRequest } from "./request.js";

const loadPacketCode = () => import("./packets.js");

/** After a fault it exits with 1, which both clients report and then go on. With 2 they would block the work. */
export async function runHook(): Promise<void> {
  try {
    const event = readEvent(new TextDecoder().decode(await readInput("-")));
    const reply = event && (await respond(event).catch((error) => denyIfNamed(event, error)));
    if (event && reply) process.stdout.write(`${writeReply(event, reply)}\n`);
  } catch (error) {
    process.stderr.write(`handoff hook: ${asFailure(error).text[localeLanguage()]}\n`);
    process.exitCode = 1;
  }
}

/** A sub-agent that is sent for a packet must not start without it. */
function denyIfNamed({ action }: HookEvent, error: unknown): Reply {
  if (action.kind !== "delegating" || !readRequest(action.text).named) throw error;
  return { deny: asFailure(error).text[localeLanguage()] };
}

async function respond(event: HookEvent): Promise<Reply | undefined> {
  const { action, client } = event;
  // Claude Code's `cwd` follows the agent's shell, even into another repository.
  const project = (client === "claude" && process.env.CLAUDE_PROJECT_DIR) || event.cwd;
  const delegations = Delegations.around(project) ?? Delegations.around(event.cwd);
  if (!delegations) {
    if (action.kind === "delegating" && readRequest(action.text).named) throw gitFailures.noRepository();
    return undefined;
  }
  const open = delegations.all();
  const ownCall = open.length > 0 ? await findOwnCall(event) : undefined;
  const own = open.find(({ call }) => call === ownCall);

  switch (action.kind) {
    case "delegating": {
      const { named, isNarrative } = readRequest(action.text);
      const reply =
        named || isNarrative || action.taskName
          ? await (await loadPacketCode()).delegate(event, action, delegations, own)
          : undefined;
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
      return undefined;
    default:
      return own && !own.isHelper ? respondToHolder(event, own, delegations) : undefined;
  }
}

/** For events in the sub-agent that holds a packet. */
async function respondToHolder(
  event: HookEvent,
  own: Delegation,
  delegations: Delegations,
): Promise<Reply | undefined> {
  const { action } = event;
  if (action.kind === "starting" && !own.lease) return (await loadPacketCode()).start(own, delegations);
  if (!own.lease) return undefined;
  if (action.kind === "ending") return (await loadPacketCode()).end(event, action, own, delegations);
  if (action.kind === "compacted") delegations.save({ ...own, lacksPrompt: true });
  else if (action.kind === "resuming" || own.lacksPrompt)
    return { context: restorePrompt(event, own, delegations) };
  return undefined;
}
