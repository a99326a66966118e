import { Failure, q, quoteAll, type Text, t } from "./text.js";

export const actionWords = {
  nothingToDo: (event: string): Text =>
    t(`This ${q(event)} event needs no check and no dispatch.`, `此 ${q(event)} 事件无需检查或分发。`),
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
  agentEnded: (outcome: string): Text =>
    t(`The agent's job ended with the result "${outcome}".`, `智能体的任务以 "${outcome}" 结束。`),
  notFollowedUp: (cause: Text): Text =>
    t(
      `The receipt is stored, but what it unblocks was not dispatched. ${cause.en}`,
      `回执已保存，但它解除阻塞的交接包未能分发。${cause.zh}`,
    ),
};

const usage = (en: string, zh: string): Failure => new Failure("usage", t(en, zh));

export const actionFailures = {
  badInput: (name: string, found: string, choices: readonly string[]): Failure =>
    usage(
      `The input ${q(name)} cannot be ${q(found)}. Write one of ${quoteAll(choices)}.`,
      `输入 ${q(name)} 不能是 ${q(found)}。请写 ${quoteAll(choices, "、")} 之一。`,
    ),
  missingInput: (name: string): Failure =>
    usage(`This mode needs the input ${q(name)}.`, `此模式需要输入 ${q(name)}。`),
  notANumber: (name: string, found: string): Failure =>
    usage(
      `The input ${q(name)} must be a number, not ${q(found)}.`,
      `输入 ${q(name)} 必须是数字，而不是 ${q(found)}。`,
    ),
  unknownEvent: (event: string): Failure =>
    usage(
      `\`mode: auto\` does not know what to do on ${q(event)}. Set \`mode\`.`,
      `\`mode: auto\` 不知道如何处理 ${q(event)} 事件。请设置 \`mode\`。`,
    ),
  rerun: (): Failure =>
    new Failure(
      "attempt-taken",
      t(
        "A re-run does not repeat `retry` or `resolve`. Start a new run.",
        "重新运行不会重复执行 `retry` 或 `resolve`。请发起新的运行。",
      ),
      1,
    ),
};
