import type { IssueQuery, PullState, Tracker } from "../dispatch/ports.js";
import { type GitHub, ifAbsent } from "../github/client.js";

interface Issue {
  number: number;
  state: string;
  state_reason?: string | null;
  body?: string | null;
  user: { login: string } | null;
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
        .then(
          ({ data }) => (data.merged || data.merged_at ? "merged" : data.state),
          ifAbsent("closed" as const),
        ),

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
          for (const { number, merged_at } of data) {
            if (unknown.delete(number)) states.set(number, merged_at ? "merged" : state);
          }
          if (data.length < PAGE_SIZE) break;
        }
      }
      return states;
    },

    async issues(queries) {
      const issues = await fetchIssues(github, queries);
      const found: Awaited<ReturnType<Tracker["issues"]>> = [];
      for (const { id, claim, number } of queries) {
        const candidates = issues.filter((each) =>
          number ? each.number === number : each.body?.startsWith(issueMarker(claim)),
        );
        for (const issue of candidates) {
          // Anyone can copy a marker into an issue of their own, and close that.
          if (number || (await github.isSelf(issue.user)))
            found.push({ id, claim, number: issue.number, outcome: closingStatus(issue) });
        }
      }
      return found;
    },
  };
}

async function fetchIssues(github: GitHub, queries: IssueQuery[]): Promise<Issue[]> {
  const { repository } = github;
  const numbers = queries.flatMap(({ number }) => number ?? []);
  const allKnown = numbers.length === queries.length;
  if (!allKnown || numbers.length > MAX_SINGLE_REQUESTS) {
    const earliest = Math.min(...queries.map((query) => Date.parse(query.since)));
    const since = new Date(earliest - SKEW_MS).toISOString();
    const state = allKnown ? "closed" : "all";
    return github.read((octokit) =>
      octokit.paginate(octokit.rest.issues.listForRepo, { ...repository, state, since, per_page: PAGE_SIZE }),
    );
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

function closingStatus({ state, state_reason }: Issue): "done" | "cancelled" | undefined {
  if (state !== "closed") return undefined;
  return (state_reason ?? "completed") === "completed" ? "done" : "cancelled";
}
