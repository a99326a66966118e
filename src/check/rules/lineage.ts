import { closest } from "fastest-levenshtein";
import { type Fault, fault, type Hop } from "../../packet/fault.js";
import { collapseSpace, fold, type Packet } from "../../packet/model.js";
import { waivedTexts } from "../../prompt/inheritance.js";
import { type FindReceipts, reportedConstraints } from "../learned.js";
import type { Project } from "../project.js";

/** The most hops that a finding prints. */
const HOPS_SHOWN = 12;
/** The most inherited constraints, nearest first, among which a misquoted one is looked for. */
const CONSTRAINTS_COMPARED = 100;

interface Limit {
  limit: number;
  setBy: string;
}

/** A packet's place in its chain of parents. It is made once, from its parent's. */
interface Link {
  packet: Packet;
  above: Link | undefined;
  /** Somewhere above, a parent is missing or the chain loops. */
  broken: boolean;
  /** The receiver, folded. */
  agent: string;
  /** Since the last reset, this one included: all hops, and those to this receiver. */
  hops: number;
  visits: number;
  /** A reset restarts the counts. The limits still come from the whole chain. */
  maxHops: Limit;
  maxVisits: Limit;
  /** Its own constraints and those that it waives, as they are compared. */
  constraints: string[];
  waived: string[];
}

const links = new WeakMap<Project, Map<Packet, Link>>();

export function loopGuard(packet: Packet, project: Project): Fault[] {
  if (packet.contract.parent === undefined) return [];
  const link = findLink(packet, project);
  const { broken, hops: count, visits, maxHops, maxVisits } = link;
  if (broken || (count <= maxHops.limit && visits <= maxVisits.limit)) return [];
  const chain = latestHops(link, Math.min(count, HOPS_SHOWN));
  const where = packet.positions.parent;
  return count > maxHops.limit
    ? [fault(where, { kind: "loop-guard/hops", chain, count, ...maxHops })]
    : [fault(where, { kind: "loop-guard/visits", chain, count, agent: packet.contract.to, ...maxVisits })];
}

/** Whether the chain is over twice `max_hops` long, so that the loop guard is sure to refuse the packet. */
export function isFarPastHopLimit(packet: Packet, project: Project): boolean {
  const { broken, hops, maxHops } = findLink(packet, project);
  return !broken && hops > 2 * maxHops.limit;
}

export function waivers(packet: Packet, project: Project, findReceipts: FindReceipts): Fault[] {
  let reported: string[] | undefined;
  return packet.contract.waives.flatMap((waiver, index): Fault[] => {
    const link = findLink(packet, project);
    const where = packet.positions[`waives.${index}`] ?? packet.positions.waives;
    const { constraint = "", loop_guard, reason } = waiver;
    const quotes = waiver.constraint !== undefined || !(loop_guard || waiver.must_not_edit);
    const text = collapseSpace(constraint);
    const count = waiver.constraint === undefined ? 0 : countWrittenCopies(link, text);
    if (quotes && !link.broken && count === 0) {
      reported ??= reportedConstraints(project, packet, findReceipts);
      if (!text || !reported.includes(text)) {
        const similar = constraint ? closestConstraint(link, reported, text) : undefined;
        return [fault(where, { kind: "waiver-invalid/unmatched", constraint, similar })];
      }
    }
    // A constraint repeated under different subheadings has different meanings, so one waiver cannot cover both.
    if (count > 1 && link.waived.filter((each) => each === text).length < count)
      return [fault(where, { kind: "waiver-invalid/ambiguous", constraint, count })];
    if (!reason) return [fault(where, { kind: "waiver-invalid/reason" })];
    return loop_guard ? [fault(where, { kind: "loop-guard-waived", reason })] : [];
  });
}

function findLink(packet: Packet, project: Project): Link {
  const known = links.get(project) ?? new Map<Packet, Link>();
  links.set(project, known);
  return project.deriveFromParent(packet, known, extendChain);
}

function extendChain(packet: Packet, above?: Link): Link {
  const { parent, to, waives, loop_guard } = packet.contract;
  const agent = fold(to);
  const counted = waives.some((waiver) => waiver.loop_guard) ? undefined : above;
  let lastVisit = counted;
  while (lastVisit && lastVisit.agent !== agent) lastVisit = lastVisit.hops > 1 ? lastVisit.above : undefined;
  const strictest = (inherited: Limit | undefined, limit: number): Limit =>
    inherited && inherited.limit <= limit ? inherited : { limit, setBy: packet.id };
  return {
    packet,
    above,
    broken: above ? above.broken : parent !== undefined,
    agent,
    hops: (counted?.hops ?? 0) + 1,
    visits: (lastVisit?.visits ?? 0) + 1,
    maxHops: strictest(above?.maxHops, loop_guard.max_hops),
    maxVisits: strictest(above?.maxVisits, loop_guard.max_visits),
    constraints: packet.lists.constraints.items.map(({ text }) => collapseSpace(text)),
    waived: waivedTexts(packet),
  };
}

function latestHops(link: Link | undefined, count: number): Hop[] {
  if (!link || count === 0) return [];
  const { id, contract } = link.packet;
  return [...latestHops(link.above, count - 1), { id, from: contract.from, to: contract.to }];
}

/** How many copies the packet's waivers of a text reach: the inherited ones, and its own if there are waivers to spare. */
function countWrittenCopies(link: Link, text: string): number {
  const count = (texts: string[]): number => texts.filter((each) => each === text).length;
  const inherited = countInheritedCopies(link, text);
  return count(link.waived) > inherited ? inherited + count(link.constraints) : inherited;
}

/** The most times that any one ancestor passes this constraint down. */
function countInheritedCopies({ above }: Link, text: string): number {
  let most = 0;
  for (let link = above; link; link = link.waived.includes(text) ? undefined : link.above) {
    most = Math.max(most, link.constraints.filter((each) => each === text).length);
  }
  return most;
}

function closestConstraint(
  { above, constraints }: Link,
  reported: string[],
  text: string,
): string | undefined {
  const inherited: string[] = [];
  const waived = new Set<string>();
  for (let link = above; link && inherited.length < CONSTRAINTS_COMPARED; link = link.above) {
    inherited.push(...link.constraints.filter((each) => !waived.has(each)).map((each) => each.slice(0, 300)));
    for (const each of link.waived) waived.add(each);
  }
  const others = [...constraints, ...reported].slice(-CONSTRAINTS_COMPARED).map((each) => each.slice(0, 300));
  const candidates = [...inherited, ...others];
  return candidates.length > 0 ? closest(text.slice(0, 300), candidates) : undefined;
}
