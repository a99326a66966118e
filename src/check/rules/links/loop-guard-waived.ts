// A waiver restarts the chain's counts.
//
//   parent: plan
// - waives: [{ loop_guard: reset, reason: One more round was agreed. }]
//   @@ packets/plan.md

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "loop-guard-waived": ({ reason }: { reason: string }) => ({
    en: [
      `The loop guard starts counting again here, because: ${quote(reason)}.`,
      "Make sure that a person agrees the chain should go on.",
    ],
    zh: [`循环保护从这里重新计数，原因：${quote(reason)}。`, "请确认有人同意让链条继续。"],
  }),
} satisfies Words;

export function find({ contract, positions }: Packet): Fault[] {
  return contract.waives.flatMap(({ loop_guard, reason }, index) =>
    loop_guard && reason
      ? fault(positions[`waives.${index}`] ?? positions.waives, { kind: "loop-guard-waived", reason })
      : [],
  );
}
