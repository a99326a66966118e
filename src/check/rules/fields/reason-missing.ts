// A ruled-out item does not say why.
//
//   ## Ruled out
// - - Redis
// + - Redis — the hosts have no memory to spare.

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { isPlaceholder } from "../../../text/phrases.js";
import { quote, quoteWhole } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "error";
export const reliesOn = { "reason-missing": ["ruled_out"] };

export const words = {
  "reason-missing": ({ text }: { text: string }) => ({
    en: [
      `${quote(text)} is ruled out without a reason, so the next agent may try it again.`,
      `Write: ${quoteWhole(`- ${text} — <why it failed>`)}`,
    ],
    zh: [
      `${quote(text)} 被排除却没有写原因，下一个智能体可能会再试一次。`,
      `请写成：${quoteWhole(`- ${text}：<失败的原因>`)}`,
    ],
  }),
} satisfies Words;

export function find({ lists }: Packet): Fault[] {
  return lists.ruled_out.items
    .filter((item) => item.reason === undefined && !isPlaceholder(item.text))
    .map((item) => fault(item, { kind: "reason-missing", text: item.text }));
}
