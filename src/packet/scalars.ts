import * as z from "zod";
import { canonicalKey } from "../text/spelling.js";
import { t } from "../text/text.js";
import { translateChoice } from "./value-words.js";

// Building blocks for schemas over `YamlValue`. Each converts what people write and then validates the natural
// type, which is also the type that the JSON Schema shows to editors.

const YES = /^(true|yes|on|是)$/i;
const NO = /^(false|no|off|否)$/i;
const UNIT_MS: Record<string, number> = { s: 1e3, m: 6e4, h: 36e5, d: 864e5 };
const UNIT_WORDS: Record<string, RegExp> = {
  s: /^(sec(ond)?s?|秒)$/,
  m: /^(min(ute)?s?|分[钟鐘]?)$/,
  h: /^(h(ou)?rs?|小[时時])$/,
  d: /^(days?|天)$/,
};

/** What a message asks for in place of a bad value. */
export const EXPECTS = {
  line: t("a line of text", "一行文字"),
  flag: t("`true` or `false`", "`true` 或 `false`"),
  count: t("a whole number of at least 1", "不小于 1 的整数"),
  duration: t("a duration such as `90m`, `6h` or `2d`", "时长，如 `90m`、`6h`、`2d`"),
};

export const text = z.string().trim().min(1);

export const flag = fromText(
  (value) => (YES.test(value) || NO.test(value) ? YES.test(value) : value),
  z.boolean(),
);

export const duration = fromText(
  (value) =>
    value
      .normalize("NFKC")
      .toLowerCase()
      .replaceAll(" ", "")
      .replace(
        /[^\d.]+/g,
        (unit) => Object.keys(UNIT_WORDS).find((short) => UNIT_WORDS[short]?.test(unit)) ?? unit,
      ),
  z.string().regex(/^([1-9]\d{0,5}[smhd]){1,4}$/),
);

export function milliseconds(span: string): number {
  return [...span.matchAll(/(\d+)(\D)/g)].reduce(
    (sum, [, n, unit]) => sum + Number(n) * (UNIT_MS[unit ?? ""] ?? 0),
    0,
  );
}

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): z.ZodType<number> {
  const digits = (value: string): string => value.normalize("NFKC").replace(/[,_](?=\d{3})/g, "");
  return fromText(
    (value) => (/^\d+$/.test(digits(value)) ? Number(digits(value)) : value),
    z.int().min(min).max(max),
  );
}

export function choice<const T extends readonly [string, ...string[]]>(...choices: T): z.ZodType<T[number]> {
  const normalise = (value: string): string =>
    translateChoice(canonicalKey(value.normalize("NFKC").replace(/\s?\+\s?/, "+")), choices);
  return fromText(normalise, z.enum(choices));
}

/** A list, or its only entry. */
export function listOf<T>(entry: z.ZodType<T>): z.ZodType<T[]> {
  return z.union([z.array(entry), entry.transform((only) => [only])]);
}

/** One value, which may be written as a list of one. */
export function single<T>(schema: z.ZodType<T>): z.ZodType<T> {
  const isListOfOne = (value: unknown): value is [string] =>
    Array.isArray(value) && value.length === 1 && typeof value[0] === "string";
  return z.preprocess((value) => (isListOfOne(value) ? value[0] : value), schema);
}

/** A map with fixed keys, in any spelling. A key without a value counts as absent. */
export function mapOf<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const normaliseKeys = (value: unknown): unknown => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    const written = Object.entries(value).filter(
      ([key, held]) => held !== null || !(canonicalKey(key) in shape),
    );
    return Object.fromEntries(written.map(([key, held]) => [canonicalKey(key), held]));
  };
  // Puts the valid keys in zod's error message, so that a finding about an unknown key can list them.
  const error = (issue: { code?: string }): string | undefined =>
    issue.code === "unrecognized_keys" ? Object.keys(shape).join(" ") : undefined;
  return z.preprocess(normaliseKeys, z.strictObject(shape, { error }));
}

/** The schema of what people write. zod leaves out the default of a value that is converted, so it is put back. */
export function toJsonSchema(schema: z.ZodType): object {
  return z.toJSONSchema(schema, {
    io: "input",
    override({ zodSchema, jsonSchema }) {
      if (zodSchema instanceof z.ZodDefault) jsonSchema.default = zodSchema.def.defaultValue;
    },
  });
}

function fromText<T>(convert: (value: string) => unknown, schema: z.ZodType<T>): z.ZodType<T> {
  return z.preprocess((value) => (typeof value === "string" ? convert(value.trim()) : value), schema);
}
