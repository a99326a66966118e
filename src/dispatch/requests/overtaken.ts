import { findEndOfWork } from "../../ledger/record.js";
import type { EventName, Transaction } from "../../ledger/transaction.js";
import { replyFailures } from "../messages/replies.js";
import type { Request } from "./request.js";

const SETTLING: readonly string[] = ["resolved"] satisfies EventName[];
const SENDING: readonly string[] = ["retry-asked", "answered", "sent-back"] satisfies EventName[];

/**
 * A comment's event may come late or out of order. The request must not then undo what a person asked for afterwards,
 * or act on a question or a result that its author had not seen. Words for the agent are wanted whenever they come.
 */
export function refuseIfOvertaken(transaction: Transaction, id: string, request: Request): void {
  const { origin } = transaction;
  const record = transaction.record(id);
  const last = record?.attempts.at(-1);
  if (!origin || !record || !last) return;
  // GitHub gives whole seconds.
  const isLater = (time: string): boolean => Date.parse(time) >= Date.parse(origin.at) + 1000;
  const settles = request.kind === "cancel" || request.kind === "resolve";
  const contrary = settles ? [...SETTLING, ...SENDING] : SETTLING;
  const isUndoing = record.log.some(
    ({ event, at, written_at = at }) => contrary.includes(event) && isLater(written_at),
  );
  const isAboutEnd = request.kind === "answer" || (request.kind === "retry" && request.text === undefined);
  const seen = isAboutEnd ? (findEndOfWork(last) ?? last.claimed_at) : last.claimed_at;
  const isUnseen = (isAboutEnd || request.kind === "resolve") && last.number > 0 && isLater(seen);
  if (isUndoing || isUnseen) throw replyFailures.overtaken(record.id, last.state);
}
