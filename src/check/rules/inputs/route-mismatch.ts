// `route: dag` on an `open` task, or `task_type: chain` with no steps.
//
//   task_type: open
//   steps: [{ id: look, do: Look for patterns. }]
// - route: dag
// + route: prose

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import type { Words } from "../rule.js";

export const level = "warning";
export const reliesOn = { "route-mismatch/chain": ["steps"] };

export const words = {
  "route-mismatch/open": () => ({
    en: [
      "`route: dag` on an `open` task: a fixed graph hinders work that has to explore.",
      "Write `route: auto` or `route: prose`.",
    ],
    zh: [
      "`open` 任务使用了 `route: dag`：固定的步骤图会妨碍需要探索的工作。",
      "请改为 `route: auto` 或 `route: prose`。",
    ],
  }),
  "route-mismatch/chain": () => ({
    en: [
      "`task_type` is `chain`, but there are no `steps` to put in order.",
      "List the `steps`, or remove `task_type`.",
    ],
    zh: ["`task_type` 是 `chain`，却没有可排序的 `steps`。", "请列出 `steps`，或删除 `task_type`。"],
  }),
} satisfies Words;

export function find({ contract, positions }: Packet): Fault[] {
  const { route, task_type } = contract;
  if (route === "dag" && task_type === "open")
    return [fault(positions.route, { kind: "route-mismatch/open" })];
  // With `route: dag`, having no steps is already an error.
  const bare = task_type === "chain" && route !== "dag" && contract.steps.length === 0;
  return bare ? [fault(positions.task_type, { kind: "route-mismatch/chain" })] : [];
}
