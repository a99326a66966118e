import { RULES } from "../../src/check/rules/rule.js";
import type { Problem } from "../../src/packet/fault.js";

export const KINDS = Object.values(RULES).flatMap(({ words }) => Object.keys(words));
const NUMBERS =
  "bytes limit opensAt after firstLine otherLine count retries hiddenAt sentences tokens budget";

/** A problem of any kind, in which everything that a packet could have written is `text`. */
export function problem(kind: string, text: string): Problem {
  const known: Record<string, unknown> = {
    ...Object.fromEntries(NUMBERS.split(" ").map((name) => [name, 7])),
    ...Object.fromEntries(
      ["choices", "fields", "cycle", "known", "items"].map((name) => [name, [text, "other"]]),
    ),
    kind,
    field: "ruled_out",
    inside: "history",
    why: "link",
    cause: "other",
    encoding: "GBK",
    credential: "GitHub token",
    intended: { key: "conclusion", text },
    largest: [{ key: "constraint", name: text, origin: text, size: 7 }],
    chain: [{ id: text, from: text, to: text }],
  };
  return new Proxy(known, { get: (values, name: string) => values[name] ?? text }) as unknown as Problem;
}
