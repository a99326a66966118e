import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { config, SECRET } from "../support/dispatching.js";
import type { Files } from "../support/git/files.js";
import type { Repo } from "../support/git/repo.js";
import { type Hub, packet, receipt } from "../support/index.js";
import { startJob } from "../support/runner/job.js";
import { hubThatSent, sentIds } from "./runs.js";

const KEY = "walnut-almond-cashew";

const sent = (files: Files = {}) =>
  hubThatSent({
    "packets/first.md": packet({ id: "first" }),
    "packets/second.md": packet({ id: "second", depends_on: ["first"] }),
    ...files,
  });

/** Takes the latest event through a receiver's jobs. The agent's job has `KEY` in its environment. */
async function work(hub: Hub, edit: (workspace: Repo) => unknown, answer = receipt()) {
  const run = { event: hub.events.delivery(), runId: hub.github.nextId() };
  const artifact = hub.folder();
  const files = { "patch-file": artifact.path("edits.patch"), "result-file": artifact.path("result.json") };
  const step = async (mode: string, inputs = {}, options = {}) => {
    const { code, stdout, outputs } = await hub.action({
      ...run,
      ...options,
      inputs: { mode, ...files, ...inputs },
    });
    expect(code, stdout).toBe(0);
    return outputs;
  };
  const { lease } = await step("receive");
  const agentJob = { job: startJob(hub, run), env: { GATEWAY_KEY: KEY } };
  await step("render", { setup: true }, agentJob);
  edit(agentJob.job.workspace);
  await step("pack", { outcome: "success", "receipt-file": hub.folder({ answer }).path("answer") }, agentJob);
  const { commit, "pull-request": number } = await step("save");
  await step("report", {
    lease,
    commit,
    "pull-request": number,
    "save-outcome": "success",
    "verify-outcome": "skipped",
  });
  const { attempts } = (await hub.cli(hub.clone(), ["log", "first", "--format", "json"])).json;
  const changed = hub.origin.git("diff", "--name-status", "main", commit).split("\n");
  return { artifact, changed, attempt: attempts.at(-1), pull: hub.github.pulls.at(-1) };
}

test("a file that gains a credential stays out of the branch, is named and kept masked, and blocks", async () => {
  const hub = await sent({ "fixture.txt": `old ${SECRET}\n`, "app.conf": "port: 1\n" });
  const { artifact, changed, attempt, pull } = await work(hub, (workspace) =>
    workspace.write({
      "debug.log": `Sent ${KEY}\n`,
      "app.conf": `port: 2 ${SECRET}\n`,
      "utf16.txt": Buffer.from(`\ufeff${KEY}`, "utf16le"),
      [`${KEY}.txt`]: "Named after it.\n",
      "fixture.txt": `old ${SECRET}\nmore\n`,
      "work.txt": "work\n",
    }),
  );
  expect(changed).toEqual(["M\tfixture.txt", "A\twork.txt"]);
  expect(attempt).toMatchObject({ state: "blocked", receipt: { pull_request: pull.number } });
  for (const text of [attempt.receipt.summary, pull.body])
    expect(text).toContain("`app.conf`, `debug.log`, `utf16.txt`, `[secret].txt`");
  expect(artifact.read("left-out/app.conf")).toBe("port: 2 [secret]\n");
  hub.merge(pull);
  await hub.action();
  expect(sentIds(hub)).toEqual(["first"]);
});

test("nested repositories are left out and named, whether empty, added by the agent or a worktree", async () => {
  const { changed, attempt, pull } = await work(await sent(), (workspace) => {
    workspace.git("worktree", "add", "--quiet", "--detach", ".claude/worktrees/helper");
    workspace.git("clone", "--quiet", ".", "vendor/added");
    workspace.git("add", "--no-warn-embedded-repo", "vendor/added");
    workspace.git("init", "--quiet", "scratch");
    workspace.write({ "scratch/note.txt": "note\n", "work.txt": "work\n" });
  });
  expect([changed, attempt.state]).toEqual([["A\twork.txt"], "done"]);
  expect(pull.body).toContain("`.claude/worktrees/helper`, `scratch`, `vendor/added`");
});

test("the bytes of a Git LFS file are kept in the artifact, and no pointer to them is pushed", async () => {
  const hub = await sent({ ".gitattributes": "*.bin filter=lfs -text\n" });
  const bytes = Buffer.from([0, 1, 254, 255]);
  const { artifact, changed, attempt } = await work(hub, (workspace) => {
    // As git-lfs does, it gives git a pointer in place of the bytes.
    workspace.git("config", "filter.lfs.clean", "git hash-object --stdin");
    workspace.write({ "data/model.bin": bytes, "work.txt": "work\n" });
  });
  expect(changed).toEqual(["A\twork.txt"]);
  expect(attempt).toMatchObject({
    state: "blocked",
    receipt: { summary: expect.stringContaining("data/model.bin") },
  });
  expect(readFileSync(join(artifact.dir, "left-out/data/model.bin"))).toEqual(bytes);
});

test("a file that GitHub would refuse for its size is kept in the artifact, and the rest is pushed", async () => {
  const size = 100 * 2 ** 20 + 1;
  const { artifact, changed, attempt } = await work(await sent(), (workspace) =>
    workspace.write({ "data.bin": Buffer.alloc(size), "work.txt": "work\n" }),
  );
  expect([changed, attempt.state]).toEqual([["A\twork.txt"], "blocked"]);
  expect(attempt.receipt.summary).toMatch(/`data.bin`.*100 MiB/);
  expect(statSync(artifact.path("left-out/data.bin")).size).toBe(size);
});

test("what setup made is not the agent's edit, and does not displace an earlier attempt's", async () => {
  const setup = [
    "sh",
    "-c",
    "echo setup > lock; echo setup > README.md; mkdir env; echo '*' > env/.gitignore",
  ];
  const hub = await sent({ ...config({ setup }), lock: "committed\n", "old.txt": "old\n" });
  const edits = { lock: "the agent's\n", "old.txt": null };
  const first = await work(hub, (workspace) => workspace.write(edits), receipt({ status: "failed" }));
  expect(first.changed).toEqual(["M\tlock", "D\told.txt"]);

  const retry = await work(hub, (workspace) => workspace.write({ "work.txt": "work\n" }));
  expect(retry.changed).toEqual(["M\tlock", "D\told.txt", "A\twork.txt"]);
  expect(hub.origin.read(retry.pull.headSha, "lock")).toBe(edits.lock);
});
