import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";
import { readParents } from "./objects.js";
import type { RefHost } from "./origin.js";

export interface Merge {
  base: string;
  /** A commit or a tree: what the base would become. */
  result: string;
}

const DEPTHS = [1, 64, 1024, 2 ** 31 - 1];

/** GitHub's own test merge, when `candidate` is the one for this head. */
export async function testMerge(
  git: Git,
  host: RefHost,
  candidate: string,
  head: string,
): Promise<Merge | undefined> {
  if (!git.commitAt(candidate)) return undefined;
  const [base, merged] = readParents(git, candidate);
  if (base === undefined || merged !== head) return undefined;
  await host.fetch([base], 1);
  return { base, result: candidate };
}

/**
 * Merges in the object store alone, deepening a shallow clone from `host` as far as that takes. A conflict stays
 * in the result as markers, which the reader refuses.
 */
export async function merge(git: Git, host: RefHost | undefined, base: string, head: string): Promise<Merge> {
  for (const depth of DEPTHS) {
    await host?.fetch([base, head], depth);
    const common = git.maybe(["merge-base", base, head]);
    if (common === base) return { base, result: head };
    if (common !== undefined) break;
  }
  const { status, stdout, error } = git.tryRun([
    "merge-tree",
    "--write-tree",
    "--allow-unrelated-histories",
    base,
    head,
  ]);
  const result = /^[\da-f]{40,}/.exec(stdout.toString())?.[0];
  if (result === undefined || (status !== 0 && status !== 1)) throw gitFailures.merge(error);
  return { base, result };
}
