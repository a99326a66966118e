// What `handoff run` writes while an attempt is going, as when its agent delegates, is not that agent's edit.
import type { Git } from "../git/git.js";
import { changedPaths, type Snapshot } from "../git/snapshot.js";
import { isResultPath } from "../packet/model.js";
import { PacketReader } from "../reader/read.js";

const MARK = /^(local_only: true|parent: .+)\r?$/;

/** The changed paths, less the packets in the folder `packets` that were saved as `local_only`, or only marked so. */
export function editedPaths(git: Git, start: Snapshot, end: Snapshot, packets: string | undefined): string[] {
  const isRunsOwn = (path: string): boolean => {
    if (packets === undefined || !path.startsWith(`${packets}/`) || !path.endsWith(".md")) return false;
    if (isResultPath(packets, path)) return true;
    const [before, after] = [start, end].map(({ files }) =>
      git.tryRun(["cat-file", "blob", `${files}:${path}`]),
    );
    if (!after?.ok || !new PacketReader().read(path, after.stdout).packet?.contract.local_only) return false;
    return !before?.ok || addsOnlyMarks(before.stdout.toString(), after.stdout.toString());
  };
  return changedPaths(git, start, end).filter((path) => !isRunsOwn(path));
}

function addsOnlyMarks(before: string, after: string): boolean {
  const known = new Set(before.split("\n"));
  const rest = after.split("\n").filter((line) => known.has(line) || !MARK.test(line));
  return before !== after && rest.join("\n") === before;
}
