import { expect, test } from "vitest";
import type { Pull } from "../support/github/state.js";
import { createHub, packet } from "../support/index.js";
import { nodesOf } from "./markdown.js";
import { bad, checkPull, lineOf, sticky } from "./runs.js";

const PATH = "packets/quota.md";
const options = (count: number) => Array.from({ length: count }, (_, index) => `Option${index}`);

/** As GitHub commits suggestions: each replaces its line whole, and one with no line in it deletes. */
function applySuggestions(pull: Pull, path: string, text: string): string {
  const ending = text.includes("\r\n") ? "\r\n" : "\n";
  const lines = text.split(ending).map((line) => [line]);
  for (const { body, line } of pull.reviewComments.filter((each) => each.path === path)) {
    const blocks = nodesOf(body).filter((node) => node.type === "code" && node.lang === "suggestion");
    expect(blocks.length).toBeLessThan(2);
    for (const { value = "", position } of blocks)
      lines[line - 1] = position.end.line - position.start.line === 1 ? [] : value.split("\n");
  }
  return lines.flat().join(ending);
}

const clean = packet();
const summarised = (line: string) => clean.replace(/^task_summary: .*/m, () => line);
const sloppy = summarised("task_summary: Fix issue #12 today")
  .replace("from: ", "from：")
  .replace("history_strategy", "history_stratgy");
const SLOPPY = {
  plain: sloppy,
  crlf: sloppy.replaceAll("\n", "\r\n"),
  wrapped: `\`\`\`markdown\n${sloppy}\`\`\`\n`,
  unclosed: sloppy.replace("\n---\n", "\n"),
  "unclosed-after-fault": clean.replace("loop_guard:\n  max_hops: 5\n---\n", "loop_gaurd：5\n"),
  "one-line": summarised("task_sumary：Fix: the cache"),
  backticks: summarised("task_summary: ```sh``` and ````md```` blocks close early"),
  "no-final-newline": sloppy.trimEnd(),
  nfd: summarised("task_summary: Cafe\u0301: fix the menu"),
};

test.each(Object.entries(SLOPPY))("every suggestion applied gives the file of --fix: %s", async (_, text) => {
  const hub = await createHub();
  const pull = hub.openPull({ [PATH]: text });
  expect((await checkPull(hub, pull)).code).toBe(1);
  const folder = hub.folder({ [PATH]: text });
  expect((await hub.cli(folder, ["check", "--fix"])).code).toBe(0);
  expect(applySuggestions(pull, PATH, text)).toBe(folder.read(PATH));
});

test("a remark sits on its line, and is not repeated when a push moves that line", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ [PATH]: bad() });
  await checkPull(hub, pull);
  expect(pull.reviews).toMatchObject([{ state: "COMMENTED", commit: pull.headSha }]);
  expect(pull.reviewComments).toMatchObject([
    { path: PATH, line: lineOf(bad(), "Redis"), body: expect.stringContaining("`reason-missing`") },
  ]);
  expect(pull.reviewComments[0]?.body).not.toContain("suggestion");

  const moved = packet({ title: "Quota", ruled_out: ["Memcached", "Redis"] });
  await checkPull(hub, hub.updatePull(pull, { [PATH]: moved }));
  expect(pull.reviewComments.slice(1).map(({ line }) => line)).toEqual([lineOf(moved, "Memcached")]);
  await checkPull(hub, hub.updatePull(pull, { "app.ts": "\n" }));
  expect(pull.reviews).toHaveLength(2);
});

test("a review has at most 30 comments, suggestions first, and the comment has every finding", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ "packets/a.md": packet({ ruled_out: options(40) }), "packets/z.md": sloppy });
  const run = await checkPull(hub, pull);
  expect([pull.reviews.length, pull.reviewComments.length]).toEqual([1, 30]);
  expect(pull.reviewComments.filter(({ body }) => body.includes("```suggestion"))).toHaveLength(3);
  expect(sticky(pull).match(/`reason-missing`/g)).toHaveLength(40);
  expect(run.annotations).toHaveLength(10);
});

test("half of a fix is not suggested when its other line is outside the diff", async () => {
  const wrapped = (from: string) => `\`\`\`markdown\n${packet({ from })}\`\`\`\n`;
  const hub = await createHub({ files: { [PATH]: wrapped("researcher") } });
  const pull = hub.openPull({ [PATH]: wrapped("analyst") });
  await checkPull(hub, pull);
  expect(pull.reviewComments).toMatchObject([{ line: 1, body: expect.not.stringContaining("suggestion") }]);
});

test("files whose lines GitHub numbers otherwise, or does not show, cost the others no remark", async () => {
  const hub = await createHub({
    files: { "packets/old-name.md": bad("moved"), "packets/both.md": packet({ id: "both" }) },
  });
  const pull = hub.openPull({
    "packets/old-name.md": null,
    "packets/new-name.md": bad("moved"),
    "packets/both.md": bad("both"),
    "packets/cr.md": bad("cr").replaceAll("\n", "\r"),
    "packets/wide.md": Buffer.from(`\uFEFF${bad("wide")}`, "utf16le"),
    "packets/link.md": { symlink: "../README.md" },
    "packets/empty.md": "",
    [PATH]: `${bad()}\n${options(99).join("\n")}\n`,
  });
  hub.commit({
    "packets/both.md": packet({ id: "both" }).replace("from:", "# A note\n".repeat(20).concat("from:")),
  });
  const run = await checkPull(hub, pull);
  expect(run.annotations.map(({ level }) => level)).toEqual(Array(7).fill("error"));
  expect(pull.reviewComments.map(({ path }) => path)).toEqual([PATH]);
});

test("a refused review changes no verdict, and the next run posts it", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ [PATH]: packet({ conclusions: ["It is slow (`a.ts`)."] }) });
  hub.github.fault("createReview", { status: 422 });
  const run = await checkPull(hub, pull);
  expect([run.code, pull.labels, pull.reviews]).toEqual([0, ["handoff:ready"], []]);
  expect(run.annotations.at(-1)).toMatchObject({ level: "warning", message: expect.stringContaining("422") });
  await checkPull(hub, pull);
  expect(pull.reviewComments).toHaveLength(1);
});

test("a label that may not be created costs neither the comment nor the review", async () => {
  const hub = await createHub();
  const pull = hub.openPull({ [PATH]: bad() });
  hub.github.fault("addLabels", { status: 403 });
  const run = await checkPull(hub, pull);
  expect([pull.comments.length, pull.reviewComments.length]).toEqual([1, 1]);
  expect(run.stdout).toContain("`issues: write`");
});
