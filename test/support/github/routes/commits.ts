import { pullCommits } from "../pull-lifecycle.js";
import { found, page, Refusal, type Route } from "../route.js";
import { listedPullJson } from "../shapes/pull.js";
import { commitJson } from "../shapes/repository.js";

export const commitRoutes = {
  listCommits: {
    at: "GET ~/commits",
    answer(call) {
      const { origin } = call.state;
      const { sha = "main", path } = Object.fromEntries(call.url.searchParams);
      const commits = origin.git("rev-list", found(origin.sha(sha)), "--", ...(path ? [path] : []));
      return page(call, commits.split("\n").filter(Boolean), (commit) => commitJson(call.state, commit));
    },
  },
  listCommitPulls: {
    at: "GET ~/commits/{sha}/pulls",
    answer(call) {
      const { state, params } = call;
      const sha = state.origin.sha(params.sha);
      if (!sha) throw new Refusal(422, `No commit found for SHA: ${params.sha}`);
      if (state.commitPullsLag > 0) {
        state.commitPullsLag--;
        return { status: 200, body: [] };
      }
      const onMain = state.origin.git("rev-list", "-1", `main..${sha}`) === "";
      const pulls = state.pulls
        .filter((pull) => pull.mergedAt || (!onMain && pull.state === "open"))
        .filter((pull) => (pull.mergedAt && pull.mergeSha === sha) || pullCommits(state, pull).includes(sha));
      return page(call, pulls, (pull) => listedPullJson(state, pull));
    },
  },
} satisfies Record<string, Route>;
