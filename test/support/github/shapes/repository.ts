import type { State } from "../state.js";
import type { User } from "../tokens.js";

const CREATED = "2024-01-01T00:00:00Z";

const USER_LINKS = "avatar events followers following gists organizations received_events repos starred";

const REPOSITORY_LINKS = `archive assignees blobs branches collaborators comments commits compare contents
  contributors deployments downloads events forks git_commits git_refs git_tags hooks issue_comment
  issue_events issues keys labels languages merges milestones notifications pulls releases stargazers
  statuses subscribers subscription tags teams trees`;

/** The `*_url` keys that the schemas require and nothing follows. */
export function links(base: string, names: string): Record<string, string> {
  return Object.fromEntries(names.split(/\s+/).map((name) => [`${name}_url`, `${base}/${name}`]));
}

export const apiUrl = (state: State) => `${state.url}/repos/${state.repository}`;
export const webUrl = (state: State) => `${state.url}/${state.repository}`;

export function userJson(state: State, user: User) {
  const url = `${state.url}/users/${encodeURIComponent(user.login)}`;
  return {
    ...user,
    ...links(url, `${USER_LINKS} subscriptions html`),
    node_id: `U_${user.id}`,
    url,
    gravatar_id: "",
    site_admin: false,
  };
}

export function profileJson(state: State, user: User) {
  return {
    ...userJson(state, user),
    ...{ name: null, company: null, blog: null, location: null, email: null, hireable: null, bio: null },
    ...{ public_repos: 0, public_gists: 0, followers: 0, following: 0 },
    created_at: CREATED,
    updated_at: CREATED,
  };
}

export function repositoryJson(state: State, fork = false) {
  const [home = "", name = ""] = state.repository.split("/");
  const owner = fork ? "contributor" : home;
  const url = `${state.url}/repos/${owner}/${name}`;
  const web = `${state.url}/${owner}/${name}`;
  return {
    ...links(url, REPOSITORY_LINKS),
    id: fork ? 2 : 1,
    node_id: `R_${owner}`,
    name,
    full_name: `${owner}/${name}`,
    owner: userJson(state, { login: owner, id: fork ? 1004 : 1003, type: "User" }),
    fork,
    default_branch: "main",
    has_issues: state.hasIssues,
    ...{ url, html_url: web, svn_url: web, clone_url: `${web}.git`, git_url: web, ssh_url: web },
    ...{ private: true, archived: false, disabled: false },
    ...{ has_downloads: false, has_projects: false, has_wiki: false, has_pages: false },
    ...{ description: null, homepage: null, language: null, license: null, mirror_url: null },
    ...{ forks: 0, forks_count: 0, open_issues: 0, open_issues_count: 0, size: 0 },
    ...{ stargazers_count: 0, watchers: 0, watchers_count: 0 },
    ...{ created_at: CREATED, updated_at: CREATED, pushed_at: CREATED },
  };
}

export function commitJson(state: State, sha: string) {
  const format = "--format=%T%x00%P%x00%an%x00%ae%x00%cI%x00%B";
  const [tree, parents = "", name, email, date, message] = state.origin
    .git("log", "-1", format, sha)
    .split("\0");
  const pointer = (id = "") => ({ sha: id, url: `${apiUrl(state)}/commits/${id}` });
  const author = { name, email, date };
  return {
    ...pointer(sha),
    node_id: `C_${sha}`,
    html_url: `${webUrl(state)}/commit/${sha}`,
    comments_url: `${pointer(sha).url}/comments`,
    commit: {
      author,
      committer: author,
      message,
      comment_count: 0,
      tree: pointer(tree),
      url: pointer(sha).url,
    },
    author: null,
    committer: null,
    parents: parents.split(" ").filter(Boolean).map(pointer),
  };
}
