import { expect, it } from "vitest";
import { dispatch, isClean, status } from "../../src/dispatch/dispatch.js";
import { resolve, retry } from "../../src/dispatch/intervene.js";
import { InMemory, spec } from "../simulation/in-memory.js";

const BACKUP = spec("backup");
const OTHER_BACKUP = spec("backup", { task: 1 });
const DROP = spec("drop", { task: 2, needs: ["backup"] });

async function afterBackup(): Promise<InMemory> {
  const world = new InMemory(BACKUP);
  await dispatch(world);
  await resolve(world, "backup", "done", "It is backed up.");
  return world;
}

const sentIds = async (world: InMemory) => (await dispatch(world)).sent.map(({ id }) => id);

it.each([
  ["another task", OTHER_BACKUP, "invalid"],
  ["a draft of another task", { ...OTHER_BACKUP, flaw: "draft" as const }, "draft"],
])("holds the dependants of an id that now names %s, in every run", async (_, reused, state) => {
  const world = await afterBackup();
  world.commit(reused, DROP);
  for (let runs = 0; runs < 2; runs++) {
    const run = await dispatch(world);
    expect(run.sent).toEqual([]);
    expect(isClean(run)).toBe(state === "draft");
    expect(run.statuses).toMatchObject([
      { id: "backup", state, verdict: { findings: [{ code: "sent-packet-changed" }] } },
      { id: "drop", state: "waiting", waits: [{ stuck: { id: "backup", state } }] },
    ]);
  }
});

it("releases them once the file is restored, a person accepts it, or the new task is done", async () => {
  const [restored, accepted, retried] = [await afterBackup(), await afterBackup(), await afterBackup()];
  for (const world of [restored, accepted, retried]) {
    world.commit(OTHER_BACKUP, DROP);
    expect(await sentIds(world)).toEqual([]);
  }
  restored.commit(BACKUP, DROP);
  expect(await sentIds(restored)).toEqual(["drop"]);

  await resolve(accepted, "backup", "done", "Only the wording changed.");
  expect(await sentIds(accepted)).toEqual(["drop"]);
  accepted.commit({ ...OTHER_BACKUP, task: 3 }, DROP);
  expect((await status(accepted)).statuses[0]).toMatchObject({ id: "backup", state: "invalid" });

  expect((await retry(retried, "backup", true)).sent).toMatchObject([{ id: "backup", attempt: 2 }]);
  expect(await sentIds(retried)).toEqual([]);
  await resolve(retried, "backup", "done", "It is backed up again.");
  expect(await sentIds(retried)).toEqual(["drop"]);
});

it("opens a settled packet's harmless edit in one run and never again", async () => {
  const world = await afterBackup();
  const opened: string[] = [];
  for (let runs = 0; runs < 2; runs++) {
    world.commit({ ...BACKUP, revision: 1 });
    const { tree } = world.tip().project;
    const { read } = tree;
    tree.read = (paths) => {
      opened.push(...paths);
      return read(paths);
    };
    expect((await dispatch(world)).statuses).toEqual([]);
  }
  expect(opened).toEqual(["packets/backup.md"]);
});
