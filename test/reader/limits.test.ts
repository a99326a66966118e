import { describe, expect, test } from "vitest";
import { check, parse, render } from "../../src/index.js";
import { withDeadline } from "../../src/reader/deadline.js";
import { configured, HEAD, listsIn, withKeys } from "./support.js";

const KIB = 1024;

function fill(unit: string, bytes = 127 * KIB): string {
  return unit.repeat(bytes / Buffer.byteLength(unit));
}

function lines(count: number, line: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => line(index)).join("\n");
}

/** By its message, so that a shape which runs into the deadline fails. */
function refusal(source: string): string[] {
  return check(source, { language: "en" }).findings.map(({ code, message }) => `${code}: ${message}`);
}

test("a file may have 128 KiB and its front matter 32 KiB, unless the config says otherwise", () => {
  expect(refusal(HEAD.padEnd(128 * KIB, "a"))).toEqual([]);
  expect(refusal(HEAD.padEnd(128 * KIB + 1, "a"))).toEqual([
    expect.stringMatching(/^too-large: .*131073.*131072/),
  ]);
  const long = withKeys(`x-log: ${fill("a", 32 * KIB)}`);
  expect(refusal(long)).toEqual([expect.stringMatching(/^too-large: The front matter/)]);
  const raised = configured("limits: {file_bytes: 300000, front_matter_bytes: 40000}");
  expect(check(long.padEnd(300_000, "a"), raised).findings).toEqual([]);
});

test.each([
  " ",
  "`",
  "` ",
  "|",
  "<",
  "#",
  ";",
  "(",
  "[",
  "*a ",
  "_",
  "\\",
  "a.",
  "a/",
  "：",
  "—",
  "http://",
  '{"a":[',
  "<!--",
])("a line that is all %j arrives unchanged", (unit) => {
  const text = `a${fill(unit)}b`;
  const roomy = HEAD.replace("---\n", "---\nbudget_tokens: 1000000\n");
  expect(render(`${roomy}## Conclusions\n- ${text}\n`).includes(text)).toBe(true);
  expect(parse(`${HEAD}## Ruled out\n- ${text}\n`).packet?.ruled_out[0]?.text === text).toBe(true);
});

test.each([
  ["blank lines", fill("\n")],
  ["a pasted log", fill("12:00:01 GET /a?b=[c] 200\n")],
  ["short lines", fill("a\n")],
  ["lazy lines", `- a\n${fill("b\n")}`],
  ["quoted lines", fill("> a\n")],
  ["one item's children", `- a\n${fill("  - b\n")}`],
  ["a fenced log", `\`\`\`\n${fill("at f (a.js:1)\n")}\`\`\``],
  ["table rows", `|a|b|\n|-|-|\n${fill("|a|b|\n")}`],
  ["bullets", fill("- a\n")],
  ["headings", fill("# a\n")],
  ["paragraphs", fill("a\n\n")],
  ["tables", fill("|a|\n|-|\n\n")],
  ["ordinary sections", fill("## Title\n\nSome words.\n\n- one\n- two\n  - child\n\n```\ncode\n```\n\n")],
  ["nested bullets", fill("- a\n  - b\n\n")],
  ["comments", fill("a <!-- b -->\n")],
  ["comments that never close", `a --> ${fill("<!-- <? ")}`],
  ["lines that each open a comment", `${fill("a <!--\n")}\n-->`],
  ["paragraphs in one quote", fill("> **a** and some words\n>\n")],
  ["a quote with lazy lines", fill("> some words\nand more\n")],
  ["nested emphasis", `${fill("*a **a ", 63 * KIB)}${fill(" a** a*", 63 * KIB)}`],
])("a field is still found after 127 KiB of %s", (_, text) => {
  expect(listsIn(`## Log\n\n${text}\n\n## Constraints\n- last\n`).constraints).toEqual(["last"]);
});

test("a label's items are found after thousands of blank lines", () => {
  expect(listsIn(`- 约束:${fill("\n", 63 * KIB)}${fill("- a\n", 63 * KIB)}`)).toEqual({ constraints: ["a"] });
});

describe("too complex", () => {
  test.each([
    ["a line of bullets", `${HEAD + fill("- ", 16 * KIB)}a`],
    ["a line of quotes", HEAD + fill(">", 8 * KIB)],
    ["a staircase of bullets", HEAD + lines(300, (index) => `${"  ".repeat(index)}- a`)],
    ["YAML brackets", withKeys(`x-a: ${fill("[", 30 * KIB)}`)],
    ["YAML dashes", withKeys(`x-a:\n${fill("- ", 30 * KIB)}a`)],
    ["YAML indents", withKeys(lines(200, (index) => `${" ".repeat(index)}a:`))],
    [
      "YAML aliases that multiply",
      withKeys(
        `x-0: &a0 [a]\n${lines(30, (index) => `x-${index + 1}: &a${index + 1} [*a${index}, *a${index}]`)}`,
      ),
    ],
    ["a YAML alias to itself", withKeys("x-a: &a [*a]")],
  ])("%s", (_, source) => {
    expect(refusal(source)).toEqual([expect.stringMatching(/^too-complex: .*nested too deeply/)]);
  });

  test.each([
    ["labels", fill("约束：a\n")],
    ["underlines with no blank line between", fill("a\n---\n")],
    ["comments", fill("<!-- a -->\n")],
    ["indented bullets", fill(" - a\n   - b\n")],
    ["items", `## Conclusions\n${lines(15_000, (index) => `- ${index}`)}`],
  ])("thousands of %s", (_, body) => {
    expect(refusal(HEAD + body)).toEqual([expect.stringMatching(/^too-complex: .*too many/)]);
  });
});

test("the deadline stops work that never ends", () => {
  const forever = (): void => {
    for (;;);
  };
  expect(() => withDeadline("x".repeat(5000), forever, 0.001)).toThrow("too-complex/deadline");
});
