import type { Project } from "../check/project.js";
import { type Overview, status } from "../dispatch/dispatch.js";
import { POLICIES } from "../dispatch/policy.js";
import type { Git } from "../git/git.js";
import { LEDGER, REHEARSAL } from "../ledger/refs.js";
import { fold } from "../packet/model.js";
import { Failure } from "../text/text.js";
import { Rehearsal, Repository, type RepositoryOptions } from "./repository.js";
import { RunRepository } from "./run-repository.js";
import type { SeenLedgers } from "./seen-ledgers.js";

export interface Clone {
  git: Git;
  configPath: string;
  seen: SeenLedgers;
  /** Reads the working tree afresh. `extra` are packets wherever they are. */
  readProject(extra: string[]): Project;
  findAccess(): Pick<RepositoryOptions, "github" | "credentials">;
  /** Lets the entry listen to the sends of each repository that is opened. */
  watch<R extends Repository>(repository: R): R;
}

export interface LedgerOverview extends Overview {
  repository: Repository;
}

/** With these there is nothing to dispatch from yet, which is no fault where packets are only run. */
const NOT_SET_UP = ["no-commit", "no-origin", "no-default-branch"];

/** Chooses among a clone's three ledgers: the shared one, the rehearsal's and the run ledger. */
export class Ledgers {
  /** With `rehearse`, the rehearsal's ledger takes the place of the others. */
  constructor(
    private readonly clone: Clone,
    private readonly rehearse = false,
  ) {}

  /** The ledger that dispatch writes. */
  openForDispatch(): Repository {
    if (this.rehearse) return this.openRehearsal();
    const { git, configPath, seen, findAccess, watch } = this.clone;
    const repository = new Repository({ git, configPath, policy: POLICIES.cli, ...findAccess() });
    repository.ranHere = (id) => seen.runs.entry(id)?.last !== undefined;
    return watch(repository);
  }

  /** The run ledger, with the working tree as its tip. `extra` are packets wherever they are. */
  openForRun(extra: string[] = []): RunRepository {
    const { git, configPath, seen, readProject, watch } = this.clone;
    return watch(
      new RunRepository({ git, configPath, readProject: () => readProject(extra), shared: seen.shared }),
    );
  }

  /** The ledger that holds this packet's attempts. */
  openHolding(id: string): Repository {
    const { runs, shared } = this.clone.seen;
    if (this.rehearse || !runs.entry(id) || shared.entry(id)?.last) return this.openDispatched();
    const path = runs.lastAttempt(id)?.path;
    return this.openForRun(path && this.clone.readProject([]).tree.kindOf(path) ? [path] : []);
  }

  /**
   * Where every packet stands: in dispatch's ledger and then, if anything has run here, in the run ledger. Each
   * packet is in one overview. What ran here is given even if dispatch's ledger cannot be read, with that `failure`.
   */
  async readAll(): Promise<{ overviews: LedgerOverview[]; failure?: Failure }> {
    const read = async (repository: Repository): Promise<LedgerOverview> => ({
      ...(await status(repository)),
      repository,
    });
    if (this.rehearse || !this.clone.seen.runs.exists)
      return { overviews: [await read(this.openDispatched())] };

    const runs = await read(this.openForRun());
    try {
      const dispatched = await read(this.openDispatched());
      if (dispatched.repository.policy.ledger === "shared")
        runs.statuses = runs.statuses.filter(({ id }) => !dispatched.view.entry(id)?.last);
      const ran = new Set(runs.statuses.map(({ id }) => fold(id)));
      dispatched.statuses = dispatched.statuses.filter(({ id }) => !ran.has(fold(id)));
      return { overviews: [dispatched, runs] };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return { overviews: [runs], failure: NOT_SET_UP.includes(error.code) ? undefined : error };
    }
  }

  /** The shared ledger, or the rehearsal's if there is no remote and only a rehearsal has been made. */
  private openDispatched(): Repository {
    const repository = this.openForDispatch();
    const { git } = this.clone;
    const onlyRehearsed =
      !repository.hasRemote &&
      git.commitAt(REHEARSAL.branch) &&
      !git.commitAt(LEDGER.seen) &&
      !git.commitAt(LEDGER.mirror);
    return onlyRehearsed ? this.openRehearsal() : repository;
  }

  private openRehearsal(): Repository {
    const { git, configPath, watch } = this.clone;
    return watch(new Rehearsal(git, configPath));
  }
}
