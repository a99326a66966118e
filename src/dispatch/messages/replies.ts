import { escapeControls } from "../../text/terminal.js";
import { Failure, plural, quote, quoteAll, type Text, t } from "../../text/text.js";

const refused = (code: string, en: string, zh: string): Failure => new Failure(code, t(en, zh), 1);

/** A comment that acts on a packet. On another packet's pull request, a bare word could as well begin the text. */
export function commandLine(name: string, id: string, rest = "", isElsewhere = false): string {
  const needsQuotes = /\s/.test(id) || (isElsewhere && /^\p{L}+$/u.test(id));
  return escapeControls(`/handoff ${name} ${needsQuotes ? `"${id}"` : id} ${rest}`.trimEnd());
}

const retryAdvice = (id: string, isComment: boolean): string =>
  quote(isComment ? commandLine("retry", id, "TEXT") : "handoff retry --note", 300);

/** Why an answer or a note was not stored. */
export const replyFailures = {
  blank: (): Failure =>
    new Failure(
      "usage",
      t("The text is blank. Write what the agent should know.", "内容为空。请写下智能体需要知道的事。"),
    ),
  tooLong: (limit: number): Failure =>
    refused(
      "reply-refused",
      `The text is over ${limit} characters, so nothing was stored. Merge it as a file, and name that.`,
      `内容超过 ${limit} 个字符，未保存。请把它作为文件合并，再注明文件名。`,
    ),
  secret: (kind: string): Failure =>
    refused(
      "reply-refused",
      `The text holds what looks like a credential (${kind}), so nothing was stored. Give it to the agent as a secret, and name that.`,
      `内容疑似含有凭据（${kind}），未保存。请把它作为密钥提供给智能体，再注明密钥名称。`,
    ),
  unsendable: (id: string, why: Text): Failure =>
    refused(
      "reply-refused",
      `With this text ${quote(id)} could not go out, so nothing was stored. ${why.en}`,
      `加上这段内容后 ${quote(id)} 将无法发出，未保存。${why.zh}`,
    ),
  unsent: (id: string): Failure =>
    refused(
      "not-dispatched",
      `${quote(id)} has not gone out, so there is nothing to reply to. Write this in the packet.`,
      `${quote(id)} 尚未发出，无从答复。请把这段内容写进交接包。`,
    ),
  notBlocked: (id: string, state: string, isComment: boolean): Failure =>
    refused(
      "not-blocked",
      `${quote(id)} is ${quote(state)}, so it has no open question. To send finished work back, use ${retryAdvice(id, isComment)}.`,
      `${quote(id)} 的状态是 ${quote(state)}，没有待回答的问题。要退回已结束的工作，请使用 ${retryAdvice(id, isComment)}。`,
    ),
  unsettled: (id: string, state: string): Failure =>
    refused(
      "attempt-open",
      `${quote(id)} is ${quote(state)}, so there is no result to send back. Wait for its receipt, or \`handoff resolve\` it first.`,
      `${quote(id)} 的状态是 ${quote(state)}，还没有可退回的结果。请等待回执，或先用 \`handoff resolve\` 了结。`,
    ),
  needsForce: (id: string, state: string): Failure =>
    refused(
      "needs-force",
      `${quote(id)} is not idempotent, and its last attempt (${quote(state)}) may still be at work. Once it has stopped, comment ${quote(commandLine("resolve", id, "failed"), 300)}, and then ask again.`,
      `${quote(id)} 不是幂等的，上一次尝试（${quote(state)}）可能仍在进行。确认它已停止后，请评论 ${quote(commandLine("resolve", id, "failed"), 300)}，然后再次提出。`,
    ),
  overtaken: (id: string, state: string): Failure =>
    refused(
      "request-overtaken",
      `${quote(id)} has moved on since this was written, and is now ${quote(state)}, so nothing was done. If it still applies, write it again.`,
      `写下这条内容之后 ${quote(id)} 已有变化，现在是 ${quote(state)}，因此未作处理。如仍然适用，请再写一次。`,
    ),
  cancelled: (id: string): Failure =>
    refused(
      "request-overtaken",
      `${quote(id)} is cancelled, so the review was not sent. To take the work up again, comment ${quote(commandLine("retry", id), 300)} with what to change.`,
      `${quote(id)} 已取消，评审未发出。要继续这项工作，请评论 ${quote(commandLine("retry", id), 300)} 并写明要改什么。`,
    ),
};

/** What came of a request. */
export const requestWords = {
  noReason: t("Cancelled.", "已取消。"),
  cancelledWith(ids: string[], reason: string | Text): Text {
    const { en, zh } = typeof reason === "string" ? t(reason, reason) : reason;
    return t(`With ${ids.join(", ")}: ${en}`, `随 ${ids.join("、")} 一并取消：${zh}`);
  },
  asked: (id: string, attempt: number): Text =>
    t(`${quote(id)} will go out as attempt ${attempt}.`, `${quote(id)} 将作为第 ${attempt} 次尝试发出。`),
  forLater: (id: string, state: string): Text =>
    t(
      `${quote(id)} is ${quote(state)}. This is stored, and sends the work back when that attempt ends.`,
      `${quote(id)} 的状态是 ${quote(state)}。内容已保存，该次尝试结束后会据此退回。`,
    ),
  threads: (sent: number, left: number): Text =>
    t(
      `The agent gets ${plural(sent, "thread")}.${left > 0 ? ` There was no room for ${left} more: resolve those that are done, and request changes again.` : ""}`,
      `智能体会收到 ${sent} 条讨论。${left > 0 ? `另有 ${left} 条放不下：请把已处理的标为已解决，再次请求修改。` : ""}`,
    ),
  masked: (kind: string): Text =>
    t(
      `The review holds what looks like a credential (${kind}). The agent gets it masked. Revoke it, and delete it from the comment.`,
      `评审疑似含有凭据（${kind}），发给智能体时已遮盖。请吊销它，并从评论中删除。`,
    ),
  liftsNothing: (path: string, constraint: string): Text => {
    const key = constraint.startsWith("must_not_edit: ") ? "must_not_edit" : "constraint";
    const waiver = quote(
      `waives: [{${key}: ${JSON.stringify(constraint.replace(/^must_not_edit: /, ""))}, reason: …}]`,
      2000,
    );
    return t(
      `A reply cannot lift a constraint, so the agent is still bound by ${quote(constraint)}. If you meant to lift it, add ${waiver} to ${quote(path, 300)}, merge that unless the packet is \`local_only\`, and retry.`,
      `答复不能解除约束，智能体仍须遵守 ${quote(constraint)}。如果确实要解除，请在 ${quote(path, 300)} 中加入 ${waiver}，合并（\`local_only\` 的交接包无需合并）后再重试。`,
    );
  },
  cancelled: (ids: string[], waiting: string[]): Text =>
    t(
      `Cancelled ${quoteAll(ids)}${waiting.length > 0 ? `, and what waited: ${quoteAll(waiting)}` : ""}.`,
      `已取消 ${quoteAll(ids, "、")}${waiting.length > 0 ? `，以及在等待的 ${quoteAll(waiting, "、")}` : ""}。`,
    ),
  finished: (id: string): Text =>
    t(
      `${quote(id)} is finished, so there is nothing to cancel. To withdraw its result, resolve it as \`cancelled\`.`,
      `${quote(id)} 已经完成，无需取消。要撤回它的结果，请用 resolve 把它设为 \`cancelled\`。`,
    ),
};

export function answerStored(id: string): Text {
  return t(`Stored the answer to ${quote(id)}.`, `已保存对 ${quote(id)} 的回答。`);
}
