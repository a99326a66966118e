import { checkTotal, describeProblem } from "../check/messages/findings.js";
import type { Finding, Verdict } from "../check/verdict.js";
import type { DispatchRun } from "../dispatch/dispatch.js";
import type { PacketStatus } from "../dispatch/status.js";
import type { Withdrawal } from "../operations/withdrawals.js";
import type { Packet } from "../packet/model.js";
import { notInheritedNote } from "../packet/other-sections.js";
import { severityName } from "../packet/titles.js";
import type { Prompt } from "../prompt/prompt.js";
import { detailsBlock, fenced, table } from "../text/markdown.js";
import { maskSecrets } from "../text/secrets.js";
import { escapeControls } from "../text/terminal.js";
import { joinTexts, type Language, plural, quote, type Text, t } from "../text/text.js";
import { boardMarkdown } from "./board.js";
import type { Board } from "./board-rows.js";
import { runEvents, runTotal, statusNote } from "./dispatch.js";
import { type GraphNode, linksOf, mermaid } from "./graph.js";
import { blockingFindings } from "./ledger-json.js";
import { linkNotes } from "./link-notes.js";
import { planBlocks } from "./plan.js";
import { reuseBlock } from "./reuse.js";

// Comments and summaries, as blocks of Markdown in order of importance, so that a size limit cuts the least important.

export interface CheckReport {
  ok: boolean;
  verdicts: Verdict[];
  /** Those of the verdicts that are on packets which the change does not touch. */
  broken: Verdict[];
  withdrawals: Withdrawal[];
  findings: Finding[];
  statuses: PacketStatus[];
  graph: GraphNode[];
  previews: { id: string; prompt: Prompt }[];
  findPacket(id: string): Packet | undefined;
  linkTo(path: string, line: number): string;
}

const MAX_ROWS = 60;
const MAX_GRAPH_NODES = 40;
const FINDINGS_PER_BLOCK = 10;

export const commentWords = {
  shortened: t(
    "_Shortened to fit. `handoff check` and `handoff render` show everything._",
    "_内容过长，已省略一部分。`handoff check` 和 `handoff render` 可显示全部。_",
  ),
  noPackets: t("This change touches no handoff packet.", "此次改动不涉及任何交接包。"),
  review: t(
    "Remarks on the handoff packets. The verdict is in the pull request's comment.",
    "对交接包的行内意见。结论见拉取请求的评论。",
  ),
  breaks: t("This change breaks it.", "此次改动会使它失效。"),
  notSent: t("Not sent.", "不会发送。"),
  partOfOtherFix: t(
    "This is part of the fix suggested for another line.",
    "这是对另一行所建议修复的一部分。",
  ),
};

export function checkBlocks(report: CheckReport, language: Language): string[] {
  const { ok, verdicts, findings, graph, previews } = report;
  const headline = ok
    ? t("✅ Handoff check passed", "✅ 交接检查通过")
    : t("❌ Handoff check failed", "❌ 交接检查未通过");
  const header = [t("Packet", "交接包"), t("Verdict", "结果"), t("On merge", "合并后")].map(
    (title) => title[language],
  );
  const rows = verdicts
    .toSorted((a, b) => Number(a.valid) - Number(b.valid))
    .slice(0, MAX_ROWS)
    .map((verdict) => {
      const status = report.statuses.find(({ path }) => path === verdict.path);
      return [
        `[${quote(verdict.id)}](${report.linkTo(verdict.path, 1)})`,
        verdictText(verdict)[language],
        (report.broken.includes(verdict) ? commentWords.breaks : onMergeText(verdict, status))[language],
      ];
    });
  const linked = graph.some((node) => linksOf(node).length > 0);
  return [
    `### ${headline[language]}`,
    checkTotal(verdicts, findings)[language],
    ...(rows.length > 0 ? [table(header, rows)] : []),
    ...(verdicts.length > rows.length ? [commentWords.shortened[language]] : []),
    ...findingBlocks(
      findings.filter((finding) => finding.blocks),
      language,
      report.linkTo,
    ),
    ...verdicts.flatMap((verdict) => waiverTexts(verdict).map((waiver) => `> ${waiver[language]}`)),
    ...linkNotes(report.withdrawals, report.statuses).map((note) => `> ${note[language]}`),
    ...verdicts.flatMap(({ packet }) => {
      const earlier = packet?.contract.reuse_result_of && report.findPacket(packet.contract.reuse_result_of);
      return earlier ? reuseBlock(packet, earlier, language) : [];
    }),
    ...findingBlocks(
      findings.filter((finding) => !finding.blocks),
      language,
      report.linkTo,
    ),
    ...verdicts
      .flatMap(({ id, packet }) => (packet ? notInheritedNote(packet.localSections, id) : []))
      .map((note) => `> ${note[language]}`),
    ...(linked && graph.length <= MAX_GRAPH_NODES ? [fenced(mermaid(graph), "mermaid")] : []),
    ...previews.map(({ id, prompt }) => {
      const title = t(
        `Prompt preview, about ${prompt.tokens} tokens`,
        `提示词预览，约 ${prompt.tokens} 个 token`,
      )[language];
      return detailsBlock(
        `<code>${html(id)}</code> · ${title}`,
        fenced(escapeControls(maskSecrets(prompt.text.trimEnd())), "markdown"),
      );
    }),
  ];
}

export function dispatchBlocks(
  run: DispatchRun,
  board: Board,
  language: Language,
  linkTo: CheckReport["linkTo"],
): string[] {
  return [
    `### ${t("Handoff dispatch", "交接分发")[language]}`,
    runTotal(run)[language],
    ...runEvents(run).map((event) => `- ${event[language].replace(/\n(?! )/g, "\n  ")}`),
    boardMarkdown(board, language),
    ...findingBlocks(blockingFindings(run.statuses), language, linkTo),
  ];
}

/** The comment after the merge. What the check said stays below it, folded. */
export function mergedBlocks(board: Board, earlier: string | undefined, language: Language): string[] {
  const headline = `### 🚀 ${t("Handoff dispatched", "交接已发出")[language]}`;
  const title = t("The check before the merge", "合并前的检查");
  const kept = earlier?.startsWith("### 🚀")
    ? new RegExp(`\n<details><summary>(${title.en}|${title.zh}).*`, "s").exec(earlier)?.[0].trim()
    : earlier && detailsBlock(title[language], earlier);
  return [headline, ...planBlocks(board, language), ...(kept ? [kept] : [])];
}

export function remarkText(
  { severity, code, fault }: Pick<Finding, "severity" | "code" | "fault">,
  language: Language,
): string {
  return `**${severityName[severity][language]}** \`${code}\` ${describeProblem(fault)[language]}`;
}

function findingBlocks(findings: Finding[], language: Language, linkTo: CheckReport["linkTo"]): string[] {
  const lines = findings.map(
    (finding) =>
      `- [${quote(`${finding.path}:${finding.fault.line}`, 300)}](${linkTo(finding.path, finding.fault.line)}) ${remarkText(finding, language)}`,
  );
  const count = Math.ceil(lines.length / FINDINGS_PER_BLOCK);
  return Array.from({ length: count }, (_, block) =>
    lines.slice(block * FINDINGS_PER_BLOCK, (block + 1) * FINDINGS_PER_BLOCK).join("\n"),
  );
}

function verdictText({ valid, draft, findings }: Verdict): Text {
  if (!valid) return t("❌ invalid", "❌ 无效");
  if (draft) return t("📝 draft", "📝 草稿");
  const count = findings.length;
  return count === 0
    ? t("✅ valid", "✅ 有效")
    : t(`✅ valid, ${plural(count, "warning")}`, `✅ 有效，${count} 个警告`);
}

function onMergeText({ valid }: Verdict, status: PacketStatus | undefined): Text {
  if (!status) return commentWords.notSent;
  const { state, to, target } = status;
  if (!status.verdict) return t(`Has gone out (${state}); not sent again.`, `已发出（${state}），不会重发。`);
  if (!valid || state === "draft" || state === "invalid") return commentWords.notSent;
  const note = statusNote(status);
  if (status.verdict.packet?.contract.local_only)
    return t(`Not sent: it ${note.en}.`, `不会发送：它${note.zh}。`);
  const how = target ? t(` by ${target}`, `（${target}）`) : t("", "");
  return t(
    `Goes to ${quote(to)}${how.en}${note.en && `, but ${note.en}`}.`,
    `发给 ${quote(to)}${how.zh}${note.zh && `，但${note.zh}`}。`,
  );
}

function waiverTexts({ id, packet }: Verdict): Text[] {
  return (packet?.contract.waives ?? []).map(({ constraint, loop_guard, reason = "", ...others }) => {
    const keyed = Object.entries(others).map(([key, text]) => text && `${key}: ${text}`);
    const quoted = [constraint, ...keyed].flatMap((text) =>
      text ? t(quote(text, 1000), quote(text, 1000)) : [],
    );
    const counts = loop_guard ? [t("the loop guard's counts", "循环保护的计数")] : [];
    const what = joinTexts([...quoted, ...counts], ", ");
    return t(
      `⚠️ ${quote(id)} **waives** ${what.en}. Reason: ${quote(reason, 1000)}`,
      `⚠️ ${quote(id)} **豁免**了 ${what.zh}。原因：${quote(reason, 1000)}`,
    );
  });
}

/** Escapes text for a `<summary>` element, where Markdown code spans do not work. */
function html(text: string): string {
  return escapeControls(text).replace(/[^\p{L}\p{N} .-]/gu, (character) => `&#${character.codePointAt(0)};`);
}
