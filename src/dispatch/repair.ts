import type { GitStore } from "../ledger/git-store.js";
import { type Files, ledgerPath, recordKey } from "../ledger/layout.js";
import type { Clock } from "../ledger/ledger.js";
import { isSettled, type PacketRecord, toIndexEntry } from "../ledger/record.js";
import { Salvage, type Salvaged } from "../ledger/salvage.js";
import { Transaction } from "../ledger/transaction.js";
import { mayReceive, putInDoubt } from "../ledger/transitions.js";
import { LedgerView } from "../ledger/view.js";
import { explainFailedWrite } from "../ledger/write-failure.js";
import { idFromPath } from "../packet/model.js";
import type { Tip } from "./ports.js";
import { unsentAttempt } from "./prepare/prepare.js";

export interface RepairResult {
  packets: number;
  /** Packets whose latest state could not be recovered. They are `unknown` until a person says otherwise. */
  inDoubt: string[];
}

/** A fetch depth. Git takes one more to mean "unshallow", which would fetch the history of a shallow clone's every branch. */
const WHOLE_HISTORY = 2 ** 31 - 2;

/**
 * Rebuilds the ledger from the latest readable version of every record, in a commit on top of all that
 * survives. It never guesses that a packet was not sent.
 */
export async function repairLedger(store: GitStore, readTip: () => Tip, clock: Clock): Promise<RepairResult> {
  const heads = await store.readHeads();
  const hosted = [heads.mirror, heads.branch].filter((head) => head !== undefined);
  await store.host.fetch(hosted, WHOLE_HISTORY);
  const salvage = new Salvage(store.git, heads);
  const identity = salvage.identity();
  const salvaged = salvage.records();
  const records = salvaged.flatMap(({ record }) => record ?? []);
  const prompts = promptsInFlight(records, salvage);

  const tip = readTip();
  const inDoubt = [
    ...doubtfulRecords(salvaged, prompts, salvage.mayLackWrites),
    ...doubtfulWithoutRecord(salvaged, tip, salvage.mayLackWrites),
  ].sort();
  const rebuilt = LedgerView.absent().with(records, identity);
  const transaction = new Transaction(rebuilt.at(undefined), clock.now(), clock.nonce());
  for (const id of inDoubt) putInDoubt(transaction, id, () => unsentAttempt(id, tip, transaction));

  const repairs = transaction.result().files;
  const files = new Map([...salvage.otherFiles(), ...rebuilt.files, ...prompts, ...repairs]);
  const written = await store.publish(
    { parents: salvage.parents(), fresh: true, files, message: "repair the ledger", at: transaction.now },
    heads.branch,
  );
  if ("error" in written) throw explainFailedWrite(written.error);
  return { packets: LedgerView.open(written).entries.size, inDoubt };
}

function promptsInFlight(records: PacketRecord[], salvage: Salvage): Files {
  const inFlight = records.filter(({ attempts }) => !attempts.slice(-1).every(isSettled));
  return new Map(inFlight.map((each) => [ledgerPath.prompt(recordKey(each.id)), salvage.findPrompt(each)]));
}

/** Records that may be behind what really happened, or that no receiver could take any more. */
function doubtfulRecords(salvaged: Salvaged[], prompts: Files, mayLackWrites: boolean): string[] {
  return salvaged.flatMap(({ key, record, outdated }) => {
    if (!record) return [];
    const last = record.attempts.at(-1);
    const mayHaveMoved = mayLackWrites && (!last || toIndexEntry(record).open);
    const lostPrompt = last && mayReceive(last) && !prompts.get(ledgerPath.prompt(key));
    return outdated || mayHaveMoved || lostPrompt ? record.id : [];
  });
}

/** Packets that look unsent, but whose record cannot be read or may have been in the writes that were lost. */
function doubtfulWithoutRecord(salvaged: Salvaged[], { project }: Tip, mayLackWrites: boolean): string[] {
  const isReadable = new Map(salvaged.map(({ key, record }) => [key, record !== undefined]));
  const ids = [...project.ids.values()].map(([path = ""]) => idFromPath(path));
  return ids.filter((id) => {
    const readable = isReadable.get(recordKey(id));
    return readable === undefined ? mayLackWrites && !project.find(id)?.contract.draft : !readable;
  });
}
