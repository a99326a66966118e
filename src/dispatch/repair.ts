import type { GitStore } from "../ledger/git-store.js";
import type { Clock } from "../ledger/ledger.js";
import { type Attempt, isInFlight, isSettled, type PacketRecord, toIndexEntry } from "../ledger/record.js";
import { Salvage, type Salvaged } from "../ledger/salvage.js";
import { Transaction } from "../ledger/transaction.js";
import { type Files, LedgerView, ledgerPath, recordKey } from "../ledger/view.js";
import { explainFailedWrite } from "../ledger/write-failure.js";
import { idFromPath } from "../packet/model.js";
import { unsentAttempt } from "./attempt.js";
import type { Tip } from "./ports.js";

export interface Repaired {
  packets: number;
  /** Packets whose latest state could not be recovered. They are `unknown` until a person says otherwise. */
  inDoubt: string[];
}

/** One more is git's word for "unshallow", which would fetch the history of a shallow clone's every branch. */
const WHOLE_HISTORY = 2 ** 31 - 2;

/**
 * Rebuilds the ledger from the fullest readable version of every record, in a commit on top of all that
 * survives. It never guesses that a packet was not sent.
 */
export async function repairLedger(store: GitStore, tipOf: () => Tip, clock: Clock): Promise<Repaired> {
  const heads = await store.readHeads();
  const hosted = [heads.mirror, heads.branch].filter((head) => head !== undefined);
  await store.host.fetch(hosted, WHOLE_HISTORY);
  const remains = new Salvage(store.git, heads);
  const identity = remains.identity();
  const salvaged = remains.records();
  const records = salvaged.flatMap(({ record }) => record ?? []);
  const prompts = promptsInFlight(records, remains);

  const tip = tipOf();
  const inDoubt = [
    ...doubtfulRecords(salvaged, prompts, remains.lostItsEnd),
    ...doubtfulWithoutRecord(salvaged, tip, remains.lostItsEnd),
  ].sort();
  const rebuilt = LedgerView.absent().with(records, identity);
  const transaction = new Transaction(rebuilt.at(undefined), clock.now(), clock.nonce());
  for (const id of inDoubt) putInDoubt(transaction, id, tip);

  const files = new Map([
    ...remains.otherFiles(),
    ...rebuilt.files,
    ...prompts,
    ...transaction.result().files,
  ]);
  const written = store.publish(
    { parents: remains.parents(), fresh: true, files, message: "repair the ledger", at: transaction.now },
    heads.branch,
  );
  if ("error" in written) throw explainFailedWrite(written.error);
  return { packets: LedgerView.open(written).entries.size, inDoubt };
}

function promptsInFlight(records: PacketRecord[], remains: Salvage): Files {
  const inFlight = records.filter(({ attempts }) => !attempts.slice(-1).every(isSettled));
  return new Map(
    inFlight.map((record) => [ledgerPath.prompt(recordKey(record.id)), remains.promptOf(record)]),
  );
}

/** Records that may be behind what really happened, or that no receiver could take any more. */
function doubtfulRecords(salvaged: Salvaged[], prompts: Files, lostItsEnd: boolean): string[] {
  return salvaged.flatMap(({ key, record, outdated }) => {
    if (!record) return [];
    const last = record.attempts.at(-1);
    const mayHaveMoved = lostItsEnd && (!last || toIndexEntry(record).open);
    const lostPrompt = last && isInFlight(last) && !last.lease && !prompts.get(ledgerPath.prompt(key));
    return outdated || mayHaveMoved || lostPrompt ? record.id : [];
  });
}

/** Packets that look unsent, but whose record cannot be read or may have been in the writes that were lost. */
function doubtfulWithoutRecord(salvaged: Salvaged[], { project }: Tip, lostItsEnd: boolean): string[] {
  const isReadable = new Map(salvaged.map(({ key, record }) => [key, record !== undefined]));
  const ids = [...project.ids.values()].map(([path = ""]) => idFromPath(path));
  return ids.filter((id) => {
    const readable = isReadable.get(recordKey(id));
    return readable === undefined ? lostItsEnd && !project.find(id)?.contract.draft : !readable;
  });
}

/** Nothing may move it now but a receipt under its old lease, or a person. */
function putInDoubt(transaction: Transaction, id: string, tip: Tip): void {
  const record = transaction.change(id, "repaired", transaction.record(id)?.attempts.at(-1)?.number ?? 0);
  const last: Attempt = record.attempts.pop() ?? unsentAttempt(id, tip, transaction);
  const lease = last.lease ?? `lost-${transaction.nonce}`;
  record.attempts.push({ ...last, state: "unknown", lease, timeout: undefined, timed_out: undefined });
  record.retry_asked_after = undefined;
}
