// What people have written on many pull requests and issues, in few requests.
import type { GitHub } from "./client.js";

/** A comment or a review. `author` is absent for a bot or a deleted account. */
export interface Written {
  id: string;
  /** The issue or pull request. */
  number: number;
  author: string | undefined;
  /** A hint that the author may write, and no proof. */
  isMember: boolean;
  text: string;
  at: string;
  url: string;
}

export interface SeenPull {
  number: number;
  /** `merged` is into the default branch. */
  state: "open" | "merged" | "closed";
  head: string;
  body: string;
  /** The reviews that request changes, unless they were dismissed or their authors have approved since. */
  objections: Written[];
}

export interface ReviewThread {
  path: string;
  line: number | undefined;
  comments: Pick<Written, "author" | "text">[];
}

/** As REST and the events give a comment or a review. */
export interface WrittenJson {
  id: number;
  body?: string | null;
  user: { login: string; type: string } | null;
  author_association?: string;
  html_url: string;
}

type Author = { __typename: string; login: string } | null;

interface PullNode {
  number: number;
  state: "OPEN" | "MERGED" | "CLOSED";
  baseRefName: string;
  headRefOid: string;
  body: string;
  reviews: {
    nodes: {
      fullDatabaseId: string;
      state: string;
      author: Author;
      authorAssociation: string;
      body: string;
      submittedAt: string;
      url: string;
    }[];
  };
}

interface ThreadPage {
  pageInfo: { hasNextPage: boolean; endCursor: string | null };
  nodes: {
    isResolved: boolean;
    path: string;
    line: number | null;
    originalLine: number | null;
    comments: { nodes: { author: Author; body: string; state: string }[] };
  }[];
}

const PAGE_SIZE = 100;
const MAX_COMMENT_PAGES = 4;
const MEMBERS = ["OWNER", "MEMBER", "COLLABORATOR"];

const PULL_FIELDS = `fragment Seen on PullRequest {
  number state baseRefName headRefOid body
  reviews(last: 50, states: [CHANGES_REQUESTED, APPROVED]) {
    nodes { fullDatabaseId state author { __typename login } authorAssociation body submittedAt url }
  }
}`;

/** Only GraphQL says whether a thread is resolved. */
const THREADS = `query Threads($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      reviewThreads(first: ${PAGE_SIZE}, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes {
          isResolved path line originalLine
          comments(first: ${PAGE_SIZE}) { nodes { author { __typename login } body state } }
        }
      }
    }
  }
}`;

const personOf = (author: Author): string | undefined =>
  author?.__typename === "User" ? author.login : undefined;

export function toWritten(json: WrittenJson, number: number, at: string): Written {
  const { id, body, user, author_association = "", html_url: url } = json;
  const author = user?.type === "User" ? user.login : undefined;
  return {
    id: `${id}`,
    number,
    author,
    isMember: MEMBERS.includes(author_association),
    text: body ?? "",
    at,
    url,
  };
}

/** One request for each hundred. A number that is no pull request is left out. */
export async function readPulls(
  github: GitHub,
  numbers: number[],
  defaultBranch: string,
): Promise<SeenPull[]> {
  type Answer = { repository?: Record<string, PullNode | null> | null };
  const nodes: PullNode[] = [];
  for (let first = 0; first < numbers.length; first += PAGE_SIZE) {
    const fields = numbers
      .slice(first, first + PAGE_SIZE)
      .map((number) => `pull${number}: pullRequest(number: ${number}) { ...Seen }`);
    const query = `query Pulls($owner: String!, $repo: String!) {
      repository(owner: $owner, name: $repo) { ${fields.join("\n")} }
    } ${PULL_FIELDS}`;
    const { repository } = await github.read(({ graphql }) =>
      graphql<Answer>(query, github.repository).catch(
        (error: { data?: Answer; errors?: { type?: string }[] }) => {
          if (error.data?.repository && error.errors?.every(({ type }) => type === "NOT_FOUND"))
            return error.data;
          throw error;
        },
      ),
    );
    nodes.push(...Object.values(repository ?? {}).flatMap((node) => node ?? []));
  }
  return nodes.map((node) => toSeenPull(node, defaultBranch));
}

function toSeenPull(node: PullNode, defaultBranch: string): SeenPull {
  const { number, headRefOid: head, body } = node;
  const reviews = node.reviews.nodes;
  const objections = reviews
    .filter(({ author }, at) =>
      reviews.slice(at).every((later) => later.state !== "APPROVED" || later.author?.login !== author?.login),
    )
    .map((review) => ({
      id: review.fullDatabaseId,
      number,
      author: personOf(review.author),
      isMember: MEMBERS.includes(review.authorAssociation),
      text: review.body,
      at: review.submittedAt,
      url: review.url,
    }));
  const isMerged = node.state === "MERGED" && node.baseRefName === defaultBranch;
  return {
    number,
    state: node.state === "OPEN" ? "open" : isMerged ? "merged" : "closed",
    head,
    body,
    objections,
  };
}

export async function readUnresolvedThreads(github: GitHub, number: number): Promise<ReviewThread[]> {
  type Answer = { repository: { pullRequest: { reviewThreads: ThreadPage } } };
  const threads: ReviewThread[] = [];
  for (let after: string | null = null, more = true; more; ) {
    const variables: Record<string, unknown> = { ...github.repository, number, after };
    const answer = await github.read(({ graphql }) => graphql<Answer>(THREADS, variables));
    const { nodes, pageInfo } = answer.repository.pullRequest.reviewThreads;
    for (const { path, line, originalLine, comments } of nodes.filter(({ isResolved }) => !isResolved)) {
      // A person's token sees that person's own drafts.
      const said = comments.nodes
        .filter(({ state }) => state !== "PENDING")
        .map(({ author, body }) => ({ author: personOf(author), text: body }));
      threads.push({ path, line: line ?? originalLine ?? undefined, comments: said });
    }
    ({ endCursor: after, hasNextPage: more } = pageInfo);
  }
  return threads;
}

/** The repository's newest comments that nobody has edited, and the time back to which that is all of them. */
export async function readRecentComments(
  github: GitHub,
  since: string,
): Promise<{ comments: Written[]; since: string }> {
  const comments: Written[] = [];
  let oldest = since;
  for (let page = 1; page <= MAX_COMMENT_PAGES; page++) {
    const query = { since, sort: "created", direction: "desc", per_page: PAGE_SIZE, page } as const;
    const { data } = await github.read(({ rest }) =>
      rest.issues.listCommentsForRepo({ ...github.repository, ...query }),
    );
    // Anyone who may write can edit anyone's comment, so an edited one may not be its author's word.
    for (const each of data.filter(({ created_at, updated_at }) => created_at === updated_at))
      comments.push(toWritten(each, Number(each.issue_url.split("/").at(-1)), each.created_at));
    if (data.length < PAGE_SIZE) return { comments, since };
    oldest = data.at(-1)?.created_at ?? oldest;
  }
  return { comments, since: oldest };
}
