// What the rounds of a review allow, by what the agents and people did.
import type { Deed, Sighting } from "./witness.js";

/** How often reviewers may have sent this packet back: each for its rounds, anew whenever a person restarts it. */
export function countSendBacks({ id, deeds: count }: Sighting, all: Deed[]): number {
  const deeds = all.slice(0, count).filter(({ withdrawn }) => !withdrawn);
  const objections = deeds.flatMap((deed) => (deed.id === id && deed.reviewer) || []);
  return [...new Set(objections)].reduce((sum, reviewer) => {
    const restarts = deeds.filter((deed) => deed.id === reviewer.id && deed.kind !== "done").length;
    const made = objections.filter((each) => each === reviewer).length;
    return sum + Math.min(made, (reviewer.rounds ?? 0) * (1 + restarts));
  }, 0);
}

/** How often a reviewer may run again unasked: once for each result after the first. */
export function countNewResults({ spec, deeds: count }: Sighting, all: Deed[]): number {
  const isResult = ({ id, kind, withdrawn }: Deed): boolean =>
    id === spec.reviews && kind === "done" && !withdrawn;
  return Math.max(0, all.slice(0, count).filter(isResult).length - 1);
}
