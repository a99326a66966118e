/** A program from the config that must exit with 0. */
export interface Check {
  name: string;
  command: string[];
  timeout?: string;
}

/** What a `done` must meet. It is stored with the claim, so nothing that the agent edits can change it. */
export interface Requirements {
  checks: Check[];
  /** Prepares a fresh checkout for the checks. */
  setup?: string[];
  /** Absent: any path. Empty: none. */
  may_edit?: string[];
  /** The packet's own and those that it inherits. */
  must_not_edit: string[];
}

export type CheckOutcome = "passed" | "failed" | "timed-out" | "too-much-output" | "not-started";

export interface CheckResult {
  name: string;
  /** A later release may store others. */
  outcome: CheckOutcome | (string & {});
  /** The exit status, the time limit, or why it did not start. */
  detail?: string;
  /** The end of what it printed, with credentials masked. Absent if it passed. */
  output?: string;
}

export interface ForbiddenEdit {
  path: string;
  /** The `must_not_edit` glob that it matches. Without one, it is outside `may_edit`. */
  glob?: string;
}

/** How some work measured up to its requirements. */
export interface Verification {
  passed: boolean;
  checks: CheckResult[];
  /** The first of the `changed_count` paths that the work changed. */
  changed: string[];
  changed_count: number;
  /** The first of the `forbidden_count` changes that were not allowed. */
  forbidden: ForbiddenEdit[];
  forbidden_count: number;
  /** Why the work could not be verified. It has then neither passed nor failed. */
  error?: string;
}
