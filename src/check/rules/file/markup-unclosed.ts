// A code fence or HTML comment never ends.
//
//   ## Notes
// - <!-- ask about the locale
// + <!-- ask about the locale -->

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "markup-unclosed/fence": ({ marker }: { marker: string }) => ({
    en: [
      "This code fence is never closed, so it hides what follows.",
      `Close it with ${quote(marker)} on a line of its own, and indent every line up to there at least like this one.`,
    ],
    zh: [
      "这个代码围栏没有闭合，后面的内容都被遮住了。",
      `请另起一行写 ${quote(marker)}，并让其间各行的缩进不少于本行。`,
    ],
  }),
  "markup-unclosed/comment": () => ({
    en: ["This HTML comment is never closed, so all that follows would be left out.", "Close it with `-->`."],
    zh: ["这个 HTML 注释没有闭合，后面的内容都会被略去。", "请用 `-->` 闭合。"],
  }),
} satisfies Words;
