// Any other edit, or a rename, of a sent packet. Merging sends nothing. A copy with the same receiver and task is
// warned of too, but does go out, even under `strict`.
//
//   @@ packets/task.md (already sent)
// - timeout: 2h
// + @@ packets/second-pass.md
// + task_summary: Measure the saving again, with more time.
// + timeout: 2h

import { shellLine } from "../../../text/terminal.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";

export const level = "warning";

export const words = {
  "already-dispatched/edited": ({ id, state }: { id: string; state: string }) => ({
    en: [
      `This packet has gone out and is ${quote(state)}. Merging this edit will not send it again.`,
      `To send the new version, run ${quote(shellLine(["handoff", "retry", id]))} after the merge.`,
    ],
    zh: [
      `此交接包已发出，当前状态是 ${quote(state)}。合并这次修改不会重新发送。`,
      `若要发送新版本，请在合并后运行 ${quote(shellLine(["handoff", "retry", id]))}。`,
    ],
  }),
  "already-dispatched/copied": ({ original }: { original: string }) => ({
    en: [
      `This has the receiver and task of ${quote(original)}, which has gone out. Merging it sends the work a second time.`,
      "If that is not meant, remove this file. To rename a packet, remove the old file in the same change.",
    ],
    zh: [
      `它的接收方和任务与已发出的 ${quote(original)} 相同。合并后同一项工作会再发送一次。`,
      "如果并非有意，请删除此文件。若要给交接包改名，请在同一次改动中删除旧文件。",
    ],
  }),
  "already-dispatched/renamed": ({ id, earlier }: { id: string; earlier: string }) => ({
    en: [
      `This looks like a rename of ${quote(earlier)}, which has gone out. It will be held, and not sent again.`,
      `Keep the old file name, or run ${quote(shellLine(["handoff", "retry", id]))} after the merge to send it.`,
    ],
    zh: [
      `这像是已发出的 ${quote(earlier)} 改了名。它会被暂扣，不会再次发送。`,
      `请保留原文件名，或在合并后运行 ${quote(shellLine(["handoff", "retry", id]))} 来发送。`,
    ],
  }),
} satisfies Words;
