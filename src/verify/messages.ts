import type { CheckResult, ForbiddenEdit, Verification } from "../packet/verification.js";
import { MAX_OUTPUT_MIB } from "../system/run-program.js";
import { Failure, joinTexts, plural, quote, quoteAll, type Text, t } from "../text/text.js";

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

/** With the end of its output. */
export function explainCheck(check: CheckResult): Text {
  const output = check.output?.replace(/^/gm, "    ");
  return joinTexts([describeCheck(check), ...(output?.trim() ? [t(output, output)] : [])]);
}

/** Each reason why a verification did not pass, with the end of each failed check's output. */
export function explainVerification({ error, forbidden, forbidden_count, checks }: Verification): Text {
  if (error !== undefined) return t(error, error);
  const shown = forbidden.slice(0, EDITS_SHOWN);
  const more = forbidden_count - shown.length;
  return joinTexts([
    ...shown.map(describeEdit),
    ...(more > 0 ? [t(`So were ${plural(more, "more path")}.`, `另有 ${more} 个路径也是如此。`)] : []),
    ...checks.filter(({ outcome }) => outcome !== "passed").map(explainCheck),
  ]);
}

/** Why a `done` was not accepted. */
export function explainOverruling(verification: Verification): Text {
  const headline =
    verification.error === undefined
      ? t("Reported done, but verification failed.", "报告为 done，但验证未通过。")
      : t("Reported done, but could not be verified.", "报告为 done，但无法验证。");
  return joinTexts([headline, explainVerification(verification)]);
}

export const verifyWords = {
  notRun: (check: CheckResult | { name: string }): Text =>
    "outcome" in check
      ? describeCheck(check)
      : t(`The check ${quote(check.name)} was not run.`, `检查 ${quote(check.name)} 没有运行。`),
  notGiven: t("No verification came with the receipt.", "回执没有附带验证结果。"),
  receivedElsewhere: t(
    "This clone has no record of the tree that the work started from. Report again from the clone that ran `handoff receive`.",
    "此克隆中没有工作开始时的记录。请回到运行过 `handoff receive` 的克隆中重新提交回执。",
  ),
  /** `doubtful` are the forbidden edits that nobody was seen to make. */
  sharedTree: (verification: Verification, doubtful: string[]): Text => {
    const paths = quoteAll(doubtful.slice(0, EDITS_SHOWN));
    return joinTexts([
      ...(doubtful.length > 0
        ? [t(`The packet does not allow the edits to ${paths}.`, `交接包不允许对 ${paths} 的修改。`)]
        : []),
      ...(verification.passed ? [] : [explainVerification(verification)]),
      t(
        "Other agents worked in this tree meanwhile, so this may be their doing. Leave their edits as they are.",
        "其间有其他智能体在同一工作区中工作，这可能是它们造成的。请不要改动它们的修改。",
      ),
    ]);
  },
  noSnapshot: (why: Text): Text =>
    t(
      `The work was not started, because the working tree could not be recorded for verification. ${why.en}`,
      `无法记录工作区以供验证，因此没有开始这项工作。${why.zh}`,
    ),
  /** Without a `base`, edits count from the start of the attempt. */
  verdict: (id: string, { passed, error, changed_count: count }: Verification, base?: string): Text => {
    const since =
      base === undefined ? t("the attempt started", "本次尝试开始") : t(quote(base), ` ${quote(base)} `);
    const failure = error === undefined ? t("fails", "未通过验证") : t("could not be verified", "无法验证");
    const verdict = passed ? t("passes", "通过了验证") : failure;
    return t(
      `${quote(id)} ${verdict.en}. ${plural(count, "path")} changed since ${since.en}.`,
      `${quote(id)} ${verdict.zh}。自${since.zh}以来有 ${count} 个路径被修改。`,
    );
  },
  /** The summary of a `done` that did not pass. */
  overruled: (verification: Verification, summary: string): Text =>
    joinTexts([explainOverruling(verification), t(`The agent said: ${summary}`, `智能体的说法：${summary}`)]),
};

export const verifyFailures = {
  nothingAsked: (id: string): Failure =>
    new Failure(
      "nothing-to-verify",
      t(
        `${quote(id)} has nothing to verify. Give it \`must_pass\`, \`may_edit\` or \`must_not_edit\`.`,
        `${quote(id)} 没有可验证的内容。请为它写上 \`must_pass\`、\`may_edit\` 或 \`must_not_edit\`。`,
      ),
    ),
  noSuchBase: (revision: string): Failure =>
    new Failure(
      "usage",
      t(
        `${quote(revision)} is not a commit here, so edits cannot be measured from it. Name one with \`--base\`.`,
        `${quote(revision)} 不是此仓库中的提交，无法据此计算修改。请用 \`--base\` 指定一个提交。`,
      ),
    ),
};
