import { expect, test } from "vitest";
import { Git } from "../../src/git/git.js";
import { Origin } from "../../src/git/origin.js";
import { OwnRefs } from "../../src/git/own-refs.js";
import { GitStore } from "../../src/ledger/git-store.js";
import { LEDGER } from "../../src/ledger/refs.js";
import { Transaction } from "../../src/ledger/transaction.js";
import { LedgerView } from "../../src/ledger/view.js";
import {
  config,
  NOT_IDEMPOTENT,
  outboxScene,
  Person,
  packets,
  pointed,
  scene,
} from "../support/dispatching.js";
import { isolatedEnv } from "../support/environment.js";
import type { Repo } from "../support/git/repo.js";
import { createHub, killGroup, receipt } from "../support/index.js";

const SIGNED_IN = { token: "personal" };
const VIA_CLI = { agents: { codex: { runs_in: "cli" } } };
const numbered = (count: number) =>
  Array.from({ length: count }, (_, index) => `p${String(index).padStart(3, "0")}`);

function storeIn(repo: Repo): GitStore {
  const git = new Git(repo.dir, { timeoutMs: 60_000, env: isolatedEnv(repo.dir) as Record<string, string> });
  const host = Origin.of(git) ?? new OwnRefs(git);
  return new GitStore(git, host, LEDGER, async (refs) => host.advertise(refs));
}

/** Reads the ledger now, and gives the write that would follow. */
async function prepareWrite(store: GitStore, id: string) {
  const snapshot = await store.load();
  const transaction = new Transaction(
    snapshot ? LedgerView.open(snapshot) : LedgerView.absent(),
    new Date(0),
    id,
  );
  transaction.change(id, "claimed", 1);
  const { files, message } = transaction.result();
  return () => store.write(snapshot, files, message, transaction.now);
}

test.each(["a remote", "no remote"])("with %s, a write on a stale version is refused", async (kind) => {
  const hub = await createHub();
  const alone = hub.repo();
  const [one, other] = [0, 1].map(() => storeIn(kind === "a remote" ? hub.clone() : alone)) as [
    GitStore,
    GitStore,
  ];
  for (const round of ["start", "update"]) {
    const [wins, loses] = [
      await prepareWrite(one, `${round}-won`),
      await prepareWrite(other, `${round}-lost`),
    ];
    expect(await wins()).not.toHaveProperty("error");
    expect(await loses()).toHaveProperty("error");
  }
  const snapshot = await other.load();
  expect(snapshot && [...LedgerView.open(snapshot).entries.keys()].sort()).toEqual([
    "start-won",
    "update-won",
  ]);
});

test("8 dispatchers race over 200 packets, 3 are killed, and nothing goes twice", {
  timeout: 600_000,
}, async () => {
  const ids = numbered(200);
  const isRisky = (id: string) => id.endsWith("5");
  const hub = await createHub();
  hub.commit({
    ...config({ ...VIA_CLI, max_per_run: 30 }),
    ...packets(Object.fromEntries(ids.map((id) => [id, isRisky(id) ? NOT_IDEMPOTENT : {}]))),
  });
  // Over HTTP, so that a kill ends the client and not the server's half of a push.
  const runs = new Map(
    Array.from({ length: 8 }, () => {
      const token = hub.github.tokens.issue("personal");
      return [token, new Person(hub, hub.clone({ http: true, token }), { token }).run("dispatch")] as const;
    }),
  );
  const killed = new Set<string>();
  const kill = {
    when: ({ token = "" }) => !killed.has(token),
    run({ token = "" }) {
      killed.add(token);
      const run = runs.get(token);
      if (run) killGroup(run.child);
    },
  };
  const risky = ({ body }: { body?: { client_payload: { id: string } } }) =>
    isRisky(body?.client_payload.id ?? "");
  hub.github.fault("gitPush", { ...kill, after: true, skip: 10 });
  hub.github.fault("repositoryDispatch", { ...kill, drop: true, skip: 40 });
  hub.github.fault("repositoryDispatch", {
    ...kill,
    after: true,
    when: (each) => kill.when(each) && risky(each),
  });
  const exits = await Promise.all(runs.values());
  expect(exits.map(({ code, signal }) => signal ?? code).sort()).toEqual([
    0,
    0,
    0,
    0,
    0,
    "SIGKILL",
    "SIGKILL",
    "SIGKILL",
  ]);

  const person = new Person(hub, hub.clone(), SIGNED_IN);
  while ((await person.dispatch()).length > 0);
  const sent = pointed(hub);
  expect(new Set(sent).size).toBe(sent.length);
  const board = await person.board();
  expect(ids.filter((id) => board[id]?.attempt !== 1)).toEqual([]);
  expect(ids.filter((id) => board[id]?.state === "dispatched" && !sent.includes(id))).toEqual([]);
  const inDoubt = ids.filter((id) => board[id]?.state !== "dispatched");
  for (const id of inDoubt) expect(board[id]?.note).toContain("if that run died, retry or resolve it");
  expect(inDoubt.filter(isRisky).length).toBeLessThanOrEqual(killed.size);
});

test.each(["clones of their own", "one shallow clone"])(
  "20 reports at once from %s are all stored, and what they release goes once",
  { timeout: 600_000 },
  async (where) => {
    const ids = numbered(20);
    const parts = {
      ...Object.fromEntries(ids.map((id) => [id, {}])),
      last: { depends_on: ids, ...NOT_IDEMPOTENT },
    };
    const { hub, person } = await scene({ ...config(VIA_CLI), ...packets(parts) }, SIGNED_IN);
    await person.dispatch();
    const leases: string[] = [];
    for (const id of ids) leases.push((await person.receive(id)).lease);
    const shared = hub.folder();
    shared.git("clone", "--quiet", "--depth=1", hub.origin.url, ".");
    const reporters = ids.map(
      () => new Person(hub, where === "one shallow clone" ? shared : hub.clone(), SIGNED_IN),
    );

    const reports = await Promise.all(
      ids.map((id, at) =>
        reporters[at]?.report(id, leases[at] ?? "", receipt({ summary: `Result of ${id}.` })),
      ),
    );
    expect(reports.map((each) => each?.json.error ?? each?.code)).toEqual(ids.map(() => 0));
    expect(pointed(hub)).toEqual([...ids, "last"]);
    expect((await person.receive("last")).prompt.match(/Result of p\d+/g)).toHaveLength(20);
  },
);

test("a push that landed but reported failure counts once, for a claim, a receive and a report", async () => {
  const { hub } = await scene({ ...config(VIA_CLI), ...packets({ deploy: NOT_IDEMPOTENT }) });
  const person = new Person(hub, hub.clone({ http: true }), SIGNED_IN);
  const lost = hub.github.fault("gitPush", { after: true, status: 502, times: Infinity });
  expect(await person.dispatch()).toEqual(["deploy"]);
  expect((await person.finish("deploy", receipt())).json).toMatchObject({ ok: true, state: "done" });

  const { events } = (await person.run("log", "deploy")).json;
  expect(events.map(({ event }: { event: string }) => event).join()).toBe(
    "claimed,dispatched,received,reported",
  );
  expect([pointed(hub), lost.hits]).toEqual([["deploy"], 4]);
});

test("when the ledger cannot be written, nothing is sent", async () => {
  const { hub, person } = await outboxScene({ deploy: NOT_IDEMPOTENT });
  const allow = hub.origin.refusePushes();
  const { code, json } = await person.run("dispatch");
  expect([code, json.error.code]).toEqual([2, "ledger-unwritable"]);
  expect(json.error.message).toContain("GH013");
  expect(person.repo.has(".git/handoff/outbox")).toBe(false);
  allow();
  expect(await person.dispatch()).toEqual(["deploy"]);
});
