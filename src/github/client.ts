import { setTimeout as sleep } from "node:timers/promises";
import type { getOctokit } from "@actions/github";
import { Failure, type Text } from "../text/text.js";
import { githubWords } from "./messages.js";

export type Octokit = ReturnType<typeof getOctokit>;

export interface GitHubOptions {
  token: string;
  /** `owner/name` */
  repository: string;
  timeoutMs: number;
}

/** A later version drops fields that this code reads. */
const API_VERSION = "2022-11-28";
const LONGEST_WAIT_MS = 90_000;
const TRIES = 3;

export class RequestFailure extends Failure {
  constructor(
    /** Absent when no answer came. */
    readonly httpStatus: number | undefined,
    readonly isRateLimit: boolean,
    text: Text,
  ) {
    super("github-failed", text);
  }

  /** GitHub rejected the request, so it had no effect. */
  get isRefusal(): boolean {
    const status = this.httpStatus ?? 500;
    return status >= 400 && status < 500 && status !== 408;
  }
}

/** The API for one repository. Every request has a timeout, and none is made while GitHub has asked for a pause. */
export class GitHub {
  readonly repository: { owner: string; repo: string };
  private octokit: Promise<Octokit> | undefined;
  private login: Promise<string> | undefined;
  private pausedUntil = 0;

  constructor(private readonly options: GitHubOptions) {
    const [owner = "", repo = ""] = options.repository.split("/");
    this.repository = { owner, repo };
  }

  /** An Actions or app token, as opposed to a person's. */
  get hasInstallationToken(): boolean {
    return this.options.token.startsWith("ghs_");
  }

  /** The message to show while a rate limit lasts too long to wait for. */
  outOfQuota(): Text | undefined {
    const wait = this.pausedUntil - Date.now();
    return wait > LONGEST_WAIT_MS ? githubWords.rateLimited(Math.ceil(wait / 1000)) : undefined;
  }

  /** For a request that must never be repeated. */
  async once<T>(request: (octokit: Octokit) => Promise<T>): Promise<T> {
    const exhausted = this.outOfQuota();
    if (exhausted) throw new RequestFailure(429, true, exhausted);
    while (this.pausedUntil > Date.now()) await sleep(this.pausedUntil - Date.now());
    this.octokit ??= this.connect();
    const octokit = await this.octokit;
    try {
      return await request(octokit);
    } catch (error) {
      throw this.toRequestFailure(error);
    }
  }

  /** Repeated only after a rate limit, which proves that it had no effect. */
  write<T>(request: (octokit: Octokit) => Promise<T>): Promise<T> {
    return this.withRetries(request, (failure) => failure.isRateLimit);
  }

  read<T>(request: (octokit: Octokit) => Promise<T>): Promise<T> {
    return this.withRetries(request, (failure) => failure.isRateLimit || !failure.isRefusal);
  }

  /** Whether `author` is this token's account. GraphQL is tried first: `GET /user` refuses Actions and app tokens. */
  async isSelf(author: { login: string } | null | undefined): Promise<boolean> {
    this.login ??= this.read((octokit) =>
      octokit.graphql<{ viewer: { login: string } }>("query { viewer { login } }"),
    )
      .then(({ viewer }) => viewer.login)
      .catch(() =>
        this.read((octokit) => octokit.rest.users.getAuthenticated()).then(({ data }) => data.login),
      )
      .catch(() => "github-actions[bot]");
    const login = await this.login;
    return author?.login === login || author?.login === `${login}[bot]`;
  }

  private async withRetries<T>(
    request: (octokit: Octokit) => Promise<T>,
    mayRepeat: (failure: RequestFailure) => boolean,
  ): Promise<T> {
    for (let tries = 1; ; tries++) {
      try {
        return await this.once(request);
      } catch (error) {
        if (!(error instanceof RequestFailure) || !mayRepeat(error) || tries === TRIES) throw error;
        if (!error.isRateLimit) await sleep(250 * tries);
      }
    }
  }

  /** Loaded on first use: it is slow to load, and most commands never call the API. */
  private async connect(): Promise<Octokit> {
    const { getOctokit } = await import("@actions/github");
    const octokit = getOctokit(this.options.token, {
      baseUrl: process.env.GITHUB_API_URL || "https://api.github.com",
    });
    octokit.hook.before("request", (options) => {
      options.headers["x-github-api-version"] = API_VERSION;
      options.request = { ...options.request, signal: AbortSignal.timeout(this.options.timeoutMs) };
    });
    return octokit;
  }

  private toRequestFailure(error: unknown): RequestFailure {
    const { message, response } = error as {
      message: string;
      response?: { status?: number; headers?: Record<string, string | undefined> };
    };
    const { status, headers = {} } = response ?? {};
    const reset =
      headers["x-ratelimit-remaining"] === "0"
        ? Number(headers["x-ratelimit-reset"]) - Date.now() / 1000
        : Number.NaN;
    const asked = [Number(headers["retry-after"]), reset].find((seconds) => !Number.isNaN(seconds));
    const isRateLimit =
      status === 429 || (status === 403 && (asked !== undefined || /rate limit/i.test(message)));
    if (isRateLimit) this.pausedUntil = Date.now() + 1000 * (asked ?? 60);
    return new RequestFailure(
      status,
      isRateLimit,
      status ? githubWords.answered(status, message) : githubWords.noAnswer(message),
    );
  }
}

/** The token lacks a permission. */
export function isForbidden(error: unknown): boolean {
  return error instanceof RequestFailure && error.httpStatus === 403 && !error.isRateLimit;
}

/** Gives `otherwise` in place of a thing that does not exist. */
export function ifAbsent<T>(otherwise: T): (error: unknown) => T {
  return (error) => {
    if (error instanceof RequestFailure && (error.httpStatus === 404 || error.httpStatus === 410))
      return otherwise;
    throw error;
  };
}
