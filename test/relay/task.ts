// A seeded task: five constraints, and six offers of which each constraint rules out one.

import { Chance } from "../simulation/chance.js";
import { type Attribute, type Language, type Offer, WORDS } from "./words.js";

/** A number is the most that the attribute may be. A name is what it must not be. */
export interface Constraint {
  attribute: Attribute;
  value: string | number;
}

export interface Task {
  language: Language;
  /** In the order in which they become known. */
  constraints: Constraint[];
  /** One for each constraint, which it states beside a fact that does not matter. */
  notes: string[];
  offers: Offer[];
}

/** One seed gives the same puzzle in both languages. */
export function createTask(seed: number, language: Language): Task {
  const chance = new Chance(seed);
  const words = WORDS[language];
  const price = 300 + 10 * chance.below(50);
  const days = 12 + chance.below(15);
  const city = chance.pick(words.names.city);
  const material = chance.pick(words.names.material);
  const carrier = chance.pick(words.names.carrier);

  const pickOther = (names: string[], banned: string): string =>
    chance.pick(names.filter((name) => name !== banned));
  const violations = [
    {},
    { price: price + 15 + 10 * chance.below(9) },
    { days: days + 1 + chance.below(9) },
    { city },
    { material },
    { carrier },
  ];
  const offers = shuffle(violations, chance).map((violation, index) => ({
    code: `P${index + 1}`,
    price: price - 5 - 10 * chance.below(9),
    days: days - 1 - chance.below(9),
    city: pickOther(words.names.city, city),
    material: pickOther(words.names.material, material),
    carrier: pickOther(words.names.carrier, carrier),
    ...violation,
  }));

  const constraints = shuffle(Object.entries({ price, days, city, material, carrier }), chance).map(
    ([attribute, value]) => ({ attribute: attribute as Attribute, value }),
  );
  const asides = shuffle(words.asides, chance);
  const notes = constraints.map(
    ({ attribute, value }, index) => `${asides[index]} ${words.constraints[attribute](value)}`,
  );
  return { language, constraints, notes, offers };
}

export function satisfies(offer: Offer, { attribute, value }: Constraint): boolean {
  return typeof value === "number" ? Number(offer[attribute]) <= value : offer[attribute] !== value;
}

/** The right answers, found by trying every offer against every constraint. */
export function listFeasible({ offers, constraints }: Task): string[] {
  return offers
    .filter((offer) => constraints.every((each) => satisfies(offer, each)))
    .map(({ code }) => code);
}

function shuffle<T>(items: readonly T[], chance: Chance): T[] {
  return items
    .map((item) => ({ item, rank: chance.next() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}
