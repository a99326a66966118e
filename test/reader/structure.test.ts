import fc from "fast-check";
import { remark } from "remark";
import { expect, test } from "vitest";
import { parse, render } from "../../src/index.js";
import { measureLines, toCommonMark } from "../../src/reader/markdown/lines.js";
import { parseBlocks } from "../../src/reader/markdown/remark.js";
import { numberLines } from "../../src/reader/split.js";
import { HEAD, withKeys } from "./support.js";

/** Pieces of CommonMark. Each `@` becomes a word that no other piece has. */
const PIECES = [
  ...["", "", "@", "@ @.", "- @", "* @", "1. @", "12) @", "-", "- - @", "- [ ] @", "- @\n@", "-    @"],
  ...["@\n@\n@\n@", "- @\n- @\n- @\n- @", "> @\n> @\n> @\n> @", "\n\n\n", "| @\n| @\n| @\n| @"],
  ...[
    `${"@\n\n".repeat(5)}@`,
    `${"> @\n>\n".repeat(5)}> @`,
    `${"@\n".repeat(8)}@`,
    "- @\n\n  @\n\n  - @\n\n    @",
  ],
  ...["> @", "> - @", "> @\n@", "> # @", "> ```\n> <!-- @ -->\n> ```", "> <!-- @ --> @", ">"],
  ...["### @", "\\# @", "#@", "##@", "#T@", "####### @", "- # @", "    # @", "***", "---", "==="],
  ...[
    "```\n# @\n```",
    "````md\n```\n## @\n```\n````",
    "~~~\n<!-- @ -->\n~~~",
    "```\n    ```\n# @\n```",
    "```",
  ],
  ...[
    "<pre>\n# @\n\n# @\n</pre>",
    "<script>\n# @\n</script>",
    "<div>\n# @\n</div>",
    "<div>",
    "</div>",
    "<br>",
  ],
  ...["<details>\n<summary>@</summary>\n\n@\n\n</details>", "<my-tag>\n## @\n</my-tag>", "<?php\n\n# @\n?>"],
  ...["<!-- @ -->", "<!--\n# @\n\n-->", "<!-- @ --> @", "<!-- @ --> # @", "@ <!-- @", "@ -->", "<!--> @"],
  ...[
    "- @ \\<!-- @ -->",
    "- \\\\<!-- @ -->",
    "`<!-- @ -->`",
    "`@\n@ <!-- @ -->`",
    "&lt;!-- @ -->",
    "    <!-- @ -->",
  ],
  ...[
    "\\`<!-- @ -->`",
    "[@]: @",
    "[@](@)",
    "<https://x.test/@>",
    "| @ | @ |\n|-|-|\n| @ | @ |",
    "**@**",
    "@:",
  ],
];

const commonMark = fc
  .array(
    fc.tuple(fc.constantFrom("", "", "", "", " ", "  ", "   ", "    ", "\t"), fc.constantFrom(...PIECES)),
    {
      maxLength: 14,
      size: "max",
    },
  )
  .map((pieces) => {
    let count = 0;
    const text = pieces.map(([indent, piece]) => piece.replace(/^/gm, indent)).join("\n");
    return text.replaceAll("@", () => `w${count++}w`);
  });

/** The text that a browser would show for a node. */
function shown(node): string {
  if (node.type === "html") return node.value.replace(/<!--(?:-?>|.*?(?:-->|$))/gs, "");
  return node.value ?? node.children?.map(shown).join(" ") ?? "";
}

test("whatever stock remark shows under Constraints is a constraint in a child's prompt, or there is a finding", () => {
  const runs = 300;
  let inherited = 0;
  const property = fc.property(commonMark, (text) => {
    const body = `## Constraints\n\n- first\n\n${text}\n`;
    if (parse(HEAD + body).findings.length > 0) return;
    const nodes = remark().parse(body).children.slice(1);
    const end = nodes.findIndex((node) => node.type === "heading" && node.depth <= 2);
    const words = shown({ children: end < 0 ? nodes : nodes.slice(0, end) }).match(/w\d+w/g) ?? [];

    const files = { "packets/parent.md": HEAD + body };
    const prompt = render(withKeys("parent: parent"), { files });
    const constraints = prompt.slice(prompt.indexOf("\n## Constraints\n"), prompt.indexOf("\n## History\n"));
    for (const word of words) expect(constraints, body).toContain(word);
    inherited++;
  });
  fc.assert(property, { seed: 11, numRuns: runs });
  expect(inherited).toBeGreaterThan(runs * 0.6);
});

test("a text parsed in pieces has the blocks that it has when parsed whole", () => {
  const blocks = (text: string, pieceLines: number) =>
    parseBlocks(text.split("\n"), pieceLines)
      // The reader has no use for indented code, HTML without a comment, or an item of one line.
      .filter(({ type, first, last }) => type !== "listItem" || first < last)
      .filter((each) => each.type !== "html" || text.slice(each.startOffset, each.endOffset).includes("<!--"))
      .filter(({ type, startOffset }) => type !== "code" || /[`~]/.test(text[startOffset] ?? ""))
      .filter(({ type }) => /^(heading|code|html|table|thematicBreak|listItem)$/.test(type))
      .map(({ type, first, last, startOffset }) => [type, first, last, startOffset]);
  const property = fc.property(commonMark, fc.integer({ min: 1, max: 6 }), (written, pieceLines) => {
    const text = toCommonMark(measureLines(numberLines(written))).join("\n");
    expect(blocks(text, pieceLines)).toEqual(blocks(text, Infinity));
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
