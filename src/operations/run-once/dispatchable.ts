// Where dispatch could find a packet that is about to be run here, as far as this clone knows.
import { createReader, Project } from "../../check/project.js";
import { CommitTree } from "../../git/commit-tree.js";
import { isAncestor, readObjects } from "../../git/objects.js";
import { OwnRefs } from "../../git/own-refs.js";
import { idFromPath } from "../../packet/model.js";
import { ledgerGit } from "../../work/places.js";
import type { Workspace } from "../workspace/workspace.js";
import { runFailures } from "./messages.js";

/** As a revision. */
const INDEX = "";

/** Refuses a packet that dispatch has sent, or may send whatever is written into the working tree's copy. */
export function refuseIfDispatchable(workspace: Workspace, paths: string[]): void {
  const findUnmarked = createUnmarkedFinder(workspace);
  for (const path of paths) {
    const id = idFromPath(path);
    if (workspace.seen.shared.entry(id)?.last) throw runFailures.alreadySent(id);
    const ref = findUnmarked(path);
    if (ref === INDEX) throw runFailures.staged(path);
    if (ref !== undefined) throw runFailures.maySend(id, ref.replace(/^refs\/\w+\//, ""));
  }
}

/** Refuses a packet whose result has been fetched, but has not reached this working tree. */
export function refuseIfRanElsewhere({ git, seen }: Workspace, paths: string[]): void {
  const { results } = seen.both;
  if (!results) return;
  const refs = [...new OwnRefs(git).list(["refs/remotes/origin"]).refs.keys()].reverse();
  for (const id of paths
    .map(idFromPath)
    .filter((each) => !results.has(each) && !seen.both.entry(each)?.last)) {
    const result = results.pathOf(id);
    const copies = readObjects(
      git,
      refs.map((ref) => `${ref}:${result}`),
    );
    // A result that this branch once had was deleted on purpose.
    const wasDeleted = (ref: string): boolean =>
      isAncestor(git, git.text(["rev-list", "-1", ref, "--", result]), "HEAD");
    const holder = refs.find((ref, index) => copies[index] && !wasDeleted(ref));
    if (holder) throw runFailures.ranElsewhere(id, result, holder.replace("refs/remotes/", ""));
  }
}

export function isDispatchable(workspace: Workspace, path: string): boolean {
  return createUnmarkedFinder(workspace)(path) !== undefined;
}

/** Finds the ref that holds a packet without `local_only`. Any branch may be pushed and merged, and the index committed. */
function createUnmarkedFinder(workspace: Workspace): (path: string) => string | undefined {
  // The commits of an agent's copy go nowhere, so there the user's clone is asked.
  const [git, { config }] = [ledgerGit(workspace.git), workspace];
  const own = new OwnRefs(git);
  const { refs } = own.list(["refs/remotes/origin", "refs/heads"]);
  const main = own.defaultBranch();
  // Where it matters most, the packet is looked for by its id, in any subfolder.
  const searched = [`refs/remotes/origin/${main}`, `refs/heads/${main}`, "HEAD"].flatMap((ref) => {
    const commit = ref === "HEAD" ? git.commitAt(ref) : refs.get(ref);
    return commit ? { ref, project: new Project(new CommitTree(git, commit), config) } : [];
  });
  const read = createReader(config);
  const revisions = [...[...refs.keys()].reverse(), INDEX];

  return (path) => {
    const byId = searched.find(({ project }) =>
      project.findPaths(idFromPath(path)).some((each) => !project.reading(each).packet?.contract.local_only),
    )?.ref;
    if (!path.startsWith(`${config.packets}/`)) return byId;
    const copies = readObjects(
      git,
      revisions.map((revision) => `${revision}:${path}`),
    );
    const byPath = revisions.find(
      (_, index) => copies[index] && !read(path, copies[index]).packet?.contract.local_only,
    );
    return byId === "HEAD" ? (byPath ?? byId) : (byId ?? byPath);
  };
}
