import type { Verification } from "../packet/verification.js";

export interface VerificationJson {
  passed: boolean;
  checks: { name: string; outcome: string; detail: string | null; output: string | null }[];
  changed: string[];
  changed_count: number;
  forbidden: { path: string; glob: string | null }[];
  forbidden_count: number;
  error: string | null;
}

export function verificationJson(verification: Verification): VerificationJson {
  const { passed, checks, changed, changed_count, forbidden, forbidden_count, error = null } = verification;
  return {
    passed,
    checks: checks.map(({ name, outcome, detail = null, output = null }) => ({
      name,
      outcome,
      detail,
      output,
    })),
    changed,
    changed_count,
    forbidden: forbidden.map(({ path, glob = null }) => ({ path, glob })),
    forbidden_count,
    error,
  };
}
