import type { Git } from "./git.js";

/** The remote's default branch as the clone knows it, else as the remote says, else the likeliest one. */
export function guessDefaultBranch(git: Git): string {
  const known = git.maybe(["symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"]);
  if (known) return known.replace("refs/remotes/origin/", "");
  // Without a remote of that name, git would take `origin` for a path.
  const listing =
    git.maybe(["remote", "get-url", "origin"]) &&
    git.with({ GIT_TERMINAL_PROMPT: "0" }).maybe(["ls-remote", "--symref", "origin", "HEAD"]);
  return (
    /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listing ?? "")?.[1] ??
    ["main", "master"].find((name) => git.commitAt(`origin/${name}`) ?? git.commitAt(`refs/heads/${name}`)) ??
    git.maybe(["symbolic-ref", "--quiet", "--short", "HEAD"]) ??
    "main"
  );
}

/** Those of the paths that `git add` would pass over. */
export function ignoredAmong(git: Git, paths: string[]): string[] {
  // check-ignore refuses to run with literal pathspecs.
  const { stdout } = git
    .with({ GIT_LITERAL_PATHSPECS: "0" })
    .attempt(["check-ignore", "-z", "--stdin"], paths.join("\0"));
  return stdout.toString().split("\0").filter(Boolean);
}
