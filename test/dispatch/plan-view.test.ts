import { expect, test } from "vitest";
import { dispatch, planInput, status } from "../../src/dispatch/dispatch.js";
import { allStatuses } from "../../src/dispatch/plan.js";
import { readBoard } from "../../src/views/board-rows.js";
import { mergedBlocks } from "../../src/views/comment.js";
import { mermaid } from "../../src/views/graph.js";
import { planText } from "../../src/views/plan.js";
import { InMemory, spec } from "../simulation/in-memory.js";

test("a plan says what happened, what it cost and what is left, in its own order", async () => {
  const world = new InMemory(spec("study"));
  world.commit(
    spec("study"),
    spec("impl", { task: 1, needs: ["study"] }),
    spec("x-review", { task: 2, reviews: "impl" }),
    spec("docs", { task: 3, needs: ["impl"] }),
  );
  await dispatch(world);
  const learned = {
    conclusions: ["It is 15.", "It is cached."],
    to_verify: ["Is it shared?", "Is it fast?"],
  };
  await world.finish("study", { summary: "Studied.", ...learned }, { usage: { cost_usd: 0.25 } });
  await dispatch(world);
  const corrections = [
    { item: "It is 15.", finding: "It is 5." },
    { item: "Is it shared?", finding: "Yes." },
  ];
  const none = { conclusions: [], to_verify: [] };
  await world.finish("impl", { summary: "Built.", pull_request: 7, corrections, ...none });
  await dispatch(world);
  await world.finish("x-review", { status: "blocked", summary: "Which browsers?", ...none });

  const { view } = await status(world);
  const board = readBoard(allStatuses(planInput(world, view)), view);
  const comment = mergedBlocks(board, "The check.", "en").join("\n\n");
  expect(comment).toMatchInlineSnapshot(`
    "### 🚀 Handoff dispatched

    | Packet | State | To | Pull request | Result | Cost |
    | --- | --- | --- | --- | --- | --- |
    | \`study\` | done | \`event\` |  | \`Studied.\` | 0s, $0.25 |
    | \`impl\` | done | \`event\` | #7 | \`Built.\` | 0s |
    | \`x-review\` | blocked | \`event\` |  | waits for \`handoff answer\`, \`handoff retry\` or \`handoff resolve\` | 0s |
    | \`docs\` | waiting | \`event\` |  | waits for the merge of pull request #7, from \`impl\`; waits for \`x-review\`, and can never go while \`x-review\` is blocked: answer, retry or resolve that |  |

    4 packets: 1 blocked, 1 waiting, 2 done.
    Spent: 0s, $0.25+. (+: not known for every attempt)

    **What is left**

    - \`x-review\` · asks: \`Which browsers?\`
    - \`impl\` · pull request #7 is not merged
    - \`study\` · doubt: \`Is it fast?\`

    **Corrections**

    - \`impl\` · Retracted: \`It is 15.\` → \`It is 5.\`
    - \`impl\` · Settled: \`Is it shared?\` → \`Yes.\`

    <details><summary>Conclusions (1)</summary>

    - \`study\` · \`It is cached.\`

    </details>

    <details><summary>The check before the merge</summary>

    The check.

    </details>"
  `);
  expect(mergedBlocks(board, comment, "en").join("\n\n")).toBe(comment);
  expect(planText(board, "en", (_, text) => text)).toMatchInlineSnapshot(`
    "Packet    State    To     Attempt  PR  Time  Cost
    study     done     event  1            0s    $0.25
      Task: Do task 0.0 as event.
      Result: Studied.
    impl      done     event  1        #7  0s
      Task: Do task 1.0 as event.
      Result: Built.
      Correction: Retracted: \`It is 15.\` → \`It is 5.\`
      Correction: Settled: \`Is it shared?\` → \`Yes.\`
    x-review  blocked  event  1            0s
      Task: Do task 2.0 as event.
      Question: Which browsers?
      Note: waits for \`handoff answer\`, \`handoff retry\` or \`handoff resolve\`
    docs      waiting  event  -
      Task: Do task 3.0 as event.
      Note: waits for the merge of pull request #7, from \`impl\`; waits for \`x-review\`, and can never go while \`x-review\` is blocked: answer, retry or resolve that

    Conclusions
      \`study\` · \`It is cached.\`

    What is left
      \`x-review\` · asks: \`Which browsers?\`
      \`impl\` · pull request #7 is not merged
      \`study\` · doubt: \`Is it fast?\`
    "
  `);
});

test("the graph has one edge for each pair", () => {
  const node = (id: string, links = {}) => ({ id, to: "", depends_on: [], ...links });
  const nodes = [
    node("a"),
    node("b", { parent: "A", depends_on: ["a"] }),
    node("c", { parent: "a", reviews: "b" }),
  ];
  expect(mermaid(nodes).match(/n\d .* n\d/g)).toEqual(["n0 --> n1", "n0 -.-> n2", "n1 -- review --> n2"]);
});
