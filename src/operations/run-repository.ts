import { createHash } from "node:crypto";
import type { Project } from "../check/project.js";
import { POLICIES } from "../dispatch/policy.js";
import type { Tip } from "../dispatch/ports.js";
import { CommitTree } from "../git/commit-tree.js";
import type { Git } from "../git/git.js";
import type { Advertisement } from "../git/origin.js";
import type { LedgerView } from "../ledger/view.js";
import { readOne } from "../packet/tree.js";
import { Repository } from "./repository.js";

interface RunOptions {
  git: Git;
  configPath: string;
  /** The working tree's. It is asked for once, so no agent can change the config or a packet that has been read. */
  readProject(): Project;
  /** The shared ledger as this clone last saw it. Its results count here too. */
  shared: LedgerView;
}

/** Dispatch's ports for `handoff run`: the working tree in place of a branch, and a ledger private to the clone. */
export class RunRepository extends Repository {
  private readonly readProject: () => Project;
  private workingTip: Tip | undefined;

  constructor({ git, configPath, readProject, shared }: RunOptions) {
    super({ git, configPath, policy: POLICIES.run, fallback: shared });
    this.readProject = readProject;
  }

  override tip(): Tip {
    this.workingTip ??= createWorkingTip(this.git, this.readProject());
    return this.workingTip;
  }

  override isFirstUse(): Promise<boolean> {
    return Promise.resolve(true);
  }

  override advertise(refs: string[]): Promise<Advertisement> {
    return this.host.advertise(refs);
  }
}

function createWorkingTip(git: Git, project: Project): Tip {
  const head = git.commitAt("HEAD");
  const blobs = new Map<string, string>();
  return {
    commit: head ?? "HEAD",
    project,
    blobId(path) {
      const blob =
        blobs.get(path) ??
        (project.tree.kindOf(path) === "file" ? hashBlob(readOne(project.tree, path)) : "");
      blobs.set(path, blob);
      return blob;
    },
    hashOutsidePackets: () => (head ? new CommitTree(git, head).digestOutside(project.config.packets) : ""),
  };
}

/** As git names a file's content, so that it compares with what dispatch recorded. */
function hashBlob(bytes: Uint8Array): string {
  return createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
}
