import { stringify } from "yaml";

/** A list becomes bullets, a string is the section's text as written, and `null` removes the section. */
type Section = string[] | string | null;

export interface PacketParts {
  /** Only varies the default `task_summary`, since two packets that share one can pass for a rename. */
  id?: string;
  conclusions?: Section;
  constraints?: Section;
  ruled_out?: Section;
  to_verify?: Section;
  history?: Section;
  /** Markdown to append. */
  body?: string;
  /** For the front-matter keys whose names are taken above, such as `id` and `constraints`. */
  front?: Record<string, unknown>;
  /** Any other key goes into the front matter. `null` or `undefined` removes it. */
  [key: string]: unknown;
}

const HEADINGS = {
  conclusions: "Conclusions",
  constraints: "Constraints",
  ruled_out: "Ruled out",
  to_verify: "To verify",
  history: "History",
};

/** A full packet with no findings. It is idempotent with two retries, and has one criterion, A1. */
export function packet(parts: PacketParts = {}): string {
  return compose({
    from: "researcher",
    to: "codex",
    task_summary: `Measure how much search quota the cache saves${suffix(parts)}.`,
    provenance: ["https://example.com/runs/4812"],
    acceptance_criteria: ["The report gives quota used with and without the cache."],
    history_strategy: "summary+pointer",
    idempotency: { idempotent: true, max_retries: 2 },
    loop_guard: { max_hops: 5 },
    conclusions: [
      "The cache key is the normalised query alone (`src/cache/key.ts:14`).",
      "Entries expire after 15 minutes (`config/cache.yml`).",
      "31% of last week's queries repeat within that time (https://example.com/runs/4812).",
    ],
    constraints: [
      "Do not call the paid search API; replay the recorded responses.",
      "Leave `config/cache.yml` unchanged.",
    ],
    ruled_out: [
      "Counting hits in the proxy log — it samples one request in ten.",
      "Raising the TTL to a day — news queries came back stale.",
    ],
    to_verify: ["Whether queries that differ only in locale share an entry."],
    ...parts,
  });
}

export function light(parts: PacketParts = {}): string {
  return compose({
    kind: "light",
    from: "reviewer",
    to: "codex",
    task_summary: `Correct the spelling in the install guide${suffix(parts)}.`,
    ...parts,
  });
}

/** The JSON text of a `done` receipt for `packet()`. `undefined` removes a key. */
export function receipt(parts: Record<string, unknown> = {}): string {
  return JSON.stringify({
    status: "done",
    summary: "The cache saves 31% of the quota.",
    pull_request: null,
    criteria: [{ id: "A1", met: true, evidence: "`reports/quota.md` gives 690 calls against 1,000." }],
    conclusions: ["The cache saves 310 of 1,000 calls (`reports/quota.md`)."],
    constraints: [],
    ruled_out: [],
    to_verify: [],
    corrections: [],
    changes_requested: [],
    ...parts,
  });
}

function suffix({ id }: PacketParts): string {
  return id === undefined ? "" : ` for ${id}`;
}

function compose({ id: _id, body, front, ...parts }: PacketParts): string {
  const keys = Object.entries(parts).filter(([key]) => !Object.hasOwn(HEADINGS, key));
  const contract = Object.entries({ ...Object.fromEntries(keys), ...front }).filter(
    ([, value]) => value != null,
  );
  const sections = Object.entries(HEADINGS).flatMap(([key, heading]) => {
    const section = parts[key] as Section | undefined;
    if (section == null) return [];
    const text = Array.isArray(section) ? section.map((item) => `- ${item}`).join("\n") : section;
    return `## ${heading}\n\n${text}`.trimEnd();
  });
  const yaml = stringify(Object.fromEntries(contract), { lineWidth: 0, aliasDuplicateObjects: false });
  return `${[`---\n${yaml}---`, ...sections, ...(body ? [body] : [])].join("\n\n")}\n`;
}
