import { appendFileSync, mkdirSync } from "node:fs";
import type { IncomingHttpHeaders } from "node:http";
import { join } from "node:path";
import { threadId } from "node:worker_threads";
import type { Json, Reply } from "./route.js";
import type { RouteName } from "./router.js";

export interface Recorded {
  route?: RouteName;
  git: boolean;
  /** Tries to change something: any push, and any API call but GET and GraphQL. */
  write: boolean;
  method: string;
  path: string;
  query: Record<string, string>;
  headers: IncomingHttpHeaders;
  token?: string;
  body?: Json;
  /** Milliseconds since the epoch, on arrival. */
  time: number;
  /** Absent while no answer has gone out, as after a drop or a hang. */
  status?: number;
  response?: Json;
  /** A fault took the place of the real answer. */
  injected: boolean;
}

/** What a request asks for, once it has passed authentication. */
export type Effect = () => Reply | Promise<Reply>;

/** Feeds scripts/check-openapi.js. A file to each worker, so that lines never interleave. */
export function logTraffic({ headers, token, ...request }: Recorded): void {
  const folder = process.env.HANDOFF_TRAFFIC;
  if (!folder || request.git) return;
  mkdirSync(folder, { recursive: true });
  appendFileSync(join(folder, `${process.pid}-${threadId}.jsonl`), `${JSON.stringify(request)}\n`);
}
