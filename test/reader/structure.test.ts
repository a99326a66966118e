import fc from "fast-check";
import remarkParse from "remark-parse";
import { unified } from "unified";
import { expect, test } from "vitest";
import { structureOf } from "../../src/reader/markdown/structure.js";

const BONES = [
  "",
  "x",
  "# x",
  "## x",
  "- x",
  "  - x",
  "  x",
  "```",
  "```x",
  "  ```",
  "- ```",
  "<!--",
  "x -->",
  "===",
  "---",
];

function wholeParse(node): [string, number][] {
  if (["root", "list", "listItem"].includes(node.type)) return node.children.flatMap(wholeParse);
  return node.type === "paragraph" ? [] : [[node.type, node.position.start.line - 1]];
}

test("a skeleton parsed a piece at a time has the blocks that it has when parsed whole", () => {
  const property = fc.property(
    fc.array(fc.constantFrom(...BONES), { minLength: 1, maxLength: 40, size: "max" }),
    (bones) => {
      const whole = wholeParse(unified().use(remarkParse).parse(bones.join("\n")));
      expect(structureOf(bones, Infinity).map(({ type, start }) => [type, start])).toEqual(whole);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
