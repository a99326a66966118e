import { quote, type Text, t } from "../text/text.js";

export const targetWords = {
  noToken: t(
    "This target needs a GitHub token. Give the Action its `token`; for the CLI set `GITHUB_TOKEN` and `GITHUB_REPOSITORY`, and `GITHUB_API_URL` if `origin` is not on github.com.",
    "此目标需要 GitHub 令牌。请为 Action 提供 `token`；使用 CLI 时请设置 `GITHUB_TOKEN` 和 `GITHUB_REPOSITORY`；如果 `origin` 不在 github.com 上，还要设置 `GITHUB_API_URL`。",
  ),
  needsUserToken: t(
    "Copilot can be assigned only with a user's token, and this is an Actions or app token. Pass a personal access token as `token`.",
    "只有用户令牌才能指派 Copilot，而这是 Actions 或应用令牌。请把个人访问令牌作为 `token` 传入。",
  ),
  oversize: (size: number, limit: number): Text =>
    t(
      `The message is too large for its target: ${size}, where the limit is ${limit}. Set \`budget_tokens\`, or include fewer files.`,
      `消息大小为 ${size}，超过了目标的上限 ${limit}。请设置 \`budget_tokens\`，或少内联一些文件。`,
    ),
  refused: (cause: Text, permission: string | undefined): Text =>
    t(
      `${cause.en} Nothing went out, and the next run will try again.${permission ? ` Check that the job has ${quote(permission)} and that the target exists.` : ""}`,
      `${cause.zh}没有发出任何内容，下次运行会再试。${permission ? `请确认任务具有 ${quote(permission)} 权限，且目标存在。` : ""}`,
    ),
  inDoubt: (cause: Text): Text =>
    t(
      `${cause.en} It may have gone out all the same, so it is not sent again. If no receiver takes it, run \`handoff retry\`.`,
      `${cause.zh}它仍有可能已经发出，因此不会重发。如果没有接收方领取，请运行 \`handoff retry\`。`,
    ),
  notRunnable: (program: string, detail: string): Text =>
    t(
      `The command ${quote(program)} could not be started: ${quote(detail)}. Check the agent's \`command\`.`,
      `无法启动命令 ${quote(program)}：${quote(detail)}。请检查该智能体的 \`command\`。`,
    ),
  notInstalled: (title: string, detail: string, install: string): Text =>
    t(
      `${title} could not be started: ${quote(detail)}. Install it with \`${install}\`, or put it on \`PATH\`.`,
      `无法启动 ${title}：${quote(detail)}。请用 \`${install}\` 安装，或把它加入 \`PATH\`。`,
    ),
  presetRejected: (title: string, detail: string): Text =>
    t(
      `${title} did not start: ${quote(detail, 300)}. Check the agent's \`args\` and the program's own settings, or update the program.`,
      `${title} 未能启动：${quote(detail, 300)}。请检查该智能体的 \`args\` 和程序自身的设置，或升级该程序。`,
    ),
  noLogin: (title: string, detail: string, remedy: Text): Text =>
    t(
      `${title} has no valid login: ${quote(detail, 300)}. ${remedy.en}`,
      `${title} 没有有效的登录：${quote(detail, 300)}。${remedy.zh}`,
    ),
  noModel: (title: string, detail: string): Text =>
    t(
      `${title} could not find its model: ${quote(detail, 300)}. Check the agent's \`models\`.`,
      `${title} 找不到所用的模型：${quote(detail, 300)}。请检查该智能体的 \`models\`。`,
    ),
  outage: (title: string, detail: string): Text =>
    t(
      `${title} was stopped by a rate limit or an outage: ${quote(detail, 300)}.`,
      `${title} 因限流或服务中断而停止：${quote(detail, 300)}。`,
    ),
  died: (how: string): Text => t(`The agent ended with status ${how}.`, `智能体以状态 ${how} 结束。`),
  tooMuchOutput: (mebibytes: number): Text =>
    t(
      `The agent was ended after it printed more than ${mebibytes} MiB.`,
      `智能体的输出超过 ${mebibytes} MiB，已被终止。`,
    ),
  noRoomForAnswer: (detail: string): Text =>
    t(
      `The command was not started, since its answer could not be kept: ${quote(detail, 300)}. Check the free space and the folder's permissions.`,
      `命令未启动，因为无法暂存其回答：${quote(detail, 300)}。请检查剩余空间和目录权限。`,
    ),
  outboxUnwritable: (detail: string): Text =>
    t(
      `The outbox cannot be written: ${quote(detail, 300)}. Check the free space and the folder's permissions.`,
      `无法写入发件箱：${quote(detail, 300)}。请检查剩余空间和目录权限。`,
    ),
  issuePreamble: (path: string, to: string): Text =>
    t(
      `A handoff for ${quote(to)}, from ${quote(path, 300)}. Post the receipt as a comment; the last one from an assignee or someone with write access counts. Without a receipt, closing this issue as completed means done. Closing it as not planned cancels the work.`,
      `交给 ${quote(to)} 的任务，来自 ${quote(path, 300)}。请把回执作为评论发在这里；以被指派者或有写权限的人发的最后一份为准。没有回执时，以 completed 关闭此 issue 即表示完成。以 not planned 关闭则取消这项工作。`,
    ),
};
