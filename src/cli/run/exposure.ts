// Where dispatch could find a packet that is about to be run here, as far as this clone knows.
import { COPY_FOLDER } from "../../authoring/setup/setup.js";
import { createReader, Project } from "../../check/project.js";
import { CommitTree } from "../../git/commit-tree.js";
import { readObjects } from "../../git/objects.js";
import { OwnRefs } from "../../git/own-refs.js";
import { idFromPath } from "../../packet/model.js";
import { readOne } from "../../packet/tree.js";
import type { Workspace } from "../workspace.js";
import { runFailures } from "./messages.js";

/** Refuses a packet that dispatch has sent, or may send whatever is written into the working tree's copy. */
export function refuseIfDispatchable(workspace: Workspace, path: string): void {
  const id = idFromPath(path);
  if (workspace.seen.shared.entry(id)?.last) throw runFailures.alreadySent(id);
  const branch = findBranchWithoutMark(workspace, path);
  if (branch) throw runFailures.maySend(id, branch.replace(/^refs\/\w+\//, ""));
  const { tree } = workspace;
  const action = `${COPY_FOLDER}/action.mjs`;
  if (tree.kindOf(action) === "file" && !Buffer.from(readOne(tree, action)).includes("local_only"))
    throw runFailures.oldAction(COPY_FOLDER);
}

/** Whether the last commit or the index holds the packet without `local_only`. */
export function isTrackedWithoutMark(workspace: Workspace, path: string): boolean {
  return findWithoutMark(workspace, ["HEAD", ""], path) !== undefined;
}

/** A default branch, where the packet may be in any subfolder; or any pushed branch, which may be merged at any time. */
function findBranchWithoutMark(workspace: Workspace, path: string): string | undefined {
  const { git, config } = workspace;
  const own = new OwnRefs(git);
  const remote = git.maybe(["symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"]);
  const defaults = remote ? [remote, remote.replace("/remotes/origin/", "/heads/")] : own.defaultBranches();
  const { refs } = own.list([...defaults, "refs/remotes/origin"]);
  // Without a remote's word for it, dispatch takes the first of the usual names that exists.
  const present = defaults.filter((ref) => refs.has(ref)).slice(0, remote ? 2 : 1);
  const onDefault = present.find((ref) => {
    const project = new Project(new CommitTree(git, refs.get(ref) as string), config);
    return project
      .findPaths(idFromPath(path))
      .some((each) => !project.reading(each).packet?.contract.local_only);
  });
  const pushed = [...refs.keys()].filter((ref) => ref.startsWith("refs/remotes/"));
  return onDefault ?? findWithoutMark(workspace, pushed, path);
}

/** The empty revision is the index. */
function findWithoutMark({ git, config }: Workspace, revisions: string[], path: string): string | undefined {
  if (!path.startsWith(`${config.packets}/`)) return undefined;
  const read = createReader(config);
  const copies = readObjects(
    git,
    revisions.map((revision) => `${revision}:${path}`),
  );
  return revisions.find(
    (_, index) => copies[index] && !read(path, copies[index]).packet?.contract.local_only,
  );
}
