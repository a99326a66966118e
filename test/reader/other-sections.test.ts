import { expect, test } from "vitest";
import { checkPull, sticky } from "../action/runs.js";
import { createHub } from "../support/index.js";
import { HEAD, read } from "./support.js";

const BODY =
  "# Handoff\n\n## Constraints\n- a\n\n## Setup @all\nb\n### Linux\nc\n\n## 备忘\n丁\n\n## Empty\n";
const NAMED =
  "get only the titles of these sections, in which no rule was seen: `Setup @all` (line 12), `Setup @all › Linux` (line 14), `备忘` (line 17).";

test.each([
  [BODY, ["Setup @all:12", "Setup @all › Linux:14", "备忘:17"]],
  ["A short\npreface.\n", ["A short preface.:7"]],
  ["## Constraints\n- a\n## History\nb\n", []],
])("the sections that descendants will not get: %j", (body, sections) => {
  expect(read(HEAD + body).not_inherited.map(({ title, line }) => `${title}:${line}`)).toEqual(sections);
});

test("`show` and the pull request's comment name them", async () => {
  const hub = await createHub();
  const files = { "packets/a.md": HEAD + BODY, "packets/b.md": HEAD };
  const { stdout, stderr } = await hub.cli(hub.folder(files), ["show", "a"]);
  expect(stdout).toContain("not_inherited:\n  - title: Setup @all\n    line: 12\n");
  expect(stderr).toContain(NAMED);

  const pull = hub.openPull(files);
  await checkPull(hub, pull);
  expect(sticky(pull).match(/^> Descendants.*/gm)).toEqual([`> Descendants of \`a\` ${NAMED}`]);
});
