import { invalid, issueOf, optionalText, page, Refusal, type Route, text, updatedSince } from "../route.js";
import { issueJson } from "../shapes/issue.js";
import { withLabels } from "./labels.js";

const REASONS = ["completed", "not_planned", "duplicate", "reopened"];

export const issueRoutes = {
  createIssue: {
    at: "POST ~/issues",
    creates: true,
    answer({ state, body, user }) {
      if (!state.hasIssues) throw new Refusal(410, "Issues has been disabled in this repository.");
      const labels = withLabels([], body.labels ?? []);
      const issue = state.openIssue(text("title", body.title, 256), optionalText("body", body.body), user);
      Object.assign(issue, { labels, assignees: body.assignees ?? [] });
      return { status: 201, body: issueJson(state, issue) };
    },
  },
  getIssue: {
    at: "GET ~/issues/{number}",
    answer: (call) => ({ status: 200, body: issueJson(call.state, issueOf(call)) }),
  },
  updateIssue: {
    at: "PATCH ~/issues/{number}",
    answer(call) {
      const { state, body, user } = call;
      const issue = issueOf(call);
      const reason = body.state_reason ?? "completed";
      if (!REASONS.includes(reason)) throw invalid("state_reason", `${reason} is not a valid reason`);
      Object.assign(issue, {
        title: text("title", body.title ?? issue.title, 256),
        body: optionalText("body", body.body ?? issue.body),
        updatedAt: state.now(),
      });
      if (body.state === "closed") state.closeIssue(issue, reason, user);
      if (body.state === "open" && issue.state === "closed") state.reopenIssue(issue);
      return { status: 200, body: issueJson(state, issue) };
    },
  },
  listIssues: {
    at: "GET ~/issues",
    // As on GitHub, pull requests are listed too, and the newest comes first.
    answer(call) {
      const { state = "open", creator, labels, sort, direction } = Object.fromEntries(call.url.searchParams);
      const issues = updatedSince(call, call.state.threads)
        .filter((issue) => state === "all" || issue.state === state)
        .filter((issue) => !creator || issue.user.login === creator)
        .filter((issue) => !labels || labels.split(",").every((name) => issue.labels.includes(name)));
      if (sort === "updated") issues.sort((one, other) => one.updatedAt.localeCompare(other.updatedAt));
      if (direction !== "asc") issues.reverse();
      return page(call, issues, (issue) => issueJson(call.state, issue));
    },
  },
} satisfies Record<string, Route>;
