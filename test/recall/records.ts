import type { PacketRecord } from "../../src/ledger/record.js";
import { receipt } from "../support/packets.js";

/** The record of a packet that was done, for measurements that need more receipts than can be reported one by one. */
export function doneRecord(id: string, said: Record<string, unknown>): PacketRecord {
  const at = "2026-11-01T00:00:00.000Z";
  const attempt = {
    number: 1,
    state: "done",
    claim: id,
    claimed_at: at,
    path: `packets/${id}.md`,
    commit: "0".repeat(40),
    blob: "0".repeat(40),
    to: "codex",
    task: `The task of ${id}.`,
    constraints: [],
    criteria: 1,
    idempotent: false,
    max_retries: 0,
    settled_at: at,
    settled_by: "receipt",
    receipt: JSON.parse(receipt(said)),
  };
  const log = ["claimed", "dispatched", "received", "reported"].map((event) => ({
    at,
    event,
    attempt: 1,
    nonce: id,
  }));
  return { id, attempts: [attempt], log };
}
