import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Knows two subjects, each in both languages. */
export function vectorFor(text: string): number[] {
  return [/redis|store/i.test(text) ? 3 : 0, /photo|照片/i.test(text) ? 3 : 0, 1];
}

/** In reverse, which the API allows, since each has its index. */
export function answerWith(vector: (text: string) => unknown) {
  return (input: string[], response: ServerResponse) => {
    const data = input.map((text, index) => ({ index, embedding: vector(text) }));
    response.end(JSON.stringify({ data: data.reverse() }));
  };
}

/** An embeddings API on loopback. A test may replace `answer`. */
export async function embeddingServer() {
  const api = {
    url: "",
    answer: answerWith(vectorFor),
    requests: [] as { path?: string; key?: string; model: string; input: string[] }[],
    /** The texts that were sent since the last call. */
    takeTexts: () => api.requests.splice(0).flatMap(({ input }) => input),
  };
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as { model: string; input: string[] };
    api.requests.push({ path: request.url, key: request.headers.authorization, ...body });
    api.answer(body.input, response);
  });
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  await once(server.listen(0, "127.0.0.1"), "listening");
  api.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return Object.assign(api, { close });
}
