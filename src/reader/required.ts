import { type Fault, fault } from "../packet/fault.js";
import { FIELDS, type FieldName, type Packet } from "../packet/model.js";
import { type Key, requiredKeys } from "../packet/schema.js";
import type { FrontMatter } from "./front-matter.js";
import { parseHeading } from "./markdown/headings.js";
import { parseLabel } from "./markdown/labels.js";
import type { Line } from "./markdown/lines.js";
import type { SectionNames } from "./markdown/names.js";
import { guessField, parseTitle } from "./markdown/titles.js";

export interface Source {
  matter: FrontMatter;
  lines: Line[];
  names: SectionNames;
  /** An unclosed fence or comment hides the end of the body, which may hold what seems to be missing. */
  bodyCutShort: boolean;
}

/** Faults for the required keys and fields that a packet lacks, except those that another fault explains. */
export function missingPartFaults(packet: Packet, source: Source): Fault[] {
  const { matter, bodyCutShort } = source;
  // If `kind` is unknown the packet may be light, and listing every key as missing would hide the real fault.
  if (!matter.parsed || matter.refused.has("kind")) return [];
  const full = packet.contract.kind === "full";
  const faults: Fault[] = [];
  const reportMissing = (key: Key, at = matter.positions[key]): void => {
    if (!matter.refused.has(key)) faults.push(fault(at, { kind: "key-missing", key }));
  };

  // The task may be a section of the body, so it is judged below. A child has its parent's loop guard.
  const isChild = packet.contract.parent !== undefined || matter.refused.has("parent");
  const keys = requiredKeys(packet.contract.kind).filter(
    (key) => key !== "task_summary" && !(key === "loop_guard" && isChild),
  );
  for (const key of keys) if (matter.values[key] === undefined) reportMissing(key);
  if (bodyCutShort) return faults;

  if (packet.contract.task_summary === "") reportMissing("task_summary");
  const criteria = packet.lists.acceptance_criteria;
  if (full && criteria.items.length === 0) reportMissing("acceptance_criteria", criteria);
  for (const name of FIELDS) {
    const field = packet.lists[name];
    if (matter.refused.has(name)) continue;
    if (field.state === "empty") faults.push(fault(field, { kind: "field-empty", field: name }));
    if (field.state === "missing" && full) faults.push(missingField(name, source));
  }
  return faults;
}

function missingField(field: FieldName, { lines, names }: Source): Fault {
  const opens = (line: Line): boolean => {
    const heading = line.text.startsWith("#") && parseHeading({ ...line, role: "heading" });
    return (heading ? names.match(heading.title) : parseLabel(line, names))?.section === field;
  };
  const hidden = lines.find((line) => line.role === "code" && opens(line));
  const titles = lines.flatMap((line) => parseTitle(line, names) ?? []);
  const similar = titles.find(({ title }) => guessField(title, names) === field);
  const problem = { field, hiddenAt: hidden?.number, similar: similar?.title };
  return fault((hidden ?? similar?.line)?.number, { kind: "field-missing", ...problem });
}
