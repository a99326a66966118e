import { describe, expect, test } from "vitest";
import { RULES } from "../../src/check/rules/rule.js";
import { light, packet } from "../support/index.js";
import { CONFIG, codes, levels, promptOf, TOKEN, verdictOn } from "./project.js";

const alone = (text: string, config = "") => verdictOn("a", { a: text, [CONFIG]: config });
const unreasoned = { ruled_out: ["Redis"] };
const warned = packet({ priority: "high" });

describe("drafts", () => {
  test("errors show as warnings, under strict too, and there is no prompt yet", () => {
    const draft = packet({ draft: true, to: "TBD", ...unreasoned });
    const result = alone(draft, "strict: true");
    expect(result).toMatchObject({ ok: true, packets: [{ draft: true }] });
    expect(levels(result)).toEqual(["warning placeholder", "warning reason-missing"]);
    expect(() => promptOf("a", { a: draft })).toThrow(/is a draft/);
  });

  test("a credential, a file that cannot be read and a misspelt `draft` are still errors", () => {
    expect(levels(alone(packet({ draft: true, body: TOKEN })))).toEqual(["error secret"]);
    expect(levels(alone(packet({ draft: true, body: "\0" })))).toEqual(["error unreadable"]);
    expect(levels(alone(packet({ drafts: true })))).toEqual(["error key-misspelt"]);
  });
});

describe("levels", () => {
  test("a warning blocks only under strict, or when the config raises it", () => {
    expect(alone(warned).ok).toBe(true);
    expect(alone(warned, "strict: true")).toMatchObject({ ok: false, findings: [{ severity: "warning" }] });
    expect(levels(alone(warned, "rules: { key-unknown: error }"))).toEqual(["error key-unknown"]);
    expect(alone(warned, "strict: true\nrules: { key-unknown: off }")).toMatchObject({
      ok: true,
      findings: [],
    });
  });

  test("an error can be lowered or turned off", () => {
    const lowered = alone(packet(unreasoned), "rules: { reason-missing: warning }");
    expect([lowered.ok, levels(lowered)]).toEqual([true, ["warning reason-missing"]]);
    expect(codes(alone(packet(unreasoned), "rules: { reason-missing: off }"))).toEqual([]);
  });

  test("no fixed rule can be lowered, and a misspelt code is not ignored", () => {
    for (const [code, { level }] of Object.entries(RULES)) {
      const lower = () => alone(packet(), `rules: { ${code}: warning }`);
      if (level === "fixed") expect(lower, code).toThrow(/cannot be lowered/);
      else expect(lower().ok, code).toBe(true);
    }
    expect(() => alone(packet(), "rules: { reason-mising: off }")).toThrow(/`reason-missing`/);
  });
});

describe("one cause gives one finding", () => {
  const three = "We looked. It was slow. We gave up.";
  test.each<[string, Record<string, unknown>]>([
    ["field-narrative", { conclusions: three }],
    ["field-narrative", { ruled_out: three }],
    ["field-empty", { conclusions: "" }],
    ["placeholder", { ruled_out: ["TODO"] }],
    ["placeholder", { task_summary: "待填" }],
    ["placeholder", { acceptance_criteria: ["<what done means>"] }],
    ["placeholder", { parent: "<id>" }],
    ["key-missing", { idempotency: null, cache_ttl: "1h" }],
    ["key-missing", { idempotency: { max_retries: 2 } }],
    ["key-invalid", { idempotency: "maybe", cache_ttl: "1h" }],
    ["key-invalid", { steps: 7, route: "dag" }],
    ["key-invalid", { format: 2, to: null }],
    ["key-misspelt", { provenance: null, provenence: "https://example.com" }],
    ["step-invalid", { route: "dag", task_type: "chain" }],
    ["reference-unknown", { parent: "gone", waives: [{ constraint: "Old rule", reason: "Lifted." }] }],
    ["markup-unclosed", { conclusions: "None.\n\n```\nlog" }],
  ])("%s for %j", (code, parts) => {
    expect(codes(alone(packet(parts)))).toEqual([code]);
  });

  test("a misspelt kind does not ask a light packet for a full one's keys", () => {
    expect(codes(alone(light({ kind: "lite" })))).toEqual(["key-invalid"]);
  });

  test("a refused loop guard is not also broken by its default", () => {
    const hop = (parent?: string, max_hops = 9) =>
      packet({ parent, loop_guard: { max_hops, max_visits: 5 } });
    expect(codes(verdictOn("d", { a: hop(), b: hop("a"), c: hop("b"), d: hop("c", 99) }))).toEqual([
      "key-invalid",
    ]);
  });
});

test("one run reports every finding, in the order of the file, each on its line", () => {
  const text = packet({ to: null, timeout: "soon", depends_on: ["gone"], to_verify: "", ...unreasoned });
  const found = alone(text).findings.map(({ code, line }) => [code, text.split("\n")[line - 1]?.trim()]);
  expect(found).toEqual([
    ["key-missing", "---"],
    ["key-invalid", "timeout: soon"],
    ["reference-unknown", "- gone"],
    ["reason-missing", "- Redis"],
    ["field-empty", "## To verify"],
  ]);
});

test("a summary is counted in code points after NFC", () => {
  for (const character of ["字", "😀", "e\u0301"]) {
    expect(codes(alone(packet({ task_summary: character.repeat(500) })))).toEqual([]);
    const [finding] = alone(packet({ task_summary: character.repeat(501) })).findings;
    expect(finding).toMatchObject({ code: "summary-too-long", message: expect.stringContaining("501") });
  }
});

test("only a source that is a path must be in the repository", () => {
  const about = (provenance: unknown) =>
    codes(verdictOn("a", { a: packet({ provenance }), "src/key.ts": "" }));
  const fine = [
    "src/key.ts:14",
    "./src/key.ts#L3",
    "src/",
    "3f9c1e7",
    "acme/app#12",
    "example.com/a",
    "a call",
  ];
  for (const source of [...fine, { branch: "fix/cache", file: "src/key.ts" }])
    expect(about(source)).toEqual([]);
  for (const source of [
    "src/gone.ts",
    "/tmp/run.log",
    "C:\\runs\\1.log",
    "../other/a.md",
    { log: "gone.log" },
  ])
    expect(about(source)).toEqual(["source-missing"]);
});
