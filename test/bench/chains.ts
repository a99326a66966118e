import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { LedgerView } from "../../src/ledger/view.js";
import { doneRecord } from "../recall/records.js";
import { config } from "../support/dispatching.js";
import type { Hub } from "../support/hub.js";
import { packet } from "../support/packets.js";
import type { Case } from "./cases.js";
import { timed } from "./stopwatch.js";

export type Shape = "chain" | "fan-in";

/** `count` packets that are done, each with a receipt, and then `last`, which follows them all. */
function upstreamOf(shape: Shape, count: number) {
  const ids = Array.from({ length: count }, (_, n) => `step-${n}`);
  const textOf = (id: string, depends_on: string[]) =>
    packet({
      id,
      depends_on,
      conclusions: "None.",
      constraints: [`Leave \`${id}.yml\` unchanged.`],
      to_verify: "None.",
    });
  const texts = [
    ...ids.map((id, n) => [
      `packets/${id}.md`,
      textOf(id, shape === "chain" ? ids.slice(Math.max(0, n - 1), n) : []),
    ]),
    ["packets/last.md", textOf("last", shape === "chain" ? ids.slice(-1) : ids)],
  ];
  const doubt = (n: number) => `Whether a failed request on shard ${n} is charged.`;
  const records = ids.map((id, n) =>
    doneRecord(id, {
      conclusions: [1, 2, 3].map(
        (k) => `Replay ${k} of shard ${n} saves ${n % 50}% of the quota (\`reports/${n}.md:${k}\`).`,
      ),
      ruled_out: [{ text: `Replaying shard ${n} in one go`, reason: "it takes over ten minutes" }],
      to_verify: [doubt(n)],
      corrections:
        shape === "chain" && n % 2 === 1
          ? [
              {
                item: "V1",
                finding: `Shard ${n - 1} is charged (\`docs/billing.md\`).`,
                field: "to_verify",
                text: doubt(n - 1),
              },
            ]
          : [],
    }),
  );
  const files = Object.fromEntries(texts);
  for (const sent of records.flatMap(({ attempts }) => attempts)) {
    const text = files[sent.path];
    sent.blob = createHash("sha1")
      .update(`blob ${Buffer.byteLength(text)}\0${text}`)
      .digest("hex");
  }
  return { files, records };
}

export function cloneWithUpstream(hub: Hub, shape: Shape, count: number) {
  const { files, records } = upstreamOf(shape, count);
  const ledger = LedgerView.absent().with(records, { id: "bench", sequence: 0 }).files;
  hub.commit({ ...files, ...config({ default_target: "outbox" }) });
  hub.commit(Object.fromEntries(ledger), { branch: "handoff-ledger", from: null });
  return hub.clone();
}

/** Plans the last packet and makes its prompt, under the default budget, from the commit and the ledger. */
export function dispatchLast(open: () => Promise<Hub>, shape: Shape, count: number): Case {
  return async () => {
    const hub = await open();
    const clone = cloneWithUpstream(hub, shape, count);
    const { stdout } = await hub.cli(clone, ["render", "last"]);
    assert.equal(stdout.match(/in one go/g)?.length, count);
    return () =>
      timed(hub, async () => {
        const run = await hub.cli(clone, ["dispatch", "--dry-run", "--format", "json"]);
        assert.deepEqual(
          run.json.sent.map(({ id }) => id),
          ["last"],
        );
        return run;
      });
  };
}
