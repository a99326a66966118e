// Answers the product's queries by their names. scripts/check-openapi.js checks them against GitHub's schema.
import { followBranches } from "../pull-lifecycle.js";
import type { Call, Route } from "../route.js";
import { webUrl } from "../shapes/repository.js";
import { isPull, type Pull, type State } from "../state.js";
import type { User } from "../tokens.js";

const VIEWER_LOGIN = /^\s*(query\s*\w*\s*)?\{\s*viewer\s*\{\s*login\s*\}\s*\}\s*$/;

const author = ({ login, type }: User) => ({ __typename: type, login: login.replace("[bot]", "") });

function pullNode(state: State, pull: Pull) {
  const reviews = pull.reviews.filter((each) => ["CHANGES_REQUESTED", "APPROVED"].includes(each.state));
  const nodes = reviews.slice(-50).map((review) => ({
    fullDatabaseId: `${review.id}`,
    state: review.state,
    author: author(review.user),
    authorAssociation: "MEMBER",
    body: review.body,
    submittedAt: review.createdAt,
    url: `${webUrl(state)}/pull/${pull.number}#r${review.id}`,
  }));
  const { number, base: baseRefName, headSha: headRefOid, body } = pull;
  const stands = pull.mergedAt ? "MERGED" : pull.state.toUpperCase();
  return { number, state: stands, baseRefName, headRefOid, body, reviews: { nodes } };
}

function answerPulls({ state, body }: Call) {
  followBranches(state);
  const found = [...body.query.matchAll(/(\w+): pullRequest\(number: (\d+)\)/g)].map(([, alias, number]) => {
    const thread = state.threads[number - 1];
    return [alias, thread && isPull(thread) ? pullNode(state, thread) : null];
  });
  const errors = found.filter(([, node]) => !node).map(([alias]) => ({ type: "NOT_FOUND", message: alias }));
  return { data: { repository: Object.fromEntries(found) }, ...(errors.length > 0 && { errors }) };
}

function answerThreads({ state, body }: Call) {
  const { reviewComments } = state.threads[body.variables.number - 1] as Pull;
  const firsts = reviewComments.filter(({ replyTo }) => !replyTo);
  const start = Number(body.variables.after ?? 0);
  const nodes = firsts.slice(start, start + 100).map(({ id, path, line, resolved = false }) => {
    const said = reviewComments.filter((each) => each.id === id || each.replyTo === id);
    const comments = said.map((each) => ({ author: author(each.user), body: each.body, state: "SUBMITTED" }));
    return { isResolved: resolved, path, line, originalLine: line, comments: { nodes: comments } };
  });
  const pageInfo = { hasNextPage: start + 100 < firsts.length, endCursor: `${start + 100}` };
  return { data: { repository: { pullRequest: { reviewThreads: { pageInfo, nodes } } } } };
}

function answerQuery(call: Call) {
  const { query } = call.body;
  if (VIEWER_LOGIN.test(query)) return { data: { viewer: { login: call.user.login } } };
  if (query.startsWith("query Pulls(")) return answerPulls(call);
  if (query.startsWith("query Threads(")) return answerThreads(call);
  return { errors: [{ message: "The stand-in does not know this query" }] };
}

export const graphqlRoutes = {
  graphql: { at: "POST /graphql", answer: (call) => ({ status: 200, body: answerQuery(call) }) },
} satisfies Record<string, Route>;
