import { Failure, quote, quoteAll, type Text, t } from "../text/text.js";

export const actionWords = {
  nothingToDo: (event: string): Text =>
    t(
      `This ${quote(event)} event needs no check and no dispatch.`,
      `此 ${quote(event)} 事件无需检查或分发。`,
    ),
  outdated: t(
    "The pull request has a newer head or is closed, so this run writes nothing to it.",
    "拉取请求已有更新的提交或已关闭，本次运行不会向它写入任何内容。",
  ),
  readOnly: t(
    "The token may not write to the pull request, as on a fork or without `pull-requests: write`. The annotations and the summary are the whole report.",
    "令牌无权写入拉取请求（来自复刻，或缺少 `pull-requests: write`）。完整报告见注解和摘要。",
  ),
  labelRefused: t(
    "The token may not set the label. Create the label once, or grant `issues: write`.",
    "令牌无权设置该标签。请先手动创建标签，或授予 `issues: write`。",
  ),
  notPosted: (cause: Text): Text =>
    t(
      `The pull request was not fully updated; the result stands. ${cause.en}`,
      `未能完整更新拉取请求，结果不受影响。${cause.zh}`,
    ),
  nobodyTold: (id: string, state: string): Text =>
    t(
      `${quote(id)} is ${quote(state)} and waits for a person, but has no pull request to say so on. Its report is in this run's summary.`,
      `${quote(id)} 的状态是 ${quote(state)}，需要有人处理，但找不到可以留言的拉取请求。其报告见本次运行的摘要。`,
    ),
  agentEnded: (outcome: string): Text =>
    t(`The agent's job ended with the result "${outcome}".`, `智能体的任务以 "${outcome}" 结束。`),
  noKey: t(
    "The agent's API key is empty. Add the secret that the receiver's workflow names, to the environment `handoff` or the repository.",
    "智能体的 API 密钥为空。请把接收工作流中指定的密钥添加到环境 `handoff` 或仓库中。",
  ),
  replaceKey: t("Replace the secret that the receiver's workflow names.", "请更换接收工作流中指定的密钥。"),
  setupFailed: (cause: Text): Text =>
    t(
      `The config's \`setup\` failed in the agent's job. Install what it needs in a step before \`render\`.\n${cause.en}`,
      `配置中的 \`setup\` 在智能体的任务中失败。请在 \`render\` 之前的步骤中安装它所需的工具。\n${cause.zh}`,
    ),
  failedEarly: t(
    "A step of the agent's job failed before the agent got its prompt. That job's log has the cause.",
    "智能体拿到提示词之前，它的任务中有一个步骤失败了。原因见该任务的日志。",
  ),
  notStarted: (id: string, cause: Text): Text =>
    t(
      `The agent did not start on ${quote(id)}, so no attempt was spent. Mend the cause, then start the workflow “Handoff dispatch”.\n${cause.en}`,
      `智能体没有开始处理 ${quote(id)}，因此没有消耗尝试次数。排除原因后，请启动“Handoff dispatch”工作流。\n${cause.zh}`,
    ),
  credentialLeftOut: (paths: string[]): Text =>
    t(
      `The edits leave out ${quoteAll(paths)}, in which the agent put what looks like a credential.`,
      `修改中不含 ${quoteAll(paths, "、")}，因为智能体在其中写入了疑似凭据的内容。`,
    ),
  largeLeftOut: (paths: string[], mebibytes: number): Text =>
    t(
      `The edits leave out ${quoteAll(paths)}, since a patch cannot carry a file of Git LFS, and GitHub takes none over ${mebibytes} MiB.`,
      `修改中不含 ${quoteAll(paths, "、")}，因为补丁无法携带 Git LFS 文件，GitHub 也不接受超过 ${mebibytes} MiB 的文件。`,
    ),
  afterLeftOut: t(
    "Copies are under `left-out/` in the run's artifact; a file with a credential is there only as masked text. Commit what the work needs, then `resolve --as done`.",
    "副本在本次运行构件的 `left-out/` 目录下；含凭据的文件只保留遮蔽后的文本。请提交工作所需的文件，然后 `resolve --as done`。",
  ),
  nestedLeftOut: (paths: string[]): Text =>
    t(
      `The edits leave out each git repository inside this one: ${quoteAll(paths)}.`,
      `修改中不含嵌套在本仓库内的 git 仓库：${quoteAll(paths, "、")}。`,
    ),
  runCancelled: t(
    "The run was cancelled, so the packet is not sent again until a person asks.",
    "运行已被取消，在有人要求之前不会再次发送该交接包。",
  ),
  unsaved: (branch: string, spare: string): Text =>
    t(
      `The edits have not reached a pull request. They are in the run's artifact and, if the push worked, on ${quote(branch)}, or on ${quote(spare)} if someone pushed a conflicting change meanwhile. The log of the job \`save\` has the cause. Re-run the failed jobs once it is mended.`,
      `修改没有进入拉取请求。它们保存在本次运行的构件中；如果推送成功，也在 ${quote(branch)} 上，若与他人同期的推送冲突则在 ${quote(spare)} 上。原因见 \`save\` 任务的日志。排除原因后，请重新运行失败的任务。`,
    ),
  logGuard: t(
    "(The line above is for the workflow's log, and no part of the task.)",
    "（上一行仅用于工作流日志，与任务无关。）",
  ),
  commitTitle: (id: string, attempt: number): Text =>
    t(`Handoff: ${id}, attempt ${attempt}`, `交接：${id}，第 ${attempt} 次尝试`),
  pullBody: (run: string): Text =>
    t(`An agent made these edits in this run: ${run}`, `这些修改由智能体在以下运行中完成：${run}`),
  noEdits: t("There are no edits to save.", "没有需要保存的修改。"),
  editsConflict: t(
    "The edits conflict with what the default branch has gained since. `/handoff retry` gives the agent the conflict to resolve.",
    "修改与默认分支此后的变更冲突。`/handoff retry` 会把冲突交给智能体解决。",
  ),
  unresolved: (paths: string[]): Text =>
    t(
      `The conflict with the default branch is not resolved: ${quoteAll(paths)} still has its markers.`,
      `与默认分支的冲突尚未解决：${quoteAll(paths, "、")} 中仍有冲突标记。`,
    ),
  cancelledFirst: (id: string): Text =>
    t(`${quote(id)} is cancelled, so there is nothing to do.`, `${quote(id)} 已取消，无需处理。`),
  keptOfCancelled: (id: string, branch: string): Text =>
    t(
      `${quote(id)} is cancelled, so no pull request is opened. Its edits are on ${quote(branch)}.`,
      `${quote(id)} 已取消，因此不会创建拉取请求。其修改保存在 ${quote(branch)} 上。`,
    ),
  keptApart: (branch: string): Text =>
    t(
      `This attempt may not change the packet's branch, so its edits are on ${quote(branch)}.`,
      `本次尝试不能改动交接包的分支，因此其修改保存在 ${quote(branch)} 上。`,
    ),
  closed: (id: string, branch: string): Text =>
    t(
      `${quote(id)} is cancelled, so this is closed. Its edits stay on ${quote(branch)}, and \`/handoff retry\` goes on from them.`,
      `${quote(id)} 已取消，因此关闭此拉取请求。修改仍保留在 ${quote(branch)} 上，\`/handoff retry\` 会从那里继续。`,
    ),
  movedOn: (commit: string): Text =>
    t(
      `The branch has moved on since ${quote(commit.slice(0, 12))}, the commit that was verified. Comment \`/handoff verify\` to verify it as it stands.`,
      `通过验证的是提交 ${quote(commit.slice(0, 12))}，此后分支已有变动。评论 \`/handoff verify\` 可按现状重新验证。`,
    ),
  nothingToVerify: t("The packet asks for no verification.", "该交接包不要求验证。"),
  cannotVerify: t(
    "The receiver's workflow does not verify: `report` needs `save-outcome`, `commit` and `verify-outcome`. Run `handoff init --upgrade`. Then `retry`, or check the work yourself and `resolve`.",
    "接收工作流没有执行验证：`report` 需要 `save-outcome`、`commit` 和 `verify-outcome`。请运行 `handoff init --upgrade`，然后 `retry`，或自行检查后 `resolve`。",
  ),
  jobEnded: (job: string, outcome: string): Text =>
    t(
      `The job ${quote(job)} ended with ${quote(outcome)}, and gave no result. See its log, then re-run the failed jobs.`,
      `任务 ${quote(job)} 以 ${quote(outcome)} 结束，且没有给出结果。请查看其日志，然后重新运行失败的任务。`,
    ),
  workShortened: t(
    "_Shortened to fit. `handoff log` shows everything._",
    "_内容过长，已省略一部分。`handoff log` 可显示全部。_",
  ),
  saved: (pull: number): Text =>
    t(`The edits are in pull request #${pull}.`, `修改已在拉取请求 #${pull} 中。`),
};

/** What `render` adds to the prompt. */
export const startWords = {
  title: t("## The working tree", "## 工作区"),
  continued: (base: string): Text =>
    t(
      `It has this task's branch as it stands, merged with the default branch: the earlier attempts' edits, and any that people have added. Keep what people added. \`git diff ${base}\` shows all of the work.`,
      `其中是本任务的分支现状，并已与默认分支合并：包括先前尝试的修改，以及他人添加的修改。请保留他人添加的内容。\`git diff ${base}\` 可显示全部工作。`,
    ),
  conflicts: (paths: string[]): Text =>
    t(
      `That merge conflicts in ${quoteAll(paths)}. Resolve it first: edit each file so that it keeps what both sides meant, and remove the conflict markers.`,
      `这次合并在 ${quoteAll(paths, "、")} 中有冲突。请先解决：编辑每个文件，保留双方的意图，并删除冲突标记。`,
    ),
  afresh: t(
    "It has the default branch alone. The earlier attempts' edits were merged, or their branch was deleted, so look at what is there before you rely on them.",
    "其中只有默认分支的内容。先前尝试的修改已被合并，或其分支已被删除，请先查看现状，不要假定它们存在。",
  ),
  toReview: (base: string): Text =>
    t(
      `It has the branch that you are to review. \`git diff ${base}\` shows its changes.`,
      `其中是需要你评审的分支。\`git diff ${base}\` 可显示它的修改。`,
    ),
};

const usage = (en: string, zh: string): Failure => new Failure("usage", t(en, zh));

export const actionFailures = {
  badInput: (name: string, found: string, choices: readonly string[]): Failure =>
    usage(
      `The input ${quote(name)} cannot be ${quote(found)}. Write one of ${quoteAll(choices)}.`,
      `输入 ${quote(name)} 不能是 ${quote(found)}。请写 ${quoteAll(choices, "、")} 之一。`,
    ),
  missingInput: (name: string): Failure =>
    usage(`This mode needs the input ${quote(name)}.`, `此模式需要输入 ${quote(name)}。`),
  notANumber: (name: string, found: string): Failure =>
    usage(
      `The input ${quote(name)} must be a number, not ${quote(found)}.`,
      `输入 ${quote(name)} 必须是数字，而不是 ${quote(found)}。`,
    ),
  notACommit: (found: string): Failure =>
    usage(
      `The input \`commit\` must be the whole hash that \`mode: save\` gave, not ${quote(found)}.`,
      `输入 \`commit\` 必须是 \`mode: save\` 给出的完整哈希，而不是 ${quote(found)}。`,
    ),
  unknownEvent: (event: string): Failure =>
    usage(
      `\`mode: auto\` does not know what to do on ${quote(event)}. Set \`mode\`.`,
      `\`mode: auto\` 不知道如何处理 ${quote(event)} 事件。请设置 \`mode\`。`,
    ),
  noPatch: (path: string): Failure =>
    usage(
      `There is no patch at ${quote(path, 300)}. Download the artifact that holds what \`mode: pack\` wrote.`,
      `${quote(path, 300)} 处没有补丁。请先下载包含 \`mode: pack\` 输出的构件。`,
    ),
  editsNotPushed: (error: string): Failure =>
    new Failure(
      "git-failed",
      t(
        `The edits could not be pushed: ${quote(error, 600)}. The job needs \`contents: write\`, and \`GITHUB_TOKEN\` can never change \`.github/workflows/\`. Re-run the job, or \`git apply\` the patch in the run's artifact.`,
        `无法推送修改：${quote(error, 600)}。该任务需要 \`contents: write\`，且 \`GITHUB_TOKEN\` 永远不能修改 \`.github/workflows/\`。请重新运行该任务，或用 \`git apply\` 应用本次运行构件中的补丁。`,
      ),
    ),
  branchMoved: (branch: string, spare: string): Failure =>
    new Failure(
      "git-failed",
      t(
        `The edits conflict with what was pushed to ${quote(branch)} while the agent worked, so they are on ${quote(spare)}. Merge that into the branch and re-run the job, or \`/handoff retry\`.`,
        `修改与智能体工作期间推送到 ${quote(branch)} 的内容冲突，因此保存在 ${quote(spare)} 上。请把它合并进该分支后重新运行此任务，或使用 \`/handoff retry\`。`,
      ),
    ),
  pullNotOpened: (branch: string, cause: Text): Failure =>
    new Failure(
      "github-failed",
      t(
        `The edits are on ${quote(branch)}, but have no pull request. ${cause.en} The job needs \`pull-requests: write\`, and “Allow GitHub Actions to create and approve pull requests” (Settings → Actions → General). Then re-run it.`,
        `修改已在 ${quote(branch)} 上，但没有拉取请求。${cause.zh}该任务需要 \`pull-requests: write\`，并须开启“Allow GitHub Actions to create and approve pull requests”（Settings → Actions → General）。之后请重新运行。`,
      ),
    ),
  rerun: (): Failure =>
    new Failure(
      "attempt-taken",
      t(
        "A re-run does not repeat `answer`, `retry` or `resolve`. Start a new run.",
        "重新运行不会重复执行 `answer`、`retry` 或 `resolve`。请发起新的运行。",
      ),
      1,
    ),
};
