import { Failure, quoteAll, t } from "../text/text.js";

export const workFailures = {
  collided: (paths: string[]): Failure =>
    new Failure(
      "edits-collide",
      t(
        `The edits collide with changes made meanwhile to ${quoteAll(paths)}, or with what git does not store there.`,
        `这些修改与 ${quoteAll(paths, "、")} 在此期间的改动冲突，或与其中 git 不保存的内容冲突。`,
      ),
    ),
  displaced: (paths: string[]): Failure =>
    new Failure(
      "edits-collide",
      t(
        `A merge that was cut off has been undone. Some of its files had been changed since, so their earlier versions are beside them: ${quoteAll(paths)}. Take what you need from those, and run the command again.`,
        `已撤销一次被中断的合并。其中有些文件后来又被改动，因此它们原先的版本放在旁边：${quoteAll(paths, "、")}。请从中取回所需内容，再重新运行命令。`,
      ),
    ),
};
