import * as z from "zod";

/** A program from the config that must exit with 0. */
export interface Check {
  name: string;
  command: string[];
  timeout?: string;
  /** The variables that it is given although they are named like credentials. */
  env?: string[];
}

/** What prepares a fresh checkout or a copy. */
export interface Setup {
  setup?: string[];
  setup_env?: string[];
}

/** What decides how work is judged, and so is not for an agent to change. It is stored with the claim. */
export interface Guards {
  config: string;
  /** The packet's own file, and the folder of all packets. */
  packet: string;
  packets: string;
  /** Of the checks that this packet or any other unfinished one requires. */
  commands: string[][];
  /** Another packet reviews the work, so its diff is recorded. */
  reviewed?: boolean;
}

/** What a `done` must meet. It is stored with the claim, so nothing that the agent edits can change it. */
export interface Requirements extends Setup {
  checks: Check[];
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
  /** The variables that it was not given, being named like credentials. */
  withheld?: string[];
  /** How it does without the work. `same`: it fails in the very same way. */
  at_start?: "passed" | "failed" | "same" | (string & {});
  /** It failed only once the work was merged with changes made meanwhile. */
  merged?: boolean;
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

export const NO_LIMITS: Requirements = { checks: [], must_not_edit: [] };

/** Whether every check that failed had failed in the same way before the work began. */
export function leftFailureUnchanged(verification: Verification | undefined): boolean {
  const failed = verification?.checks.filter(({ outcome }) => outcome !== "passed") ?? [];
  return failed.length > 0 && failed.every(({ at_start }) => at_start === "same");
}

// Stored forms. Releases share a ledger, so these keep any key that a later release adds.

const strings = z.array(z.string());

export const requirementsSchema: z.ZodType<Requirements> = z.looseObject({
  checks: z.array(
    z.looseObject({
      name: z.string(),
      command: strings,
      timeout: z.string().optional(),
      env: strings.optional(),
    }),
  ),
  setup: strings.optional(),
  setup_env: strings.optional(),
  may_edit: strings.optional(),
  must_not_edit: strings,
});

export const guardsSchema: z.ZodType<Guards> = z.looseObject({
  config: z.string(),
  packet: z.string(),
  packets: z.string(),
  commands: z.array(strings),
  reviewed: z.boolean().optional(),
});

export const verificationSchema: z.ZodType<Verification> = z.looseObject({
  passed: z.boolean(),
  checks: z.array(
    z.looseObject({
      name: z.string(),
      outcome: z.string(),
      detail: z.string().optional(),
      output: z.string().optional(),
      withheld: strings.optional(),
      at_start: z.string().optional(),
      merged: z.boolean().optional(),
    }),
  ),
  changed: strings,
  changed_count: z.int(),
  forbidden: z.array(z.looseObject({ path: z.string(), glob: z.string().optional() })),
  forbidden_count: z.int(),
  error: z.string().optional(),
});
