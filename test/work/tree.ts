import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { Git } from "../../src/git/git.js";
import { runProgram } from "../../src/system/run-program.js";
import { Work } from "../../src/work/record.js";
import { beginWork, findHold, finishWork, settleWork } from "../../src/work/work.js";
import { isolatedEnv } from "../support/environment.js";
import { type Files, writeFiles } from "../support/git/files.js";
import { Repo } from "../support/git/repo.js";

const IDENTITY = {
  GIT_AUTHOR_NAME: "t",
  GIT_AUTHOR_EMAIL: "t@example.com",
  GIT_COMMITTER_NAME: "t",
  GIT_COMMITTER_EMAIL: "t@example.com",
};

export const check = (script: string, name = "tests") => ({ name, command: ["sh", "-c", script] });

/** A repository whose attempts run in this process, with shell scripts as agents. In a script, `$REAL` is the user's tree. */
export function tree(committed: Files = {}, uncommitted: Files = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "handoff-test-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const env = { ...isolatedEnv(root), ...IDENTITY, REAL: root };
  const git = new Git(root, { timeoutMs: 60_000, env });
  const repo = new Repo(root);
  repo.git("init", "--quiet", "--initial-branch=main", "--template=");
  repo.commit({ "README.md": "# App\n", ...committed });
  writeFiles(root, uncommitted);
  const isClaimed = (id: string) => id === "sent";
  let claims = 0;

  async function begin({
    id = "task",
    inCopy = false,
    isRetry = false,
    keptEdits,
    commands = [],
    ...limits
  }: Terms = {}) {
    const requires =
      Object.keys(limits).length > 0 ? { checks: [], must_not_edit: [], ...limits } : undefined;
    const guards = {
      config: ".github/handoff.yml",
      packets: "packets",
      packet: `packets/${id}.md`,
      commands: [...commands, ...(requires?.checks ?? []).map(({ command }) => command)],
    };
    const work = Work.create(git, { id, claim: `claim${++claims}`, language: "en", requires, guards });
    await beginWork(work, {
      setup: limits,
      attempt: claims,
      isRetry,
      keptEdits,
      inParallel: inCopy,
      isClaimed,
    });
    return {
      work,
      async act(script: string) {
        const command = ["sh", "-ec", script];
        const result = await runProgram({
          command,
          cwd: work.directory,
          env,
          folder: work.file(),
          graceMs: 200,
        });
        if (result.status !== 0) throw new Error(`${script}\n${result.stderr}`);
      },
      async finish(saysDone = true) {
        const outcome = await finishWork(work, saysDone, isClaimed);
        const { verification, notApplied } = outcome;
        const isOverruled = verification?.passed === false;
        const state =
          notApplied || verification?.error ? "blocked" : isOverruled || !saysDone ? "failed" : "done";
        settleWork(work, state === "done" ? "done" : state === "blocked" ? "open" : "closed");
        return { ...outcome, state, why: notApplied?.en ?? verification?.error };
      },
    };
  }

  return {
    root,
    git,
    repo,
    begin,
    sh: (script: string) =>
      execFileSync("sh", ["-ec", script], { cwd: root, env, encoding: "utf8", stdio: "pipe" }),
    hold: () => findHold(git)?.en,
    async attempt(script: string, { saysDone = true, ...terms }: Terms = {}) {
      const { act, finish } = await begin(terms);
      await act(script);
      return finish(saysDone);
    },
  };
}

/** Any other key is one of the packet's requirements. */
export interface Terms {
  id?: string;
  inCopy?: boolean;
  isRetry?: boolean;
  keptEdits?: string;
  /** Of the checks that other packets require. */
  commands?: string[][];
  [limit: string]: unknown;
}
