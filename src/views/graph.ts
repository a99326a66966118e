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

/** A Mermaid flowchart: a solid edge for `depends_on`, a dotted one for `parent`. */
export function mermaid(nodes: GraphNode[]): string {
  const names = new Map(nodes.map((node, index) => [fold(node.id), `n${index}`]));
  const edge = (from: string | undefined, arrow: string, to: string): string[] => {
    const start = names.get(fold(from ?? ""));
    return start ? [`${start} ${arrow} ${names.get(fold(to))}`] : [];
  };
  const box = ({ id, to, state, stale }: GraphNode, index: number): string => {
    const caption = [label(to), state, stale && "stale"].filter(Boolean).join(" · ");
    return `n${index}["${label(id)}${caption && `<br>${caption}`}"]${state ? `:::${state}` : ""}`;
  };
  const states = new Set(nodes.flatMap(({ state }) => state ?? []));
  const lines = [
    ...nodes.map(box),
    ...nodes.flatMap(({ id, parent, depends_on }) => [
      ...depends_on.flatMap((needed) => edge(needed, "-->", id)),
      ...edge(parent, "-.->", id),
    ]),
    ...[...states].map((state) => `classDef ${state} fill:${COLOURS[state]},stroke:#57606a,color:#1f2328`),
  ];
  return ["flowchart LR", ...lines.map((line) => `  ${line}`)].join("\n");
}

/** Anything that could be Mermaid or HTML becomes an entity. */
function label(text: string): string {
  return text.replace(/[^\p{L}\p{N} .-]/gu, (character) => `#${character.codePointAt(0)};`);
}
