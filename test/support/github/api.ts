import type { RateLimits } from "./rate-limits.js";
import { found, Refusal } from "./route.js";
import { findRoute } from "./router.js";
import type { State } from "./state.js";
import { apiToken, type Tokens } from "./tokens.js";
import type { Effect, Recorded } from "./traffic.js";

type Host = State & { tokens: Tokens; limits: RateLimits };

/** Names the request in its record and refuses it as GitHub would, or gives the effect that it asks for. */
export function admitApiCall(host: Host, request: Recorded, url: URL, raw: Buffer): Effect {
  const match = findRoute(host.repository, request.method, request.path);
  request.route = match?.name;
  request.write = request.method !== "GET" && match?.name !== "graphql";
  request.token = apiToken(request.headers.authorization);
  try {
    request.body = raw.length > 0 ? JSON.parse(raw.toString()) : undefined;
  } catch {
    throw new Refusal(400, "Problems parsing JSON");
  }

  const grant = host.tokens.grant(request.token);
  if (!grant) throw new Refusal(401, request.token ? "Bad credentials" : "Requires authentication");
  const version = request.headers["x-github-api-version"] ?? "2022-11-28";
  if (version !== "2022-11-28") throw new Refusal(400, `The stand-in does not model API version ${version}`);
  const { route, params } = found(match);
  if (request.write && !grant.writes) throw new Refusal(403, "Resource not accessible by integration");

  return () => {
    host.limits.spend(host.clock().getTime(), route.creates ?? false);
    const { user, createsLabels } = grant;
    return route.answer({ state: host, url, params, body: request.body ?? {}, user, createsLabels });
  };
}
