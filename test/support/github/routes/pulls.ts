import { followBranches, openPull } from "../pull-lifecycle.js";
import { invalid, optionalText, page, pullOf, type Route, text } from "../route.js";
import { pullJson } from "../shapes/pull.js";

export const pullRoutes = {
  getPull: {
    at: "GET ~/pulls/{number}",
    answer(call) {
      followBranches(call.state);
      return { status: 200, body: pullJson(call.state, pullOf(call)) };
    },
  },
  updatePull: {
    at: "PATCH ~/pulls/{number}",
    answer(call) {
      const { state, body } = call;
      const pull = pullOf(call);
      if (body.state === "closed") state.closeIssue(pull, null, call.user);
      if (body.state === "open" && pull.state === "closed") {
        const head = state.origin.sha(`refs/heads/${pull.branch}`);
        if (pull.mergedAt || !head || state.origin.git("rev-list", "-1", `${head}..${pull.headSha}`))
          throw invalid("state", "state cannot be changed. The branch was force-pushed or recreated.");
        state.reopenIssue(pull);
      }
      pull.title = text("title", body.title ?? pull.title, 256);
      pull.body = optionalText("body", body.body ?? pull.body);
      followBranches(state);
      return { status: 200, body: pullJson(state, pull) };
    },
  },
  listPulls: {
    at: "GET ~/pulls",
    answer(call) {
      const { head = "", state = "open" } = Object.fromEntries(call.url.searchParams);
      followBranches(call.state);
      // GitHub ignores a `head` that names no owner.
      const branch = head.split(":")[1];
      const pulls = call.state.pulls.filter(
        (pull) => [pull.state, "all"].includes(state) && (branch === undefined || pull.branch === branch),
      );
      return page(call, pulls.reverse(), (pull) => pullJson(call.state, pull));
    },
  },
  createPull: {
    at: "POST ~/pulls",
    creates: true,
    answer({ state, body, user }) {
      const branch = text("head", body.head).replace(/^[^:]+:/, "");
      const base = text("base", body.base);
      if (!state.origin.sha(`refs/heads/${branch}`)) throw invalid("head", "invalid");
      if (!state.origin.sha(`refs/heads/${base}`)) throw invalid("base", "invalid");
      if (state.pulls.some((pull) => pull.state === "open" && pull.branch === branch && pull.base === base)) {
        throw invalid("head", `A pull request already exists for ${branch}.`);
      }
      if (!state.origin.git("rev-list", "-1", `refs/heads/${base}..refs/heads/${branch}`)) {
        throw invalid("head", `No commits between ${base} and ${branch}`);
      }
      const words = { title: text("title", body.title, 256), body: optionalText("body", body.body) };
      return { status: 201, body: pullJson(state, openPull(state, {}, { branch, base, user, ...words })) };
    },
  },
} satisfies Record<string, Route>;
