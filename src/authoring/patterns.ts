import { templateWords } from "../messages/authoring.js";
import type { Sketch } from "./template.js";

export type Pattern = "pipeline" | "parallel" | "debate";

interface Member {
  suffix: string;
  role: keyof typeof templateWords.roles;
  needs: string[];
  /** Whose constraints it inherits. */
  parent?: string;
}

const PATTERNS: Record<Pattern, Member[]> = {
  pipeline: [
    { suffix: "1", role: "stage", needs: [] },
    { suffix: "2", role: "stage", needs: ["1"], parent: "1" },
    { suffix: "3", role: "stage", needs: ["2"], parent: "2" },
  ],
  parallel: [
    { suffix: "a", role: "part", needs: [] },
    { suffix: "b", role: "part", needs: [] },
    { suffix: "merge", role: "merge", needs: ["a", "b"] },
  ],
  debate: [
    { suffix: "proposal", role: "proposal", needs: [] },
    { suffix: "challenge", role: "challenge", needs: ["proposal"], parent: "proposal" },
    { suffix: "verdict", role: "verdict", needs: ["proposal", "challenge"], parent: "challenge" },
  ],
};

/** A linked set of packets, by id. `to` may list an agent for each, separated by commas; the last repeats. */
export function sketchPattern(pattern: Pattern, id: string, common: Sketch): Map<string, Sketch> {
  const agents = common.to?.split(/[,，]/).map((agent) => agent.trim()) ?? [];
  const name = id.slice(id.lastIndexOf("/") + 1);
  return new Map(
    PATTERNS[pattern].map(({ suffix, role, needs, parent }, index) => [
      `${id}-${suffix}`,
      {
        ...common,
        to: agents[index] ?? agents.at(-1),
        task: templateWords.roles[role],
        parent: parent && `${name}-${parent}`,
        depends_on: needs.map((needed) => `${name}-${needed}`),
      },
    ]),
  );
}
