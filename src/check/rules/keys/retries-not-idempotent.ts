// Retries on a task that is not safe to run twice.
//
// - idempotency: { idempotent: false, max_retries: 2 }
// + idempotency: { idempotent: false, max_retries: 0 }

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "retries-not-idempotent": ({ retries }: { retries: number }) => ({
    en: [
      `\`max_retries\` is ${retries}, but the task is not idempotent, so a retry could do its work twice.`,
      "Set `max_retries: 0`, or `idempotent: true` if running twice really is safe.",
    ],
    zh: [
      `\`max_retries\` 是 ${retries}，但任务不是幂等的，重试可能把工作做两遍。`,
      "请设为 `max_retries: 0`；只有确实可以重复执行时才写 `idempotent: true`。",
    ],
  }),
} satisfies Words;

export function find({ contract, positions }: Packet): Fault[] {
  const { idempotent, max_retries: retries } = contract.idempotency;
  if (idempotent || retries === 0) return [];
  return [fault(positions.idempotency, { kind: "retries-not-idempotent", retries })];
}
