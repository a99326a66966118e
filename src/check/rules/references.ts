import { type Fault, fault } from "../../packet/fault.js";
import { fold, idFromPath, type Packet } from "../../packet/model.js";
import { nearMiss } from "../../text/spelling.js";
import type { Project } from "../project.js";

export function idDuplicate(path: string, project: Project): Fault[] {
  const id = idFromPath(path);
  const other = project.findPaths(id).find((each) => each !== path);
  return other === undefined ? [] : [fault(1, { kind: "id-duplicate", id, other })];
}

export function referenceUnknown({ contract, positions, id: own }: Packet, project: Project): Fault[] {
  const references = [
    ...(["parent", "reuse_result_of"] as const).flatMap((key) => {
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

export function dependencyCycle({ id, contract, positions }: Packet, project: Project): Fault[] {
  if (contract.parent === undefined && contract.depends_on.length === 0) return [];
  return (["depends_on", "parent"] as const).flatMap((among) => {
    const cycle = project.cycles[among]
      .through(fold(id))
      ?.map((member) => idFromPath(project.findPaths(member)[0] ?? member));
    return cycle ? [fault(positions[among], { kind: "dependency-cycle", among, cycle })] : [];
  });
}
