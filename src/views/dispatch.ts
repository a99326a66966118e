import type { DispatchRun } from "../dispatch/dispatch.js";
import type { SendResult } from "../dispatch/send.js";
import type { PacketStatus, State } from "../dispatch/status.js";
import type { PacketRecord } from "../ledger/record.js";
import { fold } from "../packet/model.js";
import type { Verification } from "../packet/verification.js";
import { fenced } from "../text/markdown.js";
import { joinTexts, plural, quote, quoteAll, type Text, t } from "../text/text.js";
import { explainOverruling } from "../work/verdict/messages.js";
import { waitText } from "./waits.js";

/** The note beside a packet's state: why it is invalid, what it waits for, and what became of its file. */
export function statusNote({ waits, reused, edited, stale, path, verdict, state }: PacketStatus): Text {
  const codes = [
    ...new Set(verdict?.findings.filter((finding) => finding.blocks).map((finding) => finding.code)),
  ].join(", ");
  const waitMentionsEdit = waits.some((wait) => wait.kind === "person" && wait.changed);
  const notes = [
    ...(state === "invalid" ? [t(codes, codes)] : []),
    ...waits.map((wait) => waitText(wait, state)),
    ...(stale
      ? [
          t(
            `stale: it ran on an outdated result of ${quote(stale.on)}; retry it, or resolve it as done`,
            `已过时：它依据的是 ${quote(stale.on)} 的旧结果；请 retry，或 resolve 为 done`,
          ),
        ]
      : []),
    ...(reused === undefined
      ? []
      : [t(`reused the cached receipt of ${quote(reused)}`, `复用了 ${quote(reused)} 的缓存回执`)]),
    ...(edited && !waitMentionsEdit
      ? [t("its file has an edit that was not sent", "文件有未发出的修改")]
      : []),
    ...(path === undefined ? [t("its file has left the tree", "文件已不在仓库中")] : []),
  ];
  return joinTexts(notes, "; ");
}

function sentText(
  {
    id,
    to,
    target,
    attempt,
    model,
    state,
    file,
    issue,
    trouble,
    verification,
    summary,
    findings = [],
    sentBack,
  }: SendResult,
  dryRun: boolean,
): Text {
  const how = [target, ...(issue ? [`#${issue}`] : []), ...(model ? [quote(model)] : [])].join(", ");
  const line = dryRun
    ? t(
        `Would send ${quote(id)} to ${quote(to)} (${how}; attempt ${attempt})`,
        `将把 ${quote(id)} 发给 ${quote(to)}（${how}；第 ${attempt} 次尝试）`,
      )
    : t(
        `Sent ${quote(id)} to ${quote(to)} (${how}; attempt ${attempt}): ${state}`,
        `已把 ${quote(id)} 发给 ${quote(to)}（${how}；第 ${attempt} 次尝试）：${state}`,
      );
  const said = summary && !trouble && !verification ? unfinishedText(state, summary) : undefined;
  const changes = quoteAll(findings, " ");
  const more =
    sentBack !== undefined
      ? [t(`It requests changes: ${changes}`, `它要求修改：${changes}`)]
      : [
          file && t(file, file),
          trouble,
          (verification || state === "done") && verificationText(verification),
          said,
        ];
  const { en, zh } = joinTexts([line, ...more.flatMap((each) => each || [])]);
  return t(en.replaceAll("\n", "\n  "), zh.replaceAll("\n", "\n  "));
}

function unfinishedText(state: State, summary: string): Text | undefined {
  const said = quote(summary, 300);
  if (state === "failed") return t(`It reported: ${said}`, `它报告：${said}`);
  if (state !== "blocked") return undefined;
  return t(
    `It asks: ${said} Reply with \`handoff answer\`.`,
    `它提问：${said} 请用 \`handoff answer\` 回答。`,
  );
}

function verificationText(verification: Verification | undefined): Text {
  if (!verification) return t("Not verified.", "未经验证。");
  if (!verification.passed) return explainOverruling(verification);
  return verification.changed_count > 0
    ? t("Verified.", "已通过验证。")
    : t("Verified. No file changed.", "已通过验证。没有修改任何文件。");
}

export function refusalText({ id, why }: { id: string; why: Text }): Text {
  return t(`Did not send ${quote(id)}. ${why.en}`, `未发送 ${quote(id)}。${why.zh}`);
}

/** What a run did, an event to a line. */
export function runEvents({ sent, reused, refused, notices, dryRun }: DispatchRun): Text[] {
  return [
    ...sent.map((each) => sentText(each, dryRun)),
    ...reused.map(({ id, from }) =>
      t(
        `${quote(id)} needs no send: it reuses the cached receipt of ${quote(from)}`,
        `${quote(id)} 无需发送：复用 ${quote(from)} 的缓存回执`,
      ),
    ),
    ...refused.map(refusalText),
    ...notices,
  ];
}

export function runTotal({ sent, statuses, dryRun }: DispatchRun): Text {
  const invalid = statuses.filter(({ state }) => state === "invalid").length;
  // A packet that was retried is in `sent` once for each attempt.
  const count = new Set(sent.map(({ id }) => id)).size;
  const total = dryRun
    ? t(`Dry run: ${plural(count, "packet")} would go out.`, `试运行：将发出 ${count} 个交接包。`)
    : t(`${plural(count, "packet")} went out.`, `已发出 ${count} 个交接包。`);
  return invalid === 0
    ? total
    : t(
        `${total.en} ${plural(invalid, "invalid packet")} stayed put.`,
        `${total.zh}${invalid} 个无效的交接包未发出。`,
      );
}

/** What a retry or an answer leaves to do. Each sends its own packet and no other. */
export function nextStepTexts(statuses: PacketStatus[], id: string, inWorkingTree: boolean): Text[] {
  const ids = (test: (status: PacketStatus) => boolean): string[] =>
    statuses.filter(test).map(({ id }) => id);
  const stale = ids((status) => status.stale !== undefined);
  const ready = ids(
    ({ state, verdict }) =>
      state === "ready" && (verdict?.packet?.contract.depends_on ?? []).map(fold).includes(fold(id)),
  );
  const sender = inWorkingTree
    ? t("`handoff run`", " `handoff run` 运行")
    : t("the next dispatch", "下一次分发");
  return [
    stale.length > 0 &&
      t(
        `Stale, since they ran on an outdated result: ${quoteAll(stale)}. Retry them, upstream first, or resolve them as done.`,
        `依据旧结果运行、现已过时：${quoteAll(stale, "、")}。请从上游起逐个 retry，或 resolve 为 done。`,
      ),
    ready.length > 0 &&
      t(
        `Now ready for ${sender.en}: ${quoteAll(ready)}.`,
        `现已就绪，等待${sender.zh}：${quoteAll(ready, "、")}。`,
      ),
  ].flatMap((text) => text || []);
}

/** A packet's log and receipts. The events keep the names that they have in the ledger. */
export function logText({ log, attempts }: PacketRecord): string {
  const indented = (text: string): string => text.replace(/^/gm, "    ");
  return log
    .flatMap(({ at, event, attempt, detail = "", kept }) => {
      const [first = "", ...more] = detail.split("\n");
      const receipt = attempts.find(({ number }) => number === attempt)?.receipt;
      // If a person overruled the agent, the attempt holds their receipt. Do not show that as the agent's.
      const stored =
        event === "reused" || (event === "reported" && receipt?.status === detail) ? receipt : undefined;
      const quoted = [
        ...(stored ? [JSON.stringify(stored, undefined, 2)] : []),
        ...(kept ? [kept.trim()] : []),
      ];
      const line = `${at.replace(/\.\d+Z$/, "Z")}  #${attempt}  ${event}  ${first}`.trimEnd();
      return [line, ...[...more, ...quoted.map((text) => fenced(text))].map(indented)];
    })
    .join("\n");
}
