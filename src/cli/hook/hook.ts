// `handoff hook`: an event on standard input, and the reply on standard output.
import type { Reply, SessionEvent } from "../../session/event.js";
import { readRequest } from "../../session/request.js";
import { respond } from "../../session/respond.js";
import { readInput } from "../../system/input.js";
import { localeLanguage } from "../../system/locale.js";
import { asFailure } from "../../text/text.js";
import { type Input, readEvent, writeReply } from "./protocol.js";

/** It exits with 0 even after a fault, since some clients deny the tool call on any other status. */
export async function runHook(): Promise<void> {
  let input = {} as Input;
  let event: SessionEvent | undefined;
  let reply: Reply | undefined;
  try {
    input = JSON.parse(new TextDecoder().decode(await readInput("-"))) ?? input;
    event = readEvent(input);
    reply = event && (await respond(event));
  } catch (error) {
    const why = asFailure(error).text[localeLanguage()];
    // A sub-agent that is sent for a packet must not start without it.
    const namesPacket = event?.action.kind === "delegating" && readRequest(event.action.text).named;
    reply = namesPacket ? { deny: why } : { tellUser: `handoff hook: ${why}` };
  }
  if (reply) process.stdout.write(`${writeReply(input, reply)}\n`);
}
