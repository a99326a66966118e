import { readdirSync, readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { FAILED, Person, pointed } from "../support/dispatching.js";
import { createHub, receipt } from "../support/index.js";

const FIXTURE = fileURLToPath(new URL("../fixtures/format-1", import.meta.url));
const STATES = {
  adopted: "done",
  blocked: "blocked",
  cancelled: "cancelled",
  claimed: "claimed",
  dispatched: "dispatched",
  done: "done",
  draft: "draft",
  failed: "failed",
  "in-an-issue": "dispatched",
  invalid: "invalid",
  ready: "ready",
  reused: "done",
  running: "running",
  "timed-out": "unknown",
  unknown: "unknown",
  waiting: "waiting",
  校对: "dispatched",
};

function stored(folder: string): Record<string, string> {
  const paths = readdirSync(`${FIXTURE}/${folder}`, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    paths
      .filter((path) => statSync(`${FIXTURE}/${folder}/${path}`).isFile())
      .map((path) => [path, readFileSync(`${FIXTURE}/${folder}/${path}`, "utf8")]),
  );
}

async function restored() {
  const hub = await createHub({ files: stored("main") });
  const ledger = stored("ledger");
  hub.origin.git(
    "update-ref",
    "refs/handoff/ledger",
    hub.commit(ledger, { branch: "handoff-ledger", from: null }),
  );
  return { hub, ledger, person: new Person(hub, hub.clone(), { token: "app" }) };
}

test("every stored packet and record opens, and a repair rewrites them unchanged", async () => {
  const { hub, ledger, person } = await restored();
  expect(await person.states()).toEqual(STATES);
  expect((await person.run("check")).json.findings).toMatchObject([
    { path: "packets/invalid.md", code: "reason-missing" },
  ]);
  expect((await person.text("log", "done")).stdout).toMatch(
    /I think it went well[\s\S]*saves 31% of the quota/,
  );

  expect((await person.run("ledger", "repair")).json).toMatchObject({ records: 13, in_doubt: [] });
  expect(hub.origin.files("handoff-ledger").sort()).toEqual(Object.keys(ledger).sort());
  const compared = Object.entries(ledger).filter(([path]) => /^(records|index)\//.test(path));
  expect(compared).toHaveLength(13 + 12);
  for (const [path, text] of compared)
    expect(JSON.parse(hub.origin.read("handoff-ledger", path) ?? ""), path).toEqual(JSON.parse(text));
});

test("work in flight carries on under its old pointer, lease and issue", async () => {
  const { hub, ledger, person } = await restored();
  const issue = hub.github.openIssue("[in-an-issue]");
  expect(await person.dispatch()).toEqual(["ready"]);

  const event = hub.events.repositoryDispatch(JSON.parse(readFileSync(`${FIXTURE}/pointer.json`, "utf8")));
  const { outputs } = await hub.action({ event });
  expect(outputs.model).toBe("large");
  expect(Object.values(ledger)).toContain(outputs.prompt);
  await person.report("dispatched", outputs.lease ?? "", receipt(FAILED));

  const [{ lease }] = (await person.run("log", "running")).json.attempts;
  hub.github.closeIssue(issue);
  await person.report("running", lease, receipt());
  expect((await person.receive("waiting")).prompt).toContain("codex reported on `done`");
  expect(pointed(hub)).toEqual(["ready", "dispatched", "waiting"]);
  expect(await person.board()).toMatchObject({
    dispatched: { attempt: 3 },
    "in-an-issue": { state: "done" },
  });
});

test("resolve is a way out of every state", async () => {
  const { person } = await restored();
  const settled = Object.fromEntries(
    Object.entries(STATES).map(([id, state]) => [id, state === "cancelled" ? "done" : "cancelled"]),
  );
  for (const [id, state] of Object.entries(settled))
    await person.run("resolve", id, "--as", state, "--reason", "Clearing the board.");
  expect((await person.run("dispatch")).json).toMatchObject({ ok: true, dispatched: [] });
  expect(await person.states()).toEqual(settled);
});
