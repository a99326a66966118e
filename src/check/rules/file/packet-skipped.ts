// A file holds a contract but will never be sent: [its name](format.md#accepted-forms) is not a packet's, or a
// pull request changes `packets` and leaves it behind. Drafts and packets that have gone out are exempt.
//
// - @@ packets/_hotfix.md (added)
// + @@ packets/hotfix.md
//   task_summary: Raise the quota.

import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "packet-skipped/name": () => ({
    en: [
      "This file holds a contract but will never be sent: its name starts with `README`, or it or a folder above it starts with `_` or `.`.",
      "Rename it. To keep it unsent, write `draft: true`.",
    ],
    zh: [
      "此文件含有契约，却永远不会发出：它的名称以 `README` 开头，或它（或上级目录）的名称以 `_` 或 `.` 开头。",
      "请重命名。若本就不想发送，请写上 `draft: true`。",
    ],
  }),
  "packet-skipped/extension": () => ({
    en: [
      "This file holds a contract but will never be sent: its name does not end in `.md` or `.markdown`.",
      "Rename it. To keep it unsent, write `draft: true`.",
    ],
    zh: [
      "此文件含有契约，却永远不会发出：它的名称不以 `.md` 或 `.markdown` 结尾。",
      "请重命名。若本就不想发送，请写上 `draft: true`。",
    ],
  }),
  "packet-skipped/folder": ({ folder }: { folder: string }) => ({
    en: [
      `This packet has not gone out, and never will once the packets folder is ${quote(folder)}.`,
      "Move it there, or delete it.",
    ],
    zh: [
      `此交接包尚未发出；交接包目录改为 ${quote(folder)} 之后，它永远不会发出。`,
      "请把它移过去，或删除它。",
    ],
  }),
} satisfies Words;
