import { commandLine } from "../dispatch/messages/replies.js";
import type { Attempt } from "../ledger/record.js";
import { receiptText } from "../prompt/results.js";
import { codeSpan, fenced } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { escapeControls, shellLine } from "../text/terminal.js";
import { type Language, quote, t } from "../text/text.js";

const MAX_REPORT_LENGTH = 10_000;

const REPLY = t(
  "It goes no further until someone with write access replies, with their words in place of `TEXT`:",
  "在有写权限的人回复之前，它不会继续。请把 `TEXT` 换成你要说的话：",
);
const RUN = t(
  "It goes no further until someone acts. A reply here is not read until `handoff init --upgrade` has added its workflow. Use the form “Handoff manual”, or run:",
  "在有人处理之前它不会继续。在 `handoff init --upgrade` 添加相应的工作流之前，此处的回复不会被读取。请使用“Handoff manual”表单，或运行：",
);

/** The comment that calls a person to a blocked or failed attempt. `readsReplies`: a workflow acts on comments. */
export function noticeBlocks(
  id: string,
  attempt: Attempt,
  readsReplies: boolean,
  language: Language,
): string[] {
  const { number, state, to, receipt } = attempt;
  const isBlocked = state === "blocked";
  const headline = isBlocked
    ? t(`❓ ${quote(id)} is blocked`, `❓ ${quote(id)} 受阻`)
    : t(`❌ ${quote(id)} failed`, `❌ ${quote(id)} 失败`);
  const log = codeSpan(escapeControls(shellLine(["handoff", "log", id])));
  const report = receipt && escapeControls(maskSecrets(receiptText(receipt, language)));
  const lead = report
    ? t(`${quote(to)} reported on attempt ${number}:`, `${quote(to)} 第 ${number} 次尝试的报告：`)
    : t(
        `${quote(to)} left no valid receipt on attempt ${number}. ${log} has what it said.`,
        `${quote(to)} 的第 ${number} 次尝试没有留下有效回执。它的输出见 ${log}。`,
      );
  const rest = t(`The rest is in ${log}.`, `其余内容见 ${log}。`);
  const name = isBlocked ? "answer" : "retry";
  const command = readsReplies
    ? commandLine(name, id, "TEXT", attempt.reviews !== undefined)
    : escapeControls(shellLine(["handoff", name, id, ...(isBlocked ? [] : ["--note"]), "TEXT"]));
  return [
    `### ${headline[language]}`,
    lead[language],
    ...(report ? [fenced(report.slice(0, MAX_REPORT_LENGTH))] : []),
    ...(report && report.length > MAX_REPORT_LENGTH ? [rest[language]] : []),
    (readsReplies ? REPLY : RUN)[language],
    fenced(command),
  ];
}
