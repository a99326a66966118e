import { execFileSync } from "node:child_process";
import { isolatedEnv } from "../environment.js";

export const AUTHOR = { name: "Mona", email: "mona@example.com" };

/** Blocks, so that set-up needs no `await`. It must never call the stand-in, which shares this thread. */
export function git(cwd: string, args: string[], input?: Buffer): string {
  return execFileSync("git", args, {
    cwd,
    input,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 29,
    env: {
      ...isolatedEnv(cwd),
      GIT_ALLOW_PROTOCOL: "file",
      GIT_LITERAL_PATHSPECS: "1",
      GIT_AUTHOR_NAME: AUTHOR.name,
      GIT_AUTHOR_EMAIL: AUTHOR.email,
      GIT_COMMITTER_NAME: AUTHOR.name,
      GIT_COMMITTER_EMAIL: AUTHOR.email,
    },
  });
}

/** For the commands whose failure is an answer: a ref that is absent, a merge that conflicts. */
export function tryGit(cwd: string, args: string[]): string | undefined {
  try {
    return git(cwd, args);
  } catch {
    return undefined;
  }
}
