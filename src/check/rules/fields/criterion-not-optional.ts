// Some criteria are titled as optional, but all are mandatory.
//
//   ## Done when
//   - The report is merged.
// - ### Nice to have
// + ## Nice to have
//   - It has a chart.

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "criterion-not-optional": ({ title }: { title: string }) => ({
    en: [
      `${quote(title)} stands among the acceptance criteria, and every criterion is mandatory.`,
      "Move what is optional to a section of its own, such as `## Nice to have`.",
    ],
    zh: [
      `${quote(title)} 位于验收标准之中，而每一条标准都必须满足。`,
      "请把可选的内容移到单独的一节，例如 `## 加分项`。",
    ],
  }),
} satisfies Words;

const OPTIONAL =
  /^[^\p{L}]*(?:nice.to.haves?|optional|stretch|bonus|could.have|if time|可[选選]|加分|锦上添花|非必[须需])/iu;

export function find({ lists }: Packet): Fault[] {
  const { notes, items } = lists.acceptance_criteria;
  return [...notes, ...items.filter(({ text }) => text.includes("\n"))]
    .filter(({ text, line }) => OPTIONAL.test(text) && items.some((item) => item.line >= line))
    .map((note) => fault(note, { kind: "criterion-not-optional", title: note.text.split("\n")[0] ?? "" }));
}
