// A result file: one attempt of a `local_only` packet, as Markdown that is committed beside the packet.
import { parseDocument, stringify } from "yaml";
import * as z from "zod";
import { decodeText } from "../../packet/decode.js";
import { RECEIPT_STATUSES } from "../../packet/receipt.js";
import { languageOf } from "../../reader/read.js";
import { type Attempt, attemptSchema } from "../record.js";
import { readBody, writeBody } from "./body.js";
import { Flaw, flawWords } from "./messages.js";

const RESULT_FORMAT = 1;
const MAX_MEGABYTES = 4;

/**
 * What another clone needs in order to judge a retry, an edit or a rename. It holds no lease, no path of this machine
 * and no command, so a result file can make nothing run.
 */
const detailsSchema = z.object(attemptSchema.shape).pick({
  path: true,
  to: true,
  in_place_of: true,
  task: true,
  model: true,
  claim: true,
  claimed_at: true,
  settled_at: true,
  settled_by: true,
  ran_until: true,
  timed_out: true,
  outage: true,
  criteria: true,
  constraints: true,
  must_not_edit: true,
  idempotent: true,
  max_retries: true,
  uncounted: true,
  built_on: true,
  reused: true,
  reviews: true,
  rounds_left: true,
  sent_back: true,
});

const frontSchema = z.object({
  result_format: z.literal(RESULT_FORMAT),
  state: z.enum([...RECEIPT_STATUSES, "unknown"]),
  attempt: z.int().nonnegative(),
  version: z.string(),
  /** Present, if only as null, whenever there is a receipt. */
  pull_request: z.number().nullish(),
  verification: attemptSchema.shape.verification,
  usage: attemptSchema.shape.usage,
  details: detailsSchema,
});

export interface Result {
  attempt: Attempt;
  /** What the agent said besides its receipt. */
  report?: string;
  /** What a person has added to the file. A later attempt's file keeps it. */
  added?: { keys: object; notes?: string };
}

export function writeResult({ attempt, report, added }: Result): string {
  const { state, number, version, verification, usage, receipt, accepted } = attempt;
  const front = frontSchema.parse({
    result_format: RESULT_FORMAT,
    state,
    attempt: number,
    version: accepted?.version ?? version ?? "unknown",
    pull_request: receipt?.pull_request,
    verification,
    usage,
    details: { ...attempt, ...accepted, must_not_edit: (accepted ?? attempt).must_not_edit },
  });
  const yaml = stringify({ ...front, ...added?.keys }, { lineWidth: 0, aliasDuplicateObjects: false });
  const body = writeBody({ receipt, report, notes: added?.notes }, languageOf(attempt.task));
  return `---\n${yaml}---\n\n${body}\n`;
}

/** Throws a `Flaw`. */
export function readResult(bytes: Uint8Array): Result {
  if (bytes.length > MAX_MEGABYTES * 2 ** 20) throw new Flaw(flawWords.tooLarge(MAX_MEGABYTES));
  const text = decodeText(bytes);
  if (text === undefined) throw new Flaw(flawWords.notText);
  const conflict = text.split("\n").findIndex((line) => /^(<{7}|>{7})( |$)/.test(line));
  if (conflict >= 0) throw new Flaw(flawWords.conflict(conflict + 1));
  const [head, yaml] = /^(\s*---[ \t]*\n.*?\n)---[ \t]*(?=\n|$)/s.exec(text) ?? [];
  if (!head || !yaml) throw new Flaw(flawWords.noFrontMatter);

  const { front, keys } = readFrontMatter(yaml);
  const { state, attempt: number, version, pull_request, verification, usage, details } = front;
  const hasReceipt = pull_request !== undefined || details.settled_by === "receipt";
  const { receipt, report, notes } = readBody(text.slice(head.length), hasReceipt);
  const attempt: Attempt = {
    ...details,
    number,
    state,
    version,
    verification,
    usage,
    receipt: receipt && { status: state, pull_request: pull_request ?? null, ...receipt },
    // The commit and the blob were those of another clone.
    commit: "",
    blob: version,
    // An attempt that timed out elsewhere cannot be received here.
    lease: state === "unknown" ? `elsewhere-${details.claim}` : undefined,
  };
  return { attempt, report, added: { keys, notes } };
}

function readFrontMatter(yaml: string): { front: z.output<typeof frontSchema>; keys: object } {
  const document = parseDocument(yaml);
  const [error] = document.errors;
  if (error) throw new Flaw(flawWords.notYaml(error.linePos?.[0].line ?? 1));
  const written: Record<string, unknown> = Object(document.toJS());
  const format = Number(written.result_format);
  if (format > RESULT_FORMAT) throw new Flaw(flawWords.laterFormat(format));
  const { data: front, error: mismatch } = frontSchema.safeParse(written);
  if (!front) throw new Flaw(flawWords.badKey(mismatch.issues[0]?.path.join(".") ?? ""));
  const added = Object.entries(written).filter(([key]) => !Object.hasOwn(frontSchema.shape, key));
  return { front, keys: Object.fromEntries(added) };
}
