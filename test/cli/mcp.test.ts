import { linkSync, readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { embeddingServer } from "../recall/endpoint-server.js";
import { fillIn } from "../support/fill.js";
import { createHub, packet, receipt } from "../support/index.js";
import { connect } from "./mcp-client.js";

test("an agent writes a bad packet, gets its findings, mends it and renders it", async () => {
  const hub = await createHub();
  const repo = hub.repo();
  const { client, call } = await connect(hub, repo);
  expect((await client.listTools()).tools.map(({ name }) => name).join(" ")).toBe(
    "template check write list render recall receive report log answer",
  );
  const { text: template } = await call("template", { from: "a", to: "b", language: "zh" });
  expect(await call("check", { content: template })).toMatchObject({ ok: false, isError: false });
  expect((await call("check", { content: fillIn(template) })).ok).toBe(true);
  expect(repo.has("packets")).toBe(false);

  expect(await call("write", { id: "quota", content: packet({ ruled_out: ["Redis"] }) })).toMatchObject({
    ok: false,
    path: "packets/quota.md",
    findings: [
      { code: "reason-missing", line: expect.any(Number), message: expect.stringContaining("Redis") },
    ],
  });
  expect(await call("render", { id: "quota" })).toMatchObject({
    isError: true,
    findings: [{ code: "reason-missing" }],
  });

  expect(await call("write", { id: "quota", content: packet() })).toMatchObject({ ok: true, findings: [] });
  expect(repo.read("packets/quota.md")).toBe(packet());
  expect((await call("list")).packets).toMatchObject([{ id: "quota", to: "codex", valid: true }]);
  expect((await call("render", { id: "quota" })).text).toBe(
    (await hub.cli(repo, ["render", "quota"])).stdout,
  );
  expect((await call("recall", { query: "proxy log" })).results).toMatchObject([
    { id: "quota", field: "ruled_out" },
  ]);
  expect(await call("recall", { like: "quota" })).toMatchObject({ ok: true, results: [] });
  expect(await call("recall", { like: "README.md" })).toMatchObject({ isError: true });
});

test("recall uses the server's endpoint, and never one that the agent names", async () => {
  const [hub, api] = [await createHub(), await embeddingServer()];
  const folder = hub.folder({ "packets/a.md": packet({ task_summary: "Resize each photo." }) });
  const { call } = await connect(hub, folder, undefined, ["--endpoint", api.url, "--model", "small"]);
  const found = await call("recall", {
    query: "照片",
    limit: 1,
    endpoint: `${api.url}/other`,
    model: "large",
  });
  expect(found.results).toMatchObject([{ text: "Resize each photo." }]);
  for (const request of api.requests)
    expect(request).toMatchObject({ path: "/v1/embeddings", model: "small" });
});

test("a client that is pinned to the 2026-07-28 revision is served too", async () => {
  const hub = await createHub();
  const { call } = await connect(hub, hub.repo(), { versionNegotiation: { mode: { pin: "2026-07-28" } } });
  expect(await call("check", { content: packet() })).toMatchObject({ ok: true, findings: [] });
});

test("it writes nothing outside the packets folder, by id or through a link", async () => {
  const hub = await createHub();
  const outside = hub.folder({ "target.md": "Mine.\n" });
  const repo = hub.repo({
    "packets/away": { symlink: outside.dir },
    "packets/soft.md": { symlink: outside.path("target.md") },
    "packets/dangling.md": { symlink: outside.path("new.md") },
  });
  const { call } = await connect(hub, repo);
  const write = (id: string) => call("write", { id, content: packet(), overwrite: true });
  for (const id of [
    "../README",
    "a/../../x",
    outside.path("x"),
    "..\\x",
    "away/x",
    "away/deep/x",
    "soft",
    "dangling",
    "_template",
    ".git/x",
    "",
  ])
    expect((await write(id)).isError, id).toBe(true);
  expect(repo.git("status", "--porcelain")).toBe("");
  expect((await call("render", { id: outside.path("target.md") })).isError).toBe(true);

  linkSync(outside.path("target.md"), repo.path("packets/hard.md"));
  expect((await write("hard")).ok).toBe(true);
  repo.write({ packets: { symlink: outside.dir } });
  expect((await write("x")).isError).toBe(true);
  expect([readdirSync(outside.dir), outside.read("target.md")]).toEqual([["target.md"], "Mine.\n"]);
});

test("it replaces another's packet only when told to, and never writes a credential", async () => {
  const hub = await createHub();
  const repo = hub.repo({ "packets/old/quota.md": packet() });
  const { call } = await connect(hub, repo);
  const content = packet({ to: "claude" });
  expect((await call("write", { id: "Quota", content })).error.code).toBe("id-duplicate");
  const token = hub.github.tokens.personal;
  const leak = await call("write", { id: "leak", content: packet({ body: `Use ${token}.` }) });
  expect(leak.isError).toBe(true);
  expect(JSON.stringify(leak)).not.toContain(token);
  expect(repo.git("status", "--porcelain")).toBe("");

  expect((await call("write", { id: "Quota", content, overwrite: true })).path).toBe("packets/old/quota.md");
  expect(repo.read("packets/old/quota.md")).toBe(content);

  const edited = `${content}\nA person added this.\n`;
  repo.write({ "packets/old/quota.md": edited });
  expect((await call("write", { id: "Quota", content })).error.message).toContain("edited since");
  expect(repo.read("packets/old/quota.md")).toBe(edited);
});

test("report stores a receipt, and leaves what it unblocks to the next dispatch", async () => {
  const hub = await createHub();
  hub.commit({
    ".github/handoff.yml": "default_target: outbox\n",
    "packets/first.md": packet({ id: "first" }),
    "packets/second.md": packet({ id: "second", depends_on: ["first"] }),
  });
  const repo = hub.clone();
  await hub.cli(repo, ["dispatch"]);
  const { call } = await connect(hub, repo);
  const { lease, prompt } = await call("receive", { id: "first" });
  expect(prompt).toContain("Do not call the paid search API");
  expect((await call("receive", { id: "first" })).isError).toBe(true);

  const refused = await call("report", { id: "first", lease, receipt: receipt({ criteria: [] }) });
  expect(refused).toMatchObject({ isError: true, error: { message: expect.stringContaining("A1") } });
  expect(await call("report", { id: "first", lease, receipt: JSON.parse(receipt()) })).toMatchObject({
    ok: true,
    state: "done",
  });
  expect((await hub.cli(hub.clone(), ["status", "--format", "json"])).json.packets).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: "first", state: "done" }),
      expect.objectContaining({ id: "second", state: "ready" }),
    ]),
  );
});

test("an agent reads a question in the log and answers it, which sends nothing by itself", async () => {
  const hub = await createHub();
  hub.commit({
    ".github/handoff.yml": "default_target: outbox\n",
    "packets/first.md": packet({ id: "first" }),
  });
  const repo = hub.clone();
  await hub.cli(repo, ["dispatch"]);
  const { call } = await connect(hub, repo);
  const { lease } = await call("receive", { id: "first" });
  expect(await call("answer", { id: "first", text: "March." })).toMatchObject({
    isError: true,
    error: { code: "not-blocked" },
  });
  await call("report", { id: "first", lease, receipt: { status: "blocked", summary: "Which month?" } });
  expect(await call("answer", { id: "FIRST", text: "March." })).toMatchObject({ ok: true, id: "first" });
  expect((await call("log", { id: "first" })).attempts).toMatchObject([
    { receipt: { summary: "Which month?" } },
  ]);

  const second = await hub.cli(repo, ["answer", "first", "Of this year."]);
  expect(second.stdout).toMatch(/^Stored the answer to `first`.\nSent `first`/);
  expect((await call("receive", { id: "first" })).prompt).toMatch(
    /Which month\?[^#]*March\.[^#]*Of this year\./,
  );
});
