import type { Files, LedgerVersion } from "./layout.js";
import { ledgerFailures } from "./messages.js";
import { Transaction } from "./transaction.js";
import { LedgerView, type OtherSources } from "./view.js";
import { explainFailedWrite } from "./write-failure.js";

export interface LedgerStore {
  /** The current version, or nothing when no ledger was ever started. Throws for one that is damaged. */
  load(): Promise<LedgerVersion | undefined>;
  /** Compare-and-swap. A write that reports an error may have landed all the same. */
  write(
    base: LedgerVersion | undefined,
    files: Files,
    message: string,
    at: Date,
  ): Promise<LedgerVersion | { error: string }>;
}

/** Time and randomness, passed in so that a simulation can control them. */
export interface Clock {
  now(): Date;
  nonce(): string;
  /** Waits for a random part of the time. */
  backOff(milliseconds: number): Promise<void>;
}

export interface LedgerOptions {
  sources?: OtherSources;
  /** May cache, so that ledgers in one process parse each version once. */
  open?(version: LedgerVersion): LedgerView;
  /** Hears of each write that has landed. It must not throw. */
  onWritten?(transaction: Transaction): void;
}

export interface UpdateOptions {
  /** Where there is no ledger, whether to start one. Otherwise a write is refused. */
  mayStart?: () => boolean | Promise<boolean>;
}

const MAX_RACES = 80;
/** Failures while nobody else wrote, which a race does not explain. */
const MAX_REFUSALS = 4;
const REFUSAL_WAIT_MS = 200;

/**
 * The longest wait after a lost race. Only one write can land in the time that a try takes, so writers spread out
 * over a multiple of that time: a small one at first, and then one with room for some dozens of them.
 */
function raceWaitMs(lostRaces: number, tryMs: number): number {
  return Math.min(Math.max(tryMs, 50) * Math.min(4 ** lostRaces, 40), 120_000);
}

export class Ledger {
  private latest: LedgerView;

  constructor(
    private readonly store: LedgerStore,
    readonly clock: Clock,
    private readonly options: LedgerOptions = {},
  ) {
    this.latest = this.open(undefined);
  }

  /** As of the last read or write that succeeded. */
  get lastKnown(): LedgerView {
    return this.latest;
  }

  async read(): Promise<LedgerView> {
    const version = await this.store.load();
    if (version?.commit !== this.latest.version?.commit) {
      this.latest = this.open(version);
    }
    return this.latest;
  }

  /**
   * Applies `decide` to the current ledger, again and again until its write wins. `decide` must have no effect
   * outside its transaction. Only the result of the try that landed is returned.
   */
  async update<T>(decide: (transaction: Transaction) => T, { mayStart }: UpdateOptions = {}): Promise<T> {
    let unconfirmed: { transaction: Transaction; result: T }[] = [];
    let error = "";
    let tryMs = 0;
    for (let lostRaces = 0; ; ) {
      const began = this.clock.now().getTime();
      const view = await this.read();
      const landed = unconfirmed.find(({ transaction }) => transaction.landedIn(view));
      if (landed) {
        this.options.onWritten?.(landed.transaction);
        return landed.result;
      }
      // A write can only land on the version that it was made for, so on any other it has lost the race.
      if (unconfirmed.some(({ transaction }) => transaction.view !== view)) {
        unconfirmed = [];
        if (++lostRaces >= MAX_RACES) throw ledgerFailures.busy();
        await this.clock.backOff(raceWaitMs(lostRaces, tryMs));
        continue;
      }
      if (unconfirmed.length >= MAX_REFUSALS) throw explainFailedWrite(error);

      const starts = !view.exists && mayStart !== undefined;
      if (starts && !(await mayStart())) throw ledgerFailures.missing();
      const transaction = new Transaction(view, this.clock.now(), this.clock.nonce());
      const result = decide(transaction);
      if (transaction.isEmpty && !starts) return result;
      if (!view.exists && !starts) throw ledgerFailures.missing();

      const { files, message, at } = transaction.result();
      const written = await this.store.write(view.version, files, message, transaction.now);
      if (!("error" in written)) {
        this.latest = at(written);
        this.options.onWritten?.(transaction);
        return result;
      }
      error = written.error;
      unconfirmed.push({ transaction, result });
      tryMs = this.clock.now().getTime() - began;
      await this.clock.backOff(REFUSAL_WAIT_MS * unconfirmed.length);
    }
  }

  /** The view that `decide` would make. Nothing is written. */
  preview(view: LedgerView, decide: (transaction: Transaction) => void): LedgerView {
    const transaction = new Transaction(view, this.clock.now(), "preview");
    decide(transaction);
    return transaction.isEmpty ? view : transaction.result().at(view.version);
  }

  private open(version: LedgerVersion | undefined): LedgerView {
    const { open = LedgerView.open, sources = {} } = this.options;
    return (version ? open(version) : LedgerView.absent()).withSources(sources);
  }
}
