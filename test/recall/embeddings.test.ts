import { expect, test } from "vitest";
import { scoreByEmbeddings } from "../../src/recall/embeddings.js";
import { VectorCache } from "../../src/recall/vector-cache.js";
import { answerWith, embeddingServer, vectorFor } from "./endpoint-server.js";

const KEY = "made-up-key";

async function setUp(timeoutMs = 60_000) {
  const api = await embeddingServer();
  const cache = new VectorCache();
  const score = (query: string, texts: string[]) =>
    scoreByEmbeddings(query, texts, { endpoint: { url: api.url, model: "m", key: KEY, timeoutMs }, cache });
  return { api, score };
}

test.each([
  ["a web page", (_, response) => response.end("<html>"), "<html>"],
  ["no vectors", (_, response) => response.end('{"data":[]}'), "not one vector"],
  ["vectors of zeros", answerWith(() => [0, 0]), "not one vector"],
  ["empty vectors", answerWith(() => []), "not one vector"],
  ["a vector for each token", answerWith(() => [[1], [2]]), "not one vector"],
  ["vectors of two lengths", answerWith((text) => (text === "query" ? [1] : [1, 2])), "not one vector"],
  [
    "one index twice",
    (input, response) =>
      response.end(JSON.stringify({ data: input.map(() => ({ index: 0, embedding: [1] })) })),
    "not one vector",
  ],
  ["a refusal", (_, response) => response.writeHead(401).end(`Wrong key ${KEY}`), "401 Wrong key [secret]"],
  ["a redirect", (_, response) => response.writeHead(307, { location: "/other" }).end(), "redirect"],
])("%s is an error that says so", async (_, answer, says) => {
  const { api, score } = await setUp();
  api.answer = answer;
  await expect(score("query", ["a", "b"])).rejects.toMatchObject({
    code: "embeddings-failed",
    message: expect.stringContaining(says),
  });
  expect(new Set(api.requests.map(({ path }) => path))).toEqual(new Set(["/v1/embeddings"]));
});

test("an endpoint that is silent or down is an error that says which", async () => {
  const silent = await setUp(50);
  silent.api.answer = () => {};
  await expect(silent.score("query", ["a"])).rejects.toThrow("timeout after 50 ms (HANDOFF_TIMEOUT_MS)");
  const down = await setUp();
  down.api.close();
  await expect(down.score("query", ["a"])).rejects.toThrow("ECONNREFUSED");
});

test("a run that fails half-way is taken up where it stopped, and another model's vectors are replaced", async () => {
  const { api, score } = await setUp();
  const texts = Array.from({ length: 40 }, (_, n) => `text ${n}`);
  api.answer = (input, response) =>
    input.includes("text 39") ? response.writeHead(503).end() : answerWith(vectorFor)(input, response);
  await expect(score("query", texts)).rejects.toThrow("503");
  api.takeTexts();

  api.answer = answerWith(vectorFor);
  await score("query", texts);
  expect(api.takeTexts()).toEqual(["query", ...texts.slice(32)]);

  api.answer = answerWith(() => [0, 2]);
  expect(await score("query", texts)).toEqual(texts.map(() => 1));
});

test("a text that is too long for a small model is sent in pieces, and found by its end", async () => {
  const { api, score } = await setUp();
  const long = `${Array.from({ length: 200 }, (_, n) => `第${n}句。`).join("")}照片`;
  const [byEnd, unrelated] = await score(`photo ${"and more ".repeat(100)}`, [long, "Redis"]);
  expect(byEnd).toBeCloseTo(1);
  expect(unrelated).toBeLessThan(0.5);
  const [query, ...sent] = api.takeTexts();
  expect(sent.join("")).toBe(`${long}Redis`);
  expect(Math.max(query.length, ...sent.map(({ length }) => length))).toBeLessThan(500);
});
