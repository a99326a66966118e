import { fold } from "../packet/model.js";
import { maskSecrets } from "../text/secrets.js";
import { type Files, type LedgerVersion, ledgerPath, recordKey } from "./layout.js";
import type { Attempt, LogEvent, Outcome, PacketRecord } from "./record.js";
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
  | "verified"
  | "edited"
  | "held"
  | "assigned"
  | "reused"
  | "retry-asked"
  | "answered"
  | "sent-back"
  | "changes-requested"
  | "changed"
  | "resolved"
  | "adopted"
  | "repaired";

/** One try at a write. Nothing in it takes effect until the ledger has accepted all of it. */
export class Transaction {
  private readonly changed = new Map<string, PacketRecord>();
  private readonly files: Files = new Map();
  private readonly events: string[] = [];
  private handled: string | undefined;
  /** The comment or review that asks for its changes. */
  origin: { author: string; at: string } | undefined;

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
    const asked = this.origin && { author: this.origin.author, written_at: this.origin.at };
    record.log.push({
      at: this.now.toISOString(),
      event,
      attempt,
      detail,
      kept,
      ...asked,
      nonce: this.nonce,
    });
    this.changed.set(fold(id), record);
    this.events.push(`${event} ${JSON.stringify(id)}`);
    return record;
  }

  /** Keeps the prompt that was checked at the claim, for the receiver. Undefined drops it. */
  setPrompt(id: string, text: string | undefined): void {
    this.files.set(ledgerPath.prompt(recordKey(id)), text);
  }

  /** Marks a comment or a review as handled, in the same write as its effect. */
  setOutcome(key: string, { ok, words, ids, pulls }: Outcome): void {
    const stored = { key, ok, words, ids, pulls, nonce: this.nonce };
    this.files.set(ledgerPath.outcome(key), `${JSON.stringify(stored, undefined, 2)}\n`);
    this.handled = key;
    if (this.events.length === 0) this.events.push(`handled ${JSON.stringify(key)}`);
  }

  discardChanges(): void {
    this.changed.clear();
    this.files.clear();
    this.events.length = 0;
  }

  get changedRecords(): PacketRecord[] {
    return [...this.changed.values()];
  }

  get isEmpty(): boolean {
    return this.events.length === 0;
  }

  /** Whether a later view holds this transaction. */
  landedIn(view: LedgerView): boolean {
    if (this.handled !== undefined) return view.findOutcomes([this.handled])[0]?.nonce === this.nonce;
    const [first] = this.changed.keys();
    if (first === undefined) return view.manifest?.id === this.nonce;
    return view.record(first)?.log.some((event) => event.nonce === this.nonce) ?? false;
  }

  result(): { message: string; files: Files; at(version: LedgerVersion | undefined): LedgerView } {
    const { files, at } = this.view.with(this.changedRecords, { id: this.nonce, sequence: 0 });
    const [first = "start the ledger", ...rest] = this.events;
    const message = rest.length > 0 ? `${first}, and ${rest.length} more` : first;
    return { message, files: new Map([...files, ...this.files]), at };
  }
}
