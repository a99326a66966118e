import { setTimeout as sleep } from "node:timers/promises";
import type { Git, GitResult } from "./git.js";

const WAITS_MS = [250, 1000];

/** Errors that a retry would not fix. If git rewords one, the only cost is the needless retries. */
const PERMANENT_ERROR =
  /Authentication failed|could not read Username|Permission denied|error: 40[134]|repository .*not found|not appear to be a git repository|not our ref/i;

/** Another process is fetching into the same shallow clone. That calls for more tries, and shorter waits. */
export const CLONE_IS_BUSY = /shallow|\.lock/;

/** For every `git fetch`: objects arrive, and nothing else in the clone changes. */
export const FETCH = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--no-auto-gc",
];

/** Runs a git command that only reads from the remote, up to three times. */
export async function readRemote(git: Git, args: string[]): Promise<GitResult> {
  for (const wait of WAITS_MS) {
    const result = await git.tryRunAsync(args);
    if (isFinal(result)) return result;
    await sleep(wait);
  }
  return git.tryRunAsync(args);
}

/** The same for a partial clone's files. It blocks, because a `Tree` is read synchronously. */
export function readRemoteSync(git: Git, args: string[], input: string): GitResult {
  for (const wait of WAITS_MS) {
    const result = git.tryRun(args, input);
    if (isFinal(result)) return result;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, wait);
  }
  return git.tryRun(args, input);
}

function isFinal({ ok, error }: GitResult): boolean {
  return ok || PERMANENT_ERROR.test(error) || CLONE_IS_BUSY.test(error);
}
