import { commandLine } from "../../dispatch/messages/replies.js";
import { fenced } from "../../text/markdown.js";
import { quote, quoteAll, type Text, t } from "../../text/text.js";

const USAGE = fenced(`/handoff answer [ID] TEXT
/handoff retry [ID] [TEXT]
/handoff cancel [ID…]
/handoff resolve [ID] done
/handoff verify [ID]`);

const example = (kind: string, id: string, rest = ""): string => quote(commandLine(kind, id, rest), 300);
const here = (ids: string[]): Text =>
  ids.length > 0
    ? t(` The packets here: ${quoteAll(ids)}.`, `这里的交接包：${quoteAll(ids, "、")}。`)
    : t(" This is not the pull request or issue of any packet.", "这里不是任何交接包的拉取请求或 issue。");
const AGAIN = t(
  "Write a new comment, since an edit is not read.",
  "请另发一条评论，编辑过的评论不会被读取。",
);

/** The replies to commands and reviews. */
export const commandWords = {
  byComment: t("Resolved by a comment.", "已通过评论了结。"),
  credential: (kind: string): Text =>
    t(
      `The comment holds what looks like a credential (${kind}), so nothing was stored or sent. Revoke it, and delete the comment. Give the agent a secret, and name that in a new comment.`,
      `评论疑似含有凭据（${kind}），未保存也未发送。请吊销该凭据并删除这条评论；把它作为密钥提供给智能体，再在新评论中注明密钥名称。`,
    ),
  several: t(
    "Nothing was done: write one command in each comment.",
    "未执行任何操作：每条评论只能写一条命令。",
  ),
  unknown: (name: string): Text =>
    t(
      `${quote(`/handoff ${name}`)} is not a command. ${AGAIN.en}\n\n${USAGE}`,
      `${quote(`/handoff ${name}`)} 不是有效的命令。${AGAIN.zh}\n\n${USAGE}`,
    ),
  unknownId: (word: string, kind: string, ids: string[]): Text =>
    t(
      `There is no packet ${quote(word)}, so nothing was done.${here(ids).en} Begin with the id, as in ${example(kind, ids[0] ?? "ID")}. ${AGAIN.en}`,
      `没有名为 ${quote(word)} 的交接包，未执行任何操作。${here(ids).zh}请先写 id，例如 ${example(kind, ids[0] ?? "ID")}。${AGAIN.zh}`,
    ),
  whichPacket: (kind: string, ids: string[]): Text =>
    t(
      `The command names no packet, so nothing was done.${here(ids).en} Begin with the id, as in ${example(kind, ids[0] ?? "ID")}.`,
      `命令没有指明交接包，未执行任何操作。${here(ids).zh}请先写 id，例如 ${example(kind, ids[0] ?? "ID")}。`,
    ),
  idOrText: (word: string, kind: string, local: string): Text =>
    t(
      `${quote(word)} may be another packet or the start of your text, so nothing was done. For that packet, put its id in backticks. For this one, begin with ${example(kind, local)}.`,
      `${quote(word)} 既可能是另一个交接包，也可能是正文的开头，未执行任何操作。指那个交接包时，请用反引号括起其 id；指这里的交接包时，请以 ${example(kind, local)} 开头。`,
    ),
  whichState: (id: string): Text =>
    t(
      `Nothing was done: give the state, as in ${example("resolve", id, "done")}. It may be \`done\`, \`failed\`, \`blocked\` or \`cancelled\`.`,
      `未执行任何操作：请写明状态，例如 ${example("resolve", id, "done")}。可选 \`done\`、\`failed\`、\`blocked\` 或 \`cancelled\`。`,
    ),
  noAnswer: (id: string): Text =>
    t(
      `The answer is missing. Write ${example("answer", id, "TEXT")}.`,
      `缺少回答的内容。请写 ${example("answer", id, "TEXT")}。`,
    ),
  placeholder: t(
    "Nothing was done: write the command again, with your own words in place of `TEXT`.",
    "未执行任何操作：请把 `TEXT` 换成你要说的话，再发一次。",
  ),
  noOptions: (option: string): Text =>
    t(
      `Nothing was done: a comment takes no option such as ${quote(option)}. To force a retry or change the agent, use the form “Handoff manual”.\n\n${USAGE}`,
      `未执行任何操作：评论中的命令不接受 ${quote(option)} 这类选项。要强制重试或更换智能体，请使用“Handoff manual”表单。\n\n${USAGE}`,
    ),
  sent: (agent: string): Text => t(`Sent to ${quote(agent)}.`, `已发给 ${quote(agent)}。`),
  notAWriter: (login: string): Text =>
    t(
      `${quote(login)} may not write to the repository, and so is ignored.`,
      `${quote(login)} 没有本仓库的写权限，因此被忽略。`,
    ),
  notOurs: t(
    "No packet's agent opened this pull request, so the review sends nothing back. To send a packet again, write `/handoff retry ID TEXT`.",
    "这个拉取请求不是任何交接包的智能体创建的，因此本次评审不会退回任何工作。要重新发送某个交接包，请写 `/handoff retry ID TEXT`。",
  ),
  notOpen: (id: string): Text =>
    t(
      `This pull request is no longer open: it was merged or closed, or its branch was deleted. So the review sends nothing back. For a revision, write ${example("retry", id, "TEXT")}.`,
      `这个拉取请求已合并、已关闭，或其分支已被删除，因此本次评审不会退回任何工作。需要修改时，请写 ${example("retry", id, "TEXT")}。`,
    ),
  nothingToVerify: (id: string): Text =>
    t(
      `${quote(id)} has nothing to verify. That takes a packet with checks or limits on its edits, an agent that reported \`done\`, and an open pull request.`,
      `${quote(id)} 没有可验证的内容。验证需要：交接包带有检查或修改范围限制、智能体已报告 \`done\`，且拉取请求未关闭。`,
    ),
  cannotVerify: t(
    "No workflow listens for `handoff-verify`, so the checks cannot run again. Run `handoff init --upgrade`.",
    "没有工作流监听 `handoff-verify`，无法重新运行检查。请运行 `handoff init --upgrade`。",
  ),
  verifying: (id: string, commit: string): Text =>
    t(
      `Verifying ${quote(id)} at ${quote(commit.slice(0, 12))}, with no agent. The result will be on its pull request.`,
      `正在验证 ${quote(id)} 的提交 ${quote(commit.slice(0, 12))}，不会启动智能体。结果将显示在它的拉取请求上。`,
    ),
  notStarted: (cause: Text): Text =>
    t(
      `The checks may not have started. If no result comes, write the command again. ${cause.en}`,
      `检查可能没有启动。如果一直没有结果，请重新写一次命令。${cause.zh}`,
    ),
  unread: (cause: Text): Text =>
    t(
      `Comments and reviews could not all be handled. A later dispatch looks for them again. ${cause.en}`,
      `未能处理完所有评论和评审，之后的分发会再次查找。${cause.zh}`,
    ),
};
