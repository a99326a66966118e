// A field is a paragraph of three or more sentences, with no items.
//
//   ## Constraints
// - Use the replica. Leave the schema alone. Stop at midnight.
// + - Use the replica.
// + - Leave the schema alone.
// + - Stop at midnight.

import type { ListName } from "../../../packet/model.js";
import { fieldTitle } from "../../../packet/titles.js";
import type { Words } from "../rule.js";

export const level = "error";

export const words = {
  "field-narrative": ({ field, sentences }: { field: ListName; sentences: number }) => ({
    en: [
      `The field ${fieldTitle(field).en} is a paragraph of ${sentences} sentences, and prose is where constraints get lost.`,
      "Write one `- item` for each point.",
    ],
    zh: [
      `字段「${fieldTitle(field).zh}」写成了 ${sentences} 句话的段落，叙述中最容易丢失约束。`,
      "请每个要点写一条 `- 条目`。",
    ],
  }),
} satisfies Words;
