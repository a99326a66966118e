import { expect, test } from "vitest";
import { connect } from "../cli/mcp-client.js";
import { config, NOT_IDEMPOTENT, packets } from "../support/dispatching.js";
import { packet, receipt } from "../support/index.js";
import { session } from "./client.js";

const NEXT = { to: "anyone", local_only: true, ...NOT_IDEMPOTENT };

test("a session is told what waits, in a few lines, and nothing if nothing does", async () => {
  const { repo, person, options, open } = await session(
    {},
    { ...packets({ sent: {} }), ...config({ agents: { codex: {} } }) },
  );
  expect([await open("s"), await open("s")]).toEqual([undefined, undefined]);
  repo.write(packets({ next: { ...NEXT, draft: true } }));
  expect(await open("s")).toBeUndefined();
  repo.write(packets({ next: NEXT }));
  expect(await open("s")).toMatch(/^Handoff packets wait.*\n- `next`: .*\nTake one only if/);
  await person.finish("next", receipt({ status: "blocked" }));
  expect([await open("s"), await open("s")]).toEqual([undefined, undefined]);
  const { call } = await connect(person.hub, repo);
  await call("answer", { id: "next", text: "Yes." });
  expect(await open("s")).toContain("`next`");

  repo.write(packets(Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`p${n}`, NEXT]))));
  const notice = await open("s");
  expect(notice).toContain("And 196 more");
  expect(notice.split("\n")).toHaveLength(8);
  options.env = { HANDOFF_ID: "next" };
  expect(await open("s")).toBeUndefined();
});

test("the prompt says what changed since, and marks the conclusions that cite it", async () => {
  const { hub, repo, open } = await session(
    { "src/half.ts": "half\n" },
    { "src/key.ts": "a\n", "lib/key.ts": "a\n" },
  );
  const { call } = await connect(hub, repo);
  const conclusions = [
    "One (`src/key.ts:1`).",
    "Two (`src/half.ts`).",
    "Three (`lib/key.ts`).",
    "Four (key.ts).",
  ];
  await call("write", {
    id: "next",
    content: packet({ id: "next", ...NEXT, conclusions, may_edit: ["src/**"] }),
  });
  repo.git("switch", "--quiet", "--create", "other");
  repo.git("add", "src");
  repo.git("commit", "--quiet", "--message", "Half");
  repo.write({ "src/key.ts": "b\n" });
  expect(await open("s")).toContain("Written on the branch `main`");
  const { prompt, lease } = await call("receive", { id: "next" });
  expect(prompt.match(/F\d(?=: \(check again: `src\/key.ts` changed)/g)).toEqual(["F1", "F4"]);
  expect(prompt).toMatch(
    /at `main` @.*at `other` @.*another branch.*then: `src\/half.ts`\n- Changed since: `src\/key.ts`\n/s,
  );
  repo.write({ "src/half.ts": "whole\n" });
  expect(await call("report", { id: "next", lease, receipt: receipt() })).toMatchObject({
    state: "done",
    verification: { passed: true, changed: ["src/half.ts"] },
  });
});

test("a packet whose commit is gone can be taken, and says so", async () => {
  const { repo, person, send } = await session(packets({ next: NEXT }), { "a.txt": "a\n" });
  await send("PostToolUse", { tool_name: "Write", tool_input: { file_path: "packets/next.md" } });
  repo.git("commit", "--quiet", "--amend", "--message", "Other");
  repo.git("reflog", "expire", "--expire=now", "--all");
  repo.git("gc", "--quiet", "--prune=now");
  expect((await person.receive("next")).prompt).toContain("no longer in this clone");
});

test("of several sessions one takes the packet, and its lease holds", async () => {
  const { person, attempts } = await session(packets({ next: { to: "anyone", may_edit: [] } }));
  const runs = await Promise.all([1, 2, 3].map(() => person.run("receive", "next")));
  const [winner, ...losers] = runs.sort((a, b) => Number(a.code) - Number(b.code));
  expect(losers.map(({ json }) => json.error.code)).toEqual(["attempt-taken", "attempt-taken"]);
  await person.report("next", winner.json.lease, receipt());
  expect(await attempts("next")).toMatchObject([{ state: "done", verification: { passed: true } }]);
});

test("the session that took a packet is guarded and reminded until it reports, even if it ends between", async () => {
  const { person, claude, send, open, take, attempts } = await session(
    packets({ next: { ...NEXT, must_not_edit: ["config/**"] } }),
  );
  const { lease, prompt } = await take("s", "next");
  expect((await claude.write(undefined, "config/a.yml")).denial).toContain("`config/**`");
  expect((await claude.write("helper", "config/a.yml")).denial).toContain("`config/**`");
  expect(await open("other", "compact")).toBeUndefined();
  expect(await open("other")).toMatch(/Another agent has had it.*handoff retry next --force/);
  await send("SessionEnd");
  expect(await attempts("next")).toMatchObject([{ state: "blocked" }]);
  expect(await open("other")).toMatch(/was cut off.*handoff retry next --force/);
  expect((await person.run("receive", "next")).json.error.message).toContain("handoff retry next --force");

  expect(await open("s", "resume")).toBeUndefined();
  const restored = await open("s", "compact");
  expect(restored).toContain(lease);
  expect(restored).toContain(prompt);
  expect((await claude.write(undefined, "config/a.yml")).denial).toBeDefined();
  await claude.write(undefined, "a.txt");
  expect((await person.report("next", lease, receipt())).json.state).toBe("done");
  expect((await claude.write(undefined, "config/a.yml")).denial).toBeUndefined();
});

test("after a session has died, the advice lets another go on, and the first lease no longer counts", async () => {
  const { person, claude, take, attempts } = await session(
    packets({ next: { ...NEXT, may_edit: ["a.txt"] } }),
  );
  const first = await take("s", "next");
  await claude.write(undefined, "a.txt");
  expect((await person.run("retry", "next", "--force")).code).toBe(0);
  const second = await take("other", "next");
  expect((await person.report("next", first.lease, receipt())).code).toBe(1);
  await person.report("next", second.lease, receipt());
  expect((await attempts("next"))[1]).toMatchObject({ state: "done", verification: { changed: ["a.txt"] } });
});

test("the commands that are printed work as they stand, and the receipt's file is no edit", async () => {
  const { repo, person } = await session(packets({ again: { ...NEXT, may_edit: [] } }));
  await person.run("new", "first", "--to", "anyone", "--task", "Finish the export.");
  expect(repo.read("packets/first.md")).toContain("local_only: true");
  repo.write(packets({ first: { ...NEXT, may_edit: [] } }));
  for (const id of ["first", "again"]) {
    const { stderr } = await person.text("receive", id);
    repo.write({ "receipt.json": receipt({ summary: `Finished ${id}.` }) });
    const { json } = await person.run(...(/handoff (report .*)/.exec(stderr)?.[1].split(" ") ?? []));
    expect(json).toMatchObject({ state: "done", verification: { changed: [] } });
  }
});
