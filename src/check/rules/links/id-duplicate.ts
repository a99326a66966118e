// Two files have one name, whatever their folder, extension, letter case or Unicode form.
//
// - @@ packets/archive/Task.md
// + @@ packets/archive/task-november.md

import { type Fault, fault } from "../../../packet/fault.js";
import { idFromPath } from "../../../packet/model.js";
import { quote } from "../../../text/text.js";
import type { Project } from "../../project.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "id-duplicate": ({ id, other }: { id: string; other: string }) => ({
    en: [
      `The id ${quote(id)} is also that of ${quote(other)}, so the ledger could not tell them apart.`,
      "Rename one of the files.",
    ],
    zh: [`id ${quote(id)} 与 ${quote(other)} 相同，账本无法区分它们。`, "请重命名其中一个文件。"],
  }),
} satisfies Words;

/** A file that cannot be read has an id too, so this takes a path. */
export function idDuplicate(path: string, project: Project): Fault[] {
  const id = idFromPath(path);
  const other = project.findPaths(id).find((each) => each !== path);
  return other === undefined ? [] : [fault(1, { kind: "id-duplicate", id, other })];
}
