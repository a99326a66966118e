import type { Fault, ProblemKind, RuleCode } from "../../packet/fault.js";
import type { Packet } from "../../packet/model.js";
import type { Language } from "../../text/text.js";
import type { FindReceipts } from "../learned.js";
import type { Project } from "../project.js";
import * as list from "./list.js";

/** What was found and why it matters, then what to write. Following the fix must lose and reverse nothing. */
export type Advice = Record<Language, [cause: string, fix: string]>;

/** A rule's kinds, `CODE` or `CODE/CASE`. The parameter of each declares the data that a fault of that kind carries. */
export type Words = Record<string, (problem: never) => Advice>;

/**
 * What a rule's file exports. The comment that opens the file is its entry in docs/rules.md. A rule with no function
 * is reported by the code that meets the fault: the reader, mostly.
 */
export interface Rule {
  /** Unless the config says otherwise. `fixed` cannot be lowered: a packet would go out incomplete or misread. */
  level: "fixed" | "error" | "warning";
  words: Words;
  /** A kind is not reported while one of these keys or fields has a fault of its own. */
  reliesOn?: Partial<Record<ProblemKind, string[]>>;
  find?(packet: Packet, project: Project): Fault[];
  /** For what a later change to the config or to other files may cause. That does not invalidate a sent packet. */
  findWhileUnsent?(packet: Packet, project: Project): Fault[];
  /** These faults change with the ledger, so they are not remembered. */
  findWithReceipts?(packet: Packet, project: Project, findReceipts: FindReceipts): Fault[];
}

export const RULES: Record<RuleCode, Rule> = list;

type Code = keyof typeof list;
type WordsOf<C extends Code> = (typeof list)[C]["words"];
type Kind = { [C in Code]: keyof WordsOf<C> & (C | `${C}/${string}`) }[Code];
type DataOf<K extends Kind, W = WordsOf<Code>> =
  W extends Record<K, (problem: infer Data) => Advice> ? Data : never;
type Declared = { [K in Kind]: DataOf<K> };

declare module "../../packet/fault.js" {
  interface Problems extends Declared {}
}
