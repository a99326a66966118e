import { Failure, quote, type Text, t } from "../../text/text.js";

const refusal = (code: string, en: string, zh: string): Failure => new Failure(code, t(en, zh), 1);

export const runWords = {
  marked: (path: string): Text =>
    t(
      `Wrote \`local_only: true\` into ${quote(path)}, so that a merge does not send it again.`,
      `已在 ${quote(path)} 中写入 \`local_only: true\`，合并后不会再次发送。`,
    ),
  saved: (path: string): Text =>
    t(
      `Saved the packet as ${quote(path)}, with \`local_only: true\`.`,
      `已把交接包保存为 ${quote(path)}，并带有 \`local_only: true\`。`,
    ),
  adopted: (path: string, parent: string): Text =>
    t(
      `Wrote ${quote(`parent: ${parent}`)} into ${quote(path)}, since it is run from inside that packet's attempt.`,
      `已在 ${quote(path)} 中写入 ${quote(`parent: ${parent}`)}，因为它是在该交接包的尝试中运行的。`,
    ),
  stillRunning: (id: string): Text =>
    t(
      `${quote(id)} was not run again: its attempt has not ended. Run this again once it has, to see the result.`,
      `${quote(id)} 的尝试尚未结束，因此没有再次运行。结束后再运行此命令即可看到结果。`,
    ),
  notAgain: (id: string, retry: string): Text =>
    t(
      `${quote(id)} was not run again: that is its stored result. ${quote(retry, 200)} asks for another attempt.`,
      `${quote(id)} 没有再次运行，以上是已保存的结果。${quote(retry, 200)} 可再尝试一次。`,
    ),
};

export const runFailures = {
  alreadySent: (id: string): Failure =>
    refusal(
      "not-local",
      `Dispatch has sent ${quote(id)}, so running it here would do the work twice. See ${quote(`handoff status ${id}`)}; \`handoff retry\` sends it again.`,
      `${quote(id)} 已经分发过，在这里运行会重复执行。请查看 ${quote(`handoff status ${id}`)}；\`handoff retry\` 可再次发送。`,
    ),
  ranElsewhere: (id: string, result: string, branch: string): Failure =>
    refusal(
      "not-local",
      `${quote(id)} has run in another clone: ${quote(branch)} has its result, ${quote(result, 300)}. Pull or merge that branch first.`,
      `${quote(id)} 已在另一个克隆中运行过：${quote(branch)} 上有它的结果 ${quote(result, 300)}。请先拉取或合并该分支。`,
    ),
  maySend: (id: string, branch: string): Failure =>
    refusal(
      "not-local",
      `${quote(id)} is on ${quote(branch)}, from where it may reach dispatch, so running it here could do the work twice. Leave it to dispatch. Or add \`local_only: true\` to its front matter and commit that on that branch, push the branch if it was pushed before, and run it again.`,
      `${quote(id)} 已在 ${quote(branch)} 上，可能被分发，在这里运行会有重复执行的风险。请交给分发处理，或在它的前置元数据中加入 \`local_only: true\` 并提交到该分支（分支推送过的话请再次推送），然后重新运行。`,
    ),
  staged: (path: string): Failure =>
    refusal(
      "not-local",
      `${quote(path)} is staged without \`local_only: true\`, so the next commit could have it sent as well. Add that line to its front matter, \`git add\` the file, and run it again.`,
      `${quote(path)} 已暂存，但没有 \`local_only: true\`，下一次提交后可能会被再次发送。请在它的前置元数据中加入这一行，\`git add\` 该文件，然后重新运行。`,
    ),
  cannotWrite: (path: string, line: string): Failure =>
    refusal(
      "not-local",
      `To run here, ${quote(path)} needs ${quote(line)} in its front matter, and says otherwise or cannot be edited safely. Write that line yourself.`,
      `要在这里运行，${quote(path)} 的前置元数据中需要有 ${quote(line)}，但它写的不是这样，或无法安全修改。请手动写入这一行。`,
    ),
  otherParent: (id: string, caller: string): Failure =>
    refusal(
      "parent-differs",
      `${quote(id)} is run from inside ${quote(caller)}, but does not descend from it, so it would shed that packet's constraints. Write ${quote(`parent: ${caller}`)}.`,
      `${quote(id)} 是在 ${quote(caller)} 的尝试中运行的，却不是它的后代，会丢掉它的约束。请写 ${quote(`parent: ${caller}`)}。`,
    ),
  tooDeep: (limit: number): Failure =>
    refusal(
      "loop-guard",
      `Attempts are already nested ${limit} deep here, which is the most, so nothing was started. Do the work in this attempt, or report \`blocked\`.`,
      `此处的尝试已嵌套 ${limit} 层，达到上限，因此没有启动任何任务。请在当前尝试中完成工作，或报告 \`blocked\`。`,
    ),
  unknownCaller: (caller: string): Failure =>
    refusal(
      "parent-differs",
      `\`HANDOFF_ID\` says that this runs inside ${quote(caller)}, which is not in this working tree, so its constraints cannot be passed on. Bring that packet here.`,
      `\`HANDOFF_ID\` 表明当前处于 ${quote(caller)} 的尝试中，但工作区里没有它，无法传递它的约束。请先把该交接包放到这里。`,
    ),
  noProgram: (id: string, agent: string): Failure =>
    refusal(
      "no-program",
      `${quote(id)} is for ${quote(agent)}, which has no program on this machine. Address it to \`claude\` or \`codex\` (with \`--to\`, or \`to:\` in its file), or give the agent a \`preset\` or a \`command\` in the config. A session takes it for itself with \`handoff receive\`.`,
      `${quote(id)} 的接收方 ${quote(agent)} 在本机没有对应的程序。请把接收方改为 \`claude\` 或 \`codex\`（用 \`--to\`，或文件中的 \`to:\`），或在配置中为该智能体设置 \`preset\` 或 \`command\`。会话要亲自领取它，请用 \`handoff receive\`。`,
    ),
};
