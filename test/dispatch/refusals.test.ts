import { expect, it } from "vitest";
import { dispatch } from "../../src/dispatch/dispatch.js";
import { t } from "../../src/text/text.js";
import { configWith } from "../simulation/branch.js";
import { InMemory, spec } from "../simulation/in-memory.js";

it.each([true, false])(
  "counts refusals toward max_per_run, and gives the rest a turn: %#",
  async (idempotent) => {
    const packets = ["a", "b", "c", "d", "e"].map((id, task) => spec(id, { task, idempotent }));
    const world = new InMemory(packets[0]);
    world.config = configWith(2, undefined);
    world.commit(...packets);
    world.onRequest = ({ packet }) =>
      packet.id === "d" ? { kind: "accepted" } : { kind: "refused", why: t("Forbidden.", "禁止访问。") };

    const tried = [];
    for (let run = 0; run < 3; run++) {
      await dispatch(world);
      tried.push(world.requests.splice(0).map(({ packet }) => packet.id));
    }
    expect(tried).toEqual([
      ["a", "b"],
      ["c", "d"],
      ["e", "a"],
    ]);
  },
);
