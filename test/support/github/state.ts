import type { Origin } from "../git/origin.js";
import { PERSON, type User } from "./tokens.js";

export interface Comment {
  id: number;
  body: string;
  user: User;
  createdAt: string;
  updatedAt: string;
}

export interface Issue extends Comment {
  number: number;
  title: string;
  state: "open" | "closed";
  stateReason: string | null;
  closedAt: string | null;
  closedBy: User | null;
  labels: string[];
  assignees: string[];
  comments: Comment[];
}

export interface ReviewComment extends Comment {
  reviewId: number;
  commit: string;
  path: string;
  line: number;
  side: string;
  startLine: number | null;
  hunk: string;
  /** The id of its thread's first comment. */
  replyTo?: number;
  /** On a thread's first comment. */
  resolved?: boolean;
}

export interface Review extends Comment {
  state: string;
  commit: string;
}

export interface Pull extends Issue {
  branch: string;
  base: string;
  fork: boolean;
  headSha: string;
  /** The head before the last update. */
  previousHeadSha: string;
  baseSha: string;
  /** The test merge commit, and after the merge the real one. `null` while it conflicts. */
  mergeSha: string | null;
  mergedAt: string | null;
  reviews: Review[];
  reviewComments: ReviewComment[];
}

export type Dispatch =
  | { kind: "repository_dispatch"; eventType: string; payload: Record<string, unknown> }
  | { kind: "workflow_dispatch"; workflow: string; ref: string; inputs: Record<string, string> };

export function isPull(issue: Issue): issue is Pull {
  return "headSha" in issue;
}

/** What GitHub remembers about one repository. Tests read and change it directly. */
export class State {
  readonly origin: Origin;
  readonly repository: string;
  url = "";
  /** Issues and pull requests, which share one run of numbers. */
  readonly threads: Issue[] = [];
  /** The dispatches that took effect, whatever the answer was. */
  readonly dispatches: Dispatch[] = [];
  /** File name to declared inputs. */
  readonly workflows: Record<string, string[]> = {};
  /** The labels that exist, in lower case. */
  readonly labels = new Set<string>();
  /** By login. Anyone else may only read. */
  readonly permissions: Record<string, string> = { [PERSON.login]: "write" };
  hasIssues = true;
  /** How many more lookups of a commit's pull requests come back empty. */
  commitPullsLag = 0;
  clock = () => new Date();
  #lastId = 5000;

  constructor(origin: Origin, repository: string) {
    this.origin = origin;
    this.repository = repository;
  }

  get issues(): Issue[] {
    return this.threads.filter((thread) => !isPull(thread));
  }

  get pulls(): Pull[] {
    return this.threads.filter(isPull);
  }

  /** In whole seconds like GitHub's, so two changes can carry the same time. */
  now(): string {
    return `${this.clock().toISOString().slice(0, 19)}Z`;
  }

  nextId(): number {
    return ++this.#lastId;
  }

  newComment(body: string, user: User): Comment {
    return { id: this.nextId(), body, user, createdAt: this.now(), updatedAt: this.now() };
  }

  openIssue(title: string, body = "", user = PERSON): Issue {
    const issue: Issue = {
      ...this.newComment(body, user),
      number: this.threads.length + 1,
      title,
      state: "open",
      stateReason: null,
      closedAt: null,
      closedBy: null,
      labels: [],
      assignees: [],
      comments: [],
    };
    this.threads.push(issue);
    return issue;
  }

  /** Closes an issue, or a pull request without merging it. */
  closeIssue(issue: Issue, reason: string | null = "completed", user = PERSON): void {
    const closed = { state: "closed", closedAt: this.now(), closedBy: user, updatedAt: this.now() };
    Object.assign(issue, closed, { stateReason: isPull(issue) ? null : reason });
  }

  reopenIssue(issue: Issue): void {
    const open = { state: "open", stateReason: "reopened", closedAt: null, closedBy: null };
    Object.assign(issue, open, { updatedAt: this.now() });
  }

  /** A person's review, with a new thread for each of `threads`. */
  review(
    pull: Pull,
    body: string,
    { user = PERSON, state = "CHANGES_REQUESTED", threads = [] as Partial<ReviewComment>[] } = {},
  ): Review {
    const review = { ...this.newComment(body, user), state, commit: pull.headSha };
    const anchor = { reviewId: review.id, commit: review.commit, side: "RIGHT", startLine: null, hunk: "" };
    pull.reviews.push(review);
    for (const thread of threads)
      pull.reviewComments.push({ ...this.newComment("", user), ...anchor, path: "", line: 1, ...thread });
    return review;
  }

  comment(issue: Issue, body: string, user = PERSON): Comment {
    const comment = this.newComment(body, user);
    issue.comments.push(comment);
    issue.updatedAt = this.now();
    return comment;
  }
}
