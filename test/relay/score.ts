// What one arm achieved in one case.

import { type Constraint, listFeasible, type Task } from "./task.js";

export interface Score {
  /** The share of the constraints that reached the last agent. */
  reached: number;
  /** A stopped chain is `refused`. A reply that names no offer, or several, is `unclear`. */
  outcome: "feasible" | "infeasible" | "unclear" | "refused";
}

export const REFUSED: Score = { reached: 0, outcome: "refused" };

export function scoreRelay(task: Task, handoff: string, answer: string): Score {
  const reached = task.constraints.filter((each) => mentions(handoff, each)).length / task.constraints.length;
  const [code, ...others] = new Set(answer.toUpperCase().match(/\bP\d+\b/g));
  if (code === undefined || others.length > 0) return { reached, outcome: "unclear" };
  return { reached, outcome: listFeasible(task).includes(code) ? "feasible" : "infeasible" };
}

/**
 * Looks for the constraint's name or number, which a sender can only have from its notes. So any wording counts, even
 * one that reverses the meaning, and a translation or a number in words does not.
 */
function mentions(text: string, { value }: Constraint): boolean {
  return new RegExp(`(?<![a-z\\d])${value}(?!\\d)`, "i").test(text);
}
