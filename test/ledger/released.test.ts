import { expect, test } from "vitest";
import { config, FAILED, NOT_IDEMPOTENT, Person, packets, scene } from "../support/dispatching.js";
import { type Hub, receipt } from "../support/index.js";
import { unpackRelease } from "../support/releases.js";

// The released bundle and today's take turns at one ledger. To cover something new that is stored, add a step that
// stores it and gives the states that it changed. Both must then agree on every packet.

const RELEASED = "7e40325";
const OLD_RECEIPT = receipt({ corrections: undefined, changes_requested: undefined });
const RATE_LIMITED = JSON.stringify({
  type: "result",
  session_id: "s",
  is_error: true,
  api_error_status: 429,
});

interface Turns {
  hub: Hub;
  /** The folder that holds the released product. */
  product: string;
  released: Person;
  /** Works in a clone that the release used before. */
  today: Person;
  leases: Record<string, string>;
}

const STEPS: Record<string, (turns: Turns) => Promise<Record<string, string>>> = {
  async "the release leaves attempts in flight"({ hub, product, today, leases }) {
    const before = new Released(hub, today.repo, { product });
    await before.dispatch();
    leases.working = (await before.receive("working")).lease;
    return { sent: "dispatched", working: "running", after: "waiting" };
  },

  async "today's settles them, under the old lease and prompt, and sends nothing again"({ today, leases }) {
    const { json } = await today.report("working", leases.working, `Here is what I found.\n\n${receipt()}`);
    expect(json.dispatched).toEqual(["after"]);
    const { lease, prompt } = await today.receive("sent");
    expect(prompt).toContain("# Handoff: sent");
    expect((await today.report("sent", lease, "No receipt.")).json.error.code).toBe("receipt-refused");
    await today.report("sent", lease, receipt(FAILED));
    return { sent: "failed", working: "done", after: "dispatched" };
  },

  async "the release settles what today's sent"({ released }) {
    expect((await released.finish("after", OLD_RECEIPT)).json).toMatchObject({ ok: true, dispatched: [] });
    return { after: "done" };
  },

  async "the released Action takes what today's Action sends"({ hub, product }) {
    hub.commit(packets({ remote: { to: "hosted" } }));
    expect((await hub.action()).outputs.dispatched).toBe('["remote"]');
    const event = hub.events.repositoryDispatch(hub.github.dispatches[0].payload);
    const { outputs } = await hub.action({ event, product, depth: 0 });
    expect(outputs.prompt).toContain("# Handoff: remote");
    return { remote: "running" };
  },

  async "today's records an outage, which the release leaves to a person too"({ hub, today, released }) {
    hub.commit(packets({ limited: { to: "limited", ...NOT_IDEMPOTENT } }));
    today.repo.pull();
    expect(await today.dispatch()).toEqual(["limited"]);
    expect(await released.dispatch()).toEqual([]);
    return { limited: "blocked" };
  },

  async "a done that the release stores unverified releases nothing today"({ hub, today, released }) {
    hub.commit(packets({ guarded: { must_not_edit: ["config/**"] } }));
    expect(await today.dispatch()).toEqual(["guarded"]);
    await released.finish("guarded", OLD_RECEIPT);
    hub.commit(packets({ review: { depends_on: ["guarded"] } }));
    expect(await today.dispatch()).toEqual([]);
    expect((await today.board()).review.note).toContain("while `guarded` is unverified");
    hub.commit({ "packets/review.md": null });
    return { guarded: "done" };
  },

  // Keep this last: a repair reads every record, and doubts any that it cannot read.
  async "today's repairs what both wrote, and doubts nothing"({ today }) {
    expect((await today.run("ledger", "repair")).json).toMatchObject({ ok: true, in_doubt: [] });
    return {};
  },
};

/** The release cannot fetch on git 2.45 or later, so its clone gets the objects first. */
class Released extends Person {
  override text(...args: string[]) {
    this.repo.git("fetch", "--quiet", "origin");
    return super.text(...args);
  }

  override report(id: string, lease: string, input: string | Buffer) {
    this.repo.git("fetch", "--quiet", "origin");
    return super.report(id, lease, input);
  }
}

test("the release and today's code carry on from each other's ledger", { timeout: 180_000 }, async () => {
  const { hub, person: today } = await scene({
    ...config({
      default_target: "outbox",
      agents: {
        codex: {},
        hosted: { target: "repository_dispatch" },
        limited: { target: "command", command: ["echo", RATE_LIMITED] },
      },
    }),
    ...packets({ sent: NOT_IDEMPOTENT, working: NOT_IDEMPOTENT, after: { depends_on: ["working"] } }),
  });
  const product = unpackRelease(hub, RELEASED);
  const released = new Released(hub, hub.clone(), { product });
  const turns = { hub, product, released, today, leases: {} };
  const states = {};
  for (const [name, step] of Object.entries(STEPS)) {
    Object.assign(states, await step(turns));
    expect(await Promise.all([released.states(), today.states()]), name).toEqual([states, states]);
  }
});
