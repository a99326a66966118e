// What was said of an item after it was recorded: a receipt's correction, or a packet's waiver.

import { type FindReceipts, listStatements, walkUpstream } from "../check/learned.js";
import type { Project } from "../check/project.js";
import { itemKey, resolveWaivers } from "../check/waived.js";
import type { PacketRecord } from "../ledger/record.js";
import type { LedgerView } from "../ledger/view.js";
import { type Correctable, correctedItem } from "../packet/corrections.js";
import type { Packet } from "../packet/model.js";
import { listQuotes } from "../packet/waivers.js";

export interface Revision {
  /** The packet whose agent reported it, or that has the waiver. */
  by: string;
  origin: "receipt" | "waiver";
  field: Correctable;
  text: string;
  /** For a waiver, its reason. */
  finding: string;
}

/** A reused receipt is left to the packet that earned it. */
export function listCorrections({ id, attempts }: PacketRecord): Revision[] {
  return attempts
    .flatMap(({ receipt, reused }) => (reused === undefined && receipt?.corrections) || [])
    .flatMap((correction): Revision[] => {
      const item = correctedItem(correction);
      return item ? [{ by: id, origin: "receipt", ...item, finding: correction.finding }] : [];
    });
}

/** A constraint that one packet waives still binds the others, so that revises nothing. */
export function listWaivers(project: Project, packet: Packet, ledger: LedgerView): Revision[] {
  if (packet.contract.waives.flatMap(listQuotes).every(({ field }) => field === "constraints")) return [];
  const findReceipts: FindReceipts = (ids) => {
    ledger.preload(ids);
    return ids.map((id) =>
      (ledger.record(id)?.attempts ?? []).flatMap(({ to, receipt }) =>
        receipt ? { agent: to, receipt } : [],
      ),
    );
  };
  const hops = walkUpstream(project, packet);
  return resolveWaivers(hops.slice(-1), listStatements(hops, findReceipts)).flatMap(
    ({ field, plain, reason }) =>
      field === "constraints" ? [] : { by: packet.id, origin: "waiver", field, text: plain, finding: reason },
  );
}

/** Looks up an item's revisions. Those of the findings themselves come last. */
export function indexRevisions(all: Revision[]): (field: Correctable, text: string) => Revision[] {
  const byItem = new Map<string, Revision[]>();
  for (const each of all) {
    const key = itemKey(each.field, each.text);
    byItem.set(key, [...(byItem.get(key) ?? []), each]);
  }
  return (field, text) => {
    const found = new Set(byItem.size > 0 ? byItem.get(itemKey(field, text)) : []);
    for (const { finding } of found)
      for (const later of byItem.get(itemKey("conclusions", finding)) ?? []) found.add(later);
    return [...found];
  };
}
