import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/server/validators/ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { examples, TOKEN } from "../check/project.js";
import { createHub, light, packet, receipt } from "../support/index.js";

const AS_JSON = ["--format", "json"];

describe("show", () => {
  test("gives the packet as understood, with defaults filled in and shorthands expanded", async () => {
    const hub = await createHub();
    const folder = hub.folder(examples);
    const { code, json } = await hub.cli(folder, ["show", "缓存配额", ...AS_JSON]);
    expect(code).toBe(0);
    expect(json).toMatchObject({
      id: "缓存配额",
      from: "研究员",
      provenance: ["https://example.com/runs/4812"],
      history_strategy: "summary+pointer",
      idempotency: { idempotent: false, max_retries: 0 },
      loop_guard: { max_hops: 4, max_visits: 3 },
      constraints: [
        { text: ">=3 独立源", line: 16 },
        { text: "不得触碰 `config/cache.yml`", line: 16 },
      ],
      ruled_out: [{ text: "统计代理日志：只抽样十分之一", reason: "只抽样十分之一", line: 18 }],
    });
    expect(json).toMatchObject(parse((await hub.cli(folder, ["show", "packets/缓存配额.md"])).stdout));
  });

  test("shows an invalid packet with its findings, and fails", async () => {
    const hub = await createHub();
    const folder = hub.folder({ "packets/a.md": light({ to: null }), "packets/b.md": "Prose." });
    const show = (id: string) => hub.cli(folder, ["show", id, ...AS_JSON]);
    expect(await show("a")).toMatchObject({
      code: 1,
      json: { from: "reviewer", findings: [{ code: "key-missing" }] },
    });
    expect(await show("b")).toMatchObject({
      code: 1,
      json: { findings: [{ code: "front-matter-missing" }] },
    });
    expect(await show("c")).toMatchObject({ code: 2, json: { ok: false } });
  });
});

describe("render", () => {
  test("prints only the prompt, the same from any folder, locale or time zone", async () => {
    const hub = await createHub();
    const repo = hub.repo(examples);
    const first = await hub.cli(repo, ["render", "monthly-revenue"]);
    expect(first).toMatchObject({
      code: 0,
      stderr: "",
      stdout: expect.stringMatching(/^# Handoff: monthly-revenue\n/),
    });
    expect(first.stdout).toContain(`packets/monthly-revenue.md@${repo.git("rev-parse", "HEAD")}`);
    const env = { LANG: "zh_CN.UTF-8", TZ: "Asia/Shanghai" };
    const second = await hub.cli(repo.path("packets"), ["render", "monthly-revenue.md", ...AS_JSON], { env });
    expect(second.json).toMatchObject({ ok: true, prompt: first.stdout, shrunk: [] });

    const path = "packets/monthly-revenue.md";
    repo.write({ [path]: `${repo.read(path)}\n` });
    expect((await hub.cli(repo, ["render", path])).stdout).toContain(`${path}@working-tree`);
  });

  test("gives an invalid packet's findings and no prompt", async () => {
    const hub = await createHub();
    const result = await hub.cli(hub.folder({ "packets/a.md": packet({ ruled_out: ["Redis"] }) }), [
      "render",
      "a",
    ]);
    expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringContaining("reason-missing") });
  });

  test("a sent packet stays valid when its file changes, but no prompt lacks the file or repeats a credential", async () => {
    const hub = await createHub();
    const repo = hub.repo({
      "packets/a.md": packet({ include_contents: "log.txt", provenance: "log.txt" }),
      "log.txt": "ok",
    });
    expect((await hub.cli(repo, ["dispatch", ...AS_JSON])).json.dispatched).toEqual(["a"]);
    for (const [content, code] of [
      [null, "artifact-missing"],
      [TOKEN, "secret"],
    ] as const) {
      repo.write({ "log.txt": content });
      expect((await hub.cli(repo, ["check", "--strict"])).code).toBe(0);
      expect(await hub.cli(repo, ["render", "a"])).toMatchObject({
        code: 1,
        stdout: "",
        stderr: expect.stringContaining(code),
      });
    }
  });
});

describe("schema", () => {
  const accepts = (schema: object, value: unknown): boolean =>
    new AjvJsonSchemaValidator().getValidator(schema)(value).valid;
  const printed = async (name: string) => {
    const hub = await createHub();
    return (await hub.cli(hub.folder(), ["schema", name])).json;
  };

  test("the packet's accepts the examples, and refuses wrong values", async () => {
    const schema = await printed("packet");
    for (const text of Object.values(examples))
      expect(accepts(schema, parse(text.split("---\n")[1] ?? ""))).toBe(true);
    for (const wrong of [
      { to: undefined },
      { route: "graph" },
      { loop_guard: 51 },
      { timeout: "soon" },
      { steps: [{ id: "a" }] },
    ])
      expect(accepts(schema, { from: "a", to: "b", ...wrong })).toBe(false);
    expect(schema.required).toEqual(["from", "to"]);
    expect(schema.properties).toMatchObject({
      task_summary: { maxLength: 500 },
      route: { default: "auto" },
      loop_guard: { anyOf: [{ properties: { max_visits: { maximum: 50 } } }, { minimum: 1 }] },
    });
  });

  test("the config's accepts a full config, and refuses wrong keys and values", async () => {
    const schema = await printed("config");
    const config = {
      packets: "packets",
      language: "auto",
      rules: { "conclusion-count": "off" },
      aliases: { constraints: ["红线"] },
      labels: { ready: "go" },
      agents: {
        codex: { models: ["small", "large"], max_running: 4, timeout: "2h" },
        local: { target: "command", command: ["claude", "-p"] },
      },
    };
    expect([{}, config].map((each) => accepts(schema, each))).toEqual([true, true]);
    for (const wrong of [{ strct: true }, { max_per_run: 0 }, { agents: { a: { target: "mail" } } }])
      expect(accepts(schema, wrong)).toBe(false);
  });

  test("the receipt's accepts receipts, and suits strict structured output", async () => {
    const schema = await printed("receipt");
    const accepted = (parts: Record<string, unknown>): boolean => accepts(schema, JSON.parse(receipt(parts)));
    expect([{}, { pull_request: 7, ruled_out: [{ text: "a", reason: "b" }] }].map(accepted)).toEqual([
      true,
      true,
    ]);
    expect([{ status: "ok" }, { summary: undefined }, { extra: 1 }].map(accepted)).toEqual([
      false,
      false,
      false,
    ]);

    type Node = { type: unknown; properties?: Record<string, Node>; items?: Node };
    const visit = (node: Node): void => {
      const plain = [
        "type",
        "properties",
        "required",
        "additionalProperties",
        "items",
        "enum",
        "description",
      ];
      expect(plain).toEqual(expect.arrayContaining(Object.keys(node)));
      expect(node.type).toBeDefined();
      if (node.type === "object")
        expect(node).toMatchObject({
          additionalProperties: false,
          required: Object.keys(node.properties ?? {}),
        });
      for (const child of [...Object.values(node.properties ?? {}), ...(node.items ? [node.items] : [])])
        visit(child);
    };
    expect(schema.type).toBe("object");
    visit(schema);
  });
});

test("the library parses, checks and renders with no node_modules in reach", async () => {
  const hub = await createHub();
  const script = `
    import { check, parse, render } from ${JSON.stringify(pathToFileURL(join(hub.product, "dist/index.js")))};
    const [parent, child, bad] = ${JSON.stringify([packet(), light({ parent: "a", history: ["a: Over to you."] }), light({ to: null })])};
    const options = { path: "packets/b.md", files: { "packets/a.md": parent }, commit: "abc1234" };
    let refusal;
    try { render(bad, { language: "zh" }); } catch (error) { refusal = error.message; }
    console.log(JSON.stringify({
      parsed: parse(Buffer.from(child)), alone: check(child), among: check(child, options),
      prompt: render(child, options), refusal,
    }));`;
  const folder = hub.folder({ "use.mjs": script });
  const { stdout, stderr } = await hub.processes.start(process.execPath, ["use.mjs"], {
    cwd: folder.dir,
    env: {},
  });
  expect(stderr).toBe("");
  expect(JSON.parse(stdout)).toMatchObject({
    parsed: { packet: { to: "codex", parent: "a" }, findings: [] },
    alone: { ok: false, findings: [{ code: "reference-unknown" }] },
    among: { ok: true, packets: [{ id: "b" }] },
    prompt: expect.stringMatching(/- \[a\] .*packets\/b\.md@abc1234/s),
    refusal: expect.stringContaining("缺少必填项"),
  });
});
