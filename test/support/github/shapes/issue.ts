import { type Comment, type Issue, isPull, type State } from "../state.js";
import { apiUrl, links, userJson, webUrl } from "./repository.js";

export function authoredJson(state: State, { id, body, user, createdAt, updatedAt }: Comment) {
  return {
    id,
    node_id: `N_${id}`,
    body,
    user: userJson(state, user),
    author_association: user.type === "Bot" ? "NONE" : "MEMBER",
    created_at: createdAt,
    updated_at: updatedAt,
  };
}

export function labelsJson(state: State, issue: Issue) {
  return issue.labels.map((name, index) => ({
    id: index + 1,
    node_id: `L_${index + 1}`,
    url: `${apiUrl(state)}/labels/${encodeURIComponent(name)}`,
    name,
    description: "",
    color: "ededed",
    default: false,
    archived_at: null,
    archived_by: null,
  }));
}

export function commentJson(state: State, issue: Issue, comment: Comment) {
  return {
    ...authoredJson(state, comment),
    url: `${apiUrl(state)}/issues/comments/${comment.id}`,
    html_url: `${webUrl(state)}/issues/${issue.number}#issuecomment-${comment.id}`,
    issue_url: `${apiUrl(state)}/issues/${issue.number}`,
  };
}

/** What an issue and a pull request have in common. */
export function threadJson(state: State, issue: Issue) {
  const assignees = issue.assignees.map((login, at) => userJson(state, { login, id: at + 1, type: "User" }));
  return {
    ...authoredJson(state, issue),
    number: issue.number,
    title: issue.title,
    body: issue.body || null,
    state: issue.state,
    closed_at: issue.closedAt,
    labels: labelsJson(state, issue),
    assignee: assignees[0] ?? null,
    assignees,
    milestone: null,
    locked: false,
  };
}

export function issueJson(state: State, issue: Issue) {
  const url = `${apiUrl(state)}/issues/${issue.number}`;
  const pullUrl = `${apiUrl(state)}/pulls/${issue.number}`;
  return {
    ...threadJson(state, issue),
    ...links(url, "comments events labels"),
    url,
    html_url: `${webUrl(state)}/issues/${issue.number}`,
    repository_url: apiUrl(state),
    state_reason: issue.stateReason,
    closed_by: issue.closedBy && userJson(state, issue.closedBy),
    comments: issue.comments.length,
    ...(isPull(issue) && {
      pull_request: { ...links(pullUrl, "html diff patch"), url: pullUrl, merged_at: issue.mergedAt },
    }),
  };
}
