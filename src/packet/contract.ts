export interface Step {
  id: string;
  do: string;
  depends_on: string[];
}

/** One key besides `reason` is set. */
export interface Waiver {
  constraint?: string;
  ruled_out?: string;
  conclusion?: string;
  to_verify?: string;
  section?: string;
  must_not_edit?: string;
  loop_guard?: "reset";
  reason?: string;
}

export type Provenance = string[] | Record<string, string | string[]>;

/** The front matter with defaults filled in and shorthands expanded. */
export interface Contract {
  format: number;
  kind: "full" | "light";
  draft: boolean;
  local_only?: boolean;
  from: string;
  to: string;
  task_summary: string;
  provenance: Provenance;
  history_strategy: "none" | "summary+pointer" | "full";
  idempotency: { idempotent: boolean; max_retries: number };
  loop_guard: { max_hops: number; max_visits: number };
  parent?: string;
  waives: Waiver[];
  depends_on: string[];
  reviews?: string;
  debate?: boolean;
  must_pass?: string[];
  may_edit?: string[];
  must_not_edit?: string[];
  steps: Step[];
  route: "auto" | "dag" | "prose";
  task_type?: "chain" | "parallel" | "verifiable" | "open";
  include_contents: "none" | string[];
  budget_tokens?: number;
  timeout?: string;
  cache_ttl?: string;
  reuse_result_of?: string;
}

/** The packets whose results a packet starts from. */
export function neededIds({ depends_on, reviews }: Contract): string[] {
  return reviews === undefined ? depends_on : [...depends_on, reviews];
}
