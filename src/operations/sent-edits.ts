// What a pull request would be told of an edit to a sent packet, from the ledgers as this clone last saw them.
import { type Limit, restoreAndWaive } from "../authoring/waive.js";
import { createReader } from "../check/project.js";
import { judge, type Verdict } from "../check/verdict.js";
import type { Config } from "../config/schema.js";
import { findConflict } from "../dispatch/conflict.js";
import { isAncestor } from "../git/objects.js";
import type { Fault } from "../packet/fault.js";
import { idFromPath } from "../packet/model.js";
import { createWorkingTip } from "./working-tip.js";
import type { Workspace } from "./workspace/workspace.js";

/** By path, for those of these files whose task was changed or that lost a constraint or an inherited section. */
export function findSentEdits({ git, tree, config, seen }: Workspace, paths: string[]): Map<string, Fault[]> {
  // Result files are left to `status`, since each would have to be opened.
  const view = seen.runs.withSources({ fallback: seen.shared });
  const sent = paths.filter((path) => view.entry(idFromPath(path))?.last);
  if (sent.length === 0) return new Map();
  const tip = createWorkingTip(git, tree, config, []);
  return new Map(
    sent.flatMap((path) => {
      const id = idFromPath(path);
      const conflict = tip.project.has(path) ? findConflict(id, tip, view) : undefined;
      const faults = conflict?.findings.flatMap(({ code, fault }) =>
        code === "sent-packet-changed" ? fault : [],
      );
      // A checkout that is older than the send has changed nothing.
      const isOlder = (): boolean =>
        view.sourceOf(id) === "shared" && !isAncestor(git, view.lastAttempt(id)?.commit ?? "", "HEAD");
      return faults?.length && !isOlder() ? [[path, faults] as const] : [];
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
