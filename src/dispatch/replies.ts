import { findProse } from "../ledger/prose.js";
import { type Attempt, isSettled, type PacketRecord } from "../ledger/record.js";
import type { EventName, Transaction } from "../ledger/transaction.js";
import type { Exchange, Reply } from "../prompt/replies.js";
import { findLeaks } from "../text/secrets.js";
import { replyFailures } from "./messages/replies.js";

// A reply is an event in the packet's log, which every release keeps and none rewrites.

const EVENTS = {
  answer: "answered",
  note: "sent-back",
  findings: "changes-requested",
} as const satisfies Record<Reply["kind"], EventName>;

/** No budget cuts a reply and nothing removes one, so it must leave room in every later prompt. */
export const MAX_REPLY_LENGTH = 8000;

/** Logs a reply to the last attempt. Throws for one that must not be stored. One that is `forLater` waits for its end. */
export function logReply(
  transaction: Transaction,
  id: string,
  { kind, text, threads }: Reply,
  forLater: boolean,
): void {
  if (text.trim() === "" && !threads) throw replyFailures.blank();
  if (text.length > MAX_REPLY_LENGTH) throw replyFailures.tooLong(MAX_REPLY_LENGTH);
  const [secret] = findLeaks(text);
  if (secret) throw replyFailures.secret(secret.kind);
  const last = transaction.lastAttempt(id);
  if (!last) throw replyFailures.unsent(id);
  if (kind === "answer" && last.state !== "blocked")
    throw replyFailures.notBlocked(id, last.state, transaction.origin !== undefined);
  if (!isSettled(last) && !forLater) throw replyFailures.unsettled(id, last.state);
  transaction.change(id, EVENTS[kind], last.number, { detail: text.trim(), kept: threads });
}

/** The attempts that were answered or sent back, oldest first. */
export function findExchanges(record: PacketRecord | undefined, reference: string): Exchange[] {
  return (record?.attempts ?? []).flatMap(({ number, state, receipt }) => {
    const replies = repliesTo(record, number);
    return replies.length > 0
      ? { number, state, receipt, prose: findProse(record, number), reference, replies }
      : [];
  });
}

/** Whether the agent itself reported `blocked`, and a person replied. That is no failure of the model or the task. */
export function isAnsweredQuestion(record: PacketRecord, attempt: Attempt): boolean {
  const { number, state, settled_by, verification } = attempt;
  const isQuestion = state === "blocked" && settled_by === "receipt" && verification === undefined;
  return isQuestion && repliesTo(record, number).length > 0;
}

function repliesTo(record: PacketRecord | undefined, number: number): Reply[] {
  return (record?.log ?? []).flatMap(({ event, attempt, detail = "", kept }): Reply[] => {
    const kind = (Object.keys(EVENTS) as Reply["kind"][]).find((each) => EVENTS[each] === event);
    return kind && attempt === number ? [{ kind, text: detail, threads: kept }] : [];
  });
}
