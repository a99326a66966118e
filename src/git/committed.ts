import type { Git } from "./git.js";

/** Whether HEAD holds a file just as it is on the disk. Unlike `git status`, this sees an ignored file too. */
export function isCommitted(git: Git, path: string): boolean {
  const committed = git.maybe(["rev-parse", "--verify", "--quiet", `HEAD:${path}`]);
  return committed !== undefined && committed === git.maybe(["hash-object", "--", path]);
}
