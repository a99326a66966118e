import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import { admitApiCall } from "./api.js";
import { type ArmedFault, type Fault, Faults, faultReply } from "./faults.js";
import { admitGitCall, gitService } from "./git-http.js";
import { RateLimits } from "./rate-limits.js";
import { type Json, Refusal, type Reply } from "./route.js";
import { assertRouteName, type RouteName } from "./router.js";
import { State } from "./state.js";
import { Tokens } from "./tokens.js";
import { type Effect, logTraffic, type Recorded } from "./traffic.js";

/** GitHub for one repository, on loopback: the REST API, three GraphQL queries, and git over HTTP. */
export class StandIn extends State {
  readonly tokens = new Tokens();
  readonly limits = new RateLimits();
  readonly requests: Recorded[] = [];
  readonly #faults = new Faults();
  readonly #crashes: unknown[] = [];
  readonly #server = createServer((message, response) => {
    this.#serve(message, response).catch((error) => {
      this.#crashes.push(error);
      response.destroy();
    });
  });

  async listen(port = 0): Promise<this> {
    // Set-up blocks this thread, and an idle timer that fired late would cut a connection just reused.
    this.#server.keepAliveTimeout = 0;
    await once(this.#server.listen(port, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  /** Throws what a route or a fault's callback threw, which the product would only have seen as an outage. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.#server.close(resolve));
    this.#server.closeAllConnections();
    await closed;
    if (this.#crashes.length > 0) throw this.#crashes.splice(0)[0];
  }

  get gitUrl(): string {
    return `${this.url}/${this.repository}`;
  }

  get env() {
    return {
      GITHUB_API_URL: this.url,
      GITHUB_SERVER_URL: this.url,
      GITHUB_GRAPHQL_URL: `${this.url}/graphql`,
    };
  }

  fault(route: RouteName, fault: Fault): ArmedFault {
    return this.#faults.arm(route, fault);
  }

  calls(route: RouteName): Recorded[] {
    assertRouteName(route);
    return this.requests.filter((request) => request.route === route);
  }

  /** Calls the API as a workflow step would: `api("POST ~/pulls", {…})`, where `~` is the repository. */
  async api(line: string, body?: unknown, token = this.tokens.actions) {
    const [method, path = ""] = line.split(" ");
    const response = await fetch(`${this.url}/${path.replace(/^~/, `/repos/${this.repository}`).slice(1)}`, {
      method,
      headers: { authorization: `token ${token}` },
      body: JSON.stringify(body),
    });
    const json: Json = JSON.parse((await response.text()) || "null");
    return { status: response.status, headers: response.headers, json };
  }

  async #serve(message: IncomingMessage, response: ServerResponse): Promise<void> {
    const raw = await buffer(message).catch(() => undefined);
    // The client was killed while it was sending.
    if (!raw) return;
    const url = new URL(`${this.url}${message.url}`);
    const request: Recorded = {
      git: gitService(this.repository, url.pathname) !== undefined,
      write: false,
      method: message.method ?? "GET",
      path: url.pathname,
      query: Object.fromEntries(url.searchParams),
      headers: message.headers,
      time: Date.now(),
      injected: false,
    };
    this.requests.push(request);
    const reply = await orRefusal(() => {
      const effect = request.git
        ? admitGitCall(this, request, message, raw)
        : admitApiCall(this, request, url, raw);
      return this.#perform(request, effect, response);
    });
    if (reply) send(request, reply, response);
    logTraffic(request);
  }

  async #perform(request: Recorded, effect: Effect, response: ServerResponse): Promise<Reply | undefined> {
    const fault = this.#faults.take(request);
    if (!fault) return effect();
    const real = fault.after ? await orRefusal(effect) : undefined;
    const injected = faultReply(fault);
    request.injected = Boolean(injected || fault.drop || fault.hang);
    await fault.run?.(request);
    if (fault.drop) response.destroy();
    if (fault.drop || fault.hang) return undefined;
    return injected ?? real ?? effect();
  }
}

async function orRefusal<T>(step: () => T | Promise<T>): Promise<T | Reply> {
  try {
    return await step();
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    throw error;
  }
}

function send(request: Recorded, { status, headers, body }: Reply, response: ServerResponse): void {
  request.status = status;
  if (body === undefined || Buffer.isBuffer(body)) {
    response.writeHead(status, headers).end(body);
    return;
  }
  request.response = body;
  // git shows a plain-text error to its user as "remote: …".
  const type = request.git ? "text/plain" : "application/json; charset=utf-8";
  response.writeHead(status, { "content-type": type, ...headers });
  response.end(request.git ? `${request.response.message}\n` : JSON.stringify(body));
}
