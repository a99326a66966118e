// What a pull request would be told of an edit to a sent packet, from the ledgers as this clone last saw them.
import { type Limit, restoreAndWaive } from "../authoring/waive.js";
import { createReader, type Read } from "../check/project.js";
import { judge, type Verdict } from "../check/verdict.js";
import type { Config } from "../config/schema.js";
import { findConflict, isEdited } from "../dispatch/conflict.js";
import { isAncestor } from "../git/objects.js";
import type { Fault } from "../packet/fault.js";
import { idFromPath } from "../packet/model.js";
import { createWorkingTip } from "./working-tip.js";
import type { Workspace } from "./workspace/workspace.js";

/** By path, for those of these files whose task was changed or that lost a constraint or an inherited section. */
export function findSentEdits(
  { git, tree, config, seen }: Workspace,
  paths: string[],
  read?: Read,
): Map<string, Fault[]> {
  // Result files are left to `status`, since each would have to be opened.
  const view = seen.runs.withSources({ fallback: seen.shared });
  const sent = paths.filter((path) => view.entry(idFromPath(path))?.last);
  if (sent.length === 0) return new Map();
  const tip = createWorkingTip(git, tree, config, [], read);
  // In a checkout with other line ends, that is every packet.
  const edited = sent.filter(
    (path) => tip.project.has(path) && isEdited(view.entry(idFromPath(path)), path, tip),
  );
  view.preload(edited.map(idFromPath));

  const reached = new Map<string, boolean>();
  /** A checkout that is older than the send has changed nothing. */
  const isOlder = (id: string): boolean => {
    if (view.sourceOf(id) !== "shared") return false;
    const commit = view.lastAttempt(id)?.commit ?? "";
    if (!reached.has(commit)) reached.set(commit, isAncestor(git, commit, "HEAD"));
    return !reached.get(commit);
  };
  return new Map(
    edited.flatMap((path) => {
      const id = idFromPath(path);
      const faults = findConflict(id, tip, view)?.findings.flatMap(({ code, fault }) =>
        code === "sent-packet-changed" ? fault : [],
      );
      return faults?.length && !isOlder(id) ? [[path, faults] as const] : [];
    }),
  );
}

export function addFaults(verdict: Verdict, faults: Fault[] | undefined, config: Config): Verdict {
  const { path, packet, findings } = verdict;
  return faults ? judge(path, packet, [...findings.map(({ fault }) => fault), ...faults], config) : verdict;
}

/** Writes a waiver for each constraint or section that was deleted from a sent packet. Gives how many, by path. */
export function waiveDeleted(workspace: Workspace, paths: string[]): Map<string, number> {
  const read = createReader(workspace.config);
  const mended = new Map<string, number>();
  for (const [path, faults] of findSentEdits(workspace, paths)) {
    const limits = faults.flatMap((fault): Limit | [] => {
      if (fault.kind === "sent-packet-changed/section") return { ...fault, key: "section" };
      return fault.kind === "sent-packet-changed/constraint" ? fault : [];
    });
    const [bytes] = limits.length > 0 ? workspace.tree.read([path]) : [];
    const fixed = bytes instanceof Uint8Array && restoreAndWaive(bytes, limits, (each) => read(path, each));
    if (!fixed) continue;
    workspace.write(path, fixed);
    mended.set(path, limits.length);
  }
  return mended;
}
