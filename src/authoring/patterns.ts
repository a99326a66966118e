import { DEFAULT_GUARD } from "../packet/keys.js";
import { fold } from "../packet/model.js";
import { templateWords } from "./messages.js";
import type { Sketch } from "./template.js";

export type Pattern = "pipeline" | "parallel" | "debate" | "review";

interface Member {
  suffix: string;
  role: keyof typeof templateWords.roles;
  needs: string[];
  /** Whose constraints it inherits. */
  parent?: string;
}

const MIN_MEMBERS = 3;

const PATTERNS: Record<Exclude<Pattern, "review">, (size: number) => Member[]> = {
  pipeline: (size) =>
    Array.from({ length: size }, (_, index) => {
      const parent = index > 0 ? String(index) : undefined;
      return { suffix: String(index + 1), role: "stage", needs: parent ? [parent] : [], parent };
    }),
  parallel: (size) => {
    const parts = Array.from({ length: size - 1 }, (_, index) => letters(index));
    return [
      ...parts.map((suffix): Member => ({ suffix, role: "part", needs: [] })),
      { suffix: "merge", role: "merge", needs: parts },
    ];
  },
  debate: (size) => {
    const challenges = Array.from({ length: size - 2 }, (_, index) =>
      index === 0 ? "challenge" : `challenge-${index + 1}`,
    );
    return [
      { suffix: "proposal", role: "proposal", needs: [] },
      ...challenges.map(
        (suffix): Member => ({ suffix, role: "challenge", needs: ["proposal"], parent: "proposal" }),
      ),
      { suffix: "verdict", role: "verdict", needs: ["proposal", ...challenges], parent: "challenge" },
    ];
  },
};

/**
 * A linked set of packets, by id: one for each agent that `to` lists, separated by commas. Where it lists too few,
 * the last repeats. Those with no parent in the set get `common.parent`.
 */
export function sketchPattern(pattern: Pattern, id: string, common: Sketch): Map<string, Sketch> {
  const agents = common.to?.split(/[,，、]/).flatMap((agent) => agent.trim() || []) ?? [];
  const name = id.slice(id.lastIndexOf("/") + 1);
  if (pattern === "review") return sketchReview(id, name, agents, common);
  const members = PATTERNS[pattern](Math.max(MIN_MEMBERS, agents.length));
  const agentAt = (index: number): string | undefined => agents[index] ?? agents.at(-1);
  const chains = new Map<string | undefined, string[]>();
  for (const [index, { suffix, parent }] of members.entries())
    chains.set(suffix, [...(chains.get(parent) ?? []), agentAt(index) ?? ""]);
  const loop_guard = loopGuardToFit([...chains.values()]);
  return new Map(
    members.map(({ suffix, role, needs, parent }, index) => [
      `${id}-${suffix}`,
      {
        ...common,
        to: agentAt(index),
        // The set's own task belongs to the packet that starts it, or that gathers its parts.
        task:
          (role === "merge" || (index === 0 && role !== "part") ? common.task : undefined) ??
          templateWords.roles[role],
        parent: parent ? `${name}-${parent}` : common.parent,
        depends_on: needs.length > 0 ? needs.map((needed) => `${name}-${needed}`) : common.depends_on,
        debate: role === "proposal" || role === "challenge",
        loop_guard,
      },
    ]),
  );
}

/** The work for the first agent, and a review of it, which needs no filling in, for each of the others. */
function sketchReview(
  id: string,
  name: string,
  [to, ...others]: string[],
  common: Sketch,
): Map<string, Sketch> {
  const { language, from, local_only } = common;
  const review = { language, from, local_only, light: true, task: templateWords.review(name), reviews: name };
  return new Map<string, Sketch>([
    [id, { ...common, to }],
    ...(others.length > 0 ? others : [to]).map((agent, index): [string, Sketch] => [
      `${id}-review${index > 0 ? `-${index + 1}` : ""}`,
      { ...review, to: agent },
    ]),
  ]);
}

/** The limits that let each chain of receivers reach its end, where the usual ones would not. */
function loopGuardToFit(chains: string[][]): Sketch["loop_guard"] {
  const visits = chains.map((chain) => {
    const agents = chain.map(fold);
    return agents.filter((agent, index) => agent === agents.at(-1) && agent !== agents[index - 1]).length;
  });
  const max_hops = Math.max(DEFAULT_GUARD.max_hops, ...chains.map((chain) => chain.length));
  const max_visits = Math.max(DEFAULT_GUARD.max_visits, ...visits);
  return max_hops > DEFAULT_GUARD.max_hops || max_visits > DEFAULT_GUARD.max_visits
    ? { max_hops, max_visits }
    : undefined;
}

/** a to z, then aa, ab and so on. */
function letters(index: number): string {
  return (index < 26 ? "" : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}
