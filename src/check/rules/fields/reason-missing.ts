// A ruled-out item does not say why.
//
//   ## Ruled out
// - - Redis
// + - Redis — the hosts have no memory to spare.

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { isPlaceholder } from "../../../text/phrases.js";
import { maskSecrets } from "../../../text/secrets.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "error";
export const reliesOn = { "reason-missing": ["ruled_out"] };

/** Masked first, since half a credential is no longer recognised as one. */
function excerpt(text: string): string {
  return [...maskSecrets(text)].slice(0, 60).join("");
}

export const words = {
  "reason-missing": ({ text }: { text: string }) => ({
    en: [
      `${quote(text)} is ruled out without a reason, so the next agent may try it again.`,
      `Write: ${quote(`- ${excerpt(text)} — <why it failed>`)}`,
    ],
    zh: [
      `${quote(text)} 被排除却没有写原因，下一个智能体可能会再试一次。`,
      `请写成：${quote(`- ${excerpt(text)}：<失败的原因>`)}`,
    ],
  }),
} satisfies Words;

export function find({ lists }: Packet): Fault[] {
  return lists.ruled_out.items
    .filter((item) => item.reason === undefined && !isPlaceholder(item.text))
    .map((item) => fault(item, { kind: "reason-missing", text: item.text }));
}
