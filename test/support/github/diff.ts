import type { Origin } from "../git/origin.js";

export interface Hunk {
  header: string;
  /** First and last line on each side, context included. */
  LEFT: [number, number];
  RIGHT: [number, number];
}

/** The hunks that a pull request shows for one file. None if it is unchanged, binary or only renamed. */
export function hunksOf(origin: Origin, base: string, head: string, path: string): Hunk[] {
  const range = `${base}...${head}`;
  const fields = origin.git("diff", "--name-status", "-z", "--find-renames", range).split("\0");
  while (fields.length > 1) {
    const paths = fields.splice(0, fields[0]?.startsWith("R") ? 3 : 2).slice(1);
    if (paths.at(-1) !== path) continue;
    const patch = origin.git("diff", "--unified=3", "--find-renames", range, "--", ...paths);
    return [...patch.matchAll(/^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/gm)].map((match) => ({
      header: match[0],
      LEFT: span(match[1], match[2]),
      RIGHT: span(match[3], match[4]),
    }));
  }
  return [];
}

function span(start = "0", count = "1"): [number, number] {
  return [Number(start), Number(start) + Number(count) - 1];
}
