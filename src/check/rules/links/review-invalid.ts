// A packet with [`reviews`](lifecycle.md#have-an-agent-review) allows itself edits, reviews a reviewer, or is `local_only` while the work is not, or the
// other way round.
//
//   reviews: export
// - may_edit: ["src/**"]
//   @@ packets/export.md

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { quote } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "review-invalid/edits": () => ({
    en: ["A reviewer may edit nothing: it sends the work back instead.", "Remove `may_edit`."],
    zh: ["评审者不能修改任何文件，只能把工作退回。", "请删除 `may_edit`。"],
  }),
  "review-invalid/reviewer": ({ id }: { id: string }) => ({
    en: [
      `${quote(id)} is itself a review, so it has no work to send back.`,
      "For a second opinion, name the work that it reviews.",
    ],
    zh: [`${quote(id)} 本身就是评审，没有可退回的工作。`, "若需要第二个评审者，请填写它所评审的那个交接包。"],
  }),
  "review-invalid/apart": ({ id }: { id: string }) => ({
    en: [
      `Only one of this packet and ${quote(id)} is \`local_only\`, so the work could not be sent back.`,
      "Give both to `handoff run`, or leave both to dispatch.",
    ],
    zh: [
      `此交接包和 ${quote(id)} 中只有一个是 \`local_only\`，工作将无法退回。`,
      "请把两者都交给 `handoff run`，或都留给分发。",
    ],
  }),
} satisfies Words;

export function find(packet: Packet, project: Project): Fault[] {
  const { contract, positions } = packet;
  const reviewed = contract.reviews === undefined ? undefined : project.find(contract.reviews);
  if (!reviewed || reviewed.id === packet.id) return [];
  const { id } = reviewed;
  const { reviews: work, local_only } = reviewed.contract;
  return [
    ...(contract.may_edit?.length ? [fault(positions.may_edit, { kind: "review-invalid/edits" })] : []),
    ...(work === undefined ? [] : [fault(positions.reviews, { kind: "review-invalid/reviewer", id })]),
    ...(!local_only === !contract.local_only
      ? []
      : [fault(positions.reviews, { kind: "review-invalid/apart", id })]),
  ];
}
