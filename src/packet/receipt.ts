import * as z from "zod";
import { hasWords, isPlaceholder } from "../text/phrases.js";
import { findSecrets, maskTexts } from "../text/secrets.js";
import { type FoundObject, lastObject } from "./last-object.js";
import { displayValue, dottedPath, mismatches } from "./mismatch.js";
import { normaliseReceipt, STATUS_KEY } from "./receipt-forms.js";
import { type Usage, usageSchema } from "./usage.js";

export const RECEIPT_STATUSES = ["done", "failed", "blocked", "cancelled"] as const;
export type ReceiptStatus = (typeof RECEIPT_STATUSES)[number];

const statements = (description: string): z.ZodArray<z.ZodString> =>
  z.array(z.string()).describe(description);

/** Strict structured-output modes want every key required, no others allowed, and no bounds or defaults. */
export const receiptSchema = z.strictObject({
  status: z
    .enum(RECEIPT_STATUSES)
    .describe("done only when every criterion is met; blocked when a person must act or answer."),
  summary: z.string().describe("What happened, in a few sentences. When blocked, your question."),
  pull_request: z
    .number()
    .nullable()
    .describe("The number of the pull request that holds the work, or null."),
  criteria: z
    .array(z.strictObject({ id: z.string(), met: z.boolean(), evidence: z.string() }))
    .describe("One entry for each acceptance criterion: A1, A2…"),
  conclusions: statements("Facts established, each with its source."),
  constraints: statements("Hard conditions discovered."),
  ruled_out: z
    .array(z.strictObject({ text: z.string(), reason: z.string() }))
    .describe("Paths that failed, and why."),
  to_verify: statements("New doubts that remain."),
  corrections: z
    .array(z.strictObject({ item: z.string(), finding: z.string() }))
    .describe(
      "By its label in the prompt, each doubt settled (V1), conclusion found wrong (F1) or ruled-out path found open (R1), and what you found, with its source.",
    ),
  changes_requested: statements(
    "Only when you review another packet's work: each change that it needs, with status blocked. Otherwise empty.",
  ),
});

export type Receipt = z.output<typeof receiptSchema>;

export type ReceiptProblem =
  | { kind: "absent" }
  | { kind: "garbled" }
  | { kind: "not-json"; detail: string }
  | { kind: "too-large"; limit: number }
  | { kind: "secret"; credential: string }
  | { kind: "key-missing" | "key-unknown" | "key-repeated" | "blank"; key: string }
  | { kind: "key-invalid"; key: string; found: string; choices: string[] }
  | {
      kind: "criterion-unknown" | "criterion-repeated" | "criterion-unanswered" | "criterion-unmet";
      id: string;
    };

export const MAX_RECEIPT_BYTES = 64 * 1024;

const RECEIPT_DEFAULTS = {
  pull_request: null,
  criteria: [],
  conclusions: [],
  constraints: [],
  ruled_out: [],
  to_verify: [],
  corrections: [],
  changes_requested: [],
};

export function bareReceipt(status: ReceiptStatus, summary: string): Receipt {
  return { status, summary, ...RECEIPT_DEFAULTS };
}

export function receiptJsonSchema(): Record<string, unknown> {
  const { $schema, ...schema } = z.toJSONSchema(receiptSchema);
  return schema;
}

/** Reads the receipt at the end of an agent's answer, and gives either it or every reason to refuse it. */
export function readReceipt(
  answer: string,
  criteria: number,
): { receipt?: Receipt; usage?: Usage; problems: ReceiptProblem[] } {
  const found = findReceipt(answer);
  if ("kind" in found) return { problems: [found] };
  const json = JSON.stringify(found.value);
  if (Buffer.byteLength(json) > MAX_RECEIPT_BYTES)
    return { problems: [{ kind: "too-large", limit: MAX_RECEIPT_BYTES }] };

  const { value: given, repeated } = normaliseReceipt(maskTexts(found.value));
  // A program that wraps the agent may add what the work cost. A model cannot know that, and is not asked.
  const { usage: spent, ...value }: Record<string, unknown> = { ...RECEIPT_DEFAULTS, ...given };
  const usage = usageSchema.safeParse(spent).data;
  const parsed = receiptSchema.safeParse(value, { reportInput: true });
  const problems: ReceiptProblem[] = [
    ...mismatches(parsed.error?.issues ?? []).map((each): ReceiptProblem => {
      if (each.kind === "stray") return { kind: "key-unknown", key: dottedPath([...each.path, each.key]) };
      if (each.kind === "absent") return { kind: "key-missing", key: dottedPath(each.path) };
      return {
        kind: "key-invalid",
        key: dottedPath(each.path),
        found: each.found === null ? "null" : displayValue(each.found),
        choices: each.choices,
      };
    }),
    ...[found.repeated ?? [], repeated].flat().map((key): ReceiptProblem => ({ kind: "key-repeated", key })),
    ...contentProblems(value, criteria),
    ...findSecrets(json).map(({ kind }): ReceiptProblem => ({ kind: "secret", credential: kind })),
  ];
  return { receipt: problems.length > 0 ? undefined : parsed.data, usage, problems };
}

/** Whether the answer has a receipt, valid or not. */
export function hasReceipt(answer: string): boolean {
  return !("kind" in findReceipt(answer));
}

/** An answer without its receipt and the fence around that. */
export function stripReceipt(answer: string): string {
  const found = findReceipt(answer);
  if ("kind" in found) return answer;
  const before = (answer.slice(0, -4 * MAX_RECEIPT_BYTES) + found.before).trimEnd();
  const after = found.after.trimStart();
  const lastLine = before.lastIndexOf("\n") + 1;
  const fence = /^(`{3,}|~{3,})\w*$/.exec(before.slice(lastLine).trim())?.[1];
  const parts =
    fence && after.startsWith(fence)
      ? [before.slice(0, lastLine), after.slice(fence.length)]
      : [before, after];
  return parts
    .map((part) => part.trim())
    .filter(Boolean)
    .join("\n\n");
}

/** Checks the content of every well-formed part, so that one refusal lists all the problems. */
function contentProblems(value: Record<string, unknown>, count: number): ReceiptProblem[] {
  const problems: ReceiptProblem[] = [];
  const requireText = (key: string, text: unknown): void => {
    if (typeof text === "string" && (!hasWords(text) || isPlaceholder(text)))
      problems.push({ kind: "blank", key });
  };
  const entries = (list: unknown): Record<string, unknown>[] => (Array.isArray(list) ? list.map(Object) : []);
  requireText("summary", value.summary);
  for (const [index, path] of entries(value.ruled_out).entries())
    requireText(`ruled_out.${index}.reason`, path.reason);
  const pull = value.pull_request;
  if (typeof pull === "number" && !(Number.isSafeInteger(pull) && pull > 0)) {
    problems.push({ kind: "key-invalid", key: "pull_request", found: String(pull), choices: [] });
  }

  const asked = Array.from({ length: count }, (_, index) => `A${index + 1}`);
  const answered = new Set<string>();
  for (const [index, criterion] of entries(value.criteria).entries()) {
    if (typeof criterion.id !== "string") continue;
    const id = criterion.id.trim().toUpperCase();
    if (!asked.includes(id)) problems.push({ kind: "criterion-unknown", id });
    else if (answered.has(id)) problems.push({ kind: "criterion-repeated", id });
    else if (criterion.met === true) requireText(`criteria.${index}.evidence`, criterion.evidence);
    else if (criterion.met === false && value.status === "done")
      problems.push({ kind: "criterion-unmet", id });
    answered.add(id);
  }
  if (value.status !== "done") return problems;
  const unanswered = asked.filter((id) => !answered.has(id));
  return [...problems, ...unanswered.map((id): ReceiptProblem => ({ kind: "criterion-unanswered", id }))];
}

/** The receipt may be bare or fenced, and other output may come before and after it. */
function findReceipt(answer: string): FoundObject | ReceiptProblem {
  const text = answer.slice(-4 * MAX_RECEIPT_BYTES);
  if (text.trim() === "") return { kind: "absent" };
  // An object with a Chinese `status` may be the work's own output, so it counts only where there is no other.
  const found = lastObject(text, /["']status["']\s*:|\{\s*status\s*:/.test(text) ? "status" : STATUS_KEY);
  const cutOff = answer.length > text.length && answer.trimStart().startsWith("{");
  if (cutOff && !("value" in found && "status" in found.value))
    return { kind: "too-large", limit: MAX_RECEIPT_BYTES };
  if (!("value" in found)) return { kind: "not-json", detail: found.broken };
  // Bytes that were not UTF-8 have become this character by now.
  const isGarbled = text.slice(found.before.length, text.length - found.after.length).includes("\ufffd");
  return isGarbled ? { kind: "garbled" } : found;
}
