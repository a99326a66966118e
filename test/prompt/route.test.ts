import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { routerPrompt, routerVerdict } from "../../src/authoring/route/advice.js";
import { setKey } from "../../src/authoring/set-key.js";
import { namedEndpoint } from "../../src/cli/endpoint.js";
import { type Contract, parse } from "../../src/index.js";
import { chooseRoute } from "../../src/prompt/route.js";
import { estimateTokens } from "../../src/prompt/tokens.js";
import { PacketReader } from "../../src/reader/read.js";
import { CONFIG, examples } from "../check/project.js";
import { createHub, packet } from "../support/index.js";

const REVENUE = "packets/monthly-revenue.md";
const completion = (content: string): string => JSON.stringify({ choices: [{ message: { content } }] });
const contractOf = (parts: Record<string, unknown>): Contract => parse(packet(parts)).packet as Contract;

/** An OpenAI-style server on loopback. */
async function model(reply: { status?: number; body: string }) {
  const requests: { url?: string; key?: string; body: { model: string; messages: { content: string }[] } }[] =
    [];
  const server = createServer(async (request, response) => {
    requests.push({
      url: request.url,
      key: request.headers.authorization,
      body: JSON.parse(await text(request)),
    });
    response.writeHead(reply.status ?? 200).end(reply.body);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { requests, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}

describe("advice", () => {
  const steps = (count: number, linked: boolean) =>
    Array.from({ length: count }, (_, n) => ({
      id: `s${n}`,
      do: "Work.",
      depends_on: linked && n ? [`s${n - 1}`] : [],
    }));

  test.each([
    ["prose", "single", {}],
    ["dag", "single", { steps: steps(3, true) }],
    ["dag", "pipeline", { steps: steps(4, true) }],
    ["prose", "single", { steps: steps(4, true), task_type: "open" }],
    ["prose", "parallel", { steps: steps(3, false) }],
    ["prose", "debate", { task_type: "verifiable" }],
  ])("%s and %s for case %#", (format, protocol, parts) => {
    expect(chooseRoute(contractOf(parts))).toMatchObject({ format, protocol });
  });

  test("the command gives its reasons in the packet's language, and writes nothing", async () => {
    const hub = await createHub();
    const repo = hub.repo(examples);
    const { code, stdout } = await hub.cli(repo, ["route", "monthly-revenue"]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Format: dag\. Its steps depend.*\nProtocol: pipeline\. /);
    const { json } = await hub.cli(repo, ["route", "缓存配额", "--format", "json"]);
    expect(json).toMatchObject({
      route: "prose",
      protocol: "single",
      reasons: ["没有列出步骤。", expect.any(String)],
    });
    expect(repo.git("status", "--porcelain")).toBe("");
  });
});

describe("asking a model", () => {
  test("one small request goes out, and --write pins the answer", async () => {
    const hub = await createHub();
    const folder = hub.folder(examples);
    const { url, requests } = await model({ body: completion("Prose.") });
    const args = [
      "route",
      REVENUE,
      "--endpoint",
      `${url}/?version=2`,
      "--model",
      "small",
      "--write",
      "--format",
      "json",
    ];
    const { json } = await hub.cli(folder, args, { env: { HANDOFF_ROUTER_KEY: "made-up" } });
    expect(json).toMatchObject({ ok: true, advice: { model: "small", route: "prose" }, pinned: "prose" });
    expect(requests).toMatchObject([
      { url: "/v1/chat/completions?version=2", key: "Bearer made-up", body: { model: "small" } },
    ]);
    expect(requests[0]?.body.messages).toMatchObject([
      { content: expect.stringContaining("net revenue by region") },
    ]);
    expect(folder.read(REVENUE)).toBe(examples[REVENUE]?.replace("to: analyst", "route: prose\nto: analyst"));
    expect((await hub.cli(folder, ["render", REVENUE])).stdout).not.toContain("Step graph");
  });

  test("OPENAI_API_KEY goes to OpenAI's own API alone", async () => {
    const hub = await createHub();
    const { url, requests } = await model({ body: completion("prose") });
    const args = ["route", "cache-quota", "--endpoint", url, "--model", "m"];
    await hub.cli(hub.folder(examples), args, { env: { OPENAI_API_KEY: "made-up" } });
    expect(requests.map(({ key }) => key)).toEqual([undefined]);

    vi.stubEnv("OPENAI_API_KEY", "made-up").stubEnv("HANDOFF_ROUTER_KEY", "");
    const getsKey = (endpoint: string) => namedEndpoint({ endpoint, model: "m" })?.key !== undefined;
    const own = ["https://api.openai.com/v1", "https://eu.api.openai.com/v1"];
    const others = [
      "http://api.openai.com/v1",
      "https://api.openai.com.example.com/v1",
      "https://api.openai.com@example.com/v1",
      "https://example.com/api.openai.com",
      "api.openai.com",
    ];
    expect([...own, ...others].filter(getsKey)).toEqual(own);
  });

  test("a refusal, an unclear answer or a graph without steps writes nothing, and the key is not repeated", async () => {
    const hub = await createHub();
    const repo = hub.repo(examples);
    for (const [reply, status, says] of [
      [{ status: 401, body: "Wrong key made-up" }, 2, "401"],
      [{ body: completion("Either dag or prose, made-up") }, 2, "neither"],
      [{ body: completion("dag") }, 1, "no `steps`"],
    ] as const) {
      const args = [
        "route",
        "cache-quota",
        "--endpoint",
        (await model(reply)).url,
        "--model",
        "m",
        "--write",
      ];
      const { code, stderr } = await hub.cli(repo, args, { env: { HANDOFF_ROUTER_KEY: "made-up" } });
      expect([code, stderr]).toEqual([status, expect.stringContaining(says)]);
      expect(stderr).not.toContain("made-up");
    }
    expect((await hub.cli(repo, ["route", "cache-quota", "--model", "m"])).code).toBe(2);
    expect(
      (await hub.cli(repo, ["route", "cache-quota", "--model", "m", "--endpoint", "", "--write"])).code,
    ).toBe(2);
    expect(repo.git("status", "--porcelain")).toBe("");
  });

  test("a pin that would make the packet invalid is not written", async () => {
    const hub = await createHub();
    const open = packet({ task_type: "open", steps: [{ id: "look", do: "Look around." }] });
    const folder = hub.folder({ "packets/a.md": open, [CONFIG]: "strict: true" });
    const { url } = await model({ body: completion("dag") });
    const { code, stderr } = await hub.cli(folder, [
      "route",
      "a",
      "--endpoint",
      url,
      "--model",
      "m",
      "--write",
    ]);
    expect([code, stderr, folder.read("packets/a.md")]).toEqual([
      1,
      expect.stringContaining("route-mismatch"),
      open,
    ]);
  });

  test("the question stays small for the longest task", () => {
    for (const task_summary of ["Fix it.", "word ".repeat(100), "字".repeat(500)]) {
      const tokens = estimateTokens(routerPrompt(contractOf({ task_summary })));
      expect(tokens).toBeGreaterThan(120);
      expect(tokens).toBeLessThanOrEqual(200);
    }
  });

  test("only an answer that names one format counts", () => {
    const answers = ["**DAG**", "<think>dag?</think> prose", "dag or prose", "dagger", ""].map(completion);
    expect([...answers, "<html>", "{}"].map(routerVerdict)).toEqual([
      "dag",
      "prose",
      ...Array(5).fill(undefined),
    ]);
  });
});

describe("pinning keeps every other byte", () => {
  const reader = new PacketReader();
  const pin = (bytes: Buffer) => setKey(bytes, "route", "prose", (each) => reader.read("packets/a.md", each));
  const block = (lines: string): string =>
    `kind: light\nfrom: a # who\ntask_summary: Fix the auto route.\n${lines}`;
  const flow = (keys: string): string => `{kind: light, from: cafe\u0301, task_summary: Fix., ${keys}}`;
  const tall = (keys: string): string => `{\n  kind: light,\n  from: a,\n  task_summary: Fix.,\n  ${keys}\n}`;

  test.each([
    [block, "to: b", "route: prose\nto: b"],
    [block, "to: b\nroute: auto # dag, later", "to: b\nroute: prose # dag, later"],
    [block, 'to: b\nRoute:   "AUTO"', 'to: b\nRoute:   "prose"'],
    [block, "route:\nto: b", "route: prose\nto: b"],
    [block, "route: # not dag\n  auto\nto: b", "route: # not dag\n  prose\nto: b"],
    [block, "route: >-\n  auto\nto: b", "route: >-\n  prose\nto: b"],
    [flow, "to: b", "route: prose, to: b"],
    [flow, 'to: b, "route":"auto"', 'to: b, "route":"prose"'],
    [tall, "to: b", "route: prose,\n  to: b"],
  ])("case %#", (matter, before, after) => {
    const file = (keys: string): string => `---\n${matter(keys)}\n---\n\nroute: auto  `;
    for (const store of [
      (text: string) => Buffer.from(text),
      (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`),
      (text: string) => Buffer.from(`\uFEFF${text}`, "utf16le"),
    ]) {
      expect(pin(store(file(before)))?.toString()).toBe(store(file(after)).toString());
      expect(pin(store(file(after)))).toEqual(store(file(after)));
    }
  });

  test("or it gives up", () => {
    expect(pin(Buffer.from(`---\n${block('to: b\nroute: "\\x61uto"')}\n---\n`))).toBeUndefined();
  });
});
