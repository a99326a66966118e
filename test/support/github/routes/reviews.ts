import { hunksOf } from "../diff.js";
import { pullCommits } from "../pull-lifecycle.js";
import { type Json, optionalText, page, pullOf, Refusal, type Route, text } from "../route.js";
import { reviewCommentJson, reviewJson } from "../shapes/pull.js";
import type { Pull, State } from "../state.js";

const STATES: Record<string, string> = {
  COMMENT: "COMMENTED",
  APPROVE: "APPROVED",
  REQUEST_CHANGES: "CHANGES_REQUESTED",
};

// GitHub answers with plain strings here, and does not say which comment is at fault.
const refuse = (message: string) => new Refusal(422, "Unprocessable Entity", { errors: [message] });

function anchor(state: State, pull: Pull, commit: string, comment: Json) {
  const { path, line, side = "RIGHT", start_line: startLine = null, start_side: startSide = side } = comment;
  const hunks = hunksOf(state.origin, pull.baseSha, commit, path);
  const hunkAt = (at: number, on: string) =>
    hunks.find((hunk) => (on === "LEFT" || on === "RIGHT") && hunk[on][0] <= at && at <= hunk[on][1]);
  if (hunks.length === 0) throw refuse("Path could not be resolved");
  const hunk = hunkAt(line, side);
  if (!hunk) throw refuse("Line could not be resolved");
  if (startLine !== null) {
    if (startSide === side && startLine >= line) throw refuse("Start line must precede the end line.");
    if (hunkAt(startLine, startSide) !== hunk) {
      throw refuse("Start line must be part of the same hunk as the line.");
    }
  }
  return { path, line, side, startLine, hunk: hunk.header };
}

export const reviewRoutes = {
  listReviewComments: {
    at: "GET ~/pulls/{number}/comments",
    answer(call) {
      const pull = pullOf(call);
      return page(call, pull.reviewComments, (comment) => reviewCommentJson(call.state, pull, comment));
    },
  },
  createReview: {
    at: "POST ~/pulls/{number}/reviews",
    creates: true,
    answer(call) {
      const { state, body, user } = call;
      const pull = pullOf(call);
      const commit: string = body.commit_id ?? pull.headSha;
      if (!pullCommits(state, pull).includes(commit))
        throw refuse("The commit is not part of the pull request");
      if (body.event && !STATES[body.event]) throw refuse(`${body.event} is not a valid event`);
      const needsBody = body.event && body.event !== "APPROVE";
      const review = {
        ...state.newComment((needsBody ? text : optionalText)("body", body.body), user),
        state: STATES[body.event] ?? "PENDING",
        commit,
      };
      const comments = (body.comments ?? []).map((comment: Json) => ({
        ...state.newComment(text("body", comment.body), user),
        ...anchor(state, pull, commit, comment),
        reviewId: review.id,
        commit,
      }));
      pull.reviews.push(review);
      if (body.event) pull.reviewComments.push(...comments);
      return { status: 200, body: reviewJson(state, pull, review) };
    },
  },
} satisfies Record<string, Route>;
