import { describe, expect, test } from "vitest";
import { Cycles } from "../../src/check/cycles.js";
import { createHub, light, packet } from "../support/index.js";
import { codes, promptOf, type Texts, verdictOn } from "./project.js";

const JSON_CHECK = ["check", "--format", "json"];

describe("ids", () => {
  test("every Markdown file at any depth is a packet, unless its name sets it aside", async () => {
    const hub = await createHub();
    const aside = [
      "README.md",
      "old/readme.zh.md",
      "_template.md",
      ".hidden.md",
      "_drafts/x.md",
      "notes.txt",
    ];
    const folder = hub.folder({
      ...Object.fromEntries(aside.map((name) => [`packets/${name}`, "Not a packet."])),
      "packets/a.MARKDOWN": light(),
      "packets/2026/q4/v1.2.Md": light(),
      "packets/缓存.md": light({ depends_on: ["A", "v1.2"] }),
    });
    const { code, json } = await hub.cli(folder, JSON_CHECK);
    expect([code, json.findings]).toEqual([0, []]);
    expect(json.packets.map(({ id }: { id: string }) => id)).toEqual(["v1.2", "a", "缓存"]);
  });

  test("a link is an error, whether to a file, to a folder or to nothing", async () => {
    const hub = await createHub();
    const folder = hub.folder({
      "elsewhere/real.md": light(),
      "packets/file.md": { symlink: "../elsewhere/real.md" },
      "packets/folder": { symlink: "../elsewhere" },
      "packets/nothing.md": { symlink: "gone.md" },
    });
    const { code, json } = await hub.cli(folder, JSON_CHECK);
    expect([code, codes(json)]).toEqual([1, ["unreadable", "unreadable", "unreadable"]]);
  });

  test.each([
    ["packets/caf\u00e9.md", "packets/old/cafe\u0301.md"],
    ["packets/Plan.md", "packets/old/plan.markdown"],
    ["packets/straße.md", "packets/STRASSE.md"],
  ])("%s and %s are one id, and each names the other", (one, other) => {
    const files = { [one]: light(), [other]: light() };
    for (const [path, twin] of [
      [one, other],
      [other, one],
    ] as const) {
      expect(verdictOn(path, files).findings).toMatchObject([
        { code: "id-duplicate", message: expect.stringContaining(twin) },
      ]);
    }
  });

  test("references and `id` compare in the same way", () => {
    const b = light({ parent: "CAF\u00c9", depends_on: "cafe\u0301", front: { id: "B" } });
    expect(codes(verdictOn("b", { b, "packets/old/cafe\u0301.md": light() }))).toEqual([]);
  });
});

describe("references", () => {
  test("an unknown one suggests the id that was meant, and a file set aside has none", () => {
    const files = { a: light({ depends_on: ["export.md", "exprot", "_x"] }), export: light(), _x: light() };
    const { findings } = verdictOn("a", files);
    expect(codes({ findings })).toEqual(Array(3).fill("reference-unknown"));
    expect(findings.map(({ message }) => message.includes("Write `export`"))).toEqual([true, true, false]);
  });

  test.each(["depends_on", "parent"])("a cycle of %s is printed by its members, and by no other", (key) => {
    const to = (id: string) => light({ [key]: id });
    const files = { a: to("B"), b: to("c"), c: to("a"), tail: to("a"), self: to("self") };
    const cycle = (text: string) => [{ code: "dependency-cycle", message: expect.stringContaining(text) }];
    expect(verdictOn("a", files).findings).toMatchObject(cycle("a → b → c → a"));
    expect(verdictOn("c", files).findings).toMatchObject(cycle("c → a → b → c"));
    expect(verdictOn("self", files).findings).toMatchObject(cycle("self → self"));
    expect(codes(verdictOn("tail", files))).toEqual([]);
  });

  test("a diamond is no cycle, nor is waiting for one's parent", () => {
    const on = (...depends_on: string[]) => light({ depends_on, parent: "a" });
    expect(codes(verdictOn("d", { a: light(), b: on("a"), c: on("a"), d: on("b", "c") }))).toEqual([]);
  });

  test("a cycle of steps is reported once, and a repeated step by its id", () => {
    const step = (id: string, ...depends_on: string[]) => ({ id, do: "Work.", depends_on });
    const about = (...steps: object[]) => verdictOn("a", { a: packet({ steps }) }).findings;
    expect(about(step("x", "y"), step("y", "x"), step("z", "x"))).toMatchObject([
      { code: "dependency-cycle", message: expect.stringContaining("x → y → x") },
    ]);
    expect(about(step("x"), step("x"))).toMatchObject([{ code: "step-invalid" }]);
  });

  test("a walk of 100,000 links overflows no stack, and visits each only a few times", () => {
    let visits = 0;
    const cycles = new Cycles((node) => {
      visits++;
      return Number(node) < 100_000 ? [String(Number(node) + 1)] : [];
    });
    expect(Array.from({ length: 100_000 }, (_, n) => cycles.through(String(n))).some(Boolean)).toBe(false);
    expect(visits).toBeLessThan(300_000);
  });

  test("a long chain of dependencies passes, and a long cycle is printed in part", () => {
    const length = 500;
    const files: Texts = {};
    const text = light({ depends_on: "NEXT" });
    for (let n = 0; n < length; n++) files[`p${n}`] = text.replace("NEXT", `p${n + 1}`);
    expect(codes(verdictOn("p0", { ...files, [`p${length}`]: light() }))).toEqual([]);
    const [finding] = verdictOn("p0", { ...files, [`p${length}`]: light({ depends_on: "p0" }) }).findings;
    expect(finding?.code).toBe("dependency-cycle");
    expect(finding?.message.length).toBeLessThan(1000);
  });
});

describe("the loop guard", () => {
  /** h1, h2… passing work along `agents`. */
  const chain = (agents: string, parts: (hop: number) => object = () => ({})): Texts =>
    Object.fromEntries(
      [...agents.slice(1)].map((to, index) => [
        `h${index + 1}`,
        packet({
          from: agents[index],
          to,
          parent: index ? `h${index}` : null,
          loop_guard: 50,
          ...parts(index + 1),
        }),
      ]),
    );
  const refused = (files: Texts): string[] => Object.keys(files).filter((id) => !verdictOn(id, files).ok);
  const printed = (agents: string): string =>
    [...agents.slice(1)].map((to, index) => `\`h${index + 1} (${agents[index]} → ${to})\``).join(" → ");

  test("two rounds of review pass", () => {
    expect(refused(chain("ABABAB", () => ({ loop_guard: 5 })))).toEqual([]);
  });

  test.each([
    ["ABABABAB", "h7"],
    ["ABCABCABCAB", "h10"],
    ["ABBAABBAABbAB", "h12"],
  ])("%s is stopped at %s, with the chain printed", (agents, last) => {
    const files = chain(agents);
    expect(refused(files)).toEqual([last]);
    expect(verdictOn(last, files).findings).toMatchObject([
      { code: "loop-guard", message: expect.stringContaining(printed(agents)) },
    ]);
    expect(() => promptOf(last, files)).toThrow(/loop-guard/);
  });

  const unstated = {
    kind: "light",
    loop_guard: null,
    acceptance_criteria: null,
    conclusions: null,
    ruled_out: null,
    to_verify: null,
  };

  test("by default, twenty packets in a row to one agent pass, and two agents going round are stopped", () => {
    expect(refused(chain(`A${"B".repeat(21)}`, () => unstated))).toEqual(["h21"]);
    expect(refused(chain("ABABABAB", () => unstated))).toEqual(["h7"]);
  });

  test("a default never tightens what an ancestor wrote", () => {
    const agents = "AB".repeat(12);
    const under = (child: object) => (hop: number) =>
      hop === 1 ? { loop_guard: { max_hops: 30, max_visits: 15 } } : child;
    for (const child of [unstated, { loop_guard: null }, { loop_guard: 30 }])
      expect(refused(chain(agents, under(child)))).toEqual([]);
    expect(refused(chain(agents, under({ loop_guard: { max_hops: 30, max_visits: 3 } })))[0]).toBe("h7");
  });

  test("a child can tighten its ancestors' limits, and cannot loosen them", () => {
    const raised = chain("ABCD", (hop) => ({ loop_guard: hop === 1 ? 2 : 50 }));
    expect(refused(raised)).toEqual(["h3"]);
    expect(verdictOn("h3", raised).findings[0]?.message).toContain(
      `\`h1\` set \`max_hops\` to 2: ${printed("ABCD")}`,
    );
    const visits = (hop: number) => ({ loop_guard: { max_hops: 9, max_visits: hop === 1 ? 1 : 9 } });
    expect(refused(chain("ABAB", visits))).toEqual(["h3"]);
    expect(refused(chain("ABCDE", (hop) => (hop === 2 ? { loop_guard: 3 } : {})))).toEqual(["h4"]);
  });

  test("a reset restarts the counts, and keeps the limits", () => {
    const reset = { waives: [{ loop_guard: "reset", reason: "Agreed." }] };
    const files = chain("ABCDEF", (hop) => (hop === 1 ? { loop_guard: 2 } : hop === 3 ? reset : {}));
    expect(codes(verdictOn("h3", files))).toEqual(["loop-guard-waived"]);
    expect(refused(files)).toEqual(["h5"]);
    const unexplained = { ...files, h3: packet({ parent: "h2", waives: [{ loop_guard: "reset" }] }) };
    expect(codes(verdictOn("h3", unexplained))).toEqual(["waiver-invalid"]);
  });

  test("one waiver does not drop the same words under two subheadings", () => {
    const root = packet({ constraints: "### Staging\n- Read only\n### Production\n- Read only" });
    const waiver = { constraint: "Read only", reason: "Agreed." };
    const findingsWith = (...waives: (typeof waiver)[]) =>
      codes(verdictOn("child", { root, child: packet({ parent: "root", waives }) }));
    expect(findingsWith(waiver)).toEqual(["waiver-invalid"]);
    expect(findingsWith(waiver, waiver)).toEqual([]);
  });

  test("a chain of 1,000 parents gives one finding of a readable size", () => {
    const files: Texts = { h0: light() };
    for (let n = 1; n <= 1000; n++) files[`h${n}`] = light({ parent: `h${n - 1}` });
    const { findings } = verdictOn("h1000", files);
    expect(findings).toMatchObject([{ code: "loop-guard", message: expect.stringContaining("hop 1001") }]);
    expect(findings[0]?.message.length).toBeLessThan(3000);
  });
});
