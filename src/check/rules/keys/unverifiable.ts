// The packet has `reviews`, `must_pass`, `may_edit` or `must_not_edit`, perhaps inherited, and goes out as an issue, where
// nothing enforces them.
//
//   must_not_edit: ["config/**"]
//   @@ .github/handoff.yml
// - default_target: issue
// + default_target: outbox

import { findAgent } from "../../../config/schema.js";
import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { protectedGlobs } from "../../../prompt/requirements.js";
import { quote } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";
export const reliesOn = { "unverifiable/inherited": ["waives"] };

export const words = {
  unverifiable: ({ key, agent }: { key: string; agent: string }) => ({
    en: [
      `${quote(agent)} gets its work as an issue, which is done once it is closed, so ${quote(key)} could not be enforced.`,
      "Give the agent another target, add `local_only: true` for `handoff run`, or write this as a constraint or a criterion.",
    ],
    zh: [
      `${quote(agent)} 通过 issue 接收任务，issue 一关闭就算完成，${quote(key)} 无法强制执行。`,
      "请为该智能体换一个 target，或加上 `local_only: true` 以便用 `handoff run` 运行，或把这条要求写成约束或验收标准。",
    ],
  }),
  "unverifiable/inherited": ({ glob, origin, agent }: { glob: string; origin: string; agent: string }) => ({
    en: [
      `${quote(origin)} forbids edits to ${quote(glob)}. ${quote(agent)} gets its work as an issue, where that could not be enforced.`,
      "Give the agent another target, or write `waives: [{must_not_edit: …, reason: …}]`.",
    ],
    zh: [
      `${quote(origin)} 禁止修改 ${quote(glob)}。${quote(agent)} 通过 issue 接收任务，这一点无法强制执行。`,
      "请为该智能体换一个 target，或写 `waives: [{must_not_edit: …, reason: …}]`。",
    ],
  }),
} satisfies Words;

/** An issue is done when someone closes it, so nothing ever looks at the work. */
export function findWhileUnsent(packet: Packet, project: Project): Fault[] {
  const { contract, positions } = packet;
  const { config } = project;
  const target = findAgent(config, contract.to)?.target ?? config.default_target;
  if (target !== "issue" || contract.local_only) return [];
  const agent = contract.to;
  const key =
    (contract.must_pass?.length && "must_pass") ||
    (contract.may_edit && "may_edit") ||
    (contract.reviews && "reviews");
  if (key) return [fault(positions[key], { kind: "unverifiable", key, agent })];
  const [[glob, origin] = []] = protectedGlobs([...project.lineage(packet).ancestors, packet]);
  if (glob === undefined || !origin) return [];
  return origin === packet
    ? [fault(positions.must_not_edit, { kind: "unverifiable", key: "must_not_edit", agent })]
    : [fault(positions.parent, { kind: "unverifiable/inherited", glob, origin: origin.id, agent })];
}
