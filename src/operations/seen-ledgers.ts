import type { Git } from "../git/git.js";
import { versionAt } from "../ledger/git-store.js";
import { LEDGER, RUNS } from "../ledger/refs.js";
import type { ResultFiles } from "../ledger/results/files.js";
import { LedgerView } from "../ledger/view.js";
import { ledgerGit } from "../work/places.js";

/** The ledgers as this clone last saw them, for commands that must work offline. They never authorise anything. */
export class SeenLedgers {
  private readonly known: { shared?: LedgerView; runs?: LedgerView; both?: LedgerView } = {};

  constructor(
    private readonly git: Git,
    private readonly listResults: () => ResultFiles | undefined,
  ) {}

  get shared(): LedgerView {
    this.known.shared ??= this.newest([LEDGER.seen, LEDGER.mirror, "refs/remotes/origin/handoff-ledger"]);
    return this.known.shared;
  }

  get runs(): LedgerView {
    this.known.runs ??= this.newest([RUNS.branch]);
    return this.known.runs;
  }

  /** Whether anything has run in this working tree. It does not open the shared ledger. */
  get hasRuns(): boolean {
    return this.runs.exists || Boolean(this.listResults()?.ids.length);
  }

  /** Looks in the run ledger and the working tree's result files first, then the shared ledger. */
  get both(): LedgerView {
    if (this.known.both) return this.known.both;
    const results = this.listResults();
    this.known.both = this.runs.withSources({ fallback: this.shared, findResults: () => results });
    return this.known.both;
  }

  private newest(refs: string[]): LedgerView {
    const git = ledgerGit(this.git);
    const commits = new Set(git.maybe(["for-each-ref", "--format=%(objectname)", ...refs])?.split("\n"));
    const views = [...commits].filter(Boolean).flatMap((commit) => {
      try {
        return LedgerView.open(versionAt(git, commit));
      } catch {
        // Without it a packet is judged as unsent, which is only stricter.
        return [];
      }
    });
    return (
      views.sort((a, b) => (b.manifest?.sequence ?? 0) - (a.manifest?.sequence ?? 0))[0] ??
      LedgerView.absent()
    );
  }
}
