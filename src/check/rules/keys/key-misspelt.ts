// A near miss of a contract key, `status: draft`, or a key in the wrong place. Ignoring it could send work early.
//
// - drafts: true
// + draft: true

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "key-misspelt": ({ key, meant }: { key: string; meant: string }) => ({
    en: [
      `${quote(key)} looks like a slip for ${quote(meant)}, and as written would have no effect.`,
      `Write ${quote(meant)}.`,
    ],
    zh: [`${quote(key)} 像是 ${quote(meant)} 的笔误，照现在的写法不会生效。`, `请写成 ${quote(meant)}。`],
  }),
  "key-misspelt/misplaced": ({ key, parent }: { key: string; parent: string }) => ({
    en: [`${quote(key)} has no effect at the top level.`, `Indent it under ${quote(`${parent}:`)}.`],
    zh: [`${quote(key)} 写在顶层不会生效。`, `请把它缩进到 ${quote(`${parent}:`)} 之下。`],
  }),
  "key-misspelt/outside": ({ key }: { key: string }) => ({
    en: [
      `${quote(key)} is below the front matter, where it is only text and has no effect.`,
      "Move it above the closing `---`.",
    ],
    zh: [`${quote(key)} 写在了 front matter 之外，只是普通文字，不会生效。`, "请把它移到结尾的 `---` 之前。"],
  }),
} satisfies Words;
