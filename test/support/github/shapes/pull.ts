import { pullCommits } from "../pull-lifecycle.js";
import type { Pull, Review, ReviewComment, State } from "../state.js";
import { authoredJson, threadJson } from "./issue.js";
import { apiUrl, links, repositoryJson, userJson, webUrl } from "./repository.js";

const hrefs = (href: string, names: string) =>
  Object.fromEntries(names.split(" ").map((name) => [name, { href }]));

function sideJson(state: State, ref: string, sha: string, fork: boolean) {
  const repo = repositoryJson(state, fork);
  return { label: `${repo.owner.login}:${ref}`, ref, sha, repo, user: repo.owner };
}

/** The form in lists, which has `merged_at` but no `merged`. */
export function listedPullJson(state: State, pull: Pull) {
  const url = `${apiUrl(state)}/pulls/${pull.number}`;
  return {
    ...threadJson(state, pull),
    ...links(url, "comments commits diff patch issue review_comment review_comments statuses"),
    _links: hrefs(url, "comments commits statuses html issue review_comments review_comment self"),
    url,
    html_url: `${webUrl(state)}/pull/${pull.number}`,
    head: sideJson(state, pull.branch, pull.headSha, pull.fork),
    base: sideJson(state, pull.base, pull.baseSha, false),
    merge_commit_sha: pull.mergeSha,
    merged_at: pull.mergedAt,
    auto_merge: null,
    draft: false,
  };
}

export function pullJson(state: State, pull: Pull) {
  const stat = state.origin.git("diff", "--shortstat", `${pull.baseSha}...${pull.headSha}`);
  const count = (word: string) => Number(new RegExp(`(\\d+) ${word}`).exec(stat)?.[1] ?? 0);
  return {
    ...listedPullJson(state, pull),
    merged: pull.mergedAt !== null,
    merged_by: pull.mergedAt && pull.closedBy ? userJson(state, pull.closedBy) : null,
    mergeable: pull.state === "open" ? pull.mergeSha !== null : null,
    mergeable_state: pull.mergeSha ? "clean" : "dirty",
    maintainer_can_modify: false,
    comments: pull.comments.length,
    review_comments: pull.reviewComments.length,
    commits: pullCommits(state, pull).length,
    changed_files: count("file"),
    additions: count("insertion"),
    deletions: count("deletion"),
  };
}

function reviewPartJson(state: State, pull: Pull, part: Review | ReviewComment) {
  const url = `${apiUrl(state)}/pulls/${pull.number}`;
  return {
    ...authoredJson(state, part),
    commit_id: part.commit,
    html_url: `${webUrl(state)}/pull/${pull.number}#r${part.id}`,
    pull_request_url: url,
    _links: hrefs(url, "self html pull_request"),
  };
}

export function reviewJson(state: State, pull: Pull, review: Review) {
  return { ...reviewPartJson(state, pull, review), state: review.state, submitted_at: review.createdAt };
}

export function reviewCommentJson(state: State, pull: Pull, comment: ReviewComment) {
  return {
    ...reviewPartJson(state, pull, comment),
    url: `${apiUrl(state)}/pulls/comments/${comment.id}`,
    pull_request_review_id: comment.reviewId,
    original_commit_id: comment.commit,
    diff_hunk: comment.hunk,
    path: comment.path,
    line: comment.line,
    original_line: comment.line,
    start_line: comment.startLine,
    side: comment.side,
  };
}
