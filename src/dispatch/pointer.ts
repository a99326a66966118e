import * as z from "zod";
import type { Attempt } from "../ledger/record.js";

const POINTER_FORMAT = 1;

const pointerSchema = z.object({
  /** Events that 0.1.0 sent may say 2, with the same fields. */
  format: z.literal([POINTER_FORMAT, 2]).transform(() => POINTER_FORMAT),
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

export function pointerTo(id: string, { path, commit, number, claim, to, model }: Attempt): Pointer {
  return { format: POINTER_FORMAT, id, path, commit, attempt: number, claim, to, model: model ?? null };
}

/** From an event's payload, or from the JSON text of a workflow input. */
export function parsePointer(value: unknown): Pointer | undefined {
  try {
    return pointerSchema.safeParse(typeof value === "string" ? JSON.parse(value) : value).data;
  } catch {
    return undefined;
  }
}
