/**
 * The mirror is pushed atomically with the branch, and is outside `refs/heads/`, where tools leave it alone. When the two differ,
 * something other than this program moved the branch.
 */
export interface LedgerRefs {
  branch: string;
  mirror: string;
  /** In each clone, the last version that it saw. */
  seen: string;
}

export const LEDGER: LedgerRefs = {
  branch: "refs/heads/handoff-ledger",
  mirror: "refs/handoff/ledger",
  seen: "refs/handoff/seen",
};
export const REHEARSAL: LedgerRefs = {
  branch: "refs/handoff/rehearsal/branch",
  mirror: "refs/handoff/rehearsal/mirror",
  seen: "refs/handoff/rehearsal/seen",
};
/** The run ledger: the attempts of `handoff run` and the hook, which stay in the clone. */
export const RUNS: LedgerRefs = {
  branch: "refs/handoff/run/branch",
  mirror: "refs/handoff/run/mirror",
  seen: "refs/handoff/run/seen",
};
