import { collapseSpace, type Field, type Packet } from "../packet/model.js";

/** What one ancestor passes down. */
export interface Inherited {
  origin: Packet;
  constraints: Field;
  ruled_out: Field;
}

/** What a packet inherits from its ancestors (root first), after their waivers and its own. */
export function inheritance(ancestors: Packet[], child?: Packet): Inherited[] {
  // A waiver applies only to ancestors, so a later packet may state the constraint again.
  const waived = new Set(child && waivedTexts(child));
  return ancestors
    .toReversed()
    .map((origin) => {
      const { constraints, ruled_out } = origin.lists;
      const items = constraints.items.filter(
        (item) => waived.size === 0 || !waived.has(collapseSpace(item.text)),
      );
      for (const text of waivedTexts(origin)) waived.add(text);
      return { origin, constraints: { ...constraints, items }, ruled_out };
    })
    .reverse();
}

/** The constraints that a packet waives, as they are compared. */
export function waivedTexts({ contract }: Packet): string[] {
  return contract.waives.flatMap(({ constraint }) =>
    constraint === undefined ? [] : collapseSpace(constraint),
  );
}
