// What an attempt changed, as text for its reviewer.
import { diffTrees, undoChanges } from "./commits.js";
import type { Work } from "./record.js";
import { diff, joinChanges, pathsOf } from "./tree/compare.js";

/** For work that has ended. It takes in the unfinished attempts before, and leaves out what is known to be another's. */
export function describeEdits({ home, record }: Work): string | undefined {
  const { guards, start, end, owed, left, copy } = record;
  if (!guards?.reviewed || !start?.files || !end?.files) return undefined;
  const own = new Set(pathsOf(left ?? []));
  const all = diff(home, start.files, end.files);
  const changes = copy ? all : joinChanges(owed, all).filter(({ path }) => own.has(path));
  try {
    return diffTrees(home, undoChanges(home, end.files, changes), end.files, [], false).toString();
  } catch {
    // Git does not hold what an ignored file was before. The reviewer is then sent to the working tree.
    return undefined;
  }
}
