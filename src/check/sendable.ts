import type { Packet } from "../packet/model.js";
import { type Prompt, type PromptInput, renderPrompt } from "../prompt/prompt.js";
import { Failure } from "../text/text.js";
import { check, findBlockingAncestor, type LedgerFacts } from "./check.js";
import { describeProblem } from "./messages/findings.js";
import { packetFailures } from "./messages/refusals.js";
import type { Project } from "./project.js";

/** Returns the packet, valid or not, or throws with the findings if the file cannot be read as one. */
export function requireReadable(project: Project, path: string): Packet {
  const { packet } = project.reading(path);
  if (!packet) throw packetFailures.notSendable(check(project, path));
  return packet;
}

/** Returns the packet, or throws if it has errors (even as a draft) or an ancestor is invalid or a draft. */
export function requireSendable(project: Project, path: string, sent?: LedgerFacts): Packet {
  const verdict = check(project, path, sent);
  const { packet, valid, findings } = verdict;
  if (!packet || !valid || findings.some((finding) => finding.loweredByDraft))
    throw packetFailures.notSendable(verdict);
  const ancestor = findBlockingAncestor(project, packet, sent);
  if (ancestor) throw packetFailures.blockingAncestor(verdict.id, ancestor);
  return packet;
}

/** Returns the prompt, or throws if it is over its budget. */
export function requirePrompt(input: PromptInput): Prompt {
  const prompt = renderPrompt(input);
  if (!prompt.overBudget) return prompt;
  throw new Failure("over-budget", describeProblem({ kind: "over-budget", ...prompt.overBudget }), 1);
}
