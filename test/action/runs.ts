import type { Files } from "../support/git/files.js";
import type { Pull } from "../support/github/state.js";
import { createHub, type Hub, packet } from "../support/index.js";
import type { ActionOptions, ActionResult } from "../support/runner/action.js";

export const CONFIG = ".github/handoff.yml";
export const MARKER = "<!-- handoff-packets -->";

/** Its one finding is `reason-missing`. */
export const bad = (id = "bad") => packet({ id, ruled_out: ["Redis"] });

export function checkPull(hub: Hub, pull: Pull, options: ActionOptions = {}) {
  return hub.action({ event: hub.events.pullRequest(pull), ...options });
}

/** A hub where `files` reached the default branch, and their packets went out. */
export async function hubThatSent(files: Files): Promise<Hub> {
  const hub = await createHub();
  hub.commit(files);
  const run = await hub.action();
  if (run.outputs.ok !== "true") throw new Error(run.stdout);
  return hub;
}

export const sentIds = (hub: Hub) =>
  hub.github.dispatches.map((each) => (each.kind === "repository_dispatch" ? each.payload.id : each.kind));

/** The findings that a run annotated, as `level code file`. */
export const annotated = (run: ActionResult) =>
  run.annotations.filter(({ file }) => file).map(({ level, title, file }) => `${level} ${title} ${file}`);

export const sticky = (pull: Pull) => pull.comments.find(({ user }) => user.type === "Bot")?.body ?? "";

export const lineOf = (text: string, part: string) =>
  text.split("\n").findIndex((line) => line.includes(part)) + 1;
