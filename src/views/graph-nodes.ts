import { LINK_KEY } from "../check/learned.js";
import { packetFailures } from "../check/messages/refusals.js";
import type { Project } from "../check/project.js";
import type { PacketStatus } from "../dispatch/status.js";
import type { LedgerView } from "../ledger/view.js";
import { fold } from "../packet/model.js";
import { type GraphNode, linksOf } from "./graph.js";

/** These packets, and those that they name. */
export function graphNodes(statuses: PacketStatus[], project: Project, view: LedgerView): GraphNode[] {
  // A packet with a verdict has been parsed. Any other is parsed only if it may name another.
  const unparsed = statuses.flatMap(({ path, verdict }) => (verdict ? [] : (path ?? [])));
  const linking = new Set(project.preloadMatching(unparsed, LINK_KEY));
  const nodes = new Map<string, GraphNode>();
  for (const { id, to, state, path = "", verdict, stale } of statuses) {
    const packet = verdict || linking.has(path) ? project.find(id) : undefined;
    const { parent, depends_on = [], reviews } = packet?.contract ?? {};
    nodes.set(fold(id), { id, to, state, ...(stale && { stale: true }), parent, depends_on, reviews });
  }
  for (const id of [...nodes.values()].flatMap(linksOf)) {
    if (nodes.has(fold(id))) continue;
    const { to = project.find(id)?.contract.to ?? "", state } = view.entry(id)?.last ?? {};
    nodes.set(fold(id), { id, to, state, depends_on: [] });
  }
  return [...nodes.values()];
}

/** The folded ids of this packet and of all that links of any kind join to it, in either direction. */
export function connectedIds(nodes: GraphNode[], id: string): Set<string> {
  const neighbours = new Map(nodes.map((node): [string, string[]] => [fold(node.id), []]));
  for (const node of nodes) {
    for (const other of linksOf(node)) {
      neighbours.get(fold(node.id))?.push(fold(other));
      neighbours.get(fold(other))?.push(fold(node.id));
    }
  }
  if (!neighbours.has(fold(id))) throw packetFailures.unknownPacket(id);
  const linked = new Set([fold(id)]);
  for (const each of linked) for (const other of neighbours.get(each) ?? []) linked.add(other);
  return linked;
}
