// `id` is not the file's name.
//
// - id: quota
// + id: task

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "error";

export const words = {
  "id-mismatch": ({ written, id }: { written: string; id: string }) => ({
    en: [
      `\`id\` is ${quote(written)}, but a packet's id is its file name, ${quote(id)}.`,
      "Remove the key, or rename the file.",
    ],
    zh: [
      `\`id\` 写的是 ${quote(written)}，但交接包的 id 是它的文件名 ${quote(id)}。`,
      "请删除这个键，或重命名文件。",
    ],
  }),
} satisfies Words;
