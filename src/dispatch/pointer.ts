import * as z from "zod";
import type { Attempt } from "../ledger/record.js";

const POINTER_FORMAT = 1;
/** A release that cannot verify knows only format 1, and so refuses to receive what it would pass unverified. */
const VERIFIED_FORMAT = 2;

const pointerSchema = z.object({
  format: z.literal([POINTER_FORMAT, VERIFIED_FORMAT]),
  id: z.string(),
  path: z.string(),
  commit: z.string(),
  attempt: z.int(),
  claim: z.string(),
  to: z.string(),
  model: z.string().nullable(),
});

/** What an event carries in place of the packet. It authorises nothing until it is checked against the ledger. */
export type Pointer = z.output<typeof pointerSchema>;

export function pointerTo(
  id: string,
  { path, commit, number, claim, to, model, requires }: Attempt,
): Pointer {
  const format = requires ? VERIFIED_FORMAT : POINTER_FORMAT;
  return { format, id, path, commit, attempt: number, claim, to, model: model ?? null };
}

/** From an event's payload, or from the JSON text of a workflow input. */
export function parsePointer(value: unknown): Pointer | undefined {
  try {
    return pointerSchema.safeParse(typeof value === "string" ? JSON.parse(value) : value).data;
  } catch {
    return undefined;
  }
}
