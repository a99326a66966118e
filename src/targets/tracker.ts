import type { IssueQuery, PullState, SeenIssue, Tracker } from "../dispatch/ports.js";
import { type GitHub, ifAbsent } from "../github/client.js";
import { PullRequest } from "../github/pull-request.js";
import { Writers } from "../github/writers.js";
import { type Comment, findLastReceipt } from "./issue-comments.js";

interface Issue {
  number: number;
  state: string;
  state_reason?: string | null;
  body?: string | null;
  user: { login: string } | null;
  assignees?: { login: string }[] | null;
  /** How many it has. */
  comments: number;
}

interface Pull {
  state: string;
  merged_at: string | null;
  base: { ref: string; repo: { default_branch: string } };
}

/** Beyond this many, listing what has changed costs fewer requests than asking for each. */
const MAX_SINGLE_REQUESTS = 5;
const PAGE_SIZE = 100;
/** The runner's clock and GitHub's may differ. */
const SKEW_MS = 10 * 60_000;

export function issueMarker(claim: string): string {
  return `<!-- handoff-packets:claim ${claim} -->`;
}

export function createTracker(github: GitHub): Tracker {
  return {
    pull: (pull_number) =>
      github
        .read((octokit) => octokit.rest.pulls.get({ ...github.repository, pull_number }))
        .then(({ data }) => pullState(data), ifAbsent("closed" as const)),

    async listPulls(numbers) {
      const unknown = new Set(numbers);
      const states = new Map<number, PullState>();
      for (const state of ["open", "closed"] as const) {
        // In a busy repository the pages could come to cost more than asking for each that is left.
        for (let page = 1; unknown.size > MAX_SINGLE_REQUESTS && page < unknown.size; page++) {
          const query = { state, sort: "updated", direction: "desc", per_page: PAGE_SIZE, page } as const;
          const { data } = await github.read((octokit) =>
            octokit.rest.pulls.list({ ...github.repository, ...query }),
          );
          for (const pull of data) {
            if (unknown.delete(pull.number)) states.set(pull.number, pullState(pull));
          }
          if (data.length < PAGE_SIZE) break;
        }
      }
      return states;
    },

    async issues(queries) {
      const issues = await fetchIssues(github, queries);
      const own: { query: IssueQuery; issue: Issue }[] = [];
      for (const query of queries) {
        const { claim, number } = query;
        const candidates = issues.filter((each) =>
          number ? each.number === number : each.body?.startsWith(issueMarker(claim)),
        );
        for (const issue of candidates) {
          // Anyone can copy a marker into an issue of their own, and close that.
          if (number || (await github.isSelf(issue.user))) own.push({ query, issue });
        }
      }
      const commented = own.flatMap(({ issue }) => (issue.comments > 0 ? issue.number : []));
      const comments = await fetchComments(github, commented, earliest(queries));
      const writers = new Writers(github);
      const seen: SeenIssue[] = [];
      for (const { query, issue } of own) {
        const { number, assignees } = issue;
        const comment = await findLastReceipt(
          comments.filter(({ issue_url }) => issue_url.endsWith(`/issues/${number}`)),
          assignees?.map(({ login }) => login) ?? [],
          writers,
        );
        seen.push({ id: query.id, claim: query.claim, number, outcome: closingStatus(issue), comment });
      }
      return seen;
    },

    replyOnce: (number, key, text) => new PullRequest(github, number).commentOnce(key, text),
  };
}

/** Dependants start from the default branch, so a merge into any other brings them nothing. */
function pullState({ state, merged_at, base }: Pull): PullState {
  if (merged_at && base.ref === base.repo.default_branch) return "merged";
  return state === "open" ? "open" : "closed";
}

function earliest(queries: IssueQuery[]): string {
  return new Date(Math.min(...queries.map(({ since }) => Date.parse(since))) - SKEW_MS).toISOString();
}

async function fetchIssues(github: GitHub, queries: IssueQuery[]): Promise<Issue[]> {
  const { repository } = github;
  const numbers = queries.flatMap(({ number }) => number ?? []);
  if (numbers.length < queries.length || numbers.length > MAX_SINGLE_REQUESTS) {
    const query = { ...repository, state: "all", since: earliest(queries), per_page: PAGE_SIZE } as const;
    return github.read((octokit) => octokit.paginate(octokit.rest.issues.listForRepo, query));
  }
  const issues: Issue[] = [];
  for (const issue_number of numbers) {
    const answer = await github
      .read((octokit) => octokit.rest.issues.get({ ...repository, issue_number }))
      .catch(ifAbsent(undefined));
    if (answer) issues.push(answer.data);
  }
  return issues;
}

/** The oldest first. It may hold those of other issues too. */
async function fetchComments(github: GitHub, numbers: number[], since: string): Promise<Comment[]> {
  const query = { ...github.repository, per_page: PAGE_SIZE };
  return github.read(async ({ paginate, rest }) => {
    if (numbers.length > MAX_SINGLE_REQUESTS)
      return paginate(rest.issues.listCommentsForRepo, { ...query, since });
    const comments: Comment[] = [];
    for (const issue_number of numbers)
      comments.push(...(await paginate(rest.issues.listComments, { ...query, issue_number })));
    return comments;
  });
}

function closingStatus({ state, state_reason }: Issue): "done" | "cancelled" | undefined {
  if (state !== "closed") return undefined;
  return (state_reason ?? "completed") === "completed" ? "done" : "cancelled";
}
