// A History section that `history_strategy: none` keeps from the receiver.
//
// - history_strategy: none
// + history_strategy: summary+pointer
//   ## History
//   - researcher: The cache is warm by noon.

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "history-unused": () => ({
    en: [
      "`history_strategy` is `none`, so this History never reaches the receiver.",
      "Write `history_strategy: summary+pointer`, or remove the section if the receiver needs none of it.",
    ],
    zh: [
      "`history_strategy` 是 `none`，这段历史不会传给接收方。",
      "请改为 `history_strategy: summary+pointer`；如果接收方完全不需要，也可以删除此节。",
    ],
  }),
} satisfies Words;

export function find({ contract, history }: Packet): Fault[] {
  return contract.history_strategy === "none" && history[0]
    ? [fault(history[0], { kind: "history-unused" })]
    : [];
}
