import type { PacketRecord } from "./record.js";

/** What an attempt's agent wrote outside the receipt that was stored. */
export function findProse(record: PacketRecord | undefined, number: number): string | undefined {
  const reported = record?.log.findLast(({ event, attempt }) => event === "reported" && attempt === number);
  return reported?.kept?.trim() || undefined;
}
