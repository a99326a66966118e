/** Finds cycles in a graph whose edges are loaded on demand. */
export class Cycles {
  /** Whether a cycle can be reached from a node. Cached, so that a long chain does not take quadratic time. */
  private readonly reachesCycle = new Map<string, boolean>();

  constructor(private readonly next: (node: string) => string[]) {}

  /** The shortest cycle through `start`, which it names first and last. */
  through(start: string): string[] | undefined {
    if (!this.explore(start)) return undefined;
    const cameFrom = new Map<string, string>();
    const queue = [start];
    for (const node of queue) {
      for (const next of this.next(node)) {
        if (cameFrom.has(next) || !this.reachesCycle.get(next)) continue;
        cameFrom.set(next, node);
        queue.push(next);
      }
      if (cameFrom.has(start)) break;
    }
    if (!cameFrom.has(start)) return undefined;
    const cycle = [start];
    do cycle.push(cameFrom.get(cycle.at(-1) as string) as string);
    while (cycle.at(-1) !== start);
    return cycle.reverse();
  }

  /** Depth first, without recursion. A node counts as reaching a cycle while it is on the path. */
  private explore(start: string): boolean {
    const path: { node: string; unvisited: string[] }[] = [];
    const enter = (node: string): void => {
      if (this.reachesCycle.has(node)) return;
      this.reachesCycle.set(node, true);
      path.push({ node, unvisited: [...this.next(node)] });
    };
    enter(start);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = top.unvisited.pop();
      if (next !== undefined) {
        enter(next);
        continue;
      }
      this.reachesCycle.set(
        top.node,
        this.next(top.node).some((node) => this.reachesCycle.get(node)),
      );
      path.pop();
    }
    return this.reachesCycle.get(start) ?? false;
  }
}
