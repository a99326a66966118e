import { Failure, quote, type Text, t } from "../../text/text.js";

export const worktreeWords = {
  notPrepared: (why: Text): Text =>
    t(
      `The work was not started, because its worktree could not be prepared. ${why.en}`,
      `无法准备 worktree，因此没有开始这项工作。${why.zh}`,
    ),
  stoppedEarly: (id: string): Text =>
    t(
      `An earlier run was stopped before the agent of ${quote(id)} started, so no attempt was spent.`,
      `之前的一次运行在 ${quote(id)} 的智能体启动前就被终止，因此没有消耗尝试次数。`,
    ),
  gone: (folder: string): Text =>
    t(
      `The worktree ${quote(folder, 500)} was deleted, with any edits in it.`,
      `worktree ${quote(folder, 500)} 已被删除，其中的修改也随之丢失。`,
    ),
  /** Ends a retry's prompt. */
  partlyRestored: (patch: string): Text =>
    t(
      `Some files have changed since the earlier attempt, so its edits to them were left out. Make those again where they are still needed. Its whole patch is ${quote(patch, 500)}.`,
      `上一次尝试之后有些文件发生了变化，因此没有恢复对这些文件的修改。仍然需要的请重新修改。完整的补丁在 ${quote(patch, 500)}。`,
    ),
};

export const worktreeFailures = {
  nestedWork: (): Failure =>
    new Failure(
      "git-failed",
      t(
        "The agent worked in a submodule or a nested repository, which a patch cannot hold.",
        "智能体修改了子模块或嵌套的仓库，补丁无法保存这类修改。",
      ),
    ),
};
