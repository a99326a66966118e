// `parent`, `depends_on`, `reviews` or `reuse_result_of` names no packet, or one that the pull request deletes.
//
// - depends_on: [export]
// + depends_on: [export-queries]
//   @@ packets/archive/export-queries.md

import { type Fault, fault } from "../../../packet/fault.js";
import { fold, idFromPath, type Packet } from "../../../packet/model.js";
import { nearMiss } from "../../../text/spelling.js";
import { quote } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "reference-unknown": ({ key, id, similar }: { key: string; id: string; similar: string | undefined }) => ({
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
} satisfies Words;

export function find({ contract, positions, id: own }: Packet, project: Project): Fault[] {
  const references = [
    ...(["parent", "reviews", "reuse_result_of"] as const).flatMap((key) => {
      const id = contract[key];
      return id === undefined ? [] : { key, id, where: positions[key] };
    }),
    ...contract.depends_on.map((id, index) => ({
      key: "depends_on",
      id,
      where: positions[`depends_on.${index}`] ?? positions.depends_on,
    })),
  ];
  return references
    .filter(({ id }) => project.findPaths(id).length === 0)
    .map(({ key, id, where }) => {
      const near = nearMiss(fold(idFromPath(id)), project.ids.keys());
      const [path] = near === undefined || near === fold(own) ? [] : project.findPaths(near);
      return fault(where, { kind: "reference-unknown", key, id, similar: path && idFromPath(path) });
    });
}
