// The packets that only the working tree has, which no ledger knows yet.
import { loadConfig } from "../check/config.js";
import { Project } from "../check/project.js";
import { ANYONE, localAgent } from "../config/presets.js";
import { planInput } from "../dispatch/dispatch.js";
import { plan } from "../dispatch/plan.js";
import type { PacketStatus } from "../dispatch/status.js";
import { CommitTree } from "../git/commit-tree.js";
import type { LedgerView } from "../ledger/view.js";
import { fold, idFromPath } from "../packet/model.js";
import type { Repository } from "./repository.js";
import type { Workspace } from "./workspace/workspace.js";

/** The paths of the working tree's packets that are not among these. None while its config is broken. */
export function findUnsent({ tree, configPath }: Workspace, known: PacketStatus[]): string[] {
  const { config } = loadConfig(tree, configPath);
  if (!config) return [];
  const ids = new Set(known.map(({ id }) => fold(id)));
  return new Project(tree, config).paths.filter((path) => !ids.has(fold(idFromPath(path))));
}

/** Adds those packets to the run ledger's statuses, each with the ways to start it. */
export function withUnsent(
  { repository, view, statuses }: { repository: Repository; view: LedgerView; statuses: PacketStatus[] },
  paths: string[],
): PacketStatus[] {
  const listed = new Set(statuses.map(({ path }) => path));
  const only = paths.filter((path) => !listed.has(path));
  const added = plan({ ...planInput(repository, view), only }).statuses;
  const head = added.length > 0 ? repository.git.commitAt("HEAD") : undefined;
  const committed = head === undefined ? undefined : new CommitTree(repository.git, head);
  return [...statuses, ...added].map((status) => {
    const { state, attempt, verdict, path = "", to } = status;
    if (state !== "ready" || attempt > 0 || fold(to) === ANYONE) return status;
    if (verdict?.packet?.contract.local_only) return { ...status, waits: [{ kind: "local-only" }] };
    // `run` refuses a packet that a branch holds, since a merge would send it again.
    const mayRun =
      localAgent(repository.tip().project.config, to) !== undefined && !committed?.findBlob(path);
    return { ...status, waits: [{ kind: "unmerged", mayRun }] };
  });
}
