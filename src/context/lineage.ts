import type { Waiver } from "../packet/contract.js";
import { collapseSpace, type Field, type Item, type Packet } from "../packet/model.js";

/** What one ancestor passes down. */
export interface Legacy {
  origin: Packet;
  constraints: Field;
  ruled_out: Field;
}

/** What a packet inherits from its ancestors (root first), after their waivers and its own. */
export function inheritance(ancestors: Packet[], heir?: Packet): Legacy[] {
  const chain = heir ? [...ancestors, heir] : ancestors;
  return ancestors.map((origin, index) => {
    // A waiver reaches up the chain only: a later packet may state the constraint again.
    const waivers = chain.slice(index + 1).flatMap((packet) => packet.contract.waives);
    const { constraints, ruled_out } = origin.lists;
    const items = constraints.items.filter((item) => !waivers.some((waiver) => waives(waiver, item)));
    return { origin, constraints: { ...constraints, items }, ruled_out };
  });
}

export function waives(waiver: Waiver, constraint: Item): boolean {
  return (
    waiver.constraint !== undefined && collapseSpace(waiver.constraint) === collapseSpace(constraint.text)
  );
}
