import type { Git } from "./git.js";
import { gitFailures } from "./messages.js";
import { FETCH, readRemoteSync } from "./remote-read.js";

/**
 * Fetches in one call the files that a partial clone lacks below some commits or trees, or `only` those of them.
 * Left to itself, git would fetch each file alone, and report one that failed to arrive as absent.
 */
export function fetchMissingFiles(git: Git, roots: string[], only?: ReadonlySet<string>): void {
  if (roots.length === 0 || !git.isPartialClone()) return;
  const asked = new Set<string>();
  // In a clone without trees, the files show as missing only once their trees have come.
  for (;;) {
    const wanted = listMissing(git, roots).filter(
      (object) => !asked.has(object) && (only?.has(object) ?? true),
    );
    if (wanted.length === 0) return;
    const { ok, error } = readRemoteSync(
      git,
      // Told which commits the clone has, the host would take their files for present too.
      ["-c", "fetch.negotiationAlgorithm=noop", ...FETCH, "--filter=blob:none", "--stdin", "origin"],
      `${wanted.join("\n")}\n`,
    );
    if (!ok) throw gitFailures.unreachable(error);
    for (const object of wanted) asked.add(object);
  }
}

function listMissing(git: Git, roots: string[]): string[] {
  const listing = git.text(
    [
      "rev-list",
      "--objects",
      "--no-object-names",
      "--no-walk",
      "--missing=print",
      "--ignore-missing",
      "--stdin",
    ],
    `${[...new Set(roots)].join("\n")}\n`,
  );
  return listing.match(/(?<=^\?)\w+/gm) ?? [];
}
