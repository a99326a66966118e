import { MAX_RECEIPT_BYTES } from "../../packet/receipt.js";
import { maskSecrets } from "../../text/secrets.js";
import { joinTexts, quote, quoteAll, type Text, t } from "../../text/text.js";
import { receiptWords } from "./lifecycle.js";

/** Masked before it is cut, so that no cut can leave half a credential. */
const quoteAnswer = (answer: string): string =>
  quote(maskSecrets(answer).slice(-MAX_RECEIPT_BYTES), MAX_RECEIPT_BYTES);

/** What a run knew about its sends when it could not read or write the ledger. */
export const unrecordedWords = {
  cutShort: (cause: Text): Text =>
    t(
      `The run stopped early. What it sent is recorded, and the next dispatch sends the rest. ${cause.en}`,
      `本次运行提前结束。已发出的都已记录，其余的由下次分发发送。${cause.zh}`,
    ),
  earlierSends: (ids: string[]): Text =>
    t(
      `Before that, this run sent and recorded ${quoteAll(ids)}.`,
      `在此之前，本次运行已发出并记录了 ${quoteAll(ids, "、")}。`,
    ),
  send: (id: string): Text =>
    t(
      `${quote(id)} may have gone out, but the ledger shows only its claim. Look at its receiver before any \`retry\`.`,
      `${quote(id)} 可能已经发出，但账本只记录了认领。执行 \`retry\` 之前请先查看接收方。`,
    ),
  refusal: (id: string, why: Text): Text =>
    t(
      `${quote(id)} did not go out, but its claim could not be released, so it needs \`handoff retry\`. ${why.en}`,
      `${quote(id)} 没有发出，但其认领未能释放，需要执行 \`handoff retry\`。${why.zh}`,
    ),
  kept: (id: string, answer: string): Text =>
    t(
      `The command for ${quote(id)} has run. Its answer is kept in this clone, and the next \`handoff dispatch\` here stores it: ${quoteAnswer(answer)}`,
      `${quote(id)} 的命令已运行。其回答已暂存在本克隆中，下次在此运行 \`handoff dispatch\` 时会存入账本：${quoteAnswer(answer)}`,
    ),
  storedAtLast: (id: string): Text =>
    t(
      `Stored the answer of ${quote(id)}, which an earlier run left in this clone.`,
      `已保存 ${quote(id)} 的回答，它是之前的一次运行留在本克隆中的。`,
    ),
  answer: (id: string, lease: string, answer: string, failure: string | undefined): Text => {
    const shown = quoteAnswer(answer);
    const ran = t(
      `The command for ${quote(id)} has run, but its answer could not be stored. This is the only copy: ${shown}`,
      `${quote(id)} 的命令已运行，但其回答未能保存。这是唯一的副本：${shown}`,
    );
    const next =
      failure === undefined
        ? receiptWords.reportWith(id, lease)
        : t(
            `It failed: ${quote(failure, 600)}. Settle it with \`handoff resolve\`.`,
            `命令失败：${quote(failure, 600)}。请用 \`handoff resolve\` 了结。`,
          );
    return joinTexts([ran, next]);
  },
};
