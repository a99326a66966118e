import { expect, test } from "vitest";
import { createHub, packet } from "../support/index.js";
import type { ActionResult } from "../support/runner/action.js";
import { nodesOf } from "./markdown.js";
import { CONFIG, checkPull, MARKER, sticky } from "./runs.js";

const PIECES = [
  "@octocat",
  "closes #12",
  "<img src=x>",
  "</details>",
  "a|b\\|c",
  "` `` ``` ````",
  "![x](y)",
  "##[group]x",
  "\u001b[31m",
];
const NASTY = PIECES.join(" ");
const NAME = "@octocat #12 <img src=x> a|b `c` ](y) ##[group]x\n::stop-commands::x\n";
const OWN_HTML =
  /^(<!-- handoff-packets[\w :,-]* -->|<\/details>|<details><summary>(<code>[\w &#;.-]+<\/code>)?[^<>@#]+<\/summary>)$/;

function expectInertMarkdown(markdown: string): void {
  const nodes = nodesOf(markdown);
  const of = (type: string) => nodes.filter((node) => node.type === type);
  for (const { value } of of("text")) expect(value).not.toMatch(/octocat|#12|img|`|\|/);
  for (const { value } of of("html")) expect(value).toMatch(OWN_HTML);
  for (const { url } of of("link")) expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/acme\/app\/blob\//);
  expect(of("image")).toEqual([]);
  for (const { children = [] } of of("table"))
    expect(new Set(children.map((row) => row.children?.length)).size).toBe(1);
  const folds = (tag: string) => of("html").filter(({ value }) => value?.startsWith(tag)).length;
  expect(folds("<details>")).toBe(folds("</details>"));
  expect(markdown).not.toContain("\u001b");
}

function expectInertLog(run: ActionResult): void {
  // Within a command's own line the runner looks no further.
  for (const { name, properties } of run.commands)
    expect(`${name} ${properties.title}`).toMatch(/^(error|warning) [a-z-]+$/);
  expect(run.stdout + run.stderr).not.toContain("\u001b");
}

test("packet text and file names stay text in comments, reviews, summaries and logs", async () => {
  const hub = await createHub({ files: { "packets/root.md": packet({ id: "root", constraints: [NASTY] }) } });
  expect((await hub.cli(hub.clone(), ["ledger", "init", "--send"])).code).toBe(0);
  const body = `## Notes\n\n\`\`\`\`\`\n${MARKER}\n</details>\n::stop-commands::x\n\`\`\`\`\`\n\n@octocat`;
  const pull = hub.openPull({
    [`packets/${NAME}.md`]: packet({
      to: "@octocat|<img src=x>",
      task_summary: NASTY,
      parent: "root",
      waives: [{ constraint: NASTY, reason: `${NASTY}\n\n${MARKER}` }],
      conclusions: ["@octocat says <img src=x> a|b"],
      [NASTY]: "unknown",
      body,
    }),
    [`packets/bad ${NAME}.md`]: packet({
      id: "bad",
      route: NASTY,
      depends_on: [NASTY],
      include_contents: [NASTY],
      provenance: ["/home/@octocat/<img src=x>"],
      ruled_out: ["@octocat"],
      steps: [{ id: NASTY, do: NASTY, depends_on: [NASTY] }],
    }),
    "packets/yaml.md": packet({ id: "yaml" }).replace(
      "from: researcher",
      "from: @octocat `` <img src=x> a|b",
    ),
  });
  const checked = await checkPull(hub, pull);
  expect(JSON.parse(checked.outputs.ready ?? "")).toEqual([NAME]);
  expect(sticky(pull)).toContain("Prompt preview");
  expect(pull.reviewComments.length).toBeGreaterThan(3);
  const before = sticky(pull);

  hub.merge(pull);
  const dispatched = await hub.action();
  expect(JSON.parse(dispatched.outputs.dispatched ?? "")).toContain(NAME);
  expect(sticky(pull)).toContain("Handoff dispatched");

  const remarks = pull.reviewComments.map((each) => each.body);
  for (const text of [before, sticky(pull), checked.summary, dispatched.summary, ...remarks])
    expectInertMarkdown(text);
  for (const text of [before, sticky(pull)]) expect(text.split(MARKER)).toHaveLength(2);
  for (const run of [checked, dispatched]) expectInertLog(run);
});

test("a broken config's text stays text when it stops dispatch", async () => {
  const hub = await createHub({ files: { [CONFIG]: `language: ${JSON.stringify(NASTY)}\n` } });
  const run = await hub.action();
  expect(run.annotations).toMatchObject([{ title: "config-invalid", file: CONFIG }]);
  expectInertMarkdown(run.summary);
  expectInertLog(run);
});

test("a credential is repeated nowhere, wherever the packet holds it", async () => {
  const tail = "Zq8Lw3Xv7Nc2Rt5Yb9Km4Hd6Fg1Js0PaUeWi";
  const secret = `ghp_${tail}`;
  const hub = await createHub({ files: { "env.txt": `TOKEN=${secret}\n` } });
  const pull = hub.openPull({
    "packets/item.md": packet({ id: "item", ruled_out: [secret], draft: true }),
    "packets/fixable.md": packet().replace(/^task_summary: .*/m, `task_summary: Use: ${secret}`),
    "packets/keys.md": packet({ id: "keys", to: secret, parent: secret, [secret]: 1 }),
    "packets/includes.md": packet({ id: "includes", include_contents: ["env.txt"] }),
    "packets/child.md": packet({ id: "child", parent: "item" }),
  });
  const checked = await checkPull(hub, pull);
  expect(checked.summary.match(/\*\* `secret`/g)?.length).toBeGreaterThanOrEqual(4);
  hub.merge(pull);
  const dispatched = await hub.action();
  expect([checked.code, dispatched.code, hub.github.dispatches]).toEqual([1, 1, []]);
  for (const { stdout, stderr, summary, outputs, writes } of [checked, dispatched])
    expect(JSON.stringify([stdout, stderr, summary, outputs, writes])).not.toContain(tail.slice(0, 12));
});
