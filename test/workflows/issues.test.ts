import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createHub, type Hub, packet, receipt } from "../support/index.js";
import { projectRoot } from "../support/runner/install.js";
import { act } from "./act.js";
import { expectJobs, land, lastAttempt, proposeInit } from "./story.js";

async function fromPullToClosedIssue(hub: Hub): Promise<void> {
  const pull = hub.openPull({ "packets/quota.md": packet({ ruled_out: ["Redis"] }) });
  expectJobs(await act(hub, "handoff-check", hub.events.pullRequest(pull)), { "handoff-check": "failure" });
  expect(pull.labels).toEqual(["handoff:invalid"]);

  hub.updatePull(pull, { "packets/quota.md": packet() });
  await land(hub, pull);
  expect(pull.comments).toHaveLength(1);
  expect(pull.labels).toContain("handoff:dispatched");
  expectJobs(await act(hub, "handoff-schedule", hub.events.schedule()), { dispatch: "success" });
  expect(hub.github.issues.map(({ body }) => body)).toEqual([
    expect.stringContaining("Do not call the paid search API"),
  ]);

  const [issue] = hub.github.issues;
  hub.github.comment(issue, "On it.");
  expectJobs(await act(hub, "handoff-dispatch", hub.events.issueComment(issue)), {});
  hub.github.comment(issue, receipt({ status: "blocked" }));
  expectJobs(await act(hub, "handoff-dispatch", hub.events.issueComment(issue)), { dispatch: "success" });
  expect(await lastAttempt(hub, "quota")).toMatchObject({ state: "blocked" });

  hub.github.comment(issue, receipt());
  const closed = hub.events.issueClosed(issue);
  expectJobs(await act(hub, "handoff-dispatch", closed), { dispatch: "success" });
  expect(await lastAttempt(hub, "quota")).toMatchObject({ number: 1, state: "done" });
}

test("plain init: its own pull request passes, and a packet goes out as an issue", async () => {
  const hub = await createHub({
    files: { "package.json": '{ "type": "commonjs" }', ".gitignore": "dist\n" },
  });
  const pull = await proposeInit(hub, [[]]);
  expectJobs(await act(hub, "handoff-check", hub.events.mergeGroup(pull)), { "handoff-check": "success" });
  await land(hub, pull);
  expect(pull.comments).toEqual([]);
  await fromPullToClosedIssue(hub);
});

test("the project's own workflows do the same with the Action at the root", async () => {
  const own = ["action.yml", "dist/action.js", "dist/package.json", ".github/handoff.yml"].concat(
    readdirSync(join(projectRoot(), ".github/workflows")).map((name) => `.github/workflows/${name}`),
  );
  const files = Object.fromEntries(own.map((path) => [path, readFileSync(join(projectRoot(), path))]));
  await fromPullToClosedIssue(await createHub({ files }));
});
