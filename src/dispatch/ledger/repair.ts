import { readObjects } from "../../git/objects.js";
import { ledgerFailures } from "../../messages/ledger.js";
import { idOf } from "../../packet/model.js";
import { unsentAttempt } from "../attempt.js";
import type { Tip } from "../world.js";
import type { GitStore } from "./git-store.js";
import type { Clock } from "./ledger.js";
import { type Attempt, isInFlight, type PacketRecord, recordSchema } from "./record.js";
import { Transaction } from "./transaction.js";
import {
  type Files,
  keyOf,
  LedgerView,
  laterFormat,
  MANIFEST,
  parseManifest,
  parseStored,
  pathOf,
} from "./view.js";

export interface Repaired {
  packets: number;
  /** Packets whose latest state could not be recovered. They are `unknown` until a person says otherwise. */
  inDoubt: string[];
}

const WHOLE_HISTORY = 2 ** 31 - 1;

/**
 * Rebuilds the ledger from the fullest readable version of every record, in a commit on top of all that
 * survives. It never guesses that a packet was not sent.
 */
export async function repairLedger(store: GitStore, tipOf: () => Tip, clock: Clock): Promise<Repaired> {
  const { branch, mirror, seen } = await store.readHeads();
  await store.host.fetch(
    [mirror, branch].filter((head) => head !== undefined),
    WHOLE_HISTORY,
  );
  // The mirror comes first and wins ties, since only this program writes it.
  const heads = [...new Set([mirror, branch, seen])].filter((head) => head !== undefined);
  if (heads.length === 0) throw ledgerFailures.missing();
  const read = (names: string[]): (string | undefined)[] =>
    readObjects(store.git, names).map((each) => each?.toString());
  const history = (path: string): string[] =>
    store.git
      .text(["rev-list", "--full-history", ...heads, "--", path])
      .split("\n")
      .filter(Boolean);

  const texts = read(heads.map((head) => `${head}:${MANIFEST}`));
  const format = laterFormat(texts[0]);
  if (format) throw ledgerFailures.laterFormat(format);
  const manifests = texts.map(parseManifest);
  const start =
    manifests.find(Boolean) ??
    read(history(MANIFEST).map((commit) => `${commit}:${MANIFEST}`))
      .map(parseManifest)
      .find(Boolean);
  if (!start) throw ledgerFailures.beyondRepair();
  const sequenceAt = (head: string | undefined): number =>
    manifests[heads.indexOf(head ?? "")]?.sequence ?? 0;
  // When this clone's memory is the newest that survives, anything may have happened since.
  const stale =
    sequenceAt(seen) > Math.max(sequenceAt(mirror), sequenceAt(branch)) &&
    manifests.every((each) => !each || each.id === start.id);

  const paths = new Set(
    store.git.text(["log", "-m", "--format=", "--name-only", ...heads, "--", "packets"]).split("\n"),
  );
  const keys = [...paths].flatMap((path) => /^packets\/\w\w\/(\w{32})\.json$/.exec(path)?.[1] ?? []);
  const versions = heads.map((head) => read(keys.map((key) => `${head}:${pathOf.record(key)}`)));
  const records: PacketRecord[] = [];
  const prompts: Files = new Map();
  const doubtful = new Set<string>();
  for (const [index, key] of keys.entries()) {
    const current = fullest(
      key,
      versions.map((version) => version[index]),
    );
    const older = current
      ? undefined
      : fullest(key, read(history(pathOf.record(key)).map((commit) => `${commit}:${pathOf.record(key)}`)));
    const record = current ?? older;
    if (!record) continue;
    records.push(record);
    const last = record.attempts.at(-1);
    if (older || (stale && (!last || isInFlight(last) || record.retry_asked_after !== undefined)))
      doubtful.add(record.id);
    else if (last && isInFlight(last)) {
      prompts.set(
        pathOf.prompt(key),
        read(heads.map((head) => `${head}:${pathOf.prompt(key)}`)).find(Boolean),
      );
    }
  }

  const sequence = Math.max(start.sequence, ...heads.map(sequenceAt));
  const rebuilt = LedgerView.absent().with(records, { id: start.id, sequence });
  const transaction = new Transaction(rebuilt.at(undefined), clock.now(), clock.nonce());
  const tip = tipOf();
  const lost = new Set(keys);
  for (const path of tip.project.paths) {
    const id = idOf(path);
    if (transaction.record(id) || !(stale || lost.has(keyOf(id)))) continue;
    if (!tip.project.reading(path).packet?.contract.draft) doubtful.add(id);
  }
  for (const id of doubtful) putInDoubt(transaction, id, tip);

  const files = new Map([...rebuilt.files, ...prompts, ...transaction.result().files]);
  const written = store.publish(
    { parents: heads, fresh: true, files, message: "repair the ledger", at: transaction.now },
    branch,
  );
  if ("error" in written) throw ledgerFailures.unwritable(written.error);
  return { packets: LedgerView.open(written).entries.size, inDoubt: [...doubtful] };
}

/** Every change adds to a record's log, so the longest log is the latest version. */
function fullest(key: string, texts: (string | undefined)[]): PacketRecord | undefined {
  const records = texts
    .flatMap((text) => parseStored(recordSchema, text) ?? [])
    .filter(({ id }) => keyOf(id) === key);
  return records.sort((a, b) => b.log.length - a.log.length)[0];
}

/** Nothing may move it now but a receipt under its old lease, or a person. */
function putInDoubt(transaction: Transaction, id: string, tip: Tip): void {
  const record = transaction.change(id, "repaired", transaction.record(id)?.attempts.at(-1)?.number ?? 0);
  const last: Attempt = record.attempts.pop() ?? unsentAttempt(id, tip, transaction);
  const lease = last.lease ?? `lost-${transaction.nonce}`;
  record.attempts.push({ ...last, state: "unknown", lease, timeout: undefined, timed_out: undefined });
  record.retry_asked_after = undefined;
}
