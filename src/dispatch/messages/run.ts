import { shellLine } from "../../text/terminal.js";
import { quote, quoteAll, type Text, t } from "../../text/text.js";

export const dispatchWords = {
  afterOutage: (id: string, idempotent: boolean): Text => {
    const retry = quote(shellLine(["handoff", "retry", id, "--force"]), 300);
    return idempotent
      ? t("No retry was spent, and a later run sends it again.", "没有消耗重试次数，之后的运行会再次发送。")
      : t(
          `Part of the work may be done, and the task is not idempotent. Look at the working tree, then run ${retry} or \`handoff resolve\`.`,
          `工作可能已完成一部分，而任务不是幂等的。请先查看工作区，再运行 ${retry} 或 \`handoff resolve\`。`,
        );
  },
  secretInPrompt: (credential: string): Text =>
    t(
      `The whole prompt holds what looks like a credential (${credential}). Remove it from the packet, its ancestors or its included files.`,
      `完整的提示词中疑似含有凭据（${credential}）。请从交接包、其上游或内联文件中删除。`,
    ),
  editedAfterSending: (ids: string[]): Text =>
    t(
      `Edited after going out: ${quoteAll(ids)}. The receiver has the earlier version; \`handoff retry\` sends the new one.`,
      `发出之后被修改：${quoteAll(ids, "、")}。接收方拿到的是修改前的版本；可用 \`handoff retry\` 发送新版本。`,
    ),
  unobserved: (cause: Text): Text =>
    t(
      `An issue or a pull request could not be looked up. ${cause.en}`,
      `无法查询某个 issue 或拉取请求。${cause.zh}`,
    ),
  needsTokenToSee: t(
    "Without `GITHUB_TOKEN` and `GITHUB_REPOSITORY`, a merge is known only once the Action has seen it.",
    "没有 `GITHUB_TOKEN` 和 `GITHUB_REPOSITORY` 时，只有 Action 看到合并之后这里才会知道。",
  ),
  notFollowedUp: (cause: Text): Text =>
    t(
      `The receipt is stored, but what it unblocks was not dispatched. ${cause.en}`,
      `回执已保存，但它解除阻塞的交接包未能分发。${cause.zh}`,
    ),
};
