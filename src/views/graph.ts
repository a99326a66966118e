import type { State } from "../dispatch/status.js";
import { fold } from "../packet/model.js";

export interface GraphNode {
  id: string;
  to: string;
  /** Absent for a packet that is only named by another. */
  state?: State;
  stale?: boolean;
  parent?: string;
  depends_on: string[];
  reviews?: string;
}

export function linksOf({ parent, depends_on, reviews }: GraphNode): string[] {
  return [depends_on, reviews ?? [], parent ?? []].flat();
}

const COLOURS: Record<State, string> = {
  draft: "#eaeef2",
  waiting: "#fff8c5",
  ready: "#ddf4ff",
  claimed: "#b6e3ff",
  dispatched: "#b6e3ff",
  running: "#ecd8ff",
  done: "#aceebb",
  unknown: "#ffd8b5",
  blocked: "#ffd8b5",
  failed: "#ffcecb",
  invalid: "#ffcecb",
  cancelled: "#d0d7de",
};

/** A Mermaid flowchart: a solid edge for `depends_on`, a labelled one for `reviews`, and a dotted one for `parent` alone. */
export function mermaid(nodes: GraphNode[]): string {
  const names = new Map(nodes.map((node, index) => [fold(node.id), `n${index}`]));
  const edge = (from: string, arrow: string, to: string): string[] => {
    const start = names.get(from);
    return start ? [`${start} ${arrow} ${names.get(fold(to))}`] : [];
  };
  const box = ({ id, to, state, stale }: GraphNode, index: number): string => {
    const caption = [label(to), state, stale && "stale"].filter(Boolean).join(" · ");
    return `n${index}["${label(id)}${caption && `<br>${caption}`}"]${state ? `:::${state}` : ""}`;
  };
  const states = new Set(nodes.flatMap(({ state }) => state ?? []));
  const lines = [
    ...nodes.map(box),
    ...nodes.flatMap(({ id, parent, depends_on, reviews }) => {
      // One edge for each pair: a later kind takes the place of an earlier one.
      const arrows = new Map([
        [fold(parent ?? ""), "-.->"],
        ...depends_on.map((needed) => [fold(needed), "-->"] as const),
        [fold(reviews ?? ""), "-- review -->"],
      ]);
      return [...arrows].flatMap(([from, arrow]) => edge(from, arrow, id));
    }),
    ...[...states].map((state) => `classDef ${state} fill:${COLOURS[state]},stroke:#57606a,color:#1f2328`),
  ];
  return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}

/** Anything that could be Mermaid or HTML becomes an entity. */
function label(text: string): string {
  return text.replace(/[^\p{L}\p{N} .-]/gu, (character) => `#${character.codePointAt(0)};`);
}
