import type { ReceiptProblem } from "../../packet/receipt.js";
import { Failure, joinTexts, quote, quoteAll, type Text, t } from "../../text/text.js";
import { reportLine } from "./command-lines.js";

const refused = (code: string, en: string, zh: string): Failure => new Failure(code, t(en, zh), 1);

export const lifecycleFailures = {
  onlyInWorkingTree: (path: string): Failure =>
    refused(
      "not-dispatched",
      `Nothing was cancelled: ${quote(path, 300)} has not been run or merged. Delete it, or give it \`draft: true\`.`,
      `未取消任何交接包：${quote(path, 300)} 尚未运行，也未合并。请删除它，或加上 \`draft: true\`。`,
    ),
  neverSent: (id: string): Failure =>
    refused(
      "not-dispatched",
      `${quote(id)} has not gone out. \`handoff status\` says why.`,
      `${quote(id)} 尚未发出。原因见 \`handoff status\`。`,
    ),
  forged: (): Failure =>
    refused(
      "pointer-invalid",
      "The event's pointer matches no claim in the ledger, so there is no prompt. Only dispatch can send a packet.",
      "事件中的指针与账本中的任何认领都不符，因此没有提示词。只有 dispatch 才能发送交接包。",
    ),
  superseded: (id: string, attempt: number): Failure =>
    refused(
      "attempt-superseded",
      `Attempt ${attempt} of ${quote(id)} has been replaced by a later one, so there is no prompt.`,
      `${quote(id)} 的第 ${attempt} 次尝试已被后续尝试取代，因此没有提示词。`,
    ),
  taken: (id: string, state: string): Failure =>
    refused(
      "attempt-taken",
      `${quote(id)} was already received or settled (it is ${quote(state)}), so there is no second prompt. To run it again, use \`handoff retry\`.`,
      `${quote(id)} 已被领取或已了结（状态为 ${quote(state)}），不会再次给出提示词。若要重新执行，请使用 \`handoff retry\`。`,
    ),
  otherRun: (id: string): Failure =>
    refused(
      "attempt-taken",
      `This run attempt does not hold ${quote(id)}, so there is no prompt: a re-run could do the work twice. Use \`handoff retry\`.`,
      `本次运行并未持有 ${quote(id)}，因此没有提示词：重新运行可能把工作做两遍。请使用 \`handoff retry\`。`,
    ),
  unknownLease: (): Failure =>
    refused(
      "lease-invalid",
      "The lease belongs to no packet, so the receipt was not stored. Pass the lease that receive gave.",
      "此租约不属于任何交接包，回执未被保存。请传入 receive 给出的租约。",
    ),
  needsForce: (id: string, state: string): Failure =>
    refused(
      "needs-force",
      `${quote(id)} is not idempotent, and its last attempt (${quote(state)}) may have done some of the work. Check, then add \`--force\`.`,
      `${quote(id)} 不是幂等的，上一次尝试（${quote(state)}）可能已完成部分工作。请核实后加上 \`--force\`。`,
    ),
};

function problemText(problem: ReceiptProblem): Text {
  switch (problem.kind) {
    case "absent":
      return t(
        "There is no receipt. End the answer with one JSON object.",
        "没有回执。请在回复末尾给出一个 JSON 对象。",
      );
    case "garbled":
      return t(
        "It is not UTF-8, so its text is garbled. Save it as UTF-8; if the character U+FFFD is meant, write `\\ufffd`.",
        "回执不是 UTF-8 编码，文字已成乱码。请另存为 UTF-8；如果确实要写 U+FFFD 这个字符，请写成 `\\ufffd`。",
      );
    case "not-json": {
      const where = problem.detail && ` (${problem.detail})`;
      return t(
        `The answer holds no valid JSON object${where}. End the answer with one JSON object.`,
        `回复中没有有效的 JSON 对象${where}。请在回复末尾给出一个 JSON 对象。`,
      );
    }
    case "too-large":
      return t(
        `It is over ${problem.limit} bytes. Cite long output instead of pasting it.`,
        `回执超过了 ${problem.limit} 字节。长输出请引用，不要粘贴。`,
      );
    case "secret":
      return t(
        `It holds what looks like a credential (${problem.credential}). Remove and revoke it.`,
        `回执疑似含有凭据（${problem.credential}）。请删除并吊销。`,
      );
    case "key-missing":
      return t(`${quote(problem.key)} is missing.`, `缺少 ${quote(problem.key)}。`);
    case "key-unknown":
      return t(
        `${quote(problem.key)} is not a key of a receipt. Put it in \`summary\` or a list.`,
        `${quote(problem.key)} 不是回执的键。请写入 \`summary\` 或某个列表。`,
      );
    case "key-repeated":
      return t(
        `${quote(problem.key)} is given twice, so one value would be lost. Merge them.`,
        `${quote(problem.key)} 出现了两次，其中一个值会丢失。请合并。`,
      );
    case "blank":
      return t(
        `${quote(problem.key)} is blank or a placeholder. Fill it in.`,
        `${quote(problem.key)} 是空的或只是占位文字，请填写。`,
      );
    case "key-invalid": {
      const { key, found, choices } = problem;
      const hint =
        choices.length > 0
          ? t(`Write one of ${quoteAll(choices)}.`, `请写 ${quoteAll(choices, "、")} 之一。`)
          : t("See `handoff schema receipt`.", "请参阅 `handoff schema receipt`。");
      return t(
        `${quote(key)} cannot be ${quote(found)}. ${hint.en}`,
        `${quote(key)} 不能是 ${quote(found)}。${hint.zh}`,
      );
    }
    case "criterion-unknown":
      return t(
        `The packet has no criterion ${quote(problem.id)}.`,
        `交接包中没有验收标准 ${quote(problem.id)}。`,
      );
    case "criterion-repeated":
      return t(
        `Criterion ${quote(problem.id)} is answered twice.`,
        `验收标准 ${quote(problem.id)} 被回答了两次。`,
      );
    case "criterion-unanswered":
      return t(
        `The status is \`done\`, but criterion ${quote(problem.id)} is not answered.`,
        `状态是 \`done\`，但没有回答验收标准 ${quote(problem.id)}。`,
      );
    case "criterion-unmet":
      return t(
        `The status is \`done\`, but criterion ${quote(problem.id)} is not met. Report \`failed\` or \`blocked\`.`,
        `状态是 \`done\`，但验收标准 ${quote(problem.id)} 未满足。请报告 \`failed\` 或 \`blocked\`。`,
      );
  }
}

export const receiptWords = {
  reportWith: (id: string, lease: string, flags: string[] = []): Text => {
    const command = reportLine(id, lease, flags);
    return t(`When the work is over, run\n  ${command}`, `工作结束后请运行\n  ${command}`);
  },
  refused: (problems: ReceiptProblem[]): Text =>
    joinTexts(
      [
        t("The receipt was refused, and is kept in the log:", "回执被拒绝，已保存在日志中："),
        ...problems.map(problemText),
      ],
      "\n- ",
    ),
  commentRefused: (author: string, problems: ReceiptProblem[]): Text =>
    joinTexts(
      [
        t(
          `The receipt from ${quote(author)} was refused. Edit that comment, or post a corrected one:`,
          `${quote(author)} 的回执被拒绝。请编辑该评论，或另发一份更正后的回执：`,
        ),
        ...problems.slice(0, 50).map(problemText),
      ],
      "\n- ",
    ),
  late: (attempt: number, state: string): Text =>
    t(
      `The receipt for attempt ${attempt} is late: the packet has moved on and is ${quote(state)}. It is kept in the log; \`handoff resolve\` can act on it.`,
      `第 ${attempt} 次尝试的回执来晚了：交接包已变为 ${quote(state)}。回执已保存在日志中，可用 \`handoff resolve\` 处理。`,
    ),
  wrongLease: t(
    "The lease is not one that receive gave for this packet. The receipt is kept in the log, and changes nothing.",
    "此租约不是 receive 为这个交接包给出的。回执已保存在日志中，不会改变任何状态。",
  ),
  stored: (id: string, state: string): Text =>
    t(
      `Stored the receipt: ${quote(id)} is ${quote(state)}.`,
      `回执已保存：${quote(id)} 现在是 ${quote(state)}。`,
    ),
  received: (id: string, attempt: number): Text =>
    t(`Received attempt ${attempt} of ${quote(id)}.`, `已领取 ${quote(id)} 的第 ${attempt} 次尝试。`),
  resolved: (id: string, state: string): Text =>
    t(`${quote(id)} is now ${quote(state)}.`, `${quote(id)} 现在是 ${quote(state)}。`),
  resolvedWithKeptEdits: (place: string): Text =>
    t(
      `Its edits did not land, and are kept in ${quote(place, 500)}. Unless you have applied them, its dependants will start without them.`,
      `它的修改未能应用，保存在 ${quote(place, 500)}。如果你还没有应用这些修改，依赖它的交接包开始时就不会有它们。`,
    ),
};
