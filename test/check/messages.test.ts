import { expect, test } from "vitest";
import { explain } from "../../src/check/messages/findings.js";
import { RULES } from "../../src/check/rules/rule.js";
import type { Problem } from "../../src/packet/fault.js";
import { TOKEN } from "./project.js";

const KINDS = Object.values(RULES).flatMap(({ words }) => Object.keys(words));
const NUMBERS =
  "bytes limit opensAt after firstLine otherLine count retries hiddenAt sentences tokens budget";

/** A problem of any kind, in which everything that a packet could have written is `text`. */
function problem(kind: string, text: string): Problem {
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

test.each(KINDS)("%s has a cause and a fix in both languages, and quotes packet text safely", (kind) => {
  for (const language of ["en", "zh"] as const) {
    for (const sentence of Object.values(explain(problem(kind, "sample"), language))) {
      expect(sentence).not.toMatch(/^$|undefined|NaN|\[object/);
      expect(/\p{sc=Han}/u.test(sentence.replace(/`[^`]*`/g, "")), sentence).toBe(language === "zh");
    }
    const { cause, fix } = explain(problem(kind, `one\n\u001b[2J ${"word ".repeat(6)}${TOKEN}`), language);
    for (const unsafe of ["\n", "\u001b", TOKEN.slice(0, 12)]) expect(cause + fix).not.toContain(unsafe);
  }
});
