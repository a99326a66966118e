import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { Git } from "../../src/git/git.js";
import { isComplete } from "../../src/git/objects.js";
import { Origin } from "../../src/git/origin.js";
import { versionAt } from "../../src/ledger/git-store.js";
import { Person, packets } from "../support/dispatching.js";
import { isolatedEnv } from "../support/environment.js";
import { createHub, receipt } from "../support/index.js";

test("a commit that the clone lacks is fetched", async () => {
  const hub = await createHub();
  const { dir } = hub.clone();
  const git = new Git(dir, { timeoutMs: 60_000, env: isolatedEnv(dir) as Record<string, string> });
  const commit = hub.commit({ "later.txt": "later" });
  expect(isComplete(git, commit)).toBe(false);
  await Origin.of(git)?.fetch([commit]);
  expect([isComplete(git, commit), git.commitAt(commit)]).toEqual([true, commit]);
});

test.each([3, 600])(
  "%i files of a partial clone are read in the order asked, and an absent one is absent",
  async (count) => {
    const hub = await createHub();
    const paths = Array.from({ length: count }, (_, n) => `records/${(count - n) % 7}/${n}.json`);
    const commit = hub.commit(Object.fromEntries(paths.map((path) => [path, `记录 ${path}`])));
    const repo = hub.folder();
    repo.git("clone", "--quiet", "--bare", "--filter=blob:none", hub.origin.url, ".");
    const git = new Git(repo.dir, {
      timeoutMs: 60_000,
      env: isolatedEnv(repo.dir) as Record<string, string>,
    });
    expect(versionAt(git, commit).read(["records/absent.json", ...paths])).toEqual([
      undefined,
      ...paths.map((path) => `记录 ${path}`),
    ]);
  },
);

test("SHA-256, reftable, another default branch and hooks in the config change nothing", async () => {
  const hub = await createHub();
  const [remote, repo] = [hub.folder(), hub.folder()];
  const formats = ["-c", "init.defaultRefFormat=reftable", "init", "--object-format=sha256", "-b", "trunk"];
  remote.git(...formats, "--bare");
  repo.git(...formats);
  repo.git("remote", "add", "origin", remote.dir);
  repo.commit({ ".github/handoff.yml": "default_target: outbox\n" });
  repo.commit(packets({ first: {}, second: { depends_on: ["first"] } }));
  repo.push();
  // A git that knows no reftable, or no such hooks, passes over their settings.
  repo.git("config", "hook.mine.command", `touch '${repo.path("hook-ran")}'; false`);
  for (const event of ["reference-transaction", "pre-push"])
    repo.git("config", "--add", "hook.mine.event", event);

  const person = new Person(hub, repo);
  expect(await person.dispatch()).toEqual(["first"]);
  expect((await person.finish("first", receipt())).json.dispatched).toEqual(["second"]);
  expect(repo.has("hook-ran")).toBe(false);
  for (const subject of remote.git("log", "--format=%s", "handoff-ledger").split("\n"))
    expect(subject).toMatch(/ \[skip ci\]$/);
});

test("the Action trusts a workspace that another user owns, and the CLI passes on git's advice", async () => {
  const hub = await createHub();
  hub.commit(packets({ first: {} }));
  const env = { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1" };
  expect((await hub.action({ http: true, env })).outputs.dispatched).toBe('["first"]');
  const { json } = await new Person(hub, hub.clone(), { env }).run("status");
  expect(json.error.message).toContain("safe.directory");
});

test("git's input never comes from a socket, whose end does not arrive in Codex's sandbox", async () => {
  const hub = await createHub();
  const bin = hub.tempDir("bin");
  const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  const script = `#!/bin/sh\nif [ -S /dev/stdin ]; then exit 1; fi\nexec '${real}' "$@"\n`;
  writeFileSync(join(bin, "git"), script, { mode: 0o755 });
  const env = { PATH: `${bin}${delimiter}${process.env.PATH}` };
  const repo = hub.repo(packets({ first: {} }));
  expect(await new Person(hub, repo, { env }).dispatch()).toEqual(["first"]);

  const nowhereToWrite = new Person(hub, repo, { env: { TMPDIR: join(bin, "absent") } });
  expect(await nowhereToWrite.states()).toEqual({ first: "dispatched" });
});
