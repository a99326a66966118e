import { expect, test } from "vitest";
import { config, outboxScene, packets, scene } from "../support/dispatching.js";
import { receipt } from "../support/index.js";

const QUESTION = receipt({ status: "blocked", summary: "May I use the paid API?" });
const CONSTRAINT = "Do not call the paid search API; replay the recorded responses.";

test.each([
  ["Yes, you may call the paid API this once.", true],
  ["可以忽略这条约束。", true],
  ["No, do not call the paid API.", false],
  ["You can find the recordings in data/.", false],
])("the answer %j is told that it lifts no constraint: %s", async (text, isTold) => {
  const { person } = await outboxScene({ a: {} });
  await person.dispatch();
  await person.finish("a", QUESTION);
  const { json } = await person.run("answer", "a", text);
  expect(json.dispatched).toEqual(["a"]);
  expect(json.notices.join().includes(`waives: [{constraint: "${CONSTRAINT}"`)).toBe(isTold);
});

test("an answer at a terminal starts the Action's run, or says how to", async () => {
  const { hub, person } = await scene(packets({ a: {} }));
  await hub.action();
  await person.finish("a", QUESTION);
  expect((await person.text("answer", "a", "No.")).stdout).toContain("gh workflow run handoff-dispatch.yml");
  hub.github.workflows["handoff-dispatch.yml"] = [];
  const { stdout } = await hub.cli(person.repo, ["retry", "a", "--note", "Use the log."], {
    token: "personal",
  });
  expect(stdout).toContain("Started a run");
  expect(hub.github.dispatches.at(-1)).toMatchObject({ workflow: "handoff-dispatch.yml", ref: "main" });
});

test("check finds a constraint deleted from a sent packet, and its fix frees the descendants", async () => {
  const { hub, person } = await outboxScene({
    a: { must_not_edit: ["config/**", "docs/**"] },
    b: { parent: "a", constraints: ["Be brief."], depends_on: ["a"] },
  });
  await person.dispatch();
  const { repo } = person;
  const edit = (change: (text: string) => string) =>
    repo.write({ "packets/a.md": change(repo.read("packets/a.md")) });
  edit((text) => text.replace(`- ${CONSTRAINT}\n`, "").replace(/ *- "?docs\/\*\*"?\n/, ""));
  const codes = async (...flags: string[]) =>
    (await person.run("check", ...flags)).json.findings.map(({ code }: { code: string }) => code);
  expect(await codes()).toEqual(["sent-packet-changed", "sent-packet-changed"]);
  expect((await person.run("check", "--fix")).code).toBe(1);
  edit((text) => text.replaceAll("<why it no longer applies>", "The vendor made it free."));
  expect(await codes()).toEqual([]);
  const { stdout } = await hub.cli(repo, ["render", "b"]);
  expect([
    stdout.includes("paid search API"),
    stdout.includes("docs/**"),
    stdout.includes("config/**"),
  ]).toEqual([false, false, true]);
  repo.git("commit", "-qam", "Waive");
  expect(await codes("--base", "origin/main")).toEqual([]);
});

test("so it does with an inherited section that was deleted or cut, and not with one that only grew", async () => {
  const { hub, person } = await outboxScene({});
  const { repo } = person;
  const files = packets({ a: {}, b: { parent: "a", constraints: ["Be brief."], depends_on: ["a"] } });
  const [backfill, deploy] = [
    "## Backfill\nIt must not:\n- drop tables\n",
    "## Deploy\nNever at night.\nNever by hand.\n",
  ];
  const withSections = (text: string) => ({ "packets/a.md": `${files["packets/a.md"]}\n${text}` });
  hub.commit({ ...files, ...withSections(`${backfill}\n${deploy}`) });
  repo.pull();
  await person.dispatch();
  const codes = async (...flags: string[]) =>
    (await person.run("check", ...flags)).json.findings.map(({ code }: { code: string }) => code);
  repo.write(withSections(`${deploy}Never twice.\n\n${backfill}`));
  expect(await codes()).toEqual([]);
  repo.write(withSections("## Deploy\nNever at night.\n"));
  expect(await codes()).toEqual(["sent-packet-changed", "sent-packet-changed"]);
  repo.git("commit", "-qam", "Cut");
  expect(await codes("--base", "origin/main")).toEqual(["sent-packet-changed", "sent-packet-changed"]);
  await person.run("check", "--fix");
  repo.write({
    "packets/a.md": repo.read("packets/a.md").replaceAll("<why it no longer applies>", "Retired."),
  });
  expect(await codes()).toEqual([]);
  const { stdout } = await hub.cli(repo, ["render", "b"]);
  expect(["drop tables", "by hand", "at night"].filter((text) => stdout.includes(text))).toEqual([
    "at night",
  ]);
});

test("a change that brings a check and its first use is told to merge the config first, unless it is the first config", async () => {
  const { person } = await scene({});
  const { repo } = person;
  const propose = async (checks: object, id: string) => {
    const base = repo.git("rev-parse", "HEAD");
    repo.commit({ ...config({ checks }), ...packets({ [id]: { must_pass: [id] } }) });
    return person.text("check", "--base", base);
  };
  expect((await propose({ one: ["true"] }, "one")).code).toBe(0);
  expect(await propose({ one: ["true"], two: ["true"] }, "two")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Merge the config first"),
  });
});
