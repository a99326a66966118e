// A light packet fills more than two of the four fields and `acceptance_criteria`.
//
//   @@ packets/task.md (whole file)
//   ---
//   { kind: light, from: reviewer, to: codex, task_summary: Correct the install guide. }
//   ---
//   - Constraints: Change no command.
//   - Acceptance criteria: Each command in the guide runs.
// - - To verify: Whether the README has the same slip.

import { type Fault, fault } from "../../../packet/fault.js";
import { LISTS, MAX_LIGHT_FIELDS, type Packet } from "../../../packet/model.js";
import { quoteAll } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "error";

export const words = {
  "light-too-heavy": ({ fields }: { fields: string[] }) => ({
    en: [
      `A light packet may carry two fields, and this one has ${quoteAll(fields)}.`,
      "Remove `kind: light` and complete the contract.",
    ],
    zh: [
      `轻量交接包最多带两个字段，这里却有 ${quoteAll(fields, "、")}。`,
      "请删除 `kind: light` 并补全契约。",
    ],
  }),
} satisfies Words;

export function find({ contract, lists, positions }: Packet): Fault[] {
  const fields = LISTS.filter((name) => lists[name].state === "filled");
  return contract.kind === "light" && fields.length > MAX_LIGHT_FIELDS
    ? [fault(positions.kind, { kind: "light-too-heavy", fields })]
    : [];
}
