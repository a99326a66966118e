// A snapshot shows what changed, and not who changed it. This says whose each change is, from what else was seen.
import * as z from "zod";
import { globMatcher } from "../../packet/globs.js";
import { type Change, changeSchema } from "../tree/compare.js";
import { ABSENT } from "../tree/files.js";

export const activitySchema = z.union([
  /** By a tool that names its files. */
  z.object({ kind: z.enum(["own-edit", "other-edit"]), paths: z.array(z.string()) }),
  /** Another agent could have edited unseen. `changes` are those in its time that its packet's `may_edit` lists. */
  z.object({
    kind: z.literal("other-agent"),
    claim: z.string().optional(),
    changes: z.array(changeSchema).optional(),
  }),
  /** What `handoff` itself wrote in a folder. A packet that it `takes` to run is its own if that is new. */
  z.object({
    kind: z.literal("handoff"),
    folder: z.string(),
    changes: z.array(changeSchema),
    takes: z.boolean().optional(),
  }),
]);

/** Something that happened in the tree while an attempt was going. */
export type Activity = z.output<typeof activitySchema>;

export type Shares = Record<"own" | "others" | "unknown", Change[]>;

/** Leaves out each change that `handoff` made every step of. */
export function withoutOwnWrites(changes: Change[], activity: Activity[], folder: string): Change[] {
  const writes = new Map<string, (Change & { takes?: boolean })[]>();
  for (const each of activity) {
    if (each.kind !== "handoff" || each.folder !== folder) continue;
    for (const write of each.changes)
      writes.set(write.path, [...(writes.get(write.path) ?? []), { ...write, takes: each.takes }]);
  }
  return changes.filter(({ path, before, after }) => {
    // The temporary file of such a write, caught before its rename.
    if (/\.\d+$/.test(path) && writes.has(path.replace(/\.\d+$/, ""))) return false;
    const reached = new Set([before]);
    for (const write of writes.get(path) ?? [])
      if (reached.has(write.before) || (write.takes && before === ABSENT)) reached.add(write.after);
    return !reached.has(after);
  });
}

export function attribute(changes: Change[], activity: Activity[]): Shares {
  const named = (kind: Activity["kind"]): Set<string> =>
    new Set(activity.flatMap((each) => (each.kind === kind && "paths" in each ? each.paths : [])));
  const [ownEdits, otherEdits] = [named("own-edit"), named("other-edit")];
  const agents = activity.filter((each) => each.kind === "other-agent");
  const key = ({ path, after }: Change): string => `${after} ${path}`;
  const given = new Set(agents.flatMap((agent) => agent.changes ?? []).map(key));

  const shares: Shares = { own: [], others: [], unknown: [] };
  for (const change of changes) {
    if (ownEdits.has(change.path)) shares.own.push(change);
    else if (otherEdits.has(change.path) || given.has(key(change))) shares.others.push(change);
    else shares[agents.length > 0 ? "unknown" : "own"].push(change);
  }
  return shares;
}

/** The changes that a packet with this `may_edit` can be given. */
export function listedIn(may_edit: string[] = [], changes: Change[]): Change[] {
  const matchers = may_edit.map(globMatcher);
  return changes.filter(({ path }) => matchers.some((matches) => matches(path)));
}
