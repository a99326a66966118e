import { followBranches, testMerge } from "../github/pull-lifecycle.js";
import type { Json } from "../github/route.js";
import { commentJson, issueJson } from "../github/shapes/issue.js";
import { pullJson, reviewJson } from "../github/shapes/pull.js";
import { repositoryJson, userJson } from "../github/shapes/repository.js";
import type { Dispatch, Issue, Pull, State } from "../github/state.js";
import { PERSON } from "../github/tokens.js";

export const ZERO_SHA = "0".repeat(40);

/** A snapshot. Keep one and run it later to play a stale run or a re-run. */
export interface Event {
  name: string;
  ref: string;
  sha: string;
  payload: Json;
}

export class Events {
  readonly #state: State;

  constructor(state: State) {
    this.#state = state;
  }

  /** The action follows from the pull request unless given: `closed` once it is, else `opened`. */
  pullRequest(pull: Pull, action = pull.state === "closed" ? "closed" : "opened"): Event {
    const state = this.#state;
    if (pull.state === "open" && pull.baseSha !== state.origin.tip(pull.base)) testMerge(state, pull);
    if (!pull.mergeSha) throw new Error(`Pull request ${pull.number} conflicts, so GitHub starts no run`);
    const ref = pull.mergedAt ? `refs/heads/${pull.base}` : `refs/pull/${pull.number}/merge`;
    const moved = action === "synchronize" && { before: pull.previousHeadSha, after: pull.headSha };
    const payload = { action, number: pull.number, pull_request: pullJson(state, pull), ...moved };
    return this.#event("pull_request", payload, ref, pull.mergeSha);
  }

  pullRequestTarget(pull: Pull, action = pull.state === "closed" ? "closed" : "opened"): Event {
    const payload = { action, number: pull.number, pull_request: pullJson(this.#state, pull) };
    return this.#event("pull_request_target", payload);
  }

  /** Queues the pull requests in order, on a branch of the queue's own. */
  mergeGroup(...pulls: [Pull, ...Pull[]]): Event {
    const { origin } = this.#state;
    const { base } = pulls[0];
    const baseSha = origin.tip(base);
    const sha = pulls.reduce((tip, pull) => {
      const merged = origin.mergeCommit(tip, pull.headSha, `Merge pull request #${pull.number}`);
      if (!merged) throw new Error(`Pull request ${pull.number} conflicts with the queue`);
      return merged;
    }, baseSha);
    const ref = `refs/heads/gh-readonly-queue/${base}/pr-${pulls.at(-1)?.number}-${baseSha}`;
    origin.git("update-ref", ref, sha);
    const group = { head_sha: sha, head_ref: ref, base_sha: baseSha, base_ref: `refs/heads/${base}` };
    return this.#event("merge_group", { action: "checks_requested", merge_group: group }, ref, sha);
  }

  /** `before` is the first parent unless given. Pass `ZERO_SHA` for a new branch. */
  push(options: { branch?: string; before?: string; after?: string; forced?: boolean } = {}): Event {
    const { origin } = this.#state;
    const { branch = "main", forced = false } = options;
    const ref = branch.startsWith("refs/") ? branch : `refs/heads/${branch}`;
    const after = options.after ?? origin.tip(ref);
    const before = options.before ?? origin.sha(`${after}^`) ?? ZERO_SHA;
    const deleted = after === ZERO_SHA;
    const head = deleted ? null : { id: after, message: origin.git("log", "-1", "--format=%B", after) };
    const flags = { created: before === ZERO_SHA, deleted, forced };
    const payload = { ref, before, after, ...flags, head_commit: head, commits: head ? [head] : [] };
    return deleted ? this.#event("push", payload) : this.#event("push", payload, ref, after);
  }

  /** The payload names no repository, so that nothing comes to rely on one. */
  schedule(): Event {
    return { ...this.#event("schedule", {}), payload: { schedule: "17 * * * *" } };
  }

  /** Closes the issue first if it is open. */
  issueClosed(issue: Issue, reason = "completed"): Event {
    if (issue.state === "open") this.#state.closeIssue(issue, reason);
    return this.#event("issues", { action: "closed", issue: issueJson(this.#state, issue) });
  }

  /** For the issue's last comment. */
  issueComment(issue: Issue): Event {
    const comment = commentJson(this.#state, issue, issue.comments.at(-1));
    return this.#event("issue_comment", { action: "created", issue: issueJson(this.#state, issue), comment });
  }

  /** For the pull request's last review. Its commit is the test merge, which holds the branch's code. */
  review(pull: Pull): Event {
    followBranches(this.#state);
    const { ref, sha, payload } = this.pullRequest(pull, "submitted");
    const json = reviewJson(this.#state, pull, pull.reviews.at(-1));
    const review = { ...json, state: json.state.toLowerCase() };
    return { name: "pull_request_review", ref, sha, payload: { ...payload, review } };
  }

  workflowDispatch(inputs: Record<string, string> | null = null, branch = "main"): Event {
    const ref = branch.startsWith("refs/") ? branch : `refs/heads/${branch}`;
    return this.#event("workflow_dispatch", { inputs, ref }, ref);
  }

  repositoryDispatch(payload: unknown, eventType = "handoff"): Event {
    return this.#event("repository_dispatch", { action: eventType, branch: "main", client_payload: payload });
  }

  /** The event that a recorded dispatch starts: the latest, or the one at an index, or the one given. */
  delivery(which: Dispatch | number = -1): Event {
    const dispatch = typeof which === "number" ? this.#state.dispatches.at(which) : which;
    if (!dispatch) throw new Error("No such dispatch was sent");
    return dispatch.kind === "repository_dispatch"
      ? this.repositoryDispatch(dispatch.payload, dispatch.eventType)
      : this.workflowDispatch(dispatch.inputs, dispatch.ref);
  }

  #event(name: string, payload: object, ref = "refs/heads/main", sha = this.#state.origin.tip(ref)): Event {
    const common = { repository: repositoryJson(this.#state), sender: userJson(this.#state, PERSON) };
    return { name, ref, sha, payload: structuredClone({ ...payload, ...common }) };
  }
}
