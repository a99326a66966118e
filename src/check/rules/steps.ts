import { type Fault, fault, type Position } from "../../packet/fault.js";
import type { Packet } from "../../packet/model.js";
import { Cycles } from "../cycles.js";

export function stepsInvalid({ contract: { steps, route }, positions }: Packet): Fault[] {
  if (steps.length === 0)
    return route === "dag" ? [fault(positions.route, { kind: "step-invalid/none" })] : [];
  const needs = new Map(steps.map((step) => [step.id, step.depends_on]));
  const cycles = new Cycles((id) => needs.get(id) ?? []);
  const seen = new Set<string>();
  const inCycle = new Set<string>();
  const faults: Fault[] = [];

  for (const [index, { id, depends_on }] of steps.entries()) {
    const where: Position | undefined = positions[`steps.${index}`] ?? positions.steps;
    if (seen.has(id)) faults.push(fault(where, { kind: "step-invalid/repeated", id }));
    seen.add(id);
    for (const other of depends_on) {
      if (!needs.has(other)) faults.push(fault(where, { kind: "step-invalid/unknown", id, needs: other }));
    }
    const cycle = inCycle.has(id) ? undefined : cycles.through(id);
    if (cycle) faults.push(fault(where, { kind: "dependency-cycle", among: "steps", cycle }));
    for (const member of cycle ?? []) inCycle.add(member);
  }
  return faults;
}
