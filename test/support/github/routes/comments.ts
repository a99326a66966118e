import { found, issueOf, page, type Route, text, updatedSince } from "../route.js";
import { commentJson } from "../shapes/issue.js";

export const commentRoutes = {
  listComments: {
    at: "GET ~/issues/{number}/comments",
    answer(call) {
      const issue = issueOf(call);
      return page(call, updatedSince(call, issue.comments), (each) => commentJson(call.state, issue, each));
    },
  },
  listAllComments: {
    at: "GET ~/issues/comments",
    answer(call) {
      const { state } = call;
      const all = state.threads.flatMap((issue) => issue.comments.map((each) => ({ ...each, issue })));
      const comments = updatedSince(call, all).sort((one, other) => one.id - other.id);
      const { sort, direction } = Object.fromEntries(call.url.searchParams);
      if (sort && direction === "desc") comments.reverse();
      return page(call, comments, (each) => commentJson(state, each.issue, each));
    },
  },
  createComment: {
    at: "POST ~/issues/{number}/comments",
    creates: true,
    answer(call) {
      const issue = issueOf(call);
      const comment = call.state.comment(issue, text("body", call.body.body), call.user);
      return { status: 201, body: commentJson(call.state, issue, comment) };
    },
  },
  updateComment: {
    at: "PATCH ~/issues/comments/{id}",
    // The author is not checked: on GitHub a write token can edit anyone's comment.
    answer({ state, params, body }) {
      const wanted = ({ id }: { id: number }) => id === Number(params.id);
      const issue = found(state.threads.find((thread) => thread.comments.some(wanted)));
      const comment = found(issue.comments.find(wanted));
      Object.assign(comment, { body: text("body", body.body), updatedAt: state.now() });
      return { status: 200, body: commentJson(state, issue, comment) };
    },
  },
} satisfies Record<string, Route>;
