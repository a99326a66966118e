import type { CheckResult, ForbiddenEdit, Verification } from "../packet/verification.js";
import { MAX_OUTPUT_MIB } from "../system/run-program.js";
import { joinTexts, plural, quote, type Text, t } from "../text/text.js";

/** How many forbidden edits an explanation names. */
const EDITS_SHOWN = 20;

export function describeCheck({ name, outcome, detail = "" }: CheckResult): Text {
  const check = quote(name);
  switch (outcome) {
    case "passed":
      return t(`The check ${check} passed.`, `检查 ${check} 已通过。`);
    case "timed-out":
      return t(
        `The check ${check} was stopped at its \`timeout\` of ${quote(detail)}.`,
        `检查 ${check} 超过了 \`timeout\`（${quote(detail)}），已被终止。`,
      );
    case "too-much-output":
      return t(
        `The check ${check} was stopped for printing over ${MAX_OUTPUT_MIB} MiB.`,
        `检查 ${check} 的输出超过 ${MAX_OUTPUT_MIB} MiB，已被终止。`,
      );
    case "not-started":
      return t(
        `The check ${check} could not start (${quote(detail, 300)}). Install its program, or correct the config.`,
        `检查 ${check} 无法启动（${quote(detail, 300)}）。请安装所需程序，或更正配置。`,
      );
    default:
      return detail
        ? t(
            `The check ${check} failed with status ${quote(detail)}.`,
            `检查 ${check} 失败，退出状态为 ${quote(detail)}。`,
          )
        : t(`The check ${check} failed.`, `检查 ${check} 失败。`);
  }
}

export function describeEdit({ path, glob }: ForbiddenEdit): Text {
  const file = quote(path, 300);
  return glob === undefined
    ? t(`${file} was edited, and is outside \`may_edit\`.`, `${file} 被修改，但不在 \`may_edit\` 之内。`)
    : t(
        `${file} was edited, and \`must_not_edit\` has ${quote(glob)}.`,
        `${file} 被修改，但 \`must_not_edit\` 含有 ${quote(glob)}。`,
      );
}

/** Each reason why a verification did not pass, with the end of each failed check's output. */
export function explainVerification({ error, forbidden, forbidden_count, checks }: Verification): Text {
  if (error !== undefined) return t(error, error);
  const shown = forbidden.slice(0, EDITS_SHOWN);
  const more = forbidden_count - shown.length;
  const withOutput = (check: CheckResult): Text[] => {
    const output = check.output?.replace(/^/gm, "    ");
    return [describeCheck(check), ...(output?.trim() ? [t(output, output)] : [])];
  };
  return joinTexts([
    ...shown.map(describeEdit),
    ...(more > 0 ? [t(`So were ${plural(more, "more path")}.`, `另有 ${more} 个路径也是如此。`)] : []),
    ...checks.filter(({ outcome }) => outcome !== "passed").flatMap(withOutput),
  ]);
}

export const verifyWords = {
  notRun: (check: CheckResult | { name: string }): Text =>
    "outcome" in check
      ? describeCheck(check)
      : t(`The check ${quote(check.name)} was not run.`, `检查 ${quote(check.name)} 没有运行。`),
  notGiven: t("No verification came with the receipt.", "回执没有附带验证结果。"),
  /** The summary of a `done` that did not pass. */
  overruled: (verification: Verification, summary: string): Text =>
    joinTexts([
      verification.error === undefined
        ? t("Reported done, but verification failed.", "报告为 done，但验证未通过。")
        : t("Reported done, but could not be verified.", "报告为 done，但无法验证。"),
      explainVerification(verification),
      t(`The agent said: ${summary}`, `智能体的说法：${summary}`),
    ]),
};
