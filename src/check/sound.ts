import type { Packet } from "../packet/model.js";
import { check, type HasGoneOut, unsoundAncestor } from "./check.js";
import { packetFailures } from "./messages/refusals.js";
import type { Project } from "./project.js";

/** Returns the packet, or throws if it has errors (even as a draft) or an ancestor is invalid or a draft. */
export function requireSound(project: Project, path: string, hasGoneOut?: HasGoneOut): Packet {
  const verdict = check(project, path, hasGoneOut);
  const { packet, valid, findings } = verdict;
  if (!packet || !valid || findings.some((finding) => finding.excused))
    throw packetFailures.notSendable(verdict);
  const ancestor = unsoundAncestor(project, packet, hasGoneOut);
  if (ancestor) throw packetFailures.unsoundAncestor(verdict.id, ancestor);
  return packet;
}
