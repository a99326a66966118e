import { fold, idFromPath } from "../packet/model.js";
import type { Change } from "./change.js";
import type { Project } from "./project.js";

/**
 * The packets that a change may have broken without touching them. A new file breaks none. A packet that has gone
 * out is not judged again, unless one that it names is deleted.
 */
export function affectedPackets(change: Change, after: Project): string[] {
  const { base, files, reconfigured, sent } = change;
  const altered = files.filter(({ before }) => before !== undefined);
  if (altered.length === 0 && !reconfigured) return [];
  const ids = altered.filter(({ path }) => base.has(path)).map(({ path }) => idFromPath(path));
  const deleted = ids.filter((id) => after.findPaths(id).length === 0);
  const unsent = after.paths.filter((path) => !sent.has(idFromPath(path)));
  return [...new Set([...referrers(change, deleted), ...unsent])];
}

/** Packets that have one of these as parent, dependency, work to review or result to reuse, or may include or cite its file. */
function referrers({ merged, mayName }: Change, ids: string[]): string[] {
  if (ids.length === 0) return [];
  const wanted = new Set(ids.map(fold));
  const candidates = mayName(ids).filter((path) => merged.has(path));
  merged.preload(candidates);
  return candidates.filter((path) => {
    const {
      parent = "",
      reviews = "",
      reuse_result_of = "",
      depends_on = [],
      include_contents = [],
      provenance = [],
    } = merged.reading(path).packet?.contract ?? {};
    const cited = [include_contents, Object.values(provenance)]
      .flat(2)
      .map((entry) => idFromPath(entry.replace(/[#:][^/]*$/, "")));
    return [parent, reviews, reuse_result_of, ...depends_on, ...cited].some((id) => wanted.has(fold(id)));
  });
}
