// While an agent holds a packet: its edits are guarded, and its prompt outlasts a compaction.
import { reportLine } from "../dispatch/messages/command-lines.js";
import { Workspace } from "../operations/workspace/workspace.js";
import { type Glimpse, holderFile } from "../work/holder.js";
import { Work, type WorkRecord } from "../work/record.js";
import { migrateReleasedWork } from "../work/released.js";
import { readIfPresent } from "../work/tree/files.js";
import { findForbiddenEdits } from "../work/verdict/judge.js";
import { pathsInside } from "./attempts.js";
import type { Reply, SessionEvent } from "./event.js";
import { hookWords } from "./messages.js";

/** Claude Code shows only the first 2,000 characters of an addition that is over 10,000. */
const CLAUDE_KEEPS = 9000;

/** The hook runs outside the agent's sandbox. */
export const openWorkspace = (folder: string): Workspace => new Workspace({ forAgent: true }, folder);

export const findWork = ({ root, claim }: Glimpse): Work | undefined =>
  Work.find(openWorkspace(root).git, claim);

export const migrate = (root: string): void => migrateReleasedWork(openWorkspace(root).git);

export function changeHolder(attempt: Glimpse, changes: WorkRecord["holder"]): void {
  const work = findWork(attempt);
  if (work?.record.holder) work.save({ holder: { ...work.record.holder, ...changes } });
}

/** `receive` cannot tell which session calls it. The one that is shown the lease or the prompt is the holder. */
export function adopt({ session, client }: SessionEvent, untaken: Glimpse[], outputs: string[]): void {
  for (const attempt of untaken) {
    // A client may cut a long output at either end.
    const [title] = readPrompt(attempt).split("\n", 1);
    const marks = [attempt.holder?.lease, title && `${title}\n`].flatMap((mark) => mark || []);
    if (outputs.some((output) => marks.some((mark) => output.includes(mark))))
      changeHolder(attempt, { session, client });
  }
}

/** Only `must_not_edit`: a path outside `may_edit` may be an ignored one, which is no edit. */
export function guardEdit(held: Glimpse[], paths: string[]): Reply | undefined {
  const [deny] = held.flatMap(({ id, root, requires, language }) =>
    findForbiddenEdits(
      { checks: [], must_not_edit: requires?.must_not_edit ?? [] },
      pathsInside(root, paths),
    ).map(({ path, glob = "" }) => hookWords.protectedPath(id, path, glob)[language]),
  );
  return deny ? { deny } : undefined;
}

export const noteLostPrompt = (attempt: Glimpse): void => changeHolder(attempt, { lacksPrompt: true });

/** Each prompt again. One starts with the task, the constraints and the criteria, so a cut takes those last. */
export function restorePrompts(held: Glimpse[]): string {
  const room = Math.floor((CLAUDE_KEEPS + 500) / held.length) - 500;
  const restored = held.map((attempt) => {
    const { id, language, holder: { call, client, lease = "", lacksPrompt } = {} } = attempt;
    if (lacksPrompt) changeHolder(attempt, { lacksPrompt: false });
    const prompt = readPrompt(attempt);
    const fits = client === "codex" || prompt.length <= room;
    return [
      (fits ? hookWords.restored : hookWords.restoredInPart(holderFile(attempt, "prompt")))[language],
      ...(call ? [] : [hookWords.yourLease(reportLine(id, lease))[language]]),
      fits ? prompt : `${prompt.slice(0, Math.max(room, 0)).replace(/[\ud800-\udbff]$/, "")}…`,
    ];
  });
  return restored.flat().join("\n\n");
}

const readPrompt = (attempt: Glimpse): string => readIfPresent(holderFile(attempt, "prompt")).toString();
