import type { CheckResult, ForbiddenEdit, Verification } from "../../packet/verification.js";
import { MAX_OUTPUT_MIB } from "../../system/run-program.js";
import { shellLine } from "../../text/terminal.js";
import { Failure, joinTexts, plural, quote, quoteAll, type Text, t } from "../../text/text.js";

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
  return joinTexts([
    describeCheck(check),
    ...(output?.trim() ? [t(output, output)] : []),
    ...checkNotes(check),
  ]);
}

const AT_START: Record<string, Text> = {
  passed: t("It passes without these edits.", "没有这些修改时，它可以通过。"),
  failed: t(
    "It also fails without these edits, in another way.",
    "没有这些修改时它也会失败，但失败方式不同。",
  ),
  same: t("It failed in the same way before the work began.", "在工作开始之前，它就以同样的方式失败。"),
};

/** What else is known of a check that did not pass. */
export function checkNotes({ at_start = "", merged, withheld = [] }: CheckResult): Text[] {
  const notes = [
    merged &&
      t(
        "It passed in the agent's copy, and fails once the edits are merged with changes made meanwhile.",
        "它在智能体的副本中可以通过，但与其间的其他改动合并后失败。",
      ),
    AT_START[at_start],
    withheld.length > 0 &&
      t(
        `It was not given ${quoteAll(withheld)}. If it needs one of them, a person can list that under its \`env\` in the config.`,
        `它没有得到环境变量 ${quoteAll(withheld, "、")}。如果需要，请人在配置中把变量名写入它的 \`env\`。`,
      ),
  ];
  return notes.flatMap((note) => note || []);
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
  whoseEdits: (paths: string[]): Text =>
    t(
      `The packet does not allow the edits to ${quoteAll(paths.slice(0, EDITS_SHOWN))}. They may be the doing of another agent, a check or a person, so leave them as they are unless they are yours.`,
      `交接包不允许对 ${quoteAll(paths.slice(0, EDITS_SHOWN), "、")} 的修改。它们可能出自其他智能体、某项检查或某个人，如果不是你做的，请不要改动。`,
    ),
  sharedTree: t(
    "Others worked in this tree meanwhile, so this may be their doing. Leave their edits as they are.",
    "其间有其他智能体或人在同一工作区中工作，这可能是他们造成的。请不要改动他们的修改。",
  ),
  changedJudge: (paths: string[]): Text =>
    t(
      `The work changed what judges work: ${quoteAll(paths)}. A person must review that. To allow such an edit, name the path in \`may_edit\`, with no wildcard.`,
      `这项工作修改了用来评判工作的内容：${quoteAll(paths, "、")}。这需要人来审查。如果要允许这类修改，请在 \`may_edit\` 中写出该路径，不要用通配符。`,
    ),
  held: (id: string, paths: string[]): Text =>
    t(
      `Nothing runs here while ${quoteAll(paths)} is as the attempt at ${quote(id)} left it, since that decides how work is judged. Review the change, then commit it, revert it, or accept it by settling the attempt with ${quote(shellLine(["handoff", "resolve", id, "--as", "failed", "--reason", "TEXT"]), 300)}.`,
      `${quote(id)} 的尝试修改了 ${quoteAll(paths, "、")}，而它决定了如何评判工作，因此这里暂不运行任何任务。请审查这项修改，然后提交、还原，或用 ${quote(shellLine(["handoff", "resolve", id, "--as", "failed", "--reason", "TEXT"]), 300)} 了结该尝试并接受修改。`,
    ),
  changedOutside: (paths: string[]): Text =>
    t(
      `While the agent worked in its copy, ${quoteAll(paths)} changed in the real working tree, where the packet allows no edit. If that was you, retry.`,
      `智能体在副本中工作期间，真实工作区中的 ${quoteAll(paths, "、")} 发生了变化，而交接包不允许修改那里。如果是你改的，请重试。`,
    ),
  copyLacks: (paths: string[]): Text =>
    t(
      `The checks pass once the copy has what git does not hold: ${quoteAll(paths)}. Have \`setup\` provide what they need, then retry.`,
      `副本补上 git 中没有的内容之后，检查就能通过：${quoteAll(paths, "、")}。请让 \`setup\` 准备好所需内容，然后重试。`,
    ),
  setAside: (paths: string[]): Text =>
    t(
      `The checks ran without the agent's ${quoteAll(paths)}, which cannot be brought into the working tree.`,
      `检查运行时没有用到智能体的 ${quoteAll(paths, "、")}，因为它们无法带回工作区。`,
    ),
  cutOff: t("`handoff` was stopped before it had verified the work.", "`handoff` 在验证完成之前被终止。"),
  statusUnknown: t(
    "`handoff` was stopped while the agent ran, so its exit status is not known.",
    "`handoff` 在智能体运行期间被终止，因此无法得知它的退出状态。",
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

/** The agent's own summary, from one that `verifyWords.overruled` may have added to. */
export function withoutOverruling(summary: string): string {
  return summary.replace(/^(Reported done, but|报告为 done，但).*\n(The agent said: |智能体的说法：)/s, "");
}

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
