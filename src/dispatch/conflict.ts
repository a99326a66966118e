import { findChangeFaults } from "../check/rules/change/sent-packet-changed.js";
import { findOtherOwner, type SentVersion } from "../check/rules/sent.js";
import { judge, type Verdict } from "../check/verdict.js";
import { type Attempt, type IndexEntry, isAskedByPerson } from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { fault } from "../packet/fault.js";
import type { Tip } from "./ports.js";

// The ledger knows a packet by its id alone. Other work under the same id must not pass for what was sent.

/** The version that went out, or the one that a person has accepted in its place. */
export function toSentVersion(attempt: Attempt): SentVersion {
  const { must_not_edit, sections } = attempt.accepted ?? attempt;
  return { ...attempt, ...attempt.accepted, must_not_edit, sections };
}

/** Whether a file differs from what was sent under its id. The index alone says so. */
export function isEdited(entry: IndexEntry | undefined, path: string, tip: Tip): boolean {
  return entry?.last !== undefined && !tip.blobId(path).startsWith(entry.last.blob);
}

/** Whether a file has an edit that no run has yet cleared as free of conflicts. */
export function hasUnclearedEdit(entry: IndexEntry, path: string, tip: Tip): boolean {
  const cleared = entry.last?.edited_blob;
  return isEdited(entry, path, tip) && !(cleared && tip.blobId(path).startsWith(cleared));
}

/** The verdict on a file whose id went out from another file that is still there, such as another config's. */
export function findCollision(id: string, tip: Tip, view: LedgerView): Verdict | undefined {
  const { project } = tip;
  const [path] = project.findPaths(id);
  if (path === undefined || !isEdited(view.entry(id), path, tip)) return undefined;
  const other = findOtherOwner(view.lastAttempt(id)?.path, project);
  if (other === undefined) return undefined;
  const faults = [fault(1, { kind: "id-duplicate", id, other })];
  // Being a draft does not excuse it, since the ledger's record is not about this file at all.
  return { ...judge(path, undefined, faults, project.config), packet: project.reading(path).packet };
}

/** The verdict on a file that is not the packet that the ledger knows by its id. No other packet may build on it. */
export function findConflict(id: string, tip: Tip, view: LedgerView): Verdict | undefined {
  const [path] = tip.project.findPaths(id);
  if (path === undefined || !isEdited(view.entry(id), path, tip)) return undefined;
  const collision = findCollision(id, tip, view);
  if (collision) return collision;
  const record = view.record(id);
  const last = record?.attempts.at(-1);
  if (!record || !last || isAskedByPerson(record) || last.state === "failed" || last.state === "blocked")
    return undefined;

  const { packet, faults: unread } = tip.project.reading(path);
  // Where no task can be read, nothing shows that it is still the same one.
  const faults = packet?.contract.task_summary ? findChangeFaults(packet, toSentVersion(last)) : unread;
  const verdict = judge(path, packet, faults, tip.project.config);
  return verdict.findings.some(({ blocks, loweredByDraft }) => blocks || loweredByDraft)
    ? verdict
    : undefined;
}
