import { collapseSpace, type Field, type Packet } from "../packet/model.js";

/** The constraints that one ancestor passes down. */
export interface Inherited {
  origin: Packet;
  constraints: Field;
}

/** What a packet inherits from its ancestors (root first), after their waivers and its own. */
export function inheritance(ancestors: Packet[], child?: Packet): Inherited[] {
  // A waiver applies only to ancestors, so a later packet may state the constraint again.
  const waived = new Set(child && waivedTexts(child));
  return ancestors
    .toReversed()
    .map((origin) => {
      const { constraints } = origin.lists;
      const items = constraints.items.filter(
        (item) => waived.size === 0 || !waived.has(collapseSpace(item.text)),
      );
      for (const text of waivedTexts(origin)) waived.add(text);
      return { origin, constraints: { ...constraints, items } };
    })
    .reverse();
}

/**
 * A lineage (root first) without the constraints that each packet has itself withdrawn. A waiver goes first to what
 * is inherited, so that a packet can waive a constraint and state it again.
 */
export function applyOwnWaivers(lineage: Packet[]): Packet[] {
  const inherited = new Map<string, number>();
  return lineage.map((packet) => {
    const { constraints } = packet.lists;
    const waived = countTexts(waivedTexts(packet));
    const items = constraints.items.filter((item) => {
      const text = collapseSpace(item.text);
      return (waived.get(text) ?? 0) <= (inherited.get(text) ?? 0);
    });
    for (const text of waived.keys()) inherited.delete(text);
    for (const [text, count] of countTexts(constraints.items.map((item) => collapseSpace(item.text))))
      inherited.set(text, Math.max(count, inherited.get(text) ?? 0));
    return items.length === constraints.items.length
      ? packet
      : { ...packet, lists: { ...packet.lists, constraints: { ...constraints, items } } };
  });
}

function countTexts(texts: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** The constraints that a packet waives, as they are compared. */
export function waivedTexts({ contract }: Packet): string[] {
  return contract.waives.flatMap(({ constraint }) =>
    constraint === undefined ? [] : collapseSpace(constraint),
  );
}
