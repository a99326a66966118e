import { collapseSpace, fold, type Packet } from "../packet/model.js";
import { waivedTexts } from "../prompt/inheritance.js";
import { type Learned, PASSED_ON, type PassedOn } from "../prompt/learned.js";
import { pathText, type StoredReceipt } from "../prompt/results.js";
import type { Project } from "./project.js";

/** For each id, the receipts of all its attempts: one that failed has learned something too. */
export type FindReceipts = (ids: string[]) => { agent: string; receipt: StoredReceipt }[][];

/** A packet upstream. One whose file has gone has no links, but may still have receipts. */
interface Hop {
  id: string;
  packet: Packet | undefined;
  /** Its parent and its dependencies. */
  links: Hop[];
}

/** Matches the text of any packet that links to another. */
export const LINK_KEY = /(?:parent|depends.?on)["']?\s*[:：]/i;

/** The ids that a packet follows, by either kind of link. */
export function linkedIds({ contract: { parent, depends_on } }: Packet): string[] {
  return parent === undefined ? depends_on : [parent, ...depends_on];
}

/**
 * What receipts upstream of a packet have taught, furthest first. A constraint arrives unless it is waived on every
 * way from its origin. Each packet upstream is visited once, and no other is read.
 */
export function collectLearned(project: Project, packet: Packet, findReceipts: FindReceipts): Learned[] {
  const hops = walkUpstream(project, packet);
  const upstream = hops.slice(0, -1);
  const receipts = findReceipts(upstream.map(({ id }) => id));
  const isWaived = findWaived(project, hops);
  const wasGiven = findGiven(project, upstream);
  return upstream.flatMap((hop, index) =>
    (receipts[index] ?? []).flatMap(({ agent, receipt }) => {
      // An agent that repeats its own orders has learned nothing, and they must not reach its dependants that way.
      const isNew = (name: PassedOn, text: string): boolean =>
        text.trim() !== "" && !wasGiven(hop, name, text);
      const constraints = receipt.constraints.filter(
        (text) => isNew("constraints", text) && !isWaived(hop, text),
      );
      const ruled_out = receipt.ruled_out.map(pathText).filter((text) => isNew("ruled_out", text));
      return constraints.length + ruled_out.length > 0 ? { id: hop.id, agent, constraints, ruled_out } : [];
    }),
  );
}

/** All that a packet follows, however far, and then the packet itself. */
export function upstreamIds(project: Project, packet: Packet): string[] {
  return walkUpstream(project, packet).map(({ id }) => id);
}

/** Every constraint in a receipt of this packet or of one upstream, waived or not, as it is compared. */
export function reportedConstraints(project: Project, packet: Packet, findReceipts: FindReceipts): string[] {
  return findReceipts(upstreamIds(project, packet))
    .flat()
    .flatMap(({ receipt }) => receipt.constraints.map(collapseSpace));
}

/** The packet last, and each hop after all that it links to. It does not recurse, since a chain may be very long. */
function walkUpstream(project: Project, start: Packet): Hop[] {
  const seen = new Map<string, Hop>();
  const path: { hop: Hop; unvisited: string[] }[] = [];
  const enter = (id: string, packet: Packet | undefined): Hop => {
    const hop: Hop = { id: packet?.id ?? id, packet, links: [] };
    const ids = packet ? linkedIds(packet) : [];
    project.preload(ids.flatMap((each) => project.findPaths(each)));
    seen.set(fold(id), hop);
    path.push({ hop, unvisited: ids.toReversed() });
    return hop;
  };
  const ordered: Hop[] = [];
  enter(start.id, start);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const id = top.unvisited.pop();
    if (id !== undefined) {
      top.hop.links.push(seen.get(fold(id)) ?? enter(id, project.find(id)));
      continue;
    }
    ordered.push(top.hop);
    path.pop();
  }
  return ordered;
}

/**
 * Whether every way from a hop to the last one passes a packet that waives a text, or whose ancestor does. A set of
 * waived texts is one bit for each, so that a single pass over the links settles them all.
 */
function findWaived(project: Project, hops: Hop[]): (origin: Hop, text: string) => boolean {
  const texts = new Set(hops.flatMap(({ packet }) => (packet ? waivedTexts(packet) : [])));
  const bits = new Map([...texts].map((text, index) => [text, 1n << BigInt(index)]));
  const known = new Map<Packet, bigint>();
  const addOwn = (packet: Packet, above = 0n): bigint =>
    waivedTexts(packet).reduce((set, text) => set | (bits.get(text) ?? 0n), above);

  const waived = new Map<Hop, bigint>();
  for (const hop of hops.toReversed()) {
    const own = hop.packet ? project.deriveFromParent(hop.packet, known, addOwn) : 0n;
    const set = (waived.get(hop) ?? 0n) | own;
    waived.set(hop, set);
    for (const link of hop.links) waived.set(link, (waived.get(link) ?? set) & set);
  }
  return (origin, text) => ((waived.get(origin) ?? 0n) & (bits.get(collapseSpace(text)) ?? 0n)) !== 0n;
}

/** Whether a hop or one of its ancestors has an item in writing. A lineage is walked only for a text that some hop has. */
function findGiven(project: Project, hops: Hop[]): (hop: Hop, name: PassedOn, text: string) => boolean {
  const key = (name: PassedOn, text: string): string => `${name} ${collapseSpace(text)}`;
  const writers = new Map<string, Set<Packet>>();
  for (const packet of hops.flatMap((hop) => hop.packet ?? [])) {
    for (const each of PASSED_ON.flatMap((name) =>
      packet.lists[name].items.map(({ text }) => key(name, text)),
    ))
      writers.set(each, (writers.get(each) ?? new Set<Packet>()).add(packet));
  }
  return ({ packet }, name, text) => {
    const found = writers.get(key(name, text));
    if (!packet || !found) return false;
    return found.has(packet) || project.lineage(packet).ancestors.some((each) => found.has(each));
  };
}
