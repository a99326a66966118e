import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";

/** The git directory that all worktrees share, or nothing outside a repository. */
export function gitDirectory(git: Git): string | undefined {
  const { ok, stdout, error } = git.tryRun(["rev-parse", "--path-format=absolute", "--git-common-dir"]);
  if (ok) return stdout.toString().trim();
  if (/not a git repository/i.test(error)) return undefined;
  // There is a repository, and git says why it will not use it: another owner, a bad config, a later format.
  throw gitFailures.failed("rev-parse", error);
}

export function originUrl(git: Git): string | undefined {
  return git.maybe(["remote", "get-url", "origin"]);
}

export function deleteRef(git: Git, ref: string): void {
  git.text(["update-ref", "-d", ref]);
}

/** Says whether the ref still held `previous`, and so was moved. */
export function moveRef(git: Git, ref: string, commit: string, previous: string | undefined): boolean {
  return git.tryRun(["update-ref", ref, commit, previous ?? ""]).ok;
}

/** Whether a folder holds work, committed or not, that a commit lacks. */
export function hasWorkBeyond(git: Git, commit: string, folder: string): boolean {
  const differsFrom = (base: string): boolean =>
    !git.tryRun(["diff-index", "--quiet", "--cached", "--diff-filter=AM", base, "--", folder]).ok;
  // A clone that is merely behind differs from the commit too, but not from where it left the branch.
  if (differsFrom(commit) && differsFrom(git.maybe(["merge-base", "HEAD", commit]) ?? commit)) return true;
  return Boolean(git.maybe(["ls-files", "--others", "--modified", "--exclude-standard", "--", folder]));
}

/** Those of the paths that `git add` would pass over. */
export function filterIgnored(git: Git, paths: string[]): string[] {
  // check-ignore refuses to run with literal pathspecs.
  const { stdout } = git
    .with({ GIT_LITERAL_PATHSPECS: "0" })
    .tryRun(["check-ignore", "-z", "--stdin"], paths.join("\0"));
  return stdout.toString().split("\0").filter(Boolean);
}

/** What `git status` would list, file by file. Empty if git cannot tell. */
export function listUncommitted(git: Git): string[] {
  const status = ["status", "--porcelain", "-z", "--untracked-files=all", "--no-renames"];
  const entries = git
    .tryRun(["--no-optional-locks", ...status])
    .stdout.toString()
    .split("\0");
  return entries.filter(Boolean).map((entry) => entry.slice(3));
}
