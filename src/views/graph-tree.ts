// The packets as a tree, for a person at a terminal.
import { fold } from "../packet/model.js";
import { align } from "../text/columns.js";
import { escapeForLog, type Paint } from "../text/terminal.js";
import { type Language, t } from "../text/text.js";
import { paintState } from "./board.js";
import type { GraphNode } from "./graph.js";

/** Deeper than this, a packet is not indented further, and names what it follows. */
const MAX_DEPTH = 12;

interface Row {
  node: GraphNode;
  /** What is drawn before its id, and before the ids of those below it. */
  branch: string;
  indent: string;
  depth: number;
}

/** Each packet stands once: under its last dependency, or else its parent. Its other links are named beside it. */
export function graphTree(nodes: GraphNode[], language: Language, paint: Paint): string {
  const rows = arrange(nodes);
  const cells = align(
    rows.map(({ node, branch }) => [branch + escapeForLog(node.id), escapeForLog(node.to)]),
  );
  const lines = rows.map(({ node, depth }, index) => {
    const { state, stale, parent, depends_on, reviews } = node;
    const drawn = depth > 0 && depth <= MAX_DEPTH ? findAbove(node) : undefined;
    const needed = depends_on.filter((id) => fold(id) !== drawn);
    const isParentShown = parent === undefined || depends_on.some((id) => fold(id) === fold(parent));
    const also = drawn === undefined ? t("after", "依赖") : t("also after", "还依赖");
    const notes = [
      stale && t("stale", "已过时"),
      reviews !== undefined && t(`reviews ${reviews}`, `评审 ${reviews}`),
      needed.length > 0 && t(`${also.en} ${needed.join(", ")}`, `${also.zh} ${needed.join("、")}`),
      !isParentShown && t(`inherits from ${parent}`, `继承自 ${parent}`),
    ].flatMap((note) => (note ? escapeForLog(note[language]) : []));
    const aside = notes.length > 0 ? paint("dim", `(${notes.join("; ")})`) : "";
    return [...(cells[index] ?? []), state ? paintState(state, language, paint) : "-", aside].join("  ");
  });
  return lines.map((line) => `${line.trimEnd()}\n`).join("");
}

function findAbove({ depends_on, parent, reviews }: GraphNode): string | undefined {
  const id = reviews ?? depends_on.at(-1) ?? parent;
  return id && fold(id);
}

/** In the order of drawing. A chain may be thousands long, so this does not recurse. */
function arrange(nodes: GraphNode[]): Row[] {
  const below = new Map<string | undefined, GraphNode[]>();
  for (const node of nodes) {
    const siblings = below.get(findAbove(node)) ?? [];
    below.set(findAbove(node), siblings);
    siblings.push(node);
  }
  const rows = new Map<GraphNode, Row>();
  // Packets that wait for each other in a cycle have no root, so any that is left over becomes one.
  for (const root of [...(below.get(undefined) ?? []), ...nodes]) {
    const pending: Row[] = rows.has(root) ? [] : [{ node: root, branch: "", indent: "", depth: 0 }];
    for (let row = pending.pop(); row; row = pending.pop()) {
      rows.set(row.node, row);
      const children = (below.get(fold(row.node.id)) ?? []).filter((node) => !rows.has(node));
      for (const [fromEnd, node] of children.reverse().entries()) {
        const [branch, line] = fromEnd === 0 ? ["└─ ", "   "] : ["├─ ", "│  "];
        const depth = row.depth + 1;
        pending.push(
          depth > MAX_DEPTH
            ? { node, depth, branch: `${row.indent}… `, indent: row.indent }
            : { node, depth, branch: row.indent + branch, indent: row.indent + line },
        );
      }
    }
  }
  return [...rows.values()];
}
