// A YAML or HTML comment in mid-sentence may drop part of it.
//
// - task_summary: Count the # of repeated queries.
// + task_summary: "Count the # of repeated queries."

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "comment-ambiguous": ({ comment }: { comment: string }) => ({
    en: [
      `${quote(comment)} is read as a YAML comment, and does not reach the receiver.`,
      "If it is part of the text, quote the value. If not, put two spaces before the `#`.",
    ],
    zh: [
      `${quote(comment)} 被当作 YAML 注释，不会传给接收方。`,
      "如果它是正文的一部分，请给值加引号；否则请在 `#` 前留两个空格。",
    ],
  }),
  "comment-ambiguous/html": ({ comment }: { comment: string }) => ({
    en: [
      `${quote(comment)} is read as an HTML comment, so the sentence reaches the receiver without it.`,
      "If it is part of the text, put it in backticks. If not, move it to the end of the line.",
    ],
    zh: [
      `${quote(comment)} 被当作 HTML 注释，接收方看到的句子里不会有它。`,
      "如果它是正文的一部分，请用反引号括起来；否则请把它移到行尾。",
    ],
  }),
} satisfies Words;
