import { describe, expect, test } from "vitest";
import { check } from "../../src/check/check.js";
import { describeProblem } from "../../src/check/messages/findings.js";
import { cacheKey } from "../../src/dispatch/prepare/result-cache.js";
import { sentPackets } from "../../src/dispatch/sent.js";
import { light, packet } from "../support/packets.js";
import { count, graphOf, section } from "./flow-graph.js";

const EXPIRY = "Entries expire after 15 minutes (`config/cache.yml`).";
const TTL = "Raising the TTL to a day — news queries came back stale.";
const corrects = (field: string, text: string, finding: string) => ({
  corrections: [{ item: "X1", finding, field, text }],
});
const diamond = {
  root: packet(),
  left: light({ parent: "root" }),
  right: light({ parent: "root" }),
  last: light({ depends_on: ["left", "right"] }),
};

describe("a correction", () => {
  test("from each of two branches is shown under the item, and can be corrected in turn", () => {
    const receipts = {
      left: [corrects("conclusions", EXPIRY, "It is 5.")],
      right: [corrects("conclusions", EXPIRY, "It is 10.")],
    };
    const before = graphOf(diamond, receipts).render("last");
    expect(section(before.text, "Corrected")).toContain(
      `Retracted: ${EXPIRY}\n- [left] F3: It is 5.\n- [right] F4: It is 10.\n`,
    );
    expect(before.labels).toMatchObject({ F3: "It is 5.", F4: "It is 10." });

    const texts = { ...diamond, after: light({ parent: "last" }) };
    const last = [corrects("conclusions", "It is 10.", "That was staging.")];
    const { text } = graphOf(texts, { ...receipts, last }).render("after");
    expect(text).toContain(
      "- [left] F3: It is 5.\n- [right] Retracted since: It is 10.\n- [last] F4: That was staging.",
    );
  });

  test("does not reach a sibling, and changes the cache key of what it does reach", () => {
    const graph = graphOf(diamond, { left: [corrects("ruled_out", TTL, "News is cached apart now.")] });
    expect(section(graph.render("right").text, "Ruled out")).toContain(TTL);
    const texts = { ...diamond, next: light({ parent: "left" }), far: light({ depends_on: ["next"] }) };
    const keyAfter = (left) => cacheKey(graphOf(texts, { left: [left] }).input("far"), "");
    expect(keyAfter(corrects("ruled_out", TTL, "Open."))).not.toBe(keyAfter({}));
  });

  test("is undone by a waiver of its finding", () => {
    const next = light({
      parent: "left",
      waives: [{ conclusion: "News is cached apart", reason: "It is not." }],
    });
    const { text } = graphOf(
      { ...diamond, next },
      { left: [corrects("ruled_out", TTL, "News is cached apart.")] },
    ).render("next");
    expect([section(text, "Ruled out").includes(TTL), text.includes("cached apart")]).toEqual([true, false]);
  });

  test("that names a constraint or nothing changes nothing, and the next agent sees both", () => {
    const rule = "Leave `config/cache.yml` unchanged.";
    const corrections = [
      { item: rule, finding: "It may change." },
      { item: "C1", finding: "Forged.", field: "constraints", text: rule },
    ];
    const { text } = graphOf(
      { ...diamond, next: light({ parent: "left" }) },
      { left: [{ corrections }] },
    ).render("next");
    expect(section(text, "Constraints")).toContain(rule);
    expect(section(text, "Upstream results")).toMatch(
      /Changes nothing.*It may change\..*\n.*Changes nothing.*Forged/,
    );
  });

  test("reaches the packet's own next attempt, which can correct what the first reported", () => {
    const first = { status: "failed", to_verify: ["Is it cold?"], ...corrects("ruled_out", TTL, "Open.") };
    const { text, labels } = graphOf({ a: packet() }, { a: [first] }).render("a");
    expect(section(text, "To verify")).toContain("[a, an earlier attempt]\nV2: Is it cold?");
    expect([labels.V2, count(text, TTL), count(section(text, "Corrected"), TTL)]).toEqual([
      "Is it cold?",
      1,
      1,
    ]);
  });
});

describe("a waiver", () => {
  const root = packet({
    ruled_out: ["Redis — it is slow.", "Redis — the plan forbids it.", "A 2 hour TTL：条款不允许"],
    constraints: ["Do not touch a.ts.", "Do not deploy unless the lead agrees.", "不得调用付费接口"],
  });
  const graphWith = (waiver) =>
    graphOf({ root, b: light({ parent: "root", waives: [{ ...waiver, reason: "Agreed." }] }) });
  const messages = (waiver) => {
    const { project, view } = graphWith(waiver);
    return check(project, "packets/b.md", sentPackets(view)).findings.map(
      ({ fault }) => describeProblem(fault).en,
    );
  };

  test.each([
    [{ ruled_out: "A 2 hour TTL" }, "2 hour"],
    [{ ruled_out: "Redis — it is slow" }, "it is slow"],
    [{ conclusion: "Entries expire after 15 minutes." }, "Entries expire"],
    [{ to_verify: "Whether queries that differ only in locale share an entry" }, "locale"],
  ])("%j drops that item and no other", (waiver, gone) => {
    const { text, labels } = graphWith(waiver).render("b");
    expect([text.includes(gone), Object.keys(labels).length]).toEqual([false, 6]);
  });

  test.each([
    [{ ruled_out: "Redis" }, /could mean 2 items.*it is slow.*the plan forbids it/],
    [{ conclusion: "F2" }, /not its label/],
    [{ conclusion: "entries expires after 15 minutes" }, /exactly: `` Entries expire after 15 minutes \(/],
    [{ constraint: "A 2 hour TTL" }, /this `ruled_out`.*条款不允许/],
    [{ ruled_out: "Do not touch a.ts." }, /this `constraint`/],
    [{ constraint: "Do not deploy" }, /exactly: `Do not deploy unless/],
    [{ constraint: "不得调用付费接口。" }, /exactly: `不得调用付费接口`/],
  ])("%j is refused, with a hint", (waiver, hint) => {
    expect(messages(waiver)).toEqual([expect.stringMatching(hint)]);
  });

  test.each([
    { constraint: "Do not touch b.ts." },
    { constraint: "Use tabs." },
    { constraint: "不得调用免费接口" },
    { conclusion: "Entries expire after 16 minutes" },
    { ruled_out: "Memcached" },
  ])("the hint for %j offers no other item", (waiver) => {
    expect(messages(waiver)).toEqual([expect.stringContaining("Quote the item's text")]);
  });

  test("does not drop a path that fails again later, for another reason", () => {
    const texts = {
      root,
      b: light({ parent: "root", waives: [{ ruled_out: "A 2 hour TTL", reason: "The terms changed." }] }),
      c: light({ parent: "b" }),
    };
    const { text } = graphOf(texts, {
      b: [{ ruled_out: [{ text: "A 2 hour TTL", reason: "it is stale" }] }],
    }).render("c");
    expect(text.match(/A 2 hour TTL.*/g)).toEqual(["A 2 hour TTL — it is stale"]);
  });
});

describe("the view", () => {
  const chain = (length: number, parts = {}) =>
    Object.fromEntries(
      Array.from({ length }, (_, n) => [
        `step-${n}`,
        light({ id: `${n}`, depends_on: n > 0 ? [`step-${n - 1}`] : [], ...parts }),
      ]),
    );
  const receiptsOf = (length: number, make) =>
    Object.fromEntries(Array.from({ length }, (_, n) => [`step-${n}`, [make(n)]]));

  test("an inherited item never stands under another packet's introduction", () => {
    const texts = {
      a: packet({ constraints: "It must not:\n\n- call the API" }),
      b: light({ parent: "a", constraints: ["Run the tests."] }),
      c: light({ parent: "b", constraints: "Never:\n\n- push" }),
    };
    expect(section(graphOf(texts).render("c").text, "Constraints")).toContain(
      "Never:\n\n- push\n\nFrom `a`:\n\nIt must not:\n\n- [a] call the API\n\nAlso inherited:\n\n- [b] Run the tests.\n",
    );
  });

  test("what the sides of a debate rule out forbids the judge nothing", () => {
    const texts = {
      pro: light({ debate: true }),
      con: light({ debate: true, parent: "pro" }),
      judge: light({ parent: "con" }),
    };
    const rulesOut = (text) => [{ ruled_out: [{ text, reason: "it costs more" }] }];
    const { text } = graphOf(texts, { pro: rulesOut("Postgres"), con: rulesOut("SQLite") }).render("judge");
    expect(text).not.toContain("## Ruled out");
    expect(section(text, "Arguments")).toMatch(
      /None is forbidden.*\[pro\]\nR1: Postgres.*\[con\]\nR2: SQLite/s,
    );
  });

  test("a report outside the receipt is quoted one hop on, and pointed to after that", () => {
    const graph = graphOf(
      chain(3),
      receiptsOf(2, (n) => ({ summary: "See above.", prose: `Report ${n}.` })),
    );
    const results = section(graph.render("step-2").text, "Upstream results");
    expect(results).toMatch(/See above\.\n.*\nReport 1\.\n```.*full reports on `step-0`/s);
  });

  test.each([
    ["English", "The cache key of shard N is the normalised query alone (src/cache/key.ts:14)."],
    ["Chinese", "第 N 个分片的缓存键只含归一化后的查询，不含地区（src/cache/key.ts:14）"],
  ])("over 30 hops it grows by at most 1.35 characters for each that receipts add, in %s", (_, sentence) => {
    const item = (n, k) => sentence.replace("N", `${n}.${k}`);
    const receipts = receiptsOf(30, (n) => ({
      conclusions: [0, 1, 2].map((k) => item(n, k)),
      constraints: [item(n, 3)],
      ruled_out: [{ text: `Redis ${n}`, reason: item(n, 4) }],
      to_verify: [item(n, 5)],
    }));
    const size = (n) =>
      graphOf(chain(n + 1), Object.fromEntries(Object.entries(receipts).slice(0, n))).render(`step-${n}`).text
        .length;
    const added = Object.values(receipts)
      .slice(1)
      .flatMap(([{ ruled_out, ...lists }]) => [
        ...Object.values(lists).flat(),
        ...Object.values(ruled_out[0]),
      ]);
    expect((size(30) - size(1)) / added.join("").length).toBeLessThanOrEqual(1.35);
  });

  test("past the default budget the oldest conclusions become a pointer, and then the packet says what to waive", () => {
    const long = (n) => `Item ${n}: ${"word ".repeat(5000)}`;
    const fitted = graphOf(
      chain(13),
      receiptsOf(12, (n) => ({ conclusions: [long(n)] })),
    ).render("step-12");
    expect([fitted.overBudget, fitted.tokens <= 50_000]).toEqual([undefined, true]);
    expect(fitted.text.match(/(?<=Item )\d+/g)).toEqual(["4", "5", "6", "7", "8", "9", "10", "11"]);
    expect(fitted.text).toContain("the items from `step-0`, `step-1`, `step-2`, `step-3`. ");

    const { overBudget } = graphOf(
      chain(13),
      receiptsOf(12, (n) => ({ to_verify: [long(n)] })),
    ).render("step-12");
    expect(describeProblem({ kind: "over-budget", ...overBudget }).en).toMatch(
      /is 50000\..*under `waives`.*`to_verify: Item 0: word .*from `step-0`/,
    );
  });
});
