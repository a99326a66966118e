import { createHash } from "node:crypto";
import * as z from "zod";
import type { TargetName } from "../config/schema.js";
import { collapseSpace, fold } from "../packet/model.js";
import { RECEIPT_STATUSES } from "../packet/receipt.js";
import { guardsSchema, requirementsSchema, verificationSchema } from "../packet/verification.js";
import { ledgerFailures } from "./messages.js";

export const LEDGER_FORMAT = 1;

const IN_FLIGHT = ["claimed", "dispatched", "unknown", "running"] as const;
const state = z.enum([...IN_FLIGHT, ...RECEIPT_STATUSES]);
export type StoredState = z.output<typeof state>;

// These schemas accept keys and values that they do not know, and a rewrite keeps them. A state is the exception:
// it decides what may run, so a ledger with an unknown one is refused (`refuseLaterState`).

/** One of the values that this release writes, or one that a later release does. */
const openEnum = <Known extends string>(): z.ZodType<Known | (string & {})> => z.string();

/** For a record or an index file that cannot be read. One that a later release wrote must not pass for damaged. */
export function refuseLaterState(text: string | undefined): void {
  const states = [...(text ?? "").matchAll(/"state": ?"([\w-]+)"/g)].map(([, name = ""]) => name);
  const later = states.find((name) => !state.safeParse(name).success);
  if (later) throw ledgerFailures.laterState(later);
}

/** Unlike the schema that an agent's answer must meet, this one refuses nothing that is added. */
const storedReceiptSchema = z.looseObject({
  status: z.string(),
  summary: z.string(),
  pull_request: z.number().nullable(),
  criteria: z.array(z.looseObject({ id: z.string(), met: z.boolean(), evidence: z.string() })),
  conclusions: z.array(z.string()),
  constraints: z.array(z.string()),
  ruled_out: z.array(z.looseObject({ text: z.string(), reason: z.string() })),
  to_verify: z.array(z.string()),
  corrections: z
    .array(
      z.looseObject({
        item: z.string(),
        finding: z.string(),
        field: z.string().optional(),
        text: z.string().optional(),
      }),
    )
    .optional(),
  changes_requested: z.array(z.string()).optional(),
});

const builtOnSchema = z.array(z.looseObject({ id: z.string(), attempt: z.int() })).optional();
const strings = z.array(z.string());
const sections = z.array(z.looseObject({ title: z.string(), text: z.string() }));

export const attemptSchema = z.looseObject({
  /** 0 for a packet that was settled without being sent. */
  number: z.int(),
  state,
  /** Identifies the claim. A pointer or an issue carries it. */
  claim: z.string(),
  claimed_at: z.string(),
  path: z.string(),
  commit: z.string(),
  blob: z.string(),
  /** What the packet asked: its `packetVersion`. */
  version: z.string().optional(),
  /** The latest edit of its file that does not conflict with what was sent. */
  edited_blob: z.string().optional(),
  /** What its file said when a person resolved it, where that is not what was sent. */
  accepted: z
    .looseObject({
      task: z.string(),
      constraints: z.array(z.string()),
      must_not_edit: strings.optional(),
      sections: sections.optional(),
      version: z.string().optional(),
    })
    .optional(),
  to: z.string(),
  /** The agent that the packet names, where another took over. */
  in_place_of: z.string().optional(),
  task: z.string(),
  constraints: z.array(z.string()),
  /** The packet's own. `requires` has the inherited ones too. */
  must_not_edit: strings.optional(),
  /** Its own sections that descendants inherit, if it has any. */
  sections: sections.optional(),
  /** How many acceptance criteria a receipt must answer. */
  criteria: z.int(),
  /** The text of each item that its prompt labels, for as long as a receipt may correct one. */
  labels: z.record(z.string(), z.string()).optional(),
  idempotent: z.boolean(),
  max_retries: z.int(),
  /** How many earlier attempts an outage, an answered question or a verdict on other work ended. They spend no retry and no model. */
  uncounted: z.int().optional(),
  target: openEnum<TargetName>().optional(),
  model: z.string().optional(),
  timeout: z.string().optional(),
  cache_key: z.string().optional(),
  /** The results that it started from: those of its dependencies, and the one that it reused. */
  built_on: builtOnSchema,
  /** The packet that it reviews, and how often it may still send that work back unasked. */
  reviews: z.string().optional(),
  rounds_left: z.int().optional(),
  /** Present on a review that requested changes: whether the work went back for them. */
  sent_back: z.boolean().optional(),
  /** What a `done` must meet, as it was at the claim. */
  requires: requirementsSchema.optional(),
  guards: guardsSchema.optional(),
  /** In the run ledger: the working tree that gets its edits. */
  worked_in: z.string().optional(),
  /** No retry follows unasked: it and the attempt before both left a check failing as they found it, or a person's `verify` failed it. */
  stalled: z.boolean().optional(),
  issue: z.int().optional(),
  lease: z.string().optional(),
  /** The workflow run and run attempt that received it. */
  run: z.string().optional(),
  timed_out: z.boolean().optional(),
  /** Its provider stopped serving it. */
  outage: z.boolean().optional(),
  settled_at: z.string().optional(),
  /** When its work had ended, where a person settled it again afterwards. */
  ran_until: z.string().optional(),
  settled_by: openEnum<"receipt" | "no-receipt" | "issue" | "person" | "cache" | "adoption">().optional(),
  receipt: storedReceiptSchema.optional(),
  /** Of a receipt that said `done`, where the attempt has `requires`. */
  verification: verificationSchema.optional(),
  usage: z
    .looseObject({ input_tokens: z.number(), output_tokens: z.number(), cost_usd: z.number() })
    .partial()
    .optional(),
  /** The branch that a receiver works on or reviews, and its head then. With no `commit`, it starts from the default branch. */
  start: z.looseObject({ branch: z.string(), commit: z.string().optional() }).optional(),
  /** Where a receiver saved the edits, and the commit that was judged. Null when it found none to save. */
  edits: z.looseObject({ branch: z.string(), commit: z.string() }).nullish(),
  /** The head of the pull request, when it was last seen to differ from the verified commit or to return to it. */
  seen_head: z.string().optional(),
  /** Where its edits are, on the machine that ran it, if they did not reach the working tree. */
  kept_edits: z.string().optional(),
  kept_files: z.string().optional(),
  /** The packet whose receipt this is. */
  reused: z.string().optional(),
  /** What became of the receipt's pull request. `waived`: a person said not to wait for it. */
  pull: openEnum<"open" | "merged" | "closed" | "waived">().optional(),
});

const eventSchema = z.looseObject({
  at: z.string(),
  event: z.string(),
  attempt: z.int(),
  detail: z.string().optional(),
  /** A late or invalid receipt as it came, or a review's threads. */
  kept: z.string().optional(),
  /** For what was asked in a comment or a review: by whom, and when, which may be long before `at`. */
  author: z.string().optional(),
  written_at: z.string().optional(),
  /** Identifies the write, so that its writer can find out whether it landed. */
  nonce: z.string(),
});

export const recordSchema = z.looseObject({
  id: z.string(),
  attempts: z.array(attemptSchema as z.ZodType<Attempt>),
  /** A person asked for a retry when there were this many attempts. The next claim uses it up. */
  retry_asked_after: z.int().optional(),
  /** The reviewer that asked for it, if no person did. */
  retry_asked_by: z.string().optional(),
  /** A person gave it to another agent than its file names, when there were `after` attempts. */
  assigned: z.looseObject({ to: z.string(), in_place_of: z.string(), after: z.int() }).optional(),
  /** The task keys that its file was edited to after it went out. A rename may follow any of them. */
  edited_keys: z.array(z.string()).optional(),
  /** The sent packet that it was taken for a rename of. It is held until a person asks for it. */
  rename_of: z.string().optional(),
  /** Digests of the commands' answers that the log holds, so that a kept answer is stored only once. */
  stored_answers: z.array(z.string()).optional(),
  /** The branch that receivers save its edits on, and the latest pull request of that branch. */
  work: z
    .looseObject({ branch: z.string(), pull: z.int(), state: openEnum<"open" | "merged" | "closed">() })
    .optional(),
  log: z.array(eventSchema),
});

/** What came of a person's request. */
export const outcomeSchema = z.object({
  ok: z.boolean(),
  words: z.object({ en: z.string(), zh: z.string() }),
  /** The packets that it changed. */
  ids: strings,
  /** The pull requests of the work that it cancelled. */
  pulls: z.array(z.int()),
  /** Identifies the write that stored it. */
  nonce: z.string().optional(),
});

/** What the index says of a packet, which for a settled one is all that a run needs. */
export const entrySchema = z.looseObject({
  id: z.string(),
  /** The packet is in flight or may be retried, so a run must read its record. */
  open: z.boolean(),
  /** The open pull request of its `work`. */
  pull: z.int().optional(),
  rename_of: z.string().optional(),
  last: z
    .looseObject({
      number: z.int(),
      state,
      to: z.string(),
      /** The start of the git blob id of the file that was sent. */
      blob: z.string(),
      edited_blob: z.string().optional(),
      /** Receiver and task, as sent and as edited since, by which a rename is recognised. */
      task_keys: z.array(z.string()),
      cache_key: z.string().optional(),
      reused: z.string().optional(),
      built_on: builtOnSchema,
      reviews: z.string().optional(),
    })
    .optional(),
});

// Read-only, since only `transitions.ts` may change them.
export type Attempt = Readonly<z.output<typeof attemptSchema>>;
export type PacketRecord = Readonly<z.output<typeof recordSchema>>;
export type LogEvent = z.output<typeof eventSchema>;
export type Outcome = z.output<typeof outcomeSchema>;
export type IndexEntry = z.output<typeof entrySchema>;

export function digest(text: string, length = 32): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

/** Ignores case, spacing and punctuation. Holding a new packet by mistake costs a `retry`; missing a rename repeats the work. */
export function taskKey(to: string, task: string): string {
  return digest(fold(`${to}\n${collapseSpace(task.replace(/\p{P}/gu, " "))}`), 16);
}

export function toIndexEntry(record: PacketRecord): IndexEntry {
  const attempt = record.attempts.at(-1);
  const mayMove = attempt && (!isSettled(attempt) || (attempt.idempotent && hasRetryLeft(attempt)));
  const open = isRetryAsked(record) || mayMove === true || watchesIssue(record);
  if (!attempt) return { id: record.id, open, rename_of: record.rename_of };
  const { number, state, to, task, reused, built_on, reviews } = attempt;
  // Only an agent's own success is reused, so a reuse never extends the life of a result.
  const cache_key = state === "done" && attempt.settled_by === "receipt" ? attempt.cache_key : undefined;
  const task_keys = [taskKey(attempt.in_place_of ?? to, task), ...(record.edited_keys ?? [])];
  const [blob, edited_blob] = [attempt.blob.slice(0, 12), attempt.edited_blob?.slice(0, 12)];
  return {
    id: record.id,
    open,
    pull: record.work?.state === "open" ? record.work.pull : undefined,
    last: { number, state, to, blob, edited_blob, task_keys, cache_key, reused, built_on, reviews },
  };
}

export function isInFlight({ state }: Pick<Attempt, "state">): boolean {
  return IN_FLIGHT.some((known) => known === state);
}

export function isSettled({ state }: Attempt): boolean {
  return RECEIPT_STATUSES.some((known) => known === state);
}

/** A `done` that an earlier release stored, which knew nothing of what the attempt `requires`. */
export function isUnverified({ state, requires, settled_by, verification }: Attempt): boolean {
  return state === "done" && requires !== undefined && settled_by === "receipt" && !verification?.passed;
}

/** Whether its issue may still settle it. Whoever reported `blocked` or `failed` in a comment may go on, and report again. */
export function watchesIssue({ attempts, stored_answers }: PacketRecord): boolean {
  const last = attempts.at(-1);
  if (last?.target !== "issue") return false;
  const isShort = (last.state === "blocked" || last.state === "failed") && last.settled_by !== "person";
  return isInFlight(last) || (isShort && stored_answers !== undefined);
}

/** Whether it may have left edits, and in another working tree than this one. */
export function isElsewhere({ worked_in, verification }: Attempt, root: string | undefined): boolean {
  return worked_in !== undefined && worked_in !== root && verification?.changed_count !== 0;
}

export function isRetryAsked(record: PacketRecord): boolean {
  return record.retry_asked_after === record.attempts.length;
}

/** Only a person may send an edited file, or one that requires less. */
export function isAskedByPerson(record: PacketRecord): boolean {
  return isRetryAsked(record) && record.retry_asked_by === undefined;
}

/** Whether the attempt after `earlier` carries on its work, and so answers for the edits that it left. */
export function isUnfinished(earlier: Attempt | undefined): boolean {
  return earlier !== undefined && earlier.state !== "done";
}

/** When its work ended. A person who settles work that is still open does not say. */
export function findEndOfWork({ settled_by, settled_at, ran_until }: Attempt): string | undefined {
  return settled_by === "person" ? ran_until : settled_at;
}

/** The events that keep what an agent said. */
const ANSWER_EVENTS = ["reported", "receipt-refused", "timed-out", "outage", "output-kept"];

/** What the agent of the last attempt said besides its receipt. */
export function findLastAnswer(record: PacketRecord): string | undefined {
  return findAnswer(record, record.attempts.at(-1)?.number);
}

export function findAnswer({ log }: PacketRecord, number: number | undefined): string | undefined {
  return log.findLast(({ attempt, event }) => attempt === number && ANSWER_EVENTS.includes(event))?.kept;
}

/** For a record that is known to have an attempt. */
export function lastAttempt(record: PacketRecord): Attempt {
  return record.attempts.at(-1) as Attempt;
}

/** Whether an outage ended it, and neither a receipt nor a person has settled it since. */
export function isOutage({ outage, state, settled_by }: Attempt): boolean {
  return outage === true && state === "blocked" && settled_by === "no-receipt";
}

/** Whether it met an outage, or failed or timed out with retries to spare. */
export function hasRetryLeft(attempt: Attempt): boolean {
  if (isOutage(attempt)) return true;
  const failed = attempt.state === "failed" && attempt.settled_by === "receipt" && !attempt.stalled;
  const timedOut = attempt.state === "unknown" && attempt.timed_out === true;
  return attempt.number - (attempt.uncounted ?? 0) <= attempt.max_retries && (failed || timedOut);
}
