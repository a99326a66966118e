// An edit gives a sent packet another task, or removes one of its constraints, or text from a section that descendants
// inherit. It is allowed while the packet is `failed` or `blocked`, to prepare a `retry`.
//
//   @@ packets/task.md (already sent)
// - task_summary: Measure the cache's latency.
// + task_summary: Measure how much search quota the cache saves.
// + @@ packets/latency.md
// + task_summary: Measure the cache's latency.

import { type Fault, fault } from "../../../packet/fault.js";
import { collapseSpace, type Packet } from "../../../packet/model.js";
import { keepsSection, type SectionText } from "../../../packet/other-sections.js";
import { quote } from "../../../text/text.js";
import type { Words } from "../rule.js";
import type { SentVersion } from "../sent.js";

export const level = "error";

export const words = {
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
  "sent-packet-changed/constraint": ({
    key,
    text,
  }: {
    key: "constraint" | "must_not_edit";
    text: string;
  }) => {
    const limit = quote(key === "constraint" ? text : `${key}: ${text}`);
    return {
      en: [
        `This packet went out with the constraint ${limit}, and removing it would silently free every descendant.`,
        "Restore it. To lift it, also waive it in this packet, with a reason: `handoff check --fix` writes both.",
      ],
      zh: [
        `此交接包发出时带有约束 ${limit}，删除它会悄悄解除所有下游的这条约束。`,
        "请恢复它。若要解除，请同时在此交接包中写明豁免及原因：`handoff check --fix` 会写好这两处。",
      ],
    };
  },
  "sent-packet-changed/section": ({ title }: SectionText) => ({
    en: [
      `This packet went out with the section ${quote(title)}, which may hold rules. Removing any of it would silently free every descendant.`,
      "Restore it. To lift it, also waive it in this packet, with a reason: `handoff check --fix` writes both.",
    ],
    zh: [
      `此交接包发出时带有章节 ${quote(title)}，其中可能含有规则。删除其中任何内容，都会悄悄解除它对所有下游的约束。`,
      "请恢复它。若要解除，请同时在此交接包中写明豁免及原因：`handoff check --fix` 会写好这两处。",
    ],
  }),
} satisfies Words;

/** Faults for a task that differs from the one sent, or a dropped constraint or section, unless `before` already had the change. */
export function findChangeFaults(packet: Packet, version: SentVersion, before?: Packet): Fault[] {
  const keeps = (each: Packet, constraint: string): boolean =>
    each.lists.constraints.items.some((item) => collapseSpace(item.text) === collapseSpace(constraint));
  const task = packet.contract.task_summary;
  // A missing task has its own finding, and a packet that was adopted without a task may be given one.
  const taskChanged =
    task !== "" &&
    version.task !== "" &&
    collapseSpace(task) !== collapseSpace(version.task) &&
    task !== before?.contract.task_summary;
  const dropped = version.constraints.filter(
    (each) => !keeps(packet, each) && (!before || keeps(before, each)),
  );
  const protects = ({ contract }: Packet, glob: string): boolean =>
    contract.must_not_edit?.includes(glob) ?? false;
  const freed = (version.must_not_edit ?? []).filter(
    (glob) => !protects(packet, glob) && (!before || protects(before, glob)),
  );
  const cut = (version.sections ?? []).filter(
    (each) => !keepsSection(packet, each) && (!before || keepsSection(before, each)),
  );
  return [
    ...cut.map(({ title, text }) => fault(1, { kind: "sent-packet-changed/section", title, text })),
    ...freed.map((glob) =>
      fault(packet.positions.must_not_edit, {
        kind: "sent-packet-changed/constraint",
        key: "must_not_edit",
        text: glob,
      }),
    ),
    ...(taskChanged ? [fault(packet.positions.task_summary, { kind: "sent-packet-changed/task" })] : []),
    ...dropped.map((constraint) =>
      fault(packet.lists.constraints, {
        kind: "sent-packet-changed/constraint",
        key: "constraint",
        text: constraint,
      }),
    ),
  ];
}
