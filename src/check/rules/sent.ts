// What `sent-packet-changed`, `already-dispatched` and `id-duplicate` share on a pull request.

import { type Fault, fault } from "../../packet/fault.js";
import type { Packet } from "../../packet/model.js";
import type { SectionText } from "../../packet/other-sections.js";
import type { Change } from "../change.js";
import type { LedgerFacts } from "../check.js";
import type { Project } from "../project.js";
import { findChangeFaults } from "./change/sent-packet-changed.js";

export interface SentVersion {
  state: string;
  path: string;
  blob: string;
  task: string;
  constraints: string[];
  must_not_edit?: string[];
  sections?: SectionText[];
}

/** What the ledger knows, as far as a review needs it. */
export interface SentPackets extends LedgerFacts {
  findVersion(id: string): SentVersion | undefined;
  /** The id of a sent packet that has left the project and had this one's receiver and task. */
  renamedFrom(packet: Packet, project: Project): string | undefined;
  /** The same, for one that is still in the project. */
  copiedFrom(packet: Packet, project: Project): string | undefined;
}

/** Faults for editing, renaming or copying a sent packet. Edits that the base already has are not reported. */
export function sentFaults(packet: Packet, { base, merged, sent, files }: Change): Fault[] {
  const { id } = packet;
  const version = sent.findVersion(id);
  if (!version) {
    const earlier = sent.renamedFrom(packet, merged);
    if (earlier !== undefined) return [fault(1, { kind: "already-dispatched/renamed", id, earlier })];
    // A packet that asks for a cached result is meant to repeat another.
    const original = packet.contract.cache_ttl ? undefined : sent.copiedFrom(packet, merged);
    return original === undefined ? [] : [fault(1, { kind: "already-dispatched/copied", original })];
  }
  // Moving a file to another folder keeps its id, and is how a packet is archived.
  const content = files.find(({ path }) => path === packet.path)?.after;
  if (
    merged.findPaths(id).length > 1 ||
    files.some(({ path, before }) => before === content && base.findPaths(id).includes(path))
  ) {
    return [];
  }

  const other = content === version.blob ? undefined : findOtherOwner(version.path, merged);
  if (other !== undefined) return [fault(1, { kind: "id-duplicate", id, other })];

  const before = base.find(id);
  if (before && onlyAddsWaivers(before, packet)) return [];
  const faults = findChangeFaults(packet, version, before);
  const awaitsRetry = version.state === "failed" || version.state === "blocked";
  return faults.length > 0 && !awaitsRetry
    ? faults
    : [fault(1, { kind: "already-dispatched/edited", id, state: version.state })];
}

/** Such an edit is how a requirement is withdrawn, and is meant for the packets that follow. */
function onlyAddsWaivers(before: Packet, after: Packet): boolean {
  const ignored = ["waives", "positions", "line", "column"];
  // A waived constraint may have been put back in another place.
  const content = ({ lists: { constraints, ...lists }, ...packet }: Packet): string =>
    JSON.stringify(
      [packet, lists, constraints.notes, constraints.items.map(({ text }) => text).sort()],
      (key, value) => (ignored.includes(key) ? undefined : value),
    );
  return after.contract.waives.length > before.contract.waives.length && content(before) === content(after);
}

/** The file that an id went out from, if it is still there but is not among this project's packets. */
export function findOtherOwner(sentFrom: string | undefined, project: Project): string | undefined {
  return sentFrom && !project.has(sentFrom) && project.tree.kindOf(sentFrom) === "file"
    ? sentFrom
    : undefined;
}
