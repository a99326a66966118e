import type { Attempt } from "../ledger/record.js";
import { receiptText } from "../prompt/results.js";
import { codeSpan, fenced } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { escapeControls, shellLine } from "../text/terminal.js";
import { type Language, quote, type Text, t } from "../text/text.js";

const MAX_REPORT_LENGTH = 10_000;

/** The comment that calls a person to a blocked or failed attempt. `form` links to the manual workflow. */
export function noticeBlocks(
  id: string,
  attempt: Attempt,
  form: string | undefined,
  language: Language,
): string[] {
  const { number, state, to, receipt, idempotent } = attempt;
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
  const command = isBlocked
    ? ["answer", id, "TEXT"]
    : ["retry", id, "--note", "TEXT", ...(idempotent ? [] : ["--force"])];
  return [
    `### ${headline[language]}`,
    lead[language],
    ...(report ? [fenced(report.slice(0, MAX_REPORT_LENGTH))] : []),
    ...(report && report.length > MAX_REPORT_LENGTH ? [rest[language]] : []),
    nextStep(isBlocked ? "answer" : "retry", form)[language],
    fenced(escapeControls(shellLine(["handoff", ...command])), "sh"),
  ];
}

function nextStep(mode: string, form: string | undefined): Text {
  const waits = t(
    "It goes no further until someone acts, and a reply here is not read.",
    "在有人处理之前它不会继续，且此处的回复不会被读取。",
  );
  return form
    ? t(
        `${waits.en} Choose \`${mode}\` under **Run workflow** in [the form](${form}), or run:`,
        `${waits.zh}请在[表单](${form})的 **Run workflow** 中选择 \`${mode}\`，或运行：`,
      )
    : t(`${waits.en} Run:`, `${waits.zh}请运行：`);
}
