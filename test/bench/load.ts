import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { countGitReads } from "../support/github/git-http.js";
import { type Hub, openHub } from "../support/hub.js";
import { packet, receipt } from "../support/packets.js";
import { corpus, packetText, pathOf } from "./corpus.js";

interface Outcome {
  result: string;
  met: boolean;
}

/** Rows that count what a run asks of the host. */
export const LOAD_ROWS: { work: string; target: string; run(project: string): Promise<Outcome> }[] = [
  {
    work: "50 reports at once, with 2 s pushes",
    target: "all stored, ≤ 5 pushes a report",
    run: (project) => withHub(project, (hub) => reportAtOnce(hub, 50)),
  },
  {
    work: "Action dispatch from a `blob:none` checkout, one new among 1,000 settled",
    target: "≤ 8 fetches",
    run: (project) => withHub(project, (hub) => dispatchFromPartialClone(hub, 1000)),
  },
];

async function withHub(project: string, work: (hub: Hub) => Promise<Outcome>): Promise<Outcome> {
  const hub = await openHub({ project });
  try {
    return await work(hub);
  } finally {
    await hub.close();
  }
}

async function reportAtOnce(hub: Hub, count: number): Promise<Outcome> {
  const ids = Array.from({ length: count }, (_, n) => `task-${n}`);
  hub.commit({
    ".github/handoff.yml": `default_target: outbox\nmax_per_run: ${count}\n`,
    ...Object.fromEntries(ids.map((id) => [`packets/${id}.md`, packet({ id })])),
  });
  const clone = hub.clone();
  const ask = async (...args: string[]) => (await hub.cli(clone, [...args, "--format", "json"])).json;
  assert.equal((await ask("dispatch")).dispatched.length, count);
  const reporters = [];
  for (const id of ids)
    reporters.push({ id, lease: (await ask("receive", id)).lease, repo: hub.clone({ http: true }) });

  hub.github.fault("gitPush", { times: Infinity, run: () => sleep(2000) });
  const began = performance.now();
  await Promise.all(
    reporters.map(({ id, lease, repo }) =>
      hub.cli(repo, ["report", id, "--lease", lease, "--file", "-"], { input: receipt() }),
    ),
  );
  const seconds = Math.round((performance.now() - began) / 1000);

  // Counted as they open, since git gives a push up before sending it if it sees that the ledger has moved.
  const pushes = hub.github.calls("gitRefs").filter(({ write }) => write).length;
  const stored = (await ask("status")).packets.filter(
    ({ state }: { state: string }) => state === "done",
  ).length;
  return {
    result: `${stored} stored in ${seconds} s, by ${pushes} pushes: ${(pushes / count).toFixed(1)} a report`,
    met: stored === count && pushes <= 5 * count,
  };
}

async function dispatchFromPartialClone(hub: Hub, count: number): Promise<Outcome> {
  hub.commit(corpus(count));
  assert.equal((await hub.cli(hub.clone(), ["ledger", "init", "--adopt"])).code, 0);
  hub.merge(hub.openPull({ [pathOf(count)]: packetText(count) }));
  const run = await hub.action({ http: true, sparse: true });
  assert.equal(run.outputs.dispatched, JSON.stringify([`shard-${count}`]), run.stdout);
  const { fetches } = countGitReads(run.requests);
  return { result: `${fetches} fetches`, met: fetches <= 8 };
}
