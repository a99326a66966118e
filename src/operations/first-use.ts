import { loadConfig } from "../check/config.js";
import { Project } from "../check/project.js";
import type { Tip } from "../dispatch/ports.js";
import { CommitTree } from "../git/commit-tree.js";
import type { Git } from "../git/git.js";
import { listHistoricalPaths, renamedPaths } from "../git/objects.js";
import { isMarkdown, isSkippedPath } from "../packet/model.js";

// Signs that a repository with no ledger is a copy, whose packets may have gone out elsewhere.

/** Whether there were packets before the tip, in any folder. A shallow clone can look only at the parent. */
export function hadPacketsBefore(
  git: Git,
  { commit, project }: Tip,
  parent: string,
  configPath: string,
): boolean {
  const tree = new CommitTree(git, parent);
  const configs = [project.config, loadConfig(tree, configPath).config ?? project.config];
  if (configs.some((config) => new Project(tree, config).paths.length > 0)) return true;
  if (project.paths.length === 0) return false;

  const folder = project.config.packets;
  return (
    renamedPaths(git, parent, commit).some((path) => project.has(path)) ||
    listHistoricalPaths(git, [parent], folder).some(
      (path) => isMarkdown(path) && !isSkippedPath(path.slice(folder.length + 1)),
    )
  );
}

/** Whether this clone has fetched a ledger from any remote, such as an earlier `origin`. */
export function hasFetchedLedger(git: Git): boolean {
  return git.text(["for-each-ref", "refs/remotes/*/handoff-ledger"]) !== "";
}

/** Removing a remote removes its refs and settings, but not the log of where this clone's commits came from. */
export function hadRemote(git: Git): boolean {
  const entries = git.maybe(["log", "--walk-reflogs", "--all", "--format=%gs"]) ?? "";
  return /^(clone|pull|fetch)\b/m.test(entries) || git.commitAt("FETCH_HEAD") !== undefined;
}
