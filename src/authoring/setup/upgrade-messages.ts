import { Failure, quote, quoteAll, type Text, t } from "../../text/text.js";

/** What `handoff init --upgrade` says that it did. */
export const upgradeWords = {
  replaced: (path: string): Text => t(`Replaced ${quote(path, 300)}.`, `已替换 ${quote(path, 300)}。`),
  foreign: (path: string): Text =>
    t(
      `Kept ${quote(path, 300)}, which \`handoff init\` did not write.`,
      `${quote(path, 300)} 不是 \`handoff init\` 写入的，保持不变。`,
    ),
  upToDate: t("Everything is up to date.", "所有文件都已是最新。"),
};

export const upgradeSteps = {
  review: t(
    "Read `git diff`, put back any edit of your own that it removes, and commit these files.",
    "查看 `git diff`，恢复其中被去掉的自定义修改，然后提交这些文件。",
  ),
  action: (references: string[]): Text =>
    t(
      `The workflows still run ${quoteAll(references)}. If that is older than this version, run \`handoff init --upgrade --action OWNER/REPO@REF\`.`,
      `工作流仍在使用 ${quoteAll(references, "、")}。如果它比当前版本旧，请运行 \`handoff init --upgrade --action OWNER/REPO@REF\`。`,
    ),
};

export const upgradeFailures = {
  notSetUp: (): Failure =>
    new Failure(
      "usage",
      t(
        "There is no workflow, hook or skill here that `handoff init` wrote, so there is nothing to upgrade. Run `handoff init`.",
        "这里没有 `handoff init` 写入的工作流、钩子或技能，因此无可升级。请运行 `handoff init`。",
      ),
    ),
  uncommitted: (paths: string[]): Failure =>
    new Failure(
      "uncommitted",
      t(
        `An upgrade would overwrite what is not committed in ${quoteAll(paths)}, so nothing was written. Commit, restore or delete that first.`,
        `升级会覆盖 ${quoteAll(paths, "、")} 中尚未提交的内容，因此未写入任何文件。请先提交、还原或删除。`,
      ),
      1,
    ),
  notAFile: (path: string): Failure =>
    new Failure(
      "unreadable",
      t(
        `${quote(path, 300)} is a link or a folder where a file is needed, so nothing was written. Move it away first.`,
        `${quote(path, 300)} 是符号链接或目录，而这里需要文件，未写入任何内容。请先把它移走。`,
      ),
      1,
    ),
};
