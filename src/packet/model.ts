import type { Language } from "../text/text.js";
import type { Contract } from "./contract.js";
import type { Fault, Position } from "./fault.js";

export const FIELDS = ["conclusions", "constraints", "ruled_out", "to_verify"] as const;
export type FieldName = (typeof FIELDS)[number];

/** Everything that is read as a list of items: the four fields, and the criteria. */
export const LISTS = [...FIELDS, "acceptance_criteria"] as const;
export type ListName = (typeof LISTS)[number];

export const SECTIONS = [...LISTS, "task_summary", "history"] as const;
export type SectionName = (typeof SECTIONS)[number];

/** A slice of the source, and where it starts. */
export interface Passage extends Position {
  text: string;
  /** On a table's header or row, its number of cells. */
  columns?: number;
}

/** Body text outside every known section, as the packet's own receiver gets it. */
export interface OtherSection extends Passage {
  /** The heading or label that the text starts with, if any. */
  title?: string;
}

export interface SectionPlace {
  /** Its heading after those above it, as in `Deploy › Staging`. Text with no heading goes by its first words. */
  title: string;
  line: number;
}

/** A section or an unknown key that may hold rules. Its title is unique in its packet, and is not part of `text`. */
export interface RuleSection extends SectionPlace {
  text: string;
}

export interface Item extends Passage {
  /** Why a path was ruled out. It is a part of `text`, never an addition to it. */
  reason?: string;
  /** The item's checkbox is ticked. */
  checked?: true;
}

export interface Field extends Position {
  state: "filled" | "none" | "empty" | "missing";
  items: Item[];
  /** What the field says beside its items: introductions, subheadings, table headers. */
  notes: Passage[];
}

export interface Packet {
  id: string;
  path: string;
  language: Language;
  contract: Contract;
  /** The limits that the packet wrote. Only these can tighten an ancestor's. */
  statedGuard: Partial<Contract["loop_guard"]>;
  /** Where each contract key (`to`) and each of its list entries (`steps.0`) was written. */
  positions: Record<string, Position>;
  lists: Record<ListName, Field>;
  history: Passage[];
  /** Body text outside every known section, headings included. */
  otherSections: OtherSection[];
  /** Front matter outside the contract, as written. */
  otherKeys: Passage[];
  /** The parts of `otherSections` and `otherKeys` that every descendant gets whole. */
  ruleSections: RuleSection[];
  /** The rest of `otherSections`, which descendants are only told of. */
  localSections: SectionPlace[];
}

/** What reading one file gives. Without a packet, the faults say why there is none. */
export interface Reading {
  packet?: Packet;
  faults: Fault[];
  /** Keys whose values were refused, and for which the packet holds a default. */
  refused?: string[];
}

/** The form in which ids and agent names are compared: it ignores case and Unicode normalisation. */
export function fold(name: string): string {
  // Upper case first, so that ß equals SS and ς equals σ.
  return name.normalize("NFC").toUpperCase().toLowerCase();
}

export function collapseSpace(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

const EXTENSION = /\.(md|markdown)$/i;

export function idFromPath(path: string): string {
  return path
    .slice(path.lastIndexOf("/") + 1)
    .replace(EXTENSION, "")
    .normalize("NFC");
}

/** Whether a path in the packets folder is skipped: a README, or a file or folder that starts with `_` or `.`. */
export function isSkippedPath(relativePath: string): boolean {
  return /(^|\/)[_.]|(^|\/)readme[^/]*$/i.test(relativePath);
}

/** How many of its lists a light packet may fill. */
export const MAX_LIGHT_FIELDS = 2;

/** In the packets folder. It holds `ID.md` for each packet that `handoff run` has run. */
export const RESULTS_FOLDER = "_results";

export function isResultPath(packetsFolder: string, path: string): boolean {
  return path.startsWith(`${packetsFolder}/${RESULTS_FOLDER}/`);
}

export function isMarkdown(path: string): boolean {
  return EXTENSION.test(path);
}

export function mapLists<T>(make: (name: ListName) => T): Record<ListName, T> {
  return Object.fromEntries(LISTS.map((name) => [name, make(name)])) as Record<ListName, T>;
}
