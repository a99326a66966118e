import { type Overview, status } from "../dispatch/dispatch.js";
import { POLICIES } from "../dispatch/policy.js";
import { LEDGER, REHEARSAL } from "../ledger/refs.js";
import { fold } from "../packet/model.js";
import { Failure } from "../text/text.js";
import { Rehearsal, Repository, type RepositoryOptions } from "./repository.js";
import { RunRepository } from "./run-repository.js";
import { findUnsent, withUnsent } from "./unsent.js";
import type { Workspace } from "./workspace/workspace.js";

/** What an entry adds to each repository that is opened. */
export interface Wiring {
  findAccess(): Pick<RepositoryOptions, "github" | "credentials">;
  /** Lets the entry listen to the sends of each repository that is opened. */
  watch<R extends Repository>(repository: R): R;
}

export interface LedgerOverview extends Overview {
  repository: Repository;
}

/** With these there is nothing to dispatch from yet, which is no fault where packets are only run. */
export const NOT_SET_UP = ["no-commit", "no-origin", "no-default-branch"];

/** Chooses among a clone's three ledgers: the shared one, the rehearsal's and the run ledger. */
export class Ledgers {
  /** With `rehearse`, the rehearsal's ledger takes the place of the others. */
  constructor(
    private readonly workspace: Workspace,
    private readonly wiring: Wiring,
    readonly rehearse = false,
  ) {}

  /** The ledger that dispatch writes. */
  openForDispatch(): Repository {
    if (this.rehearse) return this.openRehearsal();
    const { git, configPath, seen } = this.workspace;
    const { findAccess, watch } = this.wiring;
    const repository = new Repository({ git, configPath, policy: POLICIES.cli, ...findAccess() });
    repository.ranHere = (id) => seen.runs.entry(id)?.last !== undefined;
    return watch(repository);
  }

  /** The run ledger, with the working tree as its tip. `extra` are packets wherever they are. */
  openForRun(extra: string[] = []): RunRepository {
    return this.wiring.watch(new RunRepository(this.workspace, extra));
  }

  /** The ledger that holds this packet's attempts. */
  openHolding(id: string): Repository {
    const { seen, tree } = this.workspace;
    const hasRun = seen.runs.entry(id) !== undefined || seen.both.hasResultFile(id);
    if (this.rehearse || !hasRun || seen.shared.entry(id)?.last) return this.openDispatched();
    const path = seen.both.lastAttempt(id)?.path;
    return this.openForRun(path && tree.kindOf(path) ? [path] : []);
  }

  /**
   * Where every packet stands: in dispatch's ledger, and then in the working tree with its run ledger. Each packet is
   * in one overview. The working tree's are given even if dispatch's ledger cannot be read, with that `failure`.
   */
  async readAll(): Promise<{ overviews: LedgerOverview[]; failure?: Failure }> {
    const read = async (repository: Repository): Promise<LedgerOverview> => ({
      ...(await status(repository)),
      repository,
    });
    if (this.rehearse) return { overviews: [await read(this.openRehearsal())] };
    const dispatched = await read(this.openDispatched()).catch((error) => {
      if (error instanceof Failure) return error;
      throw error;
    });
    const known = dispatched instanceof Failure ? undefined : dispatched;
    const unsent = findUnsent(this.workspace, known?.statuses ?? []);
    if (!this.workspace.seen.hasRuns && unsent.length === 0) {
      if (known) return { overviews: [known] };
      // A new repository simply has no packets.
      if ((dispatched as Failure).code !== "no-commit") throw dispatched;
    }

    const runs = await read(this.openForRun());
    if (known?.repository.policy.ledger === "shared")
      runs.statuses = runs.statuses.filter(({ id }) => !known.view.entries.get(fold(id))?.last);
    runs.statuses = withUnsent(runs, unsent);
    if (dispatched instanceof Failure)
      return { overviews: [runs], failure: NOT_SET_UP.includes(dispatched.code) ? undefined : dispatched };
    const here = new Set(runs.statuses.map(({ id }) => fold(id)));
    dispatched.statuses = dispatched.statuses.filter(({ id }) => !here.has(fold(id)));
    return { overviews: [dispatched, runs] };
  }

  /** The shared ledger, or the rehearsal's if there is no remote and only a rehearsal has been made. */
  private openDispatched(): Repository {
    const repository = this.openForDispatch();
    const { git } = this.workspace;
    const onlyRehearsed =
      !repository.hasRemote &&
      git.commitAt(REHEARSAL.branch) &&
      !git.commitAt(LEDGER.seen) &&
      !git.commitAt(LEDGER.mirror);
    return onlyRehearsed ? this.openRehearsal() : repository;
  }

  private openRehearsal(): Repository {
    const { git, configPath } = this.workspace;
    return this.wiring.watch(new Rehearsal(git, configPath));
  }
}
