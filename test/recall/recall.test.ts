import { utimesSync } from "node:fs";
import { expect, test } from "vitest";
import { config, FAILED, outboxScene, SECRET } from "../support/dispatching.js";
import { createHub, light, packet, receipt } from "../support/index.js";
import { embeddingServer } from "./endpoint-server.js";

const places = ({ results }) => results.map(({ id, origin, field }) => `${id} ${origin} ${field}`);

test("recall finds what packets and receipts said, with the source and age, after the file is gone too", async () => {
  const { person } = await outboxScene({
    sessions: {
      task_summary: "Keep sessions through a deploy.",
      ruled_out: ["Redis — the plan forbids it."],
    },
    会话: { task_summary: "排查会话频繁掉线的问题。", constraints: ["重连之后不能丢失消息"] },
  });
  await person.dispatch();
  const ruled_out = [{ text: "Sticky routing", reason: "a restart loses the session" }];
  await person.finish("sessions", receipt({ ...FAILED, ruled_out }));
  await person.finish("sessions", receipt({ ruled_out }));

  const { json } = await person.run("recall", "sticky", "redis");
  expect(json.results.toSorted((a, b) => a.origin.localeCompare(b.origin))).toEqual([
    {
      id: "sessions",
      field: "ruled_out",
      text: "Redis — the plan forbids it.",
      origin: "packet",
      score: expect.any(Number),
      source: expect.stringMatching(/^packets\/sessions\.md:\d+$/),
      date: expect.stringMatching(/Z$/),
      corrections: [],
    },
    expect.objectContaining({
      text: "Sticky routing — a restart loses the session",
      origin: "receipt",
      status: "done",
      source: expect.stringMatching(/^records\/.*@handoff-ledger$/),
    }),
  ]);

  person.repo.write({
    "packets/会话.md": null,
    "packets/broken.md": "no front matter",
    "packets/next.md": light({ task_summary: "The replay server\n::error::is slow." }),
  });
  const old = new Date(Date.now() - 40.5 * 86_400_000);
  utimesSync(person.repo.path("packets/next.md"), old, old);
  expect(places((await person.run("recall", "消息会不会丢失")).json)).toEqual(["会话 packet constraints"]);
  const { stdout } = await person.text("recall", "server");
  expect(stdout).toMatch(
    /^next · Task summary · packet · 40 days old · packets\/next\.md:5\n {2}The replay server ::/m,
  );
  expect(stdout).toMatch(/^sessions · Summary · receipt \(failed\) · under a day old · records/m);
  expect(stdout).toContain("2 results from 3 packets and 2 ledger records.");

  const like = await person.run("recall", "--like", "next", "--limit", "1");
  expect(places(like.json)).toEqual(["sessions receipt summary"]);
});

test("recall needs one query and no git, and finding nothing is no error", async () => {
  const hub = await createHub();
  const folder = hub.folder({ "packets/a.md": light(), "packets/broken.md": "no front matter" });
  const run = (...args: string[]) => hub.cli(folder, ["recall", ...args, "--format", "json"]);
  expect(await run("zebra")).toMatchObject({ code: 0, json: { ok: true, results: [] } });
  for (const args of [
    [],
    ["x", "--like", "a"],
    ["--like", "broken"],
    ["x", "--limit", "some"],
    ["x", "--model", "m"],
  ])
    expect(await run(...args)).toMatchObject({ code: 2, json: { error: { code: "usage" } } });
});

test("an endpoint gets each text once, only when it is named, and never a credential", async () => {
  const [hub, api] = [await createHub(), await embeddingServer()];
  const folder = hub.folder({
    ...config({ rules: { secret: "off" } }),
    "packets/a.md": packet({ task_summary: `Resize each photo with ${SECRET}.` }),
    "packets/b.md": packet({ task_summary: "Try Redis." }),
  });
  const env = { HANDOFF_ROUTER_KEY: "made-up", OPENAI_BASE_URL: api.url };
  const run = async (...args: string[]) =>
    (await hub.cli(folder, ["recall", ...args, "--format", "json"], { env })).json;
  const named = ["--endpoint", api.url, "--model", "small"];

  expect((await run("photo")).results).toMatchObject([{ text: "Resize each photo with [secret]." }]);
  expect(api.requests).toEqual([]);

  expect(places(await run(`照片 ${SECRET}`, ...named))[0]).toBe("a packet task");
  expect(api.requests[0]).toMatchObject({ path: "/v1/embeddings", key: "Bearer made-up", model: "small" });
  const sent = api.takeTexts();
  expect(sent).toEqual([...new Set(sent)]);
  expect(sent.join()).not.toContain(SECRET);

  folder.write({ "packets/b.md": packet({ task_summary: "Try Redis again." }) });
  expect(places(await run("a store", ...named))[0]).toBe("b packet task");
  expect(api.takeTexts()).toEqual(["a store", "Try Redis again."]);

  await run("a store", ...named.with(3, "large"));
  expect(api.takeTexts()).toHaveLength(sent.length);
});

test("a constraint that its own packet withdraws is not recalled", async () => {
  const constraints = ["Support Node 18.", "Support Node 20."];
  const waives = [{ constraint: constraints[0], reason: "It is retired." }];
  const { person } = await outboxScene({ plan: { constraints, waives } });
  const { json } = await person.run("recall", "node");
  expect(json.results.map(({ text }) => text)).toEqual(["Support Node 20."]);
});
