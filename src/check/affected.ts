import { fold, idFromPath } from "../packet/model.js";
import type { Change } from "./change.js";
import type { Project } from "./project.js";

/** Up to this many unsent packets, checking them all is quicker than searching every file for the few that matter. */
const CHECK_ALL_UP_TO = 200;
/** Each generation of descendants costs a search of every file, so past this many, all packets are suspects. */
const MAX_GENERATIONS = 8;

/**
 * The packets that a change may have broken without touching them. A new file breaks none. A packet that has gone
 * out is not judged again, unless one that it names is deleted.
 */
export function affectedPackets(change: Change, after: Project): string[] {
  const { base, files, reconfigured, sent } = change;
  const altered = files.filter(({ before }) => before !== undefined);
  if (altered.length === 0 && !reconfigured) return [];
  const ids = altered.filter(({ path }) => base.has(path)).map(({ path }) => idFromPath(path));
  const orphans = referrers(
    change,
    ids.filter((id) => after.pathsOf(id).length === 0),
  );

  const isUnsent = (path: string): boolean => !sent.has(idFromPath(path));
  const unsent = after.paths.filter(isUnsent);
  // Any packet may cite any file, so only a change to packets alone can be narrowed down.
  const narrows = !reconfigured && ids.length === altered.length && unsent.length > CHECK_ALL_UP_TO;
  return [...new Set([...orphans, ...(narrows ? dependants(change, ids).filter(isUnsent) : unsent)])];
}

/** Packets that name these, and all their descendants. */
function dependants(change: Change, start: string[]): string[] {
  const found = new Set<string>();
  for (let ids = start, generation = 0; ids.length > 0; generation++) {
    if (generation === MAX_GENERATIONS) return change.merged.paths;
    const parents = new Set(ids.map(fold));
    const paths = referrers(change, ids).filter((path) => !found.has(path));
    for (const path of paths) found.add(path);
    ids = paths
      .filter((path) => parents.has(fold(change.merged.reading(path).packet?.contract.parent ?? "")))
      .map(idFromPath);
  }
  return [...found];
}

/** Packets that have one of these as parent or dependency, or may include or cite its file. */
function referrers({ merged, mayName }: Change, ids: string[]): string[] {
  if (ids.length === 0) return [];
  const wanted = new Set(ids.map(fold));
  const candidates = mayName(ids).filter((path) => merged.has(path));
  merged.preload(candidates);
  return candidates.filter((path) => {
    const {
      parent = "",
      depends_on = [],
      include_contents = [],
      provenance = [],
    } = merged.reading(path).packet?.contract ?? {};
    const cited = [include_contents, Object.values(provenance)]
      .flat(2)
      .map((entry) => idFromPath(entry.replace(/[#:][^/]*$/, "")));
    return [parent, ...depends_on, ...cited].some((id) => wanted.has(fold(id)));
  });
}
