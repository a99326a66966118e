// A full packet lists more than 5 conclusions, or fewer than 3 with nothing upstream. `None` passes.
//
//   ## Conclusions
//   - The key is the query alone (`src/cache/key.ts:14`).
// + - Entries expire after 15 minutes (`config/cache.yml`).
// + - Misses cost one call each (#31).

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { isPlaceholder } from "../../../text/phrases.js";
import { linkedIds } from "../../learned.js";
import type { Words } from "../rule.js";

export const level = "warning";
export const reliesOn = { "conclusion-count": ["kind", "conclusions", "parent", "depends_on"] };

export const words = {
  "conclusion-count": ({ count }: { count: number }) => ({
    en: [
      `There ${count === 1 ? "is 1 conclusion" : `are ${count} conclusions`}; 3 to 5 is what a receiver uses best.`,
      count < 3 ? "Add what else you established, but do not pad." : "Keep those that the task needs.",
    ],
    zh: [
      `结论有 ${count} 条，3 到 5 条最便于接收方使用。`,
      count < 3 ? "如有其他已确认的事实请补充，但不要凑数。" : "请只保留任务需要的。",
    ],
  }),
} satisfies Words;

export function find(packet: Packet): Fault[] {
  const {
    contract,
    lists: { conclusions },
  } = packet;
  const count = conclusions.items.length;
  const isUnfinished = conclusions.items.some((item) => isPlaceholder(item.text));
  const judged = contract.kind === "full" && conclusions.state === "filled" && !isUnfinished;
  const least = linkedIds(packet).length > 0 ? 0 : 3;
  return judged && (count < least || count > 5)
    ? [fault(conclusions, { kind: "conclusion-count", count })]
    : [];
}
