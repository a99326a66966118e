// `depends_on`, `reviews`, `parent` or `steps` go round in a circle. Whatever depends on a packet waits for its reviewers too.
//
//   depends_on: [export]
//   @@ packets/export.md
// - depends_on: [task]

import { type Fault, fault } from "../../../packet/fault.js";
import { fold, idFromPath, type Packet } from "../../../packet/model.js";
import { quote } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "dependency-cycle": ({
    among,
    cycle,
  }: {
    among: "depends_on" | "reviews" | "parent" | "steps";
    cycle: string[];
  }) => ({
    en: [
      `${quote(among)} makes a cycle, so none of these can come first: ${quote(cycle.join(" → "), 600)}.`,
      "Remove one of the links.",
    ],
    zh: [
      `${quote(among)} 形成了循环，哪一个都无法先开始：${quote(cycle.join(" → "), 600)}。`,
      "请去掉其中一条关联。",
    ],
  }),
} satisfies Words;

export function find({ id, contract, positions }: Packet, project: Project): Fault[] {
  return (["depends_on", "reviews", "parent"] as const).flatMap((among) => {
    if (!contract[among]?.length) return [];
    const cycle = project.cycles[among]
      .through(fold(id))
      ?.map((member) => idFromPath(project.findPaths(member)[0] ?? member));
    return cycle ? [fault(positions[among], { kind: "dependency-cycle", among, cycle })] : [];
  });
}
