// Types, defaults and the JSON Schema, derived from the table in keys.ts.

import * as z from "zod";
import type { Contract } from "./contract.js";
import { DEFAULT_GUARD, KEYS, type KeySpec } from "./keys.js";
import { LISTS, type ListName } from "./model.js";
import { toJsonSchema } from "./scalars.js";

export type Key = keyof typeof KEYS;
export type KeyValues = { [K in Key]?: z.output<(typeof KEYS)[K]["schema"]> };
/** The keys whose entries in the table have these properties. */
type KeyWith<Spec> = { [K in Key]: (typeof KEYS)[K] extends Spec ? K : never }[Key];

export const KEY_SPECS: Record<Key, KeySpec & { schema: z.ZodType }> = KEYS;
export const KEY_NAMES = Object.keys(KEYS) as Key[];

/** From the key of a map, such as `max_hops`, to the key that holds the map. */
export const NESTED_KEYS = new Map(
  KEY_NAMES.flatMap((key) =>
    Object.keys(KEY_SPECS[key].mapKeys ?? {}).map((nested) => [nested, key] as const),
  ),
);

export function isKey(key: string): key is Key {
  return Object.hasOwn(KEYS, key);
}

export type RequiredKey = KeyWith<{ required: string }>;

export function requiredKeys(kind: Contract["kind"]): RequiredKey[] {
  return KEY_NAMES.filter((key): key is RequiredKey =>
    ["always", kind].includes(KEY_SPECS[key].required ?? ""),
  );
}

type ContractValues = Omit<KeyValues, "id" | "loop_guard" | ListName> & {
  loop_guard?: Required<NonNullable<KeyValues["loop_guard"]>>;
};
type TableContract = ContractValues & Required<Pick<ContractValues, KeyWith<{ default: unknown }>>>;
type Same<A, B> = [A, Required<A>] extends [B, Required<B>] ? true : false;

// The public `Contract` is written by hand, to keep zod out of the library's types. These hold it equal to the table.
true satisfies Same<Contract, TableContract>;
true satisfies Same<TableContract, Contract>;

const DEFAULTS = Object.fromEntries(
  KEY_NAMES.flatMap((key) => ("default" in KEY_SPECS[key] ? [[key, KEY_SPECS[key].default]] : [])),
);

export function withDefaults(values: KeyValues): Contract {
  const written = Object.entries(values).filter(([key]) => !["id", ...LISTS].includes(key));
  const contract = { ...structuredClone(DEFAULTS), ...Object.fromEntries(written) } as TableContract;
  return { ...contract, loop_guard: { ...DEFAULT_GUARD, ...values.loop_guard } };
}

/** For editors. The task may be a body section, so it is not required here. */
export function frontMatterJsonSchema(): object {
  const shape = KEY_NAMES.map((key) => {
    const { schema, description, maxLength, required, default: value } = KEY_SPECS[key];
    const described = schema.meta({ description, ...(maxLength && { maxLength }) });
    if (required === "always" && key !== "task_summary") return [key, described];
    // The default of a required key may be an empty stand-in, which editors should not suggest.
    return [key, schema.safeParse(value).success ? described.default(value) : described.optional()];
  });
  return toJsonSchema(z.looseObject(Object.fromEntries(shape)));
}
