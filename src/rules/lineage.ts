import { closest } from "fastest-levenshtein";
import { inheritance, waives } from "../context/lineage.js";
import { type Fault, fault } from "../packet/fault.js";
import { fold, type Packet } from "../packet/model.js";
import type { Project } from "./project.js";

export function loopGuard(packet: Packet, project: Project): Fault[] {
  const { ancestors, brokenAt } = project.lineage(packet);
  if (ancestors.length === 0 || brokenAt !== undefined) return [];
  const whole = [...ancestors, packet];
  // A reset restarts the counts. The limits still come from the whole chain.
  const restart = whole.findLastIndex(({ contract }) => contract.waives.some((waiver) => waiver.loop_guard));
  const chain = whole.slice(Math.max(0, restart)).map(({ id, contract: { from, to } }) => ({ id, from, to }));
  const strictest = (key: "max_hops" | "max_visits"): { limit: number; setBy: string } =>
    whole
      .map(({ id, contract }) => ({ limit: contract.loop_guard[key], setBy: id }))
      .reduce((least, each) => (each.limit < least.limit ? each : least));

  const where = packet.positions.parent;
  const hops = strictest("max_hops");
  if (chain.length > hops.limit) return [fault(where, { kind: "loop-guard/hops", chain, ...hops })];
  const agent = packet.contract.to;
  const visits = strictest("max_visits");
  const count = chain.filter((hop) => fold(hop.to) === fold(agent)).length;
  return count > visits.limit ? [fault(where, { kind: "loop-guard/visits", chain, agent, ...visits })] : [];
}

export function waivers(packet: Packet, project: Project): Fault[] {
  if (packet.contract.waives.length === 0) return [];
  const { ancestors, brokenAt } = project.lineage(packet);
  const lists = inheritance(ancestors).map((legacy) => legacy.constraints.items);

  return packet.contract.waives.flatMap((waiver, index): Fault[] => {
    const where = packet.positions[`waives.${index}`] ?? packet.positions.waives;
    const { constraint = "", loop_guard, reason } = waiver;
    const quotes = waiver.constraint !== undefined || !loop_guard;
    const [copy, ...others] = lists
      .map((items) => items.filter((item) => waives(waiver, item)))
      .reduce((most, each) => (each.length > most.length ? each : most), []);
    if (quotes && brokenAt === undefined && !copy) {
      const texts = lists.flat().map((item) => item.text.slice(0, 300));
      const similar = constraint && texts.length > 0 ? closest(constraint.slice(0, 300), texts) : undefined;
      return [fault(where, { kind: "waiver-invalid/unmatched", constraint, similar })];
    }
    // One packet has the same words twice only under different subheadings, where they say different things.
    const count = others.length + 1;
    if (copy && count > 1 && packet.contract.waives.filter((each) => waives(each, copy)).length < count)
      return [fault(where, { kind: "waiver-invalid/ambiguous", constraint, count })];
    if (!reason) return [fault(where, { kind: "waiver-invalid/reason" })];
    return loop_guard ? [fault(where, { kind: "loop-guard-waived", reason })] : [];
  });
}
