import { describe, expect, it } from "vitest";
import { dispatch, status } from "../../src/dispatch/dispatch.js";
import { resolve, retry } from "../../src/dispatch/intervene.js";
import { handleRequest } from "../../src/dispatch/requests/handle.js";
import { statusNote } from "../../src/views/dispatch.js";
import { codes, verdictOn } from "../check/project.js";
import { InMemory, spec } from "../simulation/in-memory.js";
import { light } from "../support/packets.js";

const NO_EDITS = {
  verification: {
    passed: true,
    checks: [],
    changed: [],
    changed_count: 0,
    forbidden: [],
    forbidden_count: 0,
  },
};
const objection = (finding: string) => ({ status: "blocked", changes_requested: [finding] });
const sent = async (world: InMemory) => (await dispatch(world)).sent.map(({ id }) => id);
const prompt = (world: InMemory) => world.requests.at(-1)?.prompt;
const note = async (world: InMemory, id: string) => {
  const found = (await status(world)).statuses.find((each) => each.id === id);
  return found && `${found.state}: ${statusNote(found).en}`;
};

/** `work` is done, and its reviewers have gone out. */
async function underReview(receipt = {}, reviewers = ["review"]): Promise<InMemory> {
  const world = new InMemory(spec("work"));
  const reviews = reviewers.map((id, index) => spec(id, { task: 2 + index, reviews: "work", rounds: 2 }));
  world.commit(spec("work"), spec("next", { task: 1, needs: ["work"] }), ...reviews);
  expect(await sent(world)).toEqual(["work"]);
  await world.finish("work", receipt, { diff: "+first try" });
  expect(await sent(world)).toEqual(reviewers);
  return world;
}

describe("a reviewer", () => {
  it("starts before the merge, with the task, the constraints, the diff and the pull request", async () => {
    const world = await underReview({ pull_request: 7 });
    expect(prompt(world)).toMatch(/You edit no file.*Do task 0.*Never delete.*#7.*```diff\n\+first try/s);
    await world.finish("review", { pull_request: 7 }, NO_EDITS);
    expect(await note(world, "next")).toBe("waiting: waits for the merge of pull request #7, from `work`");
  });

  it("sends the work back and runs again, while dependants wait", async () => {
    const world = await underReview();
    await world.finish("review", objection("Handle an empty log."));
    expect(await note(world, "review")).toBe("waiting: waits for `work`");
    expect(await sent(world)).toEqual(["work"]);
    expect(prompt(world)).toContain("- Handle an empty log.");
    await world.finish("work", {}, { diff: "+second try" });
    expect(await sent(world)).toEqual(["review"]);
    expect(prompt(world)).toMatch(/Handle an empty log.*first try.*second try/s);
    expect(world.requests.at(-1)?.pointer.model).toBe("small");
    await world.finish("review", {}, NO_EDITS);
    expect(await sent(world)).toEqual(["next"]);
  });

  it("calls a person after max_visits rounds, who need not retype the findings", async () => {
    const world = await underReview();
    for (const round of [1, 2]) {
      await world.finish("review", objection(`Finding ${round}.`));
      expect(await sent(world)).toEqual(["work"]);
      await world.finish("work");
      expect(await sent(world)).toEqual(["review"]);
    }
    await world.finish("review", { changes_requested: ["Finding 3."] }, NO_EDITS);
    expect([await sent(world), await note(world, "review")]).toEqual([
      [],
      expect.stringMatching(/^blocked.*no round left/),
    ]);
    await retry(world, "work", true);
    expect(prompt(world)).toContain("Finding 3.");
    await world.finish("work");
    expect(await sent(world)).toEqual(["review"]);
    await world.finish("review", objection("Finding 4."));
    expect(await sent(world)).toEqual([]);
    await resolve(world, "review", "done", "Good enough.");
    expect(await sent(world)).toEqual(["next"]);
  });

  it("that has approved looks again at what another sent back", async () => {
    const world = await underReview({}, ["r1", "r2"]);
    await world.finish("r1", {}, NO_EDITS);
    await world.finish("r2", objection("No."));
    await dispatch(world);
    await world.finish("work");
    expect(await sent(world)).toEqual(["r1", "r2"]);
  });

  it("never sends a file that was edited since", async () => {
    const world = await underReview();
    const specs = [...world.tip().specs.values()];
    world.commit(...specs.map((each) => (each.id === "work" ? { ...each, revision: 1 } : each)));
    await world.finish("review", objection("No."));
    expect([await sent(world), await note(world, "work")]).toEqual([
      [],
      expect.stringContaining("changed since"),
    ]);
    expect((await retry(world, "work", true)).sent).toHaveLength(1);
  });

  it("is cancelled with the work", async () => {
    const world = await underReview({ pull_request: 7 });
    const { ids } = await handleRequest(world, { kind: "cancel", ids: ["work"] });
    expect(ids.sort()).toEqual(["next", "review", "work"]);
  });

  it.each([
    ["reference-unknown", { reviews: "wrok" }, {}],
    ["dependency-cycle", { reviews: "review" }, {}],
    ["dependency-cycle", {}, { depends_on: ["review"] }],
    ["dependency-cycle", { depends_on: ["next"] }, {}],
    ["review-invalid", { may_edit: ["src/**"] }, {}],
    ["review-invalid", { local_only: true }, {}],
    [undefined, { depends_on: ["work"] }, {}],
  ])("gets %s for %j, of work with %j", (code, review, work) => {
    const texts = {
      work: light(work),
      next: light({ depends_on: ["work"] }),
      review: light({ reviews: "work", ...review }),
    };
    expect(codes(verdictOn("review", texts)).filter((each) => each !== "glob-unmatched")).toEqual(
      code ? [code] : [],
    );
  });
});
