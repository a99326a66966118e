// SEEDS=2000 runs more seeds, from FIRST_SEED on.
import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { isRunning } from "../../src/system/process-tree.js";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { isolatedEnv } from "../support/environment.js";
import { createHub, receipt } from "../support/index.js";

const START = `git init -q -b main --template=; git config user.name t; git config user.email t@example.com
  git config filter.strip.clean 'sed /^local/d'
  printf '*.log\\nout\\n' > .gitignore; printf '*.nb filter=strip\\n*.crlf text\\n' > .gitattributes
  mkdir a b a/dir b/dir; seq 9 | tee shared a/x b/x a/y b/y a/z.nb b/z.nb a/w.crlf b/w.crlf a/dir/f b/dir/f > /dev/null
  git add .gitignore .gitattributes shared a b; git commit -qm start
  echo stashed >> a/x; git stash -q`;

const USER = [
  "echo unstaged | tee -a a/x >> b/x",
  "echo staged >> a/y; git add a/y; echo later >> a/y",
  "echo untracked | tee a/u > b/u",
  "echo ignored > a/dir/debug.log",
  "mkdir out; echo ignored > out/old",
  "echo 'local output' | tee -a a/z.nb >> b/z.nb",
  "sed -i 's/$/\\r/' a/w.crlf b/w.crlf",
  "chmod 600 a/x b/y shared",
  "git update-index --skip-worktree b/y; echo hidden >> b/y",
  "sed -i s/5/user/ shared",
  "ln -s x a/link",
];

/** None of these changes the agent's files. */
const GIT_BEFORE = [
  "git reset -q --hard",
  "git clean -qfdx",
  "git stash pop -q || true",
  "git stash clear",
  "git checkout -qB main",
  "git config core.autocrlf input",
];
const GIT_AFTER = [
  "git add -A; git commit -qm work",
  // Unless it is added, git itself drops a file that has taken a folder's place.
  "git add -A; git stash -q; git stash pop -q || true",
  "git branch -qf other",
  "git update-ref -d refs/stash",
];

/** `$ID` is the agent's own folder. */
const EDITS = [
  "sed -i s/1/one/ $ID/x",
  "rm $ID/y",
  "sed -i s/1/one/ $ID/z.nb $ID/w.crlf",
  "mkdir -p $ID/new/deep; printf '\\0\\377' > $ID/new/deep/图",
  "rm -r $ID/dir; echo file > $ID/dir",
  "[ ! -e $ID/u ] || mv $ID/u $ID/moved",
  "mkdir -p out; echo result > out/$ID",
  "ln -s ../shared $ID/to-shared",
  "[ $ID = a ] && sed -i s/1/a/ shared || sed -i s/9/b/ shared",
];

const agent = fc.record({
  before: fc.subarray(GIT_BEFORE),
  edits: fc.subarray(EDITS),
  after: fc.subarray(GIT_AFTER, { maxLength: 2 }),
});
const scenario = fc.record({
  user: fc.subarray(USER),
  agents: fc.oneof(fc.tuple(agent), fc.tuple(agent, agent)),
  fault: fc.constantFrom("ENOSPC", "SIGINT", "SIGKILL", "SIGKILL"),
  step: fc.noBias(fc.nat(45)),
});

function listing(root: string): Record<string, string> {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(
    (path) => !/^(\.git|packets)(\/|$)/.test(path),
  );
  const describe = (path: string) => {
    const stats = lstatSync(path);
    return stats.isDirectory()
      ? "folder"
      : stats.isFile()
        ? `${stats.mode.toString(8)} ${readFileSync(path, "latin1")}`
        : readlinkSync(path);
  };
  return Object.fromEntries(paths.map((path) => [path, describe(join(root, path))]));
}

const first = Number(process.env.FIRST_SEED ?? 1);
const seeds = Array.from({ length: Number(process.env.SEEDS ?? 8) }, (_, index) => first + index);
// Its fault comes as the first of two landings gives up its lock.
if (!process.env.SEEDS) seeds.push(64);

test.each(seeds)(
  "seed %i: a fault during a merge costs the user nothing, and what is said of it is true",
  async (seed) => {
    const [{ user, agents, fault, step }] = fc.sample(fc.noBias(scenario), { seed, numRuns: 1 });
    const hub = await createHub();
    const ids = agents.map((_, index) => "ab"[index]);
    const editsOf = (id: string) =>
      [`ID=${id}`, "echo $ID > $ID/mark", ...agents[ids.indexOf(id)].edits].join("\n");
    const cases = agents.map(
      ({ before, after }, at) => `${ids[at]})\n${[...before, editsOf(ids[at]), ...after].join("\n")};;`,
    );
    const script = `echo $$ >> "$T/ran-$HANDOFF_ID"; case $HANDOFF_ID in ${cases.join("\n")} esac >&2; printf %s "$0"`;
    const repo = hub.folder({
      ...config({ agents: { codex: { target: "command", command: ["sh", "-ec", script, receipt()] } } }),
      ...packets(
        Object.fromEntries(ids.map((id) => [id, { ...NOT_IDEMPOTENT, must_not_edit: [".gitignore"] }])),
      ),
    });
    const [shared, expected] = [hub.tempDir("shared"), hub.tempDir("expected")];
    const sh = (cwd: string, lines: string) =>
      execFileSync("sh", ["-ec", lines], { cwd, env: isolatedEnv(hub.home), encoding: "utf8" });
    const gitState = "git rev-parse HEAD refs/stash; git branch; cat .git/config; cksum .git/index";
    const before = sh(repo.dir, [START, ...user, `cp -a . '${expected}'`, gitState].join("\n"));

    const env = { T: shared, TMPDIR: hub.tempDir("tmp") };
    const args = ["run", ...ids, "--jobs", "2", "--format", "json"];
    const preload = {
      NODE_OPTIONS: `--require ${join(import.meta.dirname, "fault.cjs")}`,
      FAULT: `${fault} ${step}`,
    };
    const cut = await hub.cli(repo, args, { env: { ...env, ...preload }, ownProcess: true });
    const starts = (id: string) =>
      existsSync(join(shared, `ran-${id}`))
        ? readFileSync(join(shared, `ran-${id}`), "utf8")
            .trim()
            .split("\n")
        : [];
    await vi.waitFor(() => expect(ids.flatMap(starts).map(Number).some(isRunning)).toBe(false), {
      timeout: 60_000,
    });
    const { json, stderr } = await hub.cli(repo, args, { env });
    expect(json?.results, cut.stderr + stderr + JSON.stringify(json)).toBeDefined();

    const wasFaulted = existsSync(join(shared, "fault"));
    for (const { id, state, verified, kept_edits, receipt } of json.results) {
      expect(starts(id).length).toBeLessThanOrEqual(1);
      if (cut.json?.results) expect(cut.json.results.find((each) => each.id === id).state).toBe(state);
      const isInTheWay = id === "a" && user.join().includes("debug.log") && editsOf(id).includes("rm -r");
      if (!wasFaulted || isInTheWay) expect(state, receipt?.summary).toBe(isInTheWay ? "blocked" : "done");
      if (state === "done") {
        expect([verified, kept_edits]).toEqual([true, null]);
        sh(expected, editsOf(id));
      } else if (kept_edits?.endsWith(".patch")) expect(repo.read(kept_edits)).toContain(`b/${id}/mark`);
      else if (kept_edits) expect(existsSync(join(kept_edits, id, "mark"))).toBe(true);
      // Only an agent that was ended before its first edit has nothing to show.
      else expect([fault, state]).toEqual(["SIGINT", "blocked"]);
    }
    expect(listing(repo.dir)).toEqual(listing(expected));
    expect(sh(repo.dir, gitState)).toBe(before);
    if (process.env.SEED_LOG)
      appendFileSync(
        process.env.SEED_LOG,
        `${wasFaulted ? fault : "none"} ${json.results.map(({ state }) => state)}\n`,
      );
  },
);
