import { expect, test } from "vitest";
import { codes, promptOf, type Texts, verdictOn } from "../check/project.js";

const light = (keys: string, body = "") =>
  `---\nkind: light\nfrom: a\nto: b\ntask_summary: Go on.\n${keys}\n---\n${body}`;
const waives = (...titles: string[]) =>
  `waives: ${JSON.stringify(titles.map((section) => ({ section, reason: "It has ended." })))}`;

const RULES = "The job is ours.\n\nIt must not:\n- drop the table\n- page anyone\n\n### Why\nIt is shared.";
const ROOT = light("x-gotchas: [The clock is UTC]", `## Backfill\n${RULES}\n\n## Files\n- lib/backfill.ts\n`);
const line = (middle = "", last = "", body = ""): Texts => ({
  root: ROOT,
  child: light(`parent: root\n${middle}`, body),
  grandchild: light(`parent: child\n${last}`),
});

test.each(["child", "grandchild"])(
  "the %s gets rules whole under their title, and a pointer to the rest",
  (id) => {
    const prompt = promptOf(id, line());
    expect(prompt).toMatch(
      /Backfill[^#]*The job is ours.\n\nIt must not:\n- drop the table\n- page anyone\n/,
    );
    expect(prompt).toContain("x-gotchas: [The clock is UTC]");
    expect(prompt).toMatch(/`packets\/root.md`: .*Files/);
    expect(prompt).not.toContain("lib/backfill.ts");
  },
);

test("no budget cuts a section", () => {
  const rules = `## Rules\n${"- Never touch the ledger by hand.\n".repeat(400)}`;
  const files = { root: light("", rules), child: light("parent: root\nbudget_tokens: 2000") };
  expect(codes(verdictOn("child", files))).toEqual(["over-budget"]);
});

test("a section that is repeated comes once", () => {
  const files = line("", "", `## Backfill\n${RULES}\n`);
  for (const id of ["child", "grandchild"])
    expect(promptOf(id, files).split("drop the table")).toHaveLength(2);
});

test.each(["Backfill", "## backfill", "root#Backfill"])("a waiver of %j drops it from there on", (title) => {
  const files = line(waives(title), "", "## Backfill\nNever run it by day.\n");
  for (const id of ["child", "grandchild"]) {
    expect(promptOf(id, files)).not.toContain("drop the table");
    expect(promptOf(id, files)).toContain("Never run it by day.");
  }
});

test("a packet's waiver of its own section keeps it from descendants", () => {
  const files = line(waives("Deploy"), "", "## Deploy\nNever by day.\n");
  expect(promptOf("grandchild", files)).not.toContain("Never by day.");
});

test.each(["Backfil", "Files"])("a waiver of %j matches nothing, and is offered nothing else", (title) => {
  const { findings } = verdictOn("child", line(waives(title)));
  expect(findings).toMatchObject([{ code: "waiver-invalid" }]);
  expect(findings[0]?.message).not.toContain("Backfill");
});

test("a waiver that matches two sections is refused, and each name that it offers drops one", () => {
  const files = (title: string) => line("", waives(title), "## Backfill\nNever run it by day.\n");
  const { findings } = verdictOn("grandchild", files("Backfill"));
  expect(findings).toMatchObject([{ message: expect.stringContaining("`root#Backfill`, `child#Backfill`") }]);
  const kept = (title: string) => promptOf("grandchild", files(title)).match(/drop the table|by day/g);
  expect([kept("root#Backfill"), kept("child#Backfill")]).toEqual([["by day"], ["drop the table"]]);
});
