// The packets upstream of one, and all that they and their receipts state.

import { neededIds } from "../packet/contract.js";
import { type Correction, correctedItem } from "../packet/corrections.js";
import { collapseSpace, FIELDS, type FieldName, fold, type Packet } from "../packet/model.js";
import { namesItem } from "../packet/waivers.js";
import { reportedItems, type StoredReceipt } from "../prompt/results.js";
import type { Project } from "./project.js";

/** For each id, the receipts of all its attempts: one that failed has learned something too. */
export type FindReceipts = (ids: string[]) => { agent: string; receipt: StoredReceipt }[][];

/** A packet upstream. One whose file has gone has no links, but may still have receipts. */
export interface Hop {
  id: string;
  packet: Packet | undefined;
  /** Its parent and its dependencies. */
  links: Hop[];
}

/** An item of a packet or of one of its receipts. */
export interface Statement {
  hop: Hop;
  field: FieldName;
  text: string;
  /** The text as it is compared: only white space may differ between two copies. */
  plain: string;
  /** The receipt that has it, if the packet itself does not. */
  source?: { receipt: StoredReceipt; isLast: boolean };
  /** What a correction found is a conclusion too, and so can be waived or corrected in turn. */
  corrects?: NonNullable<ReturnType<typeof correctedItem>>;
}

/** Matches the text of any packet that links to another. */
export const LINK_KEY = /(?:parent|depends.?on|reviews)["']?\s*[:：]/i;

/** The ids that a packet follows, by any kind of link. */
export function linkedIds({ contract }: Packet): string[] {
  return [contract.parent ?? [], neededIds(contract)].flat();
}

/** All that a packet follows, however far, and then the packet itself. */
export function upstreamIds(project: Project, packet: Packet): string[] {
  return walkUpstream(project, packet).map(({ id }) => id);
}

/** The packet last, and each hop after all that it links to. It does not recurse, since a chain may be very long. */
export function walkUpstream(project: Project, start: Packet): Hop[] {
  const seen = new Map<string, Hop>();
  const path: { hop: Hop; unvisited: string[] }[] = [];
  const enter = (id: string, packet: Packet | undefined): Hop => {
    const hop: Hop = { id: packet?.id ?? id, packet, links: [] };
    const ids = packet ? linkedIds(packet) : [];
    project.preload(ids.flatMap((each) => project.findPaths(each)));
    seen.set(fold(id), hop);
    path.push({ hop, unvisited: ids.toReversed() });
    return hop;
  };
  const ordered: Hop[] = [];
  enter(start.id, start);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const id = top.unvisited.pop();
    if (id !== undefined) {
      top.hop.links.push(seen.get(fold(id)) ?? enter(id, project.find(id)));
      continue;
    }
    ordered.push(top.hop);
    path.pop();
  }
  return ordered;
}

/** In the order of the hops, and within a hop in the order that they were made. Each record is read once. */
export function listStatements(hops: Hop[], findReceipts: FindReceipts): Statement[] {
  const receipts = findReceipts(hops.map(({ id }) => id));
  return hops.flatMap((hop, index) => {
    const state = (field: FieldName, text: string, more?: Partial<Statement>): Statement => ({
      hop,
      field,
      text,
      plain: collapseSpace(text),
      ...more,
    });
    const written = FIELDS.flatMap((field) =>
      (hop.packet?.lists[field].items ?? []).map(({ text }) => state(field, text)),
    );
    const reported = (receipts[index] ?? []).flatMap(({ receipt }, number, all) => {
      const source = { receipt, isLast: number === all.length - 1 };
      const found = (correction: Correction): Statement[] => {
        const corrects = correctedItem(correction);
        return corrects ? [state("conclusions", correction.finding, { source, corrects })] : [];
      };
      return [
        ...FIELDS.flatMap((field) =>
          reportedItems(receipt, field).map((text) => state(field, text, { source })),
        ),
        ...(receipt.corrections ?? []).flatMap(found),
      ];
    });
    return [...written, ...reported].filter(({ plain }) => plain !== "");
  });
}

/**
 * The different items that a waiver in `hop` could mean, as they are compared. A whole quote outranks the start of
 * one, and what the packet was written against outranks what its own agent went on to report.
 */
export function findQuoted(statements: Statement[], hop: Hop, field: FieldName, quote: string): string[] {
  const named = statements.filter((each) => each.field === field && namesItem(field, quote, each.plain));
  if (named.length === 0) return [];
  const upstream = new Set([hop]);
  for (const each of upstream) for (const link of each.links) upstream.add(link);
  const inReach = named.filter((each) => upstream.has(each.hop));
  const choices = [
    inReach.filter(({ plain }) => plain === quote),
    inReach.filter((each) => each.hop !== hop || !each.source),
    inReach,
  ];
  return [...new Set(choices.find((each) => each.length > 0)?.map(({ plain }) => plain))];
}
