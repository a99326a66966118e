import { type Env, isolatedEnv } from "../environment.js";
import type { Repo } from "../git/repo.js";
import { isTokenKind, type TokenKind } from "../github/tokens.js";
import { type CheckoutOptions, checkout, workingFolder } from "./checkout.js";
import type { Event } from "./events.js";
import type { Host } from "./host.js";

export interface JobOptions extends CheckoutOptions {
  /** A push of main's tip unless given. */
  event?: Event;
  /** A kind or a literal, for the `token` input. By default the job's own, which is read-only for a fork. */
  token?: TokenKind | (string & {});
  /** New for each job unless given. */
  runId?: number;
  runAttempt?: number;
  /** `false` leaves the workspace empty, as when a workflow forgets actions/checkout. */
  checkout?: boolean;
}

export interface Job {
  event: Event;
  runId: number;
  runAttempt: number;
  workspace: Repo;
  /** What the `token` input gets. */
  token: string;
  /** The job's GITHUB_TOKEN, which checkout stores. */
  ownToken: string;
  env: Env;
}

export function startJob(host: Host, options: JobOptions): Job {
  const { github } = host;
  const { event = host.events.push(), runId = github.nextId(), runAttempt = 1 } = options;
  const pull = event.payload.pull_request;
  const fromFork = event.name === "pull_request" && pull?.head.repo?.fork;
  const ownKind =
    options.token === "readOnly" || (fromFork && options.token !== "actions") ? "readOnly" : "actions";
  // Each job has a token of its own, as on GitHub. That is also how racing jobs' requests are told apart.
  const ownToken = github.tokens.issue(ownKind);
  const wanted = options.token ?? ownKind;
  const token = wanted === ownKind ? ownToken : isTokenKind(wanted) ? github.tokens.issue(wanted) : wanted;

  const workspace = workingFolder(github, host.tempDir("workspace"));
  if (options.checkout !== false) checkout(github, workspace, event, ownToken, options);

  const env = {
    ...isolatedEnv(host.tempDir("home")),
    ...github.env,
    CI: "true",
    GITHUB_ACTIONS: "true",
    GITHUB_ACTION: "handoff",
    GITHUB_ACTOR: event.payload.sender?.login ?? "mona",
    GITHUB_WORKFLOW: "Handoff",
    GITHUB_JOB: "handoff",
    GITHUB_REPOSITORY: github.repository,
    GITHUB_REPOSITORY_OWNER: github.repository.split("/")[0],
    GITHUB_EVENT_NAME: event.name,
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_REF_NAME: event.ref.replace(/^refs\/\w+\//, ""),
    GITHUB_REF_TYPE: event.ref.startsWith("refs/tags/") ? "tag" : "branch",
    GITHUB_HEAD_REF: pull?.head.ref ?? "",
    GITHUB_BASE_REF: pull?.base.ref ?? "",
    GITHUB_RUN_ID: `${runId}`,
    GITHUB_RUN_NUMBER: "1",
    GITHUB_RUN_ATTEMPT: `${runAttempt}`,
    GITHUB_WORKSPACE: workspace.dir,
    RUNNER_OS: "Linux",
    RUNNER_TEMP: host.tempDir("runner-temp"),
  };
  return { event, runId, runAttempt, workspace, token, ownToken, env };
}
