import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { setupFiles } from "../../src/authoring/setup/files.js";
import type { ReceiverName } from "../../src/authoring/setup/setup.js";
import { createHub, packet } from "../support/index.js";

/** What `init --agent` writes, by the workflow's short name. */
function workflows(agent: ReceiverName) {
  const setup = {
    language: "en",
    branch: "main",
    configPath: ".github/handoff.yml",
    packets: "packets",
  } as const;
  const files = setupFiles({ ...setup, agent, issues: false }, { manifest: "", code: "", licences: "" });
  return Object.fromEntries(
    [...files].flatMap(([path, text]) => {
      const name = /workflows\/handoff-(\w+)/.exec(path)?.[1];
      return name ? [[name, parse(text)]] : [];
    }),
  );
}

const agentStep = (agent: ReceiverName) =>
  workflows(agent)[agent].jobs.agent.steps.find(({ id }) => id === "agent");

test("a schedule that GitHub disables takes no other trigger with it", () => {
  const all = workflows("claude");
  const triggers = Object.values(all).map(({ on }) => Object.keys(on));
  expect(triggers.filter((names) => names.includes("schedule"))).toEqual([["schedule"]]);
  expect(all.schedule).toMatchObject({ jobs: all.dispatch.jobs });
});

test("with the permissions that init grants, a repository that has no labels gets them", async () => {
  const { check, dispatch, claude } = workflows("claude");
  const token = ({ permissions }) => (permissions.issues === "write" ? "actions" : "noIssues");
  const hub = await createHub();
  const pull = hub.openPull({ "packets/quota.md": packet() });
  const event = hub.events.pullRequest(pull);
  expect((await hub.action({ event, token: "noIssues" })).stdout).toContain("grant `issues: write`");
  expect(pull.labels).toEqual([]);

  await hub.action({ event, token: token(check.jobs["handoff-check"]) });
  expect(pull.labels).toEqual(["handoff:ready"]);
  hub.merge(pull);
  await hub.action({ token: token(dispatch.jobs.dispatch) });
  expect(pull.labels).toEqual(["handoff:dispatched"]);
  expect(claude.jobs.report.permissions).toEqual({ ...dispatch.jobs.dispatch.permissions, actions: "read" });
});

test.each(["claude", "codex"] as const)(
  "a %s that hangs is stopped while there is time to keep its edits",
  (agent) => {
    expect(agentStep(agent)["timeout-minutes"]).toBeLessThan(
      workflows(agent)[agent].jobs.agent["timeout-minutes"],
    );
  },
);

test("each agent's step avoids the known faults of its action", () => {
  expect(agentStep("claude")).toMatchObject({
    with: { claude_args: expect.stringMatching(/--append-system-prompt-file .*outputs\.prompt-file/) },
    env: { CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: "1" },
  });
  expect(agentStep("codex")).toMatchObject({
    uses: "openai/codex-action@v1.11",
    with: {
      "prompt-file": expect.stringContaining("outputs.log-safe-prompt-file"),
      "codex-version": /^codex=(.+)/m.exec(
        readFileSync(new URL("../../.ci/install-agents", import.meta.url), "utf8"),
      )[1],
    },
  });
});

test.each(["claude", "codex"] as const)(
  "no step is given the answer of %s, which the runner would print",
  (agent) => {
    expect(JSON.stringify(workflows(agent)[agent])).not.toMatch(/structured_output|final-message/);
  },
);
