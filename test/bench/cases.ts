import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { LedgerView } from "../../src/ledger/view.js";
import { blobId } from "../../src/work/tree/files.js";
import { doneRecord } from "../recall/records.js";
import { config, packets } from "../support/dispatching.js";
import { isolatedEnv } from "../support/environment.js";
import type { Files } from "../support/git/files.js";
import type { Repo } from "../support/git/repo.js";
import { type Hub, openHub } from "../support/hub.js";
import { receipt } from "../support/packets.js";
import { unpackRelease } from "../support/releases.js";
import type { ActionResult } from "../support/runner/action.js";
import type { Exit } from "../support/runner/process.js";
import { dispatchLast, type Shape } from "./chains.js";
import { corpus, packetText, pathOf, ranFiles } from "./corpus.js";
import { type Sample, timed } from "./stopwatch.js";

export interface Peers {
  markdownlint: string;
  rumdl: string;
}

/** Sets itself up once, and gives the work to time. */
export type Case = () => Promise<() => Promise<Sample>>;

/** The linters get files that they pass, so that none of their time goes to printing. */
const LINT_CONFIG = { ".markdownlint.json": '{ "MD013": false }' };

const FLOOR = `const fs = require("fs"), { createHash } = require("crypto");
for (const name of fs.readdirSync("packets")) createHash("sha256").update(fs.readFileSync("packets/" + name)).digest();`;

export class Cases {
  #largeTree: Promise<{ hub: Hub; clone: Repo }> | undefined;
  readonly #hubs: Hub[] = [];

  constructor(
    private readonly project: string,
    private readonly peers: () => Peers,
  ) {}

  check(count: number, ...flags: string[]): Case {
    return this.#onFolder(count, async (hub, dir) => {
      const run = await hub.cli(dir, ["check", "--lang", "en", ...flags]);
      assert.match(run.stdout, new RegExp(`^Checked ${count} packets?: no findings`));
      return run;
    });
  }

  /** Every packet has a receipt. `check` runs in the same repository, so both read the same files. */
  recall(count: number): Record<"recall" | "check", Case> {
    let opened: Promise<{ hub: Hub; clone: Repo }> | undefined;
    const open = () => {
      opened ??= this.#withReceipts(count);
      return opened;
    };
    const run = (args: string[], expected: RegExp): Case => this.#command(open, args, expected);
    return {
      recall: run(
        ["recall", "cache hits in the proxy log 搜索配额"],
        new RegExp(`10 results from ${count} packets and ${count} ledger`),
      ),
      check: run(["check"], new RegExp(`^Checked ${count} packets: no findings`)),
    };
  }

  /** Every packet is settled in the remote's ledger. `check` runs in the same clone. */
  status(count: number): Record<"status" | "check", Case> {
    let opened: Promise<{ hub: Hub; clone: Repo }> | undefined;
    const open = () => {
      opened ??= this.#repository(count);
      return opened;
    };
    return {
      status: this.#command(open, ["status"], new RegExp(`^${count} packets: ${count} done`, "m")),
      check: this.#command(open, ["check"], new RegExp(`^Checked ${count} packets: no findings`)),
    };
  }

  markdownlint(count: number): Case {
    return () => this.#program(count, process.execPath, this.peers().markdownlint, "packets/*.md")();
  }

  rumdl(count: number): Case {
    const args = ["check", "--no-cache", "--disable", "MD013,MD076", "packets"];
    return () => this.#program(count, this.peers().rumdl, ...args)();
  }

  floor(count: number): Case {
    return this.#program(count, process.execPath, "-e", FLOOR);
  }

  bareNode(): Case {
    return this.#program(1, process.execPath, "-e", "");
  }

  /** A sub-agent that has no packet edits a file, or a session starts where no packet waits. */
  idleHook(event: "PreToolUse" | "SessionStart"): Case {
    return async () => {
      const { hub, clone } = await this.#repository(1000);
      const input = JSON.stringify({
        hook_event_name: event,
        cwd: clone.dir,
        session_id: "s",
        ...(event === "SessionStart"
          ? { source: "startup" }
          : { agent_id: "a1", tool_name: "Write", tool_input: { file_path: "README.md" } }),
      });
      // The first session after a packet has changed reads them all.
      await hub.cli(clone, ["hook"], { input });
      return () =>
        timed(hub, async () => {
          const run = await hub.cli(clone, ["hook"], { input });
          assert.deepEqual([run.code, run.stdout], [0, ""]);
          return run;
        });
    };
  }

  /** A pull request that adds a packet, or edits one that another names as its parent. */
  pullRequest(count: number, change: "adds" | "edits"): Case {
    return this.#onRunner(count, {}, (hub, round) => {
      const n = change === "adds" ? count + 5 * round : 3;
      const pull = hub.openPull({ [pathOf(n)]: `${packetText(n)}- reviewer: Round ${round}.\n` });
      return async () => {
        const run = await hub.action({ event: hub.events.pullRequest(pull) });
        assert.deepEqual(pull.labels, ["handoff:ready"]);
        return run;
      };
    });
  }

  /** The Action's run after the merge of one new packet. */
  dispatch(count: number): Case {
    return this.#onRunner(count, ranFiles(count), (hub, round) => {
      const n = count + 5 * round;
      hub.merge(hub.openPull({ [pathOf(n)]: packetText(n) }));
      return async () => {
        const run = await hub.action();
        assert.equal(run.outputs.dispatched, JSON.stringify([`shard-${n}`]));
        return run;
      };
    });
  }

  /** The same from a person's clone, to the outbox. */
  cliDispatch(count: number): Case {
    return async () => {
      const { hub, clone } = await this.#repository(count, {
        ...ranFiles(count),
        ".github/handoff.yml": "default_target: outbox\n",
      });
      let n = count;
      return () => {
        n += 5;
        clone.commit({ [pathOf(n)]: packetText(n) });
        clone.push();
        return timed(hub, async () => {
          const run = await hub.cli(clone, ["dispatch", "--format", "json"]);
          assert.deepEqual(run.json.dispatched, [`shard-${n}`]);
          return run;
        });
      };
    };
  }

  /** Agents that each take five seconds and edit a file, under `may_edit`, beside the user's uncommitted work. */
  run(jobs: number): Case {
    return async () => {
      const hub = await this.#open();
      const command = ["sh", "-c", 'sleep 5; echo done > "out/$HANDOFF_ID"; printf %s "$0"', receipt()];
      hub.commit({ ...config({ agents: { codex: { target: "command", command } } }), "out/README": "" });
      const ids = Array.from({ length: jobs }, (_, n) => `job-${n}`);
      const parts = ids.map((id) => [
        id,
        { task_summary: `Write ${id}.`, idempotency: false, may_edit: ["out"] },
      ]);
      return () => {
        const clone = hub.clone();
        clone.write(packets(Object.fromEntries(parts)));
        return timed(hub, async () => {
          const run = await hub.cli(clone, ["run", ...ids, "--jobs", String(jobs)]);
          for (const id of ids) assert.equal(clone.read(`out/${id}`), "done\n");
          return run;
        });
      };
    };
  }

  /** One quick agent in a repository of 100,000 files, by this build or a released one. */
  runInLargeTree(parts: object, jobs: number, release?: string): Case {
    return async () => {
      this.#largeTree ??= this.#openLargeTree();
      const { hub, clone } = await this.#largeTree;
      const product = release && unpackRelease(hub, release);
      return () => {
        const id = `job-${randomUUID()}`;
        clone.write(packets({ [id]: parts }));
        return timed(hub, async () => {
          const run = await hub.cli(clone, ["run", id, "--jobs", String(jobs)], product ? { product } : {});
          assert.equal(clone.read(`out/${id}`), "done\n");
          clone.write({ [`out/${id}`]: null, packets: null });
          return run;
        });
      };
    };
  }

  async #openLargeTree(): Promise<{ hub: Hub; clone: Repo }> {
    const hub = await this.#open();
    const answer = receipt({ corrections: undefined, changes_requested: undefined });
    const command = ["sh", "-c", 'echo done > "out/$HANDOFF_ID"; printf %s "$0"', answer];
    const files = Array.from({ length: 100_000 }, (_, n) => [`src/${n % 50}/${n % 41}/${n}.txt`, `${n}\n`]);
    const agents = { codex: { target: "command", command } };
    hub.commit({ ...config({ agents }), "out/README": "", ...Object.fromEntries(files) });
    const clone = hub.clone();
    // git reads a file again for as long as it is no older than the index.
    await sleep(1100);
    clone.git("update-index", "--force-write-index", "--refresh");
    return { hub, clone };
  }

  afterUpstream(shape: Shape, count: number): Case {
    return dispatchLast(() => this.#open(), shape, count);
  }

  async close(): Promise<void> {
    for (const hub of this.#hubs) await hub.close();
  }

  async #open(): Promise<Hub> {
    const hub = await openHub({ project: this.project });
    this.#hubs.push(hub);
    return hub;
  }

  #command(open: () => Promise<{ hub: Hub; clone: Repo }>, args: string[], expected: RegExp): Case {
    return async () => {
      const { hub, clone } = await open();
      return () =>
        timed(hub, async () => {
          const run = await hub.cli(clone, [...args, "--lang", "en"]);
          assert.match(run.stdout, expected);
          return run;
        });
    };
  }

  #program(count: number, program: string, ...args: string[]): Case {
    return this.#onFolder(count, (hub, cwd) =>
      hub.processes.start(program, args, { cwd, env: isolatedEnv(hub.home) }),
    );
  }

  #onFolder(count: number, run: (hub: Hub, dir: string) => Promise<Exit>): Case {
    return async () => {
      const hub = await this.#open();
      const { dir } = hub.folder({ "README.md": "# App\n", ...LINT_CONFIG, ...corpus(count) });
      return () => timed(hub, () => run(hub, dir));
    };
  }

  async #repository(count: number, files = {}) {
    const hub = await this.#open();
    hub.commit({ ...corpus(count), ...files });
    const clone = hub.clone();
    assert.equal((await hub.cli(clone, ["ledger", "init", "--adopt"])).code, 0);
    // As a host keeps it.
    hub.origin.git("gc", "--quiet");
    return { hub, clone };
  }

  async #withReceipts(count: number) {
    const hub = await this.#open();
    const records = Array.from({ length: count }, (_, n) =>
      doneRecord(`shard-${n}`, {
        summary: `The cache saves ${n % 50}% of the quota on shard ${n}.`,
        ruled_out: [{ text: `Replaying shard ${n} in one go`, reason: "it takes over ten minutes" }],
      }),
    );
    const sent = corpus(count);
    // No packet has been edited since it went out.
    for (const [attempt] of records.map(({ attempts }) => attempts))
      Object.assign(attempt, { blob: blobId(Buffer.from(sent[attempt.path])) });
    const { files } = LedgerView.absent().with(records, { id: "bench", sequence: 0 });
    hub.commit(sent);
    hub.commit(Object.fromEntries(files), { branch: "handoff-ledger", from: null });
    return { hub, clone: hub.clone() };
  }

  #onRunner(
    count: number,
    files: Files,
    prepare: (hub: Hub, round: number) => () => Promise<ActionResult>,
  ): Case {
    return async () => {
      const { hub } = await this.#repository(count, files);
      let round = 0;
      return async () => {
        const { result, ...sample } = await timed(hub, prepare(hub, round++));
        return { ...sample, calls: result.requests.filter((request) => !request.git).length };
      };
    };
  }
}
