import type { Outcome } from "../../ledger/record.js";
import type { ReceiptStatus } from "../../packet/receipt.js";
import type { Text } from "../../text/text.js";

/** An unresolved conversation about a place in a pull request. */
export interface Thread {
  path: string;
  line?: number | undefined;
  comments: { author: string; text: string }[];
}

export interface Review {
  text: string;
  threads: Thread[];
  /** Where the whole of it can be read. */
  url?: string;
}

export type SendAgain =
  | { kind: "answer"; id: string; text: string }
  | { kind: "retry"; id: string; text?: string; force?: boolean; to?: string }
  | ({ kind: "review"; id: string } & Review);

/** What a person asks of the ledger. Between them, these give every state a way out. */
export type Request =
  | SendAgain
  | { kind: "resolve"; id: string; state: ReceiptStatus; reason: string | Text }
  | { kind: "cancel"; ids: string[]; reason?: string }
  /** Changes no packet, but is still to be handled only once: a misspelt command, say. */
  | { kind: "other"; ok: boolean; words: Text };

/** The comment or review that a request was written in. */
export interface Origin {
  /** The same however often its event is delivered. */
  key: string;
  author: string;
  /** When it was written. */
  at: string;
}

export interface Acted extends Outcome {
  /** The part of `words` that says more than that the request was stored. */
  remarks?: Text[];
}
