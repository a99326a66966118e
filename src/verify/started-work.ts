// Where an attempt started is kept in the clone, under one ref for each packet, until its work has passed.
// The ref keeps the snapshots from git's garbage collection, and is never pushed.
import { createHash } from "node:crypto";
import { deleteRef } from "../git/clone.js";
import type { Git } from "../git/git.js";
import { type Snapshot, takeSnapshot, withoutChanges } from "../git/snapshot.js";
import { fold } from "../packet/model.js";
import type { Requirements } from "../packet/verification.js";

export interface StartedWork {
  id: string;
  claim: string;
  requires: Requirements;
  /** The packets folder, where `handoff run` writes if the agent delegates. */
  packets?: string;
  /** What its edits are measured from. */
  start: Snapshot;
  /** Absent while the agent is at work. */
  end?: Snapshot;
}

const RECORD = "work.json";

/**
 * Call it just before the agent starts. A retry answers for the edits of the attempts before it, which are still in
 * the tree, and not for what anyone else has changed in between. `taken` is a snapshot of this moment, if the
 * caller has one.
 */
export function startWork(
  git: Git,
  attempt: Pick<StartedWork, "id" | "claim" | "requires" | "packets">,
  isRetry: boolean,
  taken?: Snapshot,
): StartedWork {
  const earlier = isRetry ? findWork(git, attempt.id) : undefined;
  const now = taken ?? takeSnapshot(git, earlier?.start);
  const start = earlier ? withoutChanges(git, now, earlier.start, earlier.end ?? now) : now;
  return save(git, { ...attempt, start });
}

/** Call it when the agent has stopped, however it stopped, and before any check runs. */
export function endWork(git: Git, work: StartedWork, taken?: Snapshot): StartedWork & { end: Snapshot } {
  return save(git, { ...work, end: taken ?? takeSnapshot(git, work.start) });
}

/** Takes changes that others made into the start of ended work, so that no retry answers for them. */
export function disownChanges(git: Git, work: StartedWork & { end: Snapshot }, paths: string[]): void {
  save(git, { ...work, start: withoutChanges(git, work.start, work.end, work.start, paths) });
}

export function findWork(git: Git, id: string): StartedWork | undefined {
  const record = git.maybe(["cat-file", "blob", `${refOf(id)}:${RECORD}`]);
  return record ? (JSON.parse(record) as StartedWork) : undefined;
}

export function forgetWork(git: Git, id: string): void {
  deleteRef(git, refOf(id));
}

function save<Work extends StartedWork>(git: Git, work: Work): Work {
  const blob = git.text(["hash-object", "-w", "--stdin"], JSON.stringify(work));
  const trees = [work.start, work.end].flatMap((snapshot) => (snapshot ? Object.values(snapshot) : []));
  const entries = [
    `100644 blob ${blob}\t${RECORD}`,
    ...trees.map((tree, index) => `040000 tree ${tree}\t${index}`),
  ];
  git.text(["update-ref", refOf(work.id), git.text(["mktree"], `${entries.join("\n")}\n`)]);
  return work;
}

function refOf(id: string): string {
  return `refs/handoff/work/${createHash("sha256").update(fold(id)).digest("hex").slice(0, 32)}`;
}
