// How far each waiver reaches.

import { collapseSpace, type FieldName, type Packet } from "../packet/model.js";
import { listQuotes } from "../packet/waivers.js";
import { findQuoted, type Hop, type Statement } from "./learned.js";
import type { Project } from "./project.js";

/** A waiver, with the item that it quotes in full. */
export interface Waived {
  hop: Hop;
  field: FieldName;
  plain: string;
  reason: string;
}

export function itemKey(field: FieldName, text: string): string {
  return `${field} ${collapseSpace(text)}`;
}

/** A waiver that could mean two items waives neither. */
export function resolveWaivers(hops: Hop[], statements: Statement[]): Waived[] {
  return hops.flatMap((hop) =>
    (hop.packet?.contract.waives ?? []).flatMap((waiver) =>
      listQuotes(waiver).flatMap(({ field, quote }) => {
        const [plain, another] =
          field === "constraints" ? [quote] : findQuoted(statements, hop, field, quote);
        return plain === undefined || another !== undefined
          ? []
          : { hop, field, plain, reason: waiver.reason ?? "" };
      }),
    ),
  );
}

/**
 * On how many of the ways from a hop to the last one an item is waived, by a packet on the way or by its ancestor.
 * A set of waived items is one bit for each, so that a single pass over the links settles them all.
 */
export function traceWaivers(
  project: Project,
  hops: Hop[],
  waivers: Waived[],
): (origin: Hop, key: string) => "every" | "some" | "none" {
  if (waivers.length === 0) return () => "none";
  const bits = new Map<string, bigint>();
  const added = new Map<Packet | undefined, bigint>();
  for (const { hop, field, plain } of waivers) {
    const key = itemKey(field, plain);
    const bit = bits.get(key) ?? 1n << BigInt(bits.size);
    bits.set(key, bit);
    added.set(hop.packet, (added.get(hop.packet) ?? 0n) | bit);
  }
  // A later packet may write a waived item again. For constraints, `inheritance` sees to that.
  const rewritten = ({ lists }: Packet): bigint =>
    (["conclusions", "ruled_out", "to_verify"] as const)
      .flatMap((field) => lists[field].items.map(({ text }) => bits.get(itemKey(field, text)) ?? 0n))
      .reduce((set, bit) => set | bit, 0n);
  const known = new Map<Packet, bigint>();
  const inForce = (packet: Packet, above = 0n): bigint =>
    (above & ~rewritten(packet)) | (added.get(packet) ?? 0n);

  const [every, some] = [new Map<Hop, bigint>(), new Map<Hop, bigint>()];
  for (const hop of hops.toReversed()) {
    const own = hop.packet ? project.deriveFromParent(hop.packet, known, inForce) : 0n;
    const [onEvery, onSome] = [(every.get(hop) ?? 0n) | own, (some.get(hop) ?? 0n) | own];
    every.set(hop, onEvery);
    some.set(hop, onSome);
    for (const link of hop.links) {
      every.set(link, (every.get(link) ?? onEvery) & onEvery);
      some.set(link, (some.get(link) ?? 0n) | onSome);
    }
  }
  return (origin, key) => {
    const has = (sets: Map<Hop, bigint>): boolean =>
      ((sets.get(origin) ?? 0n) & (bits.get(key) ?? 0n)) !== 0n;
    return has(every) ? "every" : has(some) ? "some" : "none";
  };
}
