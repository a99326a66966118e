// A field is empty, so none looks like forgotten.
//
//   ## Ruled out
// + None.

import type { ListName } from "../../../packet/model.js";
import { fieldTitle } from "../../../packet/titles.js";
import type { Words } from "../rule.js";

export const level = "error";

export const words = {
  "field-empty": ({ field }: { field: ListName }) => ({
    en: [
      `The field ${fieldTitle(field).en} has no items, so the receiver cannot tell none from forgotten.`,
      "List them, or write `None`.",
    ],
    zh: [
      `字段「${fieldTitle(field).zh}」没有条目，接收方无法分辨是没有还是漏写。`,
      "请列出条目，没有则写 `无`。",
    ],
  }),
} satisfies Words;
