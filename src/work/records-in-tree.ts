// Packets and result files lie in the tree where the agent works. They are no part of its work, and must not fail it.
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { listUncommitted } from "../git/clone.js";
import type { Git } from "../git/git.js";
import { isMarkdown, isResultPath } from "../packet/model.js";
import { writeAtomically } from "../system/atomic-write.js";
import { onInterrupt } from "../system/interrupt.js";
import type { WorkRecord } from "./record.js";
import type { Change } from "./tree/compare.js";
import { blobId, fingerprintIn, readIfPresent, removePath } from "./tree/files.js";

/** Git may rewrite their line ends as an agent stashes or checks out, and they read the same either way. */
export function withoutLineEnds(changes: Change[], root: string, { guards }: WorkRecord): Change[] {
  return changes.flatMap((change) => {
    const { path, before, after } = change;
    const isRecord = path.startsWith(`${guards?.packets}/`) && isMarkdown(path);
    if (!isRecord || !after.startsWith("100") || fingerprintIn(root, path) !== after) return change;
    const text = readIfPresent(join(root, path)).toString("latin1");
    const [lf = "", crlf] = ["\n", "\r\n"].map(
      (end) => after.slice(0, 7) + blobId(Buffer.from(text.replace(/\r?\n/g, end), "latin1")),
    );
    if (before === lf || before === crlf) return [];
    // `handoff` writes a result file with LF.
    return guards && isResultPath(guards.packets, path) ? { ...change, after: lf } : change;
  });
}

/** A check may demand a clean tree. If only the attempt's own result file is in the way, it is absent meanwhile. */
export async function withoutOwnResult<T>(
  git: Git,
  { claim, guards }: WorkRecord,
  run: () => Promise<T>,
): Promise<T> {
  const [path, another] = guards ? listUncommitted(git) : [];
  const file = join(git.directory, path ?? "");
  const isAlone = guards && path && !another && isResultPath(guards.packets, path);
  const content = isAlone && !git.maybe(["ls-files", "--", path]) ? readIfPresent(file) : undefined;
  if (!content?.includes(claim)) return run();
  const putBack = (): void => writeAtomically(file, content);
  const stopWatching = onInterrupt({ save: putBack });
  removePath(file);
  try {
    return await run();
  } finally {
    stopWatching();
    mkdirSync(dirname(file), { recursive: true });
    putBack();
  }
}
