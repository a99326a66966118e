// The prompt exceeds `budget_tokens` even [cut to references](prompt.md#files-and-the-budget).
//
// - budget_tokens: 100
// + budget_tokens: 1000

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import type { OverBudget } from "../../../prompt/over-budget.js";
import { renderPrompt } from "../../../prompt/prompt.js";
import { quote } from "../../../text/text.js";
import type { Project } from "../../project.js";
import { isFarPastHopLimit } from "../links/loop-guard.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "over-budget": ({ tokens, budget, largest }: OverBudget) => {
    const items = largest.map(({ key, name, origin, size }) => [
      quote(`${key}: ${name}`),
      quote(origin),
      size,
    ]);
    const en = items.map(([item, id, size]) => `${item} (${size} tokens, from ${id})`).join("; ");
    const zh = items.map(([item, id, size]) => `${item}（${size} 个 token，出自 ${id}）`).join("；");
    return {
      en: [
        `What may not be cut comes to about ${tokens} tokens, and \`budget_tokens\` is ${budget}.`,
        `Raise it to at least ${tokens}, or ${en ? `list under \`waives\` what no longer applies. The largest items are ${en}` : "split the task"}.`,
      ],
      zh: [
        `不可删减的部分约有 ${tokens} 个 token，而 \`budget_tokens\` 是 ${budget}。`,
        `请调高到至少 ${tokens}，或${zh ? `在 \`waives\` 中列出不再适用的条目。最大的几条是 ${zh}` : "拆分任务"}。`,
      ],
    };
  },
} satisfies Words;

/** All commit ids count as the same number of tokens, so this one gives the size of the real prompt. */
const ANY_COMMIT = "0a".repeat(20);

export function findWhileUnsent(packet: Packet, project: Project): Fault[] {
  const budget = packet.contract.budget_tokens;
  // Each prompt repeats all that is inherited, so measuring every packet of a very long chain takes quadratic time.
  // For the same reason the default budget is applied only when the prompt is made.
  if (budget === undefined || isFarPastHopLimit(packet, project)) return [];
  const { overBudget } = renderPrompt(project.promptInput(packet, ANY_COMMIT));
  return overBudget ? [fault(packet.positions.budget_tokens, { kind: "over-budget", ...overBudget })] : [];
}
