import type { Contract, Step } from "../packet/contract.js";

export type Format = "dag" | "prose";
export type Protocol = "single" | "pipeline" | "parallel" | "debate";

export interface Route {
  format: Format;
  formatReason: "pinned" | "open" | "dependent" | "independent" | "no-steps";
  protocol: Protocol;
  protocolReason: "verifiable" | "parts" | "chain" | "default";
}

const LONG_CHAIN = 4;
const MANY_PARTS = 3;

/** A rule and not a model call, so that the prompt a reviewer previews is the prompt that is sent. */
export function chooseRoute(contract: Contract): Route {
  return { ...chooseFormat(contract), ...chooseProtocol(contract) };
}

function chooseFormat({ route, steps, task_type }: Contract): Pick<Route, "format" | "formatReason"> {
  if (route !== "auto") return { format: route, formatReason: "pinned" };
  if (task_type === "open") return { format: "prose", formatReason: "open" };
  if (steps.some((step) => step.depends_on.length > 0)) return { format: "dag", formatReason: "dependent" };
  return { format: "prose", formatReason: steps.length > 0 ? "independent" : "no-steps" };
}

function chooseProtocol({ steps, task_type }: Contract): Pick<Route, "protocol" | "protocolReason"> {
  const stages = groupIntoStages(steps).length;
  const type =
    task_type ??
    (stages >= LONG_CHAIN ? "chain" : stages === 1 && steps.length >= MANY_PARTS ? "parallel" : "open");
  if (type === "verifiable") return { protocol: "debate", protocolReason: "verifiable" };
  if (type === "parallel") return { protocol: "parallel", protocolReason: "parts" };
  if (type === "chain") return { protocol: "pipeline", protocolReason: "chain" };
  return { protocol: "single", protocolReason: "default" };
}

/** Steps in dependency order: each stage needs only earlier ones. Steps in a cycle come last, together. */
export function groupIntoStages(steps: Step[]): Step[][] {
  const stages: Step[][] = [];
  let left = steps;
  while (left.length > 0) {
    const pending = new Set(left.map((step) => step.id));
    const isReady = (step: Step): boolean => !step.depends_on.some((id) => pending.has(id));
    if (!left.some(isReady)) return [...stages, left];
    stages.push(left.filter(isReady));
    left = left.filter((step) => !isReady(step));
  }
  return stages;
}
