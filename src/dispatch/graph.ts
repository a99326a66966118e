import type { GraphNode } from "../messages/graph.js";
import { fold } from "../packet/model.js";
import type { Project } from "../rules/project.js";
import type { LedgerView } from "./ledger/view.js";
import type { Standing } from "./standing.js";

/** These packets, and those that they name. */
export function graphOf(standings: Standing[], project: Project, view: LedgerView): GraphNode[] {
  project.preload(standings.flatMap(({ path }) => path ?? []));
  const nodes = new Map<string, GraphNode>();
  for (const { id, to, state } of standings) {
    const { parent, depends_on = [] } = project.find(id)?.contract ?? {};
    nodes.set(fold(id), { id, to, state, parent, depends_on });
  }
  for (const id of [...nodes.values()].flatMap(({ parent, depends_on }) =>
    [...depends_on, parent ?? []].flat(),
  )) {
    if (nodes.has(fold(id))) continue;
    const { to = project.find(id)?.contract.to ?? "", state } = view.entry(id)?.last ?? {};
    nodes.set(fold(id), { id, to, state, depends_on: [] });
  }
  return [...nodes.values()];
}
