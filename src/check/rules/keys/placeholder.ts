// A whole value, item or reason is template text: `TODO`, `TBD`, `<…>`, `待填`.
//
// - to: <the receiving agent>
// + to: codex

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  placeholder: ({ text }: { text: string }) => ({
    en: [
      `${quote(text)} is a placeholder, and would reach the receiver as it is.`,
      "Replace it with the real content, and leave no `<` and `>` around that.",
    ],
    zh: [`${quote(text)} 是占位文字，会被原样发给接收方。`, "请替换为真实内容，两侧不要保留 `<` 和 `>`。"],
  }),
} satisfies Words;
