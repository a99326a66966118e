// The hook. It decides here whether an event concerns a packet, and loads the code for packets only if so.
import { existsSync } from "node:fs";
import { gitFailures } from "../git/messages.js";
import { findUpward } from "../system/find-upward.js";
import {
  type Glimpse,
  glimpseWork,
  isCutOff,
  markCutOff,
  noteCall,
  readCalls,
  releasedHookFolder,
} from "../work/holder.js";
import { readIfPresent } from "../work/tree/files.js";
import { type Actor, findActor, noteAction } from "./attempts.js";
import type { Delegating, Done, Reply, SessionEvent } from "./event.js";
import { isQuiet } from "./quiet.js";
import { readRequest } from "./request.js";

const load = () => import("./packets.js");

interface Scene {
  event: SessionEvent;
  root: string;
  attempts: Glimpse[];
  actor: Actor;
}

export async function respond(event: SessionEvent): Promise<Reply | undefined> {
  const { action } = event;
  const root = findUpward(".git", event.project) ?? findUpward(".git", event.cwd);
  if (root === undefined) {
    if (action.kind === "delegating" && readRequest(action.text).named) throw gitFailures.noRepository();
    return undefined;
  }
  if (existsSync(releasedHookFolder(root))) (await load()).migrate(root);
  const attempts = glimpseWork(root);
  const actor = await findActor(event, attempts);
  const scene = { event, root, attempts, actor };

  switch (action.kind) {
    case "delegating":
      return onDelegating(scene, action);
    case "editing": {
      const guarded = actor.held.filter(({ requires }) => requires?.must_not_edit.length);
      const denial = guarded.length > 0 ? (await load()).guardEdit(guarded, action.paths) : undefined;
      if (!denial) noteAction(attempts, actor, root, action.paths);
      return denial;
    }
    case "running-command":
      noteAction(attempts, actor, root);
      return undefined;
    case "done":
      return onDone(scene, action);
    case "starting": {
      const awaited = attempts.find((attempt) =>
        readCalls(attempt).some(({ call, isHelper }) => call === actor.call && !isHelper),
      );
      return awaited && actor.call && actor.call !== awaited.holder?.call
        ? (await load()).start(event, awaited, actor.call)
        : undefined;
    }
    case "ending": {
      const [own] = event.isSubAgent ? heldFirstHand(scene) : [];
      return own && (await load()).end(event, action, own);
    }
    case "compacted":
      for (const own of heldFirstHand(scene)) (await load()).noteLostPrompt(own);
      return undefined;
    case "may-restore":
      return restore(heldFirstHand(scene));
    case "opening":
      for (const each of attempts) if (each.command && !each.end) noteCall(each, { call: event.session });
      // A session that is resumed has lost its sub-agents, however it ended.
      await cutOff(scene, ({ call }) => call !== undefined);
      // An agent that `handoff` started has its packet.
      if (process.env.HANDOFF_ID || isQuiet(root)) return undefined;
      return (await load()).announceWaiting(root, event.session);
    case "closing":
      if (!event.isSubAgent) await cutOff(scene, () => true);
      return undefined;
  }
}

/** The attempts whose prompt the actor was given. */
function heldFirstHand({ event, actor }: Scene): Glimpse[] {
  return actor.held.filter(({ holder }) => (holder?.call ? holder.call === actor.call : !event.isSubAgent));
}

async function onDelegating({ event, actor }: Scene, action: Delegating): Promise<Reply | undefined> {
  const { named, isNarrative } = readRequest(action.text);
  const mayConcernPacket = named || action.taskName || (isNarrative && action.canEdit);
  const reply = mayConcernPacket ? await (await load()).delegate(event, action, actor.held) : undefined;
  if (!reply)
    for (const own of actor.held.filter(({ holder }) => holder?.call))
      noteCall(own, { call: action.call, isHelper: true });
  return reply;
}

async function onDone(scene: Scene, { edited, returned, received }: Done): Promise<Reply | undefined> {
  const { event, root, attempts } = scene;
  for (const each of returned) {
    const left = attempts.find((attempt) => attempt.holder?.call === each.call && !isCutOff(attempt));
    if (left) await (await load()).settleReturned(left, each);
  }
  const untaken = attempts.filter(({ holder }) => holder?.lease && !holder.session && !holder.call);
  if (received.length > 0 && untaken.length > 0 && !event.isSubAgent)
    (await load()).adopt(event, untaken, received);
  const written = edited.filter(
    (path) => /\.(md|markdown)$/i.test(path) && /local.?only/i.test(readIfPresent(path).toString()),
  );
  if (written.length > 0) (await load()).noteWritten(root, written);
  return restore(heldFirstHand(scene).filter(({ holder }) => holder?.lacksPrompt));
}

async function restore(held: Glimpse[]): Promise<Reply | undefined> {
  return held.length > 0 ? { context: (await load()).restorePrompts(held) } : undefined;
}

/** Settles the attempts of this session's holders that `isGone` picks. */
async function cutOff(
  { event, attempts }: Scene,
  isGone: (holder: { call?: string }) => boolean,
): Promise<void> {
  const gone = attempts.filter(
    ({ holder }) => holder?.lease && holder.session === event.session && isGone(holder),
  );
  for (const attempt of gone) markCutOff(attempt);
  for (const root of new Set(gone.map((attempt) => attempt.root))) await (await load()).settleIn(root);
}
