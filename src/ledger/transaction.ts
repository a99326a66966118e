import { fold } from "../packet/model.js";
import { maskSecrets } from "../text/secrets.js";
import { type Files, type LedgerVersion, ledgerPath, recordKey } from "./layout.js";
import type { Attempt, LogEvent, PacketRecord } from "./record.js";
import { ranElsewhere } from "./results/messages.js";
import type { LedgerView } from "./view.js";

export type EventName =
  | "claimed"
  | "released"
  | "dispatched"
  | "unknown"
  | "received"
  | "timed-out"
  | "outage"
  | "output-kept"
  | "reported"
  | "receipt-refused"
  | "receipt-late"
  | "receipt-replaced"
  | "issue-closed"
  | "pull-request"
  | "edited"
  | "held"
  | "reused"
  | "retry-asked"
  | "answered"
  | "sent-back"
  | "resolved"
  | "adopted"
  | "repaired";

/** One try at a write. Nothing in it takes effect until the ledger has accepted all of it. */
export class Transaction {
  private readonly changed = new Map<string, PacketRecord>();
  private readonly prompts: Files = new Map();
  private readonly events: string[] = [];

  constructor(
    readonly view: LedgerView,
    readonly now: Date,
    /** Unique to this try. Without it, two writers could build the same commit and both seem to win. */
    readonly nonce: string,
  ) {}

  /** A record as this transaction has it. */
  record(id: string): PacketRecord | undefined {
    return this.changed.get(fold(id)) ?? this.view.record(id);
  }

  lastAttempt(id: string): Attempt | undefined {
    return this.record(id)?.attempts.at(-1);
  }

  /** Logs an event and gives the record to change, so that no change goes unlogged. */
  change(
    id: string,
    event: EventName,
    attempt: number,
    more: Pick<LogEvent, "detail" | "kept"> = {},
  ): PacketRecord {
    // A copy in the shared ledger would hide every later result file.
    if (!this.view.fallback && this.view.sourceOf(id) === "file")
      throw ranElsewhere(id, this.view.reference(id));
    const record = this.changed.get(fold(id)) ??
      structuredClone(this.view.record(id)) ?? { id, attempts: [], log: [] };
    const [detail, kept] = [more.detail, more.kept].map((text) => (text ? maskSecrets(text) : undefined));
    record.log.push({ at: this.now.toISOString(), event, attempt, detail, kept, nonce: this.nonce });
    this.changed.set(fold(id), record);
    this.events.push(`${event} ${JSON.stringify(id)}`);
    return record;
  }

  /** Keeps the prompt that was checked at the claim, for the receiver. Undefined drops it. */
  setPrompt(id: string, text: string | undefined): void {
    this.prompts.set(ledgerPath.prompt(recordKey(id)), text);
  }

  get changedRecords(): PacketRecord[] {
    return [...this.changed.values()];
  }

  get isEmpty(): boolean {
    return this.changed.size === 0;
  }

  /** Whether a later view holds this transaction. */
  landedIn(view: LedgerView): boolean {
    const [first] = this.changed.keys();
    if (first === undefined) return view.manifest?.id === this.nonce;
    return view.record(first)?.log.some((event) => event.nonce === this.nonce) ?? false;
  }

  result(): { message: string; files: Files; at(version: LedgerVersion | undefined): LedgerView } {
    const { files, at } = this.view.with(this.changedRecords, { id: this.nonce, sequence: 0 });
    const [first = "start the ledger", ...rest] = this.events;
    const message = rest.length > 0 ? `${first}, and ${rest.length} more` : first;
    return { message, files: new Map([...files, ...this.prompts]), at };
  }
}
