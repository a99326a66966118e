// A key outside the contract, which nothing enforces. `title`, `tags`, `aliases`, `date`, `created`, `updated` and
// `x-*` pass silently.
//
// - priority: high
// + x-priority: high

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "key-unknown": ({ key }: { key: string }) => ({
    en: [
      `${quote(key)} is not part of the contract. It reaches the receiver as text, and nothing enforces it.`,
      `If that is what you meant, call it ${quote(`x-${key}`)}.`,
    ],
    zh: [
      `${quote(key)} 不属于契约。它会作为文字传给接收方，但不会被强制执行。`,
      `如果本意如此，请改名为 ${quote(`x-${key}`)}。`,
    ],
  }),
} satisfies Words;
