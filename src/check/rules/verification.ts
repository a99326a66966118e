import { findAgent } from "../../config/schema.js";
import { type Fault, fault } from "../../packet/fault.js";
import type { Packet } from "../../packet/model.js";
import { protectedGlobs } from "../../prompt/requirements.js";
import type { Project } from "../project.js";

export function checkUnknown({ contract, positions }: Packet, { config }: Project): Fault[] {
  const known = Object.keys(config.checks);
  return (contract.must_pass ?? []).flatMap((name, index) =>
    known.includes(name)
      ? []
      : fault(positions[`must_pass.${index}`] ?? positions.must_pass, { kind: "check-unknown", name, known }),
  );
}

/** An issue is done when someone closes it, so nothing ever looks at the work. */
export function unverifiable(packet: Packet, project: Project): Fault[] {
  const { contract, positions } = packet;
  const { config } = project;
  const target = findAgent(config, contract.to)?.target ?? config.default_target;
  if (target !== "issue" || contract.local_only) return [];
  const agent = contract.to;
  const key = (contract.must_pass?.length && "must_pass") || (contract.may_edit && "may_edit");
  if (key) return [fault(positions[key], { kind: "unverifiable", key, agent })];
  const [[glob, origin] = []] = protectedGlobs([...project.lineage(packet).ancestors, packet]);
  if (glob === undefined || !origin) return [];
  return origin === packet
    ? [fault(positions.must_not_edit, { kind: "unverifiable", key: "must_not_edit", agent })]
    : [fault(positions.parent, { kind: "unverifiable/inherited", glob, origin: origin.id, agent })];
}

const GLOB_FLAWS = [
  ["outside", /(^|[{,])(\/|~\/|[a-z]:[/\\])|(^|[/\\{,])\.\.($|[/\\},])/i],
  ["backslash", /\\/],
  ["negated", /^!/],
  ["list", /^[^{]*[,，、]|\n/],
] as const;

/** Each of these would silently match nothing, or nearly everything. */
export function globInvalid({ contract, positions }: Packet): Fault[] {
  return (["may_edit", "must_not_edit"] as const).flatMap((key) =>
    (contract[key] ?? []).flatMap((glob, index) => {
      const why = GLOB_FLAWS.find(([, pattern]) => pattern.test(glob))?.[0];
      const where = positions[`${key}.${index}`] ?? positions[key];
      return why ? fault(where, { kind: `key-invalid/glob-${why}`, glob }) : [];
    }),
  );
}

export function globWaivers(packet: Packet, project: Project): Fault[] {
  const { contract, positions } = packet;
  if (contract.waives.every((waiver) => waiver.must_not_edit === undefined)) return [];
  const { ancestors, brokenAt } = project.lineage(packet);
  if (brokenAt !== undefined) return [];
  const known = [...new Set([...protectedGlobs(ancestors).keys(), ...(contract.must_not_edit ?? [])])];
  return contract.waives.flatMap(({ must_not_edit: glob }, index) =>
    glob === undefined || known.includes(glob)
      ? []
      : fault(positions[`waives.${index}`] ?? positions.waives, { kind: "waiver-invalid/glob", glob, known }),
  );
}
