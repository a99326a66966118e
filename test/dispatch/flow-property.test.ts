import fc from "fast-check";
import { expect, test } from "vitest";
import type { Prompt } from "../../src/prompt/prompt.js";
import { packet } from "../support/packets.js";
import { count, graphOf, section } from "./flow-graph.js";

const pick = fc.option(fc.nat(), { freq: 2 });
const hop = fc.record({
  /** How far back each link goes. */
  parent: fc.option(fc.constantFrom(1, 1, 2, 3), { freq: 3 }),
  needs: fc.uniqueArray(fc.integer({ min: 1, max: 4 }), { maxLength: 2 }),
  /** Few texts, so that hops repeat each other. */
  writes: fc.uniqueArray(fc.nat(11), { maxLength: 2 }),
  learns: fc.array(fc.uniqueArray(fc.nat(15), { maxLength: 2 }), { minLength: 1, maxLength: 2 }),
  waivesConstraint: pick,
  waivesItem: pick,
  waivesSection: pick,
  /** Few texts again, under a title that every packet uses. */
  rules: fc.option(fc.nat(5), { freq: 2 }),
  corrects: fc.array(fc.nat(5), { maxLength: 2 }),
  talk: fc.nat(150),
});

const TITLES = { conclusions: "Conclusions", ruled_out: "Ruled out", to_verify: "To verify" };
const KEYS = { conclusions: "conclusion", ruled_out: "ruled_out", to_verify: "to_verify" };
const choose = (all, index) => (index === null || all.length === 0 ? [] : [all[index % all.length]]);

/** For each way from an item's origin to a node, whether the item is waived on it. */
function waysTo(node, item): boolean[] {
  const above = node.id === item.origin ? [false] : node.links.flatMap((link) => waysTo(link, item));
  return above.map((isWaived) => isWaived || node.waived.includes(item.name));
}

/** The files and receipts of a graph, and what must reach its last packet, worked out by following every way. */
function build(hops, budget: number | null) {
  const [texts, receipts, nodes] = [{}, {}, []];
  for (const [n, each] of hops.entries()) {
    const [id, isLast] = [`h${n}`, n === hops.length - 1];
    const parent = each.parent === null ? undefined : nodes[n - each.parent];
    const needs = each.needs.flatMap((back) => nodes[n - back] ?? []);
    const links = [...needs, ...(parent ? [parent] : [])];
    const attempts = isLast ? [] : each.learns.map((all) => all.map((k) => `Learned <${k}> \`\`\` __x__`));
    const inherited = parent?.binding ?? [];
    const writes = each.writes
      .map((k) => `Written <${k}> >=3`)
      .filter((text) => !parent?.everWritten.includes(text));
    const upstream = [...new Set(links.flatMap((link) => [link, ...link.upstream]))];
    const line = [...(parent?.line ?? []), id];
    const item = (field, word, rest) => ({
      field,
      origin: id,
      name: `${word} <${id}>`,
      text: `${word} <${id}>${rest}`,
    });
    const written = [
      item("conclusions", "Fact", " (`a.ts`)."),
      item("ruled_out", "Avoided", " — it is slow."),
      item("to_verify", "Doubt", "?"),
    ];
    const reported = [
      item("conclusions", "Found", `, ${"talk ".repeat(each.talk)}over`),
      item("ruled_out", "Tried", " — it failed"),
      item("to_verify", "Unsure", "."),
    ];
    const arriving = upstream
      .flatMap(({ items }) => items)
      .filter(({ name, origin }) => !name.startsWith("Avoided") || line.includes(origin));
    const lifted = choose(
      [...inherited, ...writes, ...upstream.flatMap(({ learns }) => learns), ...attempts.flat()],
      each.waivesConstraint,
    );
    const dropped = choose(arriving, each.waivesItem);
    const unwaived = choose(parent?.sections ?? [], each.waivesSection);
    const rules = each.rules === null ? [] : [{ id, text: `It must not:\n\n- touch <${each.rules}>` }];
    const node = {
      sections: [...(parent?.sections ?? []).filter((each) => !unwaived.includes(each)), ...rules],
      id,
      links,
      upstream,
      line,
      arriving,
      items: isLast ? written : [...written, ...reported],
      learns: attempts.flat(),
      waived: [...(parent?.waived ?? []), ...lifted, ...dropped.map(({ name }) => name)],
      everWritten: [...(parent?.everWritten ?? []), ...writes],
      binding: [...inherited, ...writes].filter((text) => !lifted.includes(text)),
    };
    const visible = [...arriving, ...written].filter((each) => waysTo(node, each).includes(false));
    const corrections = (isLast ? [] : each.corrects).flatMap((k, index) =>
      choose(visible, k).map((target) => ({ target, finding: `Finding <${id}.${index}>` })),
    );
    nodes.push(Object.assign(node, { corrections }));
    texts[id] = packet({
      to: `agent${n}`,
      parent: parent?.id,
      depends_on: needs.map((need) => need.id),
      loop_guard: 11,
      budget_tokens: isLast ? budget : null,
      waives: [
        ...lifted.map((constraint) => ({ constraint, reason: "It was lifted." })),
        ...dropped.map(({ field, name }) => ({ [KEYS[field]]: name, reason: "It changed." })),
        ...unwaived.map((each) => ({ section: `${each.id}#Backfill`, reason: "It is retired." })),
      ],
      body: [
        ...rules.map(({ text }) => `## Backfill\n\n${text}`),
        `## Layout of ${id}\n\nPlain <${id}>.`,
      ].join("\n\n"),
      constraints: writes.length > 0 ? writes : "None.",
      ...Object.fromEntries(written.map(({ field, text }) => [field, [text]])),
    });
    if (isLast) continue;
    receipts[id] = attempts.map((constraints, index) => ({
      status: index === attempts.length - 1 ? "done" : "failed",
      conclusions: [reported[0].text],
      constraints,
      ruled_out: [{ text: reported[1].name, reason: "it failed" }],
      to_verify: [reported[2].text],
      corrections: corrections
        .filter(() => index === attempts.length - 1)
        .map(({ target: { field, text }, finding }) => ({ item: "X1", finding, field, text })),
    }));
  }
  const passOn = (node, own) =>
    [...own, ...node.links.flatMap((link) => passOn(link, link.learns))].filter(
      (text) => !node.waived.includes(text),
    );
  const last = nodes.at(-1);
  return { texts, receipts, nodes, last, learned: new Set(passOn(last, [])) };
}

function checkConstraints(text: string, { nodes, last, learned }): void {
  const [reviewed = "", quoted = ""] = section(text, "Constraints").split("nobody has reviewed");
  for (const item of [...last.binding, ...learned]) expect(count(text, item), item).toBe(1);
  for (const item of learned) expect(quoted).toContain(`- ${item}\n`);
  for (const node of nodes) {
    for (const item of node.everWritten)
      expect(reviewed.includes(item), item).toBe(last.binding.includes(item));
    for (const item of node.learns) expect(text.includes(item), item).toBe(learned.has(item));
  }
}

function checkSections(text: string, last): void {
  for (let k = 0; k <= 5; k++) {
    const rule = `It must not:\n\n- touch <${k}>`;
    expect(count(text, rule), rule).toBe(Number(last.sections.some((each) => each.text === rule)));
  }
  for (const id of last.line.slice(0, -1)) {
    expect(text).not.toContain(`Plain <${id}>`);
    expect(section(text, "Sources")).toContain(`packets/${id}.md`);
  }
}

/** Checks where one item is, and says which case it was. */
function checkItem({ text, labels }: Prompt, last, item): string {
  const ways = waysTo(last, item);
  const corrections = last.upstream
    .flatMap((node) => node.corrections.map((each) => ({ ...each, origin: node.id, name: item.name })))
    .filter((each) => each.target === item && waysTo(last, each).includes(false));
  const [own, corrected] = [section(text, TITLES[item.field]), section(text, "Corrected")];
  if (!ways.includes(false)) {
    expect(text).not.toContain(item.name);
    return "waived";
  }
  if (corrections.length === 0 && !ways.includes(true)) {
    if (item.field === "conclusions" && !own.includes(item.name)) {
      expect(own).toMatch(new RegExp(`Left out to fit.*\`${item.origin}\``));
      return "pointedTo";
    }
    expect([count(text, item.name), count(own, item.text)], item.name).toEqual([1, 1]);
    expect(Object.values(labels)).toContain(item.text);
    return "standing";
  }
  expect(count(text, item.name), item.name).toBe(count(corrected, item.name));
  expect(Object.values(labels)).not.toContain(item.text);
  if (!corrected.includes("Left out to fit")) {
    for (const once of [item.text, ...corrections.map(({ finding }) => finding)])
      expect(count(corrected, once), once).toBe(1);
  }
  return corrections.length > 1 ? "disputed" : corrections.length > 0 ? "corrected" : "waivedOnOneBranch";
}

test("over any graph and budget, all that stands is in the last prompt once, and all that was corrected is marked", () => {
  const seen = {
    ...{ whole: 0, shrunk: 0, refused: 0, waivedLearned: 0, inheritedSection: 0, far: 0, longest: 0 },
    ...{ standing: 0, pointedTo: 0, waived: 0, waivedOnOneBranch: 0, corrected: 0, disputed: 0 },
  };
  const graphs = fc.array(hop, { minLength: 2, maxLength: 11, size: "max" });
  fc.assert(
    fc.property(graphs, fc.option(fc.integer({ min: 1, max: 3000 })), (hops, budget) => {
      const graph = build(hops, budget);
      const { texts, receipts, last, learned } = graph;
      let prompt: Prompt | undefined;
      try {
        prompt = graphOf(texts, receipts).render(last.id);
      } catch (error) {
        expect(error.verdict.findings.filter(({ blocks }) => blocks)).toMatchObject([
          { code: "over-budget" },
        ]);
      }
      if (!prompt || prompt.overBudget) return void seen.refused++;
      expect(prompt.tokens).toBeLessThanOrEqual(budget ?? Infinity);

      checkConstraints(prompt.text, graph);
      checkSections(prompt.text, last);
      seen.inheritedSection += Number(prompt.text.includes("## Inherited sections"));
      for (const item of [...last.arriving, ...last.items]) seen[checkItem(prompt, last, item)]++;
      seen[prompt.shrunk.length > 0 ? "shrunk" : "whole"]++;
      seen.waivedLearned += Number(
        last.upstream.some(({ learns }) => learns.some((item) => !learned.has(item))),
      );
      seen.far += Number(last.upstream.length > 5);
      seen.longest += Number(hops.length === 11);
    }),
    { seed: 20_261_226, numRuns: 200, endOnFailure: true },
  );
  for (const [outcome, times] of Object.entries(seen)) expect(times, outcome).toBeGreaterThan(5);
});
