import { createHash } from "node:crypto";
import type { Files, LedgerVersion } from "../../src/ledger/layout.js";
import type { LedgerStore } from "../../src/ledger/ledger.js";
import { LedgerView } from "../../src/ledger/view.js";
import { Failure, t } from "../../src/text/text.js";
import type { Chance } from "./chance.js";
import type { Scheduler, Step } from "./scheduler.js";
import type { Safeguards } from "./stage.js";

export interface LedgerCommit extends LedgerVersion {
  parent: string | undefined;
  files: ReadonlyMap<string, string>;
}

/** As in git, the same change to the same parent at the same time is the same commit, whoever makes it. */
export function commitOn(
  base: LedgerVersion | undefined,
  changes: Files,
  message: string,
  at: Date,
): LedgerCommit {
  const files = new Map((base as LedgerCommit | undefined)?.files);
  const hash = createHash("sha1").update(`${base?.commit}\0${message}\0${at.getTime()}`);
  for (const [path, text] of changes) {
    hash.update(`\0${path}\0${text}`);
    if (text === undefined) files.delete(path);
    else files.set(path, text);
  }
  return {
    commit: hash.digest("hex"),
    parent: base?.commit,
    files,
    read: (paths) => paths.map((path) => files.get(path)),
  };
}

/** The ledger's branch on a host that is reached over a bad line. */
export class Remote {
  head: LedgerCommit | undefined;
  private readonly views = new Map<LedgerVersion, LedgerView>();

  constructor(
    private readonly chance: Chance,
    private readonly scheduler: Scheduler,
    private readonly safeguards: Safeguards,
  ) {}

  /** Every version that is read is parsed from its bytes, but only once for all the processes. */
  readonly open = (version: LedgerVersion): LedgerView => {
    const view = this.views.get(version) ?? LedgerView.open(version);
    this.views.set(version, view);
    return view;
  };

  /** One process's connection. `onListing` is called at the moment of each read. */
  connect(step: Step, onListing: () => void): LedgerStore {
    const { chance } = this;
    // An outage lasts, so that a process also runs out of tries.
    let refusals = 0;
    return {
      load: async () => {
        await step("before a read");
        if (chance.fires("read failed", 0.01))
          throw new Failure("unreachable", t("No answer.", "没有回应。"));
        onListing();
        return this.head;
      },
      write: async (base, files, message, at) => {
        const commit = commitOn(base, this.asStored(files), message, at);
        await step("before a write");
        if (chance.threatens(0.03)) refusals = chance.pick([1, 1, 2, 6]);
        if (refusals > 0) {
          refusals--;
          chance.count("write refused");
          return { error: "refused" };
        }
        if (chance.threatens(0.06)) {
          this.scheduler.spawn(async () => this.push(commit) && chance.count("write landed late"));
          return { error: "timed out" };
        }
        if (!this.push(commit)) {
          chance.count("write lost a race");
          return { error: "stale info" };
        }
        await step("after a write");
        return chance.fires("write landed but reported failure", 0.06) ? { error: "hung up" } : commit;
      },
    };
  }

  private asStored(files: Files): Files {
    const { unstored } = this.safeguards;
    return unstored
      ? new Map([...files].map(([path, text]) => [path, text?.replaceAll(...unstored)]))
      : files;
  }

  private push(commit: LedgerCommit): boolean {
    // Git answers "Everything up-to-date" before it looks at the lease.
    if (this.head?.commit === commit.commit) return true;
    if (this.safeguards.compareAndSwap !== false && this.head?.commit !== commit.parent) return false;
    this.head = commit;
    return true;
  }
}
