// Gathers from a real folder what the verdict asks for.
import { join } from "node:path";
import type { Git } from "../git/git.js";
import type { Guards, Requirements } from "../packet/verification.js";
import { haltIfInterrupted, onInterrupt } from "../system/interrupt.js";
import type { Language } from "../text/text.js";
import {
  checkOutInCopy,
  createCopy,
  lendMissingFiles,
  lendNeighbours,
  listMissing,
  makeCopyFolder,
  removeCopy,
} from "./copy/repository.js";
import type { Change } from "./tree/compare.js";
import { followLinks, look, removePath } from "./tree/files.js";
import { type TreeSnapshot, takeNarrowSnapshot, takeSnapshot, type WholeSnapshot } from "./tree/snapshot.js";
import type { Watch } from "./tree/watched.js";
import { runChecks, runSetup } from "./verdict/checks.js";
import { findJudgeEdits, guardedPaths } from "./verdict/guards.js";
import type { Evidence } from "./verdict/verdict.js";

/** What was claimed. */
export interface Terms {
  requires?: Requirements;
  guards?: Guards;
  language: Language;
}

/** Whether a packet has gone out. */
export type IsClaimed = (id: string) => boolean;

export function watchFor({ requires, guards }: Terms, root: string): Watch {
  const isFile = (path: string): boolean => look(followLinks(join(root, path)))?.isDirectory() === false;
  return { paths: guards ? guardedPaths(guards, isFile) : [], globs: requires?.must_not_edit ?? [] };
}

/** Work with no limits, no checks to protect and no reviewer needs no look at the whole tree. */
export const needsWholeTree = ({ requires, guards }: Terms): boolean =>
  Boolean(requires || guards?.commands.length || guards?.reviewed);

/** A snapshot to compare with `since`. */
export function lookAgain(git: Git, terms: Terms, since: TreeSnapshot, index?: string): TreeSnapshot {
  const watch = watchFor(terms, git.directory);
  return since.files ? takeSnapshot(git, { watch, since, index }) : takeNarrowSnapshot(git, watch.paths);
}

export function judgeEditsAmong(
  git: Git,
  changes: Change[],
  { requires, guards }: Terms,
  isClaimed: IsClaimed,
): Change[] {
  return guards
    ? findJudgeEdits(changes, { guards, may_edit: requires?.may_edit, isClaimed, read: readBlob(git) })
    : [];
}

export function readBlob(git: Git): (print: string) => string | undefined {
  return (print) => git.maybe(["cat-file", "blob", print.slice(print.indexOf(":") + 1)]);
}

/** The questions about the start. `home` holds its objects, and the files that git does not. */
export function evidenceOfStart(
  home: Git,
  start: TreeSnapshot,
  requires: Requirements,
): Pick<Evidence, "tryOnStart" | "findCommitted"> {
  return {
    findCommitted: (paths) =>
      paths.length > 0
        ? home.records(["ls-tree", "-r", "-z", "--name-only", start.committed, "--", ...paths])
        : [],
    async tryOnStart(paths) {
      const folder = makeCopyFolder();
      const stopWatching = onInterrupt({ save: () => removeCopy(folder) });
      try {
        createCopy(home, folder);
        checkOutInCopy(home, folder, (start as WholeSnapshot).files, home.commitAt("HEAD"));
        if (await runSetup(requires, folder)) return undefined;
        lendMissingFiles(home, folder, listMissing(home, start));
        lendNeighbours(home, folder);
        const listIgnored = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--", ...paths];
        const ignored = (): string[] => (paths.length > 0 ? home.at(folder).records(listIgnored) : []);
        // They were lent as the work left them.
        for (const path of ignored()) removePath(join(folder, path));
        const changeTime = (path: string): number | undefined => look(join(folder, path))?.ctimeMs;
        const before = paths.map(changeTime);
        const checks = await runChecks(requires.checks, folder);
        const written = paths.filter((path, at) => changeTime(path) !== before[at]);
        return { checks, written, built: ignored() };
      } catch {
        // The verdict does without it.
        await haltIfInterrupted();
        return undefined;
      } finally {
        stopWatching();
        removeCopy(folder);
      }
    },
  };
}
