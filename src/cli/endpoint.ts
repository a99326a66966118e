import { routeFailures } from "../authoring/route/messages.js";
import { requestTimeout } from "../operations/timeout.js";
import type { Endpoint } from "../system/endpoint.js";

/** The only place that `OPENAI_API_KEY` is for. A region, such as `eu.`, may come first. */
const OPENAI_ORIGIN = /^https:\/\/([a-z]{2}\.)?api\.openai\.com$/;

export interface EndpointOptions {
  endpoint?: string;
  model?: string;
}

/** Only the command line names one, so that no file in a repository can have text or the key sent anywhere. */
export function namedEndpoint({ endpoint: url, model }: EndpointOptions): Endpoint | undefined {
  if (url === undefined && model === undefined) return undefined;
  if (url === undefined || model === undefined) throw routeFailures.needsBoth();
  const { env } = process;
  const isOpenAi = URL.canParse(url) && OPENAI_ORIGIN.test(new URL(url).origin);
  return {
    url,
    model,
    key: env.HANDOFF_ROUTER_KEY || (isOpenAi ? env.OPENAI_API_KEY : undefined),
    timeoutMs: requestTimeout(env),
  };
}
