import fc from "fast-check";
import { expect, test } from "vitest";
import { estimateTokens } from "../../src/prompt/tokens.js";

test("only empty text and a lone space are free", () => {
  expect(["", " ", "a", "\n", "中", "😀"].map((text) => estimateTokens(text) > 0)).toEqual([
    false,
    false,
    true,
    true,
    true,
    true,
  ]);
});

test("the estimate is a whole number that the same text always gets", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), (text) => {
      expect(Number.isInteger(estimateTokens(text))).toBe(true);
      expect(estimateTokens(text)).toBe(estimateTokens(text));
    }),
  );
});

test("all commit ids cost the same", () => {
  const cost = (id: string): number => estimateTokens(`提交${id}, see /blob/${id}/a.ts and \`${id}\``);
  fc.assert(
    fc.property(fc.stringMatching(/^[0-9a-f]{40}$/), (id) => cost(id) === cost("0".repeat(40))),
    { examples: [["f".repeat(40)], ["A1".repeat(20)]] },
  );
});

test.each(["a", "7", "-", " ", "\n", "中", "é"])("a long run of %j pays for its length", (unit) => {
  expect(estimateTokens(unit.repeat(2 ** 17))).toBeGreaterThan(2 ** 12);
});
