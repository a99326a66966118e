import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { APIS, type Api } from "./apis.js";
import { HANG, type ModelRequest, type Script } from "./script.js";

/** A model on loopback that answers from a script. */
export class Model {
  /** Every request so far, from either program. */
  readonly requests: ModelRequest[] = [];
  url = "";

  readonly #server = createServer(async (incoming, response) => {
    const api = APIS[incoming.url?.split("?")[0] ?? ""];
    if (!api || incoming.method !== "POST") return void response.writeHead(404).end();
    const received = { body: await json(incoming), headers: incoming.headers } as ModelRequest;
    const { body } = received;
    const request = { ...received, ...api.read(received), client: api.client, model: body.model };
    await this.#reply(api, { ...request, raw: JSON.stringify(body) }, response);
  });

  /** A test may replace the script between two runs. */
  constructor(public script: Script) {}

  async start(): Promise<void> {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** From now on, connections are refused. */
  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #reply(api: Api, request: ModelRequest, response: ServerResponse): Promise<void> {
    const id = this.requests.push(request);
    const reply = await this.script(request);
    if (reply === HANG) return;
    if ("status" in reply) {
      const { status, headers, ...error } = reply;
      response.writeHead(status, { "content-type": "application/json", ...headers });
      return void response.end(JSON.stringify({ type: "error", error }));
    }
    const steps = [reply].flat().map((step) => (typeof step === "function" ? step(request) : step));
    const parts = steps.filter((step) => !("tokens" in step));
    const tokens = steps.find((step) => "tokens" in step)?.tokens ?? { input: 1000, output: 50 };
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of api.stream({ id, model: request.model, parts, tokens }))
      response.write(`event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
    response.end();
  }
}
