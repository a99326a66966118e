// `task_summary` has over 500 code points, after NFC.
//
//   task_summary: >
//     Measure how much search quota the cache saves.
// -   Last week we looked at the proxy log, and then at the billing export, and found that the two
// -   disagree, probably because the log is sampled, although nobody has confirmed the rate. After
// -   that we tried a longer TTL, which made news queries stale, so we went back to 15 minutes. The
// -   paid API must not be called during any of this, and the config should stay as it is. It may
// -   also be that queries which differ only in their locale share an entry, which would matter.

import { type Fault, fault } from "../../../packet/fault.js";
import { KEYS } from "../../../packet/keys.js";
import type { Packet } from "../../../packet/model.js";
import type { Words } from "../rule.js";

export const level = "error";

export const words = {
  "summary-too-long": ({ count, limit }: { count: number; limit: number }) => ({
    en: [
      `The task summary has ${count} characters; the limit is ${limit}.`,
      "Say what to do, and move the detail to the four fields.",
    ],
    zh: [`任务摘要有 ${count} 个字符，上限是 ${limit}。`, "只写要做什么，把细节移到四个字段里。"],
  }),
} satisfies Words;

export function find({ contract, positions }: Packet): Fault[] {
  const limit = KEYS.task_summary.maxLength;
  const count = [...contract.task_summary].length;
  return count > limit ? [fault(positions.task_summary, { kind: "summary-too-long", count, limit })] : [];
}
