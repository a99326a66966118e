// A contract key in the body or a `yaml` fence has no effect.
//
// + budget_tokens: 4000
// - ## Notes
// - budget_tokens: 4000

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "key-in-body": ({ key }: { key: string }) => ({
    en: [
      `${quote(key)} is in the body, where it is only text and has no effect.`,
      "Move it into the front matter. If it is an example, fence it as `text`.",
    ],
    zh: [
      `${quote(key)} 写在了正文里，只是普通文字，不会生效。`,
      "请把它移到 front matter 中。如果只是示例，请放进 `text` 代码块。",
    ],
  }),
} satisfies Words;
