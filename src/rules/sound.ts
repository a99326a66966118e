import { lifecycleFailures } from "../messages/lifecycle.js";
import type { Packet } from "../packet/model.js";
import { check, type HasGoneOut, unsoundAncestor } from "./check.js";
import type { Project } from "./project.js";

/** A packet whose prompt can be trusted: it has no errors, not even a draft's, and neither has any ancestor. */
export function requireSound(project: Project, path: string, hasGoneOut?: HasGoneOut): Packet {
  const verdict = check(project, path, hasGoneOut);
  const { packet, valid, findings } = verdict;
  if (!packet || !valid || findings.some((finding) => finding.excused))
    throw lifecycleFailures.notSendable(verdict);
  const ancestor = unsoundAncestor(project, packet, hasGoneOut);
  if (ancestor) throw lifecycleFailures.unsoundAncestor(verdict.id, ancestor);
  return packet;
}
