import type { Delivery, SendRequest, Target } from "../dispatch/ports.js";
import { type GitHub, type Octokit, RequestFailure } from "../github/client.js";
import type { Text } from "../text/text.js";
import { targetWords } from "./messages.js";

export interface RequestTarget {
  /** What the token needs, for the message when it is refused. */
  permission: string;
  preflight(parcel: SendRequest, github: GitHub): Text | undefined;
  oversize?: Target["oversize"];
  request(octokit: Octokit, parcel: SendRequest, github: GitHub): Promise<{ issue?: number }>;
}

/** A target that is one API request, made once. */
export function byRequest(
  github: GitHub | undefined,
  { permission, preflight: objection, oversize, request }: RequestTarget,
): Target {
  return {
    oversize,
    preflight: (parcel) =>
      github ? (github.outOfQuota() ?? objection(parcel, github)) : targetWords.noToken,
    async send(parcel): Promise<Delivery> {
      if (!github) return { kind: "refused", why: targetWords.noToken };
      try {
        return { kind: "accepted", ...(await github.once((octokit) => request(octokit, parcel, github))) };
      } catch (error) {
        if (!(error instanceof RequestFailure)) throw error;
        // GitHub can start a run and still answer 502.
        if (!error.isRefusal) return { kind: "unknown", why: targetWords.inDoubt(error.text) };
        return {
          kind: "refused",
          why: targetWords.refused(error.text, error.isRateLimit ? undefined : permission),
        };
      }
    },
  };
}

export function oversize(size: number, limit: number): Text | undefined {
  return size > limit ? targetWords.oversize(size, limit) : undefined;
}
