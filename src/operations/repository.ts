import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { requireConfig } from "../check/config.js";
import { linkedIds } from "../check/learned.js";
import { Project } from "../check/project.js";
import type { Config } from "../config/schema.js";
import { POLICIES, type Policy } from "../dispatch/policy.js";
import type { DispatchPorts, Tip } from "../dispatch/ports.js";
import { findTip } from "../dispatch/requests/settle.js";
import { gitDirectory } from "../git/clone.js";
import { CommitTree } from "../git/commit-tree.js";
import type { Git } from "../git/git.js";
import { gitFailures } from "../git/messages.js";
import { isAncestor, readParents } from "../git/objects.js";
import { type Advertisement, type Credentials, Origin, type RefHost } from "../git/origin.js";
import { OwnRefs } from "../git/own-refs.js";
import type { GitHub } from "../github/client.js";
import { GitStore } from "../ledger/git-store.js";
import { type Clock, Ledger } from "../ledger/ledger.js";
import type { PacketRecord } from "../ledger/record.js";
import { LEDGER, type LedgerRefs, REHEARSAL, RUNS } from "../ledger/refs.js";
import { ResultFiles } from "../ledger/results/files.js";
import type { LedgerView } from "../ledger/view.js";
import type { Packet } from "../packet/model.js";
import type { Requirements } from "../packet/verification.js";
import { haltIfInterrupted } from "../system/interrupt.js";
import { command } from "../targets/command.js";
import { issue } from "../targets/issue.js";
import { keptAnswers, type Workplace } from "../targets/kept-answers.js";
import { outbox } from "../targets/outbox.js";
import { repositoryDispatch } from "../targets/repository-dispatch.js";
import { createRequestTarget } from "../targets/request.js";
import { createTracker } from "../targets/tracker.js";
import { workflowDispatch } from "../targets/workflow-dispatch.js";
import type { Text } from "../text/text.js";
import { ledgerGit } from "../work/places.js";
import { differsOutside } from "../work/tree/compare.js";
import { runChecks } from "../work/verdict/checks.js";
import { hasPassed } from "../work/verdict/judge.js";
import { findHold } from "../work/work.js";
import { hadPacketsBefore, hadRemote, hasFetchedLedger } from "./first-use.js";
import { wasSetUpElsewhere } from "./setup/record.js";

export interface RepositoryOptions {
  git: Git;
  policy: Policy;
  configPath: string;
  github?: GitHub;
  /** For git. Without them it uses the clone's own. */
  credentials?: Credentials;
  /** For a remote that does not say which branch is its default. */
  defaultBranch?: string;
  /** A ledger that answers for the ids that this one lacks. */
  fallback?: LedgerView;
}

/** Each ledger's refs, and its outbox in the git directory. */
const PLACES: Record<Policy["ledger"], { refs: LedgerRefs; outbox: string }> = {
  shared: { refs: LEDGER, outbox: "outbox" },
  rehearsal: { refs: REHEARSAL, outbox: "rehearsal" },
  run: { refs: RUNS, outbox: "run/outbox" },
};

const systemClock: Clock = {
  now: () => new Date(),
  nonce: () => randomBytes(12).toString("hex"),
  backOff: (milliseconds) => sleep(Math.random() * milliseconds),
};

export function createTip(tree: CommitTree, config: Config): Tip {
  return {
    commit: tree.commit,
    project: new Project(tree, config),
    blobId: (path) => tree.findBlob(path) ?? "",
    hashOutsidePackets: () => tree.digestOutside(config.packets),
  };
}

export function resultsAt({ project, blobId }: Tip): ResultFiles {
  return new ResultFiles({
    tree: project.tree,
    folder: project.config.packets,
    readProject: () => project,
    blobId,
  });
}

/** Implements dispatch's ports with a clone, its remote, GitHub and this machine. */
export class Repository implements DispatchPorts {
  readonly git: Git;
  readonly github: GitHub | undefined;
  readonly host: RefHost;
  readonly store: GitStore;
  readonly ledger: Ledger;
  readonly policy: Policy;
  readonly usualTarget: DispatchPorts["usualTarget"];
  readonly targets: DispatchPorts["targets"];
  readonly tracker: DispatchPorts["tracker"];
  readonly answers: ReturnType<typeof keptAnswers>;
  readonly workplace: Workplace;
  readonly hasRemote: boolean;
  readonly configPath: string;
  /** Inside the git directory, so that the working tree stays clean. */
  readonly outboxFolder: string;
  readonly haltIfInterrupted = haltIfInterrupted;
  ranHere: DispatchPorts["ranHere"];
  onSend: DispatchPorts["onSend"];
  onSent: DispatchPorts["onSent"];
  /** For what must be said although Ctrl-C ends the process before it has a result. */
  onInterrupted: ((notice: Text) => void) | undefined;
  /** For what went wrong beside the work itself. */
  onNotice: ((notice: Text) => void) | undefined;
  protected afterBegin?(id: string): void;
  protected afterWrite?(records: PacketRecord[]): void;
  private results: { commit: string | undefined; files: ResultFiles | undefined } | undefined;
  private readonly branches: string[];
  protected head: { branch: string; commit: string } | undefined;
  private latest: Tip | undefined;

  constructor(options: RepositoryOptions) {
    const { policy, github, credentials, defaultBranch = "main" } = options;
    const git = ledgerGit(options.git);
    const directory = gitDirectory(git);
    if (directory === undefined) throw gitFailures.noRepository();
    const place = PLACES[policy.ledger];
    this.outboxFolder = join(directory, "handoff", place.outbox);
    const origin = policy.ledger === "shared" ? Origin.of(git, credentials) : undefined;
    const own = new OwnRefs(git);
    this.git = origin?.git ?? git;
    this.host = origin ?? own;
    this.hasRemote = origin !== undefined;
    this.branches = origin ? [`refs/heads/${defaultBranch}`] : own.defaultBranches();
    this.store = new GitStore(this.git, this.host, place.refs, (refs) => this.advertise(refs));
    this.ledger = new Ledger(this.store, systemClock, {
      sources: { fallback: options.fallback, findResults: () => this.findResults() },
      onWritten: (transaction) => this.afterWrite?.(transaction.changedRecords),
    });
    this.policy = policy;
    this.configPath = options.configPath;
    this.usualTarget = origin ? "repository_dispatch" : "outbox";
    this.github = github;
    this.tracker = github && createTracker(github);
    this.workplace = {
      git: options.git,
      ledger: policy.ledger,
      view: () => this.ledger.lastKnown,
      isClaimed: (id) => this.ledger.lastKnown.entry(id)?.last !== undefined || this.ranHere?.(id) === true,
      onBegin: (id) => this.afterBegin?.(id),
    };
    this.answers = keptAnswers(this.workplace);
    this.targets = {
      repository_dispatch: createRequestTarget(github, repositoryDispatch),
      workflow_dispatch: createRequestTarget(
        github,
        workflowDispatch(() => this.defaultBranch().branch.replace("refs/heads/", "")),
      ),
      issue: createRequestTarget(github, issue),
      command: command(this.workplace, (notice) => this.onInterrupted?.(notice)),
      outbox: outbox(this.outboxFolder),
    };
  }

  tip(): Tip {
    const { commit } = this.defaultBranch();
    if (this.latest?.commit !== commit) {
      const tree = new CommitTree(this.git, commit);
      this.latest = createTip(tree, requireConfig(tree, this.configPath));
    }
    return this.latest;
  }

  /** The tip's. There are none while its config is broken, which must not keep a receipt from being stored. */
  findResults(): ResultFiles | undefined {
    if (!this.results || this.results.commit !== this.head?.commit) {
      const tip = findTip(this);
      this.results = { commit: this.head?.commit, files: tip && resultsAt(tip) };
    }
    return this.results.files;
  }

  /** A packet that follows others needs their work, which any later commit may have brought. */
  findMissingCommit(packet: Packet): string | undefined {
    const { commit } = this.tip();
    if (this.policy.inWorkingTree || isAncestor(this.git, commit, "HEAD")) return undefined;
    if (linkedIds(packet).length > 0) return commit;
    const own = this.git.text(["rev-list", "-1", "--first-parent", commit, "--", packet.path]);
    return isAncestor(this.git, own, "HEAD") ? undefined : own;
  }

  async isFirstUse(): Promise<boolean> {
    const tip = this.tip();
    const isEmpty = tip.project.paths.length === 0;
    if (wasSetUpElsewhere(this.git, tip.project.tree, !isEmpty)) return false;
    if (!this.hasRemote) return isEmpty || !hadRemote(this.git);
    if (!isEmpty && (this.store.hostIsClone || hasFetchedLedger(this.git))) return false;
    const parent = await this.firstParentOf(tip.commit);
    return parent === undefined ? isEmpty : !hadPacketsBefore(this.git, tip, parent, this.configPath);
  }

  findHold(): Text | undefined {
    return findHold(this.workplace.git);
  }

  hasLocalChanges(): boolean {
    const { commit, project } = this.tip();
    try {
      return differsOutside(this.workplace.git, commit, project.config.packets);
    } catch {
      // With no commit, or a tree that git cannot read, only the cache is given up.
      return true;
    }
  }

  async passesChecks({ checks }: Requirements): Promise<boolean> {
    return (await runChecks(checks, this.workplace.git.directory)).every(hasPassed);
  }

  async firstParentOf(commit: string): Promise<string | undefined> {
    const [parent] = readParents(this.git, commit);
    if (parent) await this.host.fetch([parent], 1);
    return parent;
  }

  /** As of the latest `advertise`. */
  defaultBranch(): { branch: string; commit: string } {
    if (!this.head) throw this.hasRemote ? gitFailures.noDefaultBranch() : gitFailures.noCommit();
    return this.head;
  }

  /** One listing gives the ledger's refs and the default branch's tip as of the same moment. */
  async advertise(refs: string[]): Promise<Advertisement> {
    const listing = await this.host.advertise([...refs, ...this.branches]);
    const named = listing.refs.has("HEAD") ? listing.head : undefined;
    const branch = named ?? this.branches.find((each) => listing.refs.has(each));
    const commit = listing.refs.get(named ? "HEAD" : (branch ?? ""));
    // Only a runner's throwaway clone gets a depth: in a user's clone it would cut off the branch's history.
    if (commit && commit !== this.head?.commit)
      await this.host.fetch([commit], this.policy.onRunner ? 1 : undefined);
    this.head = branch && commit ? { branch, commit } : undefined;
    return listing;
  }
}

/** A rehearsal sends the packets of HEAD to the outbox, with a ledger that stays in the clone. */
export class Rehearsal extends Repository {
  constructor(git: Git, configPath: string) {
    super({ git, configPath, policy: POLICIES.rehearsal });
  }

  override isFirstUse(): Promise<boolean> {
    return Promise.resolve(true);
  }

  override advertise(refs: string[]): Promise<Advertisement> {
    const commit = this.git.commitAt("HEAD");
    this.head = commit ? { branch: "HEAD", commit } : undefined;
    return this.host.advertise(refs);
  }
}
