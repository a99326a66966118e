import { routeFailures } from "../authoring/route/messages.js";
import { requestTimeout } from "../operations/timeout.js";
import type { Endpoint } from "../system/endpoint.js";

export interface EndpointOptions {
  endpoint?: string;
  model?: string;
}

/** Only the command line names one, so that no file in a repository can have text or the key sent anywhere. */
export function namedEndpoint({ endpoint: url, model }: EndpointOptions): Endpoint | undefined {
  if (url === undefined && model === undefined) return undefined;
  if (url === undefined || model === undefined) throw routeFailures.needsBoth();
  const { env } = process;
  return { url, model, key: env.HANDOFF_ROUTER_KEY || env.OPENAI_API_KEY, timeoutMs: requestTimeout(env) };
}
