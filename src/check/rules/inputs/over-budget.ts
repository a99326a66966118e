// The prompt exceeds `budget_tokens` even [cut to references](prompt.md#files-and-the-budget).
//
// - budget_tokens: 100
// + budget_tokens: 1000

import { type Fault, fault } from "../../../packet/fault.js";
import type { Packet } from "../../../packet/model.js";
import { renderPrompt } from "../../../prompt/prompt.js";
import type { Project } from "../../project.js";
import { isFarPastHopLimit } from "../links/loop-guard.js";
import type { Words } from "../rule.js";

export const level = "fixed";

export const words = {
  "over-budget": ({ tokens, budget }: { tokens: number; budget: number }) => ({
    en: [
      `What may not be cut comes to about ${tokens} tokens, and \`budget_tokens\` is ${budget}.`,
      `Raise it to at least ${tokens}, or split the task.`,
    ],
    zh: [
      `不可删减的部分约有 ${tokens} 个 token，而 \`budget_tokens\` 是 ${budget}。`,
      `请调高到至少 ${tokens}，或拆分任务。`,
    ],
  }),
} satisfies Words;

/** All commit ids count as the same number of tokens, so this one gives the size of the real prompt. */
const ANY_COMMIT = "0a".repeat(20);

export function findWhileUnsent(packet: Packet, project: Project): Fault[] {
  const budget = packet.contract.budget_tokens;
  // Each prompt repeats all that is inherited, so measuring every packet of a very long chain takes quadratic time.
  if (budget === undefined || isFarPastHopLimit(packet, project)) return [];
  const { fits, tokens } = renderPrompt(project.promptInput(packet, ANY_COMMIT));
  return fits ? [] : [fault(packet.positions.budget_tokens, { kind: "over-budget", tokens, budget })];
}
