import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateTokens } from "../../src/prompt/tokens.js";
import { codes, promptOf, type Texts, verdictOn } from "../check/project.js";
import { light, packet } from "../support/index.js";

// Each of these is changed or lost by a Markdown round trip.
const AWKWARD = [
  ">=3 独立源",
  "__init__.py",
  "3~5 次，10~20 秒",
  "src/*/a 和 lib/*/b",
  "C:\\Users\\me\\.codex",
  "~~不得改~~",
  "[方案A]: 太慢",
  "a  b",
  "`x | y`",
  "&amp; <file>",
  "😀 $& \\n",
  "one\n  wrapped",
  "top\n  - child",
];
const phrase = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 3 })
  .map((each) => each.join(" "));

const hop = fc.record({
  constraints: fc.array(phrase, { maxLength: 3 }),
  reasons: fc.array(phrase, { maxLength: 2 }),
  isLight: fc.boolean(),
  inFrontMatter: fc.boolean(),
  history_strategy: fc.constantFrom("none", "summary+pointer", "full"),
  talk: fc.nat(300),
  waive: fc.option(fc.nat(), { freq: 2 }),
});
type Hop = typeof hop extends fc.Arbitrary<infer T> ? T : never;

/** The chain's files, and what its last prompt must and must not hold. */
function write(hops: Hop[], budget: number | null): { files: Texts; kept: string[]; waived: string[] } {
  const files: Texts = { "log.txt": "a line of the log\n".repeat(40) };
  const [binding, paths, waived]: [string[], string[], string[]] = [[], [], []];
  for (const [n, each] of hops.entries()) {
    const lifted = each.waive === null ? [] : binding.splice(each.waive % (binding.length || 1), 1);
    const constraints = each.constraints.map((text, index) => `${text} c${n}.${index}`);
    const ruledOut = each.isLight ? [] : each.reasons.map((text, index) => `Path ${n}.${index} — ${text}`);
    const own = each.inFrontMatter
      ? { constraints: null, front: { constraints } }
      : { constraints: constraints.length > 0 ? constraints : "None." };
    files[`h${n}`] = (each.isLight ? light : packet)({
      to: `agent${n}`,
      parent: n > 0 ? `h${n - 1}` : null,
      loop_guard: 10,
      history_strategy: each.history_strategy,
      history: [`agent${n}: ${"talk ".repeat(each.talk)}over`],
      include_contents: "log.txt",
      budget_tokens: n === hops.length - 1 ? budget : null,
      waives: lifted.map((constraint) => ({ constraint, reason: "It was lifted." })),
      ...own,
      ...(each.isLight ? {} : { ruled_out: ruledOut.length > 0 ? ruledOut : "None." }),
    });
    binding.push(...constraints);
    paths.push(...ruledOut);
    waived.push(...lifted);
  }
  return { files, kept: [...binding, ...paths], waived };
}

test("over any chain, strategy and budget, all that is not waived arrives byte for byte, or nothing does", () => {
  const seen = { whole: 0, shrunk: 0, refused: 0, waivers: 0, longest: 0 };
  const chains = fc.array(hop, { minLength: 1, maxLength: 10, size: "max" });
  const budgets = fc.option(fc.integer({ min: 1, max: 2500 }));
  fc.assert(
    fc.property(chains, budgets, (hops, budget) => {
      const { files, kept, waived } = write(hops, budget);
      const last = `h${hops.length - 1}`;
      const { ok, findings } = verdictOn(last, files);
      if (!ok) {
        expect(codes({ findings: findings.filter(({ severity }) => severity === "error") })).toEqual([
          "over-budget",
        ]);
        expect(() => promptOf(last, files)).toThrow(/over-budget/);
        seen.refused++;
        return;
      }
      const prompt = promptOf(last, files);
      for (const text of kept) expect(prompt).toContain(` ${text}\n`);
      for (const text of waived) expect(prompt).not.toContain(text);
      expect(estimateTokens(prompt)).toBeLessThanOrEqual(budget ?? Infinity);
      seen[/Left out to fit|预算而省略/.test(prompt) ? "shrunk" : "whole"]++;
      seen.waivers += waived.length;
      seen.longest += Number(hops.length === 10);
    }),
    { seed: 20_260_301, numRuns: 200 },
  );
  // A generator that only ever met refusals would prove nothing.
  for (const [outcome, count] of Object.entries(seen)) expect(count, outcome).toBeGreaterThan(5);
});
