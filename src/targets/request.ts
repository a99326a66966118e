import type { Delivery, SendRequest, Target } from "../dispatch/ports.js";
import { type GitHub, type Octokit, RequestFailure } from "../github/client.js";
import type { Text } from "../text/text.js";
import { targetWords } from "./messages.js";

export interface RequestTarget {
  /** What the token needs, for the message when it is refused. */
  permission: string;
  preflight(request: SendRequest, github: GitHub): Text | undefined;
  oversize?: Target["oversize"];
  post(octokit: Octokit, request: SendRequest, github: GitHub): Promise<{ issue?: number }>;
}

/** A target that is one API request, made once. */
export function createRequestTarget(
  github: GitHub | undefined,
  { permission, preflight, oversize, post }: RequestTarget,
): Target {
  return {
    oversize,
    preflight: (request) =>
      github ? (github.outOfQuota() ?? preflight(request, github)) : targetWords.noToken,
    async send(request): Promise<Delivery> {
      if (!github) return { kind: "refused", why: targetWords.noToken };
      try {
        return { kind: "accepted", ...(await github.once((octokit) => post(octokit, request, github))) };
      } catch (error) {
        if (!(error instanceof RequestFailure)) throw error;
        // GitHub can start a run and still answer 502.
        if (!error.isRefusal) return { kind: "unknown", why: targetWords.inDoubt(error.text) };
        const missing = error.isRateLimit ? undefined : permission;
        return { kind: "refused", why: targetWords.refused(error.text, missing) };
      }
    },
  };
}

export function oversize(size: number, limit: number): Text | undefined {
  return size > limit ? targetWords.oversize(size, limit) : undefined;
}
