import type { Attempt } from "../ledger/record.js";
import { collapseSpace } from "../packet/model.js";
import type { CheckResult } from "../packet/verification.js";
import { detailsBlock, fenced, table } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { escapeControls } from "../text/terminal.js";
import { type Language, quote, type Text, t } from "../text/text.js";
import { checkNotes, describeCheck, describeEdit } from "../work/verdict/messages.js";

/** What a reviewer of an agent's pull request is shown. */
export interface WorkReport {
  id: string;
  attempt: Attempt;
  /** As they were sent. Empty if the packet can no longer be read. */
  criteria: string[];
  /** Undefined when they are not known. */
  changed: string[] | undefined;
  packetUrl: string;
  runUrl: string;
}

const MAX_PATHS = 100;
const MAX_TEXT = 1000;
const MAX_SUMMARY = 4000;
const MAX_TITLE = 200;

type Source = Omit<WorkReport, "criteria" | "changed">;

export function workTitle(id: string, { task }: Attempt): string {
  const characters = [...escapeControls(collapseSpace(maskSecrets(task || id)))];
  return characters.length > MAX_TITLE ? `${characters.slice(0, MAX_TITLE).join("")}…` : characters.join("");
}

/** Blocks of Markdown, so that a size limit leaves out whole ones. The `lead` can stand alone, as a reply. */
export function workBlocks(
  report: WorkReport,
  language: Language,
): { lead: string[]; task: string; details: string[] } {
  const { attempt } = report;
  const { task, edits, receipt, verification } = attempt;
  // An overruled receipt's summary repeats the reasons, which have sections of their own.
  const summary = verification?.passed === false ? verification.error : receipt?.summary;
  const forbidden = (verification?.forbidden ?? []).map((edit) => `❌ ${describeEdit(edit)[language]}`);
  return {
    lead: [
      `### ${headline(attempt)[language]}`,
      origin(report, edits?.commit, language),
      ...(summary ? [`**${t("Result", "结果")[language]}** ${quote(summary, MAX_SUMMARY)}`] : []),
      ...checkBlocks(verification?.checks ?? [], language),
      ...forbidden,
    ],
    task: `**${t("Task", "任务")[language]}** ${quote(task, MAX_TEXT)}`,
    details: [
      ...criteriaBlocks(report, language),
      ...listBlocks(t("Conclusions", "结论")[language], receipt?.conclusions),
      ...listBlocks(t("Open doubts", "待验证")[language], receipt?.to_verify),
      ...pathBlocks(report.changed, language),
    ],
  };
}

/** A reviewing agent's verdict and findings. Undefined if it gave none, as when it failed or asked a question. */
export function reviewBlocks(report: Source, language: Language): string[] | undefined {
  const { state, start, receipt } = report.attempt;
  const findings = receipt?.changes_requested ?? [];
  if (!receipt || (state !== "done" && findings.length === 0)) return undefined;
  const verdict =
    state === "done"
      ? t("✅ An agent's review approves", "✅ 智能体评审通过")
      : t("🔁 An agent's review requests changes", "🔁 智能体评审要求修改");
  return [
    `### ${verdict[language]}`,
    origin(report, start?.commit, language),
    quote(receipt.summary, MAX_SUMMARY),
    ...listBlocks(t("Findings", "评审意见")[language], findings),
    ...listBlocks(t("Open doubts", "待验证")[language], receipt.to_verify),
  ];
}

function origin(
  { id, attempt, packetUrl, runUrl }: Source,
  commit: string | undefined,
  language: Language,
): string {
  const { number, to, model } = attempt;
  return [
    `[${quote(id)}](${packetUrl})`,
    `[${t(`attempt ${number}`, `第 ${number} 次尝试`)[language]}](${runUrl})`,
    quote(to),
    ...(model ? [quote(model)] : []),
    ...(commit ? [`${t("commit", "提交")[language]} ${quote(commit.slice(0, 12))}`] : []),
  ].join(" · ");
}

function listBlocks(title: string, items: string[] = []): string[] {
  const lines = items.map((item) => `- ${quote(item, MAX_TEXT)}`);
  return items.length > 0 ? [`**${title}**\n\n${lines.join("\n")}`] : [];
}

function headline({ state, verification }: Attempt): Text {
  if (state === "done")
    return verification?.passed
      ? t("✅ Done, and verified", "✅ 已完成，并通过验证")
      : t("☑️ Done, on the agent's word", "☑️ 已完成（智能体自述，未经验证）");
  if (verification?.passed !== false) return t(`⚠️ Not done: ${quote(state)}`, `⚠️ 未完成：${quote(state)}`);
  return verification.error === undefined
    ? t("❌ Reported done, but verification failed", "❌ 报告为 done，但验证未通过")
    : t("⚠️ Reported done, but could not be verified", "⚠️ 报告为 done，但无法验证");
}

function criteriaBlocks({ attempt, criteria }: WorkReport, language: Language): string[] {
  const rows = Array.from({ length: attempt.criteria }, (_, index) => {
    const id = `A${index + 1}`;
    const answer = attempt.receipt?.criteria.find((each) => each.id.trim().toUpperCase() === id);
    const verdict = answer?.met
      ? t("Met", "已满足")
      : answer
        ? t("Not met", "未满足")
        : t("No answer", "未回答");
    const text = criteria[index];
    return [
      text ? `${id} ${quote(text, MAX_TEXT)}` : id,
      verdict[language],
      answer?.evidence.trim() ? quote(answer.evidence, MAX_TEXT) : "",
    ];
  });
  const header = [t("Criterion", "验收标准"), t("The agent says", "智能体的说法"), t("Evidence", "依据")];
  const titles = header.map((title) => title[language]);
  return rows.length > 0 ? [table(titles, rows)] : [];
}

function checkBlocks(checks: CheckResult[], language: Language): string[] {
  return checks.flatMap((check) => [
    `${check.outcome === "passed" ? "✅" : "❌"} ${describeCheck(check)[language]}`,
    ...(check.output?.trim() ? [fenced(escapeControls(check.output.trimEnd()))] : []),
    ...checkNotes(check).map((note) => note[language]),
  ]);
}

function pathBlocks(changed: string[] | undefined, language: Language): string[] {
  if (!changed) return [];
  const shown = changed.slice(0, MAX_PATHS).map((path) => `- ${quote(path, 300)}`);
  const list = [...shown, ...(changed.length > shown.length ? ["- …"] : [])].join("\n");
  const title = t(`Changed paths: ${changed.length}`, `修改的路径：${changed.length} 个`);
  return [detailsBlock(title[language], list)];
}
