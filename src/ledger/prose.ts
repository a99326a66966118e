import type { PacketRecord } from "./record.js";

/** From a prompt's title to the last receipt's form in it. Passing that on would double each later prompt. */
const ECHOED_PROMPT = /^# (?:Handoff: |交接：).*\{"status": "done\|failed\|blocked".*?^```\r?$/msu;

/** What an attempt's agent wrote outside the receipt that was stored. */
export function findProse(record: PacketRecord | undefined, number: number): string | undefined {
  const reported = record?.log.findLast(({ event, attempt }) => event === "reported" && attempt === number);
  return reported?.kept?.replace(ECHOED_PROMPT, "").trim() || undefined;
}
