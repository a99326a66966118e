// Whose each event is, and what it means for the attempts in the tree. It reads no config and starts no git.
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { type Glimpse, isCutOff, readCalls } from "../work/holder.js";
import { noteActivity } from "../work/places.js";
import type { SessionEvent } from "./event.js";

/** The agent in which an event happens. */
export interface Actor {
  session: string;
  call: string | undefined;
  /** The attempts that it holds, or helps the holder of. */
  held: Glimpse[];
  /** Those, and the attempt that `handoff run` started its session for. */
  own: Glimpse[];
}

export async function findActor(event: SessionEvent, attempts: Glimpse[]): Promise<Actor> {
  const call = attempts.some(({ holder }) => holder) ? await event.findOwnCall() : undefined;
  const isDelegated = (attempt: Glimpse): boolean =>
    attempt.holder?.call === call || readCalls(attempt).some((each) => each.isHelper && each.call === call);
  const delegated = call === undefined ? [] : attempts.filter(isDelegated);
  // A session answers for each of its sub-agents that has no packet of its own.
  const held =
    delegated.length > 0
      ? delegated
      : attempts.filter(({ holder }) => holder && !holder.call && holder.session === event.session);
  const run = attempts.filter(({ id, command }) => command && id === process.env.HANDOFF_ID);
  return { session: event.session, call, held, own: [...held, ...run] };
}

/** Tells each attempt that the actor edits these absolute paths or, without any, runs a command in `root`. */
export function noteAction(attempts: Glimpse[], actor: Actor, root: string, edited?: string[]): void {
  for (const attempt of attempts.filter(({ start, copy }) => start && !copy)) {
    const paths = edited && pathsInside(attempt.root, edited);
    if (paths ? paths.length === 0 : attempt.root !== root) continue;
    // A caller answers for the packets that it runs.
    if (actor.own.some((each) => each === attempt || each.callers?.includes(attempt.id))) {
      if (paths) noteActivity(root, attempt.claim, { kind: "own-edit", paths });
    } else if (!attempt.end) {
      noteActivity(
        root,
        attempt.claim,
        paths && isStranger(actor, attempt) ? { kind: "other-edit", paths } : { kind: "other-agent" },
      );
    }
  }
}

/** Whether the actor is certainly not the attempt's agent. */
function isStranger({ own, session }: Actor, attempt: Glimpse): boolean {
  if (own.length > 0) return true;
  // A container or `sudo` may hide `HANDOFF_ID` from the agent's own session.
  if (attempt.command) return !readCalls(attempt).some(({ call }) => call === session);
  // Whoever has the lease from `receive` may go on in any session.
  return attempt.holder?.call !== undefined && !isCutOff(attempt);
}

/** Those of the absolute paths that lead into a tree, as git would name them. */
export function pathsInside(root: string, paths: string[]): string[] {
  return paths
    .map((path) => relative(followLinks(root), followLinks(path)))
    .filter((path) => !isAbsolute(path) && path.split(sep)[0] !== "..")
    .map((path) => path.split(sep).join("/"));
}

/** The file need not exist yet. */
function followLinks(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  return dirname(path) === path ? path : join(followLinks(dirname(path)), basename(path));
}
