import { cpSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readResult, writeResult } from "../../src/ledger/results/format.js";
import { doneRecord } from "../recall/records.js";
import { folder, handoff } from "../support/in-process.js";

const FIXTURE = fileURLToPath(new URL("../fixtures/results-1", import.meta.url));
const TEXT = readFileSync(`${FIXTURE}/packets/_results/measure.md`, "utf8");
const read = (text: string | Buffer) => readResult(Buffer.from(text));

test("format 1 is read whole, and its versions still match its packets", async () => {
  const repo = folder();
  cpSync(FIXTURE, repo.dir, { recursive: true });
  repo.git("init", "--quiet");
  const { code, json } = await handoff(repo, "run", "measure", "--format", "json");
  expect(code).toBe(0);
  expect(json.results).toMatchObject([
    {
      state: "done",
      verified: true,
      usage: { input_tokens: 1200, cost_usd: 0.25 },
      answer: "I replayed 1,000 queries twice.\n\n## Method\n\n    npm run replay -- --no-cache",
      note: "",
      receipt: {
        summary: "The cache saves 31% of the quota.",
        criteria: [{ id: "A1", met: true, evidence: "`reports/quota.md` gives 690 calls against 1,000." }],
        conclusions: [
          expect.stringContaining("310 of 1,000"),
          "Hits cluster:\n- after a deploy\n- on Fridays",
        ],
        constraints: ["Keep the old key."],
        ruled_out: [{ text: "Replaying in one go", reason: "it takes over ten minutes" }],
        to_verify: [],
        corrections: [
          {
            item: "V1",
            finding: "They do share an entry (src/key.ts:14).",
            field: "to_verify",
            text: "Whether queries that differ only in locale share an entry.",
          },
        ],
      },
    },
  ]);
  const [chinese] = (await handoff(repo, "run", "校对", "--format", "json")).json.results;
  expect(chinese).toMatchObject({
    state: "blocked",
    receipt: {
      summary: "报告应该用哪种货币单位？",
      ruled_out: [{ text: "沿用旧模板", reason: "缺少配额一栏" }],
    },
  });
  expect(chinese.note).not.toContain("edit");
});

test("whatever an agent writes comes back as its text, and in the same field", () => {
  const pieces = [
    "## Constraints",
    "# x",
    "### y",
    "- a",
    "* b",
    "1. c",
    "2\\. d",
    "\\",
    "```",
    "---",
    "> q",
    "[x] A2: no",
    "None.",
    "Why: x",
    "<<<<<<< HEAD",
    ">>>>>>> b",
    "  - e",
    "    f",
    "\tg",
    "",
    "-",
    "结论",
    "a\u2028- b",
  ];
  const text = fc
    .array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 })
    .map((lines) => lines.join("\n").trim())
    .filter(Boolean);
  const list = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 2 });
  const said = fc.record({
    summary: text,
    criteria: list(fc.record({ id: fc.constant("A1"), met: fc.boolean(), evidence: text })),
    conclusions: list(text),
    constraints: list(text),
    ruled_out: list(fc.record({ text, reason: text })),
    to_verify: list(text),
    corrections: list(
      fc.record({ item: text, finding: text }).chain((each) =>
        fc.oneof(
          fc.constant(each),
          text.map((was) => ({ ...each, field: "conclusions", text: was })),
        ),
      ),
    ),
  });
  const property = fc.property(said, text, fc.constantFrom("Do it.", "做这件事。"), (parts, report, task) => {
    const attempt = { ...doneRecord("task", parts).attempts[0], task };
    const back = read(writeResult({ attempt, report }));
    expect(back.attempt.receipt).toEqual(attempt.receipt);
    expect([back.report, back.added?.notes]).toEqual([report, undefined]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each<[string, (text: string) => string | Buffer]>([
  ["CRLF and a byte order mark", (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["no last line end", (text) => text.trimEnd()],
  ["spaces at line ends", (text) => text.replaceAll("\n", "  \n")],
  [
    "other bullets, and tabs",
    (text) => text.replace(/## Summary.*/s, (body) => body.replace(/^- /gm, "* ").replace(/^ {2}/gm, "\t")),
  ],
  ["a loose list", (text) => text.replace("\n- Hits", "\n\n- Hits")],
  [
    "a title, tags and notes",
    (text) =>
      `${text.replace("state:", "tags: [quota]\nstate:").replace("## Summary", "# Quota\n\n## Summary")}\n## Mine\n\n- Tell Mona.\n`,
  ],
])("a file saved with %s reads the same", (_, save) => {
  const { attempt, report } = read(TEXT);
  expect(read(save(TEXT))).toMatchObject({ attempt, report });
});

test.each<[string, (text: string) => string | Buffer]>([
  [
    "line 3 has a merge conflict",
    (text) => text.replace("state: done", "<<<<<<< HEAD\nstate: done\n=======\nstate: failed\n>>>>>>> b"),
  ],
  ['lacks the section "Ruled out"', (text) => text.slice(0, text.indexOf("## Ruled out"))],
  ['"Constraints" twice', (text) => `${text}\n## Constraints\n`],
  ["`state` is missing or invalid", (text) => text.replace("state: done", "state: finished")],
  ["line 4 is not valid YAML", (text) => text.replace("state: done", "state: done\nstate: failed")],
  ["format 2", (text) => text.replace("result_format: 1", "result_format: 2")],
  ["front matter", () => ""],
  ["not UTF-8", () => Buffer.from([0xb2, 0xe2])],
  ["over 4 MB", (text) => text + " ".repeat(5_000_000)],
])("a damaged file says why: %s", (why, damage) => {
  expect(() => read(damage(TEXT))).toThrow(why);
});
