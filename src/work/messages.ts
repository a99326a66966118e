import { Failure, quote, quoteAll, type Text, t } from "../text/text.js";

export const workWords = {
  notStarted: (why: Text): Text =>
    t(
      `The work was not started, because its folder could not be prepared. ${why.en}`,
      `无法准备工作目录，因此没有开始这项工作。${why.zh}`,
    ),
  stoppedEarly: (id: string): Text =>
    t(
      `An earlier run was stopped before the agent of ${quote(id)} started, so no attempt was spent.`,
      `之前的一次运行在 ${quote(id)} 的智能体启动前就被终止，因此没有消耗尝试次数。`,
    ),
  cutOff: t(
    "`handoff` was stopped while the agent worked, and the agent left no receipt. Part of the work may be done.",
    "`handoff` 在智能体工作期间被终止，智能体没有留下回执。工作可能已完成一部分。",
  ),
  leftInPlace: (id: string): Text =>
    t(
      `${quote(id)} was cut off. Whatever its agent changed is still in the working tree, and the next run records the attempt.`,
      `${quote(id)} 已被中断。它的智能体所做的修改仍在工作区中，下一次运行会记录这次尝试。`,
    ),
  copyGone: (folder: string): Text =>
    t(
      `The copy ${quote(folder, 500)} was deleted, with any edits in it.`,
      `副本 ${quote(folder, 500)} 已被删除，其中的修改也随之丢失。`,
    ),
  /** These two end a retry's prompt. */
  touched: (paths: string[]): Text =>
    t(
      `These files have changed since the earlier work on this task began, and hold what it left: ${quoteAll(paths)}.`,
      `自此任务先前的工作开始以来，以下文件已有改动，其中保留着它留下的内容：${quoteAll(paths, "、")}。`,
    ),
  partlyRestored: (patch: string): Text =>
    t(
      `Some files have changed since the earlier attempt, so its edits to them were left out. Make those again where they are still needed. Its whole patch is ${quote(patch, 500)}.`,
      `上一次尝试之后有些文件发生了变化，因此没有恢复对这些文件的修改。仍然需要的请重新修改。完整的补丁在 ${quote(patch, 500)}。`,
    ),
};

const refusal = (en: string, zh: string): Failure => new Failure("edits-not-applied", t(en, zh));

export const workFailures = {
  inSubmodule: (): Failure =>
    refusal(
      "The agent worked in a submodule, which a patch cannot hold.",
      "智能体修改了子模块，补丁无法保存这类修改。",
    ),
  outsideCheckout: (paths: string[]): Failure =>
    refusal(
      `Your sparse checkout leaves out ${quoteAll(paths)}. Widen it with \`git sparse-checkout add\` first.`,
      `你的稀疏检出不包含 ${quoteAll(paths, "、")}。请先用 \`git sparse-checkout add\` 扩大检出范围。`,
    ),
  oddName: (path: string): Failure =>
    refusal(`The name of ${quote(path)} is not UTF-8.`, `${quote(path)} 的文件名不是 UTF-8。`),
  undoesUncommitted: (paths: string[]): Failure =>
    refusal(
      `The agent left the commit that its copy began at, so its edits would undo your uncommitted work on ${quoteAll(paths)}.`,
      `智能体离开了副本起始的提交，它的修改会撤销你对 ${quoteAll(paths, "、")} 尚未提交的改动。`,
    ),
  unreadableRecord: (path: string): Failure =>
    new Failure(
      "work-unreadable",
      t(
        `${quote(path, 500)} is damaged, or a later release wrote it. Update \`handoff\`, or take what you need from that folder and delete it.`,
        `${quote(path, 500)} 已损坏，或由更新的版本写入。请升级 \`handoff\`，或从该目录取出所需内容后删除它。`,
      ),
    ),
  collided: (paths: string[]): Failure =>
    new Failure(
      "edits-not-applied",
      t(
        `The edits collide with changes made meanwhile to ${quoteAll(paths)}, or with what git does not store there.`,
        `这些修改与 ${quoteAll(paths, "、")} 在此期间的改动冲突，或与其中 git 不保存的内容冲突。`,
      ),
    ),
  displaced: (paths: string[]): Failure =>
    new Failure(
      "edits-not-applied",
      t(
        `A merge that was cut off has been undone. Some of its files had been changed since, so their earlier versions are beside them: ${quoteAll(paths)}. Take what you need from those, and run the command again.`,
        `已撤销一次被中断的合并。其中有些文件后来又被改动，因此它们原先的版本放在旁边：${quoteAll(paths, "、")}。请从中取回所需内容，再重新运行命令。`,
      ),
    ),
};
