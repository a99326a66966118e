// `handoff hook`: an event on standard input, and the reply on standard output.
import type { Reply, SessionEvent } from "../../session/event.js";
import { readRequest } from "../../session/request.js";
import { respond } from "../../session/respond.js";
import { readInput } from "../../system/input.js";
import { localeLanguage } from "../../system/locale.js";
import { asFailure } from "../../text/text.js";
import { type Input, readEvent, writeReply } from "./protocol.js";

export async function runHook(): Promise<void> {
  try {
    const input: Input = JSON.parse(new TextDecoder().decode(await readInput("-"))) ?? {};
    const event = readEvent(input);
    const reply = event && (await respond(event).catch((error) => replyToFault(event, error)));
    if (reply) process.stdout.write(`${writeReply(input, reply)}\n`);
  } catch (error) {
    process.stderr.write(`handoff hook: ${asFailure(error).text[localeLanguage()]}\n`);
    process.exitCode = 1;
  }
}

/** Not by the exit status, for which some clients deny the call. Only a sub-agent that would lack its packet is stopped. */
function replyToFault({ action }: SessionEvent, error: unknown): Reply {
  const why = asFailure(error).text[localeLanguage()];
  const namesPacket = action.kind === "delegating" && readRequest(action.text).named;
  return namesPacket ? { deny: why } : { tellUser: `handoff hook: ${why}` };
}
