import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createHub, receipt } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";
import { act } from "./act.js";
import { expectJobs, land, lastAttempt, proposeInit } from "./story.js";

const PACKET = `---
from: maintainer
to: claude
task_summary: List the Action's modes in docs/modes.txt, one a line, for shell completion.
provenance:
  - action.yml
idempotency: false
loop_guard: 3
---

## Acceptance criteria

- \`docs/modes.txt\` names every mode that the input \`mode\` accepts.

## Conclusions

- The description of the input \`mode\` starts with the list of modes (\`action.yml\`).
- The default mode is \`auto\`, which follows the event (\`action.yml\`).
- The runner does not check an input's value, so the Action does (\`src/action/job.ts\`).

## Constraints

- Do not edit \`action.yml\`: released workflows depend on its inputs.

## Ruled out

- Reading the modes from \`dist/action.js\` — the bundle is generated, and its names change with each build.

## To verify

- Whether \`docs/action.md\` lists the same modes.
`;

const EVIDENCE = "`docs/modes.txt` is made from the list in `action.yml`.";
const AGENT = `
  grep -q 'released workflows depend on its inputs'
  mkdir docs
  grep -m 1 'auto, check' action.yml | grep -oE '[a-z]+' | grep -vx or > docs/modes.txt
  echo '${receipt({
    summary: "Listed the modes.",
    criteria: [{ id: "A1", met: true, evidence: EVIDENCE }],
    conclusions: [],
  })}'`;

test("in a new repository, a packet about this project goes from pull request to Claude's receipt", async () => {
  const hub = await createHub({ files: { "action.yml": readFileSync(join(projectRoot(), "action.yml")) } });
  await land(hub, await proposeInit(hub, [["--agent", "claude"]]));

  const pull = hub.openPull({ "packets/list-modes.md": PACKET });
  expectJobs(await act(hub, "handoff-check", hub.events.pullRequest(pull)), { "handoff-check": "success" });
  expect(pull).toMatchObject({
    labels: ["handoff:ready"],
    comments: [{ body: expect.stringContaining("list-modes") }],
    reviews: [],
  });
  expect(hub.github.dispatches).toEqual([]);

  hub.merge(pull);
  expectJobs(await act(hub, "handoff-dispatch", hub.events.push()), { dispatch: "success" });
  expect(pull).toMatchObject({ labels: ["handoff:dispatched"], comments: [{}] });

  const run = await act(hub, "handoff-claude", hub.events.delivery(), { agent: AGENT });
  expectJobs(run, { receive: "success", agent: "success", save: "success", report: "success" });
  const work = hub.github.pulls[2];
  expect(hub.origin.read(work.headSha, "docs/modes.txt")).toMatch(/^auto\ncheck\ndispatch\n/);
  expect(await lastAttempt(hub, "list-modes")).toMatchObject({
    number: 1,
    state: "done",
    receipt: { pull_request: work.number, criteria: [{ evidence: EVIDENCE }] },
  });
  expect(hub.github.dispatches).toHaveLength(1);
});
