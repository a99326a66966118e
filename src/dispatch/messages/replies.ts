import { Failure, quote, type Text, t } from "../../text/text.js";

const refused = (code: string, en: string, zh: string): Failure => new Failure(code, t(en, zh), 1);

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
  notBlocked: (id: string, state: string): Failure =>
    refused(
      "not-blocked",
      `${quote(id)} is ${quote(state)}, so it has no open question. To send finished work back, use \`handoff retry --note\`.`,
      `${quote(id)} 的状态是 ${quote(state)}，没有待回答的问题。要退回已结束的工作，请使用 \`handoff retry --note\`。`,
    ),
  unsettled: (id: string, state: string): Failure =>
    refused(
      "attempt-open",
      `${quote(id)} is ${quote(state)}, so there is no result to send back. Wait for its receipt, or \`handoff resolve\` it first.`,
      `${quote(id)} 的状态是 ${quote(state)}，还没有可退回的结果。请等待回执，或先用 \`handoff resolve\` 了结。`,
    ),
};

export function answerStored(id: string): Text {
  return t(`Stored the answer to ${quote(id)}.`, `已保存对 ${quote(id)} 的回答。`);
}
