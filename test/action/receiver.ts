import { join } from "node:path";
import type { Repo } from "../support/git/repo.js";
import type { Issue, Pull } from "../support/github/state.js";
import type { User } from "../support/github/tokens.js";
import type { Hub } from "../support/hub.js";
import { receipt } from "../support/packets.js";
import { startJob } from "../support/runner/job.js";

export type Agent = (workspace: Repo, prompt: string) => unknown;

/** The event that last sent a packet. */
export function deliveryOf(hub: Hub, id: string) {
  return hub.events.delivery(
    hub.github.dispatches.findLast((each) => "payload" in each && each.payload.id === id),
  );
}

/** A generated receiver's jobs up to the agent's, each in a checkout of its own. `finish` runs the others. */
export async function startAgent(hub: Hub, id: string, agent: Agent = () => {}) {
  const run = { event: deliveryOf(hub, id), runId: hub.github.nextId() };
  const artifacts = hub.tempDir("artifacts");
  const [patch, checks] = [
    { "patch-file": join(artifacts, "patch") },
    { "checks-file": join(artifacts, "checks") },
  ];
  const { outputs: received } = await hub.action(run);
  const job = startJob(hub, { ...run, token: "readOnly" });
  const rendered = await hub.action({ job, inputs: { mode: "render" } });
  if (rendered.code !== 0) throw new Error(rendered.stdout);
  await agent(job.workspace, rendered.outputs.prompt);
  await hub.action({ job, inputs: { mode: "pack", ...patch } });

  return async function finish(answer: object = {}) {
    const saved = await hub.action({ ...run, inputs: { mode: "save", ...patch } });
    const { commit, "pull-request": pull } = saved.outputs;
    const verified =
      received.checks !== "0" && saved.code === 0
        ? await hub.action({ ...run, token: "readOnly", inputs: { mode: "verify", commit, ...checks } })
        : undefined;
    const inputs = {
      ...{
        mode: "report",
        lease: received.lease,
        receipt: receipt(answer),
        commit,
        "pull-request": pull,
        ...checks,
      },
      ...{ "save-outcome": resultOf(saved), "verify-outcome": resultOf(verified) },
    };
    return {
      saved,
      verified,
      reported: await hub.action({ ...run, inputs }),
      prompt: rendered.outputs.prompt,
    };
  };
}

export async function work(hub: Hub, id: string, agent?: Agent, answer?: object) {
  return (await startAgent(hub, id, agent))(answer);
}

export const resultOf = (job: { code: number | null } | undefined) =>
  job ? (job.code === 0 ? "success" : "failure") : "skipped";

/** Writes a comment, and runs the job that its event starts. */
export function say(hub: Hub, thread: Issue, text: string, user?: User) {
  hub.github.comment(thread, text, user);
  return hub.action({ event: hub.events.issueComment(thread) });
}

export const lastComment = (thread: Issue) => thread.comments.at(-1)?.body ?? "";

/** The replies to commands and reviews. */
export const replies = (thread: Issue) =>
  thread.comments.flatMap(({ body }) => /^[✅❌] \[.*/ms.exec(body)?.[0] ?? []);

export const pullOf = (hub: Hub, id: string) =>
  hub.github.pulls.findLast(({ branch }) => branch === `handoff-work/${id}`) as Pull;

export async function attemptsOf(hub: Hub, id: string) {
  return (await hub.cli(hub.clone(), ["log", id, "--format", "json"])).json.attempts;
}
