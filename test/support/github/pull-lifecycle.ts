import type { Files } from "../git/files.js";
import type { Pull, State } from "./state.js";
import { PERSON, type User } from "./tokens.js";

export interface PullOptions {
  /** An existing branch is used as it is; a new one starts from `base`. */
  branch?: string;
  base?: string;
  title?: string;
  body?: string;
  /** The commits then exist only under refs/pull, and runs get a read-only token. */
  fork?: boolean;
  user?: User;
}

export function openPull(state: State, files: Files, options: PullOptions = {}): Pull {
  const { branch = `change-${state.threads.length + 1}`, base = "main", fork = false } = options;
  const issue = state.openIssue(options.title ?? "Hand off", options.body, options.user ?? PERSON);
  const start = (!fork && state.origin.sha(`refs/heads/${branch}`)) || state.origin.tip(base);
  const pull: Pull = Object.assign(issue, {
    branch,
    base,
    fork,
    headSha: start,
    previousHeadSha: start,
    baseSha: start,
    mergeSha: null,
    mergedAt: null,
    reviews: [],
    reviewComments: [],
  });
  state.origin.git("update-ref", sourceRef(pull), start);
  return updatePull(state, pull, files);
}

/** With no files, it only catches up with what was pushed to the branch. `from` makes it a force push. */
export function updatePull(state: State, pull: Pull, files: Files = {}, from?: string): Pull {
  const branch = sourceRef(pull);
  if (from || Object.keys(files).length > 0) state.origin.commit(files, { branch, from });
  pull.previousHeadSha = pull.headSha;
  pull.headSha = state.origin.tip(branch);
  pull.updatedAt = state.now();
  state.origin.git("update-ref", `refs/pull/${pull.number}/head`, pull.headSha);
  testMerge(state, pull);
  return pull;
}

/** GitHub follows a push to an agent's branch at once, and closes the pull request of one that is deleted. */
export function followBranches(state: State): void {
  const pulls = state.pulls.filter((pull) => pull.state === "open" && pull.branch.startsWith("handoff-"));
  const refs = pulls.length > 0 ? state.origin.refs() : {};
  for (const pull of pulls) {
    if (!refs[sourceRef(pull)]) state.closeIssue(pull);
    else if (refs[sourceRef(pull)] !== pull.headSha) updatePull(state, pull);
  }
}

export function testMerge({ origin }: State, pull: Pull): void {
  const ref = `refs/pull/${pull.number}/merge`;
  pull.baseSha = origin.tip(pull.base);
  const message = `Merge ${pull.headSha} into ${pull.baseSha}`;
  pull.mergeSha = origin.mergeCommit(pull.baseSha, pull.headSha, message) ?? null;
  if (pull.mergeSha) origin.git("update-ref", ref, pull.mergeSha);
  else origin.git("update-ref", "-d", ref);
}

export function mergePull(state: State, pull: Pull, method: "merge" | "squash" = "merge"): string {
  const { origin } = state;
  followBranches(state);
  if (pull.state !== "open") throw new Error(`Pull request ${pull.number} is closed`);
  const squash = method === "squash";
  const message = squash ? `${pull.title} (#${pull.number})` : `Merge pull request #${pull.number}`;
  pull.baseSha = origin.tip(pull.base);
  const sha = origin.mergeCommit(pull.baseSha, pull.headSha, message, squash);
  if (!sha) throw new Error(`Pull request ${pull.number} conflicts with ${pull.base}`);
  origin.git("update-ref", `refs/heads/${pull.base}`, sha);
  origin.git("update-ref", "-d", `refs/pull/${pull.number}/merge`);
  state.closeIssue(pull);
  pull.mergeSha = sha;
  pull.mergedAt = state.now();
  return sha;
}

/** The commits that the pull request adds to its base. */
export function pullCommits({ origin }: State, pull: Pull): string[] {
  return origin.git("rev-list", `${pull.baseSha}..${pull.headSha}`).split("\n").filter(Boolean);
}

function sourceRef(pull: Pull): string {
  return pull.fork ? `refs/pull/${pull.number}/head` : `refs/heads/${pull.branch}`;
}
