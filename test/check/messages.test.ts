import { expect, test } from "vitest";
import { explain } from "../../src/check/messages/findings.js";
import { KINDS, problem } from "./problems.js";
import { TOKEN } from "./project.js";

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
