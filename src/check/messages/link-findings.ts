import type { Hop } from "../../packet/fault.js";
import { shellLine } from "../../text/terminal.js";
import { quote, quoteAll } from "../../text/text.js";
import type { Catalogue } from "./catalogue.js";

function formatChain(chain: Hop[], count: number): string {
  const hops = chain.map(({ id, from, to }) => `${id} (${from} → ${to})`);
  return `${count > chain.length ? "… → " : ""}${quoteAll(hops, " → ")}`;
}

/** Faults in a packet's links to other packets, and in changes to sent ones. */
export const linkFindings = {
  "id-duplicate": ({ id, other }) => ({
    en: [
      `The id ${quote(id)} is also that of ${quote(other)}, so the ledger could not tell them apart.`,
      "Rename one of the files.",
    ],
    zh: [`id ${quote(id)} 与 ${quote(other)} 相同，账本无法区分它们。`, "请重命名其中一个文件。"],
  }),
  "reference-unknown": ({ key, id, similar }) => ({
    en: [
      `${quote(key)} names ${quote(id)}, and no packet has that id.`,
      similar
        ? `Write ${quote(similar)}, if that is the one.`
        : "Correct the id. To archive a packet that others name, move it to a subfolder.",
    ],
    zh: [
      `${quote(key)} 指向 ${quote(id)}，但没有这个交接包。`,
      similar ? `是不是想写 ${quote(similar)}？` : "请更正 id。若要归档被引用的交接包，请把它移入子目录。",
    ],
  }),
  "dependency-cycle": ({ among, cycle }) => ({
    en: [
      `${quote(among)} makes a cycle, so none of these can come first: ${quote(cycle.join(" → "), 600)}.`,
      "Remove one of the links.",
    ],
    zh: [
      `${quote(among)} 形成了循环，哪一个都无法先开始：${quote(cycle.join(" → "), 600)}。`,
      "请去掉其中一条关联。",
    ],
  }),
  "loop-guard/hops": ({ chain, count, limit, setBy }) => ({
    en: [
      `This is hop ${count}, and ${quote(setBy)} set \`max_hops\` to ${limit}: ${formatChain(chain, count)}.`,
      "Have a person look at why it goes on. To continue, write `waives: [{loop_guard: reset, reason: …}]`.",
    ],
    zh: [
      `这是第 ${count} 跳，而 ${quote(setBy)} 把 \`max_hops\` 设为 ${limit}：${formatChain(chain, count)}。`,
      "请由人来判断为何还未结束。若要继续，请写 `waives: [{loop_guard: reset, reason: …}]`。",
    ],
  }),
  "loop-guard/visits": ({ chain, count, limit, setBy, agent }) => ({
    en: [
      `${quote(agent)} would receive more often than the \`max_visits\` of ${limit} that holds from ${quote(setBy)}: ${formatChain(chain, count)}.`,
      "Have a person look at why it goes round. To continue, write `waives: [{loop_guard: reset, reason: …}]`.",
    ],
    zh: [
      `${quote(agent)} 的接收次数将超过 ${quote(setBy)} 规定的 \`max_visits\`（${limit}）：${formatChain(chain, count)}。`,
      "请由人来判断为何反复往返。若要继续，请写 `waives: [{loop_guard: reset, reason: …}]`。",
    ],
  }),
  "loop-guard-waived": ({ reason }) => ({
    en: [
      `The loop guard starts counting again here, because: ${quote(reason)}.`,
      "Make sure that a person agrees the chain should go on.",
    ],
    zh: [`循环保护从这里重新计数，原因：${quote(reason)}。`, "请确认有人同意让链条继续。"],
  }),
  "waiver-invalid/unmatched": ({ constraint, similar }) => ({
    en: [
      `The waiver quotes ${constraint ? quote(constraint) : "nothing"}, which is not a constraint of this packet, of an ancestor or of a fetched receipt upstream, so it would waive nothing.`,
      similar
        ? `Quote it exactly: ${quote(similar, 300)}`
        : "Quote the constraint exactly, under `constraint`. If a receipt gave it, run `git fetch` first.",
    ],
    zh: [
      `豁免引用的${constraint ? ` ${quote(constraint)} ` : "内容"}不是本交接包、其祖先或已获取的上游回执中的约束，因此不会生效。`,
      similar
        ? `请逐字引用：${quote(similar, 300)}`
        : "请在 `constraint` 中逐字引用该约束。如果它出自回执，请先运行 `git fetch`。",
    ],
  }),
  "waiver-invalid/ambiguous": ({ constraint, count }) => ({
    en: [
      `${quote(constraint)} stands under ${count} subheadings, and this waiver would drop it under all of them.`,
      "Waive it once for each, and state again under Constraints any that still holds.",
    ],
    zh: [
      `${quote(constraint)} 在 ${count} 个小标题下都出现，这条豁免会把它们全部去掉。`,
      "请为每一处各写一条豁免，并在“约束”中重新写明仍然有效的那些。",
    ],
  }),
  "waiver-invalid/reason": () => ({
    en: [
      "The waiver gives no reason, so a reviewer cannot judge it.",
      "Add `reason: <why it no longer applies>`.",
    ],
    zh: ["豁免没有写原因，评审者无法判断。", "请加上 `reason: <为何不再适用>`。"],
  }),
  "sent-packet-changed/task": () => ({
    en: [
      "This packet has gone out with another task. An edit does not send it again, so the new task would never run.",
      "Restore the task, and write the new one as a new packet.",
    ],
    zh: [
      "此交接包已带着另一个任务发出。编辑不会使它重新发送，新任务永远不会执行。",
      "请恢复原任务，并为新任务另写一个交接包。",
    ],
  }),
  "sent-packet-changed/constraint": ({ constraint }) => ({
    en: [
      `This packet went out with the constraint ${quote(constraint)}, and removing it would silently free every descendant.`,
      "Restore it, and lift it with `waives` in the next packet.",
    ],
    zh: [
      `此交接包发出时带有约束 ${quote(constraint)}，删除它会悄悄解除所有下游的这条约束。`,
      "请恢复它，并在下一个交接包中用 `waives` 豁免。",
    ],
  }),
  "already-dispatched/edited": ({ id, state }) => ({
    en: [
      `This packet has gone out and is ${quote(state)}. Merging this edit will not send it again.`,
      `To send the new version, run ${quote(shellLine(["handoff", "retry", id]))} after the merge.`,
    ],
    zh: [
      `此交接包已发出，当前状态是 ${quote(state)}。合并这次修改不会重新发送。`,
      `若要发送新版本，请在合并后运行 ${quote(shellLine(["handoff", "retry", id]))}。`,
    ],
  }),
  "already-dispatched/copied": ({ original }) => ({
    en: [
      `This has the receiver and task of ${quote(original)}, which has gone out. Merging it sends the work a second time.`,
      "If that is not meant, remove this file. To rename a packet, remove the old file in the same change.",
    ],
    zh: [
      `它的接收方和任务与已发出的 ${quote(original)} 相同。合并后同一项工作会再发送一次。`,
      "如果并非有意，请删除此文件。若要给交接包改名，请在同一次改动中删除旧文件。",
    ],
  }),
  "already-dispatched/renamed": ({ id, earlier }) => ({
    en: [
      `This looks like a rename of ${quote(earlier)}, which has gone out. It will be held, and not sent again.`,
      `Keep the old file name, or run ${quote(shellLine(["handoff", "retry", id]))} after the merge to send it.`,
    ],
    zh: [
      `这像是已发出的 ${quote(earlier)} 改了名。它会被暂扣，不会再次发送。`,
      `请保留原文件名，或在合并后运行 ${quote(shellLine(["handoff", "retry", id]))} 来发送。`,
    ],
  }),
} satisfies Partial<Catalogue>;
