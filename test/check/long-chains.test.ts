import { expect, test } from "vitest";
import { check, findBlockingAncestor } from "../../src/check/check.js";
import { createReader, Project } from "../../src/check/project.js";
import { defaultConfig } from "../../src/config/schema.js";
import type { PacketStatus } from "../../src/dispatch/status.js";
import { LedgerView } from "../../src/ledger/view.js";
import { overlay } from "../../src/packet/tree.js";
import { graphNodes } from "../../src/views/graph-nodes.js";
import { light } from "../support/index.js";

class CountingProject extends Project {
  lookups = 0;

  override findPaths(id: string) {
    this.lookups++;
    return super.findPaths(id);
  }
}

/** Checks every packet of a chain, as dispatch does. */
function checkChain(length: number, parts: (index: number) => object) {
  const files = Array.from({ length }, (_, index): [string, Buffer] => [
    `packets/p${index}.md`,
    Buffer.from(
      light({ to: `agent-${index % 7}`, parent: index > 0 ? `p${index - 1}` : null, ...parts(index) }),
    ),
  ]);
  const project = new CountingProject(overlay(new Map(files)), defaultConfig());
  const verdicts = files.map(([path]) => check(project, path));
  const held = verdicts.filter(({ packet }) => packet && findBlockingAncestor(project, packet));
  return { verdicts, held, lookups: project.lookups };
}

test("a sound chain costs a few look-ups a packet, however long it is", () => {
  const { verdicts, held, lookups } = checkChain(200, (index) => ({
    constraints: [`Keep rule ${index}.`],
    waives:
      index === 0
        ? null
        : [
            { loop_guard: "reset", reason: "One more round." },
            { constraint: `Keep rule ${index - 1}.`, reason: "It is replaced." },
          ],
  }));
  expect([verdicts.filter(({ valid }) => !valid), held]).toEqual([[], []]);
  expect(lookups).toBeLessThan(200 * 15);
});

test("so does one that is far past its limit, and a finding prints only its latest hops", () => {
  const { verdicts, held, lookups } = checkChain(200, () => ({ budget_tokens: 100_000, loop_guard: 5 }));
  expect([verdicts.filter(({ valid }) => valid).length, held.length]).toEqual([5, 194]);
  expect(verdicts.at(-1)?.findings.map(({ fault }) => fault)).toMatchObject([
    {
      kind: "loop-guard/hops",
      count: 200,
      limit: 5,
      setBy: "p0",
      chain: { length: 12, 11: { id: "p199" } },
    },
  ]);
  expect(lookups).toBeLessThan(200 * 15);
});

test("the graph parses only those settled packets that name another", () => {
  const texts = { a: light(), b: light({ parent: "a" }), c: light(), d: light({ depends_on: ["b", "c"] }) };
  const files = new Map(Object.entries(texts).map(([id, text]) => [`packets/${id}.md`, Buffer.from(text)]));
  const parsed: string[] = [];
  const project = new Project(overlay(files), defaultConfig(), {
    read: (path, bytes) => {
      parsed.push(path);
      return createReader(defaultConfig())(path, bytes);
    },
  });
  const statuses = Object.keys(texts).map(
    (id): PacketStatus => ({
      id,
      path: `packets/${id}.md`,
      to: "codex",
      state: "done",
      attempt: 1,
      waits: [],
    }),
  );
  const nodes = graphNodes(statuses, project, LedgerView.absent());
  expect(nodes.map(({ parent, depends_on }) => parent ?? depends_on)).toEqual([[], "a", [], ["b", "c"]]);
  expect(parsed).toEqual(["packets/b.md", "packets/d.md"]);
});
