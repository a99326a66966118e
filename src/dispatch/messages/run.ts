import { shellLine } from "../../text/terminal.js";
import { quote, quoteAll, type Text, t } from "../../text/text.js";

export const dispatchWords = {
  afterOutage: (id: string, idempotent: boolean): Text => {
    const retry = quote(shellLine(["handoff", "retry", id, "--force"]), 300);
    return idempotent
      ? t("No retry was spent, and a later run sends it again.", "没有消耗重试次数，之后的运行会再次发送。")
      : t(
          `Part of the work may be done, and the task is not idempotent. Look at what it did, then run ${retry} or \`handoff resolve\`.`,
          `工作可能已完成一部分，而任务不是幂等的。请先查看它已做了什么，再运行 ${retry} 或 \`handoff resolve\`。`,
        );
  },
  doneButNotApplied: (id: string, why: Text | undefined): Text =>
    t(
      `Reported done, but the edits were not applied. ${why ? `${why.en} ` : ""}Retry ${quote(id)}, or merge them by hand and resolve it. The agent said:`,
      `报告为 done，但修改未能应用。${why?.zh ?? ""}请重试 ${quote(id)}，或手动合并后用 resolve 了结。智能体的说法：`,
    ),
  headIsBehind: (commit: string): Text =>
    t(
      `Its agent would work in this working tree, whose \`HEAD\` lacks the default branch's commit ${commit.slice(0, 12)}. Pull or merge the default branch, then try again. No attempt was spent.`,
      `它的智能体会在当前工作区中工作，但 \`HEAD\` 不包含默认分支的提交 ${commit.slice(0, 12)}。请先拉取或合并默认分支，然后再试。没有消耗尝试次数。`,
    ),
  changedSinceRun: (id: string, idempotent: boolean): Text => {
    const retry = quote(shellLine(["handoff", "retry", id, ...(idempotent ? [] : ["--force"])]), 300);
    const accept = quote(shellLine(["handoff", "resolve", id, "--as", "done", "--reason", "TEXT"]), 300);
    return t(
      `${quote(id)} has changed since it ran, so that result is for an earlier version. ${retry} runs this version, and ${accept} lets the result stand for it.`,
      `${quote(id)} 在运行之后有改动，以上结果对应的是之前的版本。${retry} 会运行当前版本，${accept} 则让该结果对当前版本生效。`,
    );
  },
  secretInPrompt: (credential: string): Text =>
    t(
      `The whole prompt holds what looks like a credential (${credential}). Remove it from the packet, its ancestors or its included files.`,
      `完整的提示词中疑似含有凭据（${credential}）。请从交接包、其上游或内联文件中删除。`,
    ),
  editedAfterSending: (ids: string[]): Text =>
    t(
      `Edited after going out: ${quoteAll(ids)}. The receiver has the earlier version; \`handoff retry\` sends the new one. Descendants not yet sent inherit from the new one.`,
      `发出之后被修改：${quoteAll(ids, "、")}。接收方拿到的是修改前的版本；可用 \`handoff retry\` 发送新版本。尚未发出的后代会继承新版本。`,
    ),
  unobserved: (cause: Text): Text =>
    t(
      `An issue or a pull request could not be reached. ${cause.en}`,
      `无法访问某个 issue 或拉取请求。${cause.zh}`,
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

/** Where the work of an attempt is, if not all of it is in the working tree. */
export function keptWords(
  id: string,
  { keptEdits, keptFiles }: { keptEdits?: string; keptFiles?: string },
): Text[] {
  const [packet, edits, files] = [quote(id), quote(keptEdits ?? "", 500), quote(keptFiles ?? "", 500)];
  const inPatch = t(
    `The edits of ${packet} are not in the working tree. They are kept in ${edits}, for a retry to start from, or for \`git apply --reject\` at the repository's root.`,
    `${packet} 的修改不在工作区中，已保存在 ${edits}。重试会从这些修改继续，也可以在仓库根目录用 \`git apply --reject\` 应用。`,
  );
  const inCopy = t(
    `The edits of ${packet} are still in its copy, ${edits}. Take what you need, then delete that folder.`,
    `${packet} 的修改仍在它的副本 ${edits} 中。取出所需内容后，请删除该目录。`,
  );
  const beside = t(
    `The agent of ${packet} also made files that are not in the working tree, such as ignored ones. They are kept in ${files}.`,
    `${packet} 的智能体还生成了一些不在工作区中的文件（例如被忽略的文件），已保存在 ${files}。`,
  );
  return [
    ...(keptEdits ? [keptEdits.endsWith(".patch") ? inPatch : inCopy] : []),
    ...(keptFiles ? [beside] : []),
  ];
}
