// A step id is repeated, a step depends on an unknown one, or `route: dag` has no steps.
//
//   steps:
//     - { id: replay, do: Replay the queries. }
// -   - { id: count, do: Count the calls., depends_on: [play] }
// +   - { id: count, do: Count the calls., depends_on: [replay] }

import { type Fault, fault, type Position } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { quote } from "../../../text/text.js";
import { Cycles } from "../../cycles.js";
import type { Words } from "../rule.js";

export const level = "fixed";
export const reliesOn = { "step-invalid/none": ["steps"] };

export const words = {
  "step-invalid/repeated": ({ id }: { id: string }) => ({
    en: [`Two steps have the id ${quote(id)}, so a dependency on it is ambiguous.`, "Rename one."],
    zh: [`有两个步骤的 id 都是 ${quote(id)}，对它的依赖不明确。`, "请重命名其中一个。"],
  }),
  "step-invalid/unknown": ({ id, needs }: { id: string; needs: string }) => ({
    en: [
      `The step ${quote(id)} depends on ${quote(needs)}, which is not a step.`,
      "Correct the id, or add that step.",
    ],
    zh: [`步骤 ${quote(id)} 依赖 ${quote(needs)}，但没有这个步骤。`, "请更正 id，或添加该步骤。"],
  }),
  "step-invalid/none": () => ({
    en: ["`route: dag` has no `steps` to draw.", "List the `steps`, or remove `route`."],
    zh: ["`route: dag` 没有对应的 `steps`。", "请列出 `steps`，或删除 `route`。"],
  }),
} satisfies Words;

export function find({ contract: { steps, route }, positions }: Packet): Fault[] {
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
