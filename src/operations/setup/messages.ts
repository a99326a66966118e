import { Failure, quote, quoteAll, type Text, t } from "../../text/text.js";

/** What `handoff init --upgrade` says that it did. */
export const upgradeWords = {
  replaced: (path: string): Text => t(`Upgraded ${quote(path, 300)}.`, `已升级 ${quote(path, 300)}。`),
  conflict: (path: string): Text =>
    t(
      `Left ${quote(path, 300)} as it is: the upgrade changes lines that you edited.`,
      `${quote(path, 300)} 保持不变：升级要改动的行你也修改过。`,
    ),
  foreign: (path: string): Text =>
    t(
      `Kept ${quote(path, 300)}, which \`handoff init\` did not write.`,
      `${quote(path, 300)} 不是 \`handoff init\` 写入的，保持不变。`,
    ),
  upToDate: t("Everything is up to date.", "所有文件都已是最新。"),
};

export const upgradeSteps = {
  review: t("Read `git diff`, and commit these files.", "查看 `git diff`，然后提交这些文件。"),
  conflicts: (paths: string[], suffix: string): Text =>
    t(
      `Beside ${quoteAll(paths)} is a file ending in \`${suffix}\`, with your edits and the upgrade. Settle its conflicts and move it over the original, or delete it to go without the upgrade.`,
      `${quoteAll(paths, "、")} 旁边有一个以 \`${suffix}\` 结尾的文件，包含你的修改和升级内容。请解决其中的冲突后用它覆盖原文件；如不需要这次升级，删除它即可。`,
    ),
  action: (reference: string): Text =>
    t(
      `The workflows still run ${quote(reference)}. If that is older than this version, run \`handoff init --upgrade --action OWNER/REPO@REF\`.`,
      `工作流仍在使用 ${quote(reference)}。如果它比当前版本旧，请运行 \`handoff init --upgrade --action OWNER/REPO@REF\`。`,
    ),
};

export const setupFailures = {
  older: (setUpBy: string, own: string): Failure =>
    new Failure(
      "setup-outdated",
      t(
        `This repository's workflows and Action are from handoff ${setUpBy}, and this is ${own}. They would pass over what is new, such as a limit in a packet. Run \`handoff init --upgrade\` and commit the result.`,
        `本仓库的工作流和 Action 来自 handoff ${setUpBy}，而当前版本是 ${own}。它们会忽略新增的内容，例如交接包里的限制。请运行 \`handoff init --upgrade\` 并提交结果。`,
      ),
    ),
  newer: (setUpBy: string, own: string): Failure =>
    new Failure(
      "program-outdated",
      t(
        `This repository was set up by handoff ${quote(setUpBy)}, and this is ${own}. Install that version or a later one.`,
        `本仓库由 handoff ${quote(setUpBy)} 设置，而当前版本是 ${own}。请安装该版本或更新的版本。`,
      ),
    ),
  damagedRecord: (path: string): Failure =>
    new Failure(
      "unreadable",
      t(
        `${quote(path)} is damaged, or has a merge conflict. Restore it from git, taking either side of a conflict.`,
        `${quote(path)} 已损坏或存在合并冲突。请从 git 还原；如有冲突，任取一方即可。`,
      ),
    ),
  flagNeeded: (flag: string): Failure =>
    new Failure(
      "usage",
      t(
        `These workflows were written with \`${flag}\`, by a version that did not record it. Run \`handoff init --upgrade\` with that option once.`,
        `这些工作流写入时用了 \`${flag}\`，而当时的版本没有记录它。请带上该选项运行一次 \`handoff init --upgrade\`。`,
      ),
    ),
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
